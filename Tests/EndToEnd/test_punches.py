"""Logs with one row for clocking in and another for clocking out."""

import pytest
from reading import summary

PROJECTS = [
    "2026-03-01,09:00,start,Thesis,",
    "2026-03-01,09:30,start,Piano,",
    "2026-03-01,10:00,stop,Thesis,chapter two",
    "2026-03-01,10:15,stop,,",
    "2026-03-02,23:30,start,Thesis,",
    "2026-03-03,00:30,stop,Thesis,",
    "2026-03-03,00:30,start,Thesis,",
    "2026-03-03,00:40,stop,Thesis,",
]
LOGS = {
    "work.csv": (
        "Timestamp,Action\n2026-03-01 09:00,In\n2026-03-01 17:00,Out\n2026-03-02 09:00,In\n2026-03-02 12:00,Out\n",
        {"work": (2, 660)},
    ),
    "clock.csv": (
        "In/Out,Time,Date\n1,0930,2026-03-01\n0,1000,2026-03-01\n1,945,2026-03-02\n0,1100,2026-03-02\n",
        {"clock": (2, 105)},
    ),
    "offsets.csv": (
        "at,event\n2026-03-28T10:00+01:00,start\n2026-03-28T10:00Z,end\n"
        "2026-03-29T10:00Z,start\n2026-03-29T10:30Z,end\n",
        {"offsets": (2, 90)},
    ),
}


def write_projects(hp, rows):
    hp.write("a.csv", "\n".join(["Date,Time,Event,Activity,Note", *rows]) + "\n")
    hp.write("habitpress.yaml", "sources: [{path: a.csv, habit: Activity, end: End, note: Note}]")
    return "a.csv"


@pytest.mark.parametrize("rows", [PROJECTS, PROJECTS[::-1]], ids=["oldest first", "newest first"])
def test_each_end_closes_its_own_start(hp, rows):
    assert summary(hp, write_projects(hp, rows)) == {"Thesis": (3, 130), "Piano": (1, 45)}
    assert "chapter two" in [entry["note"] for entry in hp.json("history", "a.csv", "--json")]


def test_a_start_that_never_ended_costs_only_itself(hp):
    source = write_projects(hp, ["2026-02-27,09:00,start,Thesis,", *PROJECTS])
    assert summary(hp, source)["Thesis"] == (3, 130)
    assert "starts and ends without their other half (1)" in hp.run("stats", source).stderr


@pytest.mark.parametrize("name", LOGS)
def test_the_first_offer_is_the_time_between_them(hp, name):
    text, expected = LOGS[name]
    hp("check", hp.write(name, text), "--accept", "1")
    assert summary(hp) == expected


def test_a_night_counts_for_the_day_on_which_it_ends(hp):
    rows = "2026-03-01,23:00,sleep\n2026-03-02,07:00,wake\n2026-03-03,00:30,sleep\n2026-03-03,07:00,wake\n"
    hp("check", hp.write("a.csv", "Date,Time,Type\n" + rows), "--accept", "1")
    nights = {entry["day"]: entry["value"] for entry in hp.json("history", "--json")}
    assert nights == {"2026-03-02": 480, "2026-03-03": 390}


def test_settings_that_name_the_marks_keep_the_rows_apart(hp):
    hp.write("a.csv", LOGS["work.csv"][0])
    hp.write("habitpress.yaml", "sources: [{path: a.csv, habit: Action}]")
    assert summary(hp) == {"In": (2, 2), "Out": (2, 2)}


def test_indoors_and_outdoors_are_no_punches(hp):
    rows = [f"2026-03-0{day},07:00,{place},20\n" for day, place in enumerate(["in", "out"] * 3, 1)]
    assert summary(hp, hp.write("a.csv", "Date,Time,Where,Push-ups\n" + "".join(rows))) == {"Push-ups": (6, 120)}
