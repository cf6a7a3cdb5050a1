"""Workbooks, notes, repositories, and the parts and older forms of apps' exports."""

import base64
import json
import subprocess
import zipfile
from datetime import date, timedelta
from functools import partial
from random import Random

import pytest
from conftest import ENVIRONMENT
from reading import paste_first_offer, summary
from workbooks import write_ods, write_xlsx

WRITERS = pytest.mark.parametrize("write", [write_xlsx, partial(write_xlsx, is_1904=True), write_ods])
MAY = [date(2026, 5, day) for day in range(1, 6)]
TABLE = [["Date", "Read", "Run (km)", "Piano"], [MAY[0], True, 1.234, timedelta(minutes=90)], [MAY[1], False, 2]]


@WRITERS
def test_a_workbook_keeps_its_dates_numbers_and_durations(hp, write):
    write(hp / "a", {"How to use": [["Tick a box each day."]], "Log": TABLE})
    assert summary(hp, "a") == {"Read": (1, 1), "Run": (2, 3.234), "Piano": (1, 90)}
    assert hp.json("history", "a", "--json")[0]["day"] == "2026-05-01"


@WRITERS
def test_a_sheet_for_each_month_is_one_history(hp, write):
    sheets = {
        "April 2026": [["Habit", 1, 2, 3, 4, 5], ["Read", True, True, False, None, True]],
        "May": [["My habits"], [], [None, *MAY], ["Read", *[True] * 5], [None, *[False] * 5]],
        "Fuel": [["Date", "Litres"], *[[day, 40] for day in MAY * 4]],
    }
    write(hp / "a", sheets)
    assert summary(hp, "a") == {"Read": (8, 8)}
    assert "'Fuel'" in hp.run("stats", "a").stderr
    hp.write("habitpress.yaml", "sources: [{path: a, sheet: april 2026}]")
    assert summary(hp) == {"Read": (3, 3)}


def test_a_dashboards_grid_is_found_among_its_helper_tables(hp):
    days = [date(2026, 2, day) for day in range(1, 29)]
    gap = [None] * 5
    rows = [[None] * 34 + ["Date", "Share"], [None] * 34 + [days[0], 0.5], [None, *days, *gap, days[1], 1]]
    rows += [["Read", *[1, 0] * 14, *gap, days[2], 0.5, 7], ["Daily Not Completed", *[0, 1] * 14], ["WEEK 1", 1]]
    write_xlsx(hp / "a.xlsx", {"Tracker": rows})
    assert summary(hp, "a.xlsx") == {"Read": (14, 14)}


def test_an_error_in_a_workbook_names_the_sheet_and_row(hp):
    write_xlsx(hp / "a.xlsx", {"Log": [[], *TABLE, [MAY[2], True, "5..2"]]})
    assert "a.xlsx[Log]:5: column 'Run (km)'" in hp.run("stats", "a.xlsx").stderr


@pytest.mark.parametrize("write", [write_xlsx, write_ods])
def test_a_damaged_workbook_is_read_or_refused(hp, write):
    write(hp / "whole", {"Log": TABLE})
    with zipfile.ZipFile(hp / "whole") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    random = Random(1)
    statuses = set()
    for _ in range(60):
        name = random.choice(list(parts))
        position = random.choice([index for index, byte in enumerate(parts[name]) if chr(byte) in '0123456789"'] or [0])
        stray = random.choice([b"9" * 19, b"-", b"1e308", b"", b"nan", b"<"])
        with zipfile.ZipFile(hp / "a", "w") as archive:
            for other, data in parts.items():
                archive.writestr(other, data[:position] + stray + data[position + 1 :] if other == name else data)
        statuses.add(hp.run("stats", "a", status=None).returncode)
    assert statuses == {0, 1}


NOTES = {
    "2026/05/2026-05-01 Fri.md": "---\nwater: 6\nsport: SECRET\ndone: [Floss]\n---\nSECRET\n- [x] **Stretch** 🔁 every day\n- [x] SECRET\n",
    "2026/05/2026_05_02.md": "water:: 4\n- DONE Stretch #habit\n- Slept well [nap:: 20 min]\n```\n- [x] Floss\n```\n",
    "20260503.md": "- [ ] Stretch\n- [x] Therapy\n",
    "Ideas.md": "water:: 99\n",
}


@pytest.fixture
def vault(hp):
    for name, text in NOTES.items():
        hp.write(f"vault/{name}", text)
    return hp


def test_daily_notes_give_only_the_habits_that_are_named(vault):
    assert paste_first_offer(vault, "vault").startswith("sources: [{path: vault, habits: [Stretch, water]}]  # ")
    vault.write("habitpress.yaml", "sources: [{path: vault, habits: [water, sport, Floss, Stretch, nap]}]")
    assert summary(vault) == {"water": (2, 10), "sport": (1, 1), "Floss": (1, 1), "Stretch": (2, 2), "nap": (1, 20)}
    assert "SECRET" not in vault("export")


def test_a_private_habit_of_a_new_source_leaves_no_trace(vault):
    vault.write("habitpress.yaml", "sources: [{path: vault, habits: [water, Stretch]}]")
    vault("build", "--no-cards", "--out", "without")
    vault.write(
        "habitpress.yaml",
        "sources: [{path: vault, habits: [Therapy, water, Stretch]}]\nhabits: {Therapy: {private: true}}",
    )
    vault("build", "--no-cards", "--out", "with")
    assert vault.files("with") == vault.files("without")


def test_habit_tracker_21_and_org(hp):
    hp.write("habits/Floss.md", "---\ncolor: '#112233'\nentries: ['2026-05-01', 2026-05-02]\n---\nSECRET\n")
    hp.write("habits/Other.md", "SECRET\n")
    done = '- State "DONE" from "TODO" [2026-05-01 Fri 08:10]\n'
    org = f"* DONE SECRET\n{done}* NEXT [#A] Sweep :home:\nSCHEDULED: <2026-05-09 Sat .+1w>\n:STYLE: habit\n{done}"
    assert summary(hp, "habits", hp.write("a.org", org)) == {"Floss": (2, 2), "Sweep": (1, 1)}
    assert hp.habit("Sweep", "a.org")["schedule"] == "1 in 7 days"


def test_commits_count_once_across_clones(hp):
    def git(*words, day=1, author="me@example.org"):
        identity = ["-c", "user.name=Author", "-c", f"user.email={author}"]
        stamp = {"GIT_AUTHOR_DATE": f"2026-05-0{day}T12:00:00Z"}
        subprocess.run(
            ["git", *identity, *words], cwd=hp.path, env=ENVIRONMENT | stamp, check=True, capture_output=True
        )

    git("init", "code/SECRET")
    commit = ["commit", "--allow-empty", "-m", "SECRET"]
    git("-C", "code/SECRET", *commit)
    git("-C", "code/SECRET", *commit, author="other@example.org")
    git("clone", "code/SECRET", "code/copy")
    git("-C", "code/copy", *commit, day=2)
    hp.write("code/notes.txt", "Not a repository")
    assert "git: {author:" in hp.error("stats", "code/copy")
    hp.write("habitpress.yaml", 'sources: [{path: "code/*", all: true, git: {author: ME@example.org}, name: Coding}]')
    assert summary(hp) == {"Coding": (2, 2)}
    assert "SECRET" not in hp("export")


def test_notions_zip(hp):
    rows = 'Name,Date,Habits\nA day,"May 1, 2026 7:00 AM (GMT+9)","Floss, Read"\n'
    with zipfile.ZipFile(hp / "a.zip", "w") as archive:
        archive.writestr(f"Days {'a' * 32}.csv", rows)
        archive.writestr(f"Days {'a' * 32}_all.csv", rows + 'Another,"May 2, 2026",Read\n')
        archive.writestr(f"Days/A day {'b' * 32}.md", "SECRET")
    assert summary(hp, "a.zip") == {"Floss": (1, 1), "Read": (2, 2)}


def test_a_daylio_backup_knows_its_own_moods(hp):
    entry = {"year": 2026, "month": 0, "day": 31, "mood": 9, "tags": [3], "note": "<i>1 &lt; 2</i><br>a < b"}
    backup = {"customMoods": [{"id": 9, "mood_group_id": 2}], "tags": [{"id": 3, "name": "tea"}], "dayEntries": [entry]}
    with zipfile.ZipFile(hp / "a.daylio", "w") as archive:
        archive.writestr("backup.daylio", base64.encodebytes(json.dumps(backup).encode()))
    mood, tea = hp.json("history", "a.daylio", "--json")
    assert (mood["day"], mood["value"], mood["note"], tea["habit"]) == ("2026-01-31", 4, "1 < 2\na < b", "tea")


HABITICA = "Task Name,Task Type,Date,Value\n" + "".join(
    f"{name},habit,2026-05-0{day} 12:00:00,{sign * 4 / day}\n"
    for name, sign in [("Up", 1), ("Vice", -1)]
    for day in (1, 2, 4)
)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "Checkmarks.csv",
            "Date,Nap,Words,\n2026-05-02,1,2500,\n2026-05-01,2,3,\n",
            {"Nap": (1, 1), "Words": (1, 2.5)},
        ),
        ("004 Nap/Checkmarks.csv", "2026-05-02,2\n2026-05-01,1\n", {"Nap": (1, 1)}),
        ("a.csv", "Date,Nap,\n2026-05-02,Entry(timestamp=2026-05-02, value=2),\n", {"Nap": (1, 1)}),
        ("a.csv", "Date,Nap\n2026-05-02,2\n2026-05-01,1\n", {"Nap": (2, 3)}),
        ("a.csv", "year,date,weekday,time,mood,activities,note\n2017,May 2,Tuesday,20:00,bad,,\n", {"Mood": (1, 2)}),
        ("a.csv", "Year,Month,Day,Nap\n2026,4,30,x\n,5,1,x\n", {"Nap": (2, 2)}),
        ("a.csv", "date,habit,value\n" + "2026-05-02,Nap,1\n" * 2, {"Nap": (1, 2)}),
        ("a.csv", "date,habit,duration\n2026-05-02,Nap,1 days 00:30:00.000\n", {"Nap": (1, 1470)}),
        ("a.csv", "Date,Max HR,Sleep hr\n2026-05-02,170,7\n", {"Max HR": (1, None), "Sleep hr": (1, 420)}),
        ("a.csv", HABITICA, {"Up": (3, 3), "Vice": (1, 3)}),
    ],
)
def test_parts_and_older_forms(hp, name, text, expected):
    assert summary(hp, hp.write(name, text)) == expected
