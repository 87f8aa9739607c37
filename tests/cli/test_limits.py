"""The limits that the manual states, from both sides, and everyday failures such as a full disk.

Every run has a cap on its memory and its processor time, so that a test fails if Paydirt
refuses only after a long attempt. Tests that take many seconds run only with PAYDIRT_TEST_SLOW=1.
"""
import json
import os
import random
import resource
import signal
import subprocess
import unittest
import zipfile
from pathlib import Path

from test_cli import CLI, CliTest

INT64_MAX = 2**63 - 1
SQUARE_TITLES = "Name,Kind,Set,Rent"
EVERYTHING = Path(__file__).parent.parent / "formats/documents/everything.paydirt"

# Sanitizers reserve terabytes of addresses.
IS_SANITIZED = any(symbol in Path(CLI).read_bytes() for symbol in (b"__asan_init", b"__tsan_init"))

slow = unittest.skipUnless(os.environ.get("PAYDIRT_TEST_SLOW") == "1", "slow")


class Capped(CliTest):
    def run_capped(self, arguments, file_size=None, stdout=subprocess.PIPE, **environment):
        def cap():
            resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
            if not IS_SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
            if file_size is not None:
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

        words = arguments.split() if isinstance(arguments, str) else map(str, arguments)
        return subprocess.run([CLI, *words], stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE,
                              encoding="utf-8", cwd=self.folder, env={**os.environ, **environment}, preexec_fn=cap)

    def answers(self, arguments, **options):
        done = self.run_capped(arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def refuses(self, arguments, cause, **options):
        done = self.run_capped(arguments, **options)
        self.assertIn(done.returncode, (1, 2), done.stderr)
        self.assertFalse(done.stdout)
        self.assertIn(cause, done.stderr.replace("\xa0", " "))


class Limits(Capped):
    def check_limit(self, limit, message, command, step=1):
        """command(n) returns arguments. They must be answered at the limit, and refused with message one step on."""
        with self.subTest(f"{message}: {limit}"):
            self.answers(command(limit))
            self.refuses(command(limit + step), message)

    def check_fallback(self, limit, note, command, beyond=None):
        """Both sides of the limit are answered. Only past it is note on standard error or in the script a.gp."""
        for n in (limit, beyond or limit + 1):
            with self.subTest(f"{note}: {n}"):
                script = self.folder / self.write("a.gp", "")
                output = self.answers(command(n)).stderr + script.read_text("utf-8")
                self.assertEqual(note in output, n != limit)

    def subset_sum(self, needs, crew, more):
        return self.table("gold,workers\n" + "".join(f"{need},{need}\n" for need in needs), f"--workers {crew} {more}")

    def powers(self, n, more):
        """No two plans of these n mines have the same gold."""
        return self.subset_sum([2**i for i in range(n)], 2**n, more)

    def table(self, text, more="--workers 3"):
        """The command that solves a file with this text."""
        return f"mines {self.write('mines.csv', text)} {more}"

    def workbook(self, sheets, padding=0):
        with zipfile.ZipFile(self.folder / "mines.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
            book.writestr("xl/workbook.xml", "<workbook><sheets>%s</sheets></workbook>" % "".join(
                f'<sheet name="s{i}" r:id="r{i}"/>' for i in range(sheets)))
            book.writestr("xl/_rels/workbook.xml.rels", "<Relationships>%s</Relationships>" % "".join(
                f'<Relationship Id="r{i}" Type="x/worksheet" Target="s{i}.xml"/>' for i in range(sheets)))
            for i in range(sheets):
                with book.open(f"xl/s{i}.xml", "w") as sheet:
                    sheet.write(b"<worksheet><sheetData><row><c><v>3</v></c><c><v>1</v></c></row>")
                    for _ in range(padding):
                        sheet.write(b"<row/>".ljust(2**20))
                    sheet.write(b"</sheetData></worksheet>")
        return "mines mines.xlsx --workers 3"

    def test_mines(self):
        self.check_limit(10**6, "1,000,000", lambda n: self.table("gold,workers\n" + "1,9\n" * n))
        self.check_limit(INT64_MAX, "9.2 × 10¹⁸", lambda n: self.table(f"gold,workers\n{n - 1},1\n1,1\n"))
        self.check_limit(INT64_MAX, "9.2 × 10¹⁸", lambda n: self.table(f"gold,workers\n1,{n - 1}\n1,1\n"))
        self.check_limit(INT64_MAX, "9.2 × 10¹⁸", lambda n: f"mines --workers {n}")
        self.check_limit(1000, "1000", lambda n: f"mines --random 30 --plans {n}")
        self.check_limit(400, "400 decimal places", lambda n: self.table(f"gold,workers\n1e-{n},1\n"))
        self.refuses("mines --random 100 --method recursion", "years")
        self.refuses("mines --random 100000 --method table", "2.0 GiB")

    def test_views_of_mines(self):
        self.check_limit(10**4, "10,000", lambda n: f"mines --random {n} --workers 20 --view recursion --export a.csv")
        for view in ("table", "one-row"):
            self.check_limit(4 * 10**6, "columns", lambda n: self.table(
                "gold,workers\n1,1\n5,3999998\n7,3999990\n", f"--workers {n} --view {view} --export a.svg"))
            self.refuses(f"mines --random 100000 --workers 101000 --view {view} --export a.svg", "cells")

    def test_sheets_of_two_limits(self):
        problem = "mines --kind two-limits --limit workers<=5000 --limit Carts<=5000 --export a.csv"
        self.answers(problem)
        self.refuses(f"{problem} --view table", "4 million cells")

    def test_limits_and_rules(self):
        self.check_limit(10**4, "10,000", lambda n: self.table(
            "gold,workers\n" + "1,9\n" * n, "--workers 3 --limit count<=2"))
        self.check_limit(200, "200", lambda n: "mines" + " --limit count<=2" * n)
        self.check_limit(30, "30 digits", lambda n: self.table(
            f"gold,workers\n1,1\n1,1e-{n - 1}\n", "--limit workers<=1 --limit count<=2"))

    def test_copies(self):
        self.check_limit(5 * 10**17, "5 × 10¹⁷", lambda n: self.table(
            "gold,workers\n1,1\n", f"--workers {n} --copies any"), step=1000)
        self.check_limit(10**17, "36 digits", lambda n: self.table(
            "gold,workers\n9e18,1\n", f"--workers {n} --copies any"), step=2 * 10**16)

    def test_how_far_an_exact_limit_per_group_moves(self):
        """Each group can make only 0 or its own amount, so only a number of 0 has a plan."""
        for n in (25, 26):
            done = self.run_capped(["mines", self.write("mines.csv", "gold,workers,g\n1,1000,a\n1,1001,b\n"),
                                    "--limit", f"workers = {n} per g"])
            self.assertEqual("to 0" in done.stderr, n == 25, done.stderr)

    def count_pairs(self, n, limits, n_between=0):
        """Count the plans of two mines that have any number of copies, and of single ones between them."""
        return self.table("workers,air,c\n1,1,any\n" + "1,1,1\n" * n_between + "1,2,any\n", "--goal ways --copies c "
                          + " ".join(f"--limit {limit}" for limit in [f"workers<={n}", f"air<={2 * n}"][:limits]))

    @slow
    def test_the_memory_for_counting_ways(self):
        self.check_limit(3600000, "too many different ways", lambda n: self.count_pairs(n, 1), step=200000)
        self.check_limit(700000, "too many different ways", lambda n: self.count_pairs(n, 2), step=10000)

    @slow
    def test_the_steps_for_counting_ways(self):
        needs = random.Random(1).choices(range(1, 100000), k=100)
        self.check_limit(2000000, "too many different ways", lambda n: self.subset_sum(needs, n, "--goal ways"),
                         step=200000)
        self.check_limit(35, "too many different ways", lambda n: self.count_pairs(100000, 2, n), step=5)

    def test_tables_of_other_kinds(self):
        self.check_limit(INT64_MAX // 2, "too many digits", lambda n: self.table(
            f"gold,workers\n{n},1\n", "--workers 2 --copies 2 --view table --export a.csv"))

    @slow
    def test_counting_the_calls_of_other_kinds(self):
        self.check_fallback(499000, "> ", lambda n: self.table(
            "gold,workers\n1,1\n", f"--workers {n} --copies any --view recursion --export a.gp"), beyond=501000)
        self.check_fallback(6000, "> ", lambda n: self.table(
            "gold,workers\n" + "1,1\n" * 3, f"--workers {n} --copies {n} --view recursion --export a.gp"), beyond=6500)

    def test_code(self):
        self.check_limit(1000, "1,000 items", lambda n: f"mines --random {n} --workers 9 --code c")
        self.check_limit(5 * 10**6 - 1, "10,000,000 cells", lambda n: self.table(
            "gold,workers\n1,1\n", f"--workers {n} --code c"))
        self.check_limit(1999, "2,000 calls", lambda n: self.table(
            "gold,workers\n1,1\n", f"--workers {n} --copies any --view recursion --code c"))
        self.check_limit(10**18 - 1000, "too large for C", lambda n: self.table(
            f"gold,workers\n{n},1\n", "--workers 1 --code c"), step=1000)
        self.check_limit(63, "too large for C", lambda n: self.subset_sum([1] * n, n, "--goal ways --code c"))

    def test_what_a_report_lists(self):
        def report(rows, more):
            header = "name,gold,workers,after," + ",".join(f"c{i}" for i in range(8))
            self.answers(self.table(f"{header}\n" + "".join(f"{row}{',1' * 8}\n" for row in rows),
                                    f"--gold gold {more} --view report --export a.csv"))
            return (self.folder / "a.csv").read_text("utf-8")

        for n in (100, 101):
            text = report([f"m{i},1,9," for i in range(n)], "--limit workers<=3")
            self.assertEqual(("m99." in text, "m99 and 1 other." in text), (n == 100, n == 101))
        for n in (200, 201):
            text = report(["a,1,1,", *(f"m{i},1,9,a" for i in range(n))], "--limit workers<=3 --requires after")
            self.assertEqual((text.count("requires a,"), "1 more row" in text), (200, n == 201))
        for n in (7, 8):
            text = report(["a,1,1,"], " ".join(f"--limit c{i}<=1" for i in range(n)))
            self.assertIn(",c6\n", text)

    @slow
    def test_listing_margins(self):
        self.check_limit(10**4, "10,000 rows", lambda n: self.table(
            "gold,workers\n" + "1,9\n" * n, "--workers 3 --view why --export a.csv"))

    def test_the_budgets_in_plans(self):
        for n in (6, 7):
            self.answers(self.table("gold," + ",".join(f"c{i}" for i in range(n)) + "\n1" + ",1" * n + "\n",
                                    " ".join(f"--limit c{i}<=1" for i in range(n)) + " --view plans --export a.csv"))
            self.assertEqual((self.folder / "a.csv").read_text().count("Total c"), 6)

    def test_teaching(self):
        self.check_limit(500, "500", lambda n: f"mines --worksheets {n} --json")
        self.check_limit(10**4, "10,000", lambda n: self.table(
            "gold,workers\n1,1\n", f"--workers {n} --copies {n} --view table --export a.gp"))

        def mark(columns, size=0):
            table = ("0," * (columns - 1) + "0\n") * 2
            return self.table("gold,workers\n1,1\n",
                              f"--workers {columns - 1} --check {self.write('table.csv', table.ljust(size))}")

        self.check_limit(10**4, "20,000", mark)
        self.check_limit(2**20, "1 MB", lambda n: mark(3, n))

    def test_fallbacks_of_mines(self):
        self.check_fallback(22, "> ", lambda n: self.powers(n, "--view recursion --export a.gp"))
        self.check_fallback(22, "exact samples", lambda n: self.powers(n, "--view gold-by-workers --export a.gp"))
        self.check_fallback(15999, "Showing only", lambda n: self.powers(
            2, f"--workers {n} --view table --export a.csv"))
        for n in (300, 301):
            output = self.answers(self.subset_sum([1] * n, 1, "")).stdout
            self.assertEqual("plans tie" in output, n == 300)

    def test_a_margin_gives_up(self):
        """The first mine alone is clearly the best plan, but finding the best without it is a hard subset sum."""
        def command(n):
            needs = random.Random(1).sample(range(2**55, 2**56), n)
            crew = sum(needs) // 2
            return self.table(f"gold,workers\n{2 * crew},{crew}\n" + "".join(f"{need},{need}\n" for need in needs),
                              f"--workers {crew} --memory 16 --margin 1")

        self.check_limit(20, "memory limit", command, step=50)

    @slow
    def test_fallbacks_of_large_mines(self):
        def random_needs(n, most):
            return random.Random(1).choices(range(1, most), k=n)

        self.answers("mines --random 100000 --workers 100000 --view table --export a.svg")
        self.check_fallback(800, "> ", lambda n: self.subset_sum(
            random_needs(n, 8000), 1250000, "--view recursion --export a.gp"), beyond=1000)
        self.check_fallback(2000, "exact samples", lambda n: self.subset_sum(
            random_needs(n, 200), 70000, "--view gold-by-workers --export a.gp"), beyond=3200)
        self.check_fallback(1000, "Ties are not counted", lambda n: self.subset_sum(
            random_needs(n, 400), 100 * n, "--view plans --export a.gp"), beyond=4000)
        self.check_fallback(20, "too hard to rank", lambda n: self.subset_sum(
            random_needs(n, 2**40), sum(random_needs(n, 2**40)[::2]), "--plans 2"), beyond=30)

    def test_importing(self):
        self.check_limit(50, "50 rows", lambda n: self.table("Gold,1,2,3\nWorkers,1,2,3\n" + "x,1,2,3\n" * (n - 2)))
        self.check_limit(32, "No mines", lambda n: self.table("G = [1, 2]\nP = [1, 2]\n" + "".join(
            f"x{i} = 1\n" for i in range(n - 2)) + "# The end\nprint"))
        self.check_limit(10**5, "100000", lambda n: self.table(
            "k_1\nn 1\nc 7\n1,9,2,1\n-----\n" * n, f"--instance {n}"))
        self.check_limit(200, "200", lambda n: self.table("title\n" * (n - 1) + "gold,workers\n1,1\n"))
        self.check_limit(1000, "1,000", lambda n: self.table(
            "x," * (n - 2) + "gold,workers\n" + "a," * (n - 2) + "1,1\n"))
        self.check_limit(10**4, "10,000", self.workbook)
        self.refuses(self.workbook(1, padding=257), "256 MB")
        self.refuses(self.table("gold,workers,name\n" + ("1,1,".ljust(1023, "x") + "\n") * 2**16), "64 MB")

    def test_other_columns(self):
        header = "gold,workers" + ",x" * 500 + "\n"
        self.check_fallback(2000, "1,000,000 cells", lambda n: self.table(header + "1,9\n" * n))
        self.answers(self.table(header + "1,9\n" * 2000, "--workers 3 --list full.csv"))
        self.assertNotIn("1,000,000 cells", self.answers("mines full.csv").stderr)

    def test_documents(self):
        with open(self.folder / "large.paydirt", "w") as file:
            file.write('{"format": "paydirt"')
            file.truncate(2**28 + 1)
        self.refuses("open large.paydirt", "256 MB")

    def test_scenarios_and_slides(self):
        def document(scenarios=1, slides=1, **caption):
            saved = json.loads(EVERYTHING.read_bytes())
            saved["slides"] = [{**saved["slides"][0], **caption}] * slides
            dice = saved["dice"]["scenarios"]
            dice += [{**dice[0], "name": str(i)} for i in range(scenarios - len(dice))]
            return f"open {self.write('a.paydirt', json.dumps(saved))} --pane mines"

        self.check_limit(32, "32", lambda n: document(scenarios=n))
        self.check_limit(2000, "2,000", lambda n: document(slides=n))
        self.check_limit(200, "200", lambda n: document(title="金" * n))
        self.check_limit(1000, "1000", lambda n: document(note="金" * n))

    @slow
    def test_the_most_values_in_a_document(self):
        def document(n):
            saved = {**json.loads(EVERYTHING.read_bytes()), "padding": [0] * n}
            return f"open {self.write('a.paydirt', json.dumps(saved))}"

        self.answers(document(3 * 10**6))
        self.refuses(document(3_010_000), "3,000,000")

    @slow
    def test_the_largest_table_is_saved_and_opened(self):
        row = "1,9,".ljust(66, "x") + "\n"
        self.check_limit(2**26, "64 MB", lambda n: self.table(
            ("gold,workers,name\n" + row * 10**6).ljust(n), "--workers 3 --save large.paydirt"))
        self.answers("open large.paydirt --save again.paydirt")
        mines = json.loads((self.folder / "again.paydirt").read_bytes())["mines"]["scenarios"][0]
        self.assertEqual(len(mines["list"]["rows"]), 10**6)
        self.answers(self.workbook(1, padding=255))

    @slow
    def test_the_largest_document_is_saved_and_opened(self):
        """A control character takes six bytes in a document."""
        def command(extra):
            name = "x" * (5000 + extra % 6) + "\1" * (extra // 6) + "x"
            return self.table(f"gold,workers,name\n1,9,{name}\n", "--workers 3 --save large.paydirt")

        self.answers(command(0))
        self.check_limit(2**28 - (self.folder / "large.paydirt").stat().st_size, "256 MB", command)
        self.assertEqual((self.folder / "large.paydirt").stat().st_size, 2**28)
        self.answers("open large.paydirt")

    def test_dice(self):
        self.check_limit(8, "8", lambda n: "dice" + " d6" * n)
        self.check_limit(8, "8 bands", lambda n: "dice --bands " + ";".join(map(str, range(n))))
        self.check_limit(1000, "1,000", lambda n: ["dice", "d6".ljust(n - 2) + "+1"])
        self.check_limit(64, "64", lambda n: f"dice {'(' * n}d6{')' * n}")
        self.check_limit(100, "100", lambda n: f"dice d6! --depth {n}")
        self.check_limit(INT64_MAX, "63 bits", lambda n: f"dice d2+{n - 2}")
        for roll in ("{}d1", "repeat({},1)", "d{{1:{}}}"):
            self.check_limit(10**9, "1,000,000,000", lambda n: ["dice", roll.format(n)])
        self.check_limit(10**6, "a million dice", lambda n: f"dice {n}d1 --simulate 1")
        self.refuses(f"dice --simulate {10**9 + 1}", str(10**9))
        self.check_limit(999999, "300,000 digits", lambda n: f"dice {n}d2kh1")
        self.refuses("dice 100000d{0:999999,1}kh1", "300,000 digits")
        self.refuses("dice 2000d100kh1000", "a minute")
        self.refuses("dice --estimate " + "+".join(["700000d1000"] * 3), "too large")
        for roll in ("100000d100000", "1000d1000", "d100000000"):
            self.refuses(f"dice {roll}", "1.0 GB")

    def test_comparing_and_pools(self):
        self.check_limit(100, "100", lambda n: "dice --compare" + " d6" * n)
        self.check_limit(64, "64", lambda n: ["dice", "highest(pool(%s))" % ",".join(["d2"] * n)])
        self.check_limit(2500, "2,500", lambda n: [
            "dice", "n = 1; d2 + n", *f"--view outcomes --set from=1 --set to={n} --set by=1 --export a.csv".split()])

        def outcomes(n):
            names = [[f'"o{min(i + k, n - 1)}"' for k in range(3)] for i in range(0, n, 3)]
            return ["dice", *"--compare --view outcomes --set knob=0 --export a.csv".split(),
                    *("if(d2 > 1, {}, if(d2 > 1, {}, {}))".format(*three) for three in names)]

        self.check_limit(250, "250", outcomes)

    def test_programs(self):
        def program(text):
            return f"dice --brief --program {self.write('program.txt', text)}"

        self.check_limit(10**5, "100,000 characters", lambda n: program("output".ljust(n - 1) + "1"))
        self.check_limit(200, "200 levels", lambda n: program(f"output {'(' * n}1{')' * n}"))
        self.check_limit(1000, "1,000", lambda n: program(f"loop N over {{1..{n}}} {{ output N }}"))
        self.check_limit(10**6, "1,000,000 numbers", lambda n: program(f"output #{{1..{n}}}"))
        self.refuses(program("output d100001") + " --view outputs --export a.csv", "100,000 cells")
        self.check_limit(10**5, "100,000", lambda n: program(
            'set "maximum function depth" to 999999 '
            f"function: f N:n {{ if N = 1 {{ result: 0 }} result: [f N - 1] }} output [f {n}]"))

    @slow
    def test_large_rolls(self):
        self.check_limit(16800000, "1.0 GB", lambda n: f"dice d{n}+d1", step=200000)
        self.answers("dice d4105*7+d4105*1000000")
        self.answers("dice --estimate 950000d1000+950000d1000")
        self.check_limit(380000, "too large", lambda n: f"dice --estimate matching({n}d1000)", step=40000)
        self.check_limit(40, "a minute", lambda n: f"dice straight({n}d100)", step=160)
        self.answers(f"dice --program {self.write('wide.txt', 'output d100000')} --view outputs --export a.csv")
        self.answers("dice --json 800d1000", stdout=subprocess.DEVNULL)
        self.refuses(["dice", "{%s}kh5" % ",".join(f"d{sides}" for sides in range(1000, 1010))], "a minute")

    @slow
    def test_large_games(self):
        self.check_limit(2000, "a minute", lambda n: "dice" + f" {n}d6" * 8, step=6000)
        self.check_limit(1900000, "1.0 GB", lambda n: "dice" + f" d{n}" * 8, step=100000)
        self.refuses("dice" + " 500d1000" * 8, "1.0 GB")
        self.refuses("dice --view difference --export a.svg" + " d1900000" * 8, "1.0 GB")
        self.refuses("dice d16000000 --view working --set part=methods --export a.svg", "1.0 GB")
        self.answers("dice d8000000 d7000000 --view sweep --set plot=map --export a.svg")

    def test_long_json_is_complete(self):
        self.assertEqual(sum(map(int, self.ask("dice", "300d6")["players"][0]["ways"].values())), 6**300)
        with open("/dev/full", "w") as full:
            self.refuses("dice 300d6 --json", "No space left", stdout=full)

    def test_board(self):
        self.check_limit(1024, "1024", lambda n: f"board --simulate 10 --threads {n}")
        self.check_limit(10, "1 to 10 dice", lambda n: f"board --dice {n}d100")
        self.check_limit(100, "1 to 100 sides", lambda n: f"board --dice 1d{n}")
        for limit, step in [(4, -1), (64, 1)]:
            self.check_limit(limit, "4 to 64", lambda n: ["board", "--squares", "GO" + " A" * (n - 1)], step)
        self.check_limit(64, "64 cards", lambda n: ["board", "--chance", f"stay x{n}"])
        self.check_limit(10**12, str(10**12), lambda n: f"board --after {n}")
        self.refuses(f"board --simulate {10**12 + 1}", str(10**12))

    def list_squares(self, rows, above=""):
        return ["board", self.write("squares.csv", above + "\n".join([SQUARE_TITLES, *rows]))]

    def test_a_board_of_ones_own(self):
        def squares(name="Mill", price=1, size=0):
            text = f"Name,Kind,Set,Price\nHome,Go\n{name},Street,Red,{price}\nCell,Jail\nHalt,Railway\n"
            return f"board {self.write('squares.csv', text.ljust(size))}"

        self.check_limit(60, "60 characters", lambda n: squares(name="金" * n))
        self.check_limit(10**8, str(10**8), lambda n: squares(price=n))
        self.check_limit(2**20, "1 M", lambda n: squares(size=n))
        self.check_limit(10**8, "100,000,000", lambda n: ["board", "--chance", f"collect {n}"])
        self.check_limit(8, "8 sets", lambda n: self.list_squares(f"Mill,Street,Set {i}" for i in range(n)))
        self.check_limit(200, "200 rows", lambda n: self.list_squares(["Home,Go"] * 4 + [SQUARE_TITLES] * (n - 5)))
        self.check_limit(50, "needs a header", lambda n: self.list_squares(["Home,Go"] * 4, "A remark\n" * (n - 1)))
        for option, limit in [("salary", 10**8), ("fine", 10**8), ("houses", 1000), ("hotels", 1000)]:
            self.check_limit(limit, str(limit), lambda n: f"board --{option} {n}")

    def test_games(self):
        for limit, step in [(2, -1), (8, 1)]:
            self.check_limit(limit, "2 to 8", lambda n: "board" + " --player cash=1" * n, step)
        game = "board --player cash=1 --player"
        self.check_limit(10**9, str(10**9), lambda n: f"{game} cash={n} --games 1")
        self.check_limit(10**4, str(10**4), lambda n: f"{game} cash=1 --games 1 --rounds {n}")
        self.refuses(f"{game} cash=1 --games {10**9 + 1}", str(10**9))
        self.check_limit(1024, "1024", lambda n: f"{game} cash=1 --games 1 --rounds 1 --threads {n}")

    def risk_totals(self, n):
        """Half of all rolls are doubles, and n streets have unlike rents. That makes 1.89 million totals for 48."""
        rows = [f"Mill,Street,Red,{pow(7, i, 99999989) if i < n else 0}" for i in range(64)]
        return [*self.list_squares(rows), "--dice", "2d2", "--salary", 0, "--player", "cash=0",
                "--player", "owns=" + " ".join(map(str, range(64)))]

    def test_too_many_totals_for_a_moment(self):
        """They are fewer again by the end of the turn."""
        self.refuses(self.risk_totals(50), "too many different amounts")

    @slow
    def test_the_risk_of_a_turn(self):
        self.check_limit(48, "too many different amounts", self.risk_totals)

        # Each card adds a million steps, which makes 49.6 million for 43.
        rows = [f"Mill,Street,Red,{pow(7, i, 211)}\nCards,Chance" for i in range(31)]
        self.check_limit(43, "too many different amounts", lambda n: [
            *self.list_squares([*rows, "Mill,Street,Red,1", "Well,Utility"]), "--dice", "2d20", "--salary", 0,
            "--chance", f"go to 63, stay x{n}", "--player", "cash=0",
            "--player", "owns=" + " ".join(map(str, range(0, 64, 2)))])

    @slow
    def test_the_largest_shuffle(self):
        self.check_fallback(19, "too large to solve", lambda n: [
            "board", "--deck", "cycle", "--chest", "stay x19, jail", "--chance", f"stay x{n}, jail"])

    def test_pictures(self):
        for limit, step in [(320, -1), (8192, 1)]:
            self.check_limit(limit, "320 to 8192", lambda n: f"dice --view duels --size {n} --export a.png", step)


class Failures(Capped):
    def keeps_old_file(self, name, arguments, cause, **options):
        """The command fails, and leaves the old file and no other."""
        self.write(name, "old")
        before = sorted(os.listdir(self.folder))
        self.refuses(f"{arguments} {name}", cause, **options)
        self.assertEqual((self.folder / name).read_text(), "old")
        self.assertEqual(sorted(os.listdir(self.folder)), before)

    def test_a_write_that_runs_out_of_space(self):
        """A cap on the size of files makes a write fail halfway, as a full disk does, and needs no privilege."""
        for option, ending in [("--save", "paydirt"), ("--list", "csv"), ("--export", "png"), ("--export", "svg"),
                               ("--export", "pdf"), ("--export", "csv"), ("--export", "gp")]:
            with self.subTest(f"{option} {ending}"):
                self.keeps_old_file(f"old.{ending}", f"mines {option}", f"old.{ending}: File too large", file_size=50)

    def test_standard_output_is_full(self):
        for arguments in ("dice", "dice --json"):
            with open("/dev/full", "w") as full:
                self.refuses(arguments, "No space left", stdout=full)

    def test_a_folder_that_cannot_be_written(self):
        """Not even root can write in /proc."""
        self.refuses("dice --export /proc/chart.png", "/proc/chart.png: ")
        self.refuses("dice --save /proc/game.paydirt", "/proc/game.paydirt: ")

    def test_a_file_cut_short(self):
        self.run_cli("mines", "--save", "whole.paydirt")
        text = (self.folder / "whole.paydirt").read_text("utf-8").rstrip()
        self.refuses(["open", self.write("cut.paydirt", "")], "empty")
        for length in (1, 30, len(text) // 2, len(text) - 1):
            self.refuses(["open", self.write("cut.paydirt", text[:length])], "cut short")

    def test_two_documents_in_one_file(self):
        self.run_cli("mines", "--save", "one.paydirt")
        text = (self.folder / "one.paydirt").read_text("utf-8")
        self.refuses(["open", self.write("two.paydirt", text * 2)], f"damaged at line {len(text.splitlines()) + 1}")

    def test_a_gnuplot_that_goes_wrong(self):
        for script, cause in [("echo no fonts >&2; exit 1", "no fonts"), ("exit 0", "gnuplot"),
                              ("kill -KILL $$", "gnuplot"), ("while read -r line; do :; done; echo hello", "gnuplot")]:
            with self.subTest(script):
                (self.folder / self.write("gnuplot", f"#!/bin/sh\n{script}\n")).chmod(0o755)
                self.keeps_old_file("old.png", "dice --renderer gnuplot --export", cause, PATH=str(self.folder))

    @slow
    def test_a_gnuplot_that_hangs_is_given_a_minute(self):
        (self.folder / self.write("gnuplot", "#!/bin/sh\nexec sleep 600\n")).chmod(0o755)
        self.keeps_old_file("old.png", "dice --renderer gnuplot --export", "within a minute",
                            PATH=f"{self.folder}:{os.environ['PATH']}")

    def test_a_gnuplot_that_hangs_can_be_interrupted(self):
        os.mkfifo(self.folder / "started")
        (self.folder / self.write("gnuplot", "#!/bin/sh\necho > started\nexec sleep 600\n")).chmod(0o755)
        self.write("old.png", "old")
        with subprocess.Popen([CLI, "dice", "--renderer", "gnuplot", "--export", "old.png"], cwd=self.folder,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                              env={**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}"}) as process:
            (self.folder / "started").read_text()
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, 1)
        self.assertEqual((self.folder / "old.png").read_text(), "old")
