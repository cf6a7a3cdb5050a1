"""A column is judged by all of its rows, wherever its values lie."""

import datetime
import random
import re

import pytest
from conftest import CASES
from reading import summary

START = datetime.date(2024, 1, 1)
CELLS = {
    "Walk": ["x", "no"],
    "Floss": ["Green", "Red"],
    "Pages": ["5", "12"],
    "Guitar": ["0:30", "1:15"],
    "Weather": ["sunny", "heavy rain"],
    "Bedtime": ["22:30", "23:15"],
    "Title": ["yes", "no"],
    "Stretch": ["s", "n"],
}


def read(hp, headings, rows):
    lines = [",".join(row) for row in [["Date", *headings], *rows]]
    hp.write("habits.csv", "\n".join(lines) + "\n")
    result = hp.run("export", "habits.csv")
    return result.stdout, re.findall(r"column '\w+'", result.stderr)


@pytest.mark.parametrize("seed", range(12))
def test_neither_order_nor_leading_gaps_change_the_habits(hp, seed):
    chance = random.Random(seed)
    headings = ["Walk", *chance.sample(sorted(CELLS.keys() - {"Walk"}), 4)]
    gap = chance.choice(["-", "", "–"])
    begins = {heading: chance.choice([0, 250, 590]) for heading in headings}
    rows = [
        [str(START + datetime.timedelta(day))]
        + [chance.choice(CELLS[heading]) if day >= begins[heading] else gap for heading in headings]
        for day in range(600)
    ]
    empty_year = [[str(START - datetime.timedelta(day))] + [gap] * len(headings) for day in range(365, 0, -1)]
    expected = read(hp, headings, rows)
    assert set(summary(hp, "habits.csv")) == set(headings) - {"Weather", "Bedtime"}
    for other in [rows[::-1], chance.sample(rows, len(rows)), empty_year + rows]:
        assert read(hp, headings, other) == expected


def test_a_habit_begun_late_is_read_and_empty_notes_are_not_mentioned(hp):
    assert summary(hp, CASES / "late-starter.csv")["Floss"] == (5, 5)
    assert hp.run("stats", CASES / "late-starter.csv").stderr == ""
    assert {entry["note"] for entry in hp.json("history", CASES / "late-starter.csv", "--json")} == {None}


def test_a_column_of_gaps_gets_no_warning(hp):
    hp.write("a.csv", "Date,Walk,Notes (Walk),Floss,Notes (Floss)\n2026-12-22,Green,-,-,-\n")
    assert hp.run("stats", "a.csv").stderr == ""
