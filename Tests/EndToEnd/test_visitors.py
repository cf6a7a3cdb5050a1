"""What a visitor is told: the author, the headline, the year's story, cards and posters."""

import datetime
import io
import re
import subprocess
from xml.etree import ElementTree

import pytest
from conftest import BASE, TODAY
from PIL import Image, PngImagePlugin
from reading import text_of

SECRET = "Secret Street 12"


@pytest.fixture
def life(hp):
    """Two years. Reading is 10 pages a day, apart from March 2026. Running begins in 2026, every second day."""
    rows = ["Date,Reading,Run"]
    day = datetime.date(2025, 1, 1)
    while str(day) <= TODAY:
        pages = "" if (day.year, day.month) == (2026, 3) else 10
        rows.append(f"{day},{pages},{'x' if day.year == 2026 and day.toordinal() % 2 else ''}")
        day += datetime.timedelta(1)
    hp.write("habits.csv", "\n".join(rows))
    hp.write("habitpress.yaml", f"sources: [habits.csv]\nbase_url: {BASE}\nhabits: {{Reading: {{unit: pages}}}}\n")
    return hp


def page(hp, name):
    return text_of((hp / "public" / name).read_text())


def card_text(hp, *words):
    return " ".join(ElementTree.fromstring(hp("card", *words, "-o", "-")).itertext())


def photo(kind):
    picture = Image.effect_mandelbrot((64, 48), (-2, -1, 1, 1), 30).convert("RGB")
    exif = Image.Exif()
    exif[0x112] = 6
    exif[0x10E] = SECRET
    exif.get_ifd(0x8825)[2] = (52.0, 31.0, 7.0)
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Location", SECRET)
    file = io.BytesIO()
    picture.save(file, kind, exif=exif, xmp=SECRET.encode(), comment=SECRET, pnginfo=notes, progressive=True)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_an_avatar_keeps_its_pixels_and_loses_its_metadata(sheet, kind):
    original = photo(kind)
    (sheet / "Templates").mkdir()
    # Phones append a second picture, with a location of its own.
    (sheet / "Templates/me.pic").write_bytes(original + original)
    sheet.write("habitpress.yaml", "sources: [habits.csv]\nauthor: {name: <Me>, avatar: Templates/me.pic}")
    sheet("build", "--no-cards")
    files = sheet.files("public")
    assert SECRET.encode() in original
    assert [name for name, data in files.items() if SECRET.encode() in data] == []
    avatar = Image.open(io.BytesIO(files[re.search(r'src="./(assets/avatar[^"]+)', files["index.html"].decode())[1]]))
    assert avatar.tobytes() == Image.open(io.BytesIO(original)).tobytes()
    assert dict(avatar.getexif()) == ({0x112: 6} if kind == "JPEG" else {})
    assert "<Me>" in page(sheet, "index.html")


@pytest.mark.parametrize(
    "setting, message",
    [
        ("author: {avatar: habits.csv}", "not a JPEG, PNG or WebP"),
        ("author: {avatar: cut.jpg}", "cut short"),
        ("author: {avatar: 'https://example.test/me.jpg'}", "other hosts"),
        ("menu: [{name: Blog, url: 'javascript:alert(1)'}]", "not a link's address"),
        ("menu: [{name: Blog, url: example.test}]", "not a link's address"),
    ],
)
def test_a_bad_author_or_link_is_refused(sheet, setting, message):
    (sheet / "cut.jpg").write_bytes(photo("JPEG")[:-40])
    sheet.write("habitpress.yaml", f"sources: [habits.csv]\n{setting}")
    assert re.search(f"habitpress.yaml:2:.*{message}", sheet.error("build", "--no-cards"))


def test_home_speaks_to_a_visitor_unless_asked(life):
    life.write("habitpress.yaml", (life / "habitpress.yaml").read_text() + "menu: [{name: Blog, url: /blog/}]\n")
    life("build", "--no-cards")
    assert "3,340 pages of reading in the last year Alongside: Run (179 days)." in page(life, "index.html")
    assert '<a href="/blog/">Blog</a>' in (life / "public/about/index.html").read_text()
    assert "Today" not in page(life, "index.html")
    assert "6,910 pages Since 1 Jan 2025, with 691 days done." in page(life, "habits/reading/index.html")
    life.write("habitpress.yaml", "sources: [habits.csv]\nhome: owner")
    life("build", "--no-cards")
    assert "Today counts" in page(life, "index.html")


def test_a_single_habit_is_not_counted(hp):
    hp("build", hp.write("habits.csv", "Date,Reading\n2026-12-22,3\n"), "--no-cards")
    assert "<dt>Habit" not in (hp / "public/index.html").read_text()


def test_young_data_has_no_long_figures(sheet):
    sheet("build", "--no-cards")
    for name in ["index.html", "stats/index.html", "habits/reading/index.html", "years/2026/index.html"]:
        assert not re.search(r"\b[39]0 days|last year", page(sheet, name)), name
        assert "heatmap-chart" not in (sheet / "public" / name).read_text(), name


def test_a_passed_target_is_no_fraction(hp):
    hp("init")
    hp("habit", "add", "Read", "--kind", "count", "--goal", "12", "--soft-floor", "12")
    hp("log", "read", "28")
    hp("build", "--private", "--no-cards")
    pages = [text_of(data.decode()) for name, data in hp.files("private").items() if name.endswith(".html")]
    assert not re.search(r"28 ?(of|/) ?12", " ".join(pages)) and "28 ✓" in " ".join(pages)


def test_a_year_is_told_and_each_statement_has_a_card(life):
    life("build")
    story = page(life, "years/2026/index.html")
    for statement in [
        "Adding up: Reading 3,260 pages in 2026",
        "Longest run: Reading 267 days in a row 1 Apr – 23 Dec 2026",
        "The return: Reading 31 days away",
        "Milestone: Reading 500 days done in all",
    ]:
        assert statement in story
    cards = life.files("public/cards/years/2026")
    html = (life / "public/years/2026/index.html").read_text()
    assert 4 <= sum(f"cards/years/2026/{name}" in html for name in cards) == html.count('class="statement') <= 8
    assert {Image.open(io.BytesIO(data)).size for data in cards.values()} == {(1080, 1920)}


@pytest.mark.parametrize("period", [["--year", "2025"], ["--month", "2025-06"]])
def test_all_cards_of_a_period_are_about_it_alone(life, period):
    life("card", "--all", *period, "--size", "og", "--dark", "--format", "svg", "--alt", "alt.txt")
    cards = life.files("cards")
    assert {"wheel-og-dark.svg", "receipt-og-dark.svg", "review-total-og-dark.svg"} <= set(cards)
    for text in [(life / "alt.txt").read_text(), *(text_of(card.decode()) for card in cards.values())]:
        assert "2025" in text and "2026" not in text


def test_no_comeback_was_needed_only_without_a_gap(hp):
    hp.write("a.csv", "Date,Kept,Dropped\n2026-12-20,x,x\n2026-12-21,x,\n2026-12-22,x,\n")
    for name in ["kept", "dropped"]:
        hp("card", "a.csv", "--kind", "comeback", "--habit", name, "-o", "card.svg", "--alt", f"{name}.txt")
    kept, dropped = (hp / "kept.txt").read_text(), (hp / "dropped.txt").read_text()
    assert "0 comebacks needed" in kept and "without a gap" in kept
    assert "0 comebacks so far" in dropped and "has not landed" in dropped


def test_a_picture_shows_what_its_figure_says(life):
    def cells(*words):
        paths = ElementTree.fromstring(life("card", *words, "-o", "-")).findall(".//{*}g/{*}path")
        return sum(path.get("d").count("m") for path in paths if path.get("fill") != "none")

    assert "267 days in a row" in card_text(life, "--habit", "reading", "--kind", "streak")
    assert cells("--habit", "reading", "--kind", "streak") == 267
    assert "500 days done in all" in card_text(life, "--habit", "reading", "--kind", "milestone", "--month", "2026-06")
    assert cells("--habit", "reading", "--kind", "milestone", "--month", "2026-06") == 500
    assert "Jan 2025 – Dec 2026" in card_text(life, "--habit", "reading", "--kind", "lifetime")


def test_no_two_kinds_or_themes_draw_the_same(demo, tmp_path):
    pictures = []
    for theme in ["grid", "paper", "blocks"]:
        demo("card", "--all", "--size", "square", "--dark", "--format", "svg", "--theme", theme, "-o", tmp_path / theme)
        for path in (tmp_path / theme).iterdir():
            pictures.append(tuple(re.findall(r' (?:d|x|y|transform)="([^"]*)"', path.read_text())))
    assert len(pictures) == 14 + 14 + 13
    # A receipt is the same object in every theme.
    assert len(set(pictures)) >= len(pictures) - 2


@pytest.mark.parametrize(
    "words, texts", [([], ["2025", "2026", "6,910 pages"]), (["--year", "2025"], ["Reading · 2025", "3,650", "365"])]
)
def test_a_poster_is_one_page_with_real_text(life, words, texts):
    for name in ["a.pdf", "b.pdf"]:
        life("poster", *words, "--paper", "a4", "-o", name)
    assert (life / "a.pdf").read_bytes() == (life / "b.pdf").read_bytes()
    facts = subprocess.check_output(["pdfinfo", "-isodates", life / "a.pdf"], text=True)
    assert re.search(r"Pages: +1\n", facts) and "(A4)" in facts and TODAY in facts
    text = subprocess.check_output(["pdftotext", life / "a.pdf", "-"], text=True)
    assert [wanted for wanted in texts if wanted not in text] == []
    assert "nothing to draw" in life.error("poster", "--year", "2020", "-o", "c.pdf")


def test_months_and_years_have_receipts_once_they_are_complete(life):
    life("build", "--no-cards")
    names = {path.name for path in (life / "public/receipts").iterdir()}
    assert {"2025", "2025-01", "2026-11"} <= names and not {"2026", "2026-12"} & names
    assert "Habit Amount Reading 3,650 pages" in page(life, "receipts/2025/index.html")
    assert "Reading ●●●●●●○ 60 pages 6" in page(life, "receipts/2026-W09/index.html")


def test_added_pages_give_way_to_the_owners_choices(life):
    life.write("Templates/mine.md", "---\npermalink: habits/\n---\nMy list")
    life.write("Templates/log.md", "---\neach: month\n---\n{{ month.url }}")
    for name in ["habit", "receipt"]:
        life.write(f"Templates/{name}.md", "---\ndraft: true\n---\n")
    life("build", "--no-cards")
    assert "My list" in page(life, "habits/index.html") and "log/2025-01" in page(life, "log/2025-01/index.html")
    assert [name for name in life.files("public") if re.match(r"(habits|receipts)/.+/", name)] == []
