"""Read exported files and check what is in them, for the tests of both the window and the command line."""
import collections
import csv
import functools
import math
import os
import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"

# Text from the headline, the chart and the footer of each pane's first example.
EXAMPLE_TEXT = {
    "mines": ["Dig North Ridge and Deep Vein for 900 gold", "Sunny Slope", "5 mines · 10 workers"],
    "dice": ["Peter wins 57.31 % of the time", "Colin wins 35.61 %", "Peter rolls 9d4"],
    "board": ["Jail, E3 and GO are visited most", "6.24 %", "2 dice with faces 1 to 6"],
}


def decode(data, kind):
    """Return an image's size, and the RGB pixels of a small copy of the part between headline and footer."""
    # Not imported sooner, because GLib reads G_DEBUG as it loads, and the window's tests must unset that first.
    import gi
    gi.require_version("GdkPixbuf", "2.0")
    from gi.repository import GdkPixbuf

    loader = GdkPixbuf.PixbufLoader.new_with_type(kind)
    loader.write(data)
    loader.close()
    image = loader.get_pixbuf()
    width, height = image.get_width(), image.get_height()
    chart = image.new_subpixbuf(0, height * 15 // 100, width, height * 75 // 100)
    rgba = chart.scale_simple(64, 32, GdkPixbuf.InterpType.BILINEAR).add_alpha(False, 0, 0, 0).get_pixels()
    return (width, height), [rgba[i:i + 3] for i in range(0, len(rgba), 4)]


class Picture:
    """A PNG, SVG or PDF file, decoded in full. It must have the format that its name says, and a chart.

    size is in pixels for a PNG. text is None if the format does not keep text as text. Without has_fills, the
    chart may be only lines or text.
    """

    def __init__(self, path, has_fills=True):
        kind, data = path.suffix[1:].lower(), path.read_bytes()
        self.text = None
        if kind == "pdf":
            self.text = subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
            kind, data = "png", subprocess.check_output(["pdftoppm", "-png", "-singlefile", path])
        elif kind == "svg":
            labels = ElementTree.fromstring(data).iter(SVG + "text")
            # cairo writes letters as outlines, which it calls glyphs. gnuplot writes text elements.
            if b'href="#glyph' not in data:
                self.text = " ".join("".join(label.itertext()) for label in labels)
        else:
            assert data[-8:-4] == b"IEND", f"{path.name} does not end as a PNG does"

        self.size, self.pixels = decode(data, kind)
        # Text and axes are grey, so only the data has colour.
        coloured = sum(max(pixel) - min(pixel) > 16 for pixel in self.pixels) / len(self.pixels)
        drawn = coloured if has_fills else sum(min(pixel) < 250 for pixel in self.pixels) / len(self.pixels)
        assert 0.01 < drawn and coloured < 0.95, f"{path.name} has no chart: {drawn:.1%} of it is drawn on"

    def looks_like(self, other, is_board=False):
        """Whether both show the same chart, allowing for another size, font or renderer.

        Two boards differ only in their tiles' shades. Text is grey, so it leaves red less blue as it is.
        """
        drawn = [(a, b) for a, b in zip(self.pixels, other.pixels) if min(*a, *b) < 240]
        moved = sum(math.dist(a, b) > 60 for a, b in drawn) / len(drawn)
        shaded = sum(abs(a[0] - a[2] - (b[0] - b[2])) > 16 for a, b in drawn) / len(drawn)
        return moved < 0.07 and (shaded < 0.03 or not is_board)


@functools.cache
def draw(*arguments):
    """The picture that paydirt-cli exports for these arguments."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "chart.png")
        subprocess.run([os.environ["PAYDIRT_CLI"], *arguments, "--size", "960", "--export", path], check=True,
                       capture_output=True)
        return Picture(path, has_fills=False)


def read_pdf_pages(path):
    """The text of each page, with single spaces between the words."""
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def read_pdf_size(path):
    """The width and height of the first page, in whole points."""
    info = subprocess.check_output(["pdfinfo", path], encoding="utf-8")
    return tuple(round(float(side)) for side in re.search(r"Page size: *(\S+) x (\S+)", info).groups())


def read_csv(path):
    """The rows, with the header first."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def read_gnuplot_data(path):
    """The rows of every data block that the script plots, each as a dictionary from column name to text."""
    script = path.read_text("utf-8")
    return [[dict(zip(header.split(), line.split())) for line in lines.splitlines()]
            for name, header, lines in re.findall(r"^\$(\w+) << END\n# (.*?)\n(.*?)^END$", script, re.M | re.S)
            if f"${name} using" in script]


def example_table():
    """F(i, w) for the first example of Mines."""
    rows = [[0] * 11]
    for gold, need in [(400, 5), (500, 5), (200, 3), (300, 4), (350, 3)]:
        above = rows[-1]
        rows.append([max(above[w], above[w - need] + gold) if w >= need else above[w] for w in range(11)])
    return rows


def count_ways(dice, sides):
    """The number of ways to roll each total."""
    ways = collections.Counter([0])
    for _ in range(dice):
        ways = sum((collections.Counter({total + face: n for total, n in ways.items()})
                    for face in range(1, sides + 1)), collections.Counter())
    return ways


def check_equal(found, wanted):
    assert found == wanted, f"found {found}, wanted {wanted}"


def check_text(text, pane):
    text = " ".join(text.split())
    missing = [wanted for wanted in EXAMPLE_TEXT[pane] if wanted not in text]
    assert not missing, f"{missing} is not in {text[:2000]!r}"


def check_example_csv(path, pane):
    rows = read_csv(path)[1:]
    if pane == "mines":
        check_equal([list(map(int, row[5:])) for row in rows], example_table())
    elif pane == "dice":
        check_equal([(row[0], int(row[1]), int(row[2]), int(row[3])) for row in rows],
                    [(name, total, ways, sides**dice) for name, dice, sides in [("Peter", 9, 4), ("Colin", 6, 6)]
                     for total, ways in sorted(count_ways(dice, sides).items())])
    else:
        shares = [float(row[4]) for row in rows]
        check_equal((len(shares), round(sum(shares), 9)), (40, 100))
        check_equal([round(shares[square], 4) for square in (10, 24, 0, 30)], [6.2422, 3.1838, 3.0952, 0])


def check_example_script(path, pane):
    check_text(path.read_text("utf-8"), pane)
    blocks = read_gnuplot_data(path)
    if pane == "mines":
        check_equal([int(row["number"]) for block in blocks for row in block if "number" in row],
                    sum(example_table(), []))
    elif pane == "dice":
        check_equal([{int(row["place"]): round(float(row["value"]), 6) for row in block if float(row["value"])}
                     for block in blocks if "value" in block[0]],
                    [{total: round(100 * ways / sides**dice, 6) for total, ways in count_ways(dice, sides).items()}
                     for dice, sides in [(9, 4), (6, 6)]])
    else:
        # The bars under "Most visited" are as long as the shares, of which Jail's is the largest.
        lengths = [[float(row["width"]) for row in block[:3]] for block in blocks if "width" in block[0]]
        assert [6.242, 3.184, 3.095] in [[round(6.2422 * bar / bars[0], 3) for bar in bars] for bars in lengths], \
            "no bars show the three largest shares"


def check_example(path, pane):
    """Check an export, in any format, of the first view of a pane's first example."""
    if path.suffix == ".csv":
        check_example_csv(path, pane)
    elif path.suffix == ".gp":
        check_example_script(path, pane)
    else:
        picture = Picture(path)
        assert picture.looks_like(draw(pane), is_board=pane == "board"), f"{path.name} shows another chart"
        if picture.text is not None:
            check_text(picture.text, pane)
