import json
import os
import sqlite3

import pytest
from conftest import SAMPLES, needs_samples


def assert_close(expected, actual, path):
    if isinstance(expected, dict):
        for key in expected:
            assert_close(expected[key], actual[key], f"{path}.{key}")
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            assert_close(*pair, f"{path}[{index}]")
    else:
        assert actual == pytest.approx(expected, abs=0.001), path


@needs_samples
@pytest.mark.parametrize("source", ["loop/loop.db", "loop/schedules.db", "nonzero/backup.json"])
def test_figures_agree_with_an_independent_implementation(hp, source):
    expected = json.loads((SAMPLES / source).with_suffix(".expected.json").read_text())
    assert_close(expected, hp.json("stats", SAMPLES / source, "--json", "--today", expected["today"]), source)
    hp("build", SAMPLES / source, "--today", expected["today"])
    assert (hp / "public/cards/overview.png").read_bytes()[16:24] == (1200).to_bytes(4) + (630).to_bytes(4)


def phone_backup(midnights):
    entries = [{"date": date, "value": 1, "createdAt": date} for date in midnights]
    task = {"name": "Sit", "taskType": "Yes/No", "minimumValue": 1, "createdAt": midnights[0], "entries": entries}
    return json.dumps({"version": 2, "exportDate": midnights[-1], "tasks": [task]})


def test_the_same_bytes_in_any_zone_and_language(hp):
    hp.write("a.csv", "Date,读书 Reading\n2024-09-28,1.5\n")
    hp.write("b.json", phone_backup(["2024-09-26T15:00:00Z", "2024-09-27T15:00:00Z"]))
    sites = []
    for zone, language in [("America/Los_Angeles", "es_ES.UTF-8"), ("Pacific/Kiritimati", "ja_JP.UTF-8"), ("UTC", "C")]:
        hp(
            "build",
            "a.csv",
            "b.json",
            "--today",
            "2024-09-30",
            "--out",
            language,
            env={"TZ": zone, "LC_ALL": language, "LANG": language},
        )
        sites.append(hp.files(language))
    assert sites[0] == sites[1] == sites[2]
    assert [habit["first_day"] for habit in json.loads(sites[0]["data/stats.json"])["habits"]] == [
        "2024-09-28",
        "2024-09-27",
    ]


def test_a_clock_change_loses_no_day(hp):
    midnights = ["2025-09-30T22:00:00Z"] + [f"2025-10-{day:02}T{22 if day < 26 else 23}:00:00Z" for day in range(1, 31)]
    habit = hp.habit(
        "Sit", hp.write("b.json", phone_backup(midnights)), "--today", "2025-10-31", "--timezone", "Europe/Berlin"
    )
    assert (habit["done_days"], habit["current_streak"]) == (31, 31)


def test_today_follows_the_setting_not_the_machine(sheet):
    figures = sheet.json(
        "stats", "--json", "--timezone", "America/Los_Angeles", env={"HABITPRESS_NOW": "1772067600", "TZ": "Asia/Tokyo"}
    )
    assert figures["today"] == "2026-02-25"


def test_a_decimal_comma_is_a_decimal(hp):
    assert hp.habit("Run", hp.write("a.csv", "Date;Run\n2026-12-22;1,5\n"))["total"] == 1.5


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("habits.csv", "", "habits.csv: error: the file is empty"),
        ("habits.csv", '{"version": 2, "tasks": [{"name": "A', "cut off"),
        ("habitpress.yaml", "sources: [gone.db]", "gone.db: error"),
        (
            "habitpress.yaml",
            "sources: [habits.csv]\nthme: grid",
            "habitpress.yaml:2:1: error: there is no setting 'thme'",
        ),
        (
            "habitpress.yaml",
            "sources: [habits.csv]\ntheme: papre",
            "habitpress.yaml:2:8: error: there is no theme 'papre'",
        ),
        ("habitpress.yaml", "sources: [habits.csv]\nhabits: {Terapy: {private: true}}", "did you mean 'Therapy'?"),
        ("habitpress.yaml", "sources: [habits.csv]\nhabits: {Therapy: {private: }}", "'private' has no value"),
        (
            "Templates/habit.md",
            "{{ habit.streek }}",
            "Templates/habit.md:1:10: error: a habit has no property 'streek'",
        ),
    ],
)
def test_bad_input_leaves_the_old_site(sheet, name, text, message):
    sheet("build", "--no-cards")
    before = sheet.files("public")
    sheet.write(name, text)
    assert message in sheet.error("build")
    assert sheet.files("public") == before
    assert not (sheet / "public/.habitpress-staging").exists()


def test_usage_mistakes_exit_with_2_and_suggest(hp):
    assert "did you mean 'build'?" in hp.error("biuld", status=2)
    assert "did you mean '--theme'?" in hp.error("build", "--them", "x", status=2)
    assert "did you mean 'archive'?" in hp.error("habit", "archiv", status=2)
    assert "is not a date" in hp.error("stats", "--today", "2026-02-30", status=2)
    assert "HABIT is missing" in hp.error("log", status=2)


@pytest.mark.parametrize("name", ["Reading", "Books"])
def test_ticks_stay_done_under_a_minimum_from_the_settings(hp, name):
    hp.write("old.csv", f"Date,{name}\n2026-12-20,x\n2026-12-21,x\n")
    hp.write("new.csv", "Date,Reading (pages)\n2026-12-22,20\n")
    hp.write("habitpress.yaml", "sources: [old.csv, new.csv]\nhabits: {Reading: {minimum: 10, join: [Books]}}")
    assert hp.habit("Reading")["current_streak"] == 3


@pytest.mark.parametrize("today", ["1980-01-01", "2199-12-31"])
def test_the_first_and_last_supported_days_build(hp, today):
    hp("build", hp.write("a.csv", f"Date,Run\n{today},x\n"), "--today", today)
    assert "1 day of running" in (hp / "public/index.html").read_text()


def test_a_themes_asset_wins_over_a_file_at_its_address(sheet):
    sheet.write("Templates/assets/a.txt", "template")
    sheet.write("Themes/grid/Assets/a.txt", "theme")
    sheet("build", "--no-cards")
    assert (sheet / "public/assets/a.txt").read_text() == "theme"


def test_only_changed_files_are_rewritten(sheet):
    sheet("build")
    times = {name: (sheet / "public" / name).stat().st_mtime_ns for name in sheet.files("public")}
    assert "(0 files written" in sheet("build")
    source = (sheet / "habits.csv").stat()
    sheet.write("habits.csv", (sheet / "habits.csv").read_text().replace(",3,", ",9,"))
    os.utime(sheet / "habits.csv", ns=(source.st_atime_ns, source.st_mtime_ns))
    sheet("build")
    changed = {name for name, time in times.items() if (sheet / "public" / name).stat().st_mtime_ns != time}
    assert "habits/reading/index.html" in changed
    assert not changed & {"receipts/2026-W51/index.html", "cards/receipts/2026-W51.png"}


def test_a_wal_is_read_and_the_source_is_unchanged(hp):
    hp("init", "data", "--preset", "vitamins")
    writer = sqlite3.connect(hp / "data/habitpress.db", isolation_level=None)
    writer.execute("pragma journal_mode = wal")
    writer.execute("insert into entries (habit_id, day) values (1, '2026-12-22')")
    for path in (hp / "data").iterdir():
        path.chmod(0o444)
    before = hp.files("data")
    assert hp.habit("Vitamins", "data/habitpress.db")["done_days"] == 1
    assert hp.files("data") == before


def test_a_stalled_backup_is_reported(sheet):
    sheet.write("habits.csv", (sheet / "habits.csv").read_text() + "2062-12-22,1,\n")
    assert (
        "the newest entry is from 2026-12-22, 29 days ago"
        in sheet.run("build", "--no-cards", "--today", "2027-01-20").stderr
    )
    assert sheet.run("build", "--no-cards").stderr == ""


def test_settings_join_rename_and_date_rules(hp):
    hp.write("old.csv", "Date,Books\n2026-12-19,5\n2026-12-20,5\n")
    hp.write("new 1.csv", "Date,Nothing\n2026-12-20,5\n")
    hp.write("new 2.csv", "Date,Reading\n2026-12-20,5\n2026-12-21,5\n2026-12-22,5\n")
    hp.write(
        "habitpress.yaml",
        "sources: [old.csv, new*.csv]\nhabits:\n  reading: {name: Pages, join: [Books], rules: [{from: 2026-12-22, minimum: 6}]}\n",
    )
    (habit,) = hp.json("stats", "--json")["habits"]
    assert (habit["name"], habit["total"], habit["best_streak"], habit["current_streak"]) == ("Pages", 20, 3, 0)
    assert "1 habit, 3 entries, 2026-12-20 to 2026-12-22" in hp("check", "--no-cards")


def test_ejected_files_build_the_same_bytes(sheet):
    sheet("build", "--theme", "paper", "--out", "before")
    sheet("eject")
    sheet("build", "--theme", "paper", "--out", "after")
    assert sheet.files("before") == sheet.files("after")
    sheet.write("Themes/paper/custom.css", "p { color: red }")
    assert "Kept your Templates/index.md" in sheet("eject", "index")
    sheet("build", "--theme", "paper", "--out", "after")
    assert len(set(sheet.files("after")) - set(sheet.files("before"))) == 1


def test_plain_rendering_is_standard_liquid(hp):
    hp.write("part.liquid", "[{{ x }}]")
    hp.write("data.json", '{"x": "<b>"}')
    assert (
        hp("render", "--plain", hp.write("t.liquid", "{{ nothing }}{% include 'part' %}"), "--data", "data.json")
        == "[<b>]"
    )
