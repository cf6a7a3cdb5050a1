"""Highlights and links, as a person meets them."""

from datetime import date, timedelta
from random import Random

import pytest
from conftest import TODAY

LAST = date.fromisoformat(TODAY)


def sheet_of(hp, headings, row, count=200):
    """`row` is given how many days ago its day is."""
    lines = [f"{LAST - timedelta(days=ago)},{row(ago)}" for ago in range(count, 0, -1)]
    hp.write("habitpress.yaml", "sources: [a.csv]\n")
    return hp.write("a.csv", "\n".join([f"Date,{headings}", *lines]) + "\n")


@pytest.fixture
def reader(hp):
    sheet_of(
        hp,
        "Reading (pages),Walk",
        lambda ago: f"{61 if ago == 3 else {150: 9, 151: 11}.get(ago, 10)},{'' if 8 < ago <= 40 else 'x'}",
    )
    return hp


@pytest.fixture
def runner(hp):
    """Running lifts the mood by a point, and tea does nothing."""
    random = Random(4)

    def row(_):
        ran = random.random() < 0.5
        return f"{'x' if ran else ''},{random.choice(['x', ''])},{random.choice([2, 3, 3, 4]) + ran}"

    sheet_of(hp, "Run,Tea,Mood", row)
    return hp


def test_each_kind_of_highlight(reader):
    found = reader.json("insights", "--json", "--limit", "50")["highlights"]
    texts = {(item["kind"], item["habit"], item["text"]) for item in found}
    assert texts >= {
        ("record", "Reading", "61 pages on 20 Dec 2026, the most in a day so far"),
        ("milestone", "Reading", "Reached 200 days on 22 Dec 2026"),
        ("milestone", "Reading", "Reached 1,000 pages in all on 13 Sep 2026"),
        ("comeback", "Walk", "Back on 15 Dec 2026, after 32 days away"),
        ("change", "Walk", "8 days (23 Nov – 22 Dec 2026), after 20 days (24 Oct – 22 Nov 2026)"),
        ("forecast", "Walk", "At the pace of the last 90 days, 200 days around 11 Feb 2027"),
    }
    assert len({item["habit"] for item in found[:2]}) == 2


def test_highlights_are_on_pages_and_receipts(reader):
    reader("build", "--no-cards")
    assert "the most in a day so far" in (reader / "public/habits/reading/index.html").read_text()
    assert "Walk: Back on 15 Dec 2026" in (reader / "public/receipts/2026-W51/index.html").read_text()
    for name in ["text", "md", "html", "svg", "json"]:
        assert "Back on 15 Dec" in reader("receipt", "--format", name), name
    for locale in ["de", "es", "ko"]:
        text = reader("insights", "--locale", locale, "--limit", "50")
        assert "61 pages" in text and "so far" not in text and "{" not in text


def test_streaks_can_be_left_out(reader):
    assert "in a row" in reader("insights", "--limit", "50")
    reader.write("habitpress.yaml", "sources: [a.csv]\nstreaks: false")
    assert "in a row" not in reader("insights", "--limit", "50")


def test_a_past_periods_highlights_never_change(demo):
    for first, last in [("2026-03-02", "2026-03-08"), ("2026-05-01", "2026-05-31"), ("2025-01-01", "2025-12-31")]:
        words = ["insights", "--json", "--from", first, "--to", last, "--today"]
        then = demo.json(*words, date.fromisoformat(last) + timedelta(days=1))["highlights"]
        assert then and then == demo.json(*words, TODAY)["highlights"]


def test_log_mentions_a_record_as_it_happens(reader):
    reader("import", "a.csv")
    assert "most in a day" not in reader("log", "reading", "40")
    assert "70 pages on 23 Dec 2026, the most in a day so far." in reader("log", "reading", "30")


def test_a_link_has_its_size_interval_and_days(runner):
    (link,) = runner.json("insights", "--json")["links"]
    assert (link["habit"], link["outcome"], link["lag"]) == ("Run", "Mood", 0)
    assert 0.6 < link["low"] < 1 < link["high"] < 1.4 and 190 < link["days"] <= 200
    assert "goes with" in link["text"]


def test_links_come_from_daylio_and_from_moods_on_entries(runner):
    rows = [line.split(",") for line in (runner / "a.csv").read_text().splitlines()[1:]]
    labels = ["awful", "bad", "meh", "good", "rad"]
    daylio = "".join(f"{day},{labels[int(mood) - 1]},{'run' if ran else ''}\n" for day, ran, _, mood in rows)
    entries = "".join(f"{day},Water,x,{mood}\n" + (f"{day},run,x,\n" if ran else "") for day, ran, _, mood in rows)
    for text in ["full_date,mood,activities\n" + daylio, "date,habit,value,mood\n" + entries]:
        (link,) = runner.json("insights", runner.write("b.csv", text), "--json")["links"]
        assert (link["habit"], link["lag"], round(link["difference"])) == ("run", 0, 1)


@pytest.mark.parametrize(
    ("headings", "count", "message"),
    [("Tea,Cups", 200, "Log a mood"), ("Tea,Mood", 20, "more weeks"), ("Tea,Mood", 200, "twice as many days")],
)
def test_when_nothing_is_clear_it_says_what_would_help(hp, headings, count, message):
    random = Random(1)
    sheet_of(hp, headings, lambda _: f"{random.choice(['x', ''])},{random.randint(1, 5)}", count)
    insights = hp.json("insights", "--json")
    assert insights["links"] == [] and message in insights["note"]


def test_links_are_published_only_when_asked_for(runner):
    runner("build", "--no-cards")
    assert not any(b"goes with" in data for data in runner.files("public").values())
    assert not (runner / "public/insights").exists()
    assert "publish: {insights: true}" in runner.error("chart", "links")
    runner("build", "--no-cards", "--private")
    assert b"goes with" in runner.files("private")["insights/index.html"]
    runner.write("habitpress.yaml", "sources: [a.csv]\npublish: {insights: true}")
    runner("build", "--no-cards")
    assert all(b"goes with" in runner.files("public")[f"{page}/index.html"] for page in ["insights", "habits/run"])


def test_a_private_habit_has_no_part_in_insights(runner):
    settings = "publish: {insights: true}\n"
    runner.write("habitpress.yaml", settings + "sources: [a.csv]\nhabits: {Run: {private: true}}")
    runner("build", "--no-cards", "--out", "with")
    runner.write("habitpress.yaml", settings + "sources: [{path: a.csv, habits: [Tea, Mood]}]")
    runner("build", "--no-cards", "--out", "without")
    assert runner.files("with") == runner.files("without")
