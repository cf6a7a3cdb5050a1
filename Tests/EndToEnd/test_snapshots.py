"""What the program draws and prints, against the files in Tests/Snapshots.

After a change that was meant, rewrite them and look through the difference:

    UPDATE_SNAPSHOTS=1 pytest Tests/EndToEnd/test_snapshots.py
"""

import difflib
import os
import re

import pytest
from conftest import BASE, PROJECT, TODAY, Folder
from picture_comparison import open_picture, picture_difference
from PIL import Image, ImageChops

SNAPSHOTS = PROJECT / "Tests/Snapshots"
UPDATING = os.environ.get("UPDATE_SNAPSHOTS") == "1"
# A frozen export, so that a change to the demo moves nothing here.
JOURNAL = PROJECT / "Tests/Fixtures/b52f618/journal.json.gz"
CONTEXT = [JOURNAL, "--today", TODAY, "--timezone", "UTC"]
SETTINGS = f"""
base_url: {BASE}
publish: {{notes: true, tasks: true, times: true}}
"""

TARGETS = """
targets:
  - {habit: Run, total: 1200 km, every: year}
  - {habit: Meditate, days: 25, from: 2026-12-01, to: 2026-12-31}
"""

CHARTS = {
    "average_lines": "--habit reading",
    "badge": "--habit reading",
    "bars": "--habit reading",
    "calendar": "--habit spanish",
    "completion": "--habit reading",
    "completion_lines": "--habit reading",
    "cumulative": "--habit reading",
    "grid": "--habit meditate",
    "heatmap": "--habit reading",
    "hours": "--habit reading",
    "links": "--private",
    "matrix": "",
    "measure": "--habit water --days 90",
    "mood": "",
    "pile": "",
    "portrait": "--habit run",
    "ranking": "",
    "ring": "",
    "routine": "",
    "streaks": "--habit reading",
    "target": "--config targets.yaml",
    "today": "",
    "totals": "--habit run --by month",
    "trend": "--habit run",
    "wall": "--habit push-ups --days 21",
    "weekdays": "--habit water",
    "weeks": "--habit run",
    "wheel": "--year 2026",
}
CARDS = {
    "average": "--habit reading --year 2026 --size square",
    "comeback": "--habit meditate --theme paper",
    "completion": "--habit water --theme blocks",
    "heatmap": "--habit run --size story",
    "lifetime": "--habit reading",
    "milestone": "--habit reading --dark",
    "overview": "--size og --theme grid",
    "receipt": "--size story --theme paper",
    "season": "--season fresh --dark",
    "streak": "--habit push-ups --size square --theme paper --dark",
    "summary": "--month 2026-11 --theme paper",
    "target": "--config targets.yaml --target meditate --size square",
    "wall": "--size square --theme blocks --dark",
    "wheel": "--year 2026 --size portrait --dark",
}
RECEIPTS = {"text": "txt", "md": "md", "html": "html", "json": "json", "svg": "svg", "png": "png"}
# They hold the receipt's drawing or its card, and test_delivery.py reads them back.
PRINTED_RECEIPTS = ["pdf", "eml", "escpos"]
WRITTEN = {
    **{f"charts/{kind}.svg": f"chart {kind} {options}" for kind, options in CHARTS.items()},
    **{f"cards/{kind}.png": f"card --kind {kind} {options}" for kind, options in CARDS.items()},
    **{f"receipt/receipt.{ending}": f"receipt --format {name}" for name, ending in RECEIPTS.items()},
}
PRINTED = {
    "terminal/stats.json": "stats --json",
    "terminal/stats.txt": "stats",
    "terminal/today.txt": "today",
}
LIVES = ["runner", "reader", "moods", "quitter", "weight", "musician", "veteran", "newcomer"]
LIFE_FILES = [f"lives/{life}/{name}" for life in LIVES for name in ["index.html", "alt.txt", "review.png"]]
SITE = [
    "site/404.html",
    "site/about/index.html",
    "site/assets/site.js",
    "site/assets/style.css",
    "site/categories/body/index.html",
    "site/favicon.svg",
    "site/habits/reading/index.html",
    "site/habits/index.html",
    "site/index.html",
    "site/receipts/2026-11/index.html",
    "site/receipts/2026-W51/index.html",
    "site/receipts/index.html",
    "site/routines/index.html",
    "site/seasons/fresh-start/index.html",
    "site/stats/index.html",
    "site/years/2026/index.html",
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("snapshots"))
    folder.write("habitpress.yaml", SETTINGS)
    folder.write("targets.yaml", TARGETS)
    return folder


@pytest.fixture(scope="module")
def site(project):
    project("build", *CONTEXT, "--out", "site")
    return {without_hashes(f"site/{name}"): data for name, data in project.files("site").items()}


def without_hashes(text):
    """Otherwise every change to the stylesheet would rename it, and so change every page."""
    return re.sub(r"(assets/\w+)\.[0-9a-f]+\.(css|js)", r"\1.\2", text)


def text_difference(expected, actual):
    """The start of a diff, or None. Markup is on long lines, so each tag gets its own."""
    if expected == actual:
        return None
    before = re.split(r"\n|(?=<\w)", expected)
    after = re.split(r"\n|(?=<\w)", actual)
    lines = list(difflib.unified_diff(before, after, "snapshot", "now", n=1, lineterm=""))
    start = len(os.path.commonprefix([expected, actual]))
    # One tag, such as a heatmap's path, can be too long to show its change.
    around = slice(max(0, start - 40), start + 40)
    first = f"first at {expected[around]!r}\n  is now {actual[around]!r}"
    return "\n".join([first, *(line[:160] for line in lines[:30])])


def difference_from(path, data):
    if not path.exists():
        return "there is no snapshot"
    if path.suffix == ".png":
        return picture_difference(open_picture(path.read_bytes()), open_picture(data))
    return text_difference(path.read_bytes().decode(), data.decode())


def assert_matches(name, data):
    path = SNAPSHOTS / name
    difference = difference_from(path, data)
    if difference and UPDATING:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    elif difference:
        pytest.fail(f"{name}: {difference}\nIf that is meant, run again with UPDATE_SNAPSHOTS=1.", pytrace=False)


def draw(project, command, name):
    project(*command.split(), *CONTEXT, "--output", name)
    return (project / name).read_bytes()


@pytest.mark.parametrize("name", WRITTEN)
def test_written_files(project, name):
    assert_matches(name, draw(project, WRITTEN[name], name))


@pytest.mark.parametrize("name", PRINTED)
def test_terminal_output(project, name):
    assert_matches(name, project(*PRINTED[name].split(), *CONTEXT).encode())


@pytest.mark.parametrize("name", SITE)
def test_site_files(site, name):
    assert_matches(name, without_hashes(site[name].decode()).encode())


@pytest.mark.parametrize("life", LIVES)
def test_a_lifes_home_page_and_review(hp, life):
    hp("demo", "--life", life, "--save", "habitpress.db", "--no-cards")
    hp("review", "-o", "slides")
    slides = [Image.open(path).convert("RGB").reduce(4) for path in sorted((hp / "slides").glob("*.png"))]
    row = Image.new("RGB", (slides[0].width * len(slides), slides[0].height))
    for position, slide in enumerate(slides):
        row.paste(slide, (position * slide.width, 0))
    row.save(hp / "review.png", optimize=True)
    assert_matches(f"lives/{life}/review.png", (hp / "review.png").read_bytes())
    assert_matches(f"lives/{life}/alt.txt", (hp / "slides/alt.txt").read_bytes())
    assert_matches(f"lives/{life}/index.html", without_hashes((hp / "public/index.html").read_text()).encode())


def test_no_snapshot_is_stale():
    produced = {SNAPSHOTS / name for name in [*WRITTEN, *PRINTED, *SITE, *LIFE_FILES]}
    stale = [path for path in SNAPSHOTS.rglob("*") if path.is_file() and path not in produced]
    if UPDATING:
        for path in stale:
            path.unlink()
    else:
        assert stale == []


@pytest.mark.parametrize(
    "command, lead, covered",
    [
        ("chart", "Kinds:", CHARTS),
        ("card", "--kind KIND [^:]*:", CARDS),
        ("card", "--size SIZE [^:]*:", re.findall(r"--size (\w+)", " ".join(CARDS.values()))),
        ("receipt", "--format FORMAT [^:]*:", [*RECEIPTS, *PRINTED_RECEIPTS]),
    ],
    ids=["chart kinds", "card kinds", "card sizes", "receipt formats"],
)
def test_everything_on_offer_has_a_snapshot(hp, command, lead, covered):
    text = " ".join(hp(command, "--help").split())
    offered = re.search(lead + r" ((?:[\w-]+, )*[\w-]+)", text)[1]
    assert set(offered.split(", ")) == set(covered)


def test_a_change_far_into_a_long_line_is_shown_briefly():
    line = '<path d="' + "M0 0h9" * 1000
    message = text_difference(line + 'v1"/>', line + 'v2"/>')
    assert "h9v1" in message
    assert "h9v2" in message
    assert len(message) < 1000


class TestPictureComparison:
    """Each test changes one thing on a real card."""

    @pytest.fixture
    def card(self, project):
        def card(caption):
            project("card", "--caption", caption, *CONTEXT, "--output", "compared.png")
            return open_picture((project / "compared.png").read_bytes())

        return card

    def test_other_anti_aliasing_passes(self, card):
        picture = card("in 365 days")
        # As if everything were drawn a quarter of a pixel to the side.
        softer = Image.blend(picture, ImageChops.offset(picture, 1, 0), 0.25)
        assert softer != picture
        assert picture_difference(picture, softer) is None

    def test_a_blank_picture_fails(self, card):
        picture = card("in 365 days")
        blank = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
        assert picture_difference(picture, blank)

    def test_one_changed_digit_fails(self, card):
        assert picture_difference(card("in 365 days"), card("in 366 days"))

    def test_a_missing_line_of_text_fails(self, card):
        assert picture_difference(card("in 365 days"), card(" "))

    def test_a_slightly_other_shade_fails(self, card):
        picture = card("in 365 days")
        assert picture_difference(picture, picture.point(lambda level: level - 10))

    def test_another_size_fails(self, card):
        picture = card("in 365 days")
        assert picture_difference(picture, picture.crop((0, 0, picture.width, picture.height - 1)))
