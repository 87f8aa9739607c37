"""Use every view and dialog by keyboard, saving a picture of each. build-aux/newest-gtk runs this.

A run fails if the program prints anything, such as a warning about its CSS.
"""
import os
from pathlib import Path

from project import ROOT  # First, since it puts the window tests' modules on the path.
from case import DEFAULT_PLAN, WindowTest
from exports import check_example

RESULTS = Path(os.environ["PAYDIRT_RESULTS"])
PANES = ("mines", "dice", "board")
MOST_VIEWS = 8


def photograph(app, name):
    RESULTS.mkdir(parents=True, exist_ok=True)
    app.screenshot(RESULTS / f"{name}.png")


def wait_for_main_window(app):
    app.wait(lambda: (app.active_title() or "").endswith("Paydirt"), "the main window")


def dismiss(app, name, text):
    """Photograph a dialog, which is known by its text, and leave it with Escape."""
    app.expect(text)
    photograph(app, name)
    app.press("Escape")
    app.expect_gone(text)
    wait_for_main_window(app)


class NewestGtk(WindowTest):
    def start_window(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        return app

    def photograph_views(self, app, name):
        for key, pane in enumerate(PANES, 1):
            app.press(f"alt+{key}")
            for number in range(1, MOST_VIEWS + 1):
                app.chart()
                photograph(app, f"{name}-{pane}-{number}")
                app.press("ctrl+Next")
        app.quit()

    def test_every_view_of_the_puzzles(self):
        self.photograph_views(self.start_window(), "puzzle")

    def test_every_view_of_a_full_document(self):
        self.photograph_views(self.start(ROOT / "tests/formats/documents/everything.paydirt"), "document")

    def test_dark_and_high_contrast(self):
        for style, environment in (("dark", {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}),
                                   ("contrast", {"ADW_DEBUG_HIGH_CONTRAST": "1"})):
            app = self.start(**environment)
            for key, pane in enumerate(PANES, 1):
                app.press(f"alt+{key}")
                app.chart()
                photograph(app, f"{style}-{pane}")
            app.quit()

    def test_small_windows(self):
        app = self.start_window()
        app.resize(1024, 600)
        photograph(app, "size-small")
        app.resize(640, 600)
        app.find("Show the Sidebar")
        photograph(app, "size-folded")
        app.quit()

    def test_the_windows_of_each_pane(self):
        app = self.start_window()
        for key, pane in enumerate(PANES, 1):
            app.press(f"alt+{key}")
            app.chart()
            for keys, name in (("ctrl+t", "numbers"), ("F1", "explanation")):
                app.press(keys)
                app.wait(lambda: not (app.active_title() or "Paydirt").endswith("Paydirt"), f"the {name}")
                photograph(app, f"window-{name}-{pane}")
                app.press("Escape")
                wait_for_main_window(app)
        app.quit()

    def test_a_lecture(self):
        app = self.start_window()
        app.press("alt+e")
        app.activate("Worksheets…")
        dismiss(app, "dialog-worksheets", "Page 1 of 60")
        app.press("ctrl+p")
        dismiss(app, "dialog-print", "Paper")
        app.press("F5")
        app.find("Views and Options")
        photograph(app, "present")
        app.press("Escape")
        app.quit()

    def test_a_program(self):
        app = self.start(self.write("attack.anydice", 'BONUS: 2\noutput [highest 1 of 2d20] + BONUS named "attack"\n'))
        app.expect("attack averages")
        photograph(app, "program")
        app.quit()

    def test_shortcuts_and_about(self):
        app = self.start_window()
        app.press("ctrl+question")
        dismiss(app, "dialog-shortcuts", "Getting Around")
        app.press("F10")
        app.activate("About Paydirt")
        dismiss(app, "dialog-about", "The Paydirt authors")
        app.quit()

    def test_an_export_from_each_pane(self):
        app = self.start_window()
        for key, pane in enumerate(PANES, 1):
            app.press(f"alt+{key}")
            app.chart()
            app.export("SVG Drawing…", self.home / f"{pane}.svg", by_gnuplot=True)
            app.expect(f"Exported “{pane}.svg”")
            check_example(self.home / f"{pane}.svg", pane)
        photograph(app, "dialog-toast")
        app.quit()

    def test_opening(self):
        app = self.start_window()
        app.press("ctrl+o")
        app.expect_title("Open")
        photograph(app, "window-chooser")
        app.choose_file("Open", self.write("future.paydirt", '{"format": "paydirt", "version": 99}'))
        dismiss(app, "dialog-error", "from a newer Paydirt")

        app.press("ctrl+o")
        app.choose_file("Open", self.write("unclear.csv", "Item,Alpha,Beta,Gamma\nx,50,2,6\ny,7,8,9\n"))
        app.expect_title("Read Mines")
        photograph(app, "window-columns")
        app.answer("Read")
        app.expect("Choose y for 8 Beta")
        app.quit()

    def test_unsaved_changes(self):
        app = self.start_window()
        app.press("ctrl+shift+s")
        app.choose_file("Save As", self.home / "lesson.paydirt")
        app.expect_title("lesson.paydirt – Paydirt")
        app.press("alt+x")
        app.activate("Where Greed Fails")
        app.expect_gone(DEFAULT_PLAN)

        app.press("ctrl+w")
        dismiss(app, "dialog-question", "Save Changes?")
        saved = (self.home / "lesson.paydirt").read_bytes()
        app.press("ctrl+w")
        app.find("Save", "push button").queryAction().doAction(0)
        app.wait_for_exit()
        self.assertNotEqual((self.home / "lesson.paydirt").read_bytes(), saved)
