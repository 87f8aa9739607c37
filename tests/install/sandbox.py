"""Use the installed Flatpak. flatpak/prove runs this; the everyday tests do not."""
import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from project import APP_ID, ROOT, run  # First, since it puts the window tests' modules on the path.
import desktop
from case import DEFAULT_PLAN, WindowTest, get_desktop, read_problems
from exports import Picture, check_text, read_pdf_pages

RESULTS = Path(os.environ["PAYDIRT_RESULTS"])
PORTAL = Path(os.environ["PAYDIRT_PORTAL"])
TITLE = "lesson.paydirt – Paydirt"
SAVE_AGAIN = "Allow Paydirt to Save This File Again"
OPEN_AGAIN = "Allow Paydirt to Open “lesson.paydirt” Again"

portal_processes = []


def start_portal():
    """The portal is the window's only way to reach files."""
    for program, name in (("permission-store", "impl.portal.PermissionStore"), ("document-portal", "portal.Documents"),
                          ("desktop-portal-gtk", "impl.portal.desktop.gtk"), ("desktop-portal", "portal.Desktop")):
        portal_processes.append(get_desktop().start(PORTAL / f"libexec/xdg-{program}"))
        run("gdbus", "wait", "--session", "--timeout", desktop.TIMEOUT, f"org.freedesktop.{name}")


def log_in_again():
    while portal_processes:
        process = portal_processes.pop()
        process.terminate()
        process.wait()
    start_portal()


def setUpModule():
    runtime_dir = os.environ["XDG_RUNTIME_DIR"]
    get_desktop()
    os.environ.update(XDG_RUNTIME_DIR=runtime_dir,
                      XDG_DESKTOP_PORTAL_DIR=str(PORTAL / "share/xdg-desktop-portal/portals"))
    start_portal()


def run_in_sandbox(command, *arguments, options=(), **run_options):
    return run("flatpak", "run", *options, f"--command={command}", APP_ID, *arguments, **run_options)


class Sandboxed(desktop.Paydirt):
    """Neither the sandbox's windows nor the portal's carry the id of the process that was started."""

    def __init__(self, home, *arguments):
        super().__init__("flatpak", home, "run", "--die-with-parent", "--file-forwarding", APP_ID, *arguments)

    def find_application(self):
        return next((application for application in desktop.pyatspi.Registry.getDesktop(0)
                     if application is not None and application.name.lower() == "paydirt"
                     and application.childCount > 0), None)

    def active_title(self):
        with contextlib.suppress(subprocess.CalledProcessError):
            return desktop.xdotool("getactivewindow", "getwindowname") or "(no title)"
        return None


class Sandbox(WindowTest):
    def start(self, *arguments):
        app = Sandboxed(self.home, *arguments)
        self.addCleanup(app.kill)
        return app

    def test_the_window_exports_through_the_portal(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        app.screenshot(RESULTS / "window.png")

        app.export("PNG Picture…", self.home / "export.png", by_gnuplot=True)
        app.expect("Exported “export.png”")
        app.quit()
        shutil.copy(self.home / "export.png", RESULTS)
        self.assertEqual(Picture(self.home / "export.png").size, (1920, 1080))

    def test_the_window_prints_through_the_portal(self):
        app = self.start()
        app.expect(DEFAULT_PLAN)
        app.press("ctrl+p")
        app.expect_title("Print Preview")
        app.push("Print…")
        app.expect_title("Print")

        # The first Tab chooses Print to File, the only printer. The second reaches the file's name.
        path = self.home / "printed.pdf"
        desktop.xdotool("key", "Tab", "Tab", "space")
        app.choose_file("Select a filename", path)
        app.expect_title("Print")
        app.screenshot(RESULTS / "print.png")
        desktop.xdotool("key", "alt+p")
        app.wait(lambda: path.exists() and path.read_bytes().rstrip().endswith(b"%%EOF"), "the whole file")
        self.assertIn(DEFAULT_PLAN, read_pdf_pages(path)[0])
        app.expect("Sent to the printer")
        app.quit()

    def test_a_program_is_edited_and_run(self):
        app = self.start("@@", self.write("attack.anydice", 'output 2d6 + 1 named "attack"\n'), "@@")
        app.expect("attack averages 8")
        app.screenshot(RESULTS / "program.png")
        app.quit()

    def double_click_a_document(self):
        path = self.home / "lessons/lesson.paydirt"
        path.parent.mkdir()
        run_in_sandbox("paydirt-cli", "mines", "--workers", 3, "--save", path, options=[f"--filesystem={path.parent}"])
        app = self.start("@@", path, "@@")  # As the desktop entry passes it.
        app.expect_text("Workers", "3")
        return app, path

    def edit_and_save(self, app, crew):
        app.enter("Workers", crew)
        app.expect_title("• " + TITLE)
        app.press("ctrl+s")

    def expect_saved(self, app, path, crew):
        app.expect_title(TITLE)
        self.assertEqual(read_problems(path)["mines"]["workers"], crew)

    def test_a_document_is_opened_and_saved_in_place(self):
        app, path = self.double_click_a_document()
        for crew in ("4", "5"):
            self.edit_and_save(app, crew)
            self.expect_saved(app, path, crew)
        app.quit()

    def test_after_the_next_login_saving_asks_only_once(self):
        app, path = self.double_click_a_document()
        app.quit()

        log_in_again()
        app = self.start()
        app.expect_title(TITLE)
        self.edit_and_save(app, "4")
        app.expect_title(SAVE_AGAIN)
        app.screenshot(RESULTS / "save-again.png")
        app.choose_file(SAVE_AGAIN, path)
        desktop.xdotool("key", "alt+r")  # The chooser asks whether to replace it.
        self.expect_saved(app, path, "4")
        app.quit()

        log_in_again()
        app = self.start()
        self.edit_and_save(app, "5")
        self.expect_saved(app, path, "5")
        app.quit()

    def test_after_the_next_login_a_recent_file_is_chosen_again(self):
        app, path = self.double_click_a_document()
        app.quit()

        log_in_again()
        path.write_text(path.read_text("utf-8").replace('"workers": "3"', '"workers": "7"'), "utf-8")
        app = self.start()
        app.click("Recent Files")
        app.activate("lesson.paydirt…")
        app.expect_title(OPEN_AGAIN)
        app.screenshot(RESULTS / "open-again.png")
        app.choose_file(OPEN_AGAIN, path)
        app.expect_text("Workers", "7")
        app.quit()

    def test_a_table_is_read_and_the_work_comes_back(self):
        table = self.home / "table.csv"
        table.write_text("名称,价值,人数\n北山,7,2\n", "gbk")
        app = self.start()
        app.press("ctrl+o")
        app.choose_file("Open", table)
        app.expect("Choose 北山 for 7 价值")
        app.quit()

        app = self.start()
        app.expect("Choose 北山 for 7 价值")
        app.quit()

    def test_the_bundled_gnuplot_draws(self):
        self.assertEqual(run_in_sandbox("sh", "-c", "command -v gnuplot"), "/app/bin/gnuplot\n")
        for pane, extension in (("mines", "svg"), ("dice", "png"), ("board", "pdf")):
            chart = RESULTS / f"{pane}.{extension}"
            run_in_sandbox("paydirt-cli", pane, "--renderer", "gnuplot", "--export", chart,
                           options=[f"--filesystem={RESULTS}"])
            picture = Picture(chart)
            if extension != "png":
                check_text(picture.text, pane)

    def test_files_outside_are_out_of_reach(self):
        run_in_sandbox("test", "!", "-e", ROOT / "meson.build")

    def test_the_desktop_files_are_exported(self):
        exports = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
        for name in (f"applications/{APP_ID}.desktop", f"mime/packages/{APP_ID}.xml",
                     f"icons/hicolor/scalable/apps/{APP_ID}.svg", f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"):
            self.assertTrue((exports / name).exists(), name)
