"""Tables and JSON that no mapping knows: what is read at once, and what the first offer gives."""

import json
from datetime import date, timedelta

import pytest
from reading import summary
from tables import DAYS, LIFTS, accept_first_offer, table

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
    "odometer.csv": (
        table("date,km/day,time/day,V_mean,V_max,total km", "20,1:00:00,20,35,20", "10,0:30:00,20,31,30"),
        {"odometer": (2, 90)},
    ),
    "reading.csv": (table("Date,Minutes,Pages", "20,10", "30,12", "15,8"), {"Minutes": (3, 65), "Pages": (3, 30)}),
    "thesis.csv": (table("Datum,Dauer in h", "2", "1", "3"), {"Dauer in h": (3, 360)}),
    "plank.csv": (table("Date,Hold", "25:30", "48:30", "10:00"), {"Hold": (3, 84)}),
    "six digits.csv": ("Date (YYMMDD),Pages\n260301,5\n260314,6\n260329,7\n", {"Pages": (3, 18)}),
    "spaces.txt": (table("Date,Pages", "5", "6", "7").replace(",", "  "), {"Pages": (3, 18)}),
    "commas.csv": (
        table("Date,Description,Pages", "Calm,5", "Tired, but glad, and late,6", "Calm,7"),
        {"Pages": (3, 18)},
    ),
    "by day.csv": (table("Date,Time of day,Distance (km)", "7:10,5", "8:30,6"), {"Distance": (2, 11)}),
    "swim.csv": (table("Date,Swim,pace_per_100m", "x,2:10", "x,2:05"), {"Swim": (2, 2)}),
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
    "check-ins.csv": (
        "Date,Pickups,Sleep\n" + "".join(f"2026-03-0{day},{n},{day + 4}\n" for day in range(1, 6) for n in [2, 9]),
        {"Pickups": (5, 55), "Sleep": (5, 35)},
    ),
    "codes.csv": (table("Date,Type,Pages", "2,10", "7,20"), {"Pages": (2, 30)}),
    "twice a day.csv": (
        "Date,Dips\n" + "".join(f"2026-03-0{day},{day + 4}\n" * 2 for day in range(1, 6)),
        {"Dips": (5, 70)},
    ),
    "two nights.csv": (
        "Start,End,Time in bed\n2026-03-01 00:30,2026-03-01 07:00,6:30\n2026-03-01 22:00,2026-03-02 07:00,9:00\n"
        + "".join(f"2026-03-0{day} 23:00,2026-03-0{day + 1} 07:00,8:00\n" for day in range(3, 8)),
        {"Time in bed": (7, 3330)},
    ),
    "unended night.csv": (
        "Start,End,Time in bed\n2026-03-01 23:00,1969-12-31 16:00,0:00\n"
        + "".join(f"2026-03-{day} 23:00,2026-03-{day + 1} 07:00,8:00\n" for day in range(10, 22)),
        {"Time in bed": (12, 5760)},
    ),
    "roughly.csv": (table("Date,Piano", "~1h30m", "≈ 20 min", "10 min"), {"Piano": (3, 120)}),
    "submitted.csv": (
        "Date Submitted,Workout Date,Dips\n" + "".join(f"2026-04-01,{day},5\n" for day in DAYS),
        {"Dips": (3, 15)},
    ),
    "chinese.csv": (table("Date,Piano", "1小时22分钟", "38分钟"), {"Piano": (2, 120)}),
    "ride totals.csv": (table("Date,km,hr,min", "30,1,30", "45,2,15") + ",75,3,145\n", {"Ride": (2, 225)}),
    "out of ten.csv": (table("Date,Form [10]", "7", "5"), {"Form [10]": (2, None)}),
    "readings.csv": (
        table("Date,Weather (F),Form (1-3),productivity,Pages", "61,2,4,10", "70,3,6,20"),
        {"Weather (F)": (2, None), "Form (1-3)": (2, None), "productivity": (2, None), "Pages": (2, 30)},
    ),
    "towns.csv": (
        "Date,Activity name,Time,Distance (km),Effort score,Laps done\n"
        + "".join(f"2026-03-{day},SECRET {day} Running,0:30:00,5,7,2\n" for day in range(10, 28, 3)),
        {"towns": (6, 180)},
    ),
    "meals.csv": (table("Date,Meals /3", "2", "3"), {"Meals /3": (2, 5)}),
    "subtotals.csv": (table("Date,Thesis,Weekly total time", "2,", "3,", "4,9"), {"Thesis": (3, 9)}),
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
    "sleep latency.csv": (
        "from,to,deep (s),rem (s),Duration to sleep (s)\n"
        + "".join(f"2026-03-0{day} 23:00,2026-03-0{day + 1} 07:00,9000,4000,600\n" for day in range(1, 4)),
        {"Sleep": (3, 1440)},
    ),
    "danish.csv": (
        "Aktivitetstype,Dato,Længde,Kalorier,Tid,Puls,Højeste puls,Kadence,Tempo\n"
        + "".join(f"Løb,{day} 15:05:08,6.2,469,00:36:00,150,167,171,5:48\n" for day in DAYS),
        {"Løb": (3, 108)},
    ),
    "unheaded sets.csv": (
        "".join(f"{day},{lift},3,70\n" for day in DAYS for lift in ["Back Squat", "Snatch", "Snatch"]),
        {"Lifting": (3, 3)},
    ),
    "band.csv": (
        "type,startTime,sportTime(s),distance(m),maxPace(/meter),avgPace(/meter)\n"
        + "".join(f"9,2026-03-0{day} 07:00:00,1800,5000,0.3,0.36\n" for day in range(1, 6)),
        {"band": (5, 150)},
    ),
    "palestra.csv": (
        "Data,Esercizio\n" + "".join(f"{day},Esercizio {number}\n" for day in DAYS for number in range(30)),
        {"palestra": (3, 3)},
    ),
    "few times.csv": (
        "Date,Project,Minutes,Start,End\n"
        + "".join(f"{day},Thesis,90,,\n{day},Thesis,90,,\n{day},Mail,10,14:00,14:10\n" for day in DAYS),
        {"Thesis": (3, 540), "Mail": (3, 30)},
    ),
    "timed sets.csv": (
        "Date,Exercise,Kg,Reps\n" + "".join(f"{day} 18:0{minute},Row,40,8\n" for day in DAYS for minute in [1, 4]),
        {"Lifting": (3, 3)},
    ),
    "sundays.csv": (
        "Date,Day,Exercise,Kg,Reps\n"
        + "".join(f"2026-03-{day} 18:0{minute},Sun,Row,40,8\n" for day in [15, 22, 29] for minute in [1, 4]),
        {"Lifting": (3, 3)},
    ),
    "articles.csv": (
        "Date,Author,Title\n" + "".join(f"2026-03-0{day},X,T{day}{n}\n" for day in range(1, 6) for n in range(3)),
        {"Reading": (5, 15)},
    ),
    "cycles.csv": (
        table("date,sleep_cycles,time_in_bed_hrs,light_sleep_hrs,rem_sleep_hrs", "5,8,4,2", "4,7,3.5,1.5"),
        {"Sleep": (2, 900)},
    ),
    "sleep and awakenings.json": (
        json.dumps([{"date": day, "minutesAsleep": 400, "awakenings": 3, "restless": 9} for day in DAYS]),
        {"Sleep": (3, 1200)},
    ),
    "month first.csv": (
        "Screen Time,Exercise Time,Exercise Type,Date\n"
        + "".join(f"100,30,Gym,5-{day}-2026\n" for day in range(1, 16)),
        {"Screen Time": (15, 1500), "Exercise Time": (15, 450)},
    ),
    "my data.csv": (
        "Date,Room,Friends,Tasks completed\n" + "".join(f"{day},Hall,2,3\n{day},Attic,1,4\n" for day in DAYS),
        {"Tasks completed": (3, 21)},
    ),
    "review.csv": (
        "Date,Habit,Walk,Read,Floss,Write\n" + "".join(f"2026-03-0{day},Drink,Yes,No,Yes,Yes\n" for day in range(1, 4)),
        {"Walk": (3, 3), "Read": (0, 0), "Floss": (3, 3), "Write": (3, 3)},
    ),
    "unread first.csv": (
        "Title,Author,Start,Finish\nA,W,,\nB,X,,\nC,Y,2026-01-01,2026-03-01\nD,Z,2026-03-01,2026-03-09\n",
        {"Books": (2, 2)},
    ),
    "no years.csv": (
        "Activity,Hours,From\n" + "".join(f"Study,2,Mar {day} 08:43 am\n" for day in range(10, 22)) + "Study,24,3.5\n",
        {"Study": (12, 1440)},
    ),
    "my library.csv": (
        "11,Salt,4.2,,2026/01/01\n12,Sand,3.9,2026/03/04,2026/01/01\n13,Silt,3.5,2026/03/09,2026/01/01\n",
        {"Books": (2, 2)},
    ),
    "undated.csv": (
        "Title,Author,Read\n" + "".join(f"T{n},X,2026-03-1{n}\n" for n in range(5)) + "U,X,long ago\nV,X,now\n",
        {"Books": (5, 5)},
    ),
    "rooms.csv": (
        "Date,Mood today,Room\n" + "".join(f"{day},7,Hall\n{day},8,Attic\n" for day in DAYS),
        {"Mood": (3, None)},
    ),
    "gym.txt": ("".join(f"{n},{day}\n" for n, day in enumerate(DAYS, 1)), {"gym": (3, 3)}),
    "shallow sleep.csv": (
        "date,deep,shallow_sleep,start,stop\n" + "".join(f"{day},80,400,23:00,07:00\n" for day in DAYS),
        {"Sleep": (3, 1440)},
    ),
    "body.csv": (table("Date,Time,Measurement,Value", *["12:18:42,Waist,80"] * 3), {"Waist": (3, None)}),
    "switches.csv": (
        "".join(f"{day},06:00,math\n{day},14:00,music\n{day},19:00,math\n" for day in DAYS),
        {"math": (3, 6), "music": (3, 3)},
    ),
    "one unread.csv": (
        "Title,Author,date_finished\nA,W,2026-03-01\nB,W,2026-03-02\nC,X,\n"
        + "".join(f"T{n},Y,2026-03-1{n}\n" for n in range(4)),
        {"Books": (6, 6)},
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
    accept_first_offer(hp, name, text, expected)
