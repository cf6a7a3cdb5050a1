"""Tables and JSON that no mapping knows: units, offers and their acceptance, and what is accounted for."""

import io
import json
import random
import sqlite3
import subprocess
import zipfile
from datetime import date, timedelta

import pytest
import yaml
from conftest import ENVIRONMENT
from reading import summary
from tables import DAYS, LIFTS, report, table
from workbooks import write_ods, write_xlsx


def test_a_run_has_its_distance_once_its_unit_is_known(hp):
    hp.write("runs.csv", table("Date,Distance,Time,Pace", "5,25:00,5:00", "10,50:00,5:00", "4,20:00,5:00"))
    assert hp.habit("Run", "runs.csv")["distance"] is None
    assert "with --accept 2" in hp("check", "runs.csv", "--no-cards")
    hp("check", "runs.csv", "--accept", "2")
    assert hp.habit("Run")["distance"] == {"total": 19, "unit": "mi"}


@pytest.mark.parametrize("heading", ["Distance (km)", "Distance"])
def test_minutes_that_a_spreadsheet_took_for_hours_are_told_by_their_speed(hp, heading):
    hp.write("a.csv", table(f"Date,{heading},Time", "5,25:30:00", "12,1:10:00", "160,26:15:00"))
    hp.write("habitpress.yaml", f"sources: [{{path: a.csv, name: Run, value: Time, distance: {heading}}}]")
    assert summary(hp) == {"Run": (3, 25.5 + 70 + 26 * 60 + 15)}
    assert "a.csv:2: warning: left out: the hours of times such as 25:30:00" in hp.run("stats").stderr


def test_a_long_time_in_plain_minutes_is_taken_as_written(hp):
    hp.write("swims.csv", table("Date,Distance (km),Minutes", "1,30", "2,60", "1,900"))
    hp.write("habitpress.yaml", "sources: [{path: swims.csv, name: Swim, value: Minutes, distance: Distance (km)}]")
    assert summary(hp) == {"Swim": (3, 990)}


def test_miles_are_offered_first_where_the_month_comes_first(hp):
    hp.write("runs.csv", "Date,Distance,Time,Pace\n3/13/2026,5,45:00,9:00\n3/15/2026,3,27:00,9:00\n")
    assert [offer["source"]["distance_unit"] for offer in report(hp, "runs.csv")["offers"]] == ["mi", "km"]


def test_an_offer_names_metres_and_shows_the_distance(hp):
    hp.write("runs.csv", table("Date,Distance,Duration,Shoe,Code", "5000,1500,a,7", "10000,3000,b,9", "4000,1200,a,3"))
    assert "Run: 3 days, 95 minutes, 19 km" in hp.error("check", "runs.csv")
    hp("check", "runs.csv", "--accept", "1")
    assert hp.habit("Run")["distance"] == {"total": 19, "unit": "km"}


@pytest.mark.parametrize(("heading", "distance"), [("Distancia", "5.25"), ("Distance", '"5,25"')])
def test_an_offer_names_kilometres_where_miles_are_not_written(hp, heading, distance):
    hp.write("runs.csv", table(f"Date,{heading},Time,Route no", *[f"{distance},0:30:00,4"] * 3))
    assert "15.8 km" in hp.error("check", "runs.csv")


def test_a_time_in_bare_seconds_is_pointed_out_and_offered_in_its_unit(hp):
    hp.write("lessons.csv", table("Date,session_time,points", "1200,30", "1860,45", "900,20"))
    assert "these durations have no unit" in hp.run("stats", "lessons.csv").stderr
    hp("check", "lessons.csv", "--accept", "1")
    assert list(summary(hp).values()) == [(3, 66)]


def test_ratings_and_named_rates_are_measures(hp):
    hp.write("a.csv", table("Date,Energy,Typing speed,Pages", "7,80,10", "4,82,12", "9,85,3"))
    assert {name: total is None for name, (_, total) in summary(hp, "a.csv").items()} == {
        "Energy": True,
        "Pages": False,
    }
    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: [Typing speed]")
    assert hp.habit("Typing speed")["kind"] == "measure"


def test_numbers_that_keep_to_a_level_are_readings(hp):
    chance = random.Random(1)
    rows = ["Date,Hydration,stride,walkHR,Loop (km),Water"]
    for offset in range(30):
        ranges = [(38, 39), (62, 75), (85, 99), (5, 5.1), (1, 3)]
        rows.append(
            ",".join([str(date(2026, 3, 1) + timedelta(offset)), *(f"{chance.uniform(*ends):.2f}" for ends in ranges)])
        )
    habits = summary(hp, hp.write("a.csv", "\n".join(rows)))
    assert [name for name, (_, total) in habits.items() if total is not None] == ["Loop", "Water"]


def test_a_manuscripts_length_is_a_reading_and_a_days_words_add_up(hp):
    rows = [
        f"2026-03-{day:02},{20000 + day * 450},{1000 + day * 370 % 900},{1000 + day * 50}\n" for day in range(1, 21)
    ]
    hp.write("a.csv", "Date,Thesis,Words,Swim (m)\n" + "".join(rows))
    kinds = {habit["name"]: habit["kind"] for habit in hp.json("stats", "--json", "a.csv")["habits"]}
    assert kinds == {"Thesis": "measure", "Words": "count", "Swim": "count"}


def test_a_list_of_dates_is_not_split_at_its_spaces(hp):
    source = hp.write("gym.txt", "Gym days\n2026-03-01 Sun\n2026-03-04 Wed\n2026-03-09 Mon\n")
    assert report(hp, source)["offers"][0]["source"]["date"] == "Gym days"


def test_numbered_weeks_go_on_into_the_next_year(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, schedule: weekly, year: 2025}]")
    hp.write("a.csv", "Week,Gym\n52,2\n1,3\n")
    (habit,) = hp.json("export")["habits"]
    assert [entry["day"] for entry in habit["entries"]] == ["2025-12-22", "2025-12-29"]
    assert hp.habit("Gym")["schedule"] == "1 per week"


def test_a_named_date_column_is_not_found_in_the_export_details(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, date: Date, name: Walk, value: Steps}]")
    hp.write("a.csv", "Date,2026-04-01\n\nDate,Steps,Place\n2026-03-01,30,park\n2026-03-02,40,town\n")
    assert summary(hp) == {"Walk": (2, 70)}


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("Date,Floss,Plank", ["x,48:20", "x,31:40", "x,10:00"], {"Floss": (3, 3), "Plank": (3, 90)}),
        ("Date,Read,So far", ["10,10", "5,15", "20,35", "8,43", "7,50"], {"Read": (5, 50)}),
    ],
)
@pytest.mark.parametrize("empty_days", [0, 600])
def test_a_column_is_judged_alike_after_many_empty_days(hp, header, rows, expected, empty_days):
    first = date(2024, 1, 1)
    lines = [f"{first + timedelta(day)},{row}" for day, row in enumerate(["-,-"] * empty_days + rows)]
    hp.write("habitpress.yaml", "sources: [a.csv]")
    hp.write("a.csv", "\n".join([header, *lines, ""]))
    assert summary(hp) == expected


def test_a_stray_date_costs_a_mapped_table_only_its_row(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, date: Read, name: Books, unit: books}]")
    hp.write("a.csv", "Title,Read\n" + "".join(f"B{day},2026-03-{day}\n" for day in range(10, 22)) + "C,31/31/2019\n")
    assert summary(hp) == {"Books": (12, 12)}
    assert "a.csv:14: column 'Read': warning: this row is left out" in hp.run("stats").stderr
    hp.write("a.csv", "Title,Author,Read\nA,X,2026-03-01\nB,Y,2026-03-02\nC,Z,2021-04-45\n")
    assert "'2021-04-45' is not a date" in hp.error("stats")


def test_one_wide_row_among_many_costs_only_itself(hp):
    rows = [f"{date(2026, 1, 1) + timedelta(offset)},5" for offset in range(60)]
    hp.write("a.csv", "\n".join(["Date,Pages", *rows, "2026-03-05,5,late", ""]))
    assert summary(hp, "a.csv") == {"Pages": (60, 300)}
    assert "a.csv:62: warning: this row is left out: this row has 3 cells" in hp.run("stats", "a.csv").stderr
    hp.write("a.csv", "\n".join(["Date,Pages", *rows, "2026-03-05,5,late", "2026-03-06,1,5", ""]))
    assert "a.csv:62: error: this row has 3 cells" in hp.error("stats", "a.csv")


def test_a_comma_in_one_of_loops_names_shifts_no_habit(hp):
    rows = "2026-03-02,2,0,\n2026-03-01,2,2,\n"
    hp.write("Checkmarks.csv", "Date,Learn,daily,Walk,\n" + rows)
    assert "a name seems to hold a comma" in hp.error("stats", "Checkmarks.csv")
    for name in ['"Learn, daily"', "Learn, daily"]:
        hp.write("Checkmarks.csv", f"Date,{name},Walk,\n" + rows)
        assert summary(hp, "Checkmarks.csv") == {"Learn, daily": (2, 2), "Walk": (1, 1)}


@pytest.mark.parametrize(("hours", "is_offered"), [(9, True), (90, False)])
def test_no_offer_has_days_of_more_than_24_hours(hp, hours, is_offered):
    hp.write("a.csv", "Date,Project,Hours\n" + "".join(f"{day},{name},{hours}\n" for day in DAYS for name in "AB"))
    assert bool(report(hp, "a.csv")["offers"]) == is_offered


def test_plain_columns_beside_a_night_are_read_and_the_night_is_offered(hp):
    rows = "".join(f"2026-03-0{n} 23:00;2026-03-0{n + 1} 07:00;80%;8:00;4000\n" for n in [1, 2])
    hp.write("a.csv", "Start;End;Quality;Time in bed;Activity (steps)\n" + rows)
    assert summary(hp, "a.csv") == {"Quality": (2, None), "Time in bed": (2, 960), "Activity": (2, 8000)}
    hp("check", "a.csv", "--accept", "1")
    assert summary(hp) == {"Sleep": (2, 960)}


def test_a_column_of_words_is_offered_as_ticks(hp):
    rows = "".join(f"2026-03-{day:02},{'Swim' if day % 2 else ''},x\n" for day in range(1, 25))
    hp("check", hp.write("a.csv", "Date,Outdoors,Read\n" + rows), "--accept", "1")
    assert summary(hp) == {"Outdoors": (12, 12), "Read": (24, 24)}


def test_a_stored_number_needs_no_decimal_mark(hp):
    rows = [["Date", "Water"], [DAYS[0], "1,5"], [DAYS[1], 1.125]]
    write_xlsx(hp / "a.xlsx", {"Log": rows})
    hp.write("a.json", json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]))
    assert summary(hp, "a.xlsx") == summary(hp, "a.json") == {"Water": (2, pytest.approx(2.625, abs=0.01))}


@pytest.mark.parametrize("seed", range(12))
def test_no_way_of_reading_a_table_publishes_what_is_private(hp, seed):
    chance = random.Random(seed)
    layout = chance.choice(["long", "outings", "events"])
    columns = {
        "long": lambda name: {"Habit": name, "Value": chance.randint(2, 9)},
        "outings": lambda name: {"Sport": name, "Distance (km)": 5, "Time": "0:30:00", "Avg HR": 150},
        "events": lambda name: {"Project": name, "Duration": "0:30:00", "Client": "Secret client"},
    }[layout]
    days = [str(date(2026, 3, 1) + timedelta(3 * offset)) for offset in range(12)]
    records = [
        {"Date": day} | columns(name) | {"Notes": "Secret note", "Location": "Secret place"}
        for day in days
        for name in ["Secret sport", "Rowing"]
    ]
    rows = [list(records[0]), *(list(record.values()) for record in records)]
    source = ["a.json", "a.xlsx", "a.ods", "a.csv"][seed % 4]
    if source == "a.json":
        hp.write(source, json.dumps(records))
    elif source == "a.csv":
        hp.write(source, "\n".join(",".join(map(str, row)) for row in rows))
    else:
        (write_xlsx if source == "a.xlsx" else write_ods)(hp / source, {"Log": rows})
    if report(hp, source)["format"] is None:
        hp("check", source, "--accept", "1")
    settings = hp / "habitpress.yaml"
    sources = settings.read_text() if settings.exists() else f"sources: [{source}]\n"
    settings.write_text(sources + "habits: {Secret sport: {private: true}}\n")
    hp("build", "--no-cards")
    files = [path for path in (hp / "public").rglob("*") if path.is_file()]
    assert (hp / "public/habits/rowing/index.html") in files
    assert [path for path in files if b"secret" in bytes(path.relative_to(hp.path)) + path.read_bytes().lower()] == []


def test_a_bad_cell_is_named_and_a_likely_reading_is_pointed_out(hp):
    hp.write("a.csv", table("Date,Pages,Sleep", "10,7.5", "2O,8", "15,6.5"))
    result = hp.run("check", "a.csv", "--no-cards")
    assert "a.csv:3: column 'Pages': warning: this cell is left out: '2O'" in result.stderr
    assert "habits: {Sleep: {kind: measure}}" in result.stdout


def test_years_go_on_from_the_first_row(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, header: false, date: 1, name: Walk, value: 2, year: 2024}]")
    hp.write("a.csv", "12/30,3\n12/31,4\n1/1,5\n")
    assert [entry["day"] for entry in hp.json("export")["habits"][0]["entries"]] == [
        "2024-12-30",
        "2024-12-31",
        "2025-01-01",
    ]


def test_one_time_in_two_spellings_is_one_habit(hp):
    hp.write("a.csv", table("Date,Coding (seconds),Coding (HH:MM:SS)", "600,00:10:00", "90,00:01:30"))
    assert [habit["total"] for habit in hp.json("stats", "--json", "a.csv")["habits"]] == [11.5]


@pytest.mark.parametrize("dates", [("21-Apr", "22-Apr"), ("46133", "46134")])
def test_hours_and_minutes_are_joined_however_the_dates_are_written(hp, dates):
    hp.write("study.csv", f"Date,hours,minutes\n{dates[0]},1,30\n{dates[1]},2,15\nTotal,3,145\n")
    hp.write("habitpress.yaml", "sources: [{path: study.csv, year: 2026}]")
    assert list(summary(hp).values()) == [(2, 225)]


@pytest.mark.parametrize("other_days", [0, 300])
def test_lifts_are_known_after_any_number_of_other_rows(hp, other_days):
    days = [date(2025, 1, 1) + timedelta(number) for number in range(600)]
    rows = [f"{day},{'Dips' if number < other_days else 'Squat'},3,70\n" * 2 for number, day in enumerate(days)]
    assert report(hp, hp.write("a.csv", "".join(rows)))["offers"][0]["source"].get("name") == "Lifting"


def test_a_duration_without_a_unit_is_pointed_out_also_when_the_settings_name_it(hp):
    hp.write("a.csv", table("Date,Duration", "452", "520"))
    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: {Duration: {color: blue}}")
    assert "these durations have no unit" in hp.run("stats").stderr


def test_a_weekday_tells_the_year_that_is_offered(hp):
    hp.write("a.csv", "Day,Pages\nTuesday 6/26,4\nWednesday 6/27,5\n")
    assert [offer["source"]["year"] for offer in report(hp, "a.csv")["offers"]] == [2018]


def test_several_lists_are_a_question(hp):
    lists = {
        "tea": [{"date": day, "cups": 2} for day in DAYS[:2]],
        "app": {"log": [{"date": day, "Yoga": True} for day in DAYS]},
    }
    offers = report(hp, hp.write("a.json", json.dumps(lists)))["offers"]
    assert [offer["source"] for offer in offers] == [{"path": "a.json", "records": name} for name in ["app.log", "tea"]]


@pytest.mark.parametrize(
    "sources",
    [
        "sources:\n  # First\n  - old.csv  # Old\n  - lifts.csv  # Gym\n",
        "sources: [old.csv, lifts.csv]  # First  # Old  # Gym\n",
        "sources:\n# First\n- path: old.csv  # Old\n  as_of: today  # Gym\n",
    ],
)
def test_accepting_keeps_comments_and_order(hp, sources):
    hp.write("lifts.csv", LIFTS)
    hp.write("old.csv", table("Date,Walk", "x"))
    hp.write("habitpress.yaml", f"# Mine\ntitle: 'A # B'\n{sources}\n# Looks\ntheme: paper  # Warm\n")
    hp("check", "lifts.csv", "--accept", "1")
    text = (hp / "habitpress.yaml").read_text()
    assert all(f"# {word}" in text for word in ["Mine", "First", "Old", "Gym", "Looks", "Warm"])
    assert list(yaml.safe_load(text)) == ["title", "sources", "theme"]
    assert list(summary(hp)) == ["Walk", "Lifting"]
    assert "no offer" in hp.error("check", "lifts.csv", "--accept", "1")


def test_accepting_keeps_a_pattern_other_keys_and_line_ends(hp):
    (hp / "habitpress.yaml").write_bytes(b"sources:\r\n  - {path: 'l*.csv', as_of: today}\r\n")
    hp("check", hp.write("lifts.csv", LIFTS), "--accept", "1")
    text = (hp / "habitpress.yaml").read_bytes()
    assert b'{path: "l*.csv", as_of: today, date: Date' in text and text.count(b"\r\n") == text.count(b"\n") == 2


def test_accepting_keeps_the_database_a_source(hp):
    hp("init", "--preset", "walk")
    assert "no offer 9" in hp.error("check", hp.write("lifts.csv", LIFTS), "--accept", "9")
    hp("check", "lifts.csv", "--accept", "1")
    assert len(summary(hp)) == 2


COLUMNS = {
    "Yoga": lambda chance: chance.choice(["x", "", "x"]),
    "Pages": lambda chance: chance.randint(2, 40),
    "Avg pace": lambda chance: f"5:{chance.randint(10, 59)}",
    "Weather": lambda chance: chance.choice(["grey", "bright"]),
    "Rank": lambda chance: chance.randint(2, 9),
    "Latitude": lambda chance: chance.uniform(2, 50),
    "Weekday": lambda chance: "Mon",
    "Bed time": lambda chance: "23:10",
    "Price": lambda chance: chance.randint(2, 90),
    "Total": lambda chance: chance.randint(2, 9),
    "Energy": lambda chance: chance.randint(2, 9),
}


@pytest.mark.parametrize("seed", range(20))
def test_a_column_is_a_habit_or_is_listed(hp, seed):
    chance = random.Random(seed)
    names = ["Pages", *chance.sample(sorted(set(COLUMNS) - {"Pages"}), chance.randint(1, 6))]
    days = [date(2026, 3, 1) + timedelta(offset * chance.choice([1, 3])) for offset in range(12)]
    rows = [{"Date": str(day)} | {name: COLUMNS[name](chance) for name in names} for day in days]
    lines = [",".join(rows[0]), *(",".join(map(str, row.values())) for row in rows)]
    source = hp.write("a.json", json.dumps(rows)) if seed % 2 else hp.write("a.csv", "\n".join(lines))
    if report(hp, source)["format"] is None:
        hp("check", source, "--accept", "1")
    listed = {part["where"] for part in report(hp, source)["left_out"]}
    habits = set(summary(hp, source))
    settings = (hp / "habitpress.yaml").read_text() if (hp / "habitpress.yaml").exists() else ""
    assert [
        name for name in names if name not in habits and f"column {name}" not in listed and name not in settings
    ] == []


def edit(path, member, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts[member]
    parts[member] = parts[member].replace(old, new, 1)
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


ROWS = [["Date", "Walk", "Pills"], [date(2026, 3, 1), "x", "x"], [date(2026, 3, 2), "x", "x"]]
SHEET = "xl/worksheets/s0.xml"


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods"])
def test_a_hidden_column_is_left_out_unless_named(hp, name):
    if name == "a.xlsx":
        write_xlsx(hp / name, {"Log": ROWS})
        edit(hp / name, SHEET, "<sheetData>", '<cols><col min="3" max="9" hidden="1"/></cols><sheetData>')
    else:
        write_ods(hp / name, {"Log": ROWS})
        columns = (
            '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
        )
        edit(hp / name, "content.xml", "<table:table-row>", columns + "<table:table-row>")
    assert list(summary(hp, name)) == ["Walk"]
    assert [part["where"] for part in report(hp, name)["left_out"]] == ["column Pills"]
    hp.write("habitpress.yaml", f"sources: [{{path: {name}, habits: [Walk, Pills]}}]")
    assert list(summary(hp)) == ["Walk", "Pills"]


def test_a_hidden_row_is_left_out_if_it_names_something(hp):
    write_xlsx(hp / "wide.xlsx", {"Log": ROWS})
    write_xlsx(hp / "long.xlsx", {"Log": [["Date", "Habit"], [DAYS[0], "Therapy"], [DAYS[1], "Walk"]]})
    for name in ["wide.xlsx", "long.xlsx"]:
        edit(hp / name, SHEET, '<row r="2">', '<row r="2" hidden="1">')
    assert summary(hp, "wide.xlsx")["Walk"] == (2, 2)
    assert summary(hp, "long.xlsx") == {"Walk": (1, 1)} and "hidden rows" in hp.run("stats", "long.xlsx").stderr


def test_a_hidden_sheet_and_a_text_box_are_no_cells(hp):
    write_ods(hp / "a.ods", {"Shown": [row[:2] for row in ROWS], "Mine": [["Date", "Therapy", "Pills"], *ROWS[1:]]})
    style = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    edit(
        hp / "a.ods",
        "content.xml",
        '<table:table table:name="Mine"',
        style + '<table:table table:style-name="off" table:name="Mine"',
    )
    edit(hp / "a.ods", "content.xml", "<text:p>Walk", "<draw:frame><text:p>Secret</text:p></draw:frame><text:p>Walk")
    assert list(summary(hp, "a.ods")) == ["Walk"]
    assert "hidden sheet 'Mine'" in hp("check", "a.ods", "--no-cards")


def test_elapsed_minutes_line_breaks_and_formulas_without_a_result(hp):
    rows = [["Date", "Study", "Notes"], [DAYS[0], timedelta(minutes=45), "one_x000D_\ntwo"], [DAYS[1], 77]]
    write_xlsx(hp / "a.xlsx", {"Dashboard": [["Best month", "March"]], "Log": rows})
    edit(hp / "a.xlsx", "xl/styles.xml", '<xf numFmtId="46"/>', '<xf numFmtId="166"/>')
    edit(hp / "a.xlsx", "xl/styles.xml", "<numFmts>", '<numFmts><numFmt numFmtId="166" formatCode="[m]"/>')
    edit(hp / "a.xlsx", "xl/worksheets/s1.xml", "<v>77</v>", "<f>B2*2</f><v/>")
    result = hp.run("export", "a.xlsx")
    assert json.loads(result.stdout)["habits"][0]["entries"] == [{"day": DAYS[0], "value": 45, "note": "one\ntwo"}]
    assert "formulas without a stored result" in result.stderr


def test_a_querys_note_keeps_its_line_break(hp):
    sqlite3.connect(hp / "a.db").executescript("create table t (x)")
    query = "select '2026-03-01' as date, 'Read' as habit, 'one' || char(10) || 'two' as note"
    hp.write("habitpress.yaml", json.dumps({"sources": [{"path": "a.db", "query": query}]}))
    assert hp.json("export")["habits"][0]["entries"][0]["note"] == "one\ntwo"


def test_notions_zip_in_a_zip_with_two_tables_of_one_name(hp):
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        for digit, day in zip("ab", DAYS, strict=False):
            archive.writestr(f"Days {digit * 32}.csv", f"Name,Date,Walk\nDay {digit},{day},Yes\n")
    with zipfile.ZipFile(hp / "export.zip", "w") as archive:
        archive.writestr("Part-1.zip", inner.getvalue())
    assert summary(hp, "export.zip") == {"Walk": (2, 2)}


@pytest.mark.parametrize(
    "notes, more, expected",
    [
        (
            {"2026-03-01": "---\nwalk: no # later\n---", "2026-03-02": "%%\nwalk:: yes\n%%", "2026-03-03": "walk:: x"},
            "",
            (1, 1),
        ),
        ({"2026-03-01": "walk:: 1 hour, 5 minutes", "2026-03-02": "walk:: 10 min\nwalk:: 15 min"}, "", (2, 90)),
        ({"2026-03-01": "---\nwalk: [2, 3]\n---"}, "", (1, 5)),
        (
            {
                "2026-03-01": "2) [x] walk ^id7",
                "2026-03-02": "- DONE [#B] [[Me/Walking|walk]]",
                "2026-03-03": "- ```\n- [x] walk\n```",
            },
            "",
            (2, 2),
        ),
        ({"2026/Q1/03/2026-03-01": "- [x] walk"}, "", (1, 1)),
        ({"01-03-2026": "- [x] walk", "27-02-2026": "- [x] walk"}, "", (2, 2)),
        ({"2026/03/01": "- [x] walk"}, ", note_names: YYYY/MM/DD", (1, 1)),
        ({"01032026": "- [x] walk"}, ", note_names: DDMMYYYY", (1, 1)),
    ],
)
def test_daily_notes(hp, notes, more, expected):
    for name, text in notes.items():
        hp.write(f"vault/{name}.md", text + "\n")
    hp.write("habitpress.yaml", f"sources: [{{path: vault, habits: [walk]{more}}}]")
    assert summary(hp) == {"walk": expected}


def test_commits_are_on_their_authors_own_day(hp):
    def git(*words, author="me@example.org"):
        identity = ["-c", "user.name=Me", "-c", f"user.email={author}"]
        stamp = {"GIT_AUTHOR_DATE": "2026-03-01T23:30:00-08:00"}
        subprocess.run(
            ["git", *identity, *words], cwd=hp.path, env=ENVIRONMENT | stamp, check=True, capture_output=True
        )

    git("init", "code")
    hp.write("code/.mailmap", "Me <me@example.org> <work@example.org>\n")
    for author in ["me@example.org", "work@example.org"]:
        git("-C", "code", "commit", "--allow-empty", "-m", "A change", author=author)
    hp.write("habitpress.yaml", "sources: [{path: code, git: {author: work@example.org}}]")
    assert hp.json("export")["habits"][0]["entries"] == [{"day": "2026-03-01", "value": 2}]
    git("clone", "--depth", "1", (hp / "code").as_uri(), "shallow")
    hp.write("habitpress.yaml", "sources: [{path: shallow, git: {author: work@example.org}}]")
    assert "shallow clones" in hp.run("stats").stderr
