"""Small made-up tables, and what `check` says of one."""

import json

from reading import summary

DAYS = ["2026-03-01", "2026-03-04", "2026-03-09"]
LIFTS = "Date,Exercise,Set,Kg,Reps\n" + "".join(
    f"{day},{lift},{number},60,5\n" for day in DAYS for lift in ["Squat", "Row"] for number in [1, 2]
)


def table(header, *rows):
    return "\n".join([header, *(f"{day},{row}" for day, row in zip(DAYS, rows, strict=False))]) + "\n"


def report(hp, source):
    (found,) = hp.json("check", "--json", "--no-cards", source, status=None)["sources"]
    return found


def accept_first_offer(hp, name, text, expected):
    """The file is asked about, each offer gives what it says, and the first gives what is expected."""
    found = report(hp, hp.write(name, text))
    assert found["format"] is None and "SECRET" not in hp.error("check", name)
    assert {habit["name"]: (habit["done_days"], habit["total"]) for habit in found["offers"][0]["habits"]} == expected
    for offer in found["offers"]:
        hp.write("trial.yaml", json.dumps({"sources": [offer["source"]]}))
        assert list(summary(hp, "--config", "trial.yaml")) == [habit["name"] for habit in offer["habits"]]
    hp("check", name, "--accept", "1")
    assert summary(hp) == expected
