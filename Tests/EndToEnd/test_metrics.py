"""The program against a naive reading of docs/metrics.md, on seeded histories.

To cover something new, have random_journals.py make it, define it in a naive_*.py, and list it in the last test.
"""

import json
from itertools import permutations, product, zip_longest
from math import isclose
from pathlib import Path

import pytest
from conftest import Folder
from naive_calendar import DAY, WEEKDAYS, Calendar
from naive_metrics import DayScore, averages, by_window, completion, habit_figures, progress
from naive_receipts import receipt
from naive_states import LONG_SCHEDULES, Habit
from naive_targets import standings
from naive_units import Units
from random_journals import SCHEDULES, random_journal

SEEDS = range(76)
TEMPLATE = Path(__file__).with_name("metrics.liquid")


class Case:
    """One history, as the naive side sees it and as the program does."""

    def __init__(self, seed, folder):
        journal = random_journal(seed)
        self.seed = seed
        self.folder = folder
        self.settings = journal.settings
        self.calendar = Calendar(journal.today, journal.settings["week_start"])
        self.threshold = journal.settings.get("day_score", journal.export.get("day_score", 10))
        self.habits = [
            Habit(habit, self.calendar, journal.export.get("pauses", [])) for habit in journal.export["habits"]
        ]
        self.day_score = DayScore(self.habits, self.calendar, self.threshold)
        self.units = Units(self.habits, journal.export["tasks"], self.calendar)
        folder.write("journal.json", json.dumps(journal.export))
        folder.write("habitpress.yaml", json.dumps(journal.settings | {"sources": ["journal.json"]}))
        self.stats = self.run("stats", "--json")
        self.page = self.run("render", TEMPLATE)

    def run(self, *words):
        return self.folder.json(*words, "--today", self.calendar.today)

    def habit_stats(self, habit):
        return next(stats for stats in self.stats["habits"] if stats["name"] == habit.name)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    return [Case(seed, Folder(tmp_path_factory.mktemp(f"seed-{seed}-"))) for seed in SEEDS]


def differences(expected, actual, path):
    """Keys that only the program has are passed over."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key in expected:
            yield from differences(expected[key], actual.get(key, "absent"), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list):
        for index, pair in enumerate(zip_longest(expected, actual, fillvalue="absent")):
            yield from differences(*pair, f"{path}[{index}]")
    elif not agree(expected, actual):
        yield f"{path}: the naive side gives {expected}, the program {actual}"


def agree(expected, actual):
    if type(expected) in (int, float) and type(actual) in (int, float):
        # The program prints four decimals.
        return isclose(expected, actual, abs_tol=0.000051)
    return expected == actual


def check(case, name, expected, actual):
    found = list(differences(expected, actual, f"seed {case.seed}, {name}"))
    assert not found, "\n".join([f"in {case.folder.path}", *found[:10]])


def each_habit(cases):
    return [(case, habit) for case in cases for habit in case.habits]


def test_habit_figures(cases):
    for case, habit in each_habit(cases):
        expected = habit_figures(habit) | case.units.habit_figures(habit)
        if habit.kind != "mood":
            expected["average"] = averages(habit)
        check(case, habit.name, expected, case.habit_stats(habit))


def test_stats_average_a_mood_over_its_logged_days(cases):
    for case, habit in each_habit(cases):
        if habit.kind == "mood":
            check(case, habit.name, {"average": averages(habit)}, case.habit_stats(habit))


def test_averages_on_pages(cases):
    for case, habit in each_habit(cases):
        check(case, habit.name, {"average": averages(habit)}, case.page["habits"][habit.name])


def habit_day(case, habit, day):
    return {
        "date": str(day),
        "state": habit.state(day),
        "value": habit.value(day),
        "units": case.units.of(habit, [day]),
        "completion": completion(habit.steps, [day]),
        "progress": progress(habit.steps, [day]),
    }


def test_every_day_and_period(cases):
    for case, habit in each_habit(cases):
        days = [habit_day(case, habit, day) for day in habit.life]
        check(case, habit.name, {"days": days}, case.page["habits"][habit.name])


def group_page(score):
    days = [{"date": str(day), "state": score.state(day), "value": score.score(day) or 0} for day in score.life]
    return score.figures() | {
        "scored": any(score.due(day) for day in score.life),
        "progress": by_window(score.calendar, lambda window: progress(score.steps, window)),
        "days": days,
    }


def test_day_score(cases):
    for case in cases:
        check(case, "stats", case.day_score.figures() | {"threshold": case.threshold}, case.stats["day_score"])
        check(case, "overall", group_page(case.day_score), case.page["groups"]["overall"])


def test_categories(cases):
    for case in cases:
        for name in sorted({habit.data["category"] for habit in case.habits}):
            habits = [habit for habit in case.habits if habit.data["category"] == name]
            expected = group_page(DayScore(habits, case.calendar, case.threshold))
            expected["units"] = sum(case.units.lifetime(habit) for habit in habits)
            check(case, f"category {name}", expected, case.page["groups"][name])


def test_units(cases):
    for case in cases:
        check(case, "units", case.units.figures(), case.stats["units"])
        check(case, "habit of the day", case.units.habit_of_the_day(), case.page["habit_of_the_day"])
        listed = case.units.lifetime(None) if case.settings["general_effort"] else None
        check(case, "general effort", listed, case.page["general_effort"])


def test_receipts(cases):
    for case in cases:
        today = case.calendar.today
        first = case.day_score.life[0]
        earlier = max(first, today - 7 * (1 + case.seed % 4) * DAY)
        for day in [today, earlier, first]:
            expected = receipt(case.calendar.week(day), case.units, case.day_score, case.settings["general_effort"])
            check(case, f"receipt of {day}", expected, case.run("receipt", "--week", day, "--format", "json"))


def test_targets(cases):
    seen = set()
    for case, habit in each_habit(cases):
        own = [target for target in case.stats["targets"] if target["habit"] == habit.name]
        check(case, habit.name, standings(habit), sorted(own, key=lambda target: target["from"], reverse=True))
        seen |= {(target["kind"], target["state"]) for target in own}
    assert seen >= set(product(["total", "days"], ["running", "reached", "ended"]))
    assert seen >= {("days", "upcoming"), ("value", "running"), ("value", "reached")}


def test_a_late_source_gives_the_figures_of_its_last_day(cases):
    for case in cases:
        today = case.calendar.today
        settings = case.settings | {"sources": [{"path": "journal.json", "as_of": str(today)}]}
        late = case.folder.write("late.yaml", json.dumps(settings))
        stats = case.folder.json("stats", "--json", "--config", late, "--today", today + 9 * DAY)
        assert stats == case.stats | {"today": str(today + 9 * DAY)}, case.seed


def test_the_histories_reach_every_case(cases):
    habits = [habit for _, habit in each_habit(cases)]
    days = {(habit.rule(day).schedule.form, habit.state(day)) for habit in habits for day in habit.life}
    for form in ["daily", "weekdays", "rolling", "quota", "sum", "free"]:
        states = {"done", "missed", "skipped", "unknown"}
        if form != "daily":
            states.add("rest")
        if form in ("daily", "weekdays", "rolling"):
            states.add("pending")
        assert {state for other, state in days if other == form} == states, form

    for form in ["quota", "sum"]:
        for unit in ["week", "month"]:
            steps = [step for habit in habits for step in habit.steps if (step.form, step.unit) == (form, unit)]
            assert {step.state for step in steps} == {"done", "skipped", "pending", "rest", "missed"}, (form, unit)

    rules = {habit.rule(day) for habit in habits for day in habit.life}
    for target in ["minimum", "goal", "limit"]:
        schedules = {(rule.schedule.form, rule.schedule.unit) for rule in rules if getattr(rule, target) is not None}
        assert len(schedules) >= len(SCHEDULES), target

    assert {habit.kind for habit in habits} == {"check", "count", "duration", "mood", "measure"}
    changes = {(habit.rules[0].aim, habit.current_rule().aim) for habit in habits}
    assert changes >= set(permutations(["reach", "stay_under", "quit"], 2))
    assert {rule.schedule for rule in rules} >= set(LONG_SCHEDULES.values())
    assert any(habit.is_paused(day) and habit.is_over_limit(day) for habit in habits for day in habit.life)
    assert any(habit.rule(habit.life[0]).schedule.unit != habit.current_rule().schedule.unit for habit in habits)
    assert any(habit.retired and "archived_on" not in habit.data for habit in habits)
    assert any(habit.retired and habit.data["entries"][-1]["day"] > str(habit.life[-1]) for habit in habits)
    assert any(habit.data.get("archived") and not habit.retired for habit in habits)
    assert any(len(habit.data.get("unit_definitions", [])) == 2 for habit in habits)
    assert any("unit_size" in habit.data for habit in habits)

    scores = {step.state for case in cases for step in case.day_score.steps}
    assert scores == {"done", "missed", "rest", "unknown", "pending"}
    assert {case.calendar.week_start for case in cases} == set(WEEKDAYS)
    assert any(case.units.lifetime(None) and case.settings["general_effort"] for case in cases)
    needs = [max(map(case.units.need, case.units.candidates()), default=None) for case in cases]
    assert None in needs and 0 in needs and any(needs)
