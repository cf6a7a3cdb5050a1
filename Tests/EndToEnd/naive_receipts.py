"""A week's receipt, as docs/metrics.md defines it and docs/sharing.md lays it out in JSON."""

from dataclasses import replace
from math import floor

from naive_calendar import DAY, week_name
from naive_metrics import average, comebacks, within
from naive_units import definition


def percent_change(now, before):
    if before == 0:
        return None
    # Python's round() would take a half to the even side.
    size = floor(100 * abs(now - before) / before + 0.5)
    return size if now >= before else -size


def is_ticked(habit, last):
    """A count without a unit is a check until it has an amount."""
    if definition(habit, last):
        return False
    if habit.kind != "count" or "unit" in habit.data or "unit_size" in habit.data:
        return habit.kind == "check"
    return all(habit.value(day) in (0, 1) for day in habit.life if day <= last)


def amount(habit, day, last):
    if unit := definition(habit, day):
        return unit["label"], habit.value(day) * unit["size"]
    if is_ticked(habit, last):
        return "days", habit.count("done", [day])
    return "minutes" if habit.kind == "duration" else habit.data.get("unit"), habit.value(day)


def earning_days(habit, week):
    """The week's latest days on which it had something to reach; else those of its latest aim."""
    runs = [week]
    while (last := min(runs[-1][-1], habit.life[-1])) in habit.life:
        began = habit.aim_began(last)
        if began <= week[0] or began == habit.life[0]:
            break
        runs[-1:] = [[day for day in runs[-1] if day >= began], [day for day in runs[-1] if day < began]]
    return next((days for days in runs if habit.rule(min(days[-1], habit.life[-1])).aim == "reach"), runs[0])


def amounts(habit, week):
    if habit.kind in ("mood", "measure"):
        mean = average(habit, week)
        return [] if mean is None else [{"unit": habit.data.get("unit"), "value": mean}]
    days = earning_days(habit, week)
    last = min(days[-1], habit.life[-1])
    if habit.is_quit(last):
        return [{"unit": "clean days", "value": habit.count("done", days)}]
    totals = {}
    for day in days:
        label, value = amount(habit, day, last)
        totals[label] = totals.get(label, 0) + value
    found = [{"unit": label, "value": value} for label, value in totals.items()]
    # A habit whose only units came from tasks still shows one amount, of 0.
    return [total for total in found if total["value"] > 0] or found[-1:]


def lines(week, units, general_effort):
    found = [
        {"name": habit.name, "units": units.of(habit, week), "amounts": amounts(habit, week)} for habit in units.habits
    ]
    if general_effort:
        found.append({"name": "General Effort", "units": units.of(None, week), "amounts": []})
    return sorted((line for line in found if line["units"] > 0), key=lambda line: -line["units"])


def comeback_ends(habit):
    """The day on which each comeback's period ends. One under a limit counts once its last day has come."""
    steps = []
    for step in habit.steps:
        end = step.day
        if step.is_cut_short:
            end += DAY
        elif step.unit != "day" and step is habit.steps[-1]:
            end = habit.period(habit.life[-1])[-1] if habit.current_rule().schedule.unit == step.unit else end
        days = habit.period(min(step.day, habit.life[-1])) if step.form == "sum" else []
        is_closing = step.state == "pending" and end == habit.today and habit.current_rule().limit is not None
        is_kept = is_closing and days and not habit.count("unknown", days)
        steps.append(replace(step, day=end, state="done" if is_kept else step.state))
    return [day for day, _ in comebacks(steps)]


def is_mostly_paused(habits, days):
    lived = [(habit, day) for habit in habits for day in days if day in habit.entries]
    return 2 * sum(habit.is_paused(day) and habit.state(day) == "skipped" for habit, day in lived) > len(lived)


def receipt(week, units, day_score, general_effort):
    today = units.calendar.today
    daily = [units.total([day]) for day in week]
    alive = [habit for habit in units.habits if any(day in habit.life for day in week)]
    floored = [habit for habit in alive if "soft_floor" in habit.data]
    before = units.calendar.week(week[0] - DAY)
    is_comparable = (
        today not in week
        and before[0] >= min(day for _, day, _ in units.earned)
        and not any(is_mostly_paused(units.habits, days) for days in (before, week))
        and all(day_score.state(day) != "unknown" for day in before + week)
    )
    return {
        "week": week_name(week),
        "from": str(week[0]),
        "to": str(week[-1]),
        "running": today in week,
        "units": sum(daily),
        "average": sum(daily) / sum(day <= today for day in week),
        "change": percent_change(sum(daily), units.total(before)) if is_comparable else None,
        "partial": today in week,
        "habits": lines(week, units, general_effort),
        "daily_units": daily,
        "non_zero_days": sum(step.state == "done" for step in within(day_score.steps, week)),
        "best_day": str(week[daily.index(max(daily))]) if any(daily) else None,
        "comebacks": sum(day in week for habit in units.habits for day in comeback_ends(habit)),
        "floors": len(floored),
        "floors_met": sum(units.of(habit, week) >= habit.data["soft_floor"] for habit in floored),
    }
