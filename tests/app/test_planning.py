"""Scenarios, limits and the table of mines."""
import json
import os
import subprocess

from case import DEFAULT_PLAN, WindowTest

SITES = """Name,Gold,Workers,Fuel,Site,Note
Alder,400,5,30,North,
Birch,500,5,80,North,
Cedar,200,3,10,South,Alder
Dogwood,300,4,20,South,
Elm,350,3,60,East,Oak
Workers available,,10,,,
"""


def choose(app, menu, item):
    app.click(menu)
    app.activate(item)


class Planning(WindowTest):
    def open_sites(self):
        app = self.start(self.write("sites.csv", SITES))
        app.expect("“Note” looks like a rule")
        app.answer("Read")
        app.expect("Dig Alder and Birch for 900 gold")
        return app

    def answer(self, path, *arguments):
        return subprocess.run([os.environ["PAYDIRT_CLI"], "open", path, "--json", *arguments], text=True,
                              capture_output=True)

    def test_kinds(self):
        app = self.start()
        choose(app, "Problem: Each Mine Once", "One from Each Valley")
        app.expect("Dig Deep Vein and Sunny Slope for 850 gold")
        app.enter("Valley of mine 1", "North")
        app.expect(DEFAULT_PLAN)

        # The list is now the user's own, so it stays.
        choose(app, "Problem: One from Each Valley", "The Number of Ways")
        app.expect("2 ways to fill a crew of 10")
        app.enter("Workers, exactly", "8")
        app.expect("4 ways to fill a crew of 8")
        app.press("ctrl+z", "ctrl+z")
        app.expect_text("Valley of mine 1", "North")

    def test_scenarios(self):
        app = self.start()
        app.click("What If…", "push button")
        app.expect_focus("Name of the scenario")
        app.type("Small_crew")
        app.press("Return")
        app.expect_no("Name of the scenario")
        app.enter("Workers", "5")
        app.expect("Dig Deep Vein for 500 gold")
        app.click("Base case", "push button")
        app.expect(DEFAULT_PLAN)
        app.expect_text("Workers", "10")

        app.click("Scenario Menu")
        app.activate("Small_crew")
        app.press("Escape", "ctrl+s")
        path = self.home / "two.paydirt"
        app.choose_file("Save As", path)
        app.wait(path.exists, "the document")
        self.assertEqual(json.loads(path.read_bytes())["mines"]["baseline"], 2)
        for arguments, gold in [([], "900"), (["--scenario", "Small_crew"], "500"), (["--scenario", "2"], "500")]:
            self.assertEqual(json.loads(self.answer(path, *arguments).stdout)["gold"], gold)
        self.assertIn("Base case, Small_crew", self.answer(path, "--baseline", "3").stderr)
        self.assertIn("with itself", self.answer(path, "--baseline", "Base case").stderr)

        app.click("Scenario Menu")
        app.activate("Remove Scenario")
        app.expect("Dig Deep Vein for 500 gold")
        app.find("What If…", "push button")
        app.press("ctrl+z")
        app.expect(DEFAULT_PLAN)
        app.quit()

    def test_limits_and_rules(self):
        app = self.open_sites()
        choose(app, "Add a Limit or a Rule", "Add a Limit")
        app.find("Limit 2: Fuel")
        app.expect("The plan has 110")
        app.enter("Amount of limit 2", "100")
        app.expect("Cedar, Dogwood and Elm for 850")
        self.assertAlmostEqual(app.find("Limit 2", "progress bar").queryValue().currentValue, 0.9)

        choose(app, "Limit 2: in all", "only where…")
        choose(app, "Limit 2: where Note", "where Site")
        choose(app, "Limit 2: is North", "South")
        choose(app, "Limit 2: at most", "at least")
        app.expect("In conflict")
        app.enter("Amount of limit 2", "30")
        app.expect("The plan has 30")
        app.expect_gone("In conflict")

        app.click("Remove limit 2")
        choose(app, "Add a Limit or a Rule", "Cut Budgets by 10%")
        app.expect_text("Workers", "9")
        app.press("ctrl+z")
        app.expect_text("Workers", "10")
        choose(app, "Add a Limit or a Rule", "Allow Copies")
        choose(app, "Copies: Take each at most once", "Take any number of each")
        app.expect("for 1,050")
        app.find("×3", "label")

        choose(app, "Add a Limit or a Rule", "Use Prerequisites")
        choose(app, "Rule: No prerequisites", "Prerequisites in Note")
        app.click("Go to Mistake")
        app.expect_focus("Note of mine 5")
        self.assertIn("“Oak”", app.find("Note of mine 5").description)
        app.type("Birch")
        app.expect("2 × Birch for 1,000")
        app.quit()

    def test_rules_with_the_keyboard(self):
        app = self.start(self.write("sites.csv", "Name,Gold,Workers,Ref\nAlder,400,5,P1\nBirch,500,5,P2\n"
                                                 "Cedar,200,3,P3\nWorkers available,,10,\n"))
        app.expect("Dig Alder and Birch for 900 gold")
        choose(app, "Add a Limit or a Rule", "Make Either-Or Choices")
        app.expect_focus("Only one of of mine 1")
        app.expect("only one is chosen")
        for _ in range(2):
            app.type("trees")
            app.press("ctrl+m", "Return")
        app.expect_focus("Only one of of mine 3")
        app.expect("In conflict")
        app.press("Up")
        app.wait(lambda: "In conflict" in app.find("Only one of of mine 2").description, "the must in conflict")
        app.expect_gone("best plan")
        app.press("ctrl+m")
        app.expect("Dig Alder and Cedar for 600 gold")

        choose(app, "Add a Limit or a Rule", "Use Prerequisites")
        app.find("Rule: No prerequisites")
        app.press("space")
        app.activate("Prerequisites in a new column")
        app.expect_focus("Requires of mine 2")
        app.press("Down")
        app.type("P2")
        app.expect("Dig Alder for 400 gold")
        app.quit()

    def test_the_table(self):
        app = self.open_sites()
        app.click("All Columns", "push button")
        choose(app, "Column “Fuel”", "Largest First")
        app.expect_text("Name of mine 1", "Birch")
        choose(app, "Column “Site”", "South")
        app.expect("2 of 5")

        # An edit goes to the row on show, which stays even when it no longer matches.
        app.click("Dogwood", "label")
        app.press("Down", "Tab")
        app.type("900")
        app.expect("Elm, Dogwood and Cedar for 1,550 gold")
        app.press("Tab", "Tab", "Tab")
        app.type("North")
        app.expect_text("Site of mine 5", "North")
        app.press("ctrl+m")
        app.wait(lambda: app.find("Site of mine 5").description == "Must", "the must")
        app.press("ctrl+f")
        app.type("nowhere")
        app.expect("0 of 5")
        app.press("ctrl+a", "BackSpace")
        app.click("Stop filtering by Site")
        app.choose("Rows to Show", "Down")
        app.expect("3 of 5")
        app.expect_no("Birch")

        choose(app, "Column “Site”", "Take Only One of Each")
        app.expect("North has 1")
        choose(app, "Column “Fuel”", "Remove Column")
        app.expect_no("Column “Fuel”")
        app.find("Limit 2: per Site")
        app.click("Add a Column")
        app.expect_focus("Title of the column")
        app.type("Owner")
        app.press("Return")
        app.find("Column “Owner”")
        choose(app, "Column “Site”", "Remove Column and Its Rules")
        app.expect_text("Workers", "10")
        app.click("Show Charts")
        app.chart()
        app.quit()
