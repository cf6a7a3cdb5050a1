"""How long a row lasted, from its start and its end, whether a sheet or the settings name them."""

import pytest
from reading import summary

MAPPINGS = ["{path: a.csv}", "{path: a.csv, date: Start, end: End, habit: Habit}"]
FASTS = ["2026-03-20 20:00,2026-03-21 12:00", "2026-03-22 20:00,2026-03-23 12:00"]
LENGTHS = {
    "more than a day": ("2026-03-01 20:00,2026-03-03 08:00", 36 * 60),
    "dates with two readings": ("01/03/2026 20:00,03/03/2026 08:00", 36 * 60),
    "the clocks go forward": ("2026-03-28T22:00+01:00,2026-03-29T08:00+02:00", 9 * 60),
    "a night under one date": ("2026-03-01 22:00,2026-03-01 06:00", 8 * 60),
    "an overlap": ("2026-03-21 11:00,2026-03-21 13:00", 60),
}


def minutes_of(hp, mapping, row):
    hp.write("a.csv", "Habit,Start,End\n" + "".join(f"Fast,{times}\n" for times in [*FASTS, row]))
    hp.write("habitpress.yaml", f"date_order: dmy\nsources: [{mapping}]")
    return summary(hp)["Fast"][1] - len(FASTS) * 16 * 60


@pytest.mark.parametrize("mapping", MAPPINGS)
@pytest.mark.parametrize("case", LENGTHS)
def test_a_row_lasts_from_its_start_to_its_end(hp, mapping, case):
    row, minutes = LENGTHS[case]
    assert minutes_of(hp, mapping, row) == minutes
    assert hp.run("stats").stderr == ""


@pytest.mark.parametrize("mapping", MAPPINGS)
@pytest.mark.parametrize("end", ["2027-03-02", "2025-03-02"])
def test_a_mistyped_end_goes_by_the_clock_with_a_warning(hp, mapping, end):
    assert minutes_of(hp, mapping, f"2026-03-01 20:00,{end} 08:00") == 12 * 60
    assert "too far from their starts" in hp.run("stats").stderr


def test_a_late_night_does_not_overlap_the_night_before(hp):
    hp.write("a.csv", "Date,Habit,Start,End\n2026-03-01,Sleep,23:00,07:00\n2026-03-02,Sleep,00:30,07:30\n")
    assert summary(hp, "a.csv") == {"Sleep": (2, 15 * 60)}


def test_times_that_may_lack_am_and_pm_get_a_warning_and_a_setting(hp):
    rows = ["2026-03-01,Work,9:00,5:00", "2026-03-02,Work,8:00,12:00", "2026-03-02,Work,1:00,9:00"]
    hp.write("a.csv", "\n".join(["Date,Habit,Start,End", *rows]) + "\n")
    assert "clock: twelve_hour" in hp.run("stats", "a.csv").stderr
    hp("check", "a.csv", "--accept", "1")
    assert summary(hp) == {"Work": (2, 20 * 60)}
    assert hp.run("stats").stderr == ""


def test_nights_without_am_and_pm_are_offered_on_a_twelve_hour_clock(hp):
    hp.write("sleep.csv", "date,start,stop\n2026-03-01,11:30,5:30\n2026-03-02,10:30,5:30\n2026-03-03,1:00,6:00\n")
    hp("check", "sleep.csv", "--accept", "1")
    assert summary(hp) == {"Sleep": (3, 18 * 60)}
