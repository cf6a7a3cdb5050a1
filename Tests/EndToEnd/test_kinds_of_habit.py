"""Measures, quit habits, limits, long schedules and totals, from the command line to the page."""

import re
import sqlite3
from datetime import date, timedelta

import pytest
from backups import loop_backup
from conftest import TODAY


def ago(days):
    return date.fromisoformat(TODAY) - timedelta(days=days)


def column(hp, heading, values):
    """A source of one column. `values` are by how many days ago."""
    rows = "".join(f"{ago(days)},{value}\n" for days, value in sorted(values.items(), reverse=True))
    return hp.write("a.csv", f"Date,{heading}\n{rows}")


def page(hp, slug, *sources):
    hp("build", *sources, "--no-cards")
    return (hp / f"public/habits/{slug}/index.html").read_text()


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def test_a_weight_is_averaged_and_never_added_up(hp):
    source = column(hp, "Weight (kg)", {days: 80 + days % 2 for days in range(1, 60) if days % 7 in (3, 6)})
    weight = hp.habit("Weight", source)
    assert (weight["kind"], weight["total"], weight["units"], weight["current_streak"]) == ("measure", None, 0, None)
    assert (weight["latest"], weight["lowest"], weight["highest"]) == (81, 80, 81)
    assert all(80 <= average <= 81 for average in weight["average"].values())
    (line,) = hp.json("receipt", source, "--format", "json")["tracked"]
    assert (line["kind"], line["average"], line["days_logged"]) == ("measure", 80.5, 2)
    amounts = {float(number) for number in re.findall(r"([\d.]+) kg", words(page(hp, "weight", source)))}
    assert {amount for amount in amounts if amount > 1} <= {80 + tenth / 10 for tenth in range(11)}


def test_an_unweighed_day_written_as_0_is_left_out(hp):
    source = column(hp, "Weight", {3: 80, 2: 0, 1: 82})
    assert "zeros among the readings" in hp.run("stats", source).stderr
    assert hp.habit("Weight", source)["average"]["7"] == 81


def test_ratings_around_zero_are_all_drawn(hp):
    source = column(hp, "Energy", {5: -2, 4: -1, 3: 0, 2: 1, 1: 2})
    energy = hp.habit("Energy", source)
    assert (energy["done_days"], energy["average"]["7"], energy["change"]) == (5, 0, 4)
    assert re.search(r'data-days=",*-2,-1,0,1,2,"', page(hp, "energy", source))


def test_one_negative_among_amounts_is_a_mistake_unless_the_settings_say_otherwise(hp):
    source = column(hp, "Pages", {3: 12, 2: -5, 1: 8})
    error = hp.error("stats", source)
    assert "a.csv:3" in error and "'measure'" in error
    hp.write("habitpress.yaml", "habits: {Pages: {kind: measure}}")
    hp("import", source)
    assert hp.habit("Pages")["lowest"] == -5
    hp.write("habitpress.yaml", "habits: {Pages: {kind: count}}")
    assert "only a measure can be" in hp.error("stats")


def test_logging_a_measure(hp):
    hp("init", "--preset", "weight", "--preset", "walk")
    hp("habit", "add", "Energy", "--kind", "measure")
    assert hp("log", "weight", "176lb") == "Weight, today: 79.8 kg, logged.\n"
    hp("log", "energy", "-2")
    assert hp("log", "energy", "0") == "Energy, today: -1, logged.\n"
    assert "needs a value" in hp.error("log", "energy", status=2)
    assert "'measure'" in hp.error("log", "walk", "-2")
    assert "'measure'" in hp.error("habit", "edit", "energy", "--kind", "count")
    database = sqlite3.connect(hp / "habitpress.db")
    with pytest.raises(sqlite3.IntegrityError):
        database.execute("insert into entries (habit_id, day, value) values (2, '2026-12-01', -1)")
    database.close()


def test_a_restore_over_a_measure_can_be_undone(hp):
    hp("import", column(hp, "Energy", {2: -2, 1: -1}))
    before = hp("export")
    hp("import", column(hp, "Energy", {2: 5}), "--replace", "--yes")
    hp("undo")
    assert hp("export") == before


def quit_in_our_database(hp):
    hp("init")
    hp("habit", "add", "Smoking", "--quit", "--start", ago(80))
    hp("log", "smoking", "--date", ago(80), "--date", ago(30))
    return []


def quit_in_the_settings(hp):
    hp.write("habitpress.yaml", "habits: {Smoking: {quit: true}}")
    return [column(hp, "Smoking", {80: "x", 30: "x"})]


def quit_in_loop(hp):
    name = f"Loop Habits Backup {TODAY} 220000.db"
    loop_backup(hp / name, {"Smoking": {ago(80): 1, ago(30): 1}})
    database = sqlite3.connect(hp / name)
    database.executescript("alter table Habits add column target_type default 1; update Habits set target_value = 0")
    database.close()
    return [name]


def quit_through_a_spreadsheet(hp):
    quit_in_our_database(hp)
    hp("export", "-o", "a.csv")
    return ["a.csv"]


@pytest.mark.parametrize("make", [quit_in_our_database, quit_in_the_settings, quit_in_loop, quit_through_a_spreadsheet])
def test_a_month_without_a_slip(hp, make):
    sources = make(hp)
    smoking = hp.habit("Smoking", *sources)
    assert (smoking["quit"], smoking["current_streak"], smoking["best_streak"], smoking["slips"]) == (True, 30, 49, 2)
    assert smoking["completion"]["30"] == 1
    text = words(page(hp, "smoking", *sources))
    assert "Clean for 30 days" in text and "Longest clean run 49 days" in text and "Days with a slip" in text
    assert "7 clean days" in hp("receipt", *sources)
    assert f'datetime="{ago(30)}"' not in (hp / "public/index.html").read_text()


def test_the_presets_that_say_no_are_quit_habits(hp):
    hp("init", "--preset", "no-smoking,no-nail-biting")
    assert [habit["quit"] for habit in hp.json("stats", "--json")["habits"]] == [True, True]
    assert hp("log", "no smoking") == "No smoking, today: a slip noted.\n"
    assert hp.json("export")["version"] == 1


def test_less_looks_better_under_a_limit(hp):
    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: {Screen: {limit: 60}}")
    column(hp, "Screen (min)", {6: 5, 5: 60, 4: 300})
    template = "{% assign all = habits[0] | during: 7 %}{% for day in all.days %}{{ day.shade }}{% endfor %}"
    assert words(hp("render", hp.write("a.md", template))) == "4300000"
    assert "Over the limit" in hp("chart", "heatmap", "--habit", "screen")
    assert "■ ■ ^ □" in hp("today")
    receipt = hp("receipt")
    assert "2 of 3 in limit" in receipt and "quiet" not in receipt


def test_streaks_are_worded_in_what_they_count(hp):
    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: {Sheets: {schedule: every 14 days}}")
    column(hp, "Sheets", {14 * turn: "x" for turn in range(13)})
    assert "Current streak 13 times" in words(page(hp, "sheets"))
    assert hp.habit("Sheets")["streak_unit"] == "day"

    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: {Taxes: {schedule: 1 per quarter}}")
    hp.write("a.csv", "Date,Taxes\n" + "".join(f"2026-{month:02}-01,x\n" for month in (1, 4, 7, 10)))
    assert "Current streak 4 quarters" in words(page(hp, "taxes"))


def test_six_months_are_counted_from_the_month_in_which_they_start(hp):
    hp("init")
    hp("habit", "add", "Dentist", "--schedule", "every 6 months", "--start", "2025-03-10")
    hp("log", "dentist", "--date", "2025-08-31", "--date", "2025-09-01", "--date", "2026-08-31")
    assert hp.habit("Dentist")["current_streak"] == 3
    assert "0/1 since 1 Sep" in hp("today")
    assert hp.json("export")["version"] == 2


def test_totals_by_week_month_and_year(hp):
    source = column(hp, "Run (km)", {days: 2.5 for days in range(1, 180)})
    assert "By month (km): Jun 10, Jul 77.5, Aug 77.5, Sep 75, Oct 77.5, Nov 75, Dec 55" in page(hp, "run", source)
    assert "14 Dec 17.5, 21 Dec 5" in hp("chart", "totals", source, "--habit", "run", "--by", "week")
    assert "2026 448" in hp("chart", "totals", source, "--habit", "run", "--by", "year")


def test_small_and_long_amounts_are_legible(hp):
    assert "0.004 g" in page(hp, "b12", column(hp, "B12 (g)", {1: 0.004}))
    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: {Sleep: {minimum: 7h}}")
    column(hp, "Sleep (h)", {1: 7, 0: 6.5})
    assert "6.5/7 h" in hp("today")
    text = page(hp, "sleep")
    assert "Minimum 7 h" in text and "420" not in words(text)


def test_ranges_count_only_their_own_days(hp):
    source = column(hp, "Walk", {days: "x" for days in range(0, 5)})
    assert "14 Dec – 23 Dec 2026" in hp("chart", "heatmap", source, "--days", "10")
    assert "Walk 5 of 5" in hp("chart", "matrix", source)
    assert re.search(r"Total \.+ 2 days\n=+\nOf all that was due \.+ 100%", hp("receipt", source))
    hp.write("habitpress.yaml", "week_start: sunday")
    assert "13 Dec 1, 20 Dec 4" in hp("chart", "trend", source, "--habit", "walk")


def test_a_moods_weekday_pattern_is_its_mean(hp):
    source = column(hp, "Mood", {9: 2, 2: 5, 1: 4})
    assert "Mon 3.5, Tue 4" in hp("chart", "weekdays", source, "--habit", "mood")
