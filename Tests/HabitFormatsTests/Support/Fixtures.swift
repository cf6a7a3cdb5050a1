import SQLite

/// A small file in each format. Times are around 2026-03-01T00:00Z, which is 1772323200 in Unix and 794016000 in Apple time.
enum Fixtures {
  static let loop: SQL = """
    PRAGMA user_version = 25;
    CREATE TABLE Habits (id INTEGER PRIMARY KEY, name, description, question, freq_num, freq_den, color, position,
      archived, type, target_type, target_value, unit, reminder_hour, reminder_min, reminder_days);
    CREATE TABLE Repetitions (id INTEGER PRIMARY KEY, habit, timestamp, value, notes);
    INSERT INTO Habits VALUES (1, 'Run', 'Outside', 'Did you run?', 3, 7, 11, 2, 1, 0, 0, 0, '', 7, 30, 5),
      (2, 'Read', '', '', 1, 7, 0, 0, 0, 1, 0, 60, 'pages', NULL, NULL, 0),
      (3, 'Coffee', '', '', 1, 1, 19, 1, 0, 1, 1, 2, 'cups', NULL, NULL, 0);
    INSERT INTO Repetitions (habit, timestamp, value, notes) VALUES (1, 1772409600000, 3, 'ill'),
      (1, 1772323200000, 2, ''), (1, 1772496000000, 0, NULL), (1, 1772582400000, 1, NULL), (1, 1772668800000, -1, 'hm'),
      (2, 1772323200000, 12500, NULL), (2, 1772409600000, 3, NULL), (3, 1772323200000, 0, NULL);
    """

  static let loopExport = [
    "Habits.csv": """
    Position,Name,Type,Question,Description,FrequencyNumerator,FrequencyDenominator,Color,Unit,Target Type,Target Value,Archived?
    001,Чтение,NUMERICAL,,,1,7,#D32F2F,pages,AT_LEAST,2.125,false
    002,"Run, walk",YES_NO,Did you?,,2,3,#00897B,,,,true

    """,
    "001/Checkmarks.csv": "Date,Value,Notes\n2026-03-02,SKIP,\n2026-03-01,12500,\n",
    "002 Run walk/Checkmarks.csv":
      "Date,Value,Notes\n2026-03-03,YES_AUTO,\n2026-03-02,NO,\"wet, cold\"\n2026-03-01,YES_MANUAL,\n",
    "Checkmarks.csv": "Date,Чтение,Run, walk,\n",
  ]

  static let nonZero = """
    {"version": 2, "exportDate": "2026-03-05T00:00:00Z", "settings": {"dayScoreCriteria": 50}, "tasks": [
      {"name": "Read", "taskType": "Count", "minimumValue": 2, "goalValue": 20, "unit": "Pages", "icon": "book.fill",
       "createdAt": "2026-03-01T03:00:00Z", "sortOrder": 1, "isArchived": true, "entries": [
        {"date": "2026-02-28T15:00:00Z", "value": 5, "note": "SECRET", "createdAt": "2026-03-01T12:30:00Z"}]},
      {"name": "Focus", "taskType": "Time", "minimumValue": 25, "goalValue": 25, "sortOrder": 0, "entries": [
        {"date": "2026-03-01T15:00:00Z", "value": 30.5, "createdAt": "2026-03-04T12:30:00Z"}]}]}
    """

  static let nonZeroStore: SQL = """
    CREATE TABLE Z_PRIMARYKEY (Z_ENT INTEGER PRIMARY KEY, Z_NAME);
    INSERT INTO Z_PRIMARYKEY VALUES (1, 'Entry'), (2, 'Task');
    CREATE TABLE ZTASK (Z_PK INTEGER PRIMARY KEY, ZNAME, ZRAWVALUE, ZMINIMUMVALUE, ZGOALVALUE, ZCREATEDAT, ZISARCHIVED);
    CREATE TABLE ZENTRY (Z_PK INTEGER PRIMARY KEY, ZTASK, ZDATE, ZVALUE, ZNOTE);
    INSERT INTO ZTASK VALUES (4, 'Count', 'Time', 10, 30, 794016000.5, 0);
    INSERT INTO ZENTRY VALUES (1, 4, 793983600, 12, 'SECRET'), (2, NULL, 793983600, 1, NULL);
    """

  static let habitRing: SQL = """
    CREATE TABLE Z_PRIMARYKEY (Z_ENT INTEGER PRIMARY KEY, Z_NAME);
    INSERT INTO Z_PRIMARYKEY VALUES (1, 'Category'), (2, 'HabitTask'), (3, 'TaskCompletion');
    CREATE TABLE ZCATEGORY (Z_PK INTEGER PRIMARY KEY, ZNAME);
    CREATE TABLE ZHABITTASK (Z_PK INTEGER PRIMARY KEY, ZTITLE, ZFREQUENCYTYPE, ZTIMESPERPERIOD, ZSCHEDULEDDAYS,
      ZCOLORTOKEN, ZSORTORDER, ZCATEGORY, ZNOTIFICATIONENABLED, ZNOTIFICATIONTIME);
    CREATE TABLE ZTASKCOMPLETION (Z_PK INTEGER PRIMARY KEY, ZTASK, ZCOMPLETEDAT, ZVALUE);
    INSERT INTO ZCATEGORY VALUES (1, 'Health');
    INSERT INTO ZHABITTASK VALUES (1, 'Water', 'daily', 3, NULL, 'blue', 0, 1, 1, 794048400),
      (2, 'Gym', 'specificDays', 1, CAST('[1,3,7]' AS BLOB), 'red', 1, NULL, 0, NULL),
      (3, 'Call', 'weekly', 2, NULL, 'pink', 2, NULL, 0, NULL);
    INSERT INTO ZTASKCOMPLETION VALUES (1, 1, 794048400, NULL), (2, 1, 794052000.25, NULL), (3, 3, 794134800, NULL);
    """

  static let routineTracker: SQL = """
    CREATE TABLE Z_PRIMARYKEY (Z_ENT INTEGER PRIMARY KEY, Z_NAME);
    INSERT INTO Z_PRIMARYKEY (Z_NAME) VALUES ('PersistedRoutineTemplate'), ('PersistedHabit'),
      ('PersistedRoutineSession'), ('PersistedHabitCompletion'), ('PersistedMoodRating');
    CREATE TABLE ZPERSISTEDROUTINETEMPLATE (Z_PK INTEGER PRIMARY KEY, ZNAME, ZCOLORHEX);
    CREATE TABLE ZPERSISTEDHABIT (Z_PK INTEGER PRIMARY KEY, ZID, ZNAME, ZORDER, ZISACTIVE, ZTEMPLATE);
    CREATE TABLE ZPERSISTEDROUTINESESSION (Z_PK INTEGER PRIMARY KEY, ZID, ZSTARTEDAT, ZCOMPLETEDAT, ZTEMPLATE);
    CREATE TABLE ZPERSISTEDHABITCOMPLETION (Z_PK INTEGER PRIMARY KEY, ZHABITID, ZCOMPLETEDAT, ZDURATION, ZISSKIPPED,
      ZNOTES, ZSESSION);
    CREATE TABLE ZPERSISTEDMOODRATING (Z_PK INTEGER PRIMARY KEY, ZSESSIONID, ZRATINGVALUE);
    INSERT INTO ZPERSISTEDROUTINETEMPLATE VALUES (1, 'Bedtime', '#34C759');
    INSERT INTO ZPERSISTEDHABIT VALUES (1, x'A1', 'Floss', 1, 1, 1), (2, x'A2', 'Stretch', 0, 1, 1), (3, x'A3', 'Tea', 2, 0, 1);
    INSERT INTO ZPERSISTEDROUTINESESSION VALUES (1, x'B1', 794091600, 794092200, 1);
    INSERT INTO ZPERSISTEDHABITCOMPLETION VALUES (1, x'A2', 794091900, 300, 0, 'SECRET', 1),
      (2, x'A1', 794092200, NULL, 1, NULL, 1), (3, x'FF', 794092200, NULL, 0, NULL, 1);
    INSERT INTO ZPERSISTEDMOODRATING VALUES (1, x'B1', '😊');
    """

  static let habitual = """
    {"version": "1.0", "habits": [
      {"name": "Gym", "icon": "dumbbell", "color": {"red": 1, "green": 0.5, "blue": 0, "opacity": 1},
       "type": {"binary": {}}, "goal": {"value": 3, "period": "Weekly"},
       "history": [{"date": "2026-03-01T23:30:00Z", "value": {"binary": {"completed": true}}}]},
      {"name": "Water", "type": {"numeric": {"target": 8}},
       "history": [{"date": 794048400, "value": {"numeric": {"value": 3}}}]},
      {"name": "Energy", "type": {"mood": {"scale": 10}},
       "history": [{"date": "2026-03-01T10:00:00Z", "value": {"graph": {"value": 10}}}]}]}
    """

  static let units = #"""
    {"@units/habits": [
      {"id": "a", "name": "Study", "color": "#4ECDC4", "habitType": "time", "dailyGoal": 30},
      {"id": "b", "name": "Read", "softFloorPerWeek": 10, "unitVersions": [
        {"unitName": "page", "unitSize": 1, "effectiveStartDate": "2026-01-01"},
        {"unitName": "chapter", "unitSize": 12, "unitDescriptor": "pages", "effectiveStartDate": "2026-03-02"}]}],
     "@units/logs": "[{\"habitId\":\"a\",\"count\":20,\"date\":\"2026-03-01\"},{\"habitId\":\"x\",\"count\":1,\"date\":\"2026-03-01\"}]",
     "@units/bad_habits": [{"id": "c", "name": "Snacks"}],
     "@units/bad_habit_logs": [{"badHabitId": "c", "count": 1, "date": "2026-03-02"},
       {"badHabitId": "c", "count": 1, "date": "2026-03-03", "isUndone": true}],
     "@units/tasks": [{"title": "Essay", "unitEstimate": 3, "linkedHabitId": "b", "isCompleted": true,
       "completedAt": "2026-03-02T10:00:00.000Z"}]}
    """#

  static let habitKit = """
    {"habits": [{"id": "a", "name": "Gym", "color": "emerald", "orderIndex": 1, "emoji": "🏋️"},
      {"id": "b", "name": "Smoke", "orderIndex": 0, "isInverse": true, "inverseStartDate": "2026-02-27"}],
     "completions": [
      {"habitId": "a", "date": "2026-02-28T15:00:00.000Z", "timezoneOffsetInMinutes": 540, "amountOfCompletions": 1, "note": "SECRET"},
      {"habitId": "a", "date": "2026-03-01T08:00:00.000Z", "timezoneOffsetInMinutes": -480, "amountOfCompletions": 2},
      {"habitId": "a", "date": "2026-03-02T08:00:00.000Z", "timezoneOffsetInMinutes": -480, "amountOfCompletions": 0},
      {"habitId": "b", "date": "2026-03-01T00:00:00.000Z", "timezoneOffsetInMinutes": 0, "amountOfCompletions": 1}],
     "intervals": [
      {"habitId": "a", "startDate": "2026-03-09T23:00:00.000Z", "type": "day", "requiredNumberOfCompletionsPerDay": 2},
      {"habitId": "a", "startDate": "2026-01-31T23:00:00.000Z", "type": "week", "requiredNumberOfCompletions": 3}],
     "categories": [{"id": "c", "name": "Fitness"}], "categoryMappings": [{"habitId": "a", "categoryId": "c"}],
     "reminders": [{"habitId": "a", "weekdayIndices": [1, 7], "hour": 18, "minute": 5}]}
    """

  static let streaks = """
    task_id,title,icon,entry_type,entry_date,quantity,notes
    A,Walk,ic_walk,completed_manually_partial,20260301,2,SECRET
    A,Walk,ic_walk,completed_auto,20260301,0,
    A,Walk,ic_walk,skipped_manually,20260302,,
    A,Walk,ic_walk,timer_manually,20260303,300,
    B,Walk,ic_dog,missed_auto,20260301,,

    """

  static let habitBull = """
    HabitName,HabitDescription,HabitCategory,CalendarDate,Value,CommentText
    Floss,Every tooth,Health,3/1/26,1,SECRET
    Floss,Every tooth,Health,3/14/26,0,
    Pushups,,Fitness,3/2/26,30,
    Pushups,,Fitness,3/3/26,-2147483648,

    """

  static let wayOfLife = """
    Date,Run,Notes (Run),Yoga,Notes (Yoga)
    2026-03-01,Green,,Red,SECRET
    2026-03-04,Blue,,-,

    """

  static let habitify = """
    Habit,Date,Total log,Unit,Status,Habit ID
    Water,2026-03-01,8,cups,Completed,a
    Water,2026-03-02,3,cups,Failed,a
    Water,2026-03-03,0,cups,Skipped,a
    Sleep,2026-03-01,7.5,hr,Completed,b
    Floss,2026-03-01,0,rep,Completed,c
    Coffee,2026-03-01,2,cups,Completed,d
    Coffee,2026-03-02,4,cups,Failed,d

    """

  static let beaver = """
    {"data": {"habits": [
      {"name": "Run", "status": "archive", "period": {"period_type": "W", "period_count": 1, "target_count": 3},
       "records": [{"day": "2026-03-01", "done": true, "text": "SECRET #skipping"}, {"day": "2026-03-02", "done": false},
         {"day": "2026-03-03", "done": true, "text": "ill #skip"}]},
      {"name": "Gone", "status": "soft_delete", "records": []}]}}
    """

  static let harsh = [
    "habits": "# mine\n! Body\nGym: 3/7\nCall: 1w: 2026-03-09\nNap: 0\n",
    "log": """
    2026-03-01 : Gym : n : SECRET :
    2026-03-01 : Gym : y : at 10:30 : 1.5
    2026-03-02 : Gym : s :  :
    2026-03-01 : Call : y
    2026-03-01 : Old: thing : y : from 9:15

    """,
  ]

  static let daylio = """
    full_date,date,weekday,time,mood,activities,note_title,note
    2026-03-02,2 March,Monday,9:05 pm,Sleepy,"work","",""
    2026-03-01,1 March,Sunday,8:00 pm,rad,"work | good meal","Title","SECRET<br>more"
    2026-03-01,1 March,Sunday,7:00 am,meh,"Work ","",""

    """

  static let habitica = """
    {"auth": {"local": {"email": "SECRET"}}, "preferences": {"timezoneOffset": 300, "dayStart": 3}, "tasks": {
      "dailys": [{"type": "daily", "text": "Floss", "frequency": "weekly", "everyX": 1,
        "repeat": {"m": true, "t": false, "w": true, "th": false, "f": false, "s": false, "su": false},
        "history": [{"date": 1760000000000, "value": 4}, {"date": 1772348400000, "value": 5, "completed": true},
          {"date": 1772550000000, "value": 6, "completed": true}, {"date": 1772553600000, "value": 7, "completed": true},
          {"date": 1772726400000, "value": 6, "completed": false}]}],
      "habits": [{"type": "habit", "text": "Sweets", "up": false, "down": true,
        "history": [{"date": 1772380800000, "value": -2, "scoredUp": 0, "scoredDown": 2}]}],
      "todos": [{"type": "todo", "text": "Taxes", "completed": true, "dateCompleted": "2026-03-02T18:00:00.000Z"}],
      "rewards": [{"type": "reward", "text": "Cake"}]}}
    """

  static let habiticaHistory = """
    Task Name,Task ID,Task Type,Date,Value
    Floss,a,daily,2026-03-01 23:30:00,1
    Floss,a,daily,2026-03-03 08:00:00,0.025
    Floss,a,daily,2026-03-04 08:00:00,1.025

    """

  static let health = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE HealthData [
    <!ATTLIST Me broken
    ]>
    <HealthData locale="de_DE">
     <Me HKCharacteristicTypeIdentifierDateOfBirth="SECRET"/>
     <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Phone" startDate="2026-03-01 10:05:00 +0100" value="100"/>
     <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Phone" startDate="2026-03-01 10:40:00 +0100" value="200"/>
     <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Watch\u{B}" startDate="2026-03-01 10:10:00 +0100" value="250"/>
     <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Watch\u{B}" startDate="2026-03-02 00:30:00 +0100" value="40"/>
     <Record type="HKQuantityTypeIdentifierAppleExerciseTime" startDate="2026-03-01 10:00:00 +0100" value="1"/>
     <Record type="HKCategoryTypeIdentifierMindfulSession" startDate="2026-03-01 7:00:00 PM +0100" endDate="2026-03-01 19:10:30 +0100"/>
     <Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="30" durationUnit="min" sourceName="Watch" startDate="2026-03-01 12:00:00 +0100">
      <WorkoutStatistics type="x" startDate="2026-03-01 12:00:00 +0100" startDate="2026-03-01 12:30:00 +0100"/>
     </Workout>
     <Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="29" durationUnit="min" sourceName="Other" startDate="2026-03-01 12:01:00 +0100"/>
     <Workout workoutActivityType="HKWorkoutActivityTypeFunctionalStrengthTraining" duration="90" durationUnit="s" sourceName="PushFit Pro" startDate="2026-03-02 12:00:00 +0100"/>
     <ActivitySummary dateComponents="1969-12-30" appleExerciseTime="0"/>
     <ActivitySummary dateComponents="2026-03-01" appleExerciseTime="42"/>
    </HealthData>

    """

  static let long = """
    date,habit,value,note
    2026-03-01,Café,x,
    2026-03-01,Run,1.5,SECRET
    2026-03-14,Café,no,
    2026-03-14,Run,skip,
    2026-03-15,Run,12,

    """

  static let wide = """
    Date,Café,Run
    2026-03-01,x,1.5
    2026-03-14,no,skip
    2026-03-15,,12

    """
}
