"""With the keyboard alone, with a screen reader, and in other languages."""
from case import DEFAULT_PLAN, SAMPLES, WindowTest
from desktop import bounds_of, plain_name, role_of, run
from exports import Picture, draw

CONTROLS = {"push button", "toggle button", "check box", "combo box", "text", "slider", "spin button"}


class Access(WindowTest):
    def export(self, app, name):
        app.press("ctrl+e")
        app.expect_title("Export Preview")
        app.press("Return")
        app.choose_file("Export", self.home / name)
        app.expect_toast(f"Exported “{name}”")
        return Picture(self.home / name)

    def test_the_keyboard_does_everything(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        for key, field, text, answer, description, command in (
            ("alt+1", "Workers", "9", "850 gold", "F(5, 8)", "mines --workers 9"),
            ("alt+2", "Roll of Peter", "1d4", "Colin wins 100", "Total", "dice 1d4 6d6"),
            ("alt+3", "Sides", "4", "101524", "Rank", "board --dice 2d4"),
        ):
            app.press(key)
            app.tab_to(field, "text")
            app.press("ctrl+a")
            app.type(text)
            app.expect(answer)
            app.press("F6", "Left", "Left")
            app.expect_description(description)
            picture = self.export(app, f"{key}.png")
            self.assertTrue(picture.looks_like(draw(*command.split()), is_board="board" in command), command)

        app.press("ctrl+t")
        app.expect_title("Numbers")
        app.tab_to("Copy All", "push button")
        app.press("Return")
        app.wait(lambda: "\tJail\t" in run("xclip", "-selection", "clipboard", "-out"), "the numbers")
        for key, title in (("ctrl+question", "Keyboard Shortcuts"), ("F1", "Board")):
            app.press("Escape")
            app.expect_title("Paydirt")
            app.press(key)
            app.expect_title(title)
        app.press("Escape")
        app.expect_title("Paydirt")
        app.quit()

    def test_the_keyboard_leaves_scenarios_and_slides(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        app.push("What If…")
        app.expect_focus("Name of the scenario")
        app.press("Escape")
        app.expect_no("Name of the scenario")
        app.press("Return")
        app.expect_focus("Duplicate Scenario")
        app.press("r")
        app.expect_focus("What If…", "push button")

        app.press("ctrl+l")
        self.expect_names(app, "Added 1 slide")
        app.press("F6")
        app.tab_to("Slide 1: Table", "list item")
        app.press("shift+F10")
        app.expect_focus("Present from Here")
        app.press("r")
        app.expect_no("Slide 1: Table")
        app.quit()

    def test_every_control_has_a_name(self):
        app = self.start()
        for pane in (1, 2, 3):
            app.press(f"alt+{pane}")
            for _ in range(5):
                app.press("ctrl+Next")
                self.expect_names(app)
        app.quit()

    def test_the_controls_further_in_have_names(self):
        """Each sign is a widget that appears once the button has had its effect."""
        app = self.start(SAMPLES / "everything.paydirt")
        for button, sign in (
            ("More about player 1", "Reserve of player 1"), ("Who Wins", "Rounds at most"), ("Watch", "Game"),
            ("More rules and cards", "Salary"), ("Cards", "Add to Chance"), ("Squares", "Use the Standard Board"),
            ("Edit square 1, Mill, Red", "Purchase price"),
        ):
            app.push(button)
            self.expect_names(app, sign)
        app.press("alt+2")
        self.expect_names(app, "Vary")
        app.push("Program")
        self.expect_names(app, "AnyDice program")
        app.press("ctrl+z", "alt+1")
        self.expect_names(app, "Amount of limit 3")
        app.push("Show the List")
        self.expect_names(app, "Column “Fuel”")
        app.quit()

    def test_the_controls_of_dialogs_have_names(self):
        app = self.start(SAMPLES / "everything.paydirt")
        for pane, button, item, title in (
            (3, "Trade…", None, "Trade"),
            (2, "Games…", None, "Gallery of Games"),
            (1, "Export", "Worksheets…", "Worksheets"),
            (1, "Recent Files", "A Student’s Table to Mark…", "Mark a Table"),
            (1, "Recent Files", "A Worksheet by Its Number…", "Open a Worksheet"),
        ):
            app.press(f"alt+{pane}")
            app.click(button)
            if item is not None:
                app.activate(item)
            app.expect_title(title)
            self.expect_names(app)
            app.press("Escape")
            app.expect_title("everything.paydirt – Paydirt")
        app.quit()

    def expect_names(self, app, sign=None):
        if sign is not None:
            app.find(sign)
        app.wait(lambda: not self.find_nameless(app), lambda: f"names for {self.find_nameless(app)}")

    @staticmethod
    def find_nameless(app):
        """A drop-down list has no text until its page is first shown, and until then it has no width."""
        return [(role_of(widget), widget.parent.name) for widget in app.widgets()
                if role_of(widget) in CONTROLS and (not widget.name or plain_name(widget).startswith("Gtk"))
                and bounds_of(widget)[2] > 0]

    def test_an_unfinished_number_is_no_mistake_until_it_is_left(self):
        app = self.start()
        app.enter("Workers", "1,2")
        app.expect("Crew: “1,2” is not a number")
        self.assertEqual(app.find("Workers", "text").description, "")
        app.press("F6")
        app.wait(lambda: app.find("Workers", "text").description == "“1,2” is not a number", "the reason")
        app.quit()

    def start_in(self, locale):
        run("localedef", "--no-archive", "-i", locale, "-f", "UTF-8", self.home / f"{locale}.UTF-8")
        return self.start(LOCPATH=str(self.home), LC_ALL=f"{locale}.UTF-8", LANGUAGE="")

    def test_in_chinese(self):
        app = self.start_in("zh_CN")
        app.expect("挖北岭和深脉，得 900 黄金")
        app.click("减少工人")
        app.expect("9 名工人中用了 8")
        app.quit()

    def test_the_decimal_mark_of_the_locale(self):
        app = self.start_in("de_DE")
        app.enter("Gold of mine 1", "400,25")
        app.expect("900.25 gold")
        app.enter("Workers", "1200,5")
        app.press("F6")
        app.expect_text("Workers", "1\u202f200.5")
        app.quit()
        self.assertEqual(self.drafts()[0]["mines"]["list"]["rows"][0], "North Ridge|400.25|5")
