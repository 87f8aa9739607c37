"""paydirt-cli dice, beyond plain dice."""
from fractions import Fraction

import test_cli
from exports import Picture, read_csv


class Dice(test_cli.CliTest):
    def test_any_roll(self):
        answer = self.ask("dice", "2d2kh1", "0-d{1,3:2}")
        self.assertEqual([player["ways"] for player in answer["players"]],
                         [{"1": "1", "2": "3"}, {"-3": "2", "-1": "1"}])
        self.assertEqual(self.ask("dice", "--depth", 2, "d6!")["players"][0]["max"], 18)

    def test_depth_0_stops_every_explosion(self):
        for roll in ("2d6!", "2d6!o", "2d6!!", "2d6!p", "3d6xokh2"):
            self.assertEqual(self.ask("dice", "--depth", 0, roll)["players"][0]["max"], 12)

    def test_a_rolled_count_is_simulated(self):
        answer = self.ask("dice", "--simulate", 20000, "4d6kh(d3)", "2d8")
        self.assertAlmostEqual(answer["simulation"]["wins"][0] / 20000, Fraction(answer["wins"][0]), delta=0.02)

    def test_other_meanings_are_noted(self):
        notes = self.run_cli("dice", "--json", "d6", "2d6r<3").stderr
        self.assertRegex(notes, "Roll20 .* write “2d6r<=3”")
        self.assertRegex(notes, "Foundry .* write “2d6ro<3”")
        self.assertEqual(self.run_cli("dice", "/r 2d6rr<3").stderr, "")
        self.assertEqual(self.run_cli("dice", "sides = 6; 2d(sides)").stderr, "")

    def test_programs(self):
        def run(*arguments, status=0, text=None):
            path = self.folder / "program.txt"
            path.write_text(text or '\ufeffN: 1\r\noutput Nd2 named "a" output d{} output d4 named "b"', "utf-8")
            return (self.run_cli("dice", "--program", path, *arguments, status=status) if status
                    else self.ask("dice", "--program", path, *arguments))

        def table(*arguments, text=None):
            run("--export", self.folder / "table.csv", *arguments, text=text)
            return read_csv(self.folder / "table.csv")

        answer = run("--knobs", "n=2", "--duel", "1,3", "--view", "difference", "--export", self.folder / "a.svg")
        self.assertEqual([(output["name"], output["ways"]) for output in answer["outputs"]][:2],
                         [("a", {"2": "1", "3": "2", "4": "1"}), ("output 2", {})])
        self.assertEqual(answer["duel"], {"win": "1/2", "tie": "1/4", "loss": "1/4"})
        self.assertEqual(table("--view", "outputs", "--set", "count=at-least", "--set", "transposed=yes"),
                         [["Output", "1", "2", "3", "4"], ["a", "100", "50", "0", "0"],
                          ["output 2", "", "", "", ""], ["b", "100", "75", "50", "25"]])
        self.assertEqual(table("--view", "outputs", text="output -d2"),
                         [["Total", "output 1"], ["-2", "50"], ["-1", "50"]])
        varied = run("--view", "outcomes", "--set", "knob=1", "--set", "to=2")["table"]["entries"]
        self.assertEqual([entry["mean"] for entry in varied], ["3/2", "5/2", "3", "5/2"])

        many = run("--export", self.folder / "a.png", text="loop N over {1..150} {output N}")
        self.assertEqual(len(many["outputs"]), 150)
        self.assertEqual(run("--export", self.folder / "a.pdf", text="X: 1")["outputs"], [])
        self.assertIn("Line 2", run(status=1, text="X: 1\noutput Y").stderr)
        self.assertIn("output 2 is missing or empty", run("--duel", "1,2", status=1).stderr)
        self.assertIn("--simulate", run("--simulate", 5, status=2).stderr)

    def test_a_quoted_program_runs(self):
        path = self.write("quoted.txt", "> N: 1\r\n>\r\n> output dN\r\n>   > 1\r\n")
        self.assertEqual(self.ask("dice", "--program", path, "--knobs", "n=4")["outputs"][0]["mean"], "3/4")

    def test_nothing_is_below_the_lowest_number(self):
        path = self.write("lowest.txt", "output d{0, 1}^-1 output d1")
        for part, row in [("sum", ["1", "0", "0"]), ("grid", ["1", "output 2 rolls higher", "50", "1 / 2"])]:
            self.run_cli("dice", "--program", path, *f"--duel 1,2 --view working --set part={part}".split(),
                         "--export", "a.csv")
            self.assertEqual(read_csv(self.folder / "a.csv")[1], [str(-2**63), *row])

    def test_ties(self):
        for tie, wins in [("draw", ["1/8", "5/8"]), ("again", ["1/6", "5/6"]), ("1", ["3/8", "5/8"])]:
            answer = self.ask("dice", "--tie", tie, "d2", "d4")
            self.assertEqual(answer["wins"], wins)
            self.assertEqual(answer["duel"], {"win": "1/8", "tie": "1/4", "loss": "5/8"})

    def test_simulation(self):
        first, again, other = (self.ask("dice", "--simulate", 20000, "--seed", seed, "d6", "d8", "2d4")
                               for seed in (5, 5, 6))
        self.assertEqual(first["simulation"], again["simulation"])
        self.assertNotEqual(first["simulation"], other["simulation"])
        for wins, chance in zip(first["simulation"]["wins"], first["wins"], strict=True):
            self.assertAlmostEqual(wins / 20000, Fraction(chance), delta=0.02)

    def test_text(self):
        text = self.run_cli("dice", "--bands", "..6=Miss;10..", "2d6", "4d6kh3").stdout
        self.assertIn("Keep the highest 3.", text)
        self.assertRegex(text, r"Miss +41\.6667 % +2\.7778 %")
        self.assertRegex(text, r"10 or more +16\.6667 %")

    def test_large_rolls_answer_and_draw(self):
        answer = self.ask("dice", "--brief", "--export", "chart.png", "1000d100", "50d100kh25")
        self.assertEqual([(player["min"], player["max"]) for player in answer["players"]], [(1000, 100000), (25, 2500)])
        self.assertEqual(answer["players"][0]["mean"], "50500")
        self.assertEqual(Picture(self.folder / "chart.png").size, (1920, 1080))

    def test_refusals(self):
        for arguments, cause in [(["2d6x10"], "character 4: “x” makes no sense here. Did you mean 2d6*10?"),
                                 (["x = d6; 6/(x-1)"], "character 10: This can divide by zero"),
                                 (["--tie", "again", "3", "3"], "A tie is certain"),
                                 (["--tie", "3"], "player 3, who is not there"),
                                 (["--method", "formula", "4d6kh3"], "only plain dice"),
                                 (["--bands", "9..7"], "--bands: A band is"),
                                 (["--view", "duels", "--export", "chart.png", "d6"], "second player")]:
            with self.subTest(arguments):
                done = self.run_cli("dice", *arguments, status=1)
                self.assertEqual(done.stdout, "")
                self.assertIn(cause, done.stderr)

    def test_named_outcomes(self):
        roll = 'x = d6; if(x = 7, "Never", x = 6, "Success", x >= 4, "Partial", "Fail")'
        answer = self.ask("dice", "--simulate", 6000, roll)
        player, = answer["players"]
        self.assertEqual(list(player), ["roll", "out_of", "ways"])
        self.assertEqual(list(player["ways"].items()), [("Success", "1"), ("Partial", "2"), ("Fail", "3")])
        for name, count in answer["simulation"]["counts"][0].items():
            self.assertAlmostEqual(count, 1000 * int(player["ways"][name]), delta=200)

        self.assertRegex(self.run_cli("dice", roll).stdout, r"0 % +16\.7 % +33\.3 % +50 %")
        self.assertIn("A duel needs numbers", self.run_cli("dice", roll, "d6", status=1).stderr)
        self.assertIn("needs numbers", self.run_cli("dice", roll, "--view", "chances", status=1).stderr)

    def test_comparing(self):
        rolls = [f"{n}d6" for n in range(1, 101)]
        answer = self.ask("dice", "--compare", "--simulate", 10, "--save", "many.paydirt", *rolls)
        self.assertEqual(list(answer), ["players", "simulation", "seconds"])
        self.assertEqual([sum(counts.values()) for counts in answer["simulation"]["counts"]], [10] * 100)
        self.assertEqual(self.ask("open", "many.paydirt")["players"], answer["players"])

        text = self.run_cli("dice", "--compare", *rolls).stdout
        self.assertNotIn("win", text)
        self.assertRegex(text, r"\n +2d6 +7 +2\.42 +5 +7 +9\n")
        self.assertIn("--compare", self.run_cli("dice", *rolls[:9], status=2).stderr)
        self.run_cli("dice", "--compare", "d2", *rolls, status=2)

    def test_the_gallery(self):
        listed = self.run_cli("dice", "--games", "DARK", "blades").stdout
        self.assertEqual([line.split()[0] for line in listed.splitlines()[::2]], ["blades"])

        answer = self.ask("dice", "--game", "blades", "--knobs", "Dice=4")
        self.assertEqual(Fraction(int(answer["players"][0]["ways"]["Success"]), int(answer["players"][0]["out_of"])),
                         Fraction(4 * 5**3, 6**4))
        self.assertEqual([(entry["value"], Fraction(entry["chances"][-1])) for entry in answer["table"]["entries"]],
                         [(n, Fraction(1, 2**n)) for n in range(1, 7)])

        for arguments, status, cause in [("--games zzz", 1, "No game matches"), ("--game zzz", 2, "no game “zzz”"),
                                         ("--game blades d6", 2, "its own rolls"),
                                         ("--game blades --knobs dice", 2, "NAME=NUMBER"),
                                         ("--game blades --knobs luck=1", 2, "no roll has a knob “luck”")]:
            self.assertIn(cause, self.run_cli("dice", *arguments.split(), status=status).stderr)

    def test_a_roll_that_is_too_large_is_estimated_on_request(self):
        roll = "d1000000000 <= 250000000"
        self.assertIn("--estimate", self.run_cli("dice", roll, status=1).stderr)
        player, = self.ask("dice", "--estimate", roll)["players"]
        low, high = player["estimate"]["mean"]
        self.assertEqual(player["estimate"]["rolls"], int(player["out_of"]))
        self.assertAlmostEqual(Fraction(player["mean"]), 0.25, delta=2 * player["estimate"]["margin"])
        self.assertAlmostEqual(high - low, 2 * 1.96 * (0.25 * 0.75 / int(player["out_of"])) ** 0.5, delta=1e-5)

    def test_rounds_state_their_cap(self):
        self.assertEqual(Fraction(self.ask("dice", "rounds(d20 = 20, 1)")["players"][0]["at_cap"]),
                         Fraction(19, 20) ** 99)
        self.assertIn("100 rounds, with a chance of 0.62 %", self.run_cli("dice", "rounds(d20 = 20, 1)").stdout)
        self.assertNotIn("100 rounds", self.run_cli("dice", "rounds(d6, 9)").stdout)

    def test_exports_do_not_mention_clicking(self):
        for view in ("chances", "outcomes", "difference", "duels", "sweep", "working"):
            self.run_cli("dice", "--view", view, "--export", "chart.gp")
            self.assertNotIn("click", (self.folder / "chart.gp").read_text("utf-8").lower())

    def test_an_attack_gets_no_bonus_that_would_count_on_a_miss(self):
        attack = "armour = 15; hit = d20; if(hit = 20, repeat(2, d8), if(hit + 5 >= armour, d8, 0))"
        self.assertIn("fair", self.run_cli("dice", "d8", "d6").stdout)
        self.assertNotIn("fair", self.run_cli("dice", attack, "d6").stdout)

    def test_a_sweep_names_the_numbers_of_an_attack(self):
        attack = "armour = 15; hit = d20; if(hit = 20, repeat(2, d8 + 1), if(hit + 5 >= armour, d8 + 1, 0))"
        for number, title in [(2, "Bonus to hit"), (3, "Dice"), (5, "Bonus")]:
            self.run_cli("dice", attack, "d6", "--view", "sweep", "--set", f"number={number}", "--export", "a.csv")
            self.assertIn(f"Player 1: {title},", (self.folder / "a.csv").read_text("utf-8"))

    def test_a_setting_that_does_not_apply_gets_a_note(self):
        for roll, has_note in [("3d6", False), ("3d6!", True)]:
            done = self.run_cli("dice", roll, "d8!", "--view", "working", "--set", "part=methods")
            self.assertEqual("part=methods does not apply" in done.stderr, has_note)

    def test_dice_against_dice_varies_the_damage_of_an_attack(self):
        def attack(damage):
            return f"armour = 15; hit = d20; if(hit = 20, repeat(2, {damage}), if(hit + 5 >= armour, {damage}, 0))"

        self.run_cli("dice", attack("2d6"), attack("1d12"), "--view", "sweep", "--set", "plot=map", "--export", "a.csv")
        row, = [row for row in read_csv(self.folder / "a.csv") if row[:2] == ["3", "1"]]
        self.assertEqual(row[3].replace(" ", ""),
                         self.ask("dice", attack("3d6"), attack("1d12"))["duel"]["win"])
