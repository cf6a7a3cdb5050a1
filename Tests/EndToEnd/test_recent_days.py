"""`today` and `log` read only a part of the database, and must act as if they had read all of it."""

import json

import pytest
from random_journals import random_journal


def import_long_journal(hp, seed):
    journal = random_journal(seed, days_back=600)
    # With few habits, it is likelier that recent days decide them all.
    journal.export["habits"] = journal.export["habits"][: 1 + seed % 4]
    journal.export["tasks"] = []
    hp.write("journal.json", json.dumps(journal.export))
    hp("import", "journal.json", "--db", "habitpress.db", "--today", journal.today)
    return ["--today", journal.today]


@pytest.mark.parametrize("seed", range(20, 60))
def test_today_says_the_same_of_a_database_as_of_its_whole_export(hp, seed):
    today = import_long_journal(hp, seed)
    hp("export", "--output", "whole.json", *today)
    hp.write("whole.yaml", f"sources: [{{path: whole.json, as_of: {today[1]}}}]\n")
    assert hp("today", *today) == hp("today", "--config", "whole.yaml", *today)


def test_logging_one_habit_leaves_the_others_whole(hp):
    today = import_long_journal(hp, 23)
    before = hp.json("export", *today)["habits"]
    hp("log", before[1]["name"], "3" if before[1]["kind"] != "check" else "1", *today)
    after = hp.json("export", *today)["habits"]
    assert after[1] != before[1]
    assert [after[0], *after[2:]] == [before[0], *before[2:]]
