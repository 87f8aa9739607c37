"""The Program mode of Dice, in the real window."""
from case import WindowTest
from desktop import xdotool

PROGRAM = """\\ 金 \\
BONUS: 2
output d6 + BONUS named "sword"
output d4 named "dagger"
output d{} named "fist"
"""


class Program(WindowTest):
    def test_pasting_editing_and_duelling(self):
        app = self.start()
        self.copy(app, PROGRAM)
        app.press("ctrl+v")
        app.expect("sword averages 5.5 · dagger averages 2.5")
        app.expect("“fist” is empty")
        app.expect_text("AnyDice program", PROGRAM)

        app.click("Increase BONUS of the program")
        app.expect("sword averages 6.5")
        stepped = PROGRAM.replace("BONUS: 2", "BONUS: 3")
        app.expect_text("AnyDice program", stepped)
        app.choose("Output that duels", "Down")
        app.expect("sword wins 95.83 % of the time")

        # A mistake is underlined, and the last good answer stays.
        app.click("AnyDice program", "text")
        app.press("ctrl+End")
        app.type("output OOPS")
        app.expect("OOPS")
        app.expect("showing the last good answer")
        app.expect("sword wins 95.83 % of the time")
        self.assertRegex(app.find("AnyDice program", "text").description, "^Line 6")

        # In the editor, a paste is only text.
        endless = "function: f {result: d2 + [f]} output [f]"
        self.copy(app, endless)
        app.press("shift+Home", "ctrl+v")
        app.expect("maximum function depth of 10")
        app.wait(lambda: [draft["dice"]["program"] for draft in self.drafts()] == [stepped + endless], "the draft")

        # A file goes the same way, even with more outputs than a chart takes, and can be undone.
        app.press("ctrl+o")
        app.choose_file("Open", self.write("many.txt", "loop N over {1..10} {output Nd6}"))
        app.expect("Mean from 3.5 to 35")
        app.choose("Show", "End")
        app.expect("output 9 averages 31.5 · output 10 averages 35")
        app.press("ctrl+z", "ctrl+z")
        app.expect_text("AnyDice program", stepped + endless)

        app.choose("Mode", "Up")
        app.expect_text("Roll of Peter", "9d4")

        # A paste by mouse opens a program too, and leaves the roll alone.
        self.copy(app, '> ```anydice\n> output 2d6 named “pair”\n> ```\n')
        app.point(app.find("Roll of Peter", "text"))
        xdotool("click", 3)
        app.activate("Paste")
        app.expect("pair averages 7")
        app.choose("Mode", "Up")
        app.expect_text("Roll of Peter", "9d4")
        app.quit()

    def test_the_keyboard_opens_a_game_and_leaves_the_editor(self):
        app = self.start()
        app.press("alt+2")
        app.tab_to("Games…", "push button")
        app.press("Return")
        app.expect_focus("Search the games")
        app.type("pig")
        app.tab_to("A Turn of Pig", "table cell")
        app.press("Return")
        app.expect("points, holding at 20")
        app.tab_to("AnyDice program", "text")
        app.tab_to("HOLD of the program", "text")
        app.press("Up")
        app.expect("points, holding at 21")
        app.quit()
