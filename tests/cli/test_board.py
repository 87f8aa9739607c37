"""paydirt-cli board."""
import json
import re
import shlex
from decimal import Decimal

import test_cli
from exports import read_csv, read_pdf_pages


class Board(test_cli.CliTest):
    def board(self, arguments):
        return self.ask("board", *shlex.split(arguments))

    def export_csv(self, arguments):
        self.run_cli("board", *shlex.split(arguments), "--export", "chart.csv")
        return read_csv(self.folder / "chart.csv")

    def test_a_preset_equals_its_rules_given_one_by_one(self):
        self.assertEqual(self.board("--rules collins-long")["squares"],
                         self.board("--streak always --jail stay --freeing-double rolls-again")["squares"])
        self.assertAlmostEqual(self.board("--rules rulebook-long")["rolls_per_turn"], 1.1658963640, 9)

    def test_a_custom_board(self):
        answer = self.board("--dice d1 --squares 'JAIL A CH A' --chance 'jail, stay'")
        for share, wanted in zip(answer["squares"] + [answer["in_jail"]], [2, 2, 1, 1, 1]):
            self.assertAlmostEqual(share, wanted / 6, 14)

    def test_cards_name_squares(self):
        named = "advance to go, Go to Illinois Ave. x2, go to st charles place, go to King’s Cross Station, go to h2"
        self.assertEqual(self.board(f"--chance '{named}'")["squares"],
                         self.board("--chance 'go to 0, go to 24 x2, go to 11, go to 5, go to 39'")["squares"])

    def test_names_are_found_on_the_board_in_use(self):
        game = "--dice d4 --squares 'GO A CH B JAIL FP A R' --chance "
        self.assertEqual(self.board(game + "'go to A2, go to Free Parking, go to R'")["squares"],
                         self.board(game + "'go to 6, go to 5, go to 7'")["squares"])
        for card, cause in [("go to Mayfair", "names no square"), ("go to A", "more than one square")]:
            self.assertIn(cause, self.run_cli("board", *shlex.split(game), card, status=1).stderr)

    def test_a_pinned_board_has_its_own_names(self):
        game = "--dice d4 --squares 'GO A CH B' --chance 'go to B1' --pin 'squares=GO B CH A"
        self.assertEqual(self.export_csv(game + "'"), self.export_csv(game + "; chance=go to 1'"))
        self.assertNotEqual(self.export_csv(game + "'"), self.export_csv(game + "; chance=go to 3'"))

    def test_after_some_rolls(self):
        self.assertAlmostEqual(self.board("--after 1 --from 11")["squares"][18], 1 / 6, 14)
        self.assertAlmostEqual(self.board("--after 1e12")["squares"][10], self.board("")["squares"][10], 12)

    def test_a_turn_that_never_ends(self):
        self.assertIsNone(self.board("--dice 2d1 --no-three-doubles --squares 'GO A A A'")["rolls_per_turn"])

    def test_a_shuffle_has_its_own_answer(self):
        game = "--no-three-doubles --deck cycle --chest stay --seed "
        self.assertNotEqual(self.board(game + "1")["squares"], self.board(game + "2")["squares"])
        self.assertIn("Chance, from the top: ", self.run_cli("board", *shlex.split(game + "1")).stdout)

    def test_a_shuffle_too_large_says_so(self):
        done = self.run_cli("board", "--deck", "cycle", "--chest", "stay x64")
        self.assertIn("too large to solve", done.stderr)
        self.assertIn("exact for cards drawn at random", done.stdout)

    def test_turns_are_counted(self):
        answer = self.board("--count turn --simulate 1e5")
        self.assertAlmostEqual(sum(answer["simulation"]["counts"]) * answer["rolls_per_turn"] / 1e5, 1, 2)

    def test_the_matrix_is_stochastic_and_the_shares_are_stationary(self):
        rows = [[float(cell) for cell in row[1:]] for row in self.export_csv("--jail stay --view matrix")[1:]]
        shares = self.board("--jail stay")["squares"]
        for square, row in enumerate(rows):
            self.assertAlmostEqual(sum(row), 1, 9)
            self.assertAlmostEqual(sum(share * other[square] for share, other in zip(shares, rows)), shares[square], 9)
        self.assertEqual(len(self.export_csv("--jail stay --view matrix --set between=states")), 1 + 123)

    def test_a_view_prints_its_table(self):
        self.assertRegex(self.run_cli("board", "--view", "payback").stdout, r"Orange +Hotel +2060 ")

    def test_a_pinned_game(self):
        header, *rows = self.export_csv("--dice 2d4 --pin 'sides=6; rules=rulebook-short'")
        self.assertAlmostEqual(float(rows[24][header.index("Pinned share (%)")]), 3.1858, 3)

    def test_a_document_keeps_everything(self):
        before = self.board("--rules uk-classic --chance 'back 3, stay' --after 5 --from 3 --save game.paydirt")
        self.assertEqual(self.ask("open", "game.paydirt")["squares"], before["squares"])

    def test_money_on_cards_changes_no_shuffle(self):
        game = "--no-three-doubles --deck cycle --seed 7 --simulate 1000 --chest stay --chance "
        plain, paying = self.board(game + "'jail, stay x3'"), self.board(game + "'jail, pay 5, collect 9, repairs 1 2'")
        self.assertEqual(plain["squares"], paying["squares"])
        self.assertEqual(plain["simulation"]["counts"], paying["simulation"]["counts"])

    def test_payback_on_a_board_of_ones_own(self):
        """With one die of five sides, every square of five is landed on in a fifth of the turns."""
        self.write("own.csv", "Name,Kind,Set,Price,Rent,1 house\nHome,Start\n=Mill,Street,Red,100,10\n"
                              "北站,Railway,,200,30,70\nSouth,Railway,,0,30,70\nWell,Utility,,150,5\n")
        rows = {(row[0], row[1]): row[2:] for row in
                self.export_csv("own.csv --dice d5 --view payback --set of=properties")[1:]}
        for key, cost, rent in [(("'=Mill", "One street"), 100, 4), (("北站", "2 owned"), 200, 14),
                                (("South", "1 owned"), 0, 6), (("Well", "1 owned"), 150, 3)]:
            for cell, wanted in zip(rows[key], [cost, rent, cost / rent]):
                self.assertAlmostEqual(float(cell), wanted, 9)
        self.assertNotIn(("北站", "3 owned"), rows)
        self.assertEqual(self.board("own.csv")["names"], ["Home", "=Mill", "北站", "South", "Well"])

    def test_an_exported_list_reopens_whole(self):
        self.write("own.csv", 'Name,Kind,Set,Price\n"-1, ""Odd"" Row",Street,Green,7\nGo to Jail,Parking\n'
                              "Station Road,Street,Pink\nToll,Tax,,9\nHalt,Railway\n")
        for game in ["own.csv", "--rules uk-classic"]:
            self.board(game + " --list first.csv")
            self.run_cli("board", "first.csv", "--list", "chinese.csv", LC_ALL="C.UTF-8", LANGUAGE="zh_CN")
            self.assertEqual(self.run_cli("board", "chinese.csv", "--list", "again.csv").stderr, "")
            self.assertEqual(read_csv(self.folder / "again.csv"), read_csv(self.folder / "first.csv"))

    def test_a_position(self):
        # One die of four sides leads to squares 1 to 4 alike: two streets with a house each, a card and a tax.
        players = "--player 'name=Ann; owns=1:1, 3:1' --player 'cash=$15' --turn 2"
        position = self.board(f"--dice d4 --chest stay {players} --build 0 --save game.paydirt")["position"]
        self.assertEqual(position["risk"], {"0": 0.5, "10": 0.25, "20": 0.25})
        self.assertEqual(position["landings"][:6], [0, 0.25, 0.25, 0.25, 0.25, 0])
        self.assertEqual(position["short_of_cash"], 0.5)
        self.assertEqual(position["rent_in"], position["rent_out"][::-1])
        self.assertEqual(position["build"]["cost"], 0)
        self.assertEqual(self.ask("open", "game.paydirt")["position"], position)
        self.assertIn("Player 2’s chance of running short this turn is 50 %",
                      self.run_cli("open", "game.paydirt").stdout)
        self.assertEqual(self.export_csv(f"--dice d4 {players}")[4][:4], ["3", "A2", "Ann", "1"])

    def test_impossible_positions_are_refused(self):
        for first, second, cause in [
            ("name=Ann; owns=16", "owns=16", "Square 16 has two owners: Ann and Player 2"),
            ("name=%s Ann; at=30", "", "%s Ann cannot stand on square 30"),
            ("owns=5 5:m", "", "Player 1 lists square 5 twice"),
            ("", "name=Bo; owns=40", "Bo owns square 40"),
            ("", "at=40", "Player 2 stands on square 40"),
            ("owns=6:5", "", "“6:5”"),
            ("name=Ann; cash=-1", "", "Ann: Cash"),
            ("", "money=5", "--player 2: “money=5”"),
            ("at=1; at=2", "", "“at” is given twice"),
        ]:
            self.assertIn(cause, self.run_cli("board", "--player", first, "--player", second, status=1).stderr)

    def test_refusals_name_the_cause(self):
        for status, arguments, cause in [
            (1, "--dice 2d6+1", "--dice: “2d6+1”"),
            (1, "--chance 'stay, fly'", "--chance: “fly” is not a card"),
            (1, "--squares 'GO A B'", "--squares: A board has from 4 to 64"),
            (1, "--squares 'GO JAIL CH R' --chance 'go to 9, next utility'", "“Go to 9”, “Next utility”"),
            (1, "--chance 'go to 7'", "“Go to 7” from Chance on square 7"),
            (1, "--after 3 --from 40", "square 40"),
            (1, "--pin sides", "Pinned result: “sides”"),
            (1, "--pin sides=0", "Pinned result: Sides"),
            (1, "--squares 'GO T T FP' --view payback --export a.csv", "no street, railway or utility"),
            (1, "--player at=1", "from 2 to 8 players"),
            (1, "--player at=1 --player at=2 --turn 3", "no player 3"),
            (2, "--build 100", "--player"),
            (2, "--from 3", "--after"),
            (2, "--after 3 --count turn", "--count turn"),
        ]:
            done = self.run_cli("board", *shlex.split(arguments), status=status)
            self.assertEqual(done.stdout, "")
            self.assertIn(cause, done.stderr)


class Games(test_cli.CliTest):
    RICH = "name=Ann; trades=yes; owns=37:hotel 39:hotel 31:hotel 32:hotel 34:hotel"
    TWO = ["--player", "name=Ann; trades=yes", "--player", "name=Bo; trades=yes", "--auctions"]

    def headline(self, *arguments):
        return self.run_cli("board", *arguments, "--games", 200).stdout.splitlines()[:2]

    def test_counts_and_headlines(self):
        games = self.ask("board", *self.TWO, "--games", 200, "--rounds", 50)["games"]
        self.assertEqual(sum(games["wins"]) + games["unfinished"], 200)
        self.assertGreater(games["unfinished"], 0)
        for wins, chance in zip(games["wins"], games["chances"]):
            self.assertLess(chance["low"], wins / 200)
            self.assertGreater(chance["high"], wins / 200)

        self.assertEqual(self.headline(*self.TWO, "--rounds", 1)[0], "No winner in 100 % of the games")
        self.assertRegex(self.headline("--player", "cash=50", "--player", self.RICH)[0], "^Ann wins ")

    def test_the_chances_add_up(self):
        for n in (3, 7, 31, 67):
            arguments = ["board", *["--player", "cash=9"] * 5, "--salary", 0, "--rounds", 9, "--games", n]
            games = self.ask(*arguments)["games"]
            shown = list(map(Decimal, re.findall(r"([\d.]+)\s% ±", self.run_cli(*arguments).stdout)))
            self.assertEqual(sum(shown), 100)
            for percent, count in zip(shown, games["wins"] + [games["unfinished"]], strict=True):
                self.assertAlmostEqual(float(percent), 100 * count / n, delta=0.1)

    def test_every_house_rule_is_played(self):
        def rolls(*rules):
            return self.ask("board", *self.TWO[:4], *rules, "--games", 50, "--rounds", 100)["games"]["rolls"]

        rules = [[], ["--auctions"], ["--double-salary"], ["--parking-pot"], ["--parking-pot", "--pot", 5000]]
        self.assertEqual(len({rolls(*rule) for rule in rules}), len(rules))

    def test_a_baseline_is_compared(self):
        arguments = [*self.TWO, "--rounds", 20, "--pin", "rounds=10"]
        games = self.ask("board", *arguments, "--games", 200)["games"]
        self.assertAlmostEqual(games["changes"]["rounds"]["value"],
                               games["rounds"]["value"] - games["baseline"]["rounds"]["value"])
        self.assertIn("Games are longer", self.headline(*arguments)[0])
        self.assertIn("Games are shorter", self.headline(*self.TWO, "--rounds", 10, "--pin", "rounds=20")[0])

        headline, detail = self.headline(*self.TWO, "--pin", "auctions=yes", "--set", "compare=Bo")
        self.assertIn("No clear change for Bo", headline)
        self.assertIn("could be chance", detail)

    def test_players_are_compared_by_name(self):
        self.run_cli("board", "--player", "name=Bo", "--player", self.RICH, "--pin", "seed=1", "--games", 200,
                     "--save", "game.paydirt")
        path = self.folder / "game.paydirt"
        document = json.loads(path.read_text("utf-8"))
        document["board"]["scenarios"][1]["players"]["rows"] = ["Ann|1500|0||200|yes", "Bo|1500|0||200|no"]
        path.write_text(json.dumps(document), "utf-8")

        games = self.ask("open", path)["games"]
        self.assertAlmostEqual(games["changes"]["chances"][1]["value"],
                               (games["wins"][1] - games["baseline"]["wins"][0]) / 200)
        self.assertRegex(self.run_cli("open", path).stdout, "^Good for Ann: ")
        self.assertRegex(self.run_cli("open", path, "--set", "compare=Bo").stdout, "^Bad for Bo: ")

    def test_scenarios_are_ranked(self):
        def show(*arguments):
            self.run_cli(*arguments, "--view", "scenarios", "--export", "a.pdf")
            return read_pdf_pages(self.folder / "a.pdf")[0]

        page = show("board", *self.TWO, "--rounds", 9, "--pin", "rounds=5", "--games", 30)
        self.assertIn("Games are shortest in “Pinned result”: 5.0 rounds", page)
        self.assertIn("Games played 30 30", page)

        # In the baseline Ann has the place of Bo, who must not be compared with her.
        self.run_cli("board", "--player", "name=Bo", "--player", self.RICH, "--pin", "seed=1", "--games", 40,
                     "--save", "game.paydirt")
        path = self.folder / "game.paydirt"
        document = json.loads(path.read_text("utf-8"))
        document["board"]["scenarios"][1]["players"]["rows"] = ["Ann|50|0||200|yes", "Cy|1500|0||200|no"]
        path.write_text(json.dumps(document), "utf-8")
        self.assertIn("Ann does best in “Scenario 1”", show("open", path))
        self.assertEqual(self.ask("open", path, "--view", "wins")["games"]["changes"]["chances"][0], {})

    def test_options_that_do_not_apply(self):
        self.assertIn("--player", self.run_cli("board", "--games", 5, status=2).stderr)
        self.assertIn("--games", self.run_cli("board", *self.TWO, "--simulate", 5, status=2).stderr)
        self.assertIn("--rounds", self.run_cli("board", *self.TWO, "--games", 5, "--rounds", 0, status=1).stderr)
