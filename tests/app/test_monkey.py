"""Random edits, clicks, undos, exports and stops. PAYDIRT_MONKEY_STEPS asks for more of them."""
import itertools
import os
import statistics
import subprocess
import sys

from case import WindowTest
from desktop import check_ending, make_environment

STEPS = os.environ.get("PAYDIRT_MONKEY_STEPS", "400")
MOST_GROWTH_A_ROUND = 2_000_000


def usual_growth(in_use):
    """A leak shows in round after round.

    A page that is made on its first visit shows in one, by up to 10 MB, and timing decides in which.
    """
    return statistics.median(after - before for before, after in itertools.pairwise(in_use))


class Monkey(WindowTest):
    def test_the_answers_stay_right(self):
        document = self.home / "after.paydirt"
        done = subprocess.run([os.environ["G_TEST_BUILDDIR"] + "/monkey", STEPS, document], capture_output=True,
                              encoding="utf-8", env=make_environment(self.home, GTK_A11Y="none"))
        check_ending(done.returncode, done.stderr)

        *headlines, in_use = done.stdout.splitlines()
        for pane, headline in zip(("mines", "dice", "board"), headlines, strict=True):
            answer = subprocess.run([os.environ["PAYDIRT_CLI"], "open", document, "--pane", pane],
                                    capture_output=True, encoding="utf-8")
            self.assertEqual((answer.returncode, answer.stdout.partition("\n")[0]), (0 if headline else 1, headline))

        in_use = [int(size) for size in in_use.split()]
        print("# MB in use after each round:", *(f"{size / 1e6:.2f}" for size in in_use), file=sys.stderr)
        self.assertLess(usual_growth(in_use), MOST_GROWTH_A_ROUND)
