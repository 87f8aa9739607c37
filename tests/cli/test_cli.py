"""paydirt-cli, run as a script would run it."""
import itertools
import json
import os
import pty
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from exports import Picture, check_example, draw, read_csv

CLI = os.environ["PAYDIRT_CLI"]


class CliTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_cli(self, *arguments, status=0, stdin="", **environment):
        done = subprocess.run([CLI, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8",
                              cwd=self.folder, env={**os.environ, **environment})
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def ask(self, *arguments, **options):
        return json.loads(self.run_cli(*arguments, "--json", **options).stdout)

    def write(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        return name


class Answers(CliTest):
    def test_mines(self):
        answer = self.ask("mines", "--method", "recursion")
        self.assertGreaterEqual(answer.pop("seconds"), 0)
        self.assertEqual(answer, {"gold": "900", "workers": "10", "workers_used": "10", "chosen": [1, 2],
                                  "proved": True, "bound": "900", "method": "recursion", "calls": 27})

    def test_dice(self):
        answer = self.ask("dice", "2d2", "d3")
        self.assertEqual(answer["players"][0], {"roll": "2d2", "min": 2, "max": 4, "mean": "3", "variance": "1/2",
                                                "out_of": "4", "ways": {"2": "1", "3": "2", "4": "1"}})
        self.assertEqual(answer["duel"], {"win": "2/3", "tie": "1/4", "loss": "1/12"})

    def test_brief_json_for_one_player(self):
        answer = self.ask("dice", "--brief", "d6")
        self.assertNotIn("duel", answer)
        self.assertNotIn("ways", answer["players"][0])

    def test_board(self):
        answer = self.ask("board", "--dice", "2d4", "--simulate", "1e4", "--seed", "010")
        self.assertEqual(answer["top_three"], "101524")
        self.assertAlmostEqual(sum(answer["squares"]), 1, 12)
        self.assertEqual((answer["simulation"]["seed"], sum(answer["simulation"]["counts"])), (10, 10000))

    def test_text_output(self):
        for command, text in [("mines", "Dig North Ridge and Deep Vein for 900 gold"),
                              ("dice", "Peter wins 57.31 % of the time"), ("board", "6.2422 %")]:
            self.assertIn(text, self.run_cli(command).stdout)

    def test_standard_input_is_read_and_notes_go_to_standard_error(self):
        done = self.run_cli("mines", "-", "--workers", 3, "--json",
                            stdin="name,gold,workers\na,1.5,1\nb,2,2\nTotal,3.5,3\n")
        self.assertEqual(json.loads(done.stdout)["gold"], "3.5")
        self.assertIn("line 4", done.stderr)

    def test_columns_and_chinese_in_the_c_locale(self):
        name = self.write("矿.csv", "名,甲,乙,丙\n金矿,1,7,2\n银矿,9,3,2\n")
        self.assertIn("--columns", self.run_cli("mines", name, "--workers", 2, status=1).stderr)
        done = self.run_cli("mines", name, "--workers", 2, "--columns", "乙,丙,名", LC_ALL="C")
        self.assertIn("Choose 金矿 for 7 乙", done.stdout)

    def test_escape_sequences_in_names_are_not_printed(self):
        name = self.write("escape.paydirt", "")
        self.run_cli("mines", "--save", name)
        self.write(name, (self.folder / name).read_text().replace("North", "\\u001b[2J"))
        self.assertNotIn("\x1b", self.run_cli("open", name).stdout)

    def test_an_interrupt_keeps_the_counts(self):
        reader, terminal = pty.openpty()
        with subprocess.Popen([CLI, "board", "--simulate", "1e12", "--json"], stdout=subprocess.PIPE,
                              stderr=terminal) as process:
            progress = b""
            while b"% done" not in progress:
                progress += os.read(reader, 100)
            process.send_signal(signal.SIGINT)
            simulation = json.load(process.stdout)["simulation"]
        os.close(reader)
        os.close(terminal)
        self.assertEqual(process.returncode, 0)
        self.assertTrue(0 < simulation["rolls"] == sum(simulation["counts"]) < 10**12)


class Refusals(CliTest):
    def check_refused(self, status, cases):
        for arguments, cause in cases:
            with self.subTest(arguments):
                done = self.run_cli(*arguments.split(), status=status)
                self.assertEqual(done.stdout, "")
                self.assertIn(cause, done.stderr)

    def test_wrong_usage(self):
        self.check_refused(2, [("", "Usage"), ("dig", "“dig”"), ("board --nope", "--nope"),
                               ("board list.csv extra", "“extra”"),
                               ("mines --method formula", "recursion, memo"),
                               ("mines --time-limit nan", "--time-limit"),
                               ("mines --export chart.gif", ".png"), ("dice --view table", "chances"),
                               ("dice --set count=some", "at-least"), ("dice --set step=1", "no option"),
                               ("mines --size 1", "--size"), ("open", "document"), ("dice" + " d6" * 9, "too many")])

    def test_bad_input(self):
        self.write("word.csv", "name,gold,workers\na,1,1\nb,lots,1\n")
        self.write("plain.csv", "name,gold,workers\na,1,1\n")
        self.check_refused(1, [("mines none.csv", "none.csv"), ("mines word.csv --workers 1", "Line 3"),
                               ("mines plain.csv", "--workers"), ("mines --workers -1", "negative"),
                               ("dice d6 2d0", "Player 2, “2d0”"), ("dice --method enumerate 100d6", "years"),
                               ("board --dice 11d6", "1 to 10 dice"), ("board --simulate 0", "--simulate"),
                               ("board --rules house", "“house”"), ("open plain.csv", "not a Paydirt document"),
                               ("mines --export nowhere/chart.png", "nowhere/chart.png")])

    def test_a_wrong_baseline_is_named(self):
        self.run_cli("mines", "--save", "two.paydirt")
        document = json.loads((self.folder / "two.paydirt").read_bytes())
        scenarios = document["mines"]["scenarios"]
        scenarios.append({**scenarios[0], "workers": "many"})
        self.write("two.paydirt", json.dumps(document))
        self.assertIn("Scenario 2: ", self.run_cli("open", "two.paydirt", "--baseline", 2, status=1).stderr)

    def test_without_gnuplot(self):
        self.write("chart.png", "old")
        done = self.run_cli("dice", "--export", "chart.png", "--renderer", "gnuplot", status=1, PATH="/nowhere")
        self.assertIn("gnuplot-nox", done.stderr)
        self.assertEqual((self.folder / "chart.png").read_text(), "old")

        self.run_cli("dice", "--export", "chart.gp", PATH="/nowhere")
        check_example(self.folder / "chart.gp", "dice")


class Files(CliTest):
    def export(self, name, *arguments):
        self.run_cli(*arguments, "--export", name)
        return self.folder / name

    def test_every_format_holds_the_example(self):
        formats = [("csv", "cairo"), ("gp", "cairo"), *itertools.product(("png", "svg", "pdf"), ("cairo", "gnuplot"))]
        for pane, (extension, renderer) in itertools.product(("mines", "dice", "board"), formats):
            with self.subTest(f"{pane} {extension} {renderer}"):
                check_example(self.export(f"{pane}-{renderer}.{extension}", pane, "--renderer", renderer), pane)

    def test_each_view_and_problem_has_its_own_picture(self):
        commands = ["mines --workers 7", "dice 2d6 d12", "board --rules rulebook-long"]
        players = " --player owns=1,3 --player owns=6,8,9"
        needs = {"convergence": " --simulate 1e5", "position": players, "wins": players + " --games 50",
                 "watch": players}
        for pane in ("mines", "dice", "board"):
            views = re.findall(r"^  ([a-z]\S*)", self.run_cli(pane, "--help").stdout.split("\nViews:\n")[1], re.M)
            commands += [f"{pane} --view {view}" + needs.get(view, "")
                         for view in views if view not in ("scenarios", "outputs")]

        self.assertGreater(len(commands), 15)
        self.assertEqual(len({b"".join(draw(*command.split()).pixels) for command in commands}), len(commands))

        # Mixing is only two thin lines, which looks_like() cannot tell from other pale charts.
        commands.remove("board --view mixing")
        self.assertEqual([(first, second) for first, second in itertools.combinations(commands, 2)
                          if draw(*first.split()).looks_like(draw(*second.split()))], [])

    def test_the_checks_reject_the_export_of_another_problem(self):
        for pane, *change in [("mines", "--workers", 7), ("dice", "8d4", "6d6"), ("board", "--dice", "2d4")]:
            for extension in ("csv", "gp", "png", "svg", "pdf"):
                with self.subTest(f"{pane} {extension}"):
                    path = self.export(f"other.{extension}", pane, *change)
                    self.assertRaises(AssertionError, check_example, path, pane)

    def test_png_size(self):
        for renderer in ("cairo", "gnuplot"):
            self.run_cli("board", "--export", "chart.PNG", "--size", 800, "--renderer", renderer)
            self.assertEqual(Picture(self.folder / "chart.PNG").size, (800, 450))

    def test_a_script_runs_with_the_command_in_its_header(self):
        self.run_cli("mines", "--export", "FILE.gp")
        command = (self.folder / "FILE.gp").read_text("utf-8").splitlines()[1].lstrip("# ")
        done = subprocess.run(command, shell=True, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        check_example(self.folder / "chart.png", "mines")

    def test_a_document_keeps_the_problem_and_the_view(self):
        self.run_cli("dice", "3d8", "2d12", "--set", "count=at-most", "--save", "game.paydirt")
        self.assertEqual(self.ask("open", "game.paydirt")["duel"], self.ask("dice", "3d8", "2d12")["duel"])
        self.assertEqual(self.ask("open", "game.paydirt", "--pane", "mines")["gold"], "900")

        self.run_cli("open", "game.paydirt", "--export", "chances.csv")
        header, *rows = read_csv(self.folder / "chances.csv")
        self.assertEqual((header[1:3], rows[-1][1:3]), (["Total or less", "Ways"], ["24", "144"]))

    def test_files_ignore_the_locale(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"], check=True)
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env={**os.environ, **german}), b",\n")

        for command in ("mines", "dice", "board"):
            for name, renderer in [("csv", "cairo"), ("gp", "cairo"), ("svg", "cairo"), ("svg", "gnuplot")]:
                outputs = []
                for environment in ({}, german):
                    answer = self.ask(command, "--export", f"out.{name}", "--renderer", renderer, **environment)
                    del answer["seconds"]
                    outputs.append((answer, (self.folder / f"out.{name}").read_bytes()))
                self.assertTrue(outputs[0] == outputs[1], (command, name, renderer))
