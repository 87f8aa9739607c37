"""The preview of a table, and the corrections that it takes."""
import desktop
from case import DEFAULT_PLAN, WindowTest
from desktop import has_state, plain_name, role_of, xdotool

CLEAR = "Workers,9\nname,gold,workers\na,5,4\nb,6,5\nc,8,7\nd,2,3\n"
BENCHMARK = "3 10\n9 4\n2 5\n7 6\n"
ROLES = ["Name", "Gold", "Workers", "Must", "Must Not", "Other", "Limited", "Only One Of", "Requires"]
REVIEW = "Change How It Was Read…"


class Preview(WindowTest):
    def start_preview(self, text):
        app = self.start(self.write("table.csv", text))
        app.expect_title("Read Mines")
        return app

    def paste(self, app, text):
        self.copy(app, text)
        app.press("ctrl+v")

    def review(self, app):
        app.click_widget(app.wait(lambda: app.look_for(REVIEW, "push button") or app.look_for("Change…", "push button"),
                                  "a way to the preview"))
        app.expect_title("Read Mines")

    def pick(self, app, name, index):
        app.choose(name, "Home", *["Down"] * index)

    def set_role(self, app, column, role):
        self.pick(app, f"Role of column {column}", ROLES.index(role))

    def expect_ticks(self, app, *rows):
        def ticked():
            return tuple(int(widget.name.split()[-1]) for widget in app.widgets()
                         if role_of(widget) == "check box" and has_state(widget, desktop.pyatspi.STATE_CHECKED))

        app.wait(lambda: ticked() == rows, lambda: f"ticks at {rows}, not {ticked()}")

    def test_a_clear_table_is_read_at_once_and_reopens_with_its_choices(self):
        app = self.start(self.write("clear.csv", CLEAR))
        app.expect("Dig a and b for 11 gold")
        self.review(app)
        self.expect_ticks(app, 3, 4, 5, 6)
        app.expect_text("Limit", "9")
        app.expect_no("Encoding")
        app.expect_no("Sheet or Instance")
        app.click("Read row 3")
        app.expect("3 mines will be read")
        app.expect("Left out")
        app.enter("Limit", "12")
        app.answer("Read")
        app.expect("Dig b and c for 14 gold")

        app.enter("Workers", "10")
        self.review(app)
        self.expect_ticks(app, 4, 5, 6)
        app.expect_text("Limit", "10")
        app.click("Guess Again", "push button")
        self.expect_ticks(app, 3, 4, 5, 6)
        app.expect_text("Limit", "9")
        app.answer("Cancel")
        app.expect("Dig c and d for 10 gold")
        app.quit()

    def test_limits_and_rules_are_proposed_and_corrected(self):
        app = self.start_preview("Budget 2027,6\nBudget 2028,2\nName,Value,Cost 2027,Cost 2028,Only one of,After\n"
                                 "a,9,4,1,x,\nb,7,3,0,x,c\nc,1,2,2,,\n")
        app.expect_text("Limit on Cost 2028", "2")
        app.enter("Limit on Cost 2027", "9")
        app.click("Remove the limit on Count per Only one of")
        self.set_role(app, 6, "Requires")
        app.answer("Read")
        app.expect("Choose a for 9 Value")

        self.review(app)
        app.expect_text("Limit on Cost 2027", "9")
        self.set_role(app, 4, "Other")
        app.expect_no("Limit on Cost 2028")
        app.answer("Read")
        app.expect("Choose a, b and c for 17 Value")
        app.quit()

    def test_it_reopens_for_the_mines_on_show(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        app.expect_no(REVIEW)
        self.paste(app, BENCHMARK)
        app.answer("Read")
        app.expect("for 16 gold")

        app.press("ctrl+o")
        app.choose_file("Open", self.write("other.csv", "name,gold,workers\nz,1,TBD\n"))
        app.answer("Cancel")
        self.review(app)
        app.expect("Pasted text")
        self.expect_ticks(app, 2, 3, 4)
        app.answer("Cancel")

        app.press("ctrl+o")
        app.choose_file("Open", self.write("clear.csv", CLEAR))
        app.expect("for 11 gold")
        app.press("ctrl+z")
        self.review(app)
        app.expect("Pasted text")
        app.answer("Cancel")
        app.press("ctrl+z")
        app.expect(DEFAULT_PLAN)
        app.expect_no(REVIEW)
        app.quit()

    def test_sections_are_shown_and_a_column_is_filled_down(self):
        app = self.start_preview("Limit,9\nOnly one of,Name,Gold,Workers\nIT\nx,a,5,1\n,b,4,1\nx,c,2,1\n"
                                 "HR\n,d,3,1\n")
        app.find("Section", "label")
        app.tab_to("Fill down column 1", "check box")
        app.press("space")
        app.expect("were filled from the cell above")
        app.answer("Read")
        app.expect("a and d for 8 gold")
        app.quit()

    def test_swapping_a_guessed_order(self):
        app = self.start_preview(BENCHMARK)
        app.expect("is a guess")
        app.click("Swap Gold and Workers", "push button")
        app.expect_gone("is a guess")
        app.answer("Read")
        app.expect("for 11 gold")
        app.quit()

    def test_the_likeliest_of_unclear_columns_can_be_accepted(self):
        app = self.start_preview("Item,Alpha,Beta,Gamma\nx,50,2,6\ny,7,8,9\n")
        app.expect("Check the roles")
        app.answer("Read")
        app.expect("Choose y for 8 Beta")
        app.quit()

    def test_choosing_roles(self):
        app = self.start_preview("Item,Alpha,Beta,Gamma,Delta\nx,50,2,6,\ny,7,8,9,yes\nz,1,1,1,\n")
        self.set_role(app, 2, "Gold")
        self.set_role(app, 3, "Workers")
        self.set_role(app, 5, "Must Not")
        app.expect("3 items will be read")
        app.answer("Read")
        app.expect_toast("Read 3 items")
        app.expect("Choose x and z for 51 Alpha")
        app.quit()

    def test_the_old_crew_is_not_kept_silently(self):
        app = self.start()
        self.paste(app, "name\tgold\tworkers\tdepth\na\t5\t4\t30\nb\t6\t5\t20\n")
        app.expect_toast("The limit is still 10")
        app.expect("the earlier one, 10, was kept")
        self.review(app)
        app.enter("Limit", "4")
        app.expect_gone("No limit")
        self.set_role(app, 4, "Workers")
        app.expect("No limit was found")
        app.expect_text("Limit", "")
        app.enter("Limit", "25")
        app.answer("Read")
        app.expect("Dig b for 6 gold")
        app.quit()

    def test_musts_set_by_hand_are_kept(self):
        app = self.start(self.write("clear.csv", CLEAR))
        app.click("Gold of mine 4", "text")
        app.click("Must", "push button")
        app.expect("Dig b and d for 8 gold")
        self.review(app)
        app.click("Read row 4")
        app.answer("Read")
        app.expect("Dig a and d for 7 gold")
        app.quit()

    def test_the_header_and_the_unit_of_the_limit(self):
        app = self.start_preview("name,value,weight\n,,kg\na,5,4\nb,6,TBD\nc,8,7\n")
        app.expect("“TBD” is not a number")
        app.click("Leave Out 1 Row", "push button")
        app.expect("Mistake")
        app.find("kg", "label")
        app.enter("Limit", "5 min")
        app.expect("cannot be converted")
        app.enter("Limit", "7000 g")
        app.expect("converted to 7 kg")
        self.pick(app, "End of the Header", 2)
        self.expect_ticks(app, 5)
        self.pick(app, "End of the Header", 1)
        self.expect_ticks(app, 3, 5)
        app.answer("Read")
        app.expect("Choose c for 8")
        app.quit()

    def test_turning_a_table(self):
        app = self.start_preview("9,2,7\n4,5,6\n")
        self.pick(app, "Direction", 1)
        app.expect("3 mines will be read")
        app.answer("Read")
        app.expect("for 16 gold")
        app.quit()

    def test_picking_an_instance(self):
        block = "knapPI_1_1_9_{0}\nn 1\nc {0}\nz {0}\ntime 0.00\n1,{0},1,1\n-----\n\n"
        app = self.start_preview(block.format(1) + block.format(2))
        app.choose("Sheet or Instance", "End")
        app.answer("Read")
        app.expect("Dig Mine 1 for 2 gold")
        app.expect_text("Workers", "2")
        app.quit()

    def test_choosing_an_encoding_after_the_guess_failed(self):
        path = self.home / "old.csv"
        path.write_bytes(b"\xef\xbb\xbf\nname,gold,workers\nCaf\xe9,5,4\n")
        app = self.start(path)
        app.expect("not valid UTF-8")
        self.pick(app, "Encoding", 9)
        app.expect("1 mine will be read")
        app.answer("Read")
        app.expect("Dig Café for 5 gold")
        app.quit()

    def test_what_no_correction_can_mend_is_only_reported(self):
        app = self.start()
        self.paste(app, "Dear Ann,\nsee you soon, I hope\n")
        app.expect("The Text Was Not Pasted")
        app.answer("Close")
        app.quit()

    def test_the_keyboard_and_the_names_of_controls(self):
        app = self.start_preview("5 10\n9 4\n2 5\n7 6\n1 1\n3 3\n")
        app.find("Read row 6")
        for widget in app.widgets():
            if role_of(widget) in ("push button", "check box", "combo box", "text"):
                self.assertRegex(plain_name(widget), "^(?!Gtk).")

        app.tab_to("Read row 1", "check box")
        app.press("Down", "space")
        self.expect_ticks(app, 3, 4, 5, 6)
        app.press("Tab")
        app.expect_focus("Notes")
        app.press("Tab")
        app.expect_focus("Swap Gold and Workers", "push button")

        app.point(app.find("Read row 5"))
        xdotool("keydown", "shift", "click", 1)
        self.addCleanup(xdotool, "keyup", "shift")
        self.expect_ticks(app, 6)
        xdotool("keyup", "shift")
        app.press("alt+l")
        app.expect_focus("Limit", "text")
        app.press("4", "Return")
        app.expect("Dig Mine 1 for 3 gold")
        app.expect_text("Workers", "4")
        app.quit()

    def test_a_wide_sheet_has_pages(self):
        app = self.start_preview("".join(",".join([name, *[""] * 12, *cells]) + "\n" for name, *cells in (
            ("Item", "Alpha", "Beta", "Gamma"), ("x", "50", "2", "6"), ("y", "7", "8", "9"))))
        app.expect("Columns 11–16 of 16")
        self.set_role(app, 14, "Gold")
        app.click("Earlier Columns")
        app.find("x", "label")
        app.answer("Read")
        app.expect("Choose x for 50 Alpha")
        app.quit()
