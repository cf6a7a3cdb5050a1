"""What becomes of a habit that two sources have."""

import pytest
from reading import summary


@pytest.fixture
def two(hp):
    hp.write("mine.csv", "Date,Read,Floss,Weight\n2026-12-20,10,x,70\n")
    hp.write("other.csv", "Date,Read,Floss,Weight\n2026-12-20,15,x,72\n")
    return hp


def merge(hp, how, more=""):
    hp.write("habitpress.yaml", f"sources: [mine.csv, {{path: other.csv, merge: {how}}}]\n{more}")


def test_the_larger_counts_and_check_says_so(two):
    merge(two, "larger")
    assert summary(two)["Read"] == (1, 15)
    said = two("check", "--no-cards")
    assert "'Read' differs on 1 day" in said and "merge: add" in said and "merge: apart" in said


def test_adding_sums_amounts_keeps_one_tick_and_averages_readings(two):
    merge(two, "add")
    assert (summary(two)["Read"], summary(two)["Floss"]) == ((1, 25), (1, 1))
    assert "71" in two("show", "weight")
    assert "differs" not in two("check", "--no-cards")


def test_habits_that_stay_apart_carry_the_label_and_keep_their_privacy(two):
    merge(two, "apart, label: Partner", "habits: {Weight: {private: true}}")
    assert (summary(two)["Read"], summary(two)["Read (Partner)"]) == ((1, 10), (1, 15))
    two("build", "--no-cards")
    assert not any(b"Weight" in data for data in two.files("public").values())
    assert [habit["name"] for habit in two.json("export")["habits"]][3] == "Read (Partner)"


def test_a_label_needs_apart(two):
    merge(two, "add, label: Partner")
    assert "merge: apart" in two.error("stats")


def test_the_same_runs_under_two_names_are_noticed(hp):
    for name, extra in [("Run", 0), ("Running", 1)]:
        hp.write(
            f"{name}.csv",
            f"Date,{name} (min)\n" + "".join(f"2026-12-{day},{day * 2 + extra}\n" for day in range(15, 20)),
        )
    assert "habits: {Run: {join: [Running]}}" in hp("check", "Run.csv", "Running.csv", "--no-cards")
    hp.write("habitpress.yaml", "habits: {Run: {join: [Running]}}")
    assert "count twice" not in hp("check", "Run.csv", "Running.csv", "--no-cards")


def test_an_import_shows_what_it_raises(hp):
    hp("import", hp.write("here.csv", "Date,Read\n2026-12-20,30\n"))
    said = hp.run("import", hp.write("there.csv", "Date,Read\n2026-12-20,300\n"), "--dry-run").stderr
    assert "Read on 2026-12-20 from 30 to 300" in said and "inbox" in said


def test_removing_a_day_names_the_source_that_still_has_it(two):
    two("import", "mine.csv")
    two.write("habitpress.yaml", "sources: [habitpress.db, other.csv]")
    assert "other.csv has that day too" in two.run("log", "read", "--remove", "--date", "2026-12-20").stderr


def test_another_apps_habit_is_made_private_in_the_settings(two):
    merge(two, "larger")
    line = two.error("habit", "edit", "weight", "--private").splitlines()[-1]
    merge(two, "larger", line)
    assert "no, private" in two("check", "--no-cards")
