import gzip
import html
import html.parser
import re
import subprocess
import urllib.parse
from xml.etree import ElementTree

import feedparser
import icalendar
import pytest
from conftest import BASE

AWKWARD = ["Read *daily* | 20 min", "<b>&", "{{ x }}", "[a](b)", "=1+1", "Run/Walk", "Run Walk", "Чтение.", "📚", ".."]


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.links, self.meta, self.text = [], {}, []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self.links += [values[name] for name in ("href", "src") if not values.get(name, "#").startswith(("#", "data:"))]
        if tag == "meta":
            self.meta[values.get("property") or values.get("name")] = values.get("content")

    def handle_data(self, data):
        self.text.append(data.strip())


def check_links_and_svg(files, base):
    def assert_resolves(address, origin):
        target = urllib.parse.unquote(re.split("[?#]", urllib.parse.urljoin(origin, address))[0])
        assert target.startswith(base), (address, origin)
        assert re.sub(r"(^|/)$", r"\1index.html", target[len(base) :], count=1) in files, (address, origin)

    for name, data in files.items():
        if name.endswith((".svg", ".xml")):
            ElementTree.fromstring(data)
        if name.endswith(".xml"):
            for address in re.findall(r'(?:href="|<loc>)([^"<]+)', data.decode()):
                assert_resolves(address, base)
        if name.endswith(".html"):
            page = Page(data.decode())
            origin = base + ("a/b/c/" if name == "404.html" and "feed.xml" in files else name)
            for address in page.links + [page.meta[key] for key in ("og:image", "og:url") if key in page.meta]:
                assert_resolves(address, origin)
            for svg in re.findall(r"<svg.*?</svg>", data.decode(), re.S):
                root = ElementTree.fromstring(svg)
                is_pinned = root.get("class", "").startswith(("side", "foot", "barcode"))
                assert root.get("aria-hidden") == "true" if is_pinned else root.get("aria-label")


@pytest.mark.parametrize("theme", ["grid", "paper", "blocks"])
def test_every_link_resolves_and_every_svg_is_well_formed(demo, theme):
    files = demo.files(theme)
    check_links_and_svg(files, BASE)
    assert len(gzip.compress(files["index.html"])) < 40_000


def test_awkward_names_show_as_typed_everywhere(hp):
    hp("init")
    for name in AWKWARD:
        hp("habit", "add", name, "--category", name)
        hp("log", name, "--date", "2026-12-20")
    hp("build", "--base-url", BASE)
    files = hp.files("public")
    check_links_and_svg(files, BASE)
    assert len([name for name in files if re.fullmatch(r"habits/[^/]+/index.html", name)]) == len(AWKWARD)
    hp.write("receipt.md", "{% raw %}" + hp("receipt", "--format", "md") + "{% endraw %}")
    pages = [files["index.html"].decode(), files["receipts/2026-W51/index.html"].decode(), hp("render", "receipt.md")]
    for page in pages + [hp("receipt", "--format", kind) for kind in ("html", "svg")]:
        assert set(AWKWARD) <= set(Page(page).text)
    entry = html.unescape(feedparser.parse(files["feed.xml"]).entries[0].content[0].value)
    assert all(name in entry for name in AWKWARD)


def test_receipts_agree_in_every_format_and_with_the_site(demo):
    receipt = demo.json("receipt", "--format", "json")
    assert (receipt["week"], receipt["from"], receipt["to"]) == ("2026-W51", "2026-12-14", "2026-12-20")
    assert receipt["units"] == sum(receipt["daily_units"]) > 0
    page = (demo / "grid/receipts/2026-W51/index.html").read_text()
    for text in [page] + [demo("receipt", "--format", kind) for kind in ("text", "md", "html", "svg")]:
        assert re.search(rf"Total units\W+{receipt['units']}\b", re.sub("<[^>]+>", " ", text))
    assert not re.search("<(link|script|img|style|svg)", demo("receipt", "--format", "html"))


def test_receipts_never_judge(sheet):
    assert "A first week" in sheet("receipt") and "%" not in sheet("receipt")
    assert "A quiet week" in sheet("receipt", "--today", "2027-01-12")
    assert sheet.json("receipt", "--week", "this", "--format", "json")["average"] == 1
    assert "there is no week 2025-W53" in sheet.error("receipt", "--week", "2025-W53")
    assert "has not begun" in sheet.error("receipt", "--week", "2027-W10")


def test_feed_entries_do_not_move(sheet):
    def entries(today):
        sheet("build", "--no-cards", "--base-url", BASE, "--today", today)
        feed = feedparser.parse((sheet / "public/feed.xml").read_bytes())
        assert not feed.bozo and feed.version == "atom10"
        return [(entry.id, entry.updated, entry.link) for entry in feed.entries]

    first = entries("2026-12-23")
    assert first == [(BASE + "receipts/2026-W51/", "2026-12-21T00:00:00Z", BASE + "receipts/2026-W51/")]
    assert entries("2027-01-05")[2:] == first


def test_reminders_repeat_on_scheduled_days(hp):
    name = "Läufe; lang, und \\ weit " + "ü" * 60
    hp("init")
    hp("habit", "add", name, "--schedule", "mon,fri", "--reminder", "6:30pm")
    hp("routine", "add", "Reset", "Look back", "--kind", "weekly-plan", "--reminder", "09:00")
    hp("build", "--no-cards")
    assert not (hp / "public/reminders.ics").exists()
    hp.write("habitpress.yaml", "publish: {times: true}")
    hp("build", "--no-cards")
    data = (hp / "public/reminders.ics").read_bytes()
    habit, routine = icalendar.Calendar.from_ical(data).walk("VEVENT")
    assert (habit["SUMMARY"], habit["RRULE"]["BYDAY"], str(habit["DTSTART"].dt)) == (
        name,
        ["MO", "FR"],
        "2026-12-25 18:30:00",
    )
    assert routine["RRULE"]["BYDAY"] == ["MO"] and habit.walk("VALARM") and routine.walk("VALARM")
    assert max(map(len, data.split(b"\r\n"))) <= 75


def test_every_page_names_a_card_and_habits_offer_embeds(demo):
    for name, data in demo.files("grid").items():
        if name.endswith(".html"):
            meta = Page(data.decode()).meta
            assert meta["og:image"].startswith(BASE + "cards/") and meta["og:image:alt"] and meta["twitter:image:alt"]
        if name.startswith("embed/"):
            assert not re.search(rb"<script|<style|var\(|class=", data)
    snippet = html.unescape((demo / "grid/habits/reading/index.html").read_text())
    assert f'srcset="{BASE}embed/reading/heatmap-dark.svg"' in snippet
    assert len(list((demo / "grid/cards/receipts").glob("*-W*"))) == 12


def test_cards_and_charts_come_in_every_kind(demo, tmp_path):
    demo("card", "--all", "--habit", "reading", "--format", "svg", "--title", "My <title>", "-o", tmp_path)
    cards = list(tmp_path.glob("*.svg"))
    assert len(cards) == 12 * 4 * 2 and all("My &lt;title&gt;" in card.read_text() for card in cards)
    subprocess.run(["xmllint", "--noout", *cards], check=True)
    for size, pixels in [("square", (1080, 1080)), ("portrait", (1080, 1350)), ("story", (1080, 1920))]:
        demo("card", "--size", size, "--dark", "-o", tmp_path / "card.png")
        assert (tmp_path / "card.png").read_bytes()[16:24] == b"".join(side.to_bytes(4) for side in pixels)
    kinds = re.search(r"Kinds: (.*?)\.", demo("chart", "--help"), re.S)[1].replace(",", " ").split()
    assert len(kinds) == 28
    for kind in kinds:
        subject = ["--habit", "mood"] if kind == "measure" else []
        assert ElementTree.fromstring(demo("chart", kind, "--private", *subject)).get("aria-label")
        subject = [] if kind == "routine" else ["--habit", "run"]
        demo("chart", kind, *subject, "--private", "--scale", "1", "-o", tmp_path / "chart.png")
        assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    assert "no published habit 'Therapy'" in demo.error("card", "--habit", "Therapy", "-o", tmp_path / "no.png")


def test_a_flag_that_would_change_nothing_is_refused(sheet):
    for words, message in [
        (["chart", "today", "--to", "2026-12-01"], "--to does not apply to the today chart"),
        (["chart", "ring", "--no-legend"], "--no-legend does not apply"),
        (["chart", "routine", "--habit", "reading"], "--routine"),
        (["card", "--kind", "wall", "--year", "2026", "-o", "a.png"], "it is for: overview, average, heatmap"),
    ]:
        assert message in sheet.error(*words, status=2)
    assert "publish: {times: true}" in sheet.error("chart", "hours")


def test_a_theme_without_streaks_reaches_the_terminal(hp):
    hp("init", "--preset", "reading")
    hp("log", "reading", "--date", "yesterday")
    assert "in a row" in hp("log", "reading")
    hp.write("habitpress.yaml", "theme: blocks")
    assert "in a row" not in hp("log", "reading") and "Streak" not in hp("stats")
    hp.write("habitpress.yaml", "theme: missing")
    assert "3 pages" in hp("log", "reading")
