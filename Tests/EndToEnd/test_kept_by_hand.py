"""What people leave out or shorten in a sheet, because the rest of it explains that."""

from datetime import date, timedelta

import pytest
from reading import summary
from tables import accept_first_offer, report

DAYS = [date(2026, 3, 1) + timedelta(2 * number) for number in range(6)]


def sheet(header, *rows):
    """A row for each day, which begins with its date."""
    return "\n".join([header, *(f"{day},{row}" for day, row in zip(DAYS, rows, strict=False))]) + "\n"


def test_a_date_above_its_sets(hp):
    sets = "Squat,60,5\n,Squat,65,5\n,Row,40,8\n,Row,40,8"
    hp.write("gym.csv", sheet("Date,Exercise,Kg,Reps", *[sets] * 6))
    hp.write("habitpress.yaml", "sources: [{path: gym.csv, date: Date, habit: Exercise, value: Reps}]")
    assert summary(hp) == {"Squat": (6, 60), "Row": (6, 96)}


def test_a_remark_or_a_sum_among_sets_gets_no_date(hp):
    hp.write("gym.csv", sheet("Date,Exercise,Kg,Reps", *["Squat,60,5\n,Row,40,8\n,SECRET,,", "Squat,60,5\n,,,5"] * 3))
    hp.write("habitpress.yaml", "sources: [{path: gym.csv, date: Date, habit: Exercise, value: [], unnamed: More}]")
    assert summary(hp) == {"Squat": (6, 6), "Row": (3, 3)}


def test_a_distance_that_names_or_rules_out_rows_stays_as_it_is_written(hp):
    hp.write("a.csv", sheet("Date,Distance,Minutes", *["5k,25", "10k,50"] * 3))
    hp.write("habitpress.yaml", "sources: [{path: a.csv, habit: Distance, value: Minutes, without: {Distance: [5k]}}]")
    assert summary(hp) == {"10k": (3, 150)}


def test_a_races_finish_time_is_how_long_it_took(hp):
    assert summary(hp, hp.write("a.csv", sheet("Date,Finish time (h:mm:ss)", "1:40:00"))) == {"Finish time": (1, 100)}


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Date,Start page,End page", ["0,20", "20,50", "50,60"]),
        ("Date,From page,To page", ["1,20", "21,50", "51,60"]),
        ("Date,Pages", ["1-20", "21 – 50", "51-60"]),
    ],
)
def test_the_pages_between_two(hp, header, rows):
    assert summary(hp, hp.write("a.csv", sheet(header, *rows))) == {"Pages": (3, 60)}


def test_a_first_page_without_a_last_is_no_amount(hp):
    hp.write("a.csv", sheet("Date,Start page,End page", "0,20", "20,50", "50,60", "60,"))
    assert summary(hp, "a.csv") == {"Pages": (3, 60)}
    assert "a.csv:5" in hp.run("stats", "a.csv").stderr


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("Date,Steps", ["13.9k", "6K", "900"], {"Steps": (3, 20800)}),
        ("Date,Schritte", ["13.9k", "4900", "8000"], {"Schritte": (3, 26800)}),
        ("Date,Run (km)", ["5k", "7.5", "10k"], {"Run": (3, 22.5)}),
        ("Date,Steps", ['"13,554"', "9273", "13240", "1000"], {"Steps": (4, 37067)}),
        ("Date,Swim", ["51 mn", "9 mn", "1h"], {"Swim": (3, 120)}),
        ("Date,Study (h.mm)", ["4.18", "1.3", "2"], {"Study (h.mm)": (3, 468)}),
    ],
)
def test_a_cell_is_read_as_its_column_explains_it(hp, header, rows, expected):
    found = summary(hp, hp.write("a.csv", sheet(header, *rows)))
    assert {name: found[name] for name in expected} == expected


def test_a_mark_among_small_numbers_is_still_asked_about(hp):
    assert "decimal_mark" in hp.error("stats", hp.write("a.csv", sheet("Date,Run", '"8,432"', "5", "7", "9")))


def test_a_weeks_total_and_a_sparse_first_column_do_not_hide_a_log_of_runs(hp):
    rows = "".join(f",{day},4.5,40:30,9:00,{'' if day.day < 11 else 27}\n" for day in DAYS)
    text = "Week,Date,Miles,Time,Pace,Weekly total\n" + rows
    assert summary(hp, hp.write("marathon.csv", text)) == {"Run": (6, 243)}


def test_sports_under_an_unknown_heading_are_offered_as_names(hp):
    hp.write("tri.csv", sheet("date,session,distance,mins", *["Swim,1400m,30", "Run,8k,45"] * 3))
    assert summary(hp, "tri.csv") == {"tri": (6, 225)}
    hp("check", "tri.csv", "--accept", "1")
    assert summary(hp) == {"Swim": (3, 90), "Run": (3, 135)}


def test_a_days_dinner_is_no_second_shift(hp):
    hp.write("work.csv", sheet("Date,Start,End,Dinner,Bedtime", *["09:00,17:00,19:00,23:00"] * 6))
    hp("check", "work.csv", "--accept", "1")
    assert summary(hp) == {"work": (6, 6 * 480)}


def test_a_remark_after_a_long_name_makes_no_new_habit(hp):
    text = sheet("Date,Habit", *["Walk the dog after work"] * 5, "Walk the dog after work, SECRET")
    assert "a.csv:7" in hp.error("stats", hp.write("a.csv", text))


@pytest.mark.parametrize("cell", ["10k", "5.125 km"])
def test_one_habits_thousands_say_nothing_of_anothers(hp, cell):
    text = sheet("Date,Habit,Value", *["Steps,9000"] * 4, "Run,5 km", f"Run,{cell}")
    assert "a.csv:7" in hp.run("stats", hp.write("a.csv", text), status=None).stderr


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Date,Pages from textbook,Pages to read", "10,30", ["Pages from textbook", "Pages to read"]),
        ("Date,Walk,Morning pages", "x,2-3", ["Walk"]),
    ],
)
def test_pages_that_do_not_run_on_are_no_range(hp, header, row, expected):
    assert list(summary(hp, hp.write("a.csv", sheet(header, *[row] * 6)))) == expected


def test_two_shifts_in_a_row(hp):
    rows = ["09:00,12:00,13:00,17:00,-25"] * 5 + ["09:00,12:00,,,10"]
    hp.write("work.csv", sheet("Data,Entrada,Saida,Entrada,Saida,Extra", *rows))
    hp("check", "work.csv", "--accept", "1")
    assert summary(hp) == {"work": (6, 5 * 420 + 180)}
    assert "left out: rows" not in hp.run("stats").stderr


def test_three_shifts_under_the_same_headings(hp):
    hp.write("work.csv", sheet("Date,In,Out,In,Out,In,Out", *["09:00,12:00,13:00,15:00,19:00,20:00"] * 6))
    hp("check", "work.csv", "--accept", "1")
    assert summary(hp) == {"work": (6, 6 * 360)}


def test_a_time_of_day_beside_one_amount_needs_no_question(hp):
    hp.write("a.csv", sheet("date,time,session_min", *["14:10:20,7", "21:01:05,3"] * 3))
    assert summary(hp, "a.csv") == {"session_min": (6, 30)}


def test_a_year_in_the_files_name_is_offered_first(hp):
    hp.write("steps 2024.csv", "Date,Steps\n1 Feb,500\n2 Feb,700\n")
    assert report(hp, "steps 2024.csv")["offers"][0]["source"]["year"] == 2024


def test_sentences_with_commas_and_dates_without_a_year(hp):
    rows = [f"1/{13 + 2 * number},1 hour,SECRET work on part {number}" for number in range(6)]
    text = "\n".join(["date,time,task", *rows, "1/30,2 hours,SECRET tests, docs and more"]) + "\n"
    accept_first_offer(hp, "thesis.csv", text, {"thesis": (7, 480)})


@pytest.mark.parametrize(
    "text",
    [
        "Date,Title,Author\n01/2026,Emma,A\n02/2026,Dune,B\n",
        "Year,Month,Title,Author\n2026,Jan,Emma,A\n2026,2,Dune,B\n",
    ],
)
def test_books_by_their_month(hp, text):
    accept_first_offer(hp, "read.csv", text, {"Books": (2, 2)})


@pytest.mark.parametrize("text", ["Week,Runs\n1-2026,3\n2-2026,3\n", "Year,Month,Habit,1,2\n2026,Mar,Run,x,x\n"])
def test_weeks_and_days_are_not_taken_for_months(hp, text):
    assert "for each month" not in hp.error("stats", hp.write("a.csv", text))


def test_a_day_of_a_numbered_week(hp):
    (habit,) = hp.json("export", hp.write("a.csv", "Date,Walk\n2026-W01-3,x\n"), "--format", "json")["habits"]
    assert habit["entries"][0]["day"] == "2025-12-31"


def test_what_stands_beside_a_column_for_each_set_is_offered_too(hp):
    text = sheet("date,set 1,set 2,set 3,set 4,total,plank", *["10,10,5,5,30,60s"] * 6)
    accept_first_offer(hp, "pushups.csv", text, {"Push-ups": (6, 180), "plank": (6, 6)})
