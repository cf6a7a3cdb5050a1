"""A week's receipt, as docs/metrics.md defines it and docs/sharing.md lays it out in JSON."""

from math import floor

from naive_calendar import DAY, week_name
from naive_metrics import comebacks, shown_steps, within
from naive_units import definition


def percent_change(now, before):
    if before == 0:
        return None
    # Python's round() would take a half to the even side.
    size = floor(100 * abs(now - before) / before + 0.5)
    return size if now >= before else -size


def amount(habit, day):
    if unit := definition(habit, day):
        return unit["label"], habit.value(day) * unit["size"]
    if habit.kind == "check":
        return "days", habit.count("done", [day])
    return "minutes" if habit.kind == "duration" else habit.data.get("unit"), habit.value(day)


def amounts(habit, week):
    totals = {}
    for day in week:
        label, value = amount(habit, day)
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


def receipt(week, units, day_score, general_effort):
    today = units.calendar.today
    daily = [units.total([day]) for day in week]
    alive = [habit for habit in units.habits if any(day in habit.life for day in week)]
    floored = [habit for habit in alive if "soft_floor" in habit.data]
    return {
        "week": week_name(week),
        "from": str(week[0]),
        "to": str(week[-1]),
        "running": today in week,
        "units": sum(daily),
        "average": sum(daily) / sum(day <= today for day in week),
        "change": percent_change(sum(daily), units.total(units.calendar.week(week[0] - DAY))),
        "habits": lines(week, units, general_effort),
        "daily_units": daily,
        "non_zero_days": sum(step.state == "done" for step in within(day_score.steps, week)),
        "best_day": str(week[daily.index(max(daily))]) if any(daily) else None,
        "comebacks": sum(day in week for habit in units.habits for day, _ in comebacks(shown_steps(habit))),
        "floors": len(floored),
        "floors_met": sum(units.of(habit, week) >= habit.data["soft_floor"] for habit in floored),
    }
