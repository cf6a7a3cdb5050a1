"""An aim is dated, and a change never reaches back."""

import json
import re
import shutil
import sqlite3
from datetime import date

import pytest
from conftest import PROJECT
from naive_calendar import DAY, days_between
from random_journals import Maker, random_journal
from reading import text_of

CARD_OF_2025 = ["card", "--year", "2025", "--kind", "overview", "-o", "-"]


def logged(hp, name, days, value=1):
    rows = "".join(f"{day},{name},{value}\n" for day in days)
    hp("import", hp.write("old.csv", "Date,Habit,Value\n" + rows))


def test_a_limit_in_2026_leaves_the_card_of_2025(hp):
    logged(hp, "Coffee", days_between(date(2025, 3, 1), date(2025, 3, 20)))
    before = hp(*CARD_OF_2025)
    hp("habit", "edit", "coffee", "--limit", "2")
    assert hp.habit("Coffee")["aim"] == "stay_under"
    assert hp(*CARD_OF_2025) == before
    assert ": 20 " in before


@pytest.mark.parametrize("place", ["database", "settings"])
def test_quitting_counts_from_its_day(hp, place):
    logged(hp, "Smoking", days_between(date(2025, 1, 1), date(2025, 12, 31))[::3], value=4)
    hp("habit", "edit", "smoking", "--limit", "5", "--from", "2025-01-01")
    # Without a title, the journal is named after what it is about today.
    hp.write("habitpress.yaml", "title: Mine\n")
    before = hp("receipt", "--year", "2025")
    if place == "database":
        hp("habit", "edit", "smoking", "--quit", "--from", "2026-06-01")
    else:
        hp.write("habitpress.yaml", "title: Mine\nhabits: {Smoking: {rules: [{from: 2026-06-01, quit: true}]}}")
    smoking = hp.habit("Smoking", "--today", "2026-06-30")
    assert (smoking["aim"], smoking["current_streak"], smoking["best_streak"]) == ("quit", 30, 30)
    assert hp.habit("Smoking", "--today", "2026-05-31")["aim"] == "stay_under"
    assert hp("receipt", "--year", "2025") == before
    assert hp.json("receipt", "--year", "2025", "--format", "json")["tracked"][0]["days_within"] == 122
    hp("import", hp.write("copy.json", hp("export")), "--db", "copy.db")
    assert hp.habit("Smoking", "copy.db", "--today", "2026-06-30")["current_streak"] == 30


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_another_program_makes_a_quit_habit_as_it_was_told(hp, is_upgraded):
    shutil.copy(PROJECT / "Tests/Fixtures/d89d194/stored/habitpress.db", hp.path)
    if is_upgraded:
        hp("log", "run", "1")
    with sqlite3.connect(hp / "habitpress.db") as database:
        row = database.execute(
            "INSERT INTO habits (name, kind, created_on, empty_days_succeed) VALUES ('Vaping', 'check', '2026-12-14', 1)"
        )
        database.execute("INSERT INTO rules (habit_id, schedule, at_most) VALUES (?, 'daily', 0)", [row.lastrowid])
    vaping = hp.habit("Vaping")
    assert (vaping["aim"], vaping["quit"], vaping["current_streak"]) == ("quit", True, 10)


def change_after(day, export, maker):
    """Gives each habit a rule, a pause, a target or entries, often from the very next day."""
    export["version"] = 3
    for habit in export["habits"]:
        start = day + maker.choice([1, 1, 2, 9, 30]) * DAY
        change = maker.choice(["rule", "rule", "quit", "pause", "entry", "target"])
        if change == "pause":
            habit.setdefault("pauses", []).append({"from": str(start)})
        elif change == "target":
            habit.setdefault("targets", []).append({"kind": "days", "amount": 2, "from": str(start), "every": "month"})
        elif change == "entry":
            # Without an archive day, the last entry is what ends the life.
            if not habit.get("archived") or "archived_on" in habit:
                habit["entries"].append({"day": str(start), "value": 1 if habit["kind"] in ("check", "mood") else 900})
        elif "rules" in habit:
            quit = {"limit": 0, "empty_days_succeed": True}
            rule = quit if change == "quit" else maker.rule(habit["kind"], maker.choice(["daily", "free", "per week"]))
            kept = [old for old in habit["rules"] if old.get("from", "") < str(start)]
            habit["rules"] = [*kept, rule | {"from": str(start)}]


def told(hp, export, today, year):
    """All that is said of one year, its last month and its last whole week."""
    hp.write("journal.json", json.dumps(export))
    hp("build", "--today", today, "--no-cards")
    pages = [f"years/{year}", f"receipts/{year}", f"receipts/{year}-12", f"receipts/{year}-W51"]
    found = {}
    for name in pages:
        page = (hp / "public" / name / "index.html").read_text()
        main = re.search(r"<main.*</main>", page, re.S)[0]
        found[name] = [text_of(main), *main.split("<")]
    for flag, period in [("--year", year), ("--month", f"{year}-12")]:
        found[f"receipt {period}"] = hp.json("receipt", flag, period, "--format", "json", "--today", today)
        shutil.rmtree(hp / "cards", ignore_errors=True)
        hp("card", "--all", flag, period, "--size", "square", "--format", "svg", "--today", today)
        found |= {f"{period} {name}": card.split(b"<") for name, card in hp.files("cards").items()}
    return found


# These seeds have their today between March and June.
@pytest.mark.parametrize("seed", [4, 6, 11, 13, 18, 41, 46, 48, 53, 60, 62, 67, 69])
def test_a_change_never_reaches_back(hp, seed):
    journal = random_journal(seed, days_back=420)
    year = journal.today.year - 1
    hp.write("habitpress.yaml", json.dumps(journal.settings | {"sources": ["journal.json"], "title": "Mine"}))
    before = told(hp, journal.export, journal.today, year)
    stats = hp("stats", "--json", "--today", journal.today)
    change_after(date(year, 12, 31), journal.export, Maker(seed))
    after = told(hp, journal.export, journal.today, year)
    assert hp("stats", "--json", "--today", journal.today) != stats
    assert after.keys() == before.keys()
    for name in before:
        assert after[name] == before[name], name
