"""Worksheets, marking and Practise, in the window."""
import json
import os

from case import WindowTest
from desktop import bounds_of, run
from exports import read_pdf_pages


def run_cli(*arguments):
    return run(os.environ["PAYDIRT_CLI"], "mines", *map(str, arguments))


class Teaching(WindowTest):
    def test_from_worksheets_to_marks(self):
        app = self.start()
        app.press("alt+e")
        app.activate("Worksheets…")
        app.expect_title("Worksheets")
        app.expect("Page 1 of 60")
        app.push("Export…")
        app.choose_file("Export", self.home / "sheets.pdf")
        app.expect_toast("Exported “sheets.pdf”")
        number = read_pdf_pages(self.home / "sheets.pdf")[0].split("Sheet ")[1][:8]
        run_cli("--sheet", number, "--view", "table", "--export", self.home / "table.csv")

        app.click("Recent Files")
        app.activate("A Student’s Table to Mark…")
        app.expect_title("Mark a Table")
        self.copy(app, (self.home / "table.csv").read_text("utf-8-sig").replace("\r", ""))
        app.press("ctrl+v")
        app.type(number)
        app.expect("Every cell is right")
        app.type("1234567")
        app.expect("mistyped digit")
        app.press("Escape")

        app.click("Recent Files")
        app.activate("A Worksheet by Its Number…")
        app.expect_title("Open a Worksheet")
        app.type(number)
        app.press("Return")
        app.expect(f"for {json.loads(run_cli('--sheet', number, '--json'))['gold']} gold")
        app.press("alt+e")
        app.activate("Copy Code as C")
        app.expect_toast("Copied a C program")
        self.assertEqual(run("xclip", "-selection", "clipboard", "-out"), run_cli("--sheet", number, "--code", "c"))
        app.quit()

    def test_practise_starts_from_the_step_on_show(self):
        app = self.start()
        app.push("Step Back")
        app.expect("59 of 60")
        app.press("alt+Left")
        app.expect("58 of 60")
        app.click("Practise")
        app.expect("F(2, 10) came from")
        app.expect_focus("Your Answer")
        app.press("F5")
        app.find("Views and Options")
        app.expect_focus("Your Answer")
        app.type("1, 10")
        app.press("Return")
        app.expect("Not that one")
        app.expect("Score: 0 of 1")
        app.press("Escape")
        app.expect_no("Views and Options")
        app.expect_focus("Your Answer")
        app.type("1, 5")
        app.press("Return")
        app.expect("F(1, 5) came from")

        app.click_widget(app.chart(), 0.01, 0.01)
        app.press("Up", "Up", "Home", "Return")
        app.expect("Score: 1 of 2")
        app.expect("for 900 gold")
        app.quit()

    def check_beside_tabs(self, app, name, role):
        tab = app.find("One Row")
        app.wait(lambda: abs(bounds_of(app.find(name, role))[1] - bounds_of(tab)[1]) < 12, f"{name} on the tabs' line")

    def test_the_options_of_the_kinds_by_keyboard(self):
        run_cli("--kind", "bounded", "--set", "ask=values", "--save", self.home / "a.paydirt")
        app = self.start(self.home / "a.paydirt")
        app.resize(1024, 600)
        app.tab_to("Bundles", "check box")
        app.press("space")
        app.expect("Bundles of 1, 2, 4")
        self.check_beside_tabs(app, "Zoom In", "push button")
        app.press("Tab", "space")
        app.expect_focus("Your Answer")
        app.expect_no("Bundles")
        app.expect("5 of 96")
        self.check_beside_tabs(app, "Practise", "check box")
        app.quit()
