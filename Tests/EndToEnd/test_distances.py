"""A distance beside a time, from its source to the figures."""

import pytest
from conftest import CASES, TODAY

STRAVA = """Activity ID,Activity Date,Activity Name,Activity Type,Elapsed Time,Distance,Elapsed Time,Moving Time,Distance
1,"Dec 14, 2026, 9:00:00 AM",Out,Run,2400,5.00,2400.0,1800.0,5000.0
2,"Dec 16, 2026, 9:00:00 AM",Far,Run,3700,10.00,3700.0,3600.0,10000.0
3,"Dec 17, 2026, 9:00:00 AM",Belt,Run,1200,0,1200.0,0,0
"""
HEALTH = """<?xml version="1.0" encoding="UTF-8"?>
<HealthData locale="en_US">
<Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="30" durationUnit="min" totalDistance="3"
 totalDistanceUnit="mi" sourceName="Watch" startDate="2026-12-14 08:00:00 +0000" endDate="2026-12-14 08:30:00 +0000"/>
<Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="40" durationUnit="min" sourceName="Watch"
 startDate="2026-12-15 08:00:00 +0000" endDate="2026-12-15 08:40:00 +0000">
<WorkoutStatistics type="HKQuantityTypeIdentifierActiveEnergyBurned" sum="400" unit="Cal"/>
<WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="4" unit="mi"/>
</Workout>
</HealthData>
"""


def figures(hp, name="Run", *words):
    habit = hp.habit(name, *words)
    return habit["total"], habit["distance"], habit["done_days"]


def km(total):
    return {"total": total, "unit": "km"}


@pytest.fixture
def strava(hp):
    hp.write("activities.csv", STRAVA)
    hp.write("habitpress.yaml", "sources: [activities.csv]\n")
    return hp


def test_strava_gives_moving_minutes_and_a_pace_of_the_runs_that_have_both(strava):
    assert figures(strava) == (110, km(15), 3)
    strava.write("a.liquid", "{% assign run = habits[0].summary %}{{ run.pace }} {{ run.headline }}")
    assert strava("render", "a.liquid").strip() == "6 15 km of running since 14 Dec"
    assert "15 km" in strava("receipt")


def test_miles_are_converted(strava):
    strava.write("habitpress.yaml", "sources: [activities.csv]\ndistance_unit: miles")
    assert figures(strava)[1] == {"total": 9.3206, "unit": "mi"}


def test_a_file_without_a_unit_has_no_distance_until_it_is_named(hp):
    assert figures(hp, "Running", CASES / "garmin.csv")[1] is None
    assert "distance_unit" in hp("check", CASES / "garmin.csv", "--no-cards")
    hp.write("habitpress.yaml", f"sources: [{{path: {CASES / 'garmin.csv'}, distance_unit: mi}}]")
    assert figures(hp, "Running")[1] == {"total": 10.5, "unit": "mi"}


def test_a_swim_in_metres_is_not_taken_for_kilometres(hp):
    rows = "Running,2026-03-01 08:00:00,false,Park,8.00,48:20\nPool Swim,2026-03-02 08:00:00,false,Pool,750,20:00\n"
    hp.write("a.csv", "Activity Type,Date,Favorite,Title,Distance,Time\n" + rows)
    hp.write("habitpress.yaml", "sources: [{path: a.csv, distance_unit: km}]")
    assert figures(hp, "Running") == (48.3333, km(8), 1)
    assert figures(hp, "Pool Swim")[1] is None
    assert "a.csv:3" in hp.run("stats").stderr


def test_a_mapping_names_its_distances(hp):
    hp.write("a.csv", "Date,Time,Dist\n2026-12-01,30 min,3\n2026-12-02,,2\n2026-12-03,10 min,1609.344 m\n")
    hp.write("habitpress.yaml", "sources: [{path: a.csv, name: Run, value: Time, distance: Dist, distance_unit: mi}]")
    assert figures(hp) == (40, {"total": 6, "unit": "mi"}, 3)


def test_apple_health_workouts_old_and_new(hp):
    hp.write("habitpress.yaml", "habits: {Run: {health: running}}")
    assert figures(hp, "Run", hp.write("export.xml", HEALTH)) == (70, {"total": 7, "unit": "mi"}, 2)


@pytest.mark.parametrize(
    ("kind", "total"), [(["--kind", "duration"], 58.5), (["--unit", "km"], 13), ([], 1)], ids=["time", "km", "check"]
)
def test_a_logged_time_and_distance_outlast_undo_and_every_export(hp, kind, total):
    hp("init")
    hp("habit", "add", "Run", *kind)
    assert "5 km in 30 min" in hp("log", "run", "30min", "5km")
    hp("log", "run", "5km", "0:28:30")
    hp("log", "run", "3km")
    hp("log", "run", "9km")
    hp("undo")
    assert figures(hp) == (total, km(13), 1)
    for format in ["json", "csv"]:
        hp("export", "--format", format, "-o", f"copy.{format}")
        assert figures(hp, "Run", f"copy.{format}") == (total, km(13), 1)
    assert "could be hours or minutes" in hp.error("log", "run", "28:30", "5km")


def test_unit_km_judges_a_habit_by_its_distances(strava):
    strava.write("habitpress.yaml", "sources: [activities.csv]\nhabits: {Run: {unit: km, minimum: 6}}")
    assert figures(strava) == (15, km(15), 1)


def test_a_unit_converts_or_is_refused(hp):
    source = hp.write("a.csv", f"Date,Run (m),Yoga (min)\n{TODAY},5000,300\n")
    hp.write("habitpress.yaml", "habits: {Run: {unit: km}}")
    assert figures(hp, "Run", source) == (5, km(5), 1)
    for setting in ["Run: {unit: kg}", "Yoga: {unit: km}"]:
        hp.write("habitpress.yaml", f"habits: {{{setting}}}")
        error = hp.error("stats", source)
        assert "habitpress.yaml:1" in error and "cannot be turned into" in error


def test_logging_through_a_converted_unit_leaves_the_stored_one(hp):
    hp("init")
    hp("habit", "add", "Run", "--kind", "duration")
    hp("log", "run", "30min", "5km", "--date", "yesterday")
    hp.write("habitpress.yaml", "habits: {Run: {unit: km}}")
    hp("log", "run", "8km", "50min")
    entries = hp.json("export")["habits"][0]["entries"]
    assert [(entry["value"], entry["metres"]) for entry in entries] == [(30, 5000), (50, 8000)]


def test_a_sheet_in_km_joins_strava_without_a_relabel(strava):
    strava.write("b.csv", "Date,Run (km)\n2026-12-10,7\n")
    for sources in [["activities.csv", "b.csv"], ["b.csv", "activities.csv"]]:
        assert figures(strava, "Run", *sources)[1:] == (km(22), 4)
        assert strava.run("stats", *sources).stderr == ""


def test_a_private_habits_distance_and_unit_leave_no_trace(hp):
    hp.write("habitpress.yaml", "habits: {Secret: {private: true}}\nlead: Secret")
    hp("build", hp.write("a.csv", "Date,Secret (mi),Run (km)\n2026-12-14,9,5\n2026-12-15,9,\n"), "--out", "with")
    hp.write("habitpress.yaml", "{}")
    hp("build", hp.write("a.csv", "Date,Run (km)\n2026-12-14,5\n"), "--out", "without")
    assert hp.files("with") == hp.files("without")
