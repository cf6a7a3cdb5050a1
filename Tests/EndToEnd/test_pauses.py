"""Days off, in the database and in the settings."""

import pytest

NAMES = ["Read", "Run", "Walk", "Write", "Stretch", "Floss"]


@pytest.fixture
def away(hp):
    """Six habits, done every day of December but for eleven."""
    days = [day for day in range(1, 24) if not 6 <= day <= 16]
    hp.write("a.csv", f"Date,{','.join(NAMES)}\n" + "".join(f"2026-12-{day:02}{',x' * 6}\n" for day in days))
    hp("import", "a.csv")
    return hp


def streaks(hp, *sources):
    return [habit["current_streak"] for habit in hp.json("stats", "--json", *sources)["habits"]]


def test_a_holiday_is_one_command(away):
    assert streaks(away) == [7] * 6
    said = away("pause", "--from", "2026-12-06", "--to", "2026-12-16", "--name", "Lisbon <3")
    assert said == "Paused all habits from 2026-12-06 to 2026-12-16 (11 days).\n"
    assert streaks(away) == [12] * 6
    assert away.json("stats", "--json")["day_score"]["current_streak"] == 12
    for chart in ["heatmap", "bars", "calendar", "matrix"]:
        assert "Lisbon &lt;3" in away("chart", chart), chart
    for name in ["b.json", "b.csv"]:
        away("export", "-o", name)
        assert streaks(away, name) == [12] * 6
    assert away("import", "b.json") == "Added nothing.\n"
    away("undo")
    assert streaks(away) == [7] * 6


def test_the_settings_pause_the_habits_of_any_source(away):
    pauses = "pauses: [{from: 2026-12-06, to: 2026-12-16, habits: [Jog, walk, Swim]}]"
    away.write("habitpress.yaml", "habits: {Run: {name: Jog}}\n" + pauses)
    assert streaks(away, "a.csv") == [7, 12, 12, 7, 7, 7]
    assert "this pause names 'Swim'" in away.run("stats", "a.csv").stderr
    away.write("habitpress.yaml", "pauses: [{from: 2026-12-06, to: 2026-12-05}]")
    assert "before it begins" in away.error("stats")


def test_one_habit_resumes_while_the_others_rest(away):
    away("pause", "--from", "2026-12-24")
    later = ["--today", "2026-12-30"]
    away("resume", "run", "--date", "2026-12-28", *later)
    assert streaks(away, *later) == [7, 0, 7, 7, 7, 7]
    away("resume", *later)
    assert {habit["state"] for habit in away.json("stats", "--json", *later)["habits"]} == {"pending"}
    assert "no pause to end" in away.error("resume", *later)


def test_a_coming_pause_is_not_published_and_can_be_called_off(away):
    away("build", "--no-cards", "--out", "before")
    away("pause", "--from", "2026-12-27", "--to", "2027-01-05", "--name", "Away")
    away("build", "--no-cards", "--out", "after")
    assert away.files("before") == away.files("after")
    assert "Away" in away("pause", "--list")
    assert away("resume").startswith("Called off")
    assert away.json("export")["version"] == 1


def test_a_private_habits_pause_is_private(away):
    away("habit", "edit", "run", "--private")
    away("build", "--no-cards", "--out", "before")
    away("pause", "run", "--from", "2026-12-06", "--name", "Surgery")
    away("build", "--no-cards", "--out", "after")
    assert away.files("before") == away.files("after")


def test_a_pause_excuses_a_limit_and_never_a_slip(hp):
    hp("init")
    hp("habit", "add", "Coffee", "--limit", "2", "--start", "2026-12-20")
    hp("habit", "add", "Smoking", "--quit", "--start", "2026-12-20")
    hp("log", "coffee", "1", "--date", "2026-12-20..today")
    hp("pause", "--from", "2026-12-21", "--to", "2026-12-22")
    hp("log", "coffee", "5", "--date", "2026-12-21")
    hp("log", "smoking", "--date", "2026-12-21")
    assert streaks(hp) == [3, 2]
