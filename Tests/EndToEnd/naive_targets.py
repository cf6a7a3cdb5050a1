"""The figures of docs/targets.md, one day at a time."""

from statistics import mean

from naive_calendar import days_between, days_ending, parse_day


def windows(target, habit):
    """The first and last day of each run, the newest first."""
    first = parse_day(target.get("from")) or habit.life[0]
    last = parse_day(target.get("to"))
    if "every" not in target:
        return [(first, last)]
    end = min(max(habit.today, first), last or max(habit.today, first))
    start = min(max(first, habit.life[0]), end)
    periods = {tuple(habit.calendar.period(target["every"], day, day)) for day in days_between(start, end)}
    return sorted(((period[0], period[-1]) for period in periods), reverse=True)


def is_paused(habit, day):
    """A pause without an end is known only up to today, and takes in those that lie within it."""
    if any(pause["from"] <= str(day) and "to" not in pause for pause in habit.pauses):
        return day <= habit.today
    return any(pause["from"] <= str(day) <= pause.get("to", "") for pause in habit.pauses)


def recent_mean(habit, day):
    logged = [other for other in habit.life if other <= day and habit.is_logged(other)]
    if not logged:
        return None
    return mean(habit.value(other) for other in days_ending(logged[-1], 7) if habit.is_logged(other))


def first_mean(habit, first, through):
    if any(habit.is_logged(day) for day in days_ending(first, 7) if day <= through):
        return recent_mean(habit, min(first, through))
    later = [day for day in habit.life if first < day <= through and habit.is_logged(day)]
    return habit.value(later[0]) if later else recent_mean(habit, min(first, through))


def standing(target, habit, first, last):
    today = habit.today
    goal = target["amount"]
    through = min(today, last or today)

    def current(day):
        if target["kind"] == "value":
            return recent_mean(habit, day)
        days = days_between(first, day)
        return habit.count("done", days) if target["kind"] == "days" else habit.sum(days)

    start = first_mean(habit, first, through) if target["kind"] == "value" else 0
    sign = -1 if start is not None and goal < start else 1
    counted = [day for day in days_between(first, through) if habit.is_logged(day) or target["kind"] != "value"]
    reached = next((day for day in counted if sign * round(current(day) - goal, 6) >= 0), None)
    open_days = [day for day in days_between(first, last or today) if not is_paused(habit, day)]
    gone = sum(day < today for day in open_days)
    left = len(open_days) - gone
    expected = start + (goal - start) * gone / (gone + left) if last and open_days and start is not None else None
    state = "upcoming" if today < first else "ended" if last and today > last else "running"
    return {
        "from": str(first),
        "to": last and str(last),
        "target": goal,
        "current": current(through),
        "expected": expected,
        "ahead": None if expected is None else sign * (current(through) - expected),
        "needed_per_day": max(0, goal - current(through)) / left
        if last and left and target["kind"] != "value"
        else None,
        "state": "reached" if reached else state,
        "reached_on": reached and str(reached),
    }


def standings(habit):
    targets = habit.data.get("targets", [])
    return [standing(target, habit, *window) for target in targets for window in windows(target, habit)]
