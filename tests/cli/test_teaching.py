"""Worksheets, marking and code, on the command line."""
import contextlib
import io
import itertools
import json
import math
import subprocess
from collections import Counter
from fractions import Fraction

from exports import read_csv, read_pdf_pages, read_pdf_size
from test_cli import CliTest

KINDS = ["once", "unbounded", "bounded", "groups", "two-limits", "exact", "ways", "coins"]
FIVE_MINES = [(400, 5), (500, 5), (200, 3), (300, 4), (350, 3)]

# These are on paper somewhere. A change to what they open is a bug, so never update them.
PRINTED_SHEETS = {
    "118-8331": "7; 3 3 2 5; 13 14 11 20",
    "125-6654": "11; 2 4 7 4 3; 6 20 20 9 14",
    "135-9119": "12; 7 4 5 7 3 6 7; 25 18 13 37 15 26 27",
    "211-1347": "10; 3 3 2; 11 16 10",
    "224-3141": "11; 5 7 3 3; 23 34 11 17",
    "233-8670": "13; 2 2 6 2 5; 11 10 14 6 26",
    "317-3988": "9; 2 5 3; 11 21 9; 3 3 1",
    "323-8985": "10; 3 3 5 2; 13 8 16 10; 2 1 3 3",
    "336-1856": "15; 6 2 2 2 3; 28 11 7 6 8; 3 2 1 2 3",
    "416-8246": "7; 2 4 3 2 5 2; 11 18 15 8 13 6; 2 4 6",
    "420-3335": "9; 5 4 3 2 4 7 5 4; 11 15 13 5 22 27 13 11; 2 4 6 8",
    "433-1628": "14; 6 6 6 4 5 5 7 7 5 4; 26 23 32 11 16 23 18 34 27 18; 2 4 6 8 10",
    "515-7916": "5; 2; 1 2 2; 6 5 11; 2 1 1",
    "527-6871": "6; 3; 1 2 4 2; 5 7 21 11; 1 2 2 2",
    "534-1664": "8; 3; 3 5 1 5 2; 7 17 5 22 12; 1 2 2 2 1",
    "615-2879": "7; 2 4 3 3; 12 12 7 11",
    "623-6674": "10; 7 6 2 7 3; 34 26 12 27 9",
    "635-0201": "13; 7 3 2 7 6 7 5; 15 13 12 37 18 26 14",
    "710-6706": "8; 5 3 3 1 4",
    "727-3538": "10; 5 7 7 1 2 4",
    "732-1142": "13; 6 2 6 6 7 6 7",
    "810-2653": "13; 9 1 6",
    "827-8147": "14; 4 3 8 1",
    "839-0957": "17; 16 14 6 9 2",
}


def list_plans(kind, sheet):
    """Every plan of a sheet as (score, copies), the best last."""
    needs, crew = [int(need) for need in sheet["needs"]], int(sheet["workers"])
    gold = [int(amount) for amount in sheet.get("gold", [-1] * len(needs))]
    most = ([crew // need for need in needs] if kind in ("unbounded", "coins")
            else [int(copies) for copies in sheet.get("copies", [1] * len(needs))])

    def add_up(amounts, copies):
        return sum(int(amount) * n for amount, n in zip(amounts, copies))

    def is_allowed(copies):
        groups = list(itertools.compress(sheet.get("groups", []), copies))
        used = add_up(needs, copies)
        return ((used == crew if kind in ("exact", "ways", "coins") else used <= crew)
                and len(set(groups)) == len(groups)
                and add_up(sheet.get("needs2", []), copies) <= int(sheet.get("carts", 0)))

    return sorted((add_up(gold, copies), copies) for copies in itertools.product(*(range(n + 1) for n in most))
                  if is_allowed(copies))


def fill(mistake=None, slips=(), mines=FIVE_MINES, crew=10, start=0, repeats=False):
    rows = [[0] + [start] * crew]
    for i, (gold, need) in enumerate(mines, 1):
        above, row = rows[-1], list(rows[-1])
        for w in range(need + (mistake == "strict"), crew + 1):
            rest = {"same-row": row[w - need], "no-rest": 0, "right": above[w - need + 1],
                    "left": above[max(w - need - 1, 0)]}.get(mistake, (row if repeats else above)[w - need])
            row[w] = gold + rest if mistake == "no-skip" else max(above[w], gold + rest)
            row[w] += 70 * ((i, w) in slips)
        rows.append(row)
    return rows


def join(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def label(rows):
    return [["i", *range(len(rows[0]))], *([i, *row] for i, row in enumerate(rows))]


def run_python(code):
    """The lines that a program prints, and its variables."""
    names = {}
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, names)
    return output.getvalue().splitlines(), names


class Worksheets(CliTest):
    def test_the_rule_of_the_valleys_is_a_sentence(self):
        self.assertIn("· at most one mine from each valley ·", self.run_cli("mines", "--sheet", "416-8246").stdout)

    def test_every_kind_is_well_made(self):
        for kind, size in zip(KINDS, itertools.cycle(["medium", "small", "small"])):
            sheets = self.ask("mines", "--worksheets", 25, "--kind", kind, "--sheet-size", size)["worksheets"]
            self.assertEqual(len({json.dumps({**sheet, "number": ""}) for sheet in sheets}), 25)
            for sheet in sheets:
                plans = list_plans(kind, sheet)
                self.assertLessEqual(max(map(int, sheet["needs"])), int(sheet["workers"]))
                self.assertEqual(int(sheet["best"]), len(plans) if kind == "ways" else abs(plans[-1][0]), sheet)
                if kind != "ways":
                    self.assertLess(plans[-2][0], plans[-1][0], sheet)

            answer = self.ask("mines", "--sheet", sheets[0]["number"])
            self.assertEqual(answer.get("ways") or answer["gold"], sheets[0]["best"])

    def test_greedy_misses_the_best_plan(self):
        for sheet in self.ask("mines", "--worksheets", 50, "--sheet-size", "large")["worksheets"]:
            room, total = int(sheet["workers"]), 0
            for gold, need in sorted(zip(map(int, sheet["gold"]), map(int, sheet["needs"])),
                                     key=lambda mine: -Fraction(*mine)):
                if need <= room:
                    room, total = room - need, total + gold
            self.assertLess(total, int(sheet["best"]))

    def test_printed_numbers_keep_their_problems(self):
        for number, wanted in PRINTED_SHEETS.items():
            _, names = run_python(self.run_cli("mines", "--sheet", number, "--code", "python").stdout)
            parts = [names[name] for name in ("W", "V", "need", "gold", "need2", "copies", "last") if name in names]
            self.assertEqual("; ".join(" ".join(map(str, part[1:])) if isinstance(part, list) else str(part)
                                       for part in parts), wanted)

    def test_a_mistyped_number_is_refused(self):
        number = "125-6654"
        self.run_cli("mines", "--sheet", " " + number.replace("-", ""))
        for typed in (number[:-1] + str((int(number[-1]) + 1) % 10), number[1] + number[0] + number[2:]):
            self.assertIn("mistyped", self.run_cli("mines", "--sheet", typed, status=1).stderr)
        self.assertIn("seven digits", self.run_cli("mines", "--sheet", number[:-1], status=1).stderr)

    def test_sheets_come_before_their_keys(self):
        sheets = self.ask("mines", "--worksheets", 2, "--kind", "two-limits", "--sheet-size", "large", "--paper",
                          "letter", "--title", "Week <3>", "--export", "out.pdf")["worksheets"]
        pages = read_pdf_pages(self.folder / "out.pdf")
        self.assertEqual((len(pages), read_pdf_size(self.folder / "out.pdf")), (4, (612, 792)))
        for sheet, blank, key in zip(sheets, pages, pages[2:]):
            self.assertIn(f"Week <3> Sheet {sheet['number']} Name Date", blank)
            self.assertTrue(blank.endswith("Most gold Mines to dig"), blank)
            self.assertIn(f"Key to sheet {sheet['number']}", key)
            self.assertIn(f"Most gold {sheet['best']} Mines to dig", key)


class Marking(CliTest):
    def check(self, text, *arguments):
        return self.ask("mines", *arguments, "--check", "-", stdin=text)["check"]

    def test_misunderstandings_are_named(self):
        right = fill()
        for mistake, diagnosis in [(None, "right"), ("same-row",) * 2, ("strict",) * 2, ("no-skip",) * 2,
                                   ("no-rest",) * 2, ("right", "off-by-one"), ("left", "off-by-one")]:
            rows = fill(mistake)
            wrong = [[i, w] for i in range(6) for w in range(11) if rows[i][w] != right[i][w]]
            found = self.check(join(row[1:] for row in rows[1:]))
            self.assertEqual((found["diagnosis"], found["wrong"], found.get("first")),
                             (diagnosis, len(wrong), wrong[0] if wrong else None))

    def test_a_slip_stands_apart_from_what_follows(self):
        self.assertEqual(self.check(join(fill(slips=[(2, 5), (4, 4)])))["mistakes"], [[2, 5], [4, 4]])
        self.assertEqual(self.check(join(fill(slips=[(1, 6), (2, 5), (4, 4)])))["diagnosis"], "unknown")

        text = self.run_cli("mines", "--check", "-", "--export", "out.csv", stdin=join(fill(slips=[(4, 4)]))).stdout
        self.assertIn("1 mistake · 2 more cells are wrong as a result", text)
        self.assertIn("F(4, 4) is 370, and should be 300.", text)
        self.assertEqual(read_csv(self.folder / "out.csv")[1:3], [
            ["F(4, 4)", "370", "300", "A mistake"], ["F(5, 4)", "370", "350", "Follows from an earlier mistake"]])

    def test_any_way_of_writing_a_table(self):
        rows = fill(slips=[(3, 7)])
        names = ["None", "North Ridge", "Deep Vein", "Creek Bed", "Old Shaft", "Sunny Slope"]
        for text in [
            join(label(rows), "\t"), join(label(rows)[1:], ";"), join(label(rows), "  "),
            join(row[:1] + row[2:] for row in label(rows)[2:]),
            "Homework 3\n\n" + join([range(11), *rows]) + "Answer,900\n",
            join([[f"w={w}" for w in range(11)], *([name, *row] for name, row in zip(names, rows))], " "),
            join([["", *row, ""] for row in [label(rows)[0], ["---"] * 12, *label(rows)[1:]]], " | "),
            join(zip(*rows)), join(zip(*label(rows)), "\t"), join([["w", *names], *list(zip(*label(rows)))[1:]]),
            str(rows), "\ufeff" + join(rows).replace("\n", ",\r\n"),
        ]:
            self.assertEqual(self.check(text)["mistakes"], [[3, 7]], text)

    def test_the_exported_table_is_right(self):
        for kind in KINDS:
            self.run_cli("mines", "--kind", kind, "--view", "table", "--export", "table.csv")
            self.assertEqual(self.ask("mines", "--kind", kind, "--check", "table.csv")["check"]["wrong"], 0, kind)

    def test_cells_that_cannot_be_reached(self):
        text = join(label(fill(crew=9, start=-math.inf)))
        for mark in ("-inf", "", "—", "x", "−∞", "-1", "-1000000000"):
            self.assertEqual(self.check(text.replace("-inf", mark), "--kind", "exact")["diagnosis"], "right", mark)
        self.assertEqual(self.check(join(fill(crew=9)), "--kind", "exact")["diagnosis"], "zero-start")

    def test_a_short_first_column_is_not_taken_for_labels(self):
        self.write("mines.csv", "name,gold,workers\na,1,1\nb,1,2\n")
        self.assertEqual(self.check("1,1\n1,1\n", "mines.csv", "--workers", 2)["diagnosis"], "right")

    def test_a_fill_with_no_plan_still_has_its_table(self):
        for kind, last in [("exact", ["0", "−∞", "−∞"]), ("ways", ["1", "0", "0"])]:
            for view in ("one-row", "recursion", "table"):
                done = self.run_cli("mines", "--kind", kind, "--workers", 2, "--view", view, "--export", "table.csv",
                                    status=1)
                self.assertIn("No plan obeys", done.stderr)
            rows = read_csv(self.folder / "table.csv")
            self.assertEqual((rows[0][-3:], rows[-1][-3:], len(rows[0])), (["0", "1", "2"], last, len(rows[-1])))

        self.assertIn("“workers=2”", self.run_cli("mines", "--limit", "workers=2", status=1).stderr)

    def test_a_row_that_counts_up_is_not_a_heading(self):
        for number in ("836-8231", "827-8147", "816-8247"):
            rows = run_python(self.run_cli("mines", "--sheet", number, "--code", "python").stdout)[1]["F"]
            text = join(row[1:] for row in rows[1:]).replace("inf", "")
            self.assertEqual(self.check(text, "--sheet", number)["wrong"], 0, number)

        self.write("mines.csv", "name,gold,workers\na,1,1\nb,9,3\n")
        text = join(fill("same-row", mines=[(1, 1), (9, 3)]))
        self.assertEqual(self.check(text, "mines.csv", "--workers", 10)["diagnosis"], "same-row")

    def test_copies_and_blanks(self):
        self.assertEqual(self.check(join(fill(repeats=True)), "--kind", "unbounded")["diagnosis"], "right")
        self.assertEqual(self.check(join(fill()), "--kind", "unbounded")["diagnosis"], "once")
        found = self.check(join(label(fill())[:-1]) + "5,0,0,0,350\n")
        self.assertEqual((found["diagnosis"], found["wrong"], found["first"]), ("unfinished", 7, [5, 4]))
        self.assertEqual(self.check(join([*row[:-1], ""] for row in fill()))["first"], [1, 10])

    def test_a_wrong_shape_says_what_was_expected(self):
        rows = fill()
        for text, cause in [
            (join(rows[:-1]), "The last row is missing. Expected 6 × 11 cells"),
            (join(label(fill(crew=9))), "This table ends at w = 9"),
            (join(fill(crew=11)), "This table has 6 × 12 cells"),
            (join(zip(*fill(crew=11))), "This table has 12 × 6 cells"),
            (join([*rows[:2], rows[2][1:], *rows[3:]], " "), "Lines 3 and 6"),
            (join(rows).replace("900", "9OO", 1), "Line 3, column 11: “9OO”"),
            ("Dear teacher", "no table"), ("0," * 600000, "1 MB"),
        ]:
            self.assertIn(cause, self.run_cli("mines", "--check", "-", stdin=text, status=1).stderr)


class Code(CliTest):
    def run_code(self, language, *arguments):
        code = self.run_cli("mines", *arguments, "--code", language).stdout
        if language == "python":
            return run_python(code)[0]

        subprocess.run(["cc", "-std=c99", "-Wall", "-Werror", self.write("code.c", code)], cwd=self.folder, check=True)
        return subprocess.check_output([self.folder / "a.out"], encoding="utf-8").splitlines()

    def test_every_method_of_every_kind_gives_the_answer(self):
        methods = ["--view table", "--view one-row", "--view recursion", "--view recursion --set memo=yes"]
        for number, kind in enumerate(KINDS):
            answer = self.ask("mines", "--kind", kind)
            for method in methods:
                for language in ["python", "c"] if method in (methods[0], methods[1 + number % 3]) else ["python"]:
                    self.assertEqual(self.run_code(language, "--kind", kind, *method.split())[0],
                                     answer.get("ways") or answer["gold"], (kind, method, language))

    def test_the_options_of_the_view_count(self):
        self.assertEqual(self.run_code("python", "--view", "one-row", "--set", "left-to-right=yes"), ["1050"])
        done = self.run_cli("mines", *"--kind bounded --set bundles=yes --set practise=yes --code python".split())
        self.assertEqual((run_python(done.stdout)[1]["need"][-3:], done.stderr), ([1, 2, 4], ""))

    def test_practise_does_not_print_the_plan(self):
        self.assertIn("Deep Vein", self.run_cli("mines").stdout)
        self.assertNotIn("Deep Vein", self.run_cli("mines", "--set", "practise=yes").stdout)

    def test_the_walk_back(self):
        self.assertEqual(self.run_code("python", "--kind", "coins"), ["2", "Bronze", "Bronze"])
        self.assertEqual(self.run_code("c", "--kind", "groups"), ["850", "Sunny Slope", "Deep Vein"])

    def test_rules_beyond_the_kinds(self):
        """No two plans tie, so the walk back must find the solver's."""
        self.write("mines.csv",
                   "name,gold,workers,air,g,h\nm1,401,5,1,x,x\nm2,510,5,3,x,x\nm3,200,3,1,,y\nm4,350,4,2,z,y\n")
        for limits, rules in [
            (["workers>=11"], "--goal least --copies 2"),
            (["workers>=8", "air<=4"], "--goal ways"),
            (["workers>=6", "air>=4"], "--goal least"),
            (["workers>=9"], "--goal least --copies any"),
            (["workers>=9", "air>=5"], "--goal least --copies any"),
            (["workers<=9", "count=1 per h"], "--goal least"),
            (["workers<=12", "count=1 per g"], "--goal ways"),
            (["workers<=15", "count=1 per g"], "--copies any"),
        ]:
            arguments = ["mines.csv", "--gold", "gold", *(f"--limit={limit}" for limit in limits), *rules.split()]
            answer = self.ask("mines", *arguments)
            value, *steps = self.run_code("c", *arguments)
            plan = [int(step[-1]) for step in steps for _ in range(int(step[0]) if " x " in step else 1)]
            self.assertEqual(value, answer.get("ways") or answer["gold"], arguments)
            self.assertEqual(Counter(plan), dict(zip(answer.get("chosen", []), answer.get("copies", []))), arguments)
            for view in ("one-row", "recursion"):
                self.assertEqual(self.run_code("python", *arguments, "--view", view), [value], (arguments, view))

    def test_a_program_says_if_its_numbers_leave_no_plan(self):
        code = self.run_cli("mines", "--kind", "exact", "--code", "c").stdout.replace("W 9", "W 2")
        subprocess.run(["cc", self.write("code.c", code)], cwd=self.folder, check=True)
        self.assertEqual(subprocess.check_output([self.folder / "a.out"]), b"no plan\n")

    def test_names_decimals_and_musts(self):
        name = 'a"); */ \\ ??/ %s 金'
        self.write("mines.csv", 'name,gold,workers\n"{}",1.25,0.5\nb,2,1.5\nc,-0.5,0.5\nd,1,1\n'.format(
            name.replace('"', '""')))
        for language in ("python", "c"):
            self.assertEqual(self.run_code(language, "mines.csv", "--workers", 2.5, "--must", 3), ["2.75", "b", name])
