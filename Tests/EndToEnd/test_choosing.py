"""Which of a log's columns is its day, its habit and its amount, where several could be."""

import json
from datetime import date, timedelta

import pytest
from reading import summary
from tables import accept_first_offer, report

DAYS = [date(2026, 3, 1) + timedelta(2 * number) for number in range(12)]
MINUTES = [21, 34, 47, 23, 58, 31, 42, 26, 39, 53, 28, 44]
TOTAL = sum(MINUTES)
NOON = 1772366400


def log(header, row):
    """The row is filled in for each day, with n as its number and m as its minutes."""
    rows = [row(day, number, MINUTES[number]) for number, day in enumerate(DAYS)]
    return "\n".join([header, *rows]) + "\n"


def records(record):
    return [record(str(day), number, MINUTES[number]) for number, day in enumerate(DAYS)]


def entries(hp, source):
    (habit,) = hp.json("export", source, "--format", "json")["habits"]
    return habit["entries"]


TWO_SPORTS = {"Run": (6, sum(MINUTES[::2])), "Yoga": (6, sum(MINUTES[1::2]))}
SPORTS = ["Run", "Yoga"] * 6
KINDS = ["Oak", "Oak", "Elm"] * 4
OFFERED = {
    "trees.csv": (
        log("Start,End,Tree Type,Tag", lambda d, n, m: f"{d} 10:00,{d} 10:{m},{KINDS[n]},{SPORTS[n]}"),
        TWO_SPORTS,
    ),
    "titles.csv": (
        log(
            "Date,Activity Name,Activity Type,Duration (min),Calories",
            lambda d, n, m: f"{d},{KINDS[n]},{SPORTS[n]},{m},9",
        ),
        TWO_SPORTS,
    ),
    "constant.csv": (
        log("Date,Activity Type,Project,Duration (min),Calories", lambda d, n, m: f"{d},App usage,{SPORTS[n]},{m},9"),
        TWO_SPORTS,
    ),
    "one state.csv": (
        log("Date,Duration,Assigned task,Task state", lambda d, n, m: f"{d},{m},{SPORTS[n]},In progress"),
        TWO_SPORTS,
    ),
    "planned.csv": (
        log("Date,Sport type,Planned duration,Duration (min)", lambda d, n, m: f"{d},{SPORTS[n]},60,{m}"),
        TWO_SPORTS,
    ),
    "totals below.csv": (
        log("Activity type,Duration,From", lambda d, n, m: f"{SPORTS[n]},00:{m},{d} 10:00")
        + "\nActivity type,Duration,Share\nRun,03:55,53%\nYoga,03:31,47%\n",
        TWO_SPORTS,
    ),
    "timer.csv": (
        log("start,stop,duration,description", lambda d, n, m: f"{d} 10:00,{d} 10:{m},{m * 60},SECRET")
        + "2026-04-01 10:00,,-1775037600,SECRET\n",
        {"timer": (12, TOTAL)},
    ),
    "intervals.json": (
        json.dumps(records(lambda d, n, m: {"start": d.replace("-", "") + "T100000Z", "end": f"{d}T10:{m}:00Z"})),
        {"intervals": (12, TOTAL)},
    ),
    "frames.json": (
        json.dumps(records(lambda d, n, m: [NOON + n * 172800, NOON + n * 172800 + m * 60, SPORTS[n], ["home"]])),
        TWO_SPORTS,
    ),
    "coding.json": (
        json.dumps(
            records(lambda d, n, m: {"date": d, "minutes": m, "text": f"1:{m}", "total_seconds": 3600 + m * 60})
        ),
        {"coding": (12, 720 + TOTAL)},
    ),
    "pages.csv": (
        "book_id,start_time,duration\n" + "".join(f"1,{NOON + n * 100},{m}\n" for n, m in enumerate(MINUTES)),
        {"pages": (1, pytest.approx(TOTAL / 60, abs=0.01))},
    ),
    "things.csv": (
        log("log_date,thing,qty,uom", lambda d, n, m: f"{d},{SPORTS[n]},{m},{['km', 'poses'][n % 2]}"),
        TWO_SPORTS,
    ),
    "watch.csv": (
        log(
            "date,steps,sleep_hrs,rem_min,deep_min," + ",".join(f"avg_{letter}" for letter in "abcdefghijklmnopqrstu"),
            lambda d, n, m: f"{DAYS[0] + timedelta(n)},{m * 100},7.5,90,60" + ",5" * 21,
        ),
        {"Steps": (12, TOTAL * 100), "Sleep": (12, 12 * 450)},
    ),
    "fives.csv": (
        log("Date,Squat,Bench,BW", lambda d, n, m: f"{d},5x5 @ {m}kg,3x5 @ {m}kg,80"),
        {"Lifting": (12, 12)},
    ),
    "howami.csv": (
        log("Time,score,comment,user_id", lambda d, n, m: f"{d} 09:00,{m},SECRET,u1\n{d} 19:00,{m + 5},,u1"),
        {"score": (12, None)},
    ),
    "store.csv": (
        log("createdAt,moodValue,moodLabel,userId", lambda d, n, m: f"{d},{n % 9 + 1},{KINDS[n]},u1"),
        {"Mood": (12, None)},
    ),
    "classes.csv": (
        log("Date,Workout", lambda d, n, m: f"{d}," + ("Rest day" if n < 2 else f"SECRET class number {n}")),
        {"classes": (10, 10)},
    ),
    "sets.csv": (
        log("date,exercise,value,sets,reps", lambda d, n, m: f"{d},Snatch,{m},5,3\n{d},Clean,{m + 10},5,3"),
        {"Lifting": (12, 12)},
    ),
    "sleep diary.csv": (
        log("Night of,Went to bed,Got up,Times woken,Rested?", lambda d, n, m: f"{d},23:00,07:00,{n % 3},yes"),
        {"Sleep": (12, 12 * 480)},
    ),
    "shelf.csv": (
        log("Title,Author,Publication Date,Shelf Date,Status", lambda d, n, m: f"T{n},A,1999-01-01,{d},read")
        + "T20,A,1999-01-01,2026-04-01,abandoned\n",
        {"Books": (12, 12)},
    ),
    "wishes.csv": (log("Title,Author,Date Added", lambda d, n, m: f"T{n},A,{d}"), {"Books added": (12, 12)}),
    "me@example.org_20260401_focus.csv": (
        log("Start,End", lambda d, n, m: f"{d} 10:00,{d} 10:{m}"),
        {"focus": (12, TOTAL)},
    ),
    "parkrun.csv": (
        log("Event,Date,Pos,Time", lambda d, n, m: f"Park,{DAYS[0] + timedelta(7 * n)},{100 + m},{m}:00"),
        {"Run": (12, TOTAL)},
    ),
}


@pytest.mark.parametrize("name", OFFERED)
def test_the_first_offer_takes_the_right_columns(hp, name):
    accept_first_offer(hp, name, *OFFERED[name])


@pytest.mark.parametrize("saved", ["created_at", "lastModified", "upload_time"])
def test_a_row_counts_when_it_happened_and_not_when_it_was_saved(hp, saved):
    source = hp.write("a.csv", f"{saved},start_time,Pages\n2026-03-05 10:00,2026-03-01 10:00,5\n")
    assert [entry["day"] for entry in entries(hp, source)] == ["2026-03-01"]


@pytest.mark.parametrize("other", [lambda day: DAYS[0], lambda day: day + timedelta(3)])
def test_the_day_on_which_a_habit_began_or_is_due_is_not_its_rows(hp, other):
    source = hp.write("a.csv", log("Created at,Habit,Start date", lambda d, n, m: f"{d},Read,{other(d)}"))
    assert [entry["day"] for entry in entries(hp, source)] == [str(day) for day in DAYS]


def test_a_heading_says_whose_clock_its_times_are_on(hp):
    hp.write("habitpress.yaml", "timezone: America/Los_Angeles\n")
    both = hp.write("a.csv", "start_date,start_date_local,Pages\n2026-03-01T18:00:00Z,2026-03-02T03:00:00Z,5\n")
    assert [entry["day"] for entry in entries(hp, both)] == ["2026-03-02"]
    universal = hp.write("b.csv", "Start (UTC),Pages\n2026-03-02 03:00,5\n")
    assert [entry["day"] for entry in entries(hp, universal)] == ["2026-03-01"]
    own = hp.write("c.csv", "Start (UTC-8),Pages\n2026-03-02 03:00,5\n")
    assert [entry["day"] for entry in entries(hp, own)] == ["2026-03-02"]


@pytest.mark.parametrize(("minutes_for_each", "unit"), [(10, "mi"), (5, "km")])
def test_a_runners_speed_says_which_unit_is_likelier(hp, minutes_for_each, unit):
    text = log("Date,Distance,Time", lambda d, n, m: f"{d},{m / minutes_for_each},{m}:00")
    assert report(hp, hp.write("runs.csv", text))["offers"][0]["source"]["distance_unit"] == unit


def test_a_column_of_units_says_what_the_distances_are_in(hp):
    text = log("date,distance,distanceUnit,duration", lambda d, n, m: f"{d},{m / 10},Mile,{m}:00")
    assert sum(entry["metres"] for entry in entries(hp, hp.write("a.csv", text))) == pytest.approx(TOTAL * 160.9344)


def test_an_empty_list_of_values_counts_the_rows(hp):
    hp.write("a.csv", "Date,Steps\n2026-03-01,500\n2026-03-01,700\n")
    hp.write("habitpress.yaml", "sources: [{path: a.csv, date: Date, name: Walk, value: []}]")
    assert summary(hp) == {"Walk": (1, 2)}
    hp.write("habitpress.yaml", "sources: [{path: a.csv, date: Date, habit: []}]")
    assert "has no column" in hp.error("stats")


@pytest.mark.parametrize(
    ("cell", "minutes"), [("46:15.00", 46.25), ('"00:09:30,0"', 9.5), ("47m", 47), ("1:30", 90), ("1:30.0", 1.5)]
)
def test_a_stopwatchs_times(hp, cell, minutes):
    assert summary(hp, hp.write("a.csv", f"Date,Habit,Duration\n2026-03-01,Row,{cell}\n")) == {"Row": (1, minutes)}


@pytest.mark.parametrize(
    ("start", "end"), [("23:30", "24:30"), ("~23:30", "00:30?"), ("23:30:00 03-21-2026", "00:30:00 03-22-2026")]
)
def test_starts_and_ends_as_people_write_them(hp, start, end):
    usual = "2026-03-24,Read,10:00,10:15\n2026-03-25,Read,10:00,10:15\n"
    source = hp.write("a.csv", f"Date,Habit,Start,End\n2026-03-21,Read,{start},{end}\n" + usual)
    assert summary(hp, source) == {"Read": (3, 90)}


@pytest.mark.parametrize(
    ("header", "row", "offered"),
    [
        ("Date,Sport type,Minutes", lambda d, n, m: f"{d},{SPORTS[n]},{m}", TWO_SPORTS),
        ("date,project,task,minutes", lambda d, n, m: f"{d},{SPORTS[n]},{'notes' if n else ''},{m}", TWO_SPORTS),
        ("date,lights_out,got_up,rested_1to5", lambda d, n, m: f"{d},23:00,07:00,3", {"Sleep": (12, 12 * 480)}),
        ("Date,Started,Stopped,Chapters", lambda d, n, m: f"{d},10:00,10:{m},2", {"log": (12, TOTAL)}),
    ],
)
def test_a_table_that_is_read_at_once_still_offers_its_kinds_or_its_times(hp, header, row, offered):
    assert len(summary(hp, hp.write("log.csv", log(header, row)))) == 1
    hp("check", "log.csv", "--accept", "1")
    assert summary(hp) == offered


@pytest.mark.parametrize(("cell", "minutes"), [("08:00-09:30", 90), ("23:00 – 07:00", 480), ("11:00am-1:00pm", 120)])
def test_a_start_and_an_end_in_one_cell(hp, cell, minutes):
    assert summary(hp, hp.write("a.csv", f"Date,Work\n2026-03-01,{cell}\n")) == {"Work": (1, minutes)}


@pytest.mark.parametrize("cell", ["11:00-1:00", "1:00-3:00pm"])
def test_a_start_and_an_end_that_could_be_either_half_of_the_day_are_left_out(hp, cell):
    result = hp.run("stats", hp.write("a.csv", f"Date,Work\n2026-03-01,{cell}\n2026-03-02,1:00\n2026-03-03,1:00\n"))
    assert "a.csv:2: column 'Work'" in result.stderr
