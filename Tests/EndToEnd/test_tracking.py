import csv
import io
import os
import pty
import signal
import sqlite3
import subprocess

import pytest
from conftest import NOON


@pytest.fixture
def db(hp):
    hp("init")
    hp(
        "habit",
        "add",
        "Reading",
        "--unit",
        "pages",
        "--minimum",
        "5",
        "--goal",
        "20",
        "--start",
        "2026-12-20",
        "--category",
        "Mind",
    )
    hp("habit", "add", "Run", "--unit", "km", "--schedule", "3 per week")
    hp("habit", "add", "Guitar", "--minimum", "10min")
    return hp


def later(seconds):
    return {"env": {"HABITPRESS_NOW": str(NOON + seconds)}}


def on_terminal(hp, *words, typed=""):
    """Everything that the program prints to a terminal on which `typed` is entered."""
    master, terminal = pty.openpty()
    process = hp.start(*words, stdin=terminal, stdout=terminal, stderr=terminal)
    os.close(terminal)
    os.write(master, typed.encode())
    output = b""
    try:
        while chunk := os.read(master, 4096):
            output += chunk
    except OSError:
        pass
    assert process.wait() == 0, output
    return output.decode()


def test_init_never_overwrites(db):
    db.write("habitpress.yaml", "title: Mine\n")
    before = db.files(".")
    assert "Kept your habitpress.db" in db("init")
    assert "exists already" in db.error("init", "--preset", "walk")
    assert db.files(".") == before


def test_every_preset_works_and_a_terminal_is_offered_them(hp):
    presets = [line.split()[0] for line in hp("init", "--list-presets").splitlines()[1:]]
    assert "Starter habits" in on_terminal(hp, "init", typed=" ".join(presets) + "\n")
    assert len(hp.json("stats", "--json")["habits"]) == len(presets) == 32
    assert hp("log", "study", "15min") == "Study, today: 3 units (15 minutes), done.\n"
    assert "rounded down to 2 whole units" in hp.run("log", "study", "12", "min").stderr
    assert "one unit is 5 minutes" in hp.error("log", "study", "1.5")
    assert "999 units" in hp.error("log", "coding", "1000")
    assert "\x1b[38;2" in on_terminal(hp, "today") and "\x1b" not in hp("today")


def test_logging_answers_with_the_days_state(db):
    assert db("log", "rea", "3") == "Reading, today: 3 pages, 2 pages to go.\n"
    db("log", "rea", "9", "--date", "yesterday")
    assert db("log", "reading", "17") == "Reading, today: 20 pages, goal met, 2 days in a row.\n"
    assert db("log", "run", "3200m") == "Run, today: 3.2 km, done, 1/3 this week.\n"
    assert db("log", "guitar", "1h30m") == "Guitar, today: 1 h 30 min, done.\n"
    assert "could mean more than one habit" in db.error("log", "r")
    assert "cannot be turned into pages" in db.error("log", "reading", "3km")
    assert "in the future" in db.error("log", "reading", "--date", "2026-12-24")


def test_set_skip_remove_and_undo(db):
    states = [db("export")]
    for words in [["7", "--note", "Keep me", "--mood", "4"], ["2", "--set"], ["--skip"], ["--remove"]]:
        db("log", "reading", *words)
        states.append(db("export"))
    assert len(set(states[1:])) == 4 and "Keep me" in states[2] and "Keep me" in states[3]
    for state in reversed(states[:-1]):
        db("undo")
        assert db("export") == state


def test_a_skip_keeps_the_days_amount(db):
    db("log", "reading", "30", "pages", "yesterday")
    assert db("log", "reading", "--skip", "--date", "yesterday") == "Reading, 2026-12-22: 30 pages, goal met.\n"
    assert db("log", "reading", "yesterday", "--skip", "--set") == "Reading, 2026-12-22: skipped.\n"
    assert db("undo") == "Undone: habitpress log reading yesterday --skip --set\n"


def test_real_amounts_survive_changes_of_unit(db):
    def amounts():
        return {habit["name"]: habit["amounts"] for habit in db.json("receipt", "--format", "json")["habits"]}

    db("log", "reading", "20", "--date", "2026-12-20")
    db("habit", "unit", "reading", "pages", "--size", "10", "--from", "start")
    db("habit", "unit", "guitar", "minutes", "--size", "5")
    db("import", db.write("a.csv", "date,habit,value,unit\n2026-12-16,Guitar,30,minutes\n2026-12-16,Run,10,miles\n"))
    assert amounts() == {
        "Reading": [{"value": 20, "unit": "pages"}],
        "Guitar": [{"value": 30, "unit": "minutes"}],
        "Run": [{"value": 16.0934, "unit": "km"}],
    }
    db("habit", "edit", "run", "--unit", "miles")
    assert amounts()["Run"] == [{"value": 10, "unit": "miles"}]
    assert "1 earlier entry cannot be converted" in db.error("habit", "edit", "run", "--unit", "laps")
    assert (
        "in miles in one source and in laps"
        in db.run("stats", "habitpress.db", db.write("b.csv", "date,habit,value,unit\n2026-12-17,Run,3,laps\n")).stderr
    )


def test_a_backup_still_matches_after_a_rename(db):
    db("log", "run", "3")
    db("export", "-o", "backup.json")
    db("habit", "edit", "run", "--name", "Running")
    assert db("import", "backup.json") == "Added nothing.\n"


@pytest.mark.parametrize(
    "words", [["receipt", "--format", "text"], ["card", "--format", "png"], ["export", "--format", "csv"]]
)
def test_no_output_replaces_the_data_or_settings(db, words):
    before = db.files(".")
    for name in before:
        assert "would be replaced" in db.error(*words, "-o", name, status=2)
    assert "no format for a .docx file" in db.error(words[0], "-o", "a.docx", status=2)
    assert db.files(".") == before


def test_ctrl_c_keeps_a_routines_finished_steps(db):
    db("routine", "add", "Morning", "One", "Two")
    process = db.start(
        "routine", "run", "morning", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdin.write("\n")
    process.stdin.flush()
    assert [process.stderr.readline() for _ in range(2)][1] == "1/2 One\n"
    process.send_signal(signal.SIGINT)
    assert process.stdout.readline() == "Morning: 1 of 2 steps done.\n"
    assert process.wait() == 0


def test_an_entrys_day_survives_a_change_of_zone(db):
    db("log", "reading", "9", "--timezone", "Pacific/Kiritimati")
    assert "2026-12-24,Reading" in db("export", "--format", "csv", "--timezone", "America/Los_Angeles")


def test_rules_and_units_change_from_a_day_on(db):
    db("log", "reading", "10", "--date", "2026-12-20")
    db("habit", "edit", "reading", "--minimum", "12", "--name", "Books")
    assert "must be above the minimum" in db.error("habit", "edit", "books", "--goal", "3")
    db("habit", "unit", "books", "pages", "--size", "6")
    assert db("log", "books", "2") == "Books, today: 2 units (12 pages), done.\n"
    habit = db.habit("Books")
    assert (habit["slug"], habit["done_days"], habit["units"]) == ("reading", 2, 4)


def test_order_archive_delete_and_categories(db):
    assert "already named" in db.run("habit", "add", "run").stderr
    db("habit", "delete", "run-" + db.habit("run")["slug"].split("-")[1])
    db("habit", "move", "guitar", "first")
    db("log", "reading", "9", "--date", "yesterday")
    db("habit", "archive", "reading")
    assert "is archived" in db.error("log", "reading")
    db("category", "delete", "mind")
    assert [
        (habit["name"], habit["archived"], habit["category"]) for habit in db.json("stats", "--json")["habits"]
    ] == [
        ("Guitar", False, None),
        ("Reading", True, None),
        ("Run", False, None),
    ]
    db("habit", "restore", "reading", **later(9 * 86400))
    assert db.habit("Reading", "--today", "2027-01-01")["current_streak"] == 1
    assert "not confirmed" in db.error("habit", "delete", "reading")


def test_a_timer_survives_pauses_and_midnight(db):
    db("timer", "start", "guitar", **later(11 * 3600))
    db("timer", "pause", **later(11 * 3600 + 1800))
    db("timer", "resume", **later(12 * 3600 - 600))
    assert db("timer", "status", **later(12 * 3600 + 60)) == "Guitar: 41:00, running, for 2026-12-23.\n"
    assert db("timer", "stop", **later(12 * 3600 + 600)) == "Stopped at 50:00. Guitar, 2026-12-23: 50 min, done.\n"
    assert "not measured in time" in db.error("timer", "start", "reading")


def test_tasks_seasons_and_plans(db):
    db("task", "add", "Sort the post", "--units", "3")
    db("task", "add", "Buy a book", "--habit", "reading")
    assert "3 units for General Effort" in db("task", "done", "sort")
    assert "from 1 to 5" in db.error("task", "add", "Big", "--units", "6", status=2)
    db("season", "add", "Winter", "--to", "2027-02-01")
    db("log", "run", "2")
    assert "[ ] Run (1 of 3)" in db("routine", "plan", "--week", "Run x3")
    today = db("today")
    assert "4 units today" in today and "Task [ ] Buy a book" in today
    db("build", "--no-cards")
    assert (db / "public/seasons/winter/index.html").exists()


def test_running_a_routine_records_the_session_and_logs_its_habits(db):
    db("habit", "add", "Push-ups", "--kind", "count", "--sets", "2", "--work", "1s", "--rest", "1s")
    db("routine", "add", "Evening", "Tidy, 5m", "Practise, 15m, @guitar", "Reading")
    assert (
        db("routine", "run", "evening", input="s\n\nq\n4\n")
        == "Evening: 1 of 3 steps done. Logged Guitar (15 minutes).\n"
    )
    (session,) = db.json("export")["routines"][0]["sessions"]
    assert session["mood"] == 4 and len(session["outcomes"]) == 2
    assert db.habit("Guitar")["total"] == 15
    db("routine", "add", "Sets", "Push-ups")
    screen = on_terminal(db, "routine", "run", "sets", "--mood", "5")
    assert "set 1 of 2" in screen and "rest" in screen and "Logged Push-ups" in screen


def test_import_is_all_or_nothing_and_adds_nothing_twice(db):
    db.write("a.csv", "Date,reading,Swim\n2026-12-01,5,x\n")
    before = db.files(".")
    assert db("import", "a.csv", "--dry-run") == "Would add 1 habit, 2 entries.\n"
    db.error("import", "a.csv", "missing.csv")
    assert db.files(".") == before
    assert db("import", "a.csv") == "Added 1 habit, 2 entries.\n"
    db("habit", "archive", "swim")
    assert db("import", "a.csv") == "Added nothing.\n"


def test_replace_asks_and_keeps_a_copy(db, demo):
    db.write("all.json", demo("export"))
    before = db("export")
    assert "not confirmed" in db.error("import", "all.json", "--replace")
    db("import", "all.json", "--replace", input="yes\n")
    assert db("export") == demo("export")
    assert db("export", "habitpress.db.before-replace.backup") == before


def test_formulas_stay_text_and_the_terminal_stays_safe(db):
    db("habit", "add", "=1+1")
    db("log", "=1", "--note", "@SUM(A1)")
    cells = [cell for row in csv.reader(io.StringIO(db("export", "--format", "csv"))) for cell in row]
    assert "'=1+1" in cells and not [cell for cell in cells if cell.startswith(("=", "@"))]
    with sqlite3.connect(db / "habitpress.db") as connection:
        connection.execute("update habits set name = name || char(27) || '[2J'")
    assert not [words for words in (["today"], ["stats"], ["habit", "list"], ["receipt"]) if "\x1b" in db(*words)]


def test_erase_needs_the_word_and_leaves_no_trace(db):
    db("log", "reading", "5", "--note", "A secret")
    db.error("erase", input="erase\n")
    assert b"A secret" in (db / "habitpress.db").read_bytes()
    db("erase", "--entries", input="ERASE\n")
    assert b"A secret" not in (db / "habitpress.db").read_bytes() and db.habit("Reading")["total"] == 0
    db("erase", "--yes")
    assert b"Guitar" not in (db / "habitpress.db").read_bytes()


def test_a_note_alone_leaves_the_day_as_it_was(hp):
    hp("init")
    hp("habit", "add", "Floss")
    hp("log", "floss")
    hp("log", "floss", "--skip", "--date", "yesterday")
    assert "done" in hp("log", "floss", "0", "--note", "sore", "--time", "07:00")
    assert "skipped" in hp("log", "floss", "0", "--mood", "2", "--date", "yesterday")
    skipped, done = hp.json("export")["habits"][0]["entries"]
    assert (skipped["mood"], done["note"], done["time"]) == (2, "sore", "07:00")
    assert "nothing logged" in hp("log", "floss", "0", "--set", "--note", "a mistake")


def test_history_is_not_changed_unasked(hp):
    hp("init")
    assert "2 km" in hp("habit", "add", "Jog", "--minimum", "2km")
    assert "minutes or metres" in hp.error("habit", "add", "Swim", "--minimum", "500m", status=2)
    hp("log", "jog", "4", "--date", "2026-12-01")
    assert "--from applies only" in hp.error("habit", "edit", "jog", "--unit-size", "1", "--from", "today", status=2)
    hp("habit", "edit", "jog", "--minimum", "5", "--from", "2026-12-08")
    assert "2026-12-08" in hp.run("habit", "edit", "jog", "--minimum", "3", "--from", "2026-12-03").stderr
    assert "an entry on 2026-12-01" in hp.error("habit", "archive", "jog", "--date", "2026-11-20")


def test_an_import_names_all_that_it_leaves_and_mislabels_nothing(hp):
    hp("init", "--preset", "walk-miles")
    said = hp("import", hp.write("a.csv", "Date,Walking (km),Notes\n2026-12-01,5,\n2026-12-02,,rain\n"))
    assert "notes on days without a value (1)" in said
    assert "km" not in hp("export") + hp("export", "--format", "csv")
