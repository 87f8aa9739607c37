"""Checks on the source tree itself."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


class Project(unittest.TestCase):
    def run_tool(self, *command):
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr[-3000:])

    def test_potfiles_lists_every_file_with_messages(self):
        marked = re.compile(r'(\b_|\b[NC]_|gettext) ?\(|translatable=')
        found = [path for folder in ("src", "resources") for path in (ROOT / folder).rglob("*.*")
                 if marked.search(path.read_text())]
        self.assertEqual(set((ROOT / "po/POTFILES").read_text().split()),
                         {str(path.relative_to(ROOT)) for path in [*found, *ROOT.glob("data/*.in.in")]})

    def test_every_message_is_translated(self):
        languages = (ROOT / "po/LINGUAS").read_text().split()
        self.assertIn("zh_CN", languages)
        with tempfile.NamedTemporaryFile() as messages:
            self.run_tool("xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES", "--output", messages.name,
                          "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2", "--keyword=NC_:1c,2",
                          "--keyword=g_dngettext:2,3")
            for language in languages:
                self.run_tool("msgcmp", "--no-fuzzy-matching", f"po/{language}.po", messages.name)
                self.run_tool("msgfmt", "--check", "--output=/dev/null", f"po/{language}.po")

    def test_labels_that_wrap_and_ellipsize_have_a_width(self):
        """Without one, GTK 4.8 finds some short texts narrower than their minimum, and warns."""
        for path in ROOT.glob("resources/**/*.ui"):
            for widget in ElementTree.parse(path).iter("object"):
                names = {part.get("name") for part in widget.findall("property")}
                if {"wrap", "ellipsize"} <= names:
                    self.assertIn("width-chars", names, path.name)

    def test_every_public_function_is_tried(self):
        promised, tried = (set(re.findall(r"\b(pd_\w+) \(", (ROOT / name).read_text()))
                           for name in ("src/solver/paydirt.h", "tests/solver/test-public.c"))
        self.assertEqual(promised - tried, {"pd_options_free"})  # g_autoptr calls it.

    def test_the_benchmark_calls_functions_that_exist(self):
        def find(pattern, files):
            return {name for path in ROOT.glob(files) for name in re.findall(pattern, path.read_text())}

        called = find(r"\bpd\.(\w+)", "tests/bench/*.py") - find(r"def (\w+)", "tests/bench/library.py")
        self.assertIn("roll_solve", called)
        self.assertEqual(called - find(r"\bpd_(\w+) \(", "src/solver/**/*.h"), set())

    def test_the_docs_link_to_files_that_exist(self):
        links = [(page, target) for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
                 for target in re.findall(r"]\((?!http)([^)#]+)", page.read_text())]
        self.assertTrue(links)
        self.assertEqual([link for link in links if not (link[0].parent / link[1]).exists()], [])

    def test_the_docs_link_to_headings_that_exist(self):
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            for target, anchor in re.findall(r"]\((?!http)([^)#]*)#([^)]+)", page.read_text()):
                headings = re.findall(r"^#+ (.*)", (page.parent / (target or page.name)).read_text(), re.MULTILINE)
                self.assertIn(anchor, [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings],
                              page.name)

    def test_the_readme_links_to_every_page(self):
        readme = (ROOT / "README.md").read_text()
        self.assertEqual([page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme], [])
