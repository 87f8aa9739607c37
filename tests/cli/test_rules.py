"""Limits, copies, prerequisites and goals on the command line."""
import csv
import io
import itertools
import operator
import random
import subprocess
from fractions import Fraction

import test_cli

PLAN = """Budget 2027,$9k
Budget 2028,"$4,000"

ID,Project,Team,Value,Cost 2027,Cost 2028,Only one of,Requires
P1,Cloud ERP,IT,"$9,000",4000,1000,ERP,P3
P2,Own ERP,IT,"$8,500",3000,,ERP,
P3,Network,IT,$500,$2k,500,,
P4,"Shop, phase 1",Sales,"$4,000",2000,2000,,
P5,App,Sales,"$6,000",1000,1500,,"Shop, phase 1; P3"
"""
RELATIONS = {"<=": operator.le, ">=": operator.ge, "=": operator.eq}
COLUMNS = ["name", "gold", "cost per unit", "a = b", "team", "stock", "needs"]


def make_case(rng):
    def number():
        return f"{rng.randint(-20, 90) / rng.choice([1, 4]):g}"

    rows = [dict(zip(COLUMNS, [f"m{i}", number(), number(), rng.choice(["", number()]), rng.choice(["", "x", "y"]),
                               rng.randint(0, 2), rng.choice(["", "", f"m{rng.randrange(5)}"])])) for i in range(5)]
    limits = [(rng.choice(["count", "gold", "cost per unit", "a = b"]), rng.choice(["<=", "<=", ">=", "="]),
               rng.choice([1, 2, 3, 40]), rng.choice(["", "", " per team", " where team = x"]))
              for _ in range(rng.randint(1, 2))]
    return rows, limits, rng.choice(["most", "least", "ways"]), rng.choice(["gold", "count", "cost per unit"])


def add_up(rows, plan, column, team=None):
    return sum(copies * (1 if column == "count" else Fraction(row[column] or 0))
               for row, copies in zip(rows, plan) if team in (None, row["team"]))


def list_plans(rows, limits):
    teams = {"": [None], " per team": {row["team"] for row in rows} - {""}, " where team = x": ["x"]}
    return [plan for plan in itertools.product(*(range(row["stock"] + 1) for row in rows))
            if all(plan[int(row["needs"][1:])] for row, copies in zip(rows, plan) if copies and row["needs"])
            and all(RELATIONS[sign](add_up(rows, plan, column, team), amount)
                    for column, sign, amount, scope in limits for team in teams[scope])]


class Rules(test_cli.CliTest):
    def test_answers_agree_with_brute_force_and_survive_export(self):
        rng = random.Random(17)
        for _ in range(25):
            rows, limits, goal, gold = make_case(rng)
            text = io.StringIO()
            csv.writer(text).writerows([COLUMNS, *(row.values() for row in rows)])
            arguments = ["mines", self.write("table.csv", text.getvalue()), "--goal", goal, "--gold", gold,
                         "--copies", "stock", "--requires", "needs",
                         *(f"--limit={column} {sign} {amount}{scope}" for column, sign, amount, scope in limits)]
            totals = [add_up(rows, plan, gold) for plan in list_plans(rows, limits)]
            with self.subTest(arguments=arguments, table=text.getvalue()):
                if not totals:
                    self.assertIn("No plan obeys", self.run_cli(*arguments, status=1).stderr)
                    continue
                key = "ways" if goal == "ways" else "gold"
                wanted = {"most": max, "least": min, "ways": len}[goal](totals)
                self.assertEqual(Fraction(self.ask(*arguments, "--list", "list.csv")[key]), wanted)
                self.assertEqual(Fraction(self.ask("mines", "list.csv")[key]), wanted)

    def test_a_sheet_s_rules_are_named_and_applied_on_request(self):
        plan = self.write("plan.csv", PLAN)
        self.assertIn("“Only one of”, “Requires” look like rules", self.run_cli("mines", plan, status=1).stderr)

        answer = self.ask("mines", plan, "--rules", "--save", "plan.paydirt")
        self.assertEqual((answer["gold"], answer["chosen"], answer["copies"]), ("19000", [2, 3, 4, 5], [1] * 4))
        self.assertEqual(answer["limits"][1], {"text": "Cost 2028 at most 4,000", "amount": "4000", "used": "4000"})
        self.assertEqual(self.ask("open", "plan.paydirt")["chosen"], answer["chosen"])
        self.assertEqual(self.ask("mines", plan, "--rules", "--limit", "cost 2028 <= 5k")["gold"], "19500")

    def test_a_list_in_chinese_opens_in_english(self):
        self.run_cli("mines", self.write("plan.csv", PLAN), "--rules", "--limit", "count <= 1 where Team = Sales",
                     "--list", "list.csv", LANGUAGE="zh_CN", LC_ALL="C.UTF-8")
        self.assertEqual(self.ask("mines", "list.csv")["gold"], "13500")

        header, *rows = (self.folder / "list.csv").read_text("utf-8-sig").splitlines(keepends=True)
        self.assertEqual(self.ask("mines", "-", stdin="".join([header, *reversed(rows)]))["gold"], "13500")

    def test_a_conflict_says_how_far_a_limit_would_have_to_move(self):
        said = self.run_cli("mines", self.write("plan.csv", PLAN), "--rules", "--must", 5,
                            "--limit", "Cost 2027 <= 4.5k", status=1).stderr
        for part in ("App must be taken", "App requires Network",
                     "“Cost 2027 <= 4.5k” would have to rise by $500, to $5,000"):
            self.assertIn(part, said)
        self.assertNotIn("2028", said)

    def test_mistakes_name_their_place(self):
        def refuse(table, *arguments):
            return self.run_cli("mines", self.write("plan.csv", table), "--rules", *arguments, status=1).stderr

        self.assertIn("Requires of Cloud ERP (row 1): Nothing in the list has the name or ID “P9”",
                      refuse(PLAN.replace("ERP,P3", "ERP,P2; P9")))
        self.assertIn("Line 7, column 6 (“Cost 2028”): “TBD” is not a number",
                      refuse(PLAN.replace("$2k,500", "$2k,TBD")))
        self.assertIn("There is no column “Cots”", refuse(PLAN, "--limit", "Cots <= 5"))
        self.assertIn("COLUMN <= NUMBER", refuse(PLAN, "--limit", "Cost 2027 < 5"))
        self.assertIn("“lots” is not a number", refuse(PLAN, "--limit", "Cost 2027 <= lots"))
        self.run_cli("mines", "-", "--workers=-5", stdin="gold,workers\n1,2\n", status=1)
        self.run_cli("mines", "--goal", "best", status=2)

    def test_headlines(self):
        def headline(*arguments):
            return self.run_cli("mines", *arguments).stdout.splitlines()[0]

        self.assertEqual(headline("--copies", "any", "--workers", 9), "Dig 3 × Sunny Slope for 1,050 gold")
        self.assertEqual(headline("--copies", 2, "--workers", 40), "Dig 5 mines, 10 times in all, for 3,500 gold")
        self.assertEqual(headline("--goal", "ways", "--limit", "count = 2"), "10 plans obey the limits")
        self.assertIn("proved the least", self.run_cli("mines", "--goal", "least", "--limit", "workers >= 6").stdout)
        self.assertIn("No limit caps the copies of North Ridge",
                      self.run_cli("mines", "--copies", "any", "--limit", "workers >= 6", status=1).stderr)

    def test_kinds(self):
        for kind, headline in [("unbounded", "Dig 3 × Sunny Slope for 1,050 gold"),
                               ("bounded", "Dig 2 × Sunny Slope and 4 × Gravel Bar for 1,060 gold"),
                               ("groups", "Dig Deep Vein and Sunny Slope for 850 gold"),
                               ("two-limits", "Dig North Ridge and Sunny Slope for 750 gold"),
                               ("exact", "Dig Deep Vein and Old Shaft for 800 gold"),
                               ("ways", "4 ways to fill a crew of 8"),
                               ("coins", "Make 10 with 2 coins: 2 × Bronze")]:
            self.assertEqual(self.run_cli("mines", "--kind", kind).stdout.splitlines()[0], headline)

        # The notes on the examples give these figures.
        self.assertEqual(self.ask("mines", "--kind", "bounded", "--copies", "any")["gold"], "1140")
        self.assertEqual([self.ask("mines", "--workers", crew)["gold"] for crew in (8, 9)], ["850", "850"])
        self.assertEqual(self.ask("mines", "--kind", "coins", "--workers", 24)["gold"], "4")
        self.run_cli("mines", "--kind", "greedy", status=2)

    def test_a_file_s_crew_stays_beside_other_limits(self):
        table = "Workers,7\nname,gold,workers,carts\na,9,4,3\nb,7,3,3\nc,5,3,1\n"
        self.assertEqual(self.ask("mines", "-", "--limit", "carts <= 4", stdin=table)["chosen"], [1, 3])
        self.assertEqual(self.ask("mines", "-", "--limit", "carts <= 9", stdin=table)["chosen"], [1, 2])
        self.assertEqual(self.ask("mines", "-", "--limit", "workers <= 10", stdin=table)["workers_used"], "10")

    def test_a_list_needs_no_numbers_to_be_counted(self):
        table = "Guest,Side\nA,left\nB,left\nC,right\nD,right\nE,\n"
        self.assertEqual(self.ask("mines", "-", "--goal", "ways", "--limit", "count = 1 per Side", "--list", "list.csv",
                                  stdin=table)["ways"], "8")
        self.assertEqual(self.ask("mines", "list.csv")["ways"], "8")

    def test_a_column_that_names_rivals(self):
        table = ("Budget,99\nID,Name,Value,Cost,Conflicts with\n"
                 "1,a,9,1,2\n2,b,7,1,\n3,c,5,1,4; 5\n4,d,6,1,5\n5,e,1,1,\n6,f,1,1,None\n")
        answer = self.ask("mines", "-", "--rules", "--list", "list.csv", stdin=table)
        self.assertEqual(answer["chosen"], [1, 4, 6])
        self.assertEqual(self.ask("mines", "list.csv")["chosen"], [1, 4, 6])

    def test_none_is_no_group(self):
        table = "Budget,9\nName,Value,Cost,Only one of\na,9,1,x\nb,7,1,x\nc,5,1,None\nd,6,1,None\n"
        self.assertEqual(self.ask("mines", "-", "--rules", stdin=table)["chosen"], [1, 3, 4])

    def test_the_answer_names_the_rules_that_it_ignores(self):
        lines = self.run_cli("mines", "-", "--gold", "Value", "--limit", "Cost 2027 <= 9k", stdin=PLAN).stdout
        self.assertIn("proved best · ignoring the column “Only one of” · ignoring the column “Requires”", lines)
        self.assertNotIn("ignoring", self.run_cli("mines", "-", "--rules", stdin=PLAN).stdout)

    def test_a_report_names_the_numbers_that_are_unused_now(self):
        def report(*arguments):
            self.run_cli(*arguments, "--view", "report", "--export", "report.pdf", stdin=table)
            return subprocess.check_output(["pdftotext", self.folder / "report.pdf", "-"], text=True)

        table = "Workers,7\nName,Gold,Workers,Fuel\na,9,4,3\nb,7,3,3\n"
        self.assertEqual(report("mines", "-").count("“Fuel”"), 1)
        self.assertNotIn("“Fuel”", report("mines", "-", "--limit", "Fuel <= 4"))

    def test_a_list_quotes_a_name_with_a_comma(self):
        self.run_cli("mines", "-", "--rules", "--must-not", "4", "--view", "report", "--export", "report.pdf",
                     stdin=PLAN)
        text = subprocess.check_output(["pdftotext", self.folder / "report.pdf", "-"], text=True)
        self.assertIn("“Shop, phase 1”", text)

    def test_totals_by_a_column_s_title(self):
        arguments = ["mines", "-", "--rules", "--view", "why", "--set", "part=totals", "--export", "totals.csv"]
        self.run_cli(*arguments, "--set", "by=only one of", stdin=PLAN)
        self.assertIn("ERP", (self.folder / "totals.csv").read_text())
        self.assertIn("Team", self.run_cli(*arguments, "--set", "by=Region", stdin=PLAN, status=2).stderr)
