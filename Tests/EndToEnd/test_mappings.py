"""Tables whose meaning the settings or a known export give, and the question that is asked otherwise."""

import sqlite3

import pytest
from reading import paste_first_offer, summary

EXPORTS = {
    "strava": (
        "Activity ID,Activity Date,Activity Name,Activity Type,Elapsed Time,Distance,Moving Time,Distance\n"
        '7,"May 2, 2026, 6:00:00 AM",SECRET,Swim,900,0.4,600,400\n',
        {"Swim": (1, 10)},
    ),
    "strava-de": (
        "Aktivitäts-ID,Aktivitätsdatum,Name der Aktivität,Aktivitätsart,Verstrichene Zeit,Bewegungszeit\n"
        '7,"02.05.2026, 06:00:00",SECRET,Lauf,900,600\n',
        {"Lauf": (1, 10)},
    ),
    "strava_old": (
        'Activity ID,Activity Date,Activity Name,Activity Type,Elapsed Time\n7,"May 2, 2026, 6:00:00 AM",SECRET,Swim,600\n',
        {"Swim": (1, 10)},
    ),
    "strava-api": (
        "name,type,start_date_local,moving_time\nSECRET,Hike,2026-05-02T23:30:00Z,5400\n",
        {"Hike": (1, 90)},
    ),
    "garmin": (
        "Activity Type,Date,Favorite,Title,Time\nYoga,2026-05-02 07:00:00,false,SECRET,00:10:30.0\n"
        "Yoga,2026-05-03 07:00:00,false,SECRET,00:NaN:NaN\n",
        {"Yoga": (1, 10.5)},
    ),
    "strong": (
        "Date;Workout Name;Duration (sec);Exercise Name;Set Order\n" + "2026-05-02 07:00:00;SECRET;1200;Dip;1\n" * 3,
        {"Strength training": (1, 20)},
    ),
    "hevy": (
        "start_time,end_time,exercise_title,set_index\n" + '"2 May 2026, 23:40","3 May 2026, 00:20",SECRET,0\n' * 2,
        {"Strength training": (1, 40)},
    ),
    "google-fit": (
        "Date,Low latitude (deg),Biking duration (ms),Step count\n2026-05-02,12.3456,120000,77\n",
        {"Steps": (1, 77), "Cycling": (1, 2)},
    ),
    "fitbit": (
        "Body\nDate,Weight\n"
        + "2026-05-02,70.5\n" * 70
        + '\nActivities\nDate,Calories Burned,Steps\n2026-05-02,1,"9,100"\n\nSleep\na,b,c,d\n',
        {"Steps": (1, 9100)},
    ),
    "sleep-as-android": (
        'Id,Tz,From,To,Sched,Hours,Comment,"1:05"\n1,UTC,30. 04. 2026 23:00,01. 05. 2026 7:00,,8.000,SECRET,0.25\n'
        'Id,Tz,From,To,Sched,Hours,Comment,"0:10",Event\n2,UTC,02. 05. 2026 0:00,02. 05. 2026 6:30,,6.500,,0.5,DEEP\n'
        ",,,,,,,0.75,\n",
        {"Sleep": (2, 870)},
    ),
    "bearable": (
        "date,category,rating/amount,detail\n2nd May 2026,Sleep,7:30,SECRET\n2nd May 2026,SECRET,50,SECRET\n",
        {"Sleep": (1, 450)},
    ),
    "toggl": ("User,Email,Project,Start date,Duration\nSECRET,SECRET,Piano,2026-05-02,01:15:00\n", {"Piano": (1, 75)}),
    "goodreads": (
        "Book Id,Title,Date Added,Date Read\n1,SECRET,2026/01/01,\n2,SECRET,2026/01/01,2026/05/02\n3,B,,2026/05/02\n",
        {"Books": (1, 2)},
    ),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_a_known_export_gives_only_what_its_mapping_names(hp, name):
    text, expected = EXPORTS[name]
    assert summary(hp, hp.write("a.csv", text)) == expected
    export = hp("export", "a.csv", "--timezone", "Asia/Seoul")
    assert "SECRET" not in export and '"schedule": "free"' in export and "2026-05-02" in export


def test_every_mapping_has_a_case(hp):
    assert sorted(f"Mappings/{name}.yaml" for name in EXPORTS) == [
        path for path in hp("eject", "--list").split() if path.startswith("Mappings/")
    ]


def test_an_ejected_mapping_wins(hp):
    hp("eject", "hevy")
    path = hp / "Mappings/hevy.yaml"
    path.write_text(path.read_text().replace("Strength training", "Lifting"))
    assert summary(hp, hp.write("a.csv", EXPORTS["hevy"][0])) == {"Lifting": (1, 40)}
    path.write_text(path.read_text() + "valeu: x\n")
    assert "did you mean 'value'" in hp.error("stats", "a.csv")


GYM = (
    "Day,Owner,Kind,Length,Load\n" + "2026-05-02,Owner name,Legs,600,40\n" * 2 + "2026-05-04,Owner name,Arms,1200,10\n"
)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("date: Day, name: Gym, value: Length, unit: s, once_per: Day", {"Gym": (2, 30)}),
        ("habit: kind, value: load", {"Legs": (1, 80), "Arms": (1, 10)}),
        ("habit: Kind, habits: [arms]", {"Arms": (1, 1)}),
        ("habits: [Load]", {"Load": (2, 90)}),
        ("name: Sets", {"Sets": (2, 3)}),
    ],
)
def test_the_settings_say_what_the_columns_mean(hp, keys, expected):
    hp.write("a.csv", GYM)
    hp.write("habitpress.yaml", f"sources: [{{path: a.csv, {keys}}}]")
    assert summary(hp) == summary(hp, "a.csv") == expected


def test_a_wrong_heading_is_named(hp):
    hp.write("a.csv", GYM)
    hp.write("habitpress.yaml", "sources: [{path: a.csv, name: Gym, value: Lenght}]")
    error = hp.error("stats")
    assert "habitpress.yaml:1" in error and "did you mean 'Length'" in error


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Date,Member,Sport,Minutes,Pulse\n2026-05-02,SECRET,Row,20,130\n2026-05-03,SECRET,Row,5,120\n",
            {"Row": (2, 25)},
        ),
        ("Date,Name,Minutes,Price\n2026-05-02,SECRET,20,3\n", {"a": (1, 20)}),
        ("Date,Sport,Stretch\n2026-05-02,Judo,yes\n2026-05-03,,yes\n", {"Sport": (1, 1), "Stretch": (2, 2)}),
    ],
)
def test_an_unclear_table_gets_a_question_that_can_be_pasted(hp, text, expected):
    assert "SECRET" not in hp.error("build", hp.write("a.csv", text))
    paste_first_offer(hp, "a.csv")
    assert summary(hp) == expected


@pytest.mark.parametrize("heading", ["Latitude", "startLng", "Device ID", "Spent (€)", "CC Balance Value", "Postcode"])
def test_places_ids_and_money_are_habits_only_when_named(hp, heading):
    hp.write("a.csv", f"Date,Long run,No phone,{heading}\n2026-05-02,x,x,12\n")
    assert list(summary(hp, "a.csv")) == ["Long run", "No phone"]
    assert heading in hp.run("stats", "a.csv").stderr
    hp.write("habitpress.yaml", f"habits: [{heading}]")
    assert heading in summary(hp, "a.csv")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Date,Activity,Minutes,Location\n2026-05-02,Swim,20,SECRET\n", {"Swim": (1, 20)}),
        ("Date,Squats,Water,Workout\n2026-05-02,900,3,Legs\n", {"Squats": (1, 900), "Water": (1, 3)}),
    ],
)
def test_an_ordinary_sheet_gets_no_question(hp, text, expected):
    assert summary(hp, hp.write("a.csv", text)) == expected


def test_an_unusable_column_does_not_stop_the_file(hp):
    hp.write("a.csv", "Date,Read,Sum so far,Spare,Delta\n2026-05-02,x,,,-4\n2026-05-03,x,,,9\n")
    assert summary(hp, "a.csv") == {"Read": (2, 2)}
    assert "column 'Delta': warning: this column is left out" in hp.run("stats", "a.csv").stderr


def test_every_match_of_a_pattern(hp):
    hp.write("months/2026-04.csv", "Date,Read\n2026-04-30,x\n")
    hp.write("months/2026-05.csv", "Date,Read\n2026-05-01,x\n")
    hp.write("habitpress.yaml", 'sources: [{path: "months/*.csv", all: true}]')
    assert summary(hp) == {"Read": (2, 2)}


def test_a_no_break_space_in_the_settings_is_found(hp):
    hp.write("habitpress.yaml", "title:\u00a0Steps\n\ntheme: grid\n")
    assert "habitpress.yaml:1:7: error: this is not valid YAML: a no-break space" in hp.error("check")


@pytest.fixture
def app(hp):
    database = sqlite3.connect(hp / "app.sqlite")
    database.executescript("""
        pragma encoding = 'UTF-16';
        create table log (day, name, amount);
        insert into log values ('2026-05-02', 'Läufe, lang', 1.234), (1777896000, 'Läufe, lang', 2);
    """)
    database.close()
    return hp


def with_query(hp, query):
    hp.write("habitpress.yaml", f'sources: [{{path: app.sqlite, query: "{query}"}}]')
    return hp


def test_any_database_is_a_source_through_a_query(app):
    assert "query" in app.error("stats", "app.sqlite")
    with_query(app, "select day as date, name as habit, amount as value from log; ")
    assert summary(app) == {"Läufe, lang": (2, 3.234)}


@pytest.mark.parametrize(
    "query",
    [
        "delete from log returning day",
        "select 1; drop table log",
        "attach 'made.db' as other",
        "with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from n",
    ],
)
def test_a_query_changes_nothing_and_ends(app, query):
    before = (app / "app.sqlite").read_bytes()
    assert "the query failed" in with_query(app, query).error("stats")
    assert (app / "app.sqlite").read_bytes() == before and not (app / "made.db").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "git lfs pull"),
        ("Date,Read\n1405/01/10,x\n", "Gregorian"),
        ("Date,Read\n30/03/2569,x\n", "Gregorian"),
        ("name,repeat,start_date\nRead,Daily,2026-05-01\nRun,Daily,2026-05-02\n", "a list of habits"),
        ("Habit,1,2,3,4,5\nRead,x,,x,,\n", "month and year"),
    ],
)
def test_a_refusal_says_what_to_do(hp, text, message):
    assert message in hp.error("stats", hp.write("a.csv", text))
