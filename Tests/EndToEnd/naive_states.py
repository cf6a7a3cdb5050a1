"""The "Habits" and "States" of docs/metrics.md, for a habit of a JSON export."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from statistics import mean

from naive_calendar import WEEKDAYS, days_between, days_ending, parse_day


@dataclass(frozen=True)
class Schedule:
    form: str
    unit: str | None  # What a step is.
    times: int = 1
    span: int = 1
    weekdays: tuple = ()


LONG_SCHEDULES = {
    "every 2 weeks": Schedule("quota", "2 weeks", 1, 14),
    "9 per 3 weeks": Schedule("quota", "3 weeks", 9, 21),
    "sum per 2 weeks": Schedule("sum", "2 weeks", 1, 14),
    "every 2 months": Schedule("quota", "2 months", 1, 60),
    "30 per quarter": Schedule("quota", "quarter", 30, 91),
    "2 per year": Schedule("quota", "year", 2, 365),
}


def parse_schedule(text):
    spans = {"week": 7, "month": 30}
    if text == "daily":
        return Schedule("daily", "day")
    if text == "free":
        return Schedule("free", None)
    if match := re.fullmatch(r"(\d+) in (\d+) days", text):
        return Schedule("rolling", "day", int(match[1]), int(match[2]))
    if match := re.fullmatch(r"(\d+) per (week|month)", text):
        return Schedule("quota", match[2], int(match[1]), spans[match[2]])
    if text in LONG_SCHEDULES:
        return LONG_SCHEDULES[text]
    if match := re.fullmatch(r"sum per (week|month)", text):
        return Schedule("sum", match[1], 1, spans[match[1]])
    weekdays = tuple(number for number, name in enumerate(WEEKDAYS) if name[:3] in text.split(","))
    assert weekdays, f"unknown schedule: {text}"
    return Schedule("weekdays", "day", len(weekdays), 7, weekdays)


@dataclass(frozen=True)
class Rule:
    start: date | None
    schedule: Schedule
    minimum: float | None
    goal: float | None
    limit: float | None
    empty_days_succeed: bool
    aim: str


def parse_rule(rule, habit):
    kind = habit.get("kind", "check")
    empty_days_succeed = rule.get("empty_days_succeed", habit.get("empty_days_succeed", False))
    if kind in ("mood", "measure"):
        aim = "observe"
    elif "limit" not in rule:
        aim = "reach"
    else:
        aim = "quit" if rule["limit"] == 0 and empty_days_succeed else "stay_under"
    return Rule(
        empty_days_succeed=empty_days_succeed,
        aim=aim,
        start=parse_day(rule.get("from")),
        schedule=parse_schedule("free" if kind in ("mood", "measure") else rule.get("schedule", "daily")),
        minimum=rule.get("minimum"),
        goal=rule.get("goal"),
        limit=rule.get("limit"),
    )


@dataclass
class Step:
    day: date
    form: str
    unit: str
    state: str
    credit: float
    progress: float
    is_cut_short: bool = False


class Habit:
    def __init__(self, data, calendar, pauses):
        self.data = data
        self.pauses = pauses + data.get("pauses", [])
        self.calendar = calendar
        self.today = calendar.today
        self.name = data["name"]
        self.kind = data.get("kind", "check")
        # It is active until its archive day comes.
        self.retired = data.get("archived", False) and data.get("archived_on", "") <= str(self.today)
        self.rules = [parse_rule(rule, data) for rule in data.get("rules") or [{}]]
        self.life = self.find_life()
        self.entries = {day: [] for day in self.life}
        for entry in data["entries"]:
            if parse_day(entry["day"]) in self.entries:
                self.entries[parse_day(entry["day"])].append(entry)
        self.states = {day: self.judge_day(day) for day in self.life}
        self.steps = self.find_steps()

    def find_life(self):
        logged = [parse_day(entry["day"]) for entry in self.data["entries"]]
        created = parse_day(self.data.get("created_on"))
        first = min(day for day in [created, *logged] if day)
        last = self.today
        if self.data.get("archived"):
            last = parse_day(self.data.get("archived_on")) or max(day for day in logged if day <= self.today)
        return days_between(first, min(last, self.today))

    def rule(self, day):
        begun = [rule for rule in self.rules[1:] if rule.start <= day]
        return begun[-1] if begun else self.rules[0]

    def period(self, day):
        """Several weeks or months are counted from where the habit took that length up."""
        unit = self.rule(day).schedule.unit
        position = self.rules.index(self.rule(day))
        while position > 0 and self.rules[position - 1].schedule.unit == unit:
            position -= 1
        return self.calendar.period(unit, day, self.rules[position].start or self.life[0])

    def is_paused(self, day):
        return any(pause["from"] <= str(day) <= pause.get("to", "9999") for pause in self.pauses)

    def is_quit(self, day):
        return self.rule(day).aim == "quit"

    def aim_began(self, day):
        """Time away, with nothing due or done, does not end the aim around it."""
        runs = []
        for rule, days in groupby(self.life, self.rule):
            days = list(days)
            is_idle = rule.schedule.form == "free" and not self.count("done", days)
            earlier = [run for run in runs if run["aim"] == rule.aim or not run["is_idle"]]
            if earlier and earlier[-1]["aim"] == rule.aim:
                earlier[-1] |= {"last": days[-1], "is_idle": earlier[-1]["is_idle"] and is_idle}
            else:
                runs.append({"aim": rule.aim, "first": days[0], "last": days[-1], "is_idle": is_idle})
        return [run["first"] for run in runs if run["first"] <= day <= run["last"]][-1]

    def current_rule(self):
        return self.rule(self.life[-1])

    def logged_values(self, day):
        return [entry.get("value", 1) for entry in self.entries.get(day, []) if not entry.get("skip")]

    def is_logged(self, day):
        return bool(self.logged_values(day))

    def is_marked_skipped(self, day):
        return any(entry.get("skip") for entry in self.entries[day])

    def is_lost(self, day):
        known_from = parse_day(self.data.get("unknown_before"))
        return known_from is not None and day < known_from and not self.is_logged(day)

    def value(self, day):
        values = self.logged_values(day)
        if self.kind in ("mood", "measure") and values:
            return mean(values)
        return sum(values)

    def sum(self, days):
        return sum(self.value(day) for day in days)

    def state(self, day):
        return self.states.get(day, "outside")

    def count(self, state, days):
        return sum(self.state(day) == state for day in days)

    def is_over_limit(self, day):
        rule = self.rule(day)
        if rule.limit is None:
            return False
        days = [day]
        if rule.schedule.form == "sum":
            days = [other for other in self.period(day) if other <= day]
        return self.sum(days) > rule.limit

    def is_done(self, day):
        if day not in self.entries:
            return False
        rule = self.rule(day)
        if self.kind == "measure":
            return self.is_logged(day)
        if rule.limit is not None and self.is_logged(day):
            return not self.is_over_limit(day)
        if rule.limit is not None:
            return rule.empty_days_succeed and not (self.is_marked_skipped(day) or self.is_lost(day))
        if rule.minimum is None or rule.schedule.form == "sum":
            return self.value(day) > 0
        return self.value(day) >= rule.minimum

    def is_due(self, day):
        schedule = self.rule(day).schedule
        if schedule.form == "weekdays":
            return day.weekday() in schedule.weekdays
        if schedule.form == "rolling":
            return sum(self.is_done(other) for other in days_ending(day, schedule.span)) < schedule.times
        return schedule.unit == "day"

    def judge_day(self, day):
        if self.is_done(day):
            return "done"
        if self.is_logged(day) and self.is_over_limit(day):
            return "skipped" if self.is_paused(day) and not self.is_quit(day) else "missed"
        if self.is_marked_skipped(day) or self.is_paused(day):
            return "skipped"
        if self.is_lost(day):
            return "unknown"
        if not self.is_due(day):
            return "rest"
        if day == self.today:
            return "pending"
        return "missed"

    def find_steps(self):
        steps = []
        for (unit, period), days in groupby(self.life, self.step_of):
            days = list(days)
            if unit == "day":
                steps.append(self.day_step(days[0]))
            elif unit is not None:
                steps.append(self.period_step(period, days))
        return steps

    def step_of(self, day):
        unit = self.rule(day).schedule.unit
        if unit in ("day", None):
            return unit, [day]
        return unit, self.period(day)

    def day_step(self, day):
        rule = self.rule(day)
        credit = 1 if self.state(day) == "done" else 0
        target = rule.goal or rule.minimum
        progress = min(1, self.value(day) / target) if target else credit
        return Step(day, rule.schedule.form, "day", self.state(day), credit, progress)

    def period_step(self, period, days):
        """Judges a week or month, of which the life and the schedule cover `days`."""
        rule = self.rule(days[-1])
        if rule.schedule.form == "sum" and rule.limit is not None:
            state, credit = self.judge_limit(rule, period, days)
        else:
            state, credit = self.judge_quota(rule, period, days)
        # A change of schedule ends the period early. Archiving does not.
        last = days[-1] if days[-1] < self.life[-1] else min(period[-1], self.today)
        is_cut_short = days[-1] < min(self.life[-1], period[-1])
        return Step(last, rule.schedule.form, rule.schedule.unit, state, credit, credit, is_cut_short)

    def judge_limit(self, rule, period, days):
        if self.sum(days) > rule.limit:
            unexcused = [day for day in days if not (self.is_paused(day) and self.state(day) == "skipped")]
            return "missed" if self.sum(unexcused) > rule.limit else "skipped", 0
        if self.today in period:
            return "pending", 0
        if self.count("unknown", days):
            return "skipped", 0
        return "done", 1

    def judge_quota(self, rule, period, days):
        skips = self.count("skipped", days) + self.count("unknown", days)
        if rule.schedule.form == "sum":
            quota = rule.minimum
            reached = self.sum(days)
            excused = skips * quota / len(period)
        else:
            quota = min(rule.schedule.times, len(period))
            reached = self.count("done", days)
            excused = skips
        if reached >= quota:
            return "done", 1
        if reached + excused >= quota:
            return "skipped", 0
        if self.today in period:
            return "pending", 0
        if days != period:
            return "rest", 0
        return "missed", reached / quota
