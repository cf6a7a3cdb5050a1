"""Days, weeks and months, found by walking one day at a time."""

from dataclasses import dataclass
from datetime import date, timedelta

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
DAY = timedelta(days=1)


def parse_day(text):
    return date.fromisoformat(text) if text else None


def days_between(first, last):
    return [first + n * DAY for n in range((last - first).days + 1)]


def days_ending(last, count):
    return days_between(last - (count - 1) * DAY, last)


@dataclass
class Calendar:
    today: date
    week_start: str

    def last_days(self, count):
        return days_ending(self.today, count)

    def week(self, day):
        while WEEKDAYS[day.weekday()] != self.week_start:
            day -= DAY
        return days_between(day, day + 6 * DAY)

    def month(self, day):
        first = day.replace(day=1)
        return [other for other in days_between(first, first + 30 * DAY) if other.month == day.month]

    def quarter(self, day):
        return [other for other in self.year(day) if (other.month - 1) // 3 == (day.month - 1) // 3]

    def year(self, day):
        return days_between(date(day.year, 1, 1), date(day.year, 12, 31))

    def period(self, unit, day, anchor):
        if " " not in unit:
            return getattr(self, unit)(day)
        length, plural = unit.split()
        single = getattr(self, plural.removesuffix("s"))
        days = [single(anchor)[0] - DAY]
        while days[-1] < day:
            days = single(days[-1] + DAY)
            for _ in range(int(length) - 1):
                days = days + single(days[-1] + DAY)
        return days


def week_name(week):
    thursday = next(day for day in week if WEEKDAYS[day.weekday()] == "thursday")
    return thursday.strftime("%G-W%V")
