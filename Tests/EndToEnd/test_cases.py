"""Made-up files, each of a kind that was once misread."""

import pytest
from conftest import CASES
from reading import paste_first_offer, summary

READ_AT_ONCE = {
    "google-fit.csv": {"Steps": (3, 10500), "Move minutes": (2, 65), "Walking": (2, 50)},
    "strong.csv": {"Strength training": (2, 105)},
    "hevy.csv": {"Strength training": (2, 75)},
    "strava.csv": {"Run": (2, 49), "Ride": (1, 14)},
    "strava-api.csv": {"Run": (2, 50), "Ride": (1, 60)},
    "garmin.csv": {"Running": (3, 63), "Treadmill Running": (1, 20)},
    "fitbit.csv": {"Steps": (2, 12500)},
    "toggl.csv": {"Guitar": (2, 75), "Spanish": (1, 20)},
    "goodreads.csv": {"Books": (2, 2)},
    "goodreads-reordered.csv": {"Books": (2, 2)},
    "loop-top-files": {"Walk": (2, 2), "Stretch": (1, 1)},
    "loop-2.0-entry-cells": {"Walk": (1, 1), "Read, slowly": (2, 17)},
    "loop-top-file-only": {"Walk": (2, 2), "Stretch": (2, 2)},
    "loop-saved-again.csv": {"Walk": (1, 1), "Stretch": (1, 1)},
    "loop-one-habit.csv": {"loop-one-habit": (2, 17.5)},
    "loop-2.2-persian-digits.zip": {"Cigarettes": (2, 27), "Pages": (7, 7)},
    "loop-utf16.db": {"Walk": (1, 1)},
    "daylio-2018-year-column.csv": {"Mood": (3, 12), "walk": (2, 2), "reading": (1, 1)},
    "daylio-2017-polish.csv": {"Mood": (2, 7)},
    "backup.daylio": {"Mood": (2, 7), "walk": (1, 1)},
    "habitica-history.csv": {"Swim": (4, 4), "Stairs": (28, 28), "Sweets": (16, 12)},
    "harsh-negative": {"Weight change": (1, 1), "Course": (1, 1)},
    "month-grid.xlsx": {"Read": (3, 3), "Walk": (2, 2)},
    "month-grid-day-numbers.csv": {"Read": (3, 3), "Walk": (2, 2)},
    "day-month-year-columns.csv": {"Read?": (2, 2), "Exercise?": (2, 2)},
    "notion-negative-column.csv": {"Meditate": (2, 2), "Read": (2, 2)},
    "notion-list-column.csv": {"Meditate": (6, 6), "Read": (6, 6)},
    "notion-time-zone.csv": {"Meditate": (6, 6), "Workout": (0, 0)},
    "empty-helper-column.csv": {"READ": (2, 2), "WORKOUT": (2, 2)},
    "heart-rate-as-hours.csv": {"Steps": (2, 10000), "Avg HR": (2, None)},
    "repeated-rows.csv": {"Commits": (4, 5)},
    "pandas-duration.csv": {"Study": (2, 95)},
    "duration-without-unit.csv": {"duration-without-unit": (2, 1050)},
    "habits.org": {"Stretch": (2, 2), "Water plants": (1, 1)},
    "habit-tracker-21": {"Morning walk": (2, 2)},
}
READ_AFTER_PASTING = {
    "words-in-a-habit-column.csv": {"Exercise": (3, 3), "Read": (2, 2)},
    "habitnow.csv": {"Walk": (1, 1), "Focus": (1, 1)},
    "daily-notes": {"read": (2, 2), "exercise_time": (2, 75), "Stretch": (2, 2)},
}
SAID = {
    "loop-2.2-at-most.zip": "a .db file",
    "notion-negative-column.csv": "'Card balance'",
    "duration-without-unit.csv": "no unit",
    "bedtime-rows.csv": "times of day",
}


@pytest.mark.parametrize("name", READ_AT_ONCE)
def test_read_at_once(hp, name):
    assert summary(hp, CASES / name) == READ_AT_ONCE[name]


@pytest.mark.parametrize("name", READ_AFTER_PASTING)
def test_read_after_pasting(hp, name):
    paste_first_offer(hp, CASES / name)
    assert summary(hp) == READ_AFTER_PASTING[name]


@pytest.mark.parametrize("name", SAID)
def test_the_owner_is_told(hp, name):
    assert SAID[name] in hp.run("stats", CASES / name, status=None).stderr


def test_a_routines_weekly_target(hp):
    (habit,) = hp.json("stats", "--json", CASES / "routine-weekly-target.store", "--today", "2026-03-16")["habits"]
    assert (habit["schedule"], habit["completion"]["30"]) == ("2 per week", 1)


def test_a_diary_loses_its_tags(hp):
    assert (
        hp.json("history", "mood", CASES / "daylio-rich-text.csv", "--json")[0]["note"]
        == "Long day & tea after\none\ntwo"
    )
