"""Tables and JSON that no mapping knows: what is read at once, what is offered, and what is accounted for."""

import io
import json
import random
import sqlite3
import subprocess
import zipfile
from datetime import date, timedelta

import pytest
import yaml
from conftest import ENVIRONMENT
from reading import summary
from workbooks import write_ods, write_xlsx

DAYS = ["2026-03-01", "2026-03-04", "2026-03-09"]
LIFTS = "Date,Exercise,Set,Kg,Reps\n" + "".join(
    f"{day},{lift},{number},60,5\n" for day in DAYS for lift in ["Squat", "Row"] for number in [1, 2]
)


def table(header, *rows):
    return "\n".join([header, *(f"{day},{row}" for day, row in zip(DAYS, rows, strict=False))]) + "\n"


def report(hp, source):
    (found,) = hp.json("check", "--json", "--no-cards", source, status=None)["sources"]
    return found


AT_ONCE = {
    "runs.csv": (
        table("Date,Distance (km),Time,Pace,Avg HR", "5,25:30,5:06,150", "10,1:00:00,6:00,151", "4,24:30,6:07,149"),
        {"Run": (3, 110)},
    ),
    "rides.csv": (table("Date,Miles,Time,Avg speed", "20,1:30,13.3", "30,2:00,15", "12,1:00,12"), {"Ride": (3, 270)}),
    "evening walks.csv": (table("Date,Time,Distance (km)", "18:30,2", "06:10,3", "12:45,9"), {"Walk": (3, 14)}),
    "running.csv": (
        table("Date,No,km,hours,minutes,seconds", "1,6,0,33,10", "2,12,1,5,0", "3,5,0,27,30"),
        {"Run": (3, pytest.approx(125.67, abs=0.01))},
    ),
    "reading.csv": (table("Date,Minutes,Pages", "20,10", "30,12", "15,8"), {"Minutes": (3, 65), "Pages": (3, 30)}),
    "thesis.csv": (table("Datum,Dauer in h", "2", "1", "3"), {"Dauer in h": (3, 360)}),
    "plank.csv": (table("Date,Hold", "25:30", "48:30", "10:00"), {"Hold": (3, 84)}),
    "six digits.csv": ("Date (YYMMDD),Pages\n260301,5\n260314,6\n260329,7\n", {"Pages": (3, 18)}),
    "spaces.txt": (table("Date,Pages", "5", "6", "7").replace(",", "  "), {"Pages": (3, 18)}),
    "typo.csv": (table("Date,Pages", "10", "2O", "15"), {"Pages": (2, 25)}),
    "word.csv": (table("Date,Habit,Value", "Read,10", "Read,twenty", "Read,15"), {"Read": (2, 25)}),
    "sums.csv": (
        "Date,Words,So far,Rank\n2026-03-01,10,10,4\n2026-03-02,30,40,3\n2026-03-03,5,45,3\n2026-03-04,20,65,2\n",
        {"Words": (4, 65)},
    ),
    "months.csv": (
        "December 2025\nHabit,1,2,3,4,5\nWalk,x,,,,\nJanuary\nHabit,1,2,3,4,5\nWalk,,x,x,,\n",
        {"Walk": (3, 3)},
    ),
    "goodreads.csv": (
        "Title,Date Read,Date Added,Exclusive Shelf\nA,2026/03/04,2026/01/01,read\nB,2026/03/05,2026/01/01,dnf\n",
        {"Books": (1, 1)},
    ),
    "toggl.csv": (
        "Email,Project,Start date,Duration\na,Piano,2026-03-01,00:20:00\na,-,2026-03-02,00:10:00\n",
        {"Piano": (1, 20), "No project": (1, 10)},
    ),
    "own.org": (
        '#+TODO: SOON(s) | MADE(m) SKIPPED\n* SOON Bread\n:STYLE: habit\n- State "MADE" from "SOON" [2026-03-02 Mon]\n'
        '- State "SKIPPED" from "SOON" [2026-03-03 Tue]\n',
        {"Bread": (1, 1)},
    ),
    "list.json": (json.dumps([{"day": day, "habit": "Read", "value": 4} for day in DAYS]), {"Read": (3, 12)}),
    "keyed.json": (json.dumps({day: {"water": 2, "yoga": True} for day in DAYS}), {"water": (3, 6), "yoga": (3, 3)}),
    "names.json": (json.dumps({"Floss": DAYS, "Call": DAYS[:1]}), {"Floss": (3, 3), "Call": (1, 1)}),
    "nested.json": (
        json.dumps({"data": {"habits": [{"name": "Floss", "color": 7, "history": dict.fromkeys(DAYS, True)}]}}),
        {"Floss": (3, 3)},
    ),
    "joined.json": (
        json.dumps({"habits": [{"id": 7, "name": "Yoga"}], "logs": [{"habitId": 7, "date": day} for day in DAYS]}),
        {"Yoga": (3, 3)},
    ),
    "years.json": (
        json.dumps({day[:4]: [{"date": day, "Yoga": True}] for day in ["2025-03-01", "2026-03-01"]}),
        {"Yoga": (2, 2)},
    ),
    "ids.json": (
        json.dumps({f"k{n}": {"date": f"2026-03-0{n}", "Piano": "PT1H5M"} for n in range(1, 6)}),
        {"Piano": (5, 325)},
    ),
    "rides.json": (
        json.dumps(
            [
                {"date": day, "km": 20, "duration": 3600} | ({"time": "1:00:00"} if day == DAYS[0] else {})
                for day in DAYS
            ]
        ),
        {"Ride": (3, 180)},
    ),
    "pixels.json": (
        json.dumps([{"date": day, "entries": [{"type": "Stretch", "value": 7}]} for day in DAYS]),
        {"Stretch": (3, 21)},
    ),
    "sheet.json": (json.dumps({"values": [["Date", "Pages"], *([day, 4] for day in DAYS)]}), {"Pages": (3, 12)}),
    "hours.csv": (
        "Date,Thesis,Total thesis\n2026-03-01,2,14\n" + "".join(f"2026-03-0{n},2,\n" for n in range(2, 8)),
        {"Thesis": (7, 14)},
    ),
    "columns.json": (json.dumps({"date": DAYS, "steps": [100, 200, 300]}), {"steps": (3, 600)}),
    "frame.json": (
        json.dumps({"date": dict(enumerate(DAYS)), "pages": dict(enumerate([4, 5, 6]))}),
        {"pages": (3, 15)},
    ),
    "weekdays.json": (
        json.dumps({"habits": [{"name": "Floss", "days": DAYS, "weekdays": [1, 3, 5]}]}),
        {"Floss": (3, 3)},
    ),
    "parts.json": (
        json.dumps([{"date": {"year": 2026, "month": "03", "day": day}, "pages": 5} for day in [1, 2]]),
        {"pages": (2, 10)},
    ),
    "details.json": (
        json.dumps(
            [{"date": f"2026-03-{n}", "pages": 2, "edits": [{"at": f"2026-03-{n}T10:00"}]} for n in range(10, 22)]
        ),
        {"pages": (12, 24)},
    ),
    "split.csv": ("Tag,Monat,Jahr,Seiten\n1,3,2026,8\n2,3,2026,4\n", {"Seiten": (2, 12)}),
    "dinner.csv": (table("Date,Dinner,Piano", "19:30,0:30", "20:15,0:45", "12:00,1:00"), {"Piano": (3, 135)}),
    "fast.csv": (table("Date,Fasting", "16:00", "14:00"), {"Fasting": (2, 1800)}),
    "spelled.csv": (table("Date,Piano", '"1 hour, 5 minutes"', "2 hours and 10 minutes"), {"Piano": (2, 195)}),
    "both.csv": (
        table("Date,Run miles,Bike miles,Total miles", "3,10,13", "4,,4", "2,20,22"),
        {"Run miles": (3, 9), "Bike miles": (2, 30)},
    ),
    "scales.csv": (
        table("Date,Focus (1-10),Squats (10)", "7,10", "4,8"),
        {"Focus (1-10)": (2, None), "Squats (10)": (2, 18)},
    ),
    "scale.csv": (
        table("Date,Weight,BMI,bone,Floors", "80,24,3.1,2", "81,24.3,3.2,9", "80,24,3.1,5"),
        {"Weight": (3, None), "BMI": (3, None), "bone": (3, None), "Floors": (3, 16)},
    ),
    "study.csv": (
        table("Date,Observation,Pages,proportion_read,Day Score", "1,5,0.2,0.5", "2,9,0.4,1", "3,2,0.1,0.25"),
        {"Pages": (3, 16), "proportion_read": (3, None), "Day Score": (3, None)},
    ),
    "lines.jsonl": (
        "".join(f'{{"ts": {1772366400 + 86400 * n}, "steps": 100}}\n' for n in range(3)),
        {"steps": (3, 300)},
    ),
    "timer.json": (
        json.dumps({"tasks": [{"title": "Study", "records": [{"start": 1772366400000, "end": 1772368200000}]}]}),
        {"Study": (1, 30)},
    ),
    "pages.csv": (
        "Habit,Start,End,Chapters\nRead,2026-03-01 10:00,2026-03-01 11:00,2\nRead,2026-03-02 10:00,2026-03-02 10:30,3\n",
        {"Read": (2, 5)},
    ),
    "years.csv": ("Year,Date,Walk\n2025,30 Dec,x\n2026,30 Jan,x\n", {"Walk": (2, 2)}),
    "wider.csv": ("Date,Walk\n2026-02-27,x\nDate,Walk,Swim\n2026-03-01,x,x\n", {"Walk": (2, 2), "Swim": (1, 1)}),
    "mornings.csv": (
        "Date,Wakeup,Pages\n" + "".join(f"2026-03-{day},{6 + day % 3},4\n" for day in range(10, 22)),
        {"Wakeup": (12, None), "Pages": (12, 48)},
    ),
    "shares of one.csv": (
        "Date,Energy,Stress,Company\n"
        + "".join(f"2026-03-{day},0.{day},0.{day + 9},0.{day * 3}\n" for day in range(10, 18)),
        {"Energy": (8, None), "Stress": (8, None), "Company": (8, None)},
    ),
    "running log.csv": (
        table("date,Run type,distance_km,time_mmss", "Easy,5,30:00", "Long,10,58:30", "Tempo,4,20:30"),
        {"Run": (3, 109)},
    ),
    "cycling.csv": (
        "Date,Distance,Avg speed\n" + "".join(f"2026-03-{day},11.{day * 7 % 10 or 3},14\n" for day in range(10, 22)),
        {"Ride": (12, pytest.approx(137.8))},
    ),
    "corrected.csv": (
        "Date,Words\n" + "".join(f"2026-03-{day},{-9 if day == 12 else day % 2 * 90 + 10}\n" for day in range(10, 32)),
        {"Words": (21, 1200)},
    ),
    "wrapped.json": (
        json.dumps([{"entry": {"created_at": "2026-04-01", "date_at": day, "minutes": 5}} for day in DAYS]),
        {"minutes": (3, 15)},
    ),
    "weather.csv": (
        table(
            "Date,is_weekend,time_up,Regularity,Outside (°F),Fraction read,Pages",
            "1,7:30,80%,50,0.5,3",
            "0,6:45,70%,61,0.7,4",
        ),
        {"Regularity": (2, None), "Outside (°F)": (2, None), "Fraction read": (2, None), "Pages": (2, 7)},
    ),
    "ruby.csv": ("Date,Pages\nSun Mar 01 00:00:00 -0700 2026,3\nMon Mar  2 10:30:00 2026,4\n", {"Pages": (2, 7)}),
    "sleep diary.csv": (
        table("Date,Sleep hours,Nap minutes,Screen minutes", "7,20,45", "8,30,60"),
        {"Sleep hours": (2, 900), "Nap minutes": (2, 50), "Screen minutes": (2, 105)},
    ),
    "few columns.csv": (
        "full_date,weekday,time,mood\n2026-03-02,Monday,21:00,rad\n2026-03-02,Monday,09:00,meh\n",
        {"Mood": (1, 4)},
    ),
}
OFFERED = {
    "lifts.csv": (LIFTS, {"Lifting": (3, 3)}),
    "shelf.csv": (
        "Title,Author,Pages,Started,Finished\nA,X,300,2026-01-01,2026-03-01\nB,Y,200,2026-01-01,2026-03-09\n",
        {"Books": (2, 2)},
    ),
    "sleep.csv": (
        "Start,End\n2026-03-01 23:00,2026-03-02 07:00\n2026-03-02 23:30,2026-03-03 06:30\n",
        {"Sleep": (2, 900)},
    ),
    "nights.json": (
        json.dumps([{"date": day, "total": 7.5, "deep": 60, "rem": 90, "spo2": 95} for day in DAYS]),
        {"Sleep": (3, 1350)},
    ),
    "fetched twice.csv": (
        "dateOfSleep,logId,minutesAsleep,remMinutes\n" + "".join(f"2026-03-0{day},{day},400,80\n" for day in "123455"),
        {"Sleep": (5, 2000)},
    ),
    "weeks.csv": ("Week,Gym\n2026-W09,2\n2026-W10,3\n", {"Gym": (2, 5)}),
    "week numbers.csv": ("Week,Gym\nWeek 9,2\nWeek 10,3\n", {"Gym": (2, 5)}),
    "by month.csv": ("Month,Books\n2026-01,2\n2026-02,1\n", {"Books": (2, 3)}),
    "timer.json": (
        json.dumps(
            [{"startNanos": 1772366400e9 + n * 86400e9, "endNanos": 1772367000e9 + n * 86400e9} for n in range(3)]
        ),
        {"timer": (3, 30)},
    ),
    "gym.json": (
        json.dumps([{"title": "Legs", "start_time": f"{day}T10:00Z", "end_time": f"{day}T11:00Z"} for day in DAYS]),
        {"gym": (3, 180)},
    ),
    "sessions.csv": (table("date,durationMin,volume", "30,9000", "40,9500", "50,7000"), {"sessions": (3, 120)}),
    "weight.csv": ("2026-03-01,am,80.5,21\n2026-03-01,pm,81,22\n2026-03-02,am,80,21\n", {"Weight": (2, None)}),
    "jogs.csv": (
        "".join(f"{day},Jog,5,00:30:00\n" for day in DAYS),
        {"Jog": (3, 90)},
    ),
    "mood.csv": ("1772366400000,7\n1772452800000,4\n", {"Mood": (2, None)}),
    "sleep twice.csv": (
        "Start,End\n2026-03-01 23:00,2026-03-02 07:00\n2026-03-01 23:30,2026-03-02 07:10\n",
        {"Sleep": (1, 490)},
    ),
    "pushups.csv": (table("Date,Set 1,Set 2", "20,10", "22,", "25,15"), {"Push-ups": (3, 92)}),
    "bars.csv": (table("Date,Squat,Deadlift", "60x5x3,80", "62.5x5x3,", "65x5x3,85"), {"Lifting": (3, 3)}),
    "yoga.csv": ("date\n" + "\n".join(DAYS), {"yoga": (3, 3)}),
    "writing.csv": ("".join(f"{day},08:15,09:00,0.45\n" for day in DAYS), {"writing": (3, 135)}),
    "sleep in parts.csv": ("".join(f"{day},200,220,420\n" for day in DAYS), {"Sleep": (3, 1260)}),
    "schlaf.csv": (
        "von,bis,leicht (s),rem (s),Duration to sleep (s)\n"
        + "".join(f"2026-03-0{n} 23:00,2026-03-0{n + 1} 07:00,14000,3000,120\n" for n in [1, 2]),
        {"Sleep": (2, 960)},
    ),
    "restless.csv": (
        "Start,End,Duration,Restless Minutes,Awake Minutes\n"
        + "".join(f"2026-03-0{n} 23:00,2026-03-0{n + 1} 07:00,450,20,10\n" for n in [1, 2]),
        {"Sleep": (2, 900)},
    ),
    "answers.csv": (
        "Day,Zone,Question,Answered yes\n"
        + "".join(
            f"{day},Z{day[-1] == '1'},{name},{name == 'Coffee'}\n" for day in DAYS for name in ["Coffee", "Wine"]
        ),
        {"Coffee": (3, 3), "Wine": (0, 0)},
    ),
    "zones.json": (
        json.dumps(
            [
                {"saved": "2026-03-20T09:00Z", "start": f"{day}T10:00Z", "end": f"{day}T11:00Z", "zoneMillis": 90000}
                for day in DAYS
            ]
        ),
        {"zones": (3, 180)},
    ),
    "to read.csv": (
        "title,author,date_finished\nA,X,\nB,Y,2026-03-01\nC,Z,2026-03-09\n",
        {"Books": (2, 2)},
    ),
    "by name of month.csv": ("Month,Books\nJanuary 2026,2\nFeb 2026,1\n", {"Books": (2, 3)}),
    "watch.csv": (
        table(
            "Date,totalSteps,totalDistanceMeters,"
            + ",".join(f"{word}Zone{n}" for word in ["max", "spent"] for n in range(13)),
            *["9000,7000" + ",60" * 26] * 3,
        )
        .replace("03-04", "03-02")
        .replace("03-09", "03-03"),
        {"Steps": (3, 27000)},
    ),
    "health.csv": (
        table("Date,stress_duration_min,sleep_duration_hrs,rem_min,deep_min", *["400,7,90,60"] * 3),
        {"Sleep": (3, 1260)},
    ),
    "bare.csv": ("2026-03-01,12\n2026-03-02,8\n", {"bare": (2, 20)}),
    "yearless.csv": ("Date,Walk\n30 Dec,x\n31 Dec,x\n1 Jan,x\n", {"Walk": (3, 3)}),
    "order.csv": ("Date,Walk\n01/03/2026,x\n02/03/2026,x\n", {"Walk": (2, 2)}),
    "other.csv": (
        "Tipo de actividad,Fecha,Título,Distancia,Calorías,Tiempo,FC media,Ritmo medio\n"
        + "".join(f"Carrera,{day},SECRET,5,300,00:30:00,150,6:00\n" for day in DAYS),
        {"Carrera": (3, 90)},
    ),
    "owned.csv": (table("Finished,Title,Author,Owned,Rating", "A,X,yes,4", "B,Y,no,5", "C,Y,yes,3"), {"Books": (3, 3)}),
    "long ago.csv": (
        "Title,Author,Date\nA,X,2026-03-01\nB,X,2018\nC,X,Spring 2019\nD,X,2026-03-04\nE,X,2020-04\n",
        {"Books": (2, 2)},
    ),
    "sleep stages.csv": (
        "start,end,value\n2026-03-01 22:30,2026-03-02 07:30,InBed\n2026-03-01 23:00,2026-03-02 03:00,Asleep\n"
        "2026-03-02 03:00,2026-03-02 03:30,Awake\n2026-03-02 03:30,2026-03-02 07:00,Asleep\n",
        {"Sleep": (1, 450)},
    ),
    "sleep saved later.json": (
        json.dumps(
            [
                {
                    "timestamp": 1775000000,
                    "bedTime": {"year": 2026, "month": 3, "day": day, "hour": 23, "minute": 0},
                    "riseTime": {"year": 2026, "month": 3, "day": day + 1, "hour": 6, "minute": 30},
                }
                for day in [1, 2, 3]
            ]
        ),
        {"Sleep": (3, 1350)},
    ),
    "mood by hour.csv": (
        "Date,Time,Happiness,Activity\n" + "".join(f"{day},{hour},4,2\n" for day in DAYS for hour in [12, 17]),
        {"Happiness": (3, None)},
    ),
    "calls.csv": (
        "Date,Time,Activity type\n" + "".join(f"{day},{hour}:15,Call\n" for day in DAYS for hour in [14, 19]),
        {"Call": (3, 6)},
    ),
    "terms.csv": (
        "Start date,End date,Hours,Minutes,Topic\n"
        + "".join(
            f"{date(2026, 1, 5) + timedelta(7 * n)},{date(2026, 1, 11) + timedelta(7 * n)},30,0,a{n}\n"
            for n in range(8)
        ),
        {"terms": (8, 14400)},
    ),
    "sittings.csv": (
        table("Date,Title,Pages,Current page,Pages read", "A,300,20,20", "A,300,50,30", "A,300,55,5"),
        {"Reading": (3, 55)},
    ),
    "books.tsv": (
        '1-May-26\tOn Sand\t"Doe, Roe"\t6\tShort, and dry\n3-May-26\tSalt\tPoe\t2\tNo\n9-May-26\tA, B, C\tPoe\t5\tYes\n',
        {"Books": (3, 3)},
    ),
    "unix.csv": (
        "start,end,activity\n" + "".join(f"{1772366400 + n * 86400},{1772368200 + n * 86400},work\n" for n in range(3)),
        {"work": (3, 90)},
    ),
    "sleep in short.csv": (table("d,t,dp,li,rm", *["7h 0m,1h 0m,4h 30m,1h 30m"] * 3), {"Sleep": (3, 1260)}),
    "sleep marks.csv": (table("day,deep,rem,total_sleep,score", *["98,71,92,80"] * 3), {"Sleep score": (3, None)}),
    "planks among sets.csv": (
        "Date,Exercise,Reps,Weight,Duration(s)\n"
        + "".join(f"{day},Squat,5,60,0\n" for day in DAYS)
        + "2026-03-09,Plank,0,0,60\n",
        {"Lifting": (3, 3)},
    ),
    "commute.csv": (
        table("Date,Day type,Distance (km),Minutes,Code", "weekday,10,30,4", "weekend,20,60,7", "weekday,10,30,5"),
        {"commute": (3, 120)},
    ),
    "slips.csv": (
        "Date,Walk\n" + "".join(f"2026-04-{day},x\n" for day in range(10, 32)) + "0026-05-01,x\n",
        {"Walk": (21, 21)},
    ),
    "never.csv": ("Title,Author,Date\nA,X,2026-03-01\nB,X,1970-01-01\nC,X,2026-03-04\n", {"Books": (2, 2)}),
    "sleep levels.csv": (
        "dateTime,level,seconds\n2026-03-02 01:00,wake,60\n2026-03-02 01:01,light,3000\n2026-03-02 01:51,deep,600\n",
        {"Sleep": (1, 60)},
    ),
    "one without a year.csv": (
        "Date,Walk\n" + "".join(f"2026-04-{day},x\n" for day in range(10, 22)) + "22 Apr,x\n",
        {"Walk": (13, 13)},
    ),
    "numbered days.csv": ("Date,Week,Draw\n4/20,1,2\n4/21,1,3\n", {"Draw": (2, 5)}),
    "study.csv": (
        "2026-03-01,Algebra,Quiz,1,30\n2026-03-02,Algebra,2,0,45\n2026-03-03,Algebra,3,2,0\n",
        {"study": (3, 255)},
    ),
    "laps.json": (
        json.dumps(
            [
                {"name": name, "date": day, "type": "gym", "duration": 1800, "laps": [{"at": f"{day}T10:00Z"}]}
                for day in [f"2026-03-{number}" for number in range(10, 22)]
                for name in [f"Legs {day[-2:]}", f"Arms {day[-2:]}"]
            ]
        ),
        {"gym": (12, 720)},
    ),
    "thesis work.csv": (
        "Date;Start(HH:MM);Stop(HH:MM)\n2026-03-01;09:00;11:00\n2026-03-01;12:00;12:30\n2026-03-02;10:00;11:00\n",
        {"thesis work": (2, 210)},
    ),
    "moving.csv": (
        table(
            "Date,Type,Duration (s),Moving time (s),Distance (km),Load", "Run,1800,1700,5,9", *["Dance,600,0,0,4"] * 2
        ),
        {"Run": (1, 30), "Dance": (2, 20)},
    ),
    "my library.csv": (
        "11,Salt,4.2,,2026/01/01\n12,Sand,3.9,2026/03/04,2026/01/01\n13,Silt,3.5,2026/03/09,2026/01/01\n",
        {"Books": (2, 2)},
    ),
    "unheaded.csv": (
        "".join(f"Run,{day} 16:23:17,12,887,01:24:52,167,7:04\n" for day in DAYS),
        {"Run": (3, pytest.approx(254.6, abs=0.01))},
    ),
}


@pytest.mark.parametrize("name", AT_ONCE)
def test_read_at_once(hp, name):
    text, expected = AT_ONCE[name]
    assert summary(hp, hp.write(name, text)) == expected


@pytest.mark.parametrize("name", OFFERED)
def test_the_first_offer_is_right_and_gives_what_it_says(hp, name):
    text, expected = OFFERED[name]
    found = report(hp, hp.write(name, text))
    assert found["format"] is None and "SECRET" not in hp.error("check", name)
    assert {habit["name"]: (habit["done_days"], habit["total"]) for habit in found["offers"][0]["habits"]} == expected
    for offer in found["offers"]:
        hp.write("trial.yaml", json.dumps({"sources": [offer["source"]]}))
        assert list(summary(hp, "--config", "trial.yaml")) == [habit["name"] for habit in offer["habits"]]
    hp("check", name, "--accept", "1")
    assert summary(hp) == expected


def test_a_run_has_its_distance_once_its_unit_is_known(hp):
    hp.write("runs.csv", table("Date,Distance,Time,Pace", "5,25:00,5:00", "10,50:00,5:00", "4,20:00,5:00"))
    assert hp.habit("Run", "runs.csv")["distance"] is None
    assert "with --accept 2" in hp("check", "runs.csv", "--no-cards")
    hp("check", "runs.csv", "--accept", "2")
    assert hp.habit("Run")["distance"] == {"total": 19, "unit": "mi"}


@pytest.mark.parametrize("heading", ["Distance (km)", "Distance"])
def test_minutes_that_a_spreadsheet_took_for_hours_are_told_by_their_speed(hp, heading):
    hp.write("a.csv", table(f"Date,{heading},Time", "5,25:30:00", "12,1:10:00", "160,26:15:00"))
    hp.write("habitpress.yaml", f"sources: [{{path: a.csv, name: Run, value: Time, distance: {heading}}}]")
    assert summary(hp) == {"Run": (3, 25.5 + 70 + 26 * 60 + 15)}
    assert "a.csv:2: warning: left out: the hours of times such as 25:30:00" in hp.run("stats").stderr


def test_a_long_time_in_plain_minutes_is_taken_as_written(hp):
    hp.write("swims.csv", table("Date,Distance (km),Minutes", "1,30", "2,60", "1,900"))
    hp.write("habitpress.yaml", "sources: [{path: swims.csv, name: Swim, value: Minutes, distance: Distance (km)}]")
    assert summary(hp) == {"Swim": (3, 990)}


def test_miles_are_offered_first_where_the_month_comes_first(hp):
    hp.write("runs.csv", "Date,Distance,Time,Pace\n3/13/2026,5,45:00,9:00\n3/15/2026,3,27:00,9:00\n")
    assert [offer["source"]["distance_unit"] for offer in report(hp, "runs.csv")["offers"]] == ["mi", "km"]


def test_an_offer_names_metres_and_shows_the_distance(hp):
    hp.write("runs.csv", table("Date,Distance,Duration,Shoe,Code", "5000,1500,a,7", "10000,3000,b,9", "4000,1200,a,3"))
    assert "Run: 3 days, 95 minutes, 19 km" in hp.error("check", "runs.csv")
    hp("check", "runs.csv", "--accept", "1")
    assert hp.habit("Run")["distance"] == {"total": 19, "unit": "km"}


def test_ratings_and_named_rates_are_measures(hp):
    hp.write("a.csv", table("Date,Energy,Typing speed,Pages", "7,80,10", "4,82,12", "9,85,3"))
    assert {name: total is None for name, (_, total) in summary(hp, "a.csv").items()} == {
        "Energy": True,
        "Pages": False,
    }
    hp.write("habitpress.yaml", "sources: [a.csv]\nhabits: [Typing speed]")
    assert hp.habit("Typing speed")["kind"] == "measure"


def test_numbers_that_keep_to_a_level_are_readings(hp):
    chance = random.Random(1)
    rows = ["Date,Hydration,stride,walkHR,Loop (km),Water"]
    for offset in range(30):
        ranges = [(38, 39), (62, 75), (85, 99), (5, 5.1), (1, 3)]
        rows.append(
            ",".join([str(date(2026, 3, 1) + timedelta(offset)), *(f"{chance.uniform(*ends):.2f}" for ends in ranges)])
        )
    habits = summary(hp, hp.write("a.csv", "\n".join(rows)))
    assert [name for name, (_, total) in habits.items() if total is not None] == ["Loop", "Water"]


def test_a_manuscripts_length_is_a_reading_and_a_days_words_add_up(hp):
    rows = [
        f"2026-03-{day:02},{20000 + day * 450},{1000 + day * 370 % 900},{1000 + day * 50}\n" for day in range(1, 21)
    ]
    hp.write("a.csv", "Date,Thesis,Words,Swim (m)\n" + "".join(rows))
    kinds = {habit["name"]: habit["kind"] for habit in hp.json("stats", "--json", "a.csv")["habits"]}
    assert kinds == {"Thesis": "measure", "Words": "count", "Swim": "count"}


def test_a_list_of_dates_is_not_split_at_its_spaces(hp):
    source = hp.write("gym.txt", "Gym days\n2026-03-01 Sun\n2026-03-04 Wed\n2026-03-09 Mon\n")
    assert report(hp, source)["offers"][0]["source"]["date"] == "Gym days"


def test_numbered_weeks_go_on_into_the_next_year(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, schedule: weekly, year: 2025}]")
    hp.write("a.csv", "Week,Gym\n52,2\n1,3\n")
    (habit,) = hp.json("export")["habits"]
    assert [entry["day"] for entry in habit["entries"]] == ["2025-12-22", "2025-12-29"]
    assert hp.habit("Gym")["schedule"] == "1 per week"


def test_a_named_date_column_is_not_found_in_the_export_details(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, date: Date, name: Walk, value: Steps}]")
    hp.write("a.csv", "Date,2026-04-01\n\nDate,Steps,Place\n2026-03-01,30,park\n2026-03-02,40,town\n")
    assert summary(hp) == {"Walk": (2, 70)}


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("Date,Floss,Plank", ["x,48:20", "x,31:40", "x,10:00"], {"Floss": (3, 3), "Plank": (3, 90)}),
        ("Date,Read,So far", ["10,10", "5,15", "20,35", "8,43", "7,50"], {"Read": (5, 50)}),
    ],
)
@pytest.mark.parametrize("empty_days", [0, 600])
def test_a_column_is_judged_alike_after_many_empty_days(hp, header, rows, expected, empty_days):
    first = date(2024, 1, 1)
    lines = [f"{first + timedelta(day)},{row}" for day, row in enumerate(["-,-"] * empty_days + rows)]
    hp.write("habitpress.yaml", "sources: [a.csv]")
    hp.write("a.csv", "\n".join([header, *lines, ""]))
    assert summary(hp) == expected


def test_a_stray_date_costs_a_mapped_table_only_its_row(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, date: Read, name: Books, unit: books}]")
    hp.write("a.csv", "Title,Read\n" + "".join(f"B{day},2026-03-{day}\n" for day in range(10, 22)) + "C,31/31/2019\n")
    assert summary(hp) == {"Books": (12, 12)}
    assert "a.csv:14: column 'Read': warning: this row is left out" in hp.run("stats").stderr
    hp.write("a.csv", "Title,Author,Read\nA,X,2026-03-01\nB,Y,2026-03-02\nC,Z,2021-04-45\n")
    assert "'2021-04-45' is not a date" in hp.error("stats")


def test_one_wide_row_among_many_costs_only_itself(hp):
    rows = [f"{date(2026, 1, 1) + timedelta(offset)},5" for offset in range(60)]
    hp.write("a.csv", "\n".join(["Date,Pages", *rows, "2026-03-05,5,late", ""]))
    assert summary(hp, "a.csv") == {"Pages": (60, 300)}
    assert "a.csv:62: warning: this row is left out: this row has 3 cells" in hp.run("stats", "a.csv").stderr
    hp.write("a.csv", "\n".join(["Date,Pages", *rows, "2026-03-05,5,late", "2026-03-06,1,5", ""]))
    assert "a.csv:62: error: this row has 3 cells" in hp.error("stats", "a.csv")


def test_a_comma_in_one_of_loops_names_shifts_no_habit(hp):
    rows = "2026-03-02,2,0,\n2026-03-01,2,2,\n"
    hp.write("Checkmarks.csv", "Date,Learn, daily,Walk,\n" + rows)
    assert "a name seems to hold a comma" in hp.error("stats", "Checkmarks.csv")
    hp.write("Checkmarks.csv", 'Date,"Learn, daily",Walk,\n' + rows)
    assert summary(hp, "Checkmarks.csv") == {"Learn, daily": (2, 2), "Walk": (1, 1)}


@pytest.mark.parametrize(("hours", "is_offered"), [(9, True), (90, False)])
def test_no_offer_has_days_of_more_than_24_hours(hp, hours, is_offered):
    hp.write("a.csv", "Date,Project,Hours\n" + "".join(f"{day},{name},{hours}\n" for day in DAYS for name in "AB"))
    assert bool(report(hp, "a.csv")["offers"]) == is_offered


def test_plain_columns_beside_a_night_are_read_and_the_night_is_offered(hp):
    rows = "".join(f"2026-03-0{n} 23:00;2026-03-0{n + 1} 07:00;80%;8:00;4000\n" for n in [1, 2])
    hp.write("a.csv", "Start;End;Quality;Time in bed;Activity (steps)\n" + rows)
    assert summary(hp, "a.csv") == {"Quality": (2, None), "Time in bed": (2, 960), "Activity": (2, 8000)}
    hp("check", "a.csv", "--accept", "1")
    assert summary(hp) == {"Sleep": (2, 960)}


def test_a_column_of_words_is_offered_as_ticks(hp):
    rows = "".join(f"2026-03-{day:02},{'Swim' if day % 2 else ''},x\n" for day in range(1, 25))
    hp("check", hp.write("a.csv", "Date,Outdoors,Read\n" + rows), "--accept", "1")
    assert summary(hp) == {"Outdoors": (12, 12), "Read": (24, 24)}


def test_a_stored_number_needs_no_decimal_mark(hp):
    rows = [["Date", "Water"], [DAYS[0], "1,5"], [DAYS[1], 1.125]]
    write_xlsx(hp / "a.xlsx", {"Log": rows})
    hp.write("a.json", json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]))
    assert summary(hp, "a.xlsx") == summary(hp, "a.json") == {"Water": (2, pytest.approx(2.625, abs=0.01))}


@pytest.mark.parametrize("seed", range(12))
def test_no_way_of_reading_a_table_publishes_what_is_private(hp, seed):
    chance = random.Random(seed)
    layout = chance.choice(["long", "outings", "events"])
    columns = {
        "long": lambda name: {"Habit": name, "Value": chance.randint(2, 9)},
        "outings": lambda name: {"Sport": name, "Distance (km)": 5, "Time": "0:30:00", "Avg HR": 150},
        "events": lambda name: {"Project": name, "Duration": "0:30:00", "Client": "Secret client"},
    }[layout]
    days = [str(date(2026, 3, 1) + timedelta(3 * offset)) for offset in range(12)]
    records = [
        {"Date": day} | columns(name) | {"Notes": "Secret note", "Location": "Secret place"}
        for day in days
        for name in ["Secret sport", "Rowing"]
    ]
    rows = [list(records[0]), *(list(record.values()) for record in records)]
    source = ["a.json", "a.xlsx", "a.ods", "a.csv"][seed % 4]
    if source == "a.json":
        hp.write(source, json.dumps(records))
    elif source == "a.csv":
        hp.write(source, "\n".join(",".join(map(str, row)) for row in rows))
    else:
        (write_xlsx if source == "a.xlsx" else write_ods)(hp / source, {"Log": rows})
    if report(hp, source)["format"] is None:
        hp("check", source, "--accept", "1")
    settings = hp / "habitpress.yaml"
    sources = settings.read_text() if settings.exists() else f"sources: [{source}]\n"
    settings.write_text(sources + "habits: {Secret sport: {private: true}}\n")
    hp("build", "--no-cards")
    files = [path for path in (hp / "public").rglob("*") if path.is_file()]
    assert (hp / "public/habits/rowing/index.html") in files
    assert [path for path in files if b"secret" in bytes(path.relative_to(hp.path)) + path.read_bytes().lower()] == []


def test_a_bad_cell_is_named_and_a_likely_reading_is_pointed_out(hp):
    hp.write("a.csv", table("Date,Pages,Sleep", "10,7.5", "2O,8", "15,6.5"))
    result = hp.run("check", "a.csv", "--no-cards")
    assert "a.csv:3: column 'Pages': warning: this cell is left out: '2O'" in result.stderr
    assert "habits: {Sleep: {kind: measure}}" in result.stdout


def test_years_go_on_from_the_first_row(hp):
    hp.write("habitpress.yaml", "sources: [{path: a.csv, header: false, date: 1, name: Walk, value: 2, year: 2024}]")
    hp.write("a.csv", "12/30,3\n12/31,4\n1/1,5\n")
    assert [entry["day"] for entry in hp.json("export")["habits"][0]["entries"]] == [
        "2024-12-30",
        "2024-12-31",
        "2025-01-01",
    ]


def test_several_lists_are_a_question(hp):
    lists = {
        "tea": [{"date": day, "cups": 2} for day in DAYS[:2]],
        "app": {"log": [{"date": day, "Yoga": True} for day in DAYS]},
    }
    offers = report(hp, hp.write("a.json", json.dumps(lists)))["offers"]
    assert [offer["source"] for offer in offers] == [{"path": "a.json", "records": name} for name in ["app.log", "tea"]]


@pytest.mark.parametrize(
    "sources",
    [
        "sources:\n  # First\n  - old.csv  # Old\n  - lifts.csv  # Gym\n",
        "sources: [old.csv, lifts.csv]  # First  # Old  # Gym\n",
        "sources:\n# First\n- path: old.csv  # Old\n  as_of: today  # Gym\n",
    ],
)
def test_accepting_keeps_comments_and_order(hp, sources):
    hp.write("lifts.csv", LIFTS)
    hp.write("old.csv", table("Date,Walk", "x"))
    hp.write("habitpress.yaml", f"# Mine\ntitle: 'A # B'\n{sources}\n# Looks\ntheme: paper  # Warm\n")
    hp("check", "lifts.csv", "--accept", "1")
    text = (hp / "habitpress.yaml").read_text()
    assert all(f"# {word}" in text for word in ["Mine", "First", "Old", "Gym", "Looks", "Warm"])
    assert list(yaml.safe_load(text)) == ["title", "sources", "theme"]
    assert list(summary(hp)) == ["Walk", "Lifting"]
    assert "no offer" in hp.error("check", "lifts.csv", "--accept", "1")


def test_accepting_keeps_a_pattern_other_keys_and_line_ends(hp):
    (hp / "habitpress.yaml").write_bytes(b"sources:\r\n  - {path: 'l*.csv', as_of: today}\r\n")
    hp("check", hp.write("lifts.csv", LIFTS), "--accept", "1")
    text = (hp / "habitpress.yaml").read_bytes()
    assert b'{path: "l*.csv", as_of: today, date: Date' in text and text.count(b"\r\n") == text.count(b"\n") == 2


def test_accepting_keeps_the_database_a_source(hp):
    hp("init", "--preset", "walk")
    assert "no offer 9" in hp.error("check", hp.write("lifts.csv", LIFTS), "--accept", "9")
    hp("check", "lifts.csv", "--accept", "1")
    assert len(summary(hp)) == 2


COLUMNS = {
    "Yoga": lambda chance: chance.choice(["x", "", "x"]),
    "Pages": lambda chance: chance.randint(2, 40),
    "Avg pace": lambda chance: f"5:{chance.randint(10, 59)}",
    "Weather": lambda chance: chance.choice(["grey", "bright"]),
    "Rank": lambda chance: chance.randint(2, 9),
    "Latitude": lambda chance: chance.uniform(2, 50),
    "Weekday": lambda chance: "Mon",
    "Bed time": lambda chance: "23:10",
    "Price": lambda chance: chance.randint(2, 90),
    "Total": lambda chance: chance.randint(2, 9),
    "Energy": lambda chance: chance.randint(2, 9),
}


@pytest.mark.parametrize("seed", range(20))
def test_a_column_is_a_habit_or_is_listed(hp, seed):
    chance = random.Random(seed)
    names = ["Pages", *chance.sample(sorted(set(COLUMNS) - {"Pages"}), chance.randint(1, 6))]
    days = [date(2026, 3, 1) + timedelta(offset * chance.choice([1, 3])) for offset in range(12)]
    rows = [{"Date": str(day)} | {name: COLUMNS[name](chance) for name in names} for day in days]
    lines = [",".join(rows[0]), *(",".join(map(str, row.values())) for row in rows)]
    source = hp.write("a.json", json.dumps(rows)) if seed % 2 else hp.write("a.csv", "\n".join(lines))
    if report(hp, source)["format"] is None:
        hp("check", source, "--accept", "1")
    listed = {part["where"] for part in report(hp, source)["left_out"]}
    habits = set(summary(hp, source))
    settings = (hp / "habitpress.yaml").read_text() if (hp / "habitpress.yaml").exists() else ""
    assert [
        name for name in names if name not in habits and f"column {name}" not in listed and name not in settings
    ] == []


def edit(path, member, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts[member]
    parts[member] = parts[member].replace(old, new, 1)
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


ROWS = [["Date", "Walk", "Pills"], [date(2026, 3, 1), "x", "x"], [date(2026, 3, 2), "x", "x"]]
SHEET = "xl/worksheets/s0.xml"


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods"])
def test_a_hidden_column_is_left_out_unless_named(hp, name):
    if name == "a.xlsx":
        write_xlsx(hp / name, {"Log": ROWS})
        edit(hp / name, SHEET, "<sheetData>", '<cols><col min="3" max="9" hidden="1"/></cols><sheetData>')
    else:
        write_ods(hp / name, {"Log": ROWS})
        columns = (
            '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
        )
        edit(hp / name, "content.xml", "<table:table-row>", columns + "<table:table-row>")
    assert list(summary(hp, name)) == ["Walk"]
    assert [part["where"] for part in report(hp, name)["left_out"]] == ["column Pills"]
    hp.write("habitpress.yaml", f"sources: [{{path: {name}, habits: [Walk, Pills]}}]")
    assert list(summary(hp)) == ["Walk", "Pills"]


def test_a_hidden_row_is_left_out_if_it_names_something(hp):
    write_xlsx(hp / "wide.xlsx", {"Log": ROWS})
    write_xlsx(hp / "long.xlsx", {"Log": [["Date", "Habit"], [DAYS[0], "Therapy"], [DAYS[1], "Walk"]]})
    for name in ["wide.xlsx", "long.xlsx"]:
        edit(hp / name, SHEET, '<row r="2">', '<row r="2" hidden="1">')
    assert summary(hp, "wide.xlsx")["Walk"] == (2, 2)
    assert summary(hp, "long.xlsx") == {"Walk": (1, 1)} and "hidden rows" in hp.run("stats", "long.xlsx").stderr


def test_a_hidden_sheet_and_a_text_box_are_no_cells(hp):
    write_ods(hp / "a.ods", {"Shown": [row[:2] for row in ROWS], "Mine": [["Date", "Therapy", "Pills"], *ROWS[1:]]})
    style = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    edit(
        hp / "a.ods",
        "content.xml",
        '<table:table table:name="Mine"',
        style + '<table:table table:style-name="off" table:name="Mine"',
    )
    edit(hp / "a.ods", "content.xml", "<text:p>Walk", "<draw:frame><text:p>Secret</text:p></draw:frame><text:p>Walk")
    assert list(summary(hp, "a.ods")) == ["Walk"]
    assert "hidden sheet 'Mine'" in hp("check", "a.ods", "--no-cards")


def test_elapsed_minutes_line_breaks_and_formulas_without_a_result(hp):
    rows = [["Date", "Study", "Notes"], [DAYS[0], timedelta(minutes=45), "one_x000D_\ntwo"], [DAYS[1], 77]]
    write_xlsx(hp / "a.xlsx", {"Dashboard": [["Best month", "March"]], "Log": rows})
    edit(hp / "a.xlsx", "xl/styles.xml", '<xf numFmtId="46"/>', '<xf numFmtId="166"/>')
    edit(hp / "a.xlsx", "xl/styles.xml", "<numFmts>", '<numFmts><numFmt numFmtId="166" formatCode="[m]"/>')
    edit(hp / "a.xlsx", "xl/worksheets/s1.xml", "<v>77</v>", "<f>B2*2</f><v/>")
    result = hp.run("export", "a.xlsx")
    assert json.loads(result.stdout)["habits"][0]["entries"] == [{"day": DAYS[0], "value": 45, "note": "one\ntwo"}]
    assert "formulas without a stored result" in result.stderr


def test_a_querys_note_keeps_its_line_break(hp):
    sqlite3.connect(hp / "a.db").executescript("create table t (x)")
    query = "select '2026-03-01' as date, 'Read' as habit, 'one' || char(10) || 'two' as note"
    hp.write("habitpress.yaml", json.dumps({"sources": [{"path": "a.db", "query": query}]}))
    assert hp.json("export")["habits"][0]["entries"][0]["note"] == "one\ntwo"


def test_notions_zip_in_a_zip_with_two_tables_of_one_name(hp):
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        for digit, day in zip("ab", DAYS, strict=False):
            archive.writestr(f"Days {digit * 32}.csv", f"Name,Date,Walk\nDay {digit},{day},Yes\n")
    with zipfile.ZipFile(hp / "export.zip", "w") as archive:
        archive.writestr("Part-1.zip", inner.getvalue())
    assert summary(hp, "export.zip") == {"Walk": (2, 2)}


@pytest.mark.parametrize(
    "notes, more, expected",
    [
        (
            {"2026-03-01": "---\nwalk: no # later\n---", "2026-03-02": "%%\nwalk:: yes\n%%", "2026-03-03": "walk:: x"},
            "",
            (1, 1),
        ),
        ({"2026-03-01": "walk:: 1 hour, 5 minutes", "2026-03-02": "walk:: 10 min\nwalk:: 15 min"}, "", (2, 90)),
        ({"2026-03-01": "---\nwalk: [2, 3]\n---"}, "", (1, 5)),
        (
            {
                "2026-03-01": "2) [x] walk ^id7",
                "2026-03-02": "- DONE [#B] [[Me/Walking|walk]]",
                "2026-03-03": "- ```\n- [x] walk\n```",
            },
            "",
            (2, 2),
        ),
        ({"2026/Q1/03/2026-03-01": "- [x] walk"}, "", (1, 1)),
        ({"01-03-2026": "- [x] walk", "27-02-2026": "- [x] walk"}, "", (2, 2)),
        ({"2026/03/01": "- [x] walk"}, ", note_names: YYYY/MM/DD", (1, 1)),
        ({"01032026": "- [x] walk"}, ", note_names: DDMMYYYY", (1, 1)),
    ],
)
def test_daily_notes(hp, notes, more, expected):
    for name, text in notes.items():
        hp.write(f"vault/{name}.md", text + "\n")
    hp.write("habitpress.yaml", f"sources: [{{path: vault, habits: [walk]{more}}}]")
    assert summary(hp) == {"walk": expected}


def test_commits_are_on_their_authors_own_day(hp):
    def git(*words, author="me@example.org"):
        identity = ["-c", "user.name=Me", "-c", f"user.email={author}"]
        stamp = {"GIT_AUTHOR_DATE": "2026-03-01T23:30:00-08:00"}
        subprocess.run(
            ["git", *identity, *words], cwd=hp.path, env=ENVIRONMENT | stamp, check=True, capture_output=True
        )

    git("init", "code")
    hp.write("code/.mailmap", "Me <me@example.org> <work@example.org>\n")
    for author in ["me@example.org", "work@example.org"]:
        git("-C", "code", "commit", "--allow-empty", "-m", "A change", author=author)
    hp.write("habitpress.yaml", "sources: [{path: code, git: {author: work@example.org}}]")
    assert hp.json("export")["habits"][0]["entries"] == [{"day": "2026-03-01", "value": 2}]
    git("clone", "--depth", "1", (hp / "code").as_uri(), "shallow")
    hp.write("habitpress.yaml", "sources: [{path: shallow, git: {author: work@example.org}}]")
    assert "shallow clones" in hp.run("stats").stderr
