"""Presenting, the slides, and how charts use their room."""
import itertools
import json
import subprocess

from case import DEFAULT_PLAN, WindowTest
from desktop import bounds_of, role_of, xdotool

BLUE, GOLD = "#1c71d8", "#e5a50a"
QUESTION = "Which mines should 10 workers dig?"


class Present(WindowTest):
    @staticmethod
    def expect_window(app):
        app.find("Examples")
        app.wait(lambda: bounds_of(app.windows()[-1])[2] <= 1280, "the window to leave full screen")

    def test_page_down_alone_presents_a_view(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        app.click("Present and Slides")
        app.find("Hide Answers Until Asked", "check menu item").queryAction().doAction(0)
        app.press("F5")
        app.expect("Which plan is best?")
        app.wait(lambda: bounds_of(app.chart())[2] > 1800, "the chart to fill the screen")
        self.assertFalse(app.look_for("Examples") or app.look_for("Workers", "text"))

        app.press("Next")
        app.expect(QUESTION)
        app.press(*["Next"] * 29)
        app.expect("F(3, 6) = max(")
        app.press(*["Next"] * 31)
        app.expect("60 of 60")
        app.expect("Which plan is best?")
        app.press("Next")
        app.expect(DEFAULT_PLAN)

        app.press("Next", "Next", "Prior", "Left", "Up", "space")
        app.expect("58 of 60")
        app.press("Escape")
        self.expect_window(app)
        app.expect("58 of 60")
        app.press("F5")
        app.find("Show the Answer")
        app.quit()

    def test_a_clicker_reaches_the_end_of_a_long_slide(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        app.press("ctrl+Prior", "ctrl+Next", "ctrl+Next")
        self.add_slide(app, "Report", "Line\n" * 12)
        app.press("alt+2")
        app.expect("wins 57.31")
        app.press("ctrl+l", "F5")
        app.find("More below")
        app.press("Next")
        app.expect_no("More below")
        app.expect("1 of 2")
        app.press("Next")
        app.expect("2 of 2")
        app.quit()

    def measure_tallest(self, app, colour):
        """The longest vertical run of pixels in this colour."""
        app.screenshot(self.home / "window.png")
        data = subprocess.check_output(["convert", self.home / "window.png", "-transpose", "-fill", "black", "+opaque",
                                        colour, "-threshold", "0", "-depth", "8", "gray:-"])
        return max(len(list(run)) if value else 0 for value, run in itertools.groupby(data))

    def test_charts_use_their_room(self):
        app = self.start()
        app.press("alt+2")
        app.expect("wins 57.31")
        app.resize(1024, 600)

        # The tallest bar is 11.55 %, on an axis that ends at 12 %.
        app.wait(lambda: bounds_of(app.chart())[3] < 500, "the chart to shrink")
        app.wait(lambda: 280 <= self.measure_tallest(app, BLUE) * 12 / 11.55 < 400, "a plot of 280 pixels")

        # A cell of the table is at most 72 pixels tall until the figure is scaled up.
        app.press("alt+1", "F11")
        app.wait(lambda: bounds_of(app.chart())[2] > 1400, "full screen")
        app.wait(lambda: self.measure_tallest(app, GOLD) > 85, "larger cells")
        app.find("Examples")
        app.quit()

    @staticmethod
    def add_slide(app, title, note=""):
        app.press("ctrl+l", "ctrl+shift+l")
        app.expect_title("Title and Note")
        app.type(f"{title}\t{note}")
        app.press("alt+a")
        app.expect_title("Paydirt")

    @staticmethod
    def expect_slides(app, *titles):
        def names():
            return [row.name for row in app.widgets() if role_of(row) == "list item" and row.name.startswith("Slide ")]

        wanted = [f"Slide {number}: {title}" for number, title in enumerate(titles, 1)]
        app.wait(lambda: names() == wanted, lambda: f"{wanted}, not {names()}")

    def test_slides_are_added_reordered_presented_and_reopened(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        self.assertIsNone(app.look_for("Edit the Selected Slides"))
        self.add_slide(app, "<b>Ten", "A & B")
        app.enter("Workers", "9")
        app.expect("850 gold")
        app.click("Present and Slides")
        app.activate("Add a Slide for Each Row")
        app.find("Which mines should 9 workers dig? · Step 10 of 55", "image")

        app.click("Slide 3: Table, step 10")
        app.press(*["shift+Down"] * 5, "Delete", "alt+2")
        self.add_slide(app, "Duel")
        self.expect_slides(app, "<b>Ten", "Table, step 0", "Duel")
        app.click("Slide 3: Duel")
        app.press("alt+Up", "F2")
        app.expect_title("Title and Note")
        app.type("Dice")
        app.press("Return")
        self.expect_slides(app, "<b>Ten", "Dice", "Table, step 0")

        app.point(app.find("Slide 1: <b>Ten"))
        xdotool("mousedown", 1)
        for name in ("Slide 2: Dice", "Slide 3: Table, step 0"):
            app.point(app.find(name), down=0.8)
            app.point(app.find(name), down=0.9)
        xdotool("mouseup", 1)
        app.gtk_has_leaked = True
        self.expect_slides(app, "Dice", "Table, step 0", "<b>Ten")

        app.press("F5")
        for text in ("wins 57.31", "Which mines should 9 workers dig?", DEFAULT_PLAN):
            app.expect(text)
            app.press("Next")
        app.expect("A & B")
        app.push("End the Presentation")
        self.expect_window(app)

        app.click("Slide 3: <b>Ten")
        app.press("Return")
        app.expect_text("Workers", "10")
        app.enter("Workers", "8")
        app.expect("850 gold")
        app.click("Edit the Selected Slides")
        app.activate("Replace with This View")
        app.catch_up()
        app.quit()

        draft = json.loads(next(self.home.glob("state/paydirt/drafts/*.paydirt")).read_bytes())
        problems = draft["mines"]["scenarios"] + draft["mines"]["slide-problems"]
        self.assertEqual([problems[slide["scenarios"][0]["problem"] - 1]["workers"] for slide in draft["slides"][1:]],
                         ["9", "8"])
        self.assertEqual(draft["slides"][2]["note"], "A & B")
