"""Text logs from other devices."""

import json
import random

import pytest
from reading import summary


@pytest.fixture
def home(hp):
    hp("init")
    hp("habit", "add", "Meditate")
    hp("habit", "add", "Reading", "--unit", "pages")
    hp("habit", "add", "Run", "--kind", "duration")
    hp("habit", "add", "Cold shower")
    hp("habit", "add", "Therapy", "--private")
    hp("log", "read", "10", "--date", "2026-12-20")
    hp.write("habitpress.yaml", "inbox: inbox\n")
    return hp


def test_lines_add_to_the_rest_and_are_never_changed(home):
    home.write("inbox/phone.txt", "2026-12-20 Read 15\r\n\r\n2026-12-21 07:30 run 30min 5km # windy\n2026-12-22 med")
    home.write("inbox/tablet.txt", "\ufeff2026-12-22 Med\n2026-12-22 “cold shower”\n2026-12-23 cold shower —skip\n")
    before = home.files("inbox"), (home / "habitpress.db").read_bytes()
    found = summary(home)
    assert [found[name] for name in ["Reading", "Run", "Meditate", "Cold shower"]] == [(1, 25), (1, 30), (1, 1), (1, 1)]
    assert home.habit("Run")["distance"] == {"total": 5, "unit": "km"}
    assert "windy" in home("history", "run") and "windy" in home("export")
    assert "skip" in home("today").lower()
    assert home.run("build", "--no-cards").stderr == ""
    assert not any(b"windy" in data or b"07:30" in data for data in home.files("public").values())
    assert (home.files("inbox"), (home / "habitpress.db").read_bytes()) == before


def test_a_bad_line_is_a_warning_and_never_a_habit(home):
    bad = ["2026-12-20 juggle", "2026-12-20 r 5", "yesterday read 5", "2026-12-20 read 5kg", "2027-01-01 med"]
    home.write("inbox/phone.txt", "\n".join([*bad, "2026-12-20 read about SECRET", "2026-12-21 med"]))
    warnings = home.run("build", "--no-cards").stderr
    assert [f"inbox/phone.txt:{line}: warning" in warnings for line in range(1, 8)] == [True] * 6 + [False]
    assert "SECRET" not in warnings
    assert len(summary(home)) == 5 and summary(home)["Reading"] == (1, 10)


def test_a_private_habits_line_leaves_no_trace(home):
    home.write("inbox/phone.txt", "2026-12-20 med\n")
    home("build", "--no-cards", "--out", "without")
    home.write("inbox/phone.txt", "2026-12-20 med\n2025-01-01 therapy # hard\n")
    home("build", "--no-cards", "--out", "with")
    assert home.files("with") == home.files("without") and summary(home)["Therapy"] == (1, 1)


@pytest.mark.parametrize(
    "copy",
    ["phone.sync-conflict-20261221-101010-ABCDEFG", "phone (A conflicted copy 2026-12-21)", "phone 2", "phone (1)"],
)
def test_a_conflict_copy_adds_only_what_its_original_lacks(home, copy):
    home.write("inbox/phone.txt", "2026-12-21 read 5\n2026-12-21 read 1\n")
    home.write(f"inbox/{copy}.txt", "2026-12-21 read 5\n2026-12-21 read 5\n2026-12-22 read 100")
    assert summary(home)["Reading"] == (3, 121)


def test_a_line_corrects_a_day(home):
    home.write(
        "inbox/phone.txt", "2026-12-20 read 300\n2026-12-20 read 30 --set\n2026-12-21 med\n2026-12-21 med --remove\n"
    )
    assert (summary(home)["Reading"], summary(home)["Meditate"]) == ((1, 30), (0, 0))


def test_a_line_is_in_the_unit_that_the_page_shows(hp):
    hp.write("a.csv", "Date,Walking (km)\n2026-12-20,8\n")
    hp.write("habitpress.yaml", "sources: [a.csv]\ninbox: inbox\nhabits: {Walking: {name: Stroll, unit: m}}")
    hp.write("inbox/phone.txt", "2026-12-21 stroll 500\n")
    assert summary(hp) == {"Stroll": (2, 8500)}


def test_log_appends_a_line(home):
    home.write("inbox/laptop.txt", "2026-12-21 med")
    home("log", "cold", "--inbox", "laptop", "--note", "one\ntwo")
    home("log", "run", "30min", "5km", "--date", "2026-12-22", env={"HABITPRESS_INBOX": "laptop"})
    assert (home / "inbox/laptop.txt").read_text().splitlines()[1:] == [
        '2026-12-23 12:00 "Cold shower" # one two',
        "2026-12-22 Run 30min 5km",
    ]
    assert "juggle" in home.error("log", "juggle", "--inbox", "laptop")
    assert "cannot name a file" in home.error("log", "med", "--inbox", "../x", status=2)
    assert summary(home)["Cold shower"] == (1, 1)
    (home / "habitpress.db").unlink()
    assert "2026-12-23 12:00 med" in home("log", "med", "--inbox", "laptop")


def test_a_line_keeps_its_habit_through_renames_and_new_habits(home):
    home("habit", "add", "Med", "--private")
    home.write("inbox/phone.txt", "2026-12-23 Med\n2026-12-23 cold.\n2026-12-23 ru 20 #park\n")
    home("habit", "edit", "Med", "--name", "Lithium")
    home("habit", "edit", "cold", "--name", "Plunge")
    home("habit", "add", "Rugby", "--today", "2026-12-24")
    assert home.run("build", "--no-cards").stderr == ""
    public = {habit["name"]: habit["total"] for habit in json.loads(home.files("public")["data/stats.json"])["habits"]}
    assert (public["Meditate"], public["Plunge"], public["Run"]) == (0, 1, 20)
    assert summary(home)["Lithium"] == (1, 1)


def test_a_logged_line_outlasts_a_change_of_unit(home):
    home("habit", "add", "Swim", "--unit", "km")
    home("log", "swim", "2", "--inbox", "laptop")
    assert "bare number" in home.run("habit", "edit", "swim", "--unit", "m").stderr
    assert summary(home)["Swim"] == (1, 2000)


def test_a_correction_keeps_the_note_and_log_says_that_the_inbox_has_the_day(home):
    home("log", "read", "5", "--note", "On the train")
    home.write("inbox/phone.txt", "2026-12-23 read 30 --set\n")
    assert "On the train" in home("history", "read")
    assert "inbox has that day too" in home.run("log", "read", "9").stderr


def test_a_database_is_not_stale_while_the_phone_goes_on(home):
    home.write("inbox/phone.txt", "2027-02-01 med\n")
    assert home.run("nightly", "--today", "2027-02-02").stderr == ""


@pytest.mark.parametrize("seed", range(3))
def test_no_damage_to_a_line_stops_a_build(home, seed):
    chance = random.Random(seed)
    lines = []
    for _ in range(200):
        words = "2026-12-21 07:30 run 30min 5km --mood 4 --set # windy".split()
        words[chance.randrange(len(words))] = chance.choice(
            ["", '""', "-1", "1e308", "9" * 30, "skip", "T", "25:61", "."]
        )
        lines.append(" ".join(words[: chance.randint(1, len(words))]))
    home.write("inbox/phone.txt", "\n".join(lines))
    assert "this line is left out" in home.run("build", "--no-cards").stderr
    assert len(summary(home)) == 5
