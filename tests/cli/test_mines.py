"""What paydirt-cli offers for deciding about mines."""
import csv
import itertools
import json
import random
from pathlib import Path

import test_cli

PROJECTS = "Project,Value,Cost\nRoof,8.5,4\n=Shop,7,3\n金矿,6,3\nVan,1,9\n"
LANGUAGES = ["en", *(Path(__file__).resolve().parents[2] / "po/LINGUAS").read_text().split()]


class Mines(test_cli.CliTest):
    def test_the_best_plans(self):
        answer = self.ask("mines", "--workers", 8, "--plans", 3)
        self.assertEqual([(plan["gold"], plan["chosen"]) for plan in answer["plans"]],
                         [("850", [2, 5]), ("750", [1, 5]), ("700", [2, 3])])
        self.assertEqual((answer["ties"], answer["greedy"]["chosen"]), ("1", [2, 5]))
        self.assertIn("Against plan 1, it adds Sunny Slope; and drops North Ridge.",
                      self.run_cli("mines", "--plans", 2).stdout)
        self.run_cli("mines", "--plans", 1001, status=2)

    def test_musts(self):
        answer = self.ask("mines", "--must", 3, "--must-not", 5, "--plans", 2, "--save", "musts.paydirt")
        self.assertEqual((answer["chosen"], answer["cost_of_musts"]), ([2, 3], "200"))
        self.assertEqual(answer["plans"][1], {"gold": "600", "workers_used": "8", "chosen": [1, 3]})
        self.assertEqual(self.ask("open", "musts.paydirt")["chosen"], [2, 3])

        self.assertIn("The musts take 13 workers, and the limit is 10: North Ridge, Deep Vein, Creek Bed",
                      self.run_cli("mines", "--must", "1,2,3", status=1).stderr)
        self.assertIn("--must", self.run_cli("mines", "--must", 6, status=1).stderr)
        self.run_cli("mines", "--must", 1, "--must-not", 1, status=2)

    def test_a_margin_is_where_the_plan_changes(self):
        mines = [(400, 5), (500, 5), (200, 3), (300, 4), (350, 3)]
        for mine, (gold, need) in enumerate(mines, 1):
            answer = self.ask("mines", "--margin", mine)
            was_dug = mine in answer["chosen"]
            for past, is_dug in ((-1, was_dug), (1, not was_dug)):
                changed = [*mines]
                changed[mine - 1] = (gold + (int(answer["margin"]) + past) * (-1 if was_dug else 1), need)
                table = "gold,workers\n" + "".join(f"{g},{n}\n" for g, n in changed)
                self.assertEqual(mine in self.ask("mines", "-", "--workers", 10, stdin=table)["chosen"], is_dug)
        self.assertIn("It cannot fit into 4 workers", self.run_cli("mines", "--workers", 4, "--margin", 1).stdout)
        self.assertIn("which leave 1 worker", self.run_cli("mines", "--workers", 6, "--must", 2, "--margin", 1).stdout)

    def test_a_list_is_handed_back_in_its_own_terms(self):
        text = self.run_cli("mines", "-", "--workers", 6, "--list", "list.csv", stdin=PROJECTS).stdout
        self.assertIn("Choose =Shop and 金矿 for 13 Value\nAll 6 Cost used", text)
        self.assertEqual((self.folder / "list.csv").read_text("utf-8-sig").splitlines(),
                         ["Name,Value,Cost,Chosen", "Roof,8.5,4,no", "'=Shop,7,3,yes", "金矿,6,3,yes", "Van,1,9,no",
                          "Limit,,6,"])
        self.assertEqual(self.ask("mines", "list.csv")["chosen"], [2, 3])

    def test_a_list_opens_again_with_its_musts(self):
        problem = ("mines", "--workers", 11, "--must", 3, "--must-not", 2)
        self.run_cli(*problem, "--list", "list.csv")
        self.assertEqual(self.ask("mines", "list.csv")["chosen"], self.ask(*problem)["chosen"])
        self.assertIn("2 musts were read", self.run_cli("mines", "list.csv").stderr)

    def test_a_list_opens_again_whatever_its_titles_suggest(self):
        for titles in ("Points,Price", "Cost saved,Value", "Weight,Profit"):
            chosen = self.ask("mines", self.write("in.csv", f"Name,{titles}\na,500,5\nb,400,5\nc,350,3\n"),
                              "--columns", "2,3,1", "--workers", 8, "--list", "list.csv")["chosen"]
            self.assertEqual(self.ask("mines", "list.csv")["chosen"], chosen)

    def hand_back(self, *problem, **environment):
        self.run_cli(*problem, "--list", "list.csv", **environment)
        with open(self.folder / "list.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    def test_other_columns_are_handed_back(self):
        sheet = self.write("in.csv", 'ID;Project;Cost;Mandatory?;Value;Change;;Notes\n'
                                     '007;Roof;4;;8;-2.5;late;"leaks, ""badly""\nin\tMay"\n'
                                     '012;Shop;3;yes;7;-1+2;;=1+1\n'
                                     ';Van;9;;1\n'
                                     'Total;;16;1;16\n')
        wanted = [["Name", "Value", "Cost", "Chosen", "Must", "ID", "Change", "Column 7", "Notes"],
                  ["Roof", "8", "4", "yes", "", "007", "-2.5", "late", 'leaks, "badly"\nin\tMay'],
                  ["Shop", "7", "3", "yes", "must", "012", "'-1+2", "", "'=1+1"],
                  ["Van", "1", "9", "no", "", "", "", "", ""],
                  ["Limit", "", "7", "", "", "", "", "", ""]]
        self.assertEqual(self.hand_back("mines", sheet, "--workers", 7, "--save", "kept.paydirt"), wanted)
        self.assertEqual(self.hand_back("mines", "list.csv"), wanted)
        self.run_cli("open", "kept.paydirt", "--save", "again.paydirt")
        kept = json.loads((self.folder / "again.paydirt").read_bytes())["mines"]["scenarios"][0]["list"]
        self.assertEqual((kept["extra-columns"], kept["rows"][1].split("|")[4:]),
                         (["ID", "Change", "Column 7", "Notes"], ["012", "-1+2", "", "=1+1"]))

    def test_only_an_earlier_answer_gives_way_to_the_new_one(self):
        for cell, kept in (("no", []), ("No", []), ("否", []), ("2019", ["2019"]), ("by the board", ["by the board"])):
            sheet = self.write("in.csv", f"Name,Gold,Workers,Chosen\na,1,9,yes\nb,8,4,{cell}\n")
            self.assertEqual(self.hand_back("mines", sheet, "--workers", 7)[2], ["b", "8", "4", "yes", *kept])

    def test_a_list_that_was_added_to_or_is_in_chinese_is_the_same_problem(self):
        wanted = [["Name", "Benefit", "Cost", "Chosen", "People"], ["a", "5", "300", "no", "1"],
                  ["b", "4", "400", "no", "2"], ["c", "9", "400", "yes", "3"], ["Limit", "", "600", "", ""]]
        text = "".join(",".join(row) + "\n" for row in wanted)
        chinese = text
        for english, word in {"Name": "名称", "Chosen": "入选", "yes": "是", "no": "否", "Limit": "上限"}.items():
            chinese = chinese.replace(english, word)
        lines = text.splitlines(keepends=True)
        below = ["\nChecked in May", "Total,18,1100,1,6", ",18,1100", "Total chosen,9,400,1", "\nTotal dug,,,1"]
        limits = ["Budget,,600,,", "Limit (EUR),,600,,", "Limit,,600,,0"]
        for changed in ("Plan for 2027\n\n" + text, chinese, *(text + row for row in below),
                        *("".join(lines[:4]) + row for row in limits),
                        *("".join([*lines[:place], lines[4], *lines[place:4]]) for place in (1, 2, 3))):
            with self.subTest(changed):
                self.assertEqual(self.hand_back("mines", self.write("in.csv", changed)), wanted)
        other = self.run_cli("mines", self.write("in.csv", text), "--columns", "Benefit,People", "--workers", 3)
        self.assertIn("Line 5 was not taken as the crew", other.stderr)

    def test_a_list_opens_whole_in_every_language_and_locale(self):
        """The titles and the last column would mislead a reader that did not recognise the list."""
        places = [{"LC_ALL": "C"}, *({"LANGUAGE": language} for language in LANGUAGES)]
        for titles in ("Gold,Workers", "Cost,Value"):
            sheet = self.write("in.csv", f"Name,{titles},People\na,5,3,1\nb,4,3,2\nc,9,4,3\nd,1,1,4\n")
            problem = ("mines", sheet, "--columns", "2,3,1", "--workers", 7, "--must", 2, "--must-not", 3)
            limits = set()
            for writer, reader in itertools.product(places, repeat=2):
                with self.subTest(titles=titles, writer=writer, reader=reader):
                    wanted = self.hand_back(*problem, **reader)
                    limits.add(self.hand_back(*problem, **writer)[-1][0])
                    again = self.hand_back("mines", "list.csv", **reader)
                    self.assertEqual((again[0][4:], again[1:]), (wanted[0][4:], wanted[1:]))
            self.assertEqual(len(limits), len(LANGUAGES))

    def test_a_chinese_list_from_the_first_release_opens_whole(self):
        """It must go on opening even if these words are translated differently one day."""
        for heading in ("开采", "入选"):
            sheet = self.write("in.csv", f"名称,Cost,Value,{heading},必选\na,5,3,是,必选\nb,4,3,否,排除\n上限,,7,,\n")
            self.run_cli("mines", sheet, "--list", "list.csv", LC_ALL="C")
            self.assertEqual((self.folder / "list.csv").read_text("utf-8-sig").splitlines(),
                             ["Name,Cost,Value,Chosen,Must", "a,5,3,yes,must", "b,4,3,no,must not", "Limit,,7,,"])

    def test_the_note_on_a_guessed_encoding_says_how_to_choose_another(self):
        (self.folder / "in.csv").write_text("name,gold,workers\nElazığ,4,1\n", "cp1254")
        guessed = self.run_cli("mines", "in.csv", "--workers", 1)
        self.assertIn("Elazığ", guessed.stdout)
        self.assertRegex(guessed.stderr, "taken to be .* --encoding")
        chosen = self.run_cli("mines", "in.csv", "--workers", 1, "--encoding", "Windows-1252")
        self.assertIn("Elazýð", chosen.stdout)
        self.assertEqual(chosen.stderr, "")

    def test_an_empty_list_opens_again(self):
        first = self.hand_back("mines", self.write("in.csv", "Name,Gold,Workers\n"), "--workers", 6)
        self.assertEqual(self.hand_back("mines", "list.csv"), first)

    def test_a_long_list_is_known_by_its_limit_row(self):
        sheet = self.write("in.csv", "Name,Value,Cost,Profit\n" + "".join(f"m{i},{i},5,7\n" for i in range(2000)))
        first = self.hand_back("mines", sheet, "--columns", "Value,Cost", "--workers", 5)
        self.assertEqual(first[-2], ["m1999", "1999", "5", "yes", "7"])
        self.assertEqual(self.hand_back("mines", "list.csv"), first)

    def test_a_sheet_is_not_mistaken_for_a_list(self):
        sheet = self.write("in.csv", "Name,Cost,Value,Chosen\na,3,5,yes\nb,4,9,no\nBudget,,6,\n")
        self.assertEqual(self.ask("mines", sheet)["gold"], "9")

    def test_a_row_among_the_totals_is_not_the_crew(self):
        for rows in ("Capacity,700,\nTotal,2100,70\n", "Total,1400,70\nMax,900,\nAverage,700,\n"):
            sheet = self.write("in.csv", "Project,Value,Cost\nRoof,500,30\nShop,900,40\n" + rows)
            self.assertIn("The cell is empty", self.run_cli("mines", sheet, status=1).stderr)

    def test_a_limit_under_another_column_is_not_the_crew(self):
        sheet = self.write("in.csv", "Name,Benefit,Cost,People\na,5,300,1\nb,9,400,3\nLimit,,600,\n")
        self.assertIn("Line 4 was not taken as the crew", self.run_cli("mines", sheet, status=1).stderr)
        self.assertEqual(self.ask("mines", sheet, "--columns", "Benefit,Cost")["gold"], "9")

    def test_other_columns_do_not_become_musts(self):
        for header in ("Mandatory,Required", "Must not,Excluded"):
            sheet = self.write("in.csv", f"Name,Value,Cost,{header}\na,5,3,no,yes\nb,4,3,no,no\nc,9,4,no,yes\n")
            first = self.hand_back("mines", sheet, "--workers", 6)
            self.assertEqual(first[3], ["c", "9", "4", "yes", "", "yes"])
            self.assertIn(f"only, and not from “{header.split(',')[1]}”", self.run_cli("mines", "list.csv").stderr)
            self.assertEqual(self.hand_back("mines", "list.csv"), first)

    def test_a_column_of_musts_that_says_more_is_kept(self):
        sheet = self.write("in.csv", "Name,Value,Cost,Mandatory\na,5,3,yes\nb,4,3,if it leaks\nc,9,4,no\n")
        first = self.hand_back("mines", sheet, "--workers", 6)
        self.assertEqual([row[4:] for row in first[:3]], [["Must", "Mandatory"], ["must", "yes"], ["", "if it leaks"]])
        self.assertEqual(self.hand_back("mines", "list.csv"), first)

    def test_negative_amounts_stay_numbers_and_formulas_text(self):
        amounts = ["-5%", "-1,200.50", "-$30", "-1,5 €", "-5e-05", "-.5", "-1e5", "-1'200", "-1\u00a0200 €"]
        formulas = ["-1-2", "-$A$1", "-E1", "-1+cmd|' /c x'!A0", "-5%+1", "-", "-1e-", "-$E1", "-1 E1"]
        sheet = self.write("in.csv", "Name;Gold;Workers;Change\n" + "".join(f"m;1;1;{x}\n" for x in amounts + formulas))
        self.assertEqual([row[4] for row in self.hand_back("mines", sheet, "--workers", 1)[1:-1]],
                         amounts + ["'" + formula for formula in formulas])

    def test_other_columns_do_not_change_what_a_list_means(self):
        """Whichever three were chosen at first, the list opens as itself."""
        headings = ["Project", "Name", "Item", "Gold", "Profit", "Workers", "Cost", "Required", "Total", "Budget"]
        draw = random.Random(5)
        for _ in range(40):
            header = draw.sample(headings, 6)
            rows = [[f"m{row}", *(draw.randint(10, 99) for _ in range(4)), f"t{row}"] for row in range(4)]
            sheet = self.write("in.csv", "".join(",".join(map(str, row)) + "\n" for row in [header, *rows]))
            with self.subTest(header):
                first = self.hand_back("mines", sheet, "--columns", "3,2,1", "--workers", 120)
                self.assertEqual([row[-3:] for row in first[:5]], [list(map(str, row[3:])) for row in [header, *rows]])
                self.assertEqual(self.hand_back("mines", "list.csv"), first)

    def test_a_list_opens_again_with_names_like_formulas(self):
        sheet = self.write("in.csv", "Name,+Value,Cost,Note\n+1 Sword,5,3,@home\nSum,4,3,\n'tis,1,1,'a\n")
        first = self.hand_back("mines", sheet, "--workers", 6, "--take", 3)
        self.assertEqual(self.hand_back("mines", "list.csv"), first)
        self.assertIn("Choose +1 Sword and Sum for 9 +Value", self.run_cli("mines", "list.csv").stdout)

    def test_limits_on_groups_that_are_written_once(self):
        head = "Limit,9\nUnit,Name,Gold,Workers\n"
        titled = self.write("titled.csv", head + "IT\n,a,5,1\n,b,4,1\nHR\n,c,3,1\n,d,1,1\n")
        self.assertEqual(self.ask("mines", titled, "--limit", "count <= 1 per Section")["gold"], "8")
        self.run_cli("mines", titled, "--limit", "Section <= 1", status=1)

        sparse = self.write("sparse.csv", head + "IT,a,5,1\n,b,4,1\nHR,c,3,1\n,d,1,1\n")
        totalled = self.write("totalled.csv", head + "IT,a,5,1\n,b,4,1\n,Subtotal,9,2\nHR,c,3,1\n,d,1,1\n")
        for sheet, fill, gold in [(sparse, "", "13"), (sparse, "--fill-down Unit", "8"),
                                  (totalled, "", "8"), (totalled, "--fill-down none", "13")]:
            self.assertEqual(self.ask("mines", sheet, "--limit", "count <= 1 per Unit", *fill.split())["gold"], gold)
        self.assertIn("Section", self.run_cli("mines", sparse, "--limit", "count <= 1 per Section", status=1).stderr)
        self.assertIn("cannot be filled", self.run_cli("mines", sparse, "--fill-down", "Gold", status=1).stderr)

    def test_every_guess_can_be_corrected(self):
        sheet = self.write("in.csv", "Limit,9\nName,Gold,Workers,Keep\na,5,3,no\nb,4,3,no\nTotal,7,2,no\nc,1,4,yes\n")
        for arguments, gold in [("", "9"), ("--take 5", "16"), ("--take 3-6 --leave 3,4", "8"),
                                ("--must-column Keep", "6"), ("--must-not-column D --workers 0.01k", "9"),
                                ("--columns 3,2 --workers 5", "7")]:
            with self.subTest(arguments):
                self.assertEqual(self.ask("mines", sheet, *arguments.split())["gold"], gold)

        square = self.write("in.csv", "1,2\n30,4\n")
        for arguments, gold in [("", "31"), ("--header 1", "30"), ("--direction across", "2")]:
            self.assertEqual(self.ask("mines", square, "--workers", 6, *arguments.split())["gold"], gold)
        for arguments in ("--take x", "--leave 3-2", "--header 0", "--direction up"):
            self.run_cli("mines", square, *arguments.split(), status=2)
        self.assertIn("Row 7", self.run_cli("mines", square, "--leave", 7, status=1).stderr)
        self.assertIn("--take needs a file", self.run_cli("mines", "--take", 1, status=2).stderr)

    def test_the_crew_may_have_a_unit(self):
        self.assertEqual(self.ask("mines", "--workers", "3.1M")["workers"], "3100000")
        sheet = self.write("in.csv", "Item,Value,Weight (g)\na,5,2000\n")
        self.assertEqual(self.ask("mines", sheet, "--workers", "2.5 kg")["workers"], "2500")
        self.assertIn("--workers: ", self.run_cli("mines", sheet, "--workers", "2 h", status=1).stderr)

    def test_json_is_a_document_only_if_it_says_so(self):
        lists = self.write("in.json", '{"capacity": 5, "values": [4, 9], "weights": [2, 5]}')
        self.assertEqual(self.ask("mines", lists, "--save", "kept.paydirt")["gold"], "9")
        self.assertIn("paydirt-cli open", self.run_cli("mines", "kept.paydirt", status=1).stderr)

    def test_gold_by_workers(self):
        self.run_cli("mines", "--must", 3, "--workers", 7, "--view", "gold-by-workers", "--export", "steps.csv")
        self.assertEqual((self.folder / "steps.csv").read_text("utf-8-sig").split(),
                         ["Workers,Gold", "3,200", "6,550", "8,700", "10,850"])

    def test_random_mines_repeat_with_their_seed(self):
        golds = [self.ask("mines", "--random", 500, "--seed", seed)["gold"] for seed in (1, 1, 2)]
        self.assertEqual((golds[0] == golds[1], golds[0] == golds[2]), (True, False))

    def test_exports_offer_nothing_to_click(self):
        for arguments in ("", "--set zoom=6 --random 500", "--view gold-by-workers", "--view plans",
                          "--view gold-by-workers --workers 9"):
            self.run_cli("mines", *arguments.split(), "--export", "chart.gp")
            self.assertNotIn("click", (self.folder / "chart.gp").read_text("utf-8").lower())

    def test_close_calls_leave_out_the_greedy_plan(self):
        name = self.write("mines.csv", "gold,workers\n7,6\n5,5\n5,5\n" + "1,99\n" * 20)
        for plans, wanted in [(1, False), (2, True)]:
            self.run_cli("mines", name, "--workers", 10, "--view", "plans", "--set", f"plans={plans}",
                         "--export", "chart.gp")
            self.assertEqual("Plans disagree" in (self.folder / "chart.gp").read_text("utf-8"), wanted)
