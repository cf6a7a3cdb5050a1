"""Seeded histories in the form of a JSON export (docs/export-format.md)."""

from dataclasses import dataclass
from datetime import date
from random import Random

from naive_calendar import DAY, WEEKDAYS, days_between
from naive_states import LONG_SCHEDULES

VERSION_1_SEEDS = 40
VERSION_2_SEEDS = 60
# The ends and starts of weeks, months and years, a leap day, and a year with a week 53.
TODAYS = ["2026-12-23", "2027-01-01", "2027-01-03", "2028-02-29", "2026-03-01", "2025-12-29", "2026-05-31"]
SCHEDULES = ["daily", "weekdays", "rolling", "per week", "per month", "sum per week", "sum per month", "free"]


@dataclass
class Journal:
    export: dict
    settings: dict
    today: date


class Maker(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.today = date.fromisoformat(TODAYS[seed % len(TODAYS)])

    def chance(self, share):
        return self.random() < share

    def day(self, first, last):
        return self.choice(days_between(first, last))

    def schedule(self, form):
        if form == "weekdays":
            return ",".join(name[:3] for name in self.sample(WEEKDAYS, self.randint(1, 6)))
        if form == "rolling":
            span = self.randint(2, 10)
            return f"{self.randint(1, span - 1)} in {span} days"
        if form == "per week":
            return f"{self.randint(1, 7)} per week"
        if form == "per month":
            return f"{self.choice([1, 4, 8, 15, 20, 31])} per month"
        return form

    def rule(self, kind, form):
        rule = {"schedule": self.schedule(form)}
        scale = {"sum per week": 4, "sum per month": 16}.get(form, 1)
        if kind == "check" and scale == 1:
            return rule | ({"limit": 0} if self.chance(0.15) else {})
        if kind == "check":
            return rule | {self.choice(["minimum", "limit"]): scale}
        target = self.choice(["none", "minimum", "minimum", "goal", "limit"])
        if target == "limit":
            rule["limit"] = self.choice([0, 2, 5, 8]) * scale
        if target in ("minimum", "goal") or (target == "none" and scale > 1):
            rule["minimum"] = self.choice([1, 2.5, 4, 6]) * scale
        if target == "goal":
            rule["goal"] = rule["minimum"] * self.choice([1.5, 2, 4])
        return rule

    def rules(self, kind, first):
        form = self.choice(SCHEDULES)
        rules = [self.rule(kind, form)]
        days = days_between(first + DAY, self.today + 5 * DAY)
        for day in sorted(self.sample(days, self.choice([0, 0, 1, 2]))):
            if self.chance(0.5):
                form = self.choice(SCHEDULES)
            rules.append(self.rule(kind, form) | {"from": str(day)})
        return rules

    def values(self, kind, whole):
        if kind == "check":
            return [0 if self.chance(0.1) else 1]
        count = self.choice([1, 1, 1, 2])
        if kind == "mood":
            return [self.randint(1, 5) for _ in range(count)]
        # Halves are exact in binary, so a sum that lands on a threshold does so on both sides.
        amounts = [0, 1, 2, 3, 4, 5, 6, 8, 12] + ([] if whole else [0.5, 2.5])
        return self.choices(amounts, k=count)

    def entries(self, kind, days, whole):
        entries = []
        keenness = self.random()
        skips = self.choice([0, 0.05, 0.3])
        for day in days:
            # Good and bad spells make long streaks and long gaps.
            if self.chance(0.05):
                keenness = self.choice([0, 0.2, 0.6, 0.9, 1])
            if self.chance(keenness):
                entries += [{"day": str(day), "value": value} for value in self.values(kind, whole)]
            if self.chance(skips):
                entries.append({"day": str(day), "skip": True})
        return entries

    def unit_definitions(self, first):
        definitions = [{"name": "set", "size": 10, "label": "reps"}]
        if self.chance(0.5):
            definitions[0]["from"] = str(self.day(first, self.today))
        if self.chance(0.5):
            later = date.fromisoformat(definitions[0].get("from", str(first))) + self.randint(1, 40) * DAY
            definitions.append({"from": str(later), "name": "set", "size": 15, "label": self.choice(["reps", "laps"])})
        return definitions

    def habit(self, number, oldest):
        kind = self.choice(["check"] * 3 + ["count"] * 4 + ["duration"] * 2 + ["mood"])
        first = self.today - self.randint(0, self.choice([10, oldest, oldest, oldest])) * DAY
        habit = {"id": number, "name": f"Habit {number}", "kind": kind, "category": self.choice("ABC")}
        if kind == "count":
            habit["unit"] = "pages"
        if kind != "mood":
            habit["rules"] = self.rules(kind, first)
        if kind == "count" and self.chance(0.25):
            habit["unit_definitions"] = self.unit_definitions(first)
        elif kind in ("count", "duration") and self.chance(0.25):
            habit["unit_size"] = self.choice([2, 2.5, 5])
        # Some entries lie after today, and so outside the life.
        days = days_between(first, self.today + 3 * DAY)
        habit["entries"] = self.entries(kind, days, "unit_definitions" in habit)
        begun = any(entry["day"] <= str(self.today) for entry in habit["entries"])
        if not begun or self.chance(0.7):
            habit["created_on"] = str(self.day(first - 5 * DAY, min(first + 5 * DAY, self.today)))
        if begun and self.chance(0.2):
            self.archive(habit)
        if self.chance(0.2):
            habit["unknown_before"] = str(self.day(first, self.today))
        if self.chance(0.3):
            habit["empty_days_succeed"] = True
        if self.chance(0.3):
            habit["soft_floor"] = self.choice([1, 3, 10])
        return habit

    def archive(self, habit):
        habit["archived"] = True
        last = self.day(date.fromisoformat(habit["entries"][0]["day"]), self.today + 3 * DAY)
        if self.chance(0.6):
            habit["archived_on"] = str(last)
        else:
            habit["entries"] = [entry for entry in habit["entries"] if entry["day"] <= str(last)]

    def task(self, number, habits):
        task = {"title": f"Task {number}", "units": self.randint(1, 5)}
        if self.chance(0.7):
            task["habit"] = self.choice(habits)["id"]
        if self.chance(0.8):
            task["done_on"] = str(self.today - self.randint(-1, 30) * DAY)
        return task


def add_version_2(export, maker):
    """Pauses, measures and long schedules."""

    def pause():
        first = maker.today - maker.randint(-3, 120) * DAY
        last = {"to": str(first + maker.randint(0, 20) * DAY)} if maker.chance(0.9) else {}
        return {"from": str(first)} | last

    export["version"] = 2
    export["pauses"] = [pause() for _ in range(maker.randint(0, 2))]
    for habit in export["habits"]:
        habit["pauses"] = [pause() for _ in range(maker.choice([0, 0, 1, 3]))]
        if habit["kind"] == "mood":
            habit["kind"] = "measure"
            for entry in habit["entries"]:
                entry["value"] = entry.get("value", 3) - 3
        elif maker.chance(0.5):
            schedule = maker.choice(list(LONG_SCHEDULES))
            for rule in habit["rules"]:
                if rule["schedule"].startswith("sum") == schedule.startswith("sum"):
                    rule["schedule"] = schedule


def add_version_3(export, maker):
    """Aims that change, each with its own word on empty days, and targets."""
    export["version"] = 3
    for habit in export["habits"]:
        for rule in habit.get("rules", []):
            if maker.chance(0.3):
                start = {"from": rule["from"]} if "from" in rule else {}
                rule.clear()
                rule.update(start, limit=0, empty_days_succeed=True)
            elif "limit" in rule:
                rule["empty_days_succeed"] = maker.chance(0.3)
        habit["targets"] = [random_target(habit, maker)]


def random_target(habit, maker):
    adds_up = "unit_definitions" not in habit and all("limit" not in rule for rule in habit.get("rules", []))
    if habit["kind"] == "measure":
        target = {"kind": "value", "amount": maker.choice([-1.5, -0.5, 0.5, 1.5])}
    elif adds_up and maker.chance(0.7):
        target = {"kind": "total", "amount": maker.choice([5, 40, 400])}
    else:
        target = {"kind": "days", "amount": maker.randint(1, 7)}
    first = maker.today - maker.randint(-5, 90) * DAY
    target["from"] = str(first)
    if maker.chance(0.7):
        target["to"] = str(first + maker.randint(6, 150) * DAY)
    if maker.chance(0.3):
        target["every"] = maker.choice(["week", "month", "year"])
    return target


def random_journal(seed, days_back=None):
    maker = Maker(seed)
    # Few habits leave days with nothing due; many make the Day Score's rounding matter.
    count = maker.choice([2, 5, 16, 24])
    oldest = days_back or maker.choice([40, 150, 150, 200])
    habits = [maker.habit(number, oldest) for number in range(1, count + 1)]
    export = {
        "format": "habitpress",
        "version": 1,
        "habits": habits,
        "tasks": [maker.task(number, habits) for number in range(maker.choice([0, 12]))],
    }
    if seed >= VERSION_1_SEEDS:
        add_version_2(export, maker)
    if seed >= VERSION_2_SEEDS:
        add_version_3(export, maker)
    settings = {"week_start": maker.choice(WEEKDAYS), "general_effort": maker.chance(0.5)}
    for place in (export, settings):
        if maker.chance(0.5):
            place["day_score"] = maker.choice([5, 25, 50, 65, 100])
    return Journal(export, settings, maker.today)
