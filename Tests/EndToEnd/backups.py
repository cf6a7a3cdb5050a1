"""Made-up backups of Loop Habit Tracker."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta


def days(first, last):
    first, last = date.fromisoformat(str(first)), date.fromisoformat(str(last))
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def loop_backup(path, habits):
    """Each habit is a name with its done days, or with an amount for each day."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("""
            pragma synchronous = off;
            pragma user_version = 25;
            create table Habits (id integer primary key, name, freq_num, freq_den, position, archived, type, target_value);
            create table Repetitions (id integer primary key, habit, timestamp, value);
        """)
        for number, (name, log) in enumerate(habits.items(), 1):
            is_amount = isinstance(log, dict)
            database.execute("insert into Habits values (?, ?, 1, 1, ?, 0, ?, 1)", (number, name, number, is_amount))
            rows = [
                (number, (day - date(1970, 1, 1)).days * 86400000, log[day] * 1000 if is_amount else 2) for day in log
            ]
            database.executemany("insert into Repetitions (habit, timestamp, value) values (?, ?, ?)", rows)
    return path
