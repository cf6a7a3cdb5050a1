"""The "Units" of docs/metrics.md, apart from receipts."""

from datetime import date
from math import floor

from naive_calendar import parse_day
from naive_metrics import by_window


def definition(habit, day):
    begun = [unit for unit in habit.data.get("unit_definitions", []) if unit.get("from", "") <= str(day)]
    return begun[-1] if begun else None


def logged_units(habit, day):
    rule = habit.rule(day)
    if rule.limit is not None or habit.kind in ("mood", "measure"):
        return 0
    if definition(habit, day):
        return floor(habit.value(day))
    daily_minimum = None if rule.schedule.form == "sum" else rule.minimum
    size = habit.data.get("unit_size") or daily_minimum
    if habit.kind in ("count", "duration") and size:
        return floor(habit.value(day) / size)
    return 1 if habit.state(day) == "done" else 0


class Units:
    def __init__(self, habits, tasks, calendar):
        self.habits = habits
        self.calendar = calendar
        self.earned = []  # Each is a habit, or None for General Effort, with a day and its units.
        for habit in habits:
            self.earned += [(habit, day, logged_units(habit, day)) for day in habit.life]
        for task in tasks:
            day = parse_day(task.get("done_on"))
            if day and day <= calendar.today:
                self.earned.append((self.owner(task), day, task.get("units", 1)))

    def owner(self, task):
        active = {habit.data["id"]: habit for habit in self.habits if not habit.data.get("archived")}
        return active.get(task.get("habit"))

    def of(self, habit, days):
        return sum(units for owner, day, units in self.earned if owner is habit and days[0] <= day <= days[-1])

    def total(self, days):
        return sum(units for _, day, units in self.earned if days[0] <= day <= days[-1])

    def lifetime(self, habit):
        return sum(units for owner, _, units in self.earned if owner is habit)

    def this_week(self, habit):
        return self.of(habit, self.calendar.week(self.calendar.today))

    def missing(self, habit):
        return max(0, habit.data.get("soft_floor", 0) - self.this_week(habit))

    def is_paused_this_week(self, habit):
        return any(habit.is_paused(day) for day in self.calendar.week(self.calendar.today) if day in habit.life)

    def habit_figures(self, habit):
        return {
            "units": self.lifetime(habit),
            "units_this_week": self.this_week(habit),
            "under_pace": self.missing(habit) > 0 and not habit.retired and not self.is_paused_this_week(habit),
        }

    def figures(self):
        first = min(day for _, day, _ in self.earned)
        return {
            "today": self.total([self.calendar.today]),
            "this_week": self.total(self.calendar.week(self.calendar.today)),
            "lifetime": sum(units for _, _, units in self.earned),
            "average": by_window(self.calendar, lambda days: self.total(days) / sum(day >= first for day in days)),
        }

    def need(self, habit):
        quiet = self.of(habit, self.calendar.last_days(7)) == 0
        return 2 * self.missing(habit) + (3 if quiet else 0)

    def candidates(self):
        floored = [habit for habit in self.habits if "soft_floor" in habit.data and not habit.retired]
        today = self.calendar.today
        return [habit for habit in floored if not (habit.is_paused(today) and habit.state(today) == "skipped")]

    def habit_of_the_day(self):
        habits = self.candidates()
        if not habits:
            return None
        if any(self.need(habit) for habit in habits):
            return max(habits, key=self.need).name
        return max(habits, key=lambda habit: max(filter(habit.is_logged, habit.life), default=date.min)).name
