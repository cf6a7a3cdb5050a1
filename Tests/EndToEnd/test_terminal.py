"""Logging several days, and looking back, in the terminal."""

import os
import pty

import pytest


@pytest.fixture
def walk(hp):
    hp("init")
    hp("habit", "add", "Walk", "--start", "2026-12-01")
    return hp


def logged_days(hp):
    return [int(entry["day"][-2:]) for entry in hp.json("history", "--json")]


def in_a_terminal(hp, *words):
    """The exit status, and all that was shown."""
    master, terminal = pty.openpty()
    process = hp.start(*words, stdout=terminal, stderr=terminal)
    os.close(terminal)
    shown = b""
    with pytest.raises(OSError):
        while True:
            shown += os.read(master, 65536)
    os.close(master)
    return process.wait(), shown.decode()


def test_repeated_dates_and_ranges_are_one_change(walk):
    walk("log", "walk", "--date", "2026-12-02", "--date", "2026-12-05..2026-12-07", "--date", "fri..mon")
    assert logged_days(walk) == [2, 5, 6, 7, 18, 19, 20, 21]
    walk("log", "walk", "--remove", "--date", "2026-12-06..2026-12-19")
    assert logged_days(walk) == [2, 5, 20, 21]
    walk("undo")
    walk("undo")
    assert logged_days(walk) == []


@pytest.mark.parametrize(
    ("days", "status", "message"),
    [
        ("2026-12-20..2026-12-30", 1, "in the future"),
        ("2026-12-20..2026-12-10", 2, "before it begins"),
        ("2016-12-01..today", 1, "check the years"),
        ("last week", 2, "today, yesterday, tomorrow, a weekday"),
    ],
)
def test_a_wrong_range_logs_nothing(walk, days, status, message):
    assert message in walk.error("log", "walk", "--date", days, status=status)
    assert logged_days(walk) == []


def test_a_mistyped_year_says_that_the_start_moved(walk):
    assert walk.run("log", "walk", "--date", "2026-11-29").stderr == ""
    assert "moved from 2026-11-29 to 2025-12-22" in walk.run("log", "walk", "--date", "2025-12-22").stderr


def test_a_repeated_option_is_never_dropped_in_silence(walk):
    assert "only 'b' counts" in walk.run("log", "walk", "--note", "a", "--note", "b").stderr
    assert walk.run("routine", "add", "Morning", "--step", "Tea", "--step", "Sit").stderr == ""


def test_history_lists_entries_oldest_first(sheet):
    entries = sheet.json("history", "--json", "--from", "2026-12-15")
    assert [(entry["day"], entry["habit"], entry["value"]) for entry in entries] == [
        ("2026-12-21", "Reading", 8),
        ("2026-12-22", "Reading", 3),
        ("2026-12-22", "Therapy", 1),
    ]
    assert sheet("history", "ther", "--to", "2026-12-20").splitlines()[1].split() == [
        "2026-12-14",
        "Mon",
        "Therapy",
        "Done",
    ]
    assert len(sheet.json("history", "habits.csv", "--json")) == 5
    assert "Reading" in sheet.error("history", "Raeding")


def test_a_note_is_shown_whole_and_cannot_steer_the_terminal(walk):
    walk("log", "walk", "--note", "\x1b[2J" + "far " * 40 + "end")
    text = walk("history")
    assert "\x1b" not in text and text.endswith("far end\n")


def test_show_draws_a_year_in_colour(walk):
    walk("log", "walk", "--date", "2026-12-10..today")
    plain = walk("show", "walk")
    assert plain.count("█") == 14 + 1 and "14 days" in plain and "\x1b" not in plain
    assert max(map(len, plain.splitlines())) <= 80
    status, shown = in_a_terminal(walk, "show", "walk")
    assert status == 0 and "\x1b[38;2;" in shown and shown.count("■") == 14 + 1


def test_a_chart_is_not_poured_into_the_terminal(walk):
    status, shown = in_a_terminal(walk, "chart", "heatmap")
    assert status == 2 and "-o heatmap.svg" in shown and "<svg" not in shown
    assert walk("chart", "heatmap").startswith("<svg")
