"""Each kind of life gets pages that are about it, and nothing that is meant for another."""

import re
from datetime import date

import pytest
from conftest import Folder
from naive_calendar import DAY, days_between
from reading import text_of

OPENINGS = {
    "runner": ("Running journal", r"1,\d{3} km on foot in the last year"),
    "reader": ("Reading journal", r"\d\d books in the last year"),
    "moods": ("Mood journal", r"\d in \d+ days felt good or better in the last year"),
    "quitter": ("Without smoking", "214 days without smoking"),
    "weight": ("Weight journal", r"Weight: [\d.]+ kg down since \d+ Mar"),
    "musician": ("Guitar journal", r"1\d\d hours of guitar since \d+ Jan"),
    "veteran": ("Small steps", r"I showed up 1,\d{3} times in the last year"),
    "newcomer": ("Small steps", r"I showed up \d\d times since 12 Dec"),
}
LED = list(OPENINGS)[:6]


@pytest.fixture(scope="module")
def lives(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("lives"))
    for life in OPENINGS:
        folder("demo", "--life", life, "--out", life, "--save", f"{life}.db", "--no-cards")
    return folder


def pages(folder, name):
    found = folder.files(name).items()
    return {path: re.search(r"<main.*</main>", data.decode(), re.S)[0] for path, data in found if b"<main" in data}


def headline(page):
    return text_of(re.search(r"<h1>(.*?)</h1>", page, re.S)[1])


def table(hp, heading, values):
    return hp.write("a.csv", f"Date,{heading}\n" + "".join(f"{day},{value}\n" for day, value in values.items()))


@pytest.mark.parametrize("life", OPENINGS)
def test_a_life_opens_on_its_own_quantity(lives, life):
    title, opening = OPENINGS[life]
    page = (lives / life / "index.html").read_text()
    assert f"<title>{title}</title>" in page
    assert re.fullmatch(opening, headline(page))


@pytest.mark.parametrize("life", OPENINGS)
def test_no_page_shows_a_zero_or_a_dash_for_what_does_not_apply(lives, life):
    for path, page in pages(lives, life).items():
        figures = re.findall(r'<dd>(.*?)</dd>|class="huge">(.*?)</p>|<ul class="total">.*?<b>(.*?)</b>', page, re.S)
        for figure in (text_of("".join(groups)) for groups in figures):
            assert not re.match(r"(–|0%?)( |$)", figure) or (life == "veteran" and "receipts" in path), (path, figure)
        assert not re.search(r"Nothing to show|\b0 (units|days)|\{\w+\}", text_of(page)), path


@pytest.mark.parametrize("life", LED)
def test_a_visitor_meets_none_of_the_owners_words(lives, life):
    for path, page in pages(lives, life).items():
        assert not re.search(r"Day Score|[Nn]on-zero|\b[Uu]nits\b|\d unit|Strength|showed up", text_of(page)), path


@pytest.mark.parametrize("locale", ["de", "es", "ko"])
def test_every_opening_is_translated(lives, locale):
    lives.write("a.liquid", "{{ overall.recent.headline }}")
    for life in OPENINGS:
        line = lives("render", "a.liquid", "--db", f"{life}.db", "--locale", locale)
        assert re.search(r"\d", line) and not re.search(r"\{|opening|\b(the|since|days)\b", line), life


def test_dormant_habits_fold_and_names_read_as_written(lives):
    home = (lives / "veteran/index.html").read_text()
    board, folded = re.search(r'class="panel board"(.*?)<details(.*?)</details>', home, re.S).groups()
    assert re.findall(r"<bdi><a [^>]*>(.*?)</a>", board) == ["Cold shower", "Read", "Walk", "Floss", "Spanish"]
    assert board.count("📚") == 1 and "Nov – Dec 2026" in board and "habits/cold-shower/" in board
    assert "8 earlier habits" in folded and (lives / "veteran/habits/juggling/index.html").exists()
    habits = lives.json("stats", "--json", "veteran.db")["habits"]
    assert [habit["dormant"] for habit in habits] == [False] * 5 + [True] * 8
    assert habits[0]["name"] == "cold_shower"


def test_the_settings_choose_the_lead_and_the_headline(sheet):
    def opening(settings):
        sheet.write("habitpress.yaml", "sources: [habits.csv]\n" + settings)
        sheet("build", "--no-cards")
        return headline((sheet / "public/index.html").read_text())

    assert opening("") == "Reading: 16 since 14 Dec"
    assert opening("lead: therapy") == "2 days of Therapy since 14 Dec"
    assert opening("lead: all") == "I showed up 5 times since 14 Dec"
    assert opening("headline: <My> year") == "<My> year"
    sheet.write("habitpress.yaml", "sources: [habits.csv]\nlead: Raeding")
    assert re.search(r"habitpress.yaml:2.*Reading", sheet.error("build"), re.S)


@pytest.mark.parametrize("life", OPENINGS)
@pytest.mark.parametrize("period", [["--year", "this"], ["--month", "2026-11"]], ids=["year", "month"])
def test_a_review_has_five_to_eight_slides_with_their_descriptions(lives, hp, life, period):
    if life == "newcomer" and "--month" in period:
        assert "nothing to review" in hp.error("review", lives / "newcomer.db", *period, "-o", "slides")
        return
    hp("review", lives / f"{life}.db", *period, "--size", "square", "-o", "slides")
    *slides, alt = sorted(hp.files("slides"))
    assert 5 <= len(slides) <= 8 and [name[:3] for name in slides] == [f"0{n + 1}-" for n in range(len(slides))]
    described = [block.splitlines() for block in (hp / "slides" / alt).read_text().split("\n\n")]
    assert [name for name, _ in described] == slides
    assert len({text for _, text in described}) == len(slides)


def test_a_new_review_removes_only_the_old_slides(lives, hp):
    hp("review", lives / "runner.db", "-o", "slides")
    hp.write("slides/09-mine.png", "mine")
    hp("review", lives / "weight.db", "-o", "slides")
    hp("review", lives / "weight.db", "-o", "fresh")
    assert hp.files("slides") == hp.files("fresh") | {"09-mine.png": b"mine"}


@pytest.mark.parametrize("command", ["card -o -", "chart wheel -o -", "poster --format svg -o -", "show run"])
def test_this_and_last_name_a_year(lives, command):
    for word, year in [("this", 2026), ("last", 2025)]:
        assert lives(*command.split(), "runner.db", "--year", word) == lives(
            *command.split(), "runner.db", "--year", year
        )


def test_a_quit_habits_silence_is_clean_and_its_slips_read_as_slips(hp):
    source = table(hp, "Smoking", {"2026-05-01": 9, "2026-06-02": 1, "2026-06-03": 2})
    hp.write("habitpress.yaml", "habits: {Smoking: {rules: [{from: 2026-06-01, quit: true}]}}")
    assert hp.run("build", source, "--no-cards").stderr == ""
    receipt = (hp / "public/receipts/2026-W23/index.html").read_text()
    assert "─^^────" in receipt and "●" not in receipt
    assert "Smoking (2 slips)" in hp("receipt", source, "--week", "2026-W23")


def test_smoking_is_not_celebrated_before_it_is_given_up(hp):
    source = table(hp, "Smoking", {day: 4 + day.day % 9 for day in days_between(date(2025, 6, 1), date(2025, 12, 31))})
    hp("build", source, "--no-cards")
    assert not re.search("Longest|Best|Milestone|Reached|showed up", (hp / "public/years/2025/index.html").read_text())


def test_a_paused_week_has_no_change(hp):
    source = table(hp, "Walk,Read", dict.fromkeys(days_between(date(2026, 11, 30), date(2026, 12, 13)), "x,x"))
    assert "−100%" in hp("receipt", source)
    hp.write("habitpress.yaml", "pauses: [{from: 2026-12-14, to: 2026-12-20}]")
    assert "%" not in hp("receipt", source)
    assert hp.json("receipt", source, "--format", "json")["change"] is None


def test_a_first_receipt_has_no_zero_for_the_days_before_the_journal(hp):
    source = table(hp, "Walk,Read", {"2026-12-16": "x,x", "2026-12-18": "x,", "2026-12-20": "x,x"})
    receipt = hp("receipt", source, "--week", "2026-W51")
    assert "Average" not in receipt and "Average" in hp("receipt", source, "--week", "2026-W52")
    rows = [line.split() for line in receipt.splitlines()]
    weekdays = rows.index(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
    assert rows[weekdays + 1] == ["·", "·", "2", "0", "1", "0", "2"]


@pytest.mark.parametrize(
    ("readings", "shares"), [(["80", "78", "76"], [100, 97, 95]), (["-2", "-1", "1"], [25, 50, 100])]
)
def test_a_receipts_bars_do_not_blow_up_a_small_difference(hp, readings, shares):
    source = table(hp, "Weight", dict(zip(["2026-12-14", "2026-12-15", "2026-12-16"], readings, strict=True)))
    hp("build", source, "--no-cards")
    page = (hp / "public/receipts/2026-W51/index.html").read_text()
    assert [int(share) for share in re.findall(r'<i style="--share:(\d+)', page)] == [*shares, 0, 0, 0, 0]


@pytest.mark.parametrize(("life", "habit", "word"), [("moods", "mood", "no entry"), ("runner", "run", "rest")])
def test_a_key_calls_only_the_day_off_from_a_deed_a_rest(lives, life, habit, word):
    for command in (["chart", "heatmap", "-o", "-", "--habit", habit], ["show", habit]):
        shown = lives(*command, f"{life}.db").lower()
        assert set(re.findall(r"\b(no entry|rest)\b", shown)) == {word}, command


def test_then_and_now_needs_the_same_habits(hp):
    def year_page(starts):
        days = days_between(date(2024, 1, 1), date(2025, 12, 31))
        rows = {
            day: ",".join("x" if day >= start and (day.year > 2024 or day.day % 2) else "" for start in starts)
            for day in days
        }
        hp("build", table(hp, "Walk,Read,Floss", rows), "--no-cards")
        return (hp / "public/years/2025/index.html").read_text()

    assert "Then and now" in year_page([date(2024, 1, 1)] * 3)
    assert "Then and now" not in year_page([date(2024, 1, 1)] * 2 + [date(2025, 1, 1)])


def test_a_year_much_like_the_last_keeps_its_card_off_the_page(hp):
    days = days_between(date(2025, 1, 1), date(2026, 12, 23))
    rows = {day: "x," if day == date(2025, 6, 1) else "x,x" for day in days}
    hp("build", table(hp, "Walk,Read", rows))
    assert "Then and now" not in (hp / "public/years/2026/index.html").read_text()
    assert "change.png" in hp.files("public/cards/years/2026")


def test_a_year_with_a_new_habit_keeps_its_card_for_one_of_the_old(hp):
    days = days_between(date(2025, 1, 1), date(2026, 12, 23))
    rows = {day: "x,x,x" if day.year == 2026 else "x,x," if day.day % 2 else ",," for day in days}
    hp("build", table(hp, "Walk,Read,Floss", rows))
    assert "Then and now" not in (hp / "public/years/2026/index.html").read_text()
    assert "change.png" in hp.files("public/cards/years/2026")


def test_a_page_has_one_longest_run_and_no_biggest_day_of_one_book(lives):
    year = text_of((lives / "musician/years/2026/index.html").read_text())
    assert len(re.findall("[Ll]ongest run|Best run", year)) == 1
    for path, page in pages(lives, "reader").items():
        assert not re.search("Biggest day|Best day|most in a day", page), path


def test_a_figure_is_never_broken_or_cut(hp):
    days = days_between(date(2026, 1, 1), date(2026, 12, 22))
    source = table(hp, "Walk", {day: "x" for day in days if day.weekday() == 2 or day.day < 5})
    hp("card", source, "--all", "--year", "2026", "--size", "story", "--format", "svg", "--dark")
    hp(
        "card",
        table(hp, "Steps", {date(2026, 12, 22) - DAY: 100_909_791}),
        "--habit",
        "steps",
        "--kind",
        "lifetime",
        "-o",
        "a.svg",
    )
    assert ">Wednesday<" in (hp / "cards/review-weekday-story-dark.svg").read_text()
    assert ">100,909,791<" in (hp / "a.svg").read_text()


@pytest.mark.parametrize(("locale", "forms"), [("cs", "one few other other"), ("pl", "one few many few")])
def test_a_language_has_its_own_plurals(sheet, locale, forms):
    sheet.write(f"Templates/Strings/{locale}.yaml", "count: {day: {one: one, few: few, many: many, other: other}}")
    sheet.write("a.liquid", " ".join(f"{{{{ 'count.day' | t: count: {count} }}}}" for count in [1, 3, 5, 22]))
    assert sheet("render", "a.liquid", "--locale", locale).strip() == forms


def test_an_arabic_name_does_not_reorder_its_sentence(hp):
    source = table(hp, "قراءة", {"2026-12-21": 5, "2026-12-22": 7})
    hp("build", source, "--no-cards")
    assert headline((hp / "public/index.html").read_text()) == "\u200eقراءة\u200e: 12 since 21 Dec"
