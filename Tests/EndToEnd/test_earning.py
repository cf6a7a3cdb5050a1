"""Numbers that do not earn being added up, and words that do not earn being habits."""

import json
from datetime import date, timedelta

import pytest
from reading import summary
from tables import report
from workbooks import write_xlsx

DAYS = [date(2026, 3, 1) + timedelta(number) for number in range(12)]
LEFT_OUT = {
    "DayOfYear": lambda number: 60 + number,
    "Week of the year": lambda number: 9 + number // 7,
    "_id": lambda number: 7 + 2 * number,
    "Number": lambda number: 40 - number,
    "Pages goal": lambda number: 20,
    "planned_pages": lambda number: 2 + number % 3,
    "Sleep at": lambda number: f"1:{10 + number}",
    "sleep_hour": lambda number: f"23:{10 + number}",
    "Dinner": lambda number: f"19:{10 + number}:00",
    "Began": lambda number: f"06:{10 + number}",
    "Coucher": lambda number: f"23h{10 + number}",
    "Sid": lambda number: 609355120,
    "Bib Number": lambda number: 500 - 17 * number,
    "survey_no": lambda number: 1 + number,
    "Cycle day": lambda number: 1 + (number + 20) % 28,
    "Days to exam": lambda number: 90 - 2 * number,
    "Debt so far (h)": lambda number: 30 + number % 4,
    "weekly": lambda number: 30 + number % 4,
    "rolling_7d": lambda number: 30 + number % 4,
    "Current page": lambda number: 30 + 7 * number,
    "Ahead/Behind": lambda number: 30 + number % 4,
}
AVERAGED = ["caliper-body-fat", "hrv_ms", "Heart Rate Variability (ms)", "High Temperature (ºF)", "WATER_PERCENT"]
AVERAGED += ["lowest_hr", "lbs", "Qualität", "responses.stress", "scores.focus", "Progress"]
ADDED_UP = [
    "Goal setting",
    "Shots on target",
    "Planned meals",
    "Thesis progress",
    "Weight training",
    "Vitamin (C)",
    "Weekend rides",
    "Dips (body weight)",
    "Volume (kg)",
    "Push-ups per day",
    "Squat",
    "S",
    "Second time",
]


def sheet(columns):
    rows = [[day, *(cell(number) for cell in columns.values())] for number, day in enumerate(DAYS)]
    return "".join(",".join(map(str, row)) + "\n" for row in [["Date", *columns], *rows])


def accepted(hp, name, text):
    hp("check", hp.write(name, text), "--accept", "1")
    return summary(hp)


@pytest.mark.parametrize("heading", LEFT_OUT)
def test_a_column_that_tells_nothing_done_is_left_out_and_listed(hp, heading):
    hp.write("a.csv", sheet({"Pages": lambda number: 5, heading: LEFT_OUT[heading]}))
    assert summary(hp, "a.csv") == {"Pages": (12, 60)}
    assert [part["where"] for part in report(hp, "a.csv")["left_out"]] == [f"column {heading}"]


@pytest.mark.parametrize("heading", AVERAGED + ADDED_UP)
def test_the_end_of_a_heading_tells_a_reading(hp, heading):
    hp.write("a.csv", sheet({heading: lambda number: 20 + number}))
    assert list(summary(hp, "a.csv").values()) == [(12, 306 if heading in ADDED_UP else None)]


def test_ones_under_a_readings_name_are_times_that_it_was_taken(hp):
    hp.write("a.csv", "Date,Habit,Value,Unit\n" + "".join(f"{day},Check weight,1,times\n" for day in DAYS))
    assert summary(hp, "a.csv") == {"Check weight": (12, 12)}


def test_in_and_out_are_times_of_day_only_together(hp):
    times = {"time-in": lambda number: "08:15:00", "time-out": lambda number: "11:15:00"}
    assert summary(hp, hp.write("a.csv", sheet(times | {"Shift": lambda number: "3:00"}))) == {"Shift": (12, 2160)}
    assert summary(hp, hp.write("a.csv", sheet({"Time out": lambda number: "0:30"}))) == {"Time out": (12, 360)}


@pytest.mark.parametrize(("others", "total"), [(2, 144), (6, None)])
def test_only_a_long_questionnaires_marks_are_averaged(hp, others, total):
    headings = ["Cheerful", "Strong", "Restless", "Lonely", "Guilty", "Calm"][:others]
    rows = [f"{day} {hour}:00,3,2{f',{hour - 8}' * others}\n" for day in DAYS for hour in [10, 11, 15]]
    hp.write("a.csv", f"Date,Stress,Energy,{','.join(headings)}\n" + "".join(rows))
    assert summary(hp, "a.csv")["Cheerful"] == (12, total)


@pytest.mark.parametrize(
    ("header", "row"), [("Habit", "Run, Secret talk"), ("Habit,Value", "Run,6, Secret"), ("Value,Note", "5,5, windy")]
)
def test_a_stray_comma_joins_nothing_to_a_name_or_an_amount(hp, header, row):
    assert "cells, and the header has" in hp.error("stats", hp.write("a.csv", f"Date,{header}\n{DAYS[0]},{row}\n"))


def test_a_few_habits_with_long_names_are_no_sentences(hp):
    names = ["Walk the dog", "Read a book", "Go to gym", "Walk the dog", "Read a book"]
    rows = [f"{day},{name},10\n" for day, name in zip(DAYS, names, strict=False)]
    assert list(summary(hp, hp.write("a.csv", "Date,Activity,Minutes\n" + "".join(rows)))) == names[:3]


def test_time_spent_on_unfinished_work_counts(hp):
    hp.write("a.csv", f"Date,Task,Minutes,Status\n{DAYS[0]},Essay,80,In Progress\n{DAYS[1]},Essay,10,Done\n")
    assert summary(hp, "a.csv") == {"Essay": (2, 90)}


def test_a_few_sentences_are_not_published_as_habits(hp):
    diary = {str(day): [f"Told them about number {day.day}"] for day in DAYS[:6]}
    assert accepted(hp, "study.json", json.dumps(diary)) == {"study": (6, 6)}


def test_kinds_that_hardly_come_again_are_one_habit(hp):
    rows = [f"{DAYS[number % 12]},Kind {number % 24},Kim\n" for number in range(48)]
    assert accepted(hp, "dance.csv", "Date,Lesson type,Teacher\n" + "".join(rows)) == {"dance": (12, 48)}


def test_a_list_of_things_in_another_language_is_asked_about(hp):
    rows = [f"2026-{month:02}-01,Kirja {month},Tekijä {month},4,{1990 + month},300\n" for month in range(1, 11)]
    text = "Päivä,Nimi,Tekijä,Tähdet,Vuosi,Sivut\n" + "".join(rows)
    assert accepted(hp, "kirjat.csv", text) == {"kirjat": (10, 10)}


def test_a_sheet_of_whole_days_is_more_than_its_nights(hp):
    columns = dict.fromkeys(["Sleep hours", "Sleep score", "Deep work", "Meditation", "Coffee"], lambda number: 7)
    hp.write("a.csv", sheet(columns | {"Bed time": lambda number: "23:00", "Wake time": lambda number: "6:00"}))
    assert list(summary(hp, "a.csv")) == list(columns)


def test_moods_in_words_are_offered_and_the_setting_places_the_others(hp):
    words = ["great", "Good", "ok", "bad"] * 2 + ["awful", "good", "good", "stormy"]
    assert accepted(hp, "a.csv", sheet({"Mood": words.__getitem__}))["Mood"][0] == 11
    assert "moods without a level" in hp.run("stats").stderr
    hp.write("habitpress.yaml", (hp / "habitpress.yaml").read_text() + "moods: {stormy: 2, ok: 4}\n")
    values = [entry["value"] for entry in hp.json("export")["habits"][0]["entries"]]
    assert values == [5, 4, 4, 2, 5, 4, 4, 2, 1, 4, 4, 2]


def test_a_dashboard_does_not_stand_in_for_a_log_that_needs_a_question(hp):
    log = [[day, lift, 60, 5] for day in DAYS for lift in ["Squat", "Row"]]
    sheets = {"Plan": [["Date", "Weeks left"], [DAYS[0], 9]], "Log": [["Date", "Exercise", "Kg", "Reps"], *log]}
    write_xlsx(hp / "a.xlsx", sheets)
    found = report(hp, "a.xlsx")
    assert found["format"] is None and found["offers"][-1]["source"]["sheet"] == "Plan"
    hp("check", "a.xlsx", "--accept", "1")
    assert summary(hp) == {"Lifting": (12, 12)}


def varied(number):
    return 41 + number * 7 % 23


VARIED_TOTAL = sum(map(varied, range(12)))


@pytest.mark.parametrize(
    ("others", "averaged", "added"),
    [
        (["hrv", "sleep_score", "weight"], ["readiness"], ["pushups"]),
        ([], ["Squat", "Bench"], ["Push-ups"]),
        (["hrv"], [], ["readiness"]),
    ],
)
def test_some_columns_are_readings_by_their_company(hp, others, averaged, added):
    found = summary(hp, hp.write("a.csv", sheet(dict.fromkeys(others + averaged + added, varied))))
    assert [habit for habit, (_, total) in found.items() if total is not None] == added


@pytest.mark.parametrize(("name", "total"), [("mood.csv", None), ("a.csv", 60)])
def test_marks_in_a_diary_of_moods_are_averaged(hp, name, total):
    assert summary(hp, hp.write(name, sheet({"AM": lambda number: 4 + number % 3}))) == {"AM": (12, total)}


@pytest.mark.parametrize("cell", ["3/5", "★★★☆☆", "⭐⭐⭐"])
def test_a_rating_with_its_scale_or_in_stars(hp, cell):
    hp.write("a.csv", sheet({"Rating": lambda number: cell}))
    (habit,) = hp.json("export", "a.csv", "--format", "json")["habits"]
    assert (habit["kind"], {entry["value"] for entry in habit["entries"]}) == ("measure", {3})


def test_a_total_that_begins_again_with_each_book_is_left_out(hp):
    columns = {"Pages": varied, "Now at": lambda number: sum(map(varied, range(number // 6 * 6, number + 1)))}
    assert list(summary(hp, hp.write("a.csv", sheet(columns)))) == ["Pages"]


@pytest.mark.parametrize(("values", "total"), [(lambda number: 16 + number // 6 * 4, None), (varied, VARIED_TOTAL)])
def test_a_few_weights_again_and_again_are_lifted_and_others_add_up(hp, values, total):
    assert summary(hp, hp.write("a.csv", sheet({"Bell (kg)": values}))) == {"Bell": (12, total)}


@pytest.mark.parametrize(
    "headings",
    [
        ["Miles", "Plank", "Spanish", "Piano"],
        ["Squat", "Press ups"],
        ["Lotus position", "Plan ahead", "Rolling rounds", "Walk Max"],
        ["Treadmill (min)", "Audiobook (min)"],
    ],
)
def test_habits_that_only_look_like_something_else_add_up(hp, headings):
    found = summary(hp, hp.write("a.csv", sheet(dict.fromkeys(headings, varied))))
    assert list(found.values()) == [(12, VARIED_TOTAL)] * len(headings)


def test_counts_beside_a_persons_own_readings_add_up(hp):
    columns = dict.fromkeys(["Weight", "Sleep quality", "Energy", "Protein", "Anki", "Piano", "Chess"], varied)
    assert summary(hp, hp.write("a.csv", sheet(columns)))["Protein"] == (12, VARIED_TOTAL)


def test_a_scale_to_ten_is_not_taken_for_one_to_five(hp):
    hp.write("a.csv", sheet({"Mood": lambda number: f"{2 + number % 4}/10"}))
    (habit,) = hp.json("export", "a.csv", "--format", "json")["habits"]
    assert (habit["name"], habit["kind"]) == ("Mood /10", "measure")


def test_a_books_length_is_not_what_was_read(hp):
    columns = {
        "Book": lambda number: "AB"[number // 6],
        "Minutes": varied,
        "pageCount": lambda number: 300 + number // 6,
    }
    assert list(summary(hp, hp.write("a.csv", sheet(columns)))) == ["Minutes"]


@pytest.mark.parametrize("is_first", [True, False])
def test_a_total_after_its_parts_is_left_out_and_one_before_them_is_the_habit(hp, is_first):
    parts = {"Night": varied, "Nap": lambda number: number % 3}
    total = {"Total minutes": lambda number: varied(number) + number % 3}
    found = summary(hp, hp.write("a.csv", sheet(total | parts if is_first else parts | total)))
    assert ("Total minutes" in found) == is_first


def test_one_time_in_two_spellings_is_one_habit(hp):
    columns = {"Work minutes": varied, "Worked": lambda number: f"{varied(number)} min"}
    assert list(summary(hp, hp.write("a.csv", sheet(columns)))) == ["Work minutes"]


@pytest.mark.parametrize("heading", ["Percent", "Current streak"])
def test_a_share_or_a_streak_is_no_amount_of_a_ticked_row(hp, heading):
    hp.write("a.csv", f"Date,Activity,Completed,{heading}\n2026-03-01,Read,yes,8\n2026-03-02,Read,yes,9\n")
    assert summary(hp, "a.csv") == {"Read": (2, 2)}


def test_a_bare_times_unit_may_be_milliseconds(hp):
    assert summary(hp, hp.write("a.csv", sheet({"elapsedMs": lambda number: 120000}))) == {"elapsedMs": (12, 24)}


@pytest.mark.parametrize("first", ["Total", ""])
def test_a_total_of_many_hours_does_not_make_a_column_minutes(hp, first):
    hp.write("a.csv", f"Date,Work\n2026-03-01,9:00\n2026-03-02,8:30\n2026-03-03,8:00\n{first},25:30\n")
    assert summary(hp, "a.csv") == {"Work": (3, 1530)}
