"""The same days, in the shapes that people's own programs give them."""

import json

import pytest
from reading import summary
from tables import report

DAYS = [f"2026-03-{number:02}" for number in [1, 2, 3, 5, 6, 8, 9, 10, 12, 13, 14, 15]]
DONE = {"Walk": DAYS, "Read": DAYS[1::2], "Secret": DAYS}
IDS = {"Walk": "h1", "Read": 2, "Secret": "h3"}
HABITS = [{"id": IDS[name], "name": name, "private": name == "Secret"} for name in DONE]
OPEN = ["Walk", "Read"]
EXPECTED = {"Walk": (12, 12), "Read": (6, 6)}


def ids(day):
    return [IDS[name] for name in DONE if day in DONE[name]]


def names(day):
    return [name for name in OPEN if day in DONE[name]]


def seconds(day):
    return 1772359200 + 86400 * (int(day[-2:]) - 1)


WITH_A_PRIVATE_HABIT = {
    "ids for each day": {"log": {day: ids(day) for day in DAYS}},
    "ticks by id": {"log": {day: dict.fromkeys(ids(day), True) for day in DAYS}},
    "ticks by name": {"log": {day: {name: day in DONE[name] for name in DONE} for day in DAYS}},
    "details by id": {"log": {day: {id: {"completed": True} for id in ids(day)} for day in DAYS}},
    "days by id": {"completions": {IDS[name]: days for name, days in DONE.items()}},
    "ids in a record": {"days": [{"date": day, "completed": ids(day), "total": 3} for day in DAYS]},
    "a total now and then": {
        "days": [{"date": day, "completed": ids(day)} | ({"total": 3} if day > DAYS[0] else {}) for day in DAYS]
    },
    "habits by id": {
        "habits": {habit["id"]: {"name": habit["name"], "private": habit["private"]} for habit in HABITS},
        "log": [{"habit_id": id, "date": day} for day in DAYS for id in ids(day)],
    },
    "names in another case": {
        "habits": [{"name": "Secret", "private": True}],
        "days": [{"date": day, "habits": [*names(day), "SECRET"], "score": 4} for day in DAYS],
    },
    "details of the private one": {
        "log": {day: dict.fromkeys(names(day), True) | {"h3": {"done": True, "minutes": 3}} for day in DAYS}
    },
    "what was missed": {
        "days": [{"date": day, "completedHabits": ids(day), "missedHabits": [2], "score": 4} for day in DAYS]
    },
    "habits in a record": {
        "days": [
            {"date": day, "note": "", "habits": [{"name": name, "done": day in DONE[name]} for name in DONE]}
            for day in DAYS
        ],
    },
}
OTHERS = {
    "names alone": [{"date": day, "completed": names(day)} for day in DAYS],
    "names in a record": [{"date": day, "habits": names(day), "score": 4} for day in DAYS],
    "a day without its list": [
        *({"date": day, "entries": [{"habit": name} for name in names(day)]} for day in DAYS),
        {"date": "2026-03-16", "entries": None},
    ],
    "instants": [{"name": name, "completions": [seconds(day) * 1000 for day in DONE[name]]} for name in OPEN],
    "pairs": [{"name": name, "log": [[day, 1] for day in DONE[name]]} for name in OPEN],
    "a habit never done": {name: {"color": 1, "days": DONE.get(name, [])} for name in [*OPEN, "Floss"]},
    "days in a month": {"2026-03": {str(int(day[-2:])): dict.fromkeys(names(day), True) for day in DAYS}},
    "days in a year": {"2026": {"3": {day[-2:]: dict.fromkeys(names(day), True) for day in DAYS}}},
    "a browser's storage": {"log": json.dumps([{"date": day, "habit": name} for day in DAYS for name in names(day)])},
    "like lists": {name: [{"date": day, "count": 1} for day in DONE[name]] for name in OPEN},
    "Firestore": [
        {"date": {"_seconds": seconds(day), "_nanoseconds": 0}, "habit": name} for day in DAYS for name in names(day)
    ],
}


@pytest.mark.parametrize("shape", WITH_A_PRIVATE_HABIT)
def test_ids_get_their_names_and_a_private_habit_stays_so(hp, shape):
    hp.write("a.json", json.dumps({"habits": HABITS} | WITH_A_PRIVATE_HABIT[shape]))
    found = summary(hp, "a.json")
    assert {name: found[name] for name in found if "secret" not in name.lower()} == EXPECTED
    hp("build", "a.json", "--no-cards")
    assert {path.name for path in (hp / "public/habits").iterdir() if path.is_dir()} == {"walk", "read"}


@pytest.mark.parametrize("shape", OTHERS)
def test_every_shape_gives_the_same_days(hp, shape):
    assert summary(hp, hp.write("a.json", json.dumps(OTHERS[shape]))) == EXPECTED


def test_an_entry_is_in_its_habits_unit_unless_it_has_its_own(hp):
    log = [{"habitId": 1, "date": DAYS[0], "value": 20}, {"habitId": 1, "date": DAYS[1], "value": 1, "unit": "h"}]
    log.append({"habitId": 1, "date": DAYS[2], "hours": 2})
    hp.write("a.json", json.dumps({"habits": [{"id": 1, "name": "Piano", "unit": "min"}], "log": log}))
    assert summary(hp, "a.json") == {"Piano": (3, 200)}


def test_a_number_under_done_is_no_id_and_other_finished_things_are_no_habits(hp):
    days = [{"date": day, "done": 2, "completedTasks": ["Secret errand"]} for day in DAYS]
    assert summary(hp, hp.write("a.json", json.dumps({"habits": HABITS, "days": days}))) == {"done": (12, 24)}


def test_a_habits_other_keys_stay_apart_from_its_tick(hp):
    log = {day: {"h1": {"done": True, "value": 30}, "skipped": {"2": True}} for day in DAYS}
    found = summary(hp, hp.write("a.json", json.dumps({"habits": HABITS, "log": log})))
    assert found == {"Walk": (12, 12), "Walk.value": (12, 360), "skipped.Read": (12, 12)}


def test_done_and_missed_are_no_habits(hp):
    hp.write("a.json", json.dumps({"Walk": {"done": DAYS[:4], "missed": DAYS[4:6], "notes": []}}))
    assert "dated records at Walk.done, Walk.missed" in hp.error("stats", "a.json")


def test_lists_without_dates_are_accounted_for(hp):
    days = [{"date": day, "pages": 5, "tags": ["a", "b"], "quotes": [{"text": "c"}], "completed": [2]} for day in DAYS]
    hp.write("a.json", json.dumps({"habits": HABITS, "days": days}))
    assert {part["where"]: part["count"] for part in report(hp, "a.json")["left_out"]} == {
        "days.quotes": 12,
        "days.tags": 24,
    }


def test_the_days_of_habits_are_read_and_not_those_of_their_creation(hp):
    habits = [{"name": name, "createdAt": "2026-01-01", "dates": DONE[name]} for name in OPEN]
    assert summary(hp, hp.write("habits.json", json.dumps({"habits": habits}))) == EXPECTED


def test_shoes_and_books_are_no_habits(hp):
    runs = [{"day": day, "shoeId": 1, "stats": {"km": 5, "movingTime": "30:00"}} for day in DAYS]
    hp.write("a.json", json.dumps({"shoes": [{"id": 1, "name": "Clifton"}], "runs": runs}))
    assert summary(hp, "a.json") == {"Run": (12, 360)}
    books = [{"title": "Emma", "sittings": [{"date": day, "pages": 10} for day in DAYS]}]
    assert summary(hp, hp.write("b.json", json.dumps({"books": books}))) == {"pages": (12, 120)}


def test_a_private_exercise_stays_so(hp):
    exercises = [{"id": IDS[name], "name": name, "private": name == "Secret"} for name in DONE]
    log = [{"date": day, "exerciseId": IDS[name]} for name in DONE for day in DONE[name]]
    hp("build", hp.write("a.json", json.dumps({"exercises": exercises, "log": log})), "--no-cards")
    assert {path.name for path in (hp / "public/habits").iterdir() if path.is_dir()} == {"walk", "read"}


def test_a_unit_of_time_in_a_key_counts(hp):
    log = [{"date": day, "habit": "Read", "durationMs": 600000} for day in DAYS]
    assert summary(hp, hp.write("a.json", json.dumps(log))) == {"Read": (12, 120)}


def test_only_lists_that_are_named_after_what_is_done_are_joined_and_each_can_be_chosen(hp):
    lists = {key: [{"date": day, "count": 2} for day in DAYS] for key in ["walks", "swims", "ann@example.org"]}
    hp.write("a.json", json.dumps(lists))
    assert [habit["name"] for habit in report(hp, "a.json")["offers"][0]["habits"]] == ["walks", "swims"]
    hp.write("habitpress.yaml", "sources: [{path: a.json, records: swims, name: Swim}]")
    assert summary(hp) == {"Swim": (12, 24)}


def test_an_exercises_unit_goes_to_its_entries(hp):
    exercises = [{"name": "Plank", "unit": "s", "log": [{"date": day, "value": 30} for day in DAYS]}]
    assert summary(hp, hp.write("a.json", json.dumps({"exercises": exercises}))) == {"Plank": (12, 6)}


def test_a_time_and_a_distance_in_parts(hp):
    run = {"distance": {"value": 10, "unit": "km"}, "time": {"hours": 1, "minutes": 2, "seconds": 30}}
    hp.write("runs.json", json.dumps([{"date": day} | run for day in DAYS]))
    (habit,) = hp.json("export", "runs.json", "--format", "json")["habits"]
    assert {(entry["value"], entry["metres"]) for entry in habit["entries"]} == {(62.5, 10000)}


def test_a_private_books_pages_are_not_counted(hp):
    sittings = [{"date": day, "pages": 10} for day in DAYS]
    books = [{"title": title, "private": title == "Secret", "sittings": sittings} for title in ["Emma", "Secret"]]
    assert summary(hp, hp.write("a.json", json.dumps({"books": books}))) == {"pages": (12, 120)}
    assert "marks as private (12)" in hp("check", "a.json", "--no-cards")
    assert "marks as private" in hp.error("check", hp.write("b.json", json.dumps({"books": books[1:]})))
