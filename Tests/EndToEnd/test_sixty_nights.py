"""Two months of nightly builds, while backups come late, not at all, or half synced."""

import json
import os
import random
from collections import Counter
from datetime import date, timedelta

import feedparser
import pytest
from backups import days, loop_backup
from conftest import BASE

START = date(2026, 10, 5)
NIGHTS = days(START + timedelta(21), START + timedelta(80))
SETTINGS = f"""
base_url: {BASE}
sources: ["phone/*.db", "tablet/*.db", sheet.csv]
habits:
  Swim: {{schedule: 6 per month}}
  Sweets: {{schedule: sum per week, limit: 16}}
"""
# The page that the test reads: each habit's missed days.
MISSED = """---
permalink: missed.txt
layout: none
---
{% for habit in habits %}{% assign life = habit | during: habit.first_day, today %}
{%- for day in life.days %}{% if day.state == 'missed' %}{{ habit.name }} {{ day.date }},{% endif %}{% endfor %}
{%- endfor %}
"""


class Device:
    """Backs its habits up in the evening, when it feels like it."""

    def __init__(self, folder, logs, chance):
        self.folder = folder
        self.logs = logs
        self.chance = chance
        self.away = 0
        self.cut_off = None
        self.back_up(NIGHTS[0] - timedelta(1))

    def back_up(self, day):
        known = {name: {when: log[when] for when in log if when <= day} for name, log in self.logs.items()}
        self.last = day
        return loop_backup(self.folder / f"Loop Habits Backup {day} 220000.db", known)

    def evening(self, day):
        """Returns what happened."""
        if self.cut_off:
            self.back_up(self.cut_off)
            self.cut_off = None
        if self.away or self.chance.random() < 0.15:
            self.away = self.away - 1 if self.away else self.chance.randint(0, 8)
            os.utime(self.chance.choice(sorted(self.folder.iterdir())))
            return "missing"
        path = self.back_up(day)
        if self.chance.random() < 0.08:
            os.truncate(path, self.chance.randrange(path.stat().st_size))
            self.cut_off = day
            return "half synced"
        return "on time"


@pytest.mark.parametrize("seed", [1, 2])
def test_no_night_says_anything_false(hp, seed):
    chance = random.Random(seed)

    def log(share):
        return {day: chance.randint(1, 5) for day in days(START, NIGHTS[-1]) if day == START or chance.random() < share}

    logs = {"Walk": log(0.8), "Swim": log(0.2), "Read": log(0.7), "Sweets": log(0.8), "Floss": log(0.8)}
    phone = Device(hp / "phone", {name: logs[name] for name in ["Walk", "Swim", "Sweets"]}, chance)
    tablet = Device(hp / "tablet", {"Read": logs["Read"]}, chance)
    hp.write("habitpress.yaml", SETTINGS if seed == 1 else SETTINGS.replace(", sheet.csv", ""))
    hp.write("Templates/missed.liquid", MISSED)
    sent = {}
    seen = Counter()
    for night in NIGHTS:
        events = [device.evening(night - timedelta(1)) for device in (phone, tablet)]
        seen.update(events)
        hp.write("sheet.csv", "Date,Floss\n" + "".join(f"{day},x\n" for day in logs["Floss"] if day < night))
        before = hp.files("public")
        result = hp.run("build", "--quiet", "--no-cards", "--today", night, status=None)
        site = hp.files("public")
        if "half synced" in events:
            assert result.returncode == 1 and site == before, night
            continue
        assert result.returncode == 0, result.stderr

        known = {name: device.last for device in (phone, tablet) for name in device.logs} | {"Floss": night}
        stats = json.loads(site["data/stats.json"])
        assert all(habit["as_of"] == str(known[habit["name"]]) for habit in stats["habits"]), night
        for pair in site["missed.txt"].decode().strip().split(",")[:-1]:
            name, day = pair.split()
            day = date.fromisoformat(day)
            is_over_limit = name == "Sweets" and day in logs[name] and day <= known[name]
            assert is_over_limit or (day < known[name] and day not in logs[name]), (night, pair)
            seen["missed"] += 1

        feed = {entry.id: entry.content[0].value for entry in feedparser.parse(site["feed.xml"]).entries}
        assert {key: feed.get(key) for key in sent} == sent, night
        sent = feed
        seen["partial"] += "is partial" in result.stderr
    assert len(sent) >= 9
    assert all(seen[event] > 0 for event in ["missing", "half synced", "on time", "missed", "partial"]), seen
