"""The "Figures" and "Day Score" of docs/metrics.md, worked out the slow way to check the program."""

from math import sqrt
from statistics import mean

from naive_calendar import days_between, days_ending
from naive_states import Step

WINDOWS = ["7", "30", "90"]


def mean_or_none(values):
    return mean(values) if values else None


def by_window(calendar, figure):
    return {window: figure(calendar.last_days(int(window))) for window in WINDOWS}


def counted(steps):
    return [step for step in steps if step.state in ("done", "missed")]


def within(steps, days):
    """A period that the next day's rule cuts short was still running when these days ended."""
    dated = [step for step in steps if days[0] <= step.day <= days[-1]]
    return [step for step in dated if not (step.is_cut_short and step.day == days[-1])]


def streaks(steps):
    """The length of the streak at the start, and after each step."""
    lengths = [0]
    for step in counted(steps):
        lengths.append(lengths[-1] + 1 if step.state == "done" else 0)
    return lengths


def comebacks(steps):
    """The day and the gap of each."""
    found = []
    gap = 0
    for step in counted(steps):
        if step.state == "missed":
            gap += 1
        elif gap > 0:
            found.append((step.day, gap))
            gap = 0
    return found


def resilience(steps, today):
    total = 0
    weights = 0
    for day, gap in comebacks(steps):
        weight = 0.5 ** ((today - day).days / 30)
        total += weight * 2 / (gap + 1)
        weights += weight
    return total / weights if weights else None


def completion(steps, days):
    return mean_or_none([step.credit for step in counted(within(steps, days))])


def progress(steps, days):
    return mean_or_none([step.progress for step in counted(within(steps, days))])


def step_figures(steps, calendar):
    return {
        "current_streak": streaks(steps)[-1],
        "best_streak": max(streaks(steps)),
        "comebacks": len(comebacks(steps)),
        "time_to_return": mean_or_none([gap for _, gap in comebacks(steps)]),
        "resilience": resilience(steps, calendar.today),
        "completion": by_window(calendar, lambda days: completion(steps, days)),
    }


def average(habit, days):
    if habit.kind in ("mood", "measure"):
        return mean_or_none([habit.value(day) for day in days if habit.is_logged(day)])
    return mean_or_none([habit.value(day) for day in days if day in habit.entries])


def performance(habit, day):
    """The p of the strength, before it is kept between 0 and 1."""
    rule = habit.rule(day)
    times = rule.schedule.times
    span = rule.schedule.span
    if rule.limit is not None:
        total = habit.sum(days_ending(day, span))
        if rule.limit == 0:
            return 1 if total == 0 else 0
        return 2 - total / (rule.limit if rule.schedule.form == "sum" else rule.limit * span)
    if rule.minimum is not None and (habit.kind != "check" or rule.schedule.form == "sum"):
        return habit.sum(days_ending(day, span)) / rule.minimum
    if times < span:
        times *= 2
        span *= 2
    return habit.count("done", days_ending(day, span)) / times


def strength(habit):
    score = 0 if habit.rule(habit.life[0]).limit is None else 1
    for day in days_between(habit.life[0], habit.today):
        schedule = habit.rule(day).schedule
        if habit.state(day) in ("skipped", "unknown") or schedule.form == "free":
            continue
        k = 0.5 ** (sqrt(schedule.times / schedule.span) / 13)
        p = min(1, max(0, performance(habit, day)))
        score = score * k + p * (1 - k)
    return score


def habit_figures(habit):
    calendar = habit.calendar
    unit = habit.current_rule().schedule.unit
    began = habit.aim_began(habit.life[-1])
    judged = step_figures([step for step in habit.steps if step.day >= began], calendar)
    judged["completion"] = by_window(calendar, lambda days: completion(habit.steps, days))
    judged["progress"] = by_window(calendar, lambda days: progress(habit.steps, days))
    judged["strength"] = strength(habit)
    if habit.retired:
        judged["current_streak"] = 0
    if unit is None:
        judged = dict.fromkeys(judged)
        judged["completion"] = dict.fromkeys(WINDOWS)
        judged["progress"] = dict.fromkeys(WINDOWS)
    return judged | {
        "aim": habit.current_rule().aim,
        "first_day": str(habit.life[0]),
        "state": habit.state(habit.today),
        "done_days": habit.count("done", habit.life),
        "total": None if habit.kind == "measure" else habit.sum(habit.life),
        "streak_unit": "time" if unit and " " in unit else unit,
    }


def averages(habit):
    return by_window(habit.calendar, lambda days: average(habit, days))


class DayScore:
    def __init__(self, habits, calendar, threshold):
        self.habits = habits
        self.calendar = calendar
        self.threshold = threshold
        self.life = days_between(min(habit.life[0] for habit in habits), calendar.today)
        self.steps = [self.step(day) for day in self.life]

    def due(self, day):
        scheduled = [habit for habit in self.habits if habit.rule(day).schedule.form != "free"]
        return [habit for habit in scheduled if habit.state(day) in ("done", "missed", "pending")]

    def done(self, day):
        return [habit for habit in self.due(day) if habit.state(day) == "done"]

    def score(self, day):
        return 100 * len(self.done(day)) // len(self.due(day)) if self.due(day) else None

    def state(self, day):
        if not self.due(day):
            states = [habit.state(day) for habit in self.habits]
            return "unknown" if "unknown" in states and "done" not in states else "rest"
        if self.done(day) and self.score(day) >= self.threshold:
            return "done"
        if day == self.calendar.today:
            return "pending"
        return "missed"

    def step(self, day):
        state = self.state(day)
        credit = 1 if state == "done" else 0
        return Step(day, "daily", "day", state, credit, (self.score(day) or 0) / 100)

    def figures(self):
        return step_figures(self.steps, self.calendar) | {
            "state": self.state(self.calendar.today),
            "score": self.score(self.calendar.today),
            "done_days": sum(step.state == "done" for step in self.steps),
        }
