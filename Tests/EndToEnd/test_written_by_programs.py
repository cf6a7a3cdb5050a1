"""Logs with an app's own headings, flags and figures."""

import json
from datetime import date, timedelta

import pytest
from reading import summary
from tables import accept_first_offer, report

DAYS = [date(2026, 1, 1) + timedelta(number) for number in range(24)]
MIDNIGHT = 1767225600


def log(header, row):
    return "\n".join([header, *(row(day, number) for number, day in enumerate(DAYS))]) + "\n"


def instant(number, hour):
    return MIDNIGHT + number * 86400 + hour * 3600


NIGHTS = {"Sleep": (24, 24 * 420)}
OFFERED = {
    "glued.csv": (
        log("date,lightsleepduration,remsleepduration,totalsleeptime", lambda d, n: f"{d},15000,5000,25200"),
        NIGHTS,
    ),
    "stages.csv": (log("date,score,deep_min,light_min,rem_min,awake_min", lambda d, n: f"{d},80,90,240,90,30"), NIGHTS),
    "stages and ends.csv": (
        log("from,to,light (s),deep (s),rem (s)", lambda d, n: f"{d} 00:00,{d} 08:00,14400,5400,5400"),
        NIGHTS,
    ),
    "sleep.csv": ("".join(f"{instant(n, 1)},{instant(n, 8)}\n" for n in range(24)), NIGHTS),
    "gym.csv": (
        log(
            "start_time,end_time,verified,is_private,apple_watch,is_liked,nth_workout,kudos",
            lambda d, n: f"{instant(n, 9)},{instant(n, 10)},false,{n % 2 == 0},false,{n % 3 == 0},{n},2",
        ),
        {"gym": (24, 24 * 60)},
    ),
    "walks.csv": (
        log(
            "Date,Time Started (HH:MM:SS),Time Ended (HH:MM:SS),Dog,Distance (km),Average Heart Rate,Laps,Calories",
            lambda d, n: f"{d},08:00:00,08:30:00,True,2.5,100,2,90\n{d},18:00:00,18:30:00,False,2.5,100,2,90",
        ),
        {"Walk": (24, 24 * 60)},
    ),
    "ring.csv": (
        log("date,steps,deep,rem,bedtime,wakeup", lambda d, n: f"{d},5000,60,90,{d} 00:00,{d} 07:00"),
        {"Steps": (24, 120000)} | NIGHTS,
    ),
    "works.csv": (
        log("AuthorName,WorkName,PageCount,FinishDate", lambda d, n: f"A,Work {n},300,{d}"),
        {"Books": (24, 24)},
    ),
    "pages.json": (
        json.dumps([[{"date": str(day), "minutesAsleep": 420, "deep": 60, "rem": 90}] for day in DAYS]),
        NIGHTS,
    ),
    "read.json": (
        json.dumps([{"date": f"0{n}/2026", "author": "A", "title": n * "a"} for n in (1, 2)]),
        {"Books": (2, 2)},
    ),
}


@pytest.mark.parametrize("name", OFFERED)
def test_the_first_offer_is_right(hp, name):
    accept_first_offer(hp, name, *OFFERED[name])


@pytest.mark.parametrize(
    "minutes",
    [{"id": "b", "type": "formula", "formula": {"type": "number", "number": 20}}, {"integerValue": "20"}],
)
def test_what_only_says_a_values_type_is_passed_over(hp, minutes):
    records = [{"day": {"$date": str(day)}, "Piano (min)": minutes} for day in DAYS]
    assert summary(hp, hp.write("a.json", json.dumps(records))) == {"Piano": (24, 480)}


def test_a_type_that_is_a_unit_stays(hp):
    records = [{"day": str(day), "study": {"type": "hours", "hours": 2}} for day in DAYS]
    assert list(summary(hp, hp.write("a.json", json.dumps(records))).values()) == [(24, 24 * 120)]


def test_goals_and_a_weeks_sums_are_no_habits(hp):
    text = log("date,gainedXp,dailyGoalXp,SummeWoche", lambda d, n: f"{d},30,20,210")
    assert summary(hp, hp.write("a.csv", text)) == {"gainedXp": (24, 720)}


def test_check_names_the_sums_that_nothing_speaks_for(hp):
    hp.write(
        "a.csv", log("Date,Steps,Piano,Swolf,Model", lambda d, n: f"{d},{4001 + n * 173},{10 + n % 3 * 5},{31 + n},32")
    )
    assert "nothing says that they are amounts: Swolf, Model\n" in hp("check", "a.csv", "--no-cards")
    hp.write("habitpress.yaml", "habits: {Swolf: {kind: measure}, Model: {}}")
    assert "nothing says" not in hp("check", "a.csv", "--no-cards")


def test_a_sheet_with_one_bare_time_offers_that_alone(hp):
    hp.write("flying.csv", log("Date,Total Hours,Dual,Night", lambda d, n: f"{d},2,1.5,{n % 2}"))
    assert len(summary(hp, "flying.csv")) == 3
    hp("check", "flying.csv", "--accept", "1")
    assert summary(hp) == {"flying": (24, 24 * 120)}


def test_ratings_beside_titles_offer_a_count(hp):
    hp.write("films.json", json.dumps([{"title": f"Film {day}", "rating": 4, "watched": str(day)} for day in DAYS]))
    hp("check", "films.json", "--accept", "1")
    assert summary(hp) == {"films": (24, 24)}


def test_a_temperature_with_its_scale_is_a_reading(hp):
    hp.write("a.csv", log("date,temperature_C", lambda d, n: f"{d},{16 + n % 5}"))
    assert hp.json("export", "a.csv", "--format", "json")["habits"][0]["kind"] == "measure"


def test_a_local_start_dates_a_row_whose_ends_are_in_utc(hp):
    header = "start_local,begin_utc,end_utc,sport,avg_hr,max_hr"
    hp.write("a.csv", log(header, lambda d, n: f"{d} 23:00,{d + timedelta(1)} 04:00,{d + timedelta(1)} 05:00,Run,9,9"))
    assert report(hp, "a.csv")["offers"][0]["source"]["date"] == "start_local"


def test_more_than_24_hours_a_day_get_a_warning_and_an_offer(hp):
    hp.write("screen.csv", log("timestamp,title,duration", lambda d, n: f"{d} 10:00,Mail,1212\n{d} 11:00,Mail,1788"))
    assert "'Mail' comes to more than 24 hours a day" in hp.run("stats", "screen.csv").stderr
    hp("check", "screen.csv", "--accept", "1")
    assert summary(hp) == {"screen": (24, 24 * 50)}


@pytest.mark.parametrize(("heading", "step"), [("Fast (h)", 2), ("Work (h)", 7)])
def test_a_fast_and_a_weeks_work_may_be_that_long(hp, heading, step):
    hp.write("a.csv", f"Date,{heading}\n" + "".join(f"{day},36\n" for day in DAYS[::step]))
    assert "24 hours" not in hp.run("stats", "a.csv").stderr
