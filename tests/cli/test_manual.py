"""Every use of the command line that the manual shows."""
import os
import re
import subprocess
from pathlib import Path

from test_cli import CLI, CliTest

ROOT = Path(__file__).resolve().parents[2]


class Manual(CliTest):
    def test_every_command_works(self):
        # The format of a file is found from its content.
        self.write("projects.xlsx", "name,value,people\n" + "".join(f"p{i},{i * 7 % 23},{i + 9}\n" for i in range(9)))
        self.write("coins.csv", "Coin,Value\npenny,1\ndime,10\nquarter,25\n")
        self.write("plan.xlsx", "Budget 2027,12M\nProject,NPV,Cost 2027,Cost 2028,Depends on\n"
                                "a,9M,5M,4M,\nb,7M,6M,7M,a\n")
        self.write("attack.txt", "BONUS: 2 output d20 + BONUS output 3d6")
        environment = {**os.environ, "PATH": f"{Path(CLI).parent}:{os.environ['PATH']}"}
        commands = [command for page in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
                    for command in re.findall(r"^ *(?:build/src/cli/)?((?:paydirt-cli|gnuplot) (?:.*\\\n)*.*)",
                                              page.read_text("utf-8"), re.MULTILINE)]

        self.assertGreater(len(commands), 10)
        for command in commands:
            with self.subTest(command):
                done = subprocess.run(command, shell=True, cwd=self.folder, env=environment, capture_output=True)
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_help_lists_each_setting_once(self):
        for pane in ("mines", "dice", "board"):
            for line in self.run_cli(pane, "--help").stdout.split("\nViews:\n")[1].splitlines():
                keys = re.findall(r"--set ([\w-]+)=", line)
                self.assertCountEqual(keys, set(keys))
