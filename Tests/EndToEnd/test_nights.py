"""A site that is built at night, from a backup that may be late, and read at any hour."""

import gzip
import html
import json
import os
import re
from datetime import date

import feedparser
import icalendar
import pytest
from backups import days, loop_backup
from conftest import BASE, PROJECT

LATE = "Loop Habits Backup 2026-12-21 220000.db"
STREAK = days("2026-07-21", "2026-12-21")
PRESENT_WORDS = {
    "en": "today|not yet|this week",
    "de": "heute|diese Woche",
    "es": r"\bhoy\b|aún",
    "ko": "오늘|이번 주|아직",
}


def words(data):
    """What a visitor can read or hear, tooltips included."""
    text = re.sub(r"<(script|style)>.*?</\1>", "", data.decode(), flags=re.S)
    spoken = re.findall(r'(?:alt|aria-label|content|data-states)="([^"]*)"', text)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", text), *spoken]))


def build(hp, today, *words):
    result = hp.run("build", "--today", today, "--no-cards", *words)
    return hp.files("public"), result


def test_a_late_backup_keeps_its_streak(hp):
    loop_backup(hp / LATE, {"Walk": STREAK})
    site, result = build(hp, "2026-12-25", LATE)
    stats = json.loads(site["data/stats.json"])
    (walk,) = stats["habits"]
    assert (stats["today"], stats["as_of"], walk["as_of"]) == ("2026-12-25", "2026-12-21", "2026-12-21")
    assert (walk["current_streak"], walk["completion"]["7"], stats["day_score"]["current_streak"]) == (154, 1, 154)
    assert "As of 2026-12-21, 4 days ago" in result.stdout
    assert "As of Monday, 21 December 2026" in words(site["habits/walk/index.html"])
    assert "154 days in a row · 21 Dec" in words(site["embed/walk/badge.svg"])
    on_time, _ = build(hp, "2026-12-21", LATE)
    assert [name for name in site if site[name] != on_time[name]] == ["data/stats.json"]
    assert "As of 2026-12-21" in hp("today", LATE, "--today", "2026-12-25")
    assert hp("render", hp.write("a.md", "{{ today }} {{ as_of }}"), LATE, "--format", "md") == "2026-12-23 2026-12-21"


def test_at_three_in_the_morning_the_page_leads_with_what_was_done(hp):
    hp.write("a.csv", "Date,Walk,Read,Swim\n2026-12-20,x,x,x\n2026-12-21,x,x,\n")
    site, _ = build(hp, "2026-12-22", "a.csv")
    home = words(site["index.html"])
    assert "I showed up 5 times since 20 Dec" in home and re.search(r"S\s*20\s*M\s*21\s+🚶", home)
    assert re.search(r"21 Dec 2026\s+All habits\s+2 habits done", words(site["embed/today.svg"]))
    assert site["favicon.svg"] == build(hp, "2026-12-21", "a.csv")[0]["favicon.svg"]
    assert (
        site["favicon.svg"]
        != build(hp, "2026-12-21", hp.write("b.csv", "Date,Walk\n2026-12-21,no\n"))[0]["favicon.svg"]
    )


@pytest.mark.parametrize("locale", PRESENT_WORDS)
def test_only_the_owner_is_told_of_today(hp, locale):
    journal = json.loads(gzip.decompress((PROJECT / "Tests/Fixtures/b52f618/journal.json.gz").read_bytes()))
    newest = max(entry["day"] for habit in journal["habits"] for entry in habit.get("entries", []))
    later = date.fromordinal(date.fromisoformat(newest).toordinal() + 3)
    hp.write("a.json", json.dumps(journal))
    hp.write("habitpress.yaml", f"sources: a.json\nlocale: {locale}\npublish: {{tasks: true, times: true}}")
    site, _ = build(hp, later)
    pictures = [name for name in site if name.endswith((".html", ".svg"))]
    assert [name for name in pictures if re.search(PRESENT_WORDS[locale], words(site[name]), re.I)] == []
    assert b'class="nudge"' not in site["index.html"] and b'class="pace"' not in site["index.html"]
    hp("build", "--private", "--no-cards", "--today", later)
    assert b'class="nudge"' in (hp / "private/index.html").read_bytes()


def test_mondays_receipt_from_fridays_backup_is_partial(hp):
    log = {day: 8 for day in days("2026-11-30", "2026-12-13")} | {day: 9 for day in days("2026-12-14", "2026-12-20")}
    hp.write("habitpress.yaml", f"sources: ['Loop*.db']\nbase_url: {BASE}")
    loop_backup(hp / "Loop 2026-12-18.db", {"Read": {day: log[day] for day in days("2026-11-30", "2026-12-18")}})
    result = hp.run("receipt", "--today", "2026-12-21")
    assert "2026-W51 is partial" in result.stderr
    assert "through Friday, 18 December" in result.stdout and "%" not in result.stdout
    receipt = hp.json("receipt", "--format", "json", "--today", "2026-12-21")
    assert [receipt[key] for key in ["partial", "through", "change", "average"]] == [True, "2026-12-18", None, 9]
    site, result = build(hp, "2026-12-21")
    assert "is partial" in result.stderr and "Partial: through Friday" in words(site["receipts/2026-W51/index.html"])
    assert b"W51" not in site["feed.xml"] and b"W50" in site["feed.xml"]

    loop_backup(hp / "Loop 2026-12-20.db", {"Read": log})
    result = hp.run("receipt", "--today", "2026-12-21")
    assert "+13%" in result.stdout and result.stderr == ""
    assert "Week 51" in feedparser.parse(build(hp, "2026-12-21")[0]["feed.xml"]).entries[0].title
    unknown = hp.json("receipt", "--week", "this", "--format", "json", "--today", "2026-12-21")
    assert (unknown["week"], unknown["partial"], unknown["through"]) == ("2026-W52", True, "2026-12-20")


def test_no_change_is_given_against_part_of_a_period(hp):
    hp.write("a.csv", "Date,Walk\n" + "".join(f"{day},x\n" for day in days("2026-09-10", "2026-12-23")))

    def change(*words):
        return hp.json("receipt", "a.csv", "--format", "json", *words)["change"]

    assert [change("--week", week) for week in ["2026-W38", "2026-W39", "this"]] == [None, 0, None]
    assert [change("--month", month) for month in ["2026-10", "last", "this"]] == [None, -3, None]
    assert "2026, so far" in hp("receipt", "a.csv", "--year", "2026")
    assert "On the month before: **−3%**" in hp("receipt", "a.csv", "--month", "2026-11", "--format", "md")


def test_an_app_that_was_left_drags_nothing_down(hp):
    loop_backup(hp / "old.db", {"Floss": days("2019-01-01", "2019-03-06"), "Walk": days("2019-01-01", "2019-03-06")})
    hp.write("new.csv", "Date,Walk\n" + "".join(f"{day},x\n" for day in days("2026-12-01", "2026-12-23")))
    stats = hp.json("stats", "old.db", "new.csv", "--json")
    floss, walk = stats["habits"]
    assert (floss["as_of"], floss["current_streak"]) == ("2019-03-06", 65)
    assert (walk["as_of"], walk["comebacks"], walk["current_streak"]) == ("2026-12-23", 0, 88)
    assert (stats["day_score"]["score"], stats["day_score"]["comebacks"]) == (100, 0)
    assert hp.json("receipt", "old.db", "new.csv", "--format", "json")["partial"] is False


@pytest.mark.parametrize(
    ("name", "setting", "expected"),
    [
        ("a.db", "", "2026-12-10"),
        ("backup_2026_12_15.db", "", "2026-12-15"),
        ("20261215T2200.db", "", "2026-12-15"),
        ("a 2026-12-15 013000.db", "", "2026-12-14"),
        ("a 2026-12-01.db", "", "2026-12-10"),
        ("a 2027-01-01.db", "", "2026-12-23"),
        ("a 15-12-2026 1234567890.db", "", "2026-12-10"),
        ("a 2026-12-15.db", "today", "2026-12-23"),
        ("a 2026-12-15.db", "last_entry", "2026-12-10"),
        ("a.db", "2026-12-05", "2026-12-05"),
    ],
)
def test_a_snapshots_last_known_day(hp, name, setting, expected):
    loop_backup(hp / name, {"Walk": days("2026-12-01", "2026-12-10")})
    hp.write("habitpress.yaml", f"day_starts_at: '03:00'\nsources:\n- path: {name}\n  as_of: {setting}")
    assert hp.json("stats", "--json")["as_of"] == expected


def test_a_stated_export_date_wins_and_a_sheet_is_alive(hp):
    task = {"name": "Walk", "taskType": "Yes/No", "entries": [{"date": "2026-12-09T15:00:00Z", "value": 1}]}
    hp.write("a 2026-12-20.json", json.dumps({"version": 2, "exportDate": "2026-12-14T20:00:00Z", "tasks": [task]}))
    assert hp.json("stats", "--json", "a 2026-12-20.json")["as_of"] == "2026-12-15"
    assert hp.json("stats", "--json", hp.write("2026-12-11.csv", "Date,Walk\n2026-12-10,x\n"))["as_of"] == "2026-12-23"


def test_the_date_does_not_betray_a_private_habit(hp):
    walk = {"Walk": days("2026-12-01", "2026-12-10")}
    loop_backup(hp / "a.db", walk)
    without, _ = build(hp, "2026-12-23", "a.db")
    loop_backup(hp / "a.db", walk | {"Therapy": [date(2026, 12, 19)]})
    hp.write("b.csv", "Date,Therapy\n2026-12-22,x\n")
    hp.write("habitpress.yaml", "habits: {Therapy: {private: true}}")
    assert build(hp, "2026-12-23", "a.db", "b.csv")[0] == without


def test_the_date_in_the_name_chooses_the_backup(hp):
    for name, last in [
        ("b 2026-12-9", "2026-12-09"),
        ("b 2026-12-20 090000", "2026-12-19"),
        ("a 2026-12-20 220000", "2026-12-20"),
    ]:
        loop_backup(hp / f"backups/{name}.db", {"Walk": days("2026-12-01", last)})
    os.utime(hp / "backups/b 2026-12-9.db", (2e9, 2e9))
    for command in ["build", "check"]:
        result = hp.run(command, "backups/*.db", "--no-cards")
        assert "backups/a 2026-12-20 220000.db, the newest of 3 matches" in result.stdout and result.stderr == ""
    assert "'backups/b *.db'" in hp.error("build", "backups")


def test_a_doubtful_choice_of_backup_warns(hp):
    for name in ["one", "two"]:
        os.utime(loop_backup(hp / f"{name}.db", {name: STREAK}), (1e9, 1e9))
    assert "is just as new" in hp.run("build", "*.db", "--quiet", "--no-cards").stderr
    os.utime(hp / "one.db", (2e9, 2e9))
    result = hp.run("stats", "*.db")
    assert "one" in result.stdout and result.stderr == ""
    loop_backup(hp / "old 2026-01-01.db", {"Walk": STREAK})
    assert "'one.db' changed later" in hp.run("stats", "*.db").stderr


def test_a_cards_address_changes_with_its_picture(sheet):
    def previews():
        sheet("build", "--base-url", BASE)
        pages = [
            (sheet / "public" / name).read_text() for name in ["habits/reading/index.html", "habits/therapy/index.html"]
        ]
        return [re.search(r'og:image" content="(.*?)"', page)[1] for page in pages]

    before = previews()
    sheet.write("habits.csv", (sheet / "habits.csv").read_text() + "2026-12-23,4,\n")
    after = previews()
    assert after[0] != before[0] and after[1] == before[1]
    assert (
        after[0].startswith(BASE + "cards/habits/reading.png?v=")
        and (sheet / "public/cards/habits/reading.png").exists()
    )


def test_a_renamed_habit_is_not_dropped_in_silence(sheet):
    sheet("build", "--no-cards")
    sheet.write("habits.csv", (sheet / "habits.csv").read_text().replace("Reading", "Books"))
    warning = sheet.run("build", "--quiet", "--no-cards").stderr
    assert "habits/reading/" in warning and "'slug: reading'" in warning and "'aliases: [reading]'" in warning
    sheet.write("habitpress.yaml", "sources: habits.csv\nhabits: {Books: {aliases: [reading, therapy]}}")
    site, result = build(sheet, "2026-12-23")
    assert b'content="0; url=../../habits/books/index.html"' in site["habits/reading/index.html"]
    assert site["embed/reading/heatmap.svg"] == site["embed/books/heatmap.svg"]
    assert "is the address of 'Therapy'" in result.stderr and b"refresh" not in site["habits/therapy/index.html"]


def test_the_past_keeps_its_bytes(hp):
    log = {day: 1 + day.toordinal() % 9 for day in days("2024-10-01", "2026-03-03")}

    def night(today):
        loop_backup(hp / "a.db", {"Read": log, "Walk": [day for day in log if day.day % 4]})
        hp("build", "a.db", "--today", today, "--base-url", BASE)
        return hp.files("public")

    before = night("2026-03-04")
    log |= {day: 500 for day in days("2026-03-04", "2026-03-06")}
    after = night("2026-03-07")
    past = [name for name in before if re.search(r"years/202[45]|receipts/20|feed", name)]
    assert len(past) > 80 and [name for name in past if before[name] != after[name]] == []
    assert before["years/2026/index.html"] != after["years/2026/index.html"]


def test_shades_are_ranked_within_what_is_drawn(hp):
    rows = [f"{day},{(day.day) * (1 if day.year == 2025 else 100)}" for day in days("2025-12-01", "2026-03-01")]
    hp.write("a.csv", "\n".join(["Date,Read", *rows]))
    hp.write("a.md", "{% assign year = 'Read' | during: 2025 %}{{ year.days | map: 'shade' | uniq | sort | join }}")
    assert hp("render", "a.md", "a.csv", "--format", "md").strip() == "2 3 4"


def test_what_other_programs_are_told(hp):
    hp.write("a.csv", "Date,Walk\n2026-12-22,x\n")
    hp.write(
        "habitpress.yaml", "sources: a.csv\nnoindex: true\npublish: {times: true}\nhabits: {Walk: {reminder: '07:00'}}"
    )
    site, _ = build(hp, "2026-12-23")
    assert not [name for name in site if b"example.org" in site[name]]
    assert b"Disallow" not in site["robots.txt"] and b'name="robots" content="noindex"' in site["index.html"]
    assert "X-WR-TIMEZONE" not in icalendar.Calendar.from_ical(site["reminders.ics"])
    site, _ = build(hp, "2026-12-23", "--timezone", "Asia/Seoul")
    assert icalendar.Calendar.from_ical(site["reminders.ics"])["X-WR-TIMEZONE"] == "Asia/Seoul"
