"""Targets, from the settings and the command line to every place that shows them."""

import re
from xml.etree import ElementTree

import pytest
from conftest import BASE
from reading import text_of

RUNS = "Date,Run (km),Walk\n2026-01-01,400,x\n2026-06-30,50,x\n"
THOUSAND = "{habit: Run, total: 1000 km, from: 2026-01-01, to: 2026-12-31}"


def settings(hp, *targets, more=""):
    hp.write("runs.csv", RUNS)
    hp.write("habitpress.yaml", f"sources: [runs.csv]\nstale_after: 0\n{more}\ntargets: [{', '.join(targets)}]\n")


def listed(hp, *words):
    return hp.json("target", "list", "--json", *words)


def arithmetic(hp, today="2026-07-01"):
    target = listed(hp, "--today", today)[0]
    return [round(target[key], 2) for key in ["current", "expected", "ahead", "needed_per_day"]]


@pytest.fixture
def database(hp):
    hp("init")
    hp("habit", "add", "Run", "--kind", "duration")
    hp("log", "run", "60min", "10km")
    return hp


def test_the_worked_example(hp):
    settings(hp, THOUSAND)
    assert arithmetic(hp) == [450, 495.89, -45.89, 2.99]
    sentence = "1,000 km of running in 2026: 450 of 1,000 km, 46 km behind; 3 km a day from here."
    assert sentence in hp("today", "--today", "2026-07-01")
    for command in [["stats", "--json"], ["receipt", "--week", "this", "--format", "json"]]:
        assert hp.json(*command, "--today", "2026-07-01")["targets"] == listed(hp, "--today", "2026-07-01")


def test_a_pause_moves_the_line_and_a_coming_one_is_not_drawn(hp):
    settings(hp, THOUSAND, more="pauses: [{from: 2026-02-01, to: 2026-02-28}]")
    assert arithmetic(hp)[1] == round(1000 * 153 / 337, 2)
    charts = []
    for month in ["08", "10"]:
        settings(hp, THOUSAND, more=f"pauses: [{{from: 2026-{month}-01, to: 2026-{month}-20}}]")
        charts.append(hp("chart", "target", "--today", "2026-07-01"))
    assert charts[0] == charts[1]


def test_days_after_a_late_backup_are_not_gone(hp):
    settings(hp, THOUSAND)
    hp.write("habitpress.yaml", f"sources: [{{path: runs.csv, as_of: 2026-07-01}}]\ntargets: [{THOUSAND}]")
    assert arithmetic(hp, today="2026-09-01") == [450, 495.89, -45.89, 2.99]


def test_a_value_goes_by_a_weeks_mean_and_downwards_too(hp):
    hp.write("a.csv", "Date,Weight (kg)\n2026-09-29,81\n2026-10-01,79\n2026-10-19,79\n2026-10-21,77\n")
    hp.write("habitpress.yaml", "targets: [{habit: Weight, value: 76, from: 2026-10-01, to: 2026-11-09}]")
    (target,) = listed(hp, "a.csv", "--today", "2026-10-11")
    assert [target[key] for key in ["current", "expected", "ahead", "needed_per_day"]] == [80, 79, -1, None]
    assert "78 kg on a week’s average, on track; 2 kg to go" in hp("target", "list", "a.csv", "--today", "2026-10-21")


def test_each_period_has_its_own_and_the_running_one_is_first(hp):
    settings(hp, "{habit: Walk, days: 1, every: month}")
    targets = listed(hp, "--today", "2026-07-01")
    assert [target["from"][5:7] for target in targets] == ["07", "06", "05", "04", "03", "02", "01"]
    assert [target["state"] for target in targets] == ["running", "reached"] + ["ended"] * 4 + ["reached"]


def test_add_edit_delete_and_undo(database):
    assert "10 of 50 km" in database("target", "add", "run", "--total", "50km", "--to", "2026-12-31")
    assert "15 of 50 km, 3.9 km a day from here" in database("log", "run", "5km", "30min")
    database("target", "add", "run", "--total", "2h", "--name", "Two hours")
    assert "Reached “Two hours”" in database("log", "run", "45min")
    assert "1 for total 50 km" in database.error("target", "delete", "run")
    database("target", "edit", "run", "1", "--total", "20mi", "--to", "none")
    database("target", "delete", "two")
    assert [(target["target"], target["unit"], target["to"]) for target in listed(database)] == [(20, "mi", None)]
    database("undo")
    database("undo")
    assert [(target["target"], target["current"]) for target in listed(database)] == [(50, 15), (120, 135)]


def test_a_target_outlasts_export_import_renaming_and_merging(database):
    database("target", "add", "run", "--total", "1,000km", "--every", "year", "--name", "A thousand")
    before = listed(database)
    database("export", "-o", "copy.json")
    database("import", "copy.json")
    database("import", "copy.json", "--db", "new.db")
    database.write("app.csv", "Date,Run\n2026-12-23,x\n")
    assert listed(database) == listed(database, "new.db") == listed(database, "copy.json", "new.db") == before
    assert listed(database, "app.csv", "new.db") == before
    database("habit", "edit", "run", "--name", "Jog", "--unit", "mi")
    assert listed(database) == [before[0] | {"habit": "Jog"}]
    assert "1 target" in database.run("export", "--format", "csv").stderr


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("habit: Rnu, total: 5", "did you mean 'Run'"),
        ("habit: Run, total: 5, from: 2026-05-01, to: 2026-04-01", "before it begins"),
        ("habit: Walk, total: 100 km", "has no distances"),
        ("habit: Walk, value: 3", "only a measure"),
        ("habit: Run, total: 5 kg", "cannot be turned into km"),
        ("habit: Run, total: 0", "above 0"),
        ("habit: Run, total: 5, days: 3", "one of 'total'"),
        ("habit: Walk, days: 8, every: week", "do not fit"),
    ],
)
def test_a_target_that_cannot_work_is_refused_with_its_place(hp, target, cause):
    settings(hp, "{" + target + "}")
    error = hp.error("build")
    assert "habitpress.yaml:4" in error and cause in error and "hint" in error
    assert not (hp / "public").exists()


def test_a_bare_total_of_a_timed_distance_is_asked_about(database):
    assert "a time or a distance" in database.error("target", "add", "run", "--total", "1000")
    assert listed(database) == []


def test_it_is_shown_everywhere_and_its_name_stays_text(hp):
    name = "<b>R&D</b> *x* {{ y }}"
    reached = f"{{habit: Run, total: 420, name: '{name}', from: 2026-01-01, to: 2026-12-31}}"
    settings(hp, THOUSAND, reached, "{habit: Walk, days: 4, from: 2026-01-01, to: 2026-01-31}")
    today = ["--today", "2026-07-08"]
    hp("build", "--base-url", BASE, *today)
    site = hp.files("public")
    pages = {path: text_of(data.decode()) for path, data in site.items() if path.endswith(".html")}
    for path in ["index.html", "targets/index.html", "habits/run/index.html", "receipts/2026-W27/index.html"]:
        assert "450 of 1,000 km" in pages[path] and name in pages[path], path
    assert "1 of 4 days, 25% of the way" in pages["targets/index.html"] and "1 of 4" not in pages["index.html"]
    assert f"Reached “{name}” on 30 Jun 2026" in pages["years/2026/index.html"]
    assert {"cards/targets/run/1.png", "embed/run/target.svg", "embed/run/target-2-dark.svg"} <= site.keys()
    assert name in "".join(ElementTree.fromstring(site["embed/run/target-2.svg"]).itertext())
    assert f"Reached: {name}" in ElementTree.fromstring(site["feed.xml"]).itertext()
    for format in ["text", "md", "html", "svg"]:
        assert re.search(r"450\s+of\s+1,000\s+km", text_of(hp("receipt", "--format", format, *today))), format
    hp("review", "-o", "slides", *today)
    assert f"-target.png\n{name}: 450 of 420 km, reached on 30 Jun 2026" in (hp / "slides/alt.txt").read_text()


def test_a_finished_receipt_keeps_the_standing_of_its_last_day(hp):
    settings(hp, THOUSAND)
    receipts = {hp("receipt", "--month", "2026-06", "--today", day) for day in ["2026-07-01", "2027-02-01"]}
    assert len(receipts) == 1 and "46 km behind" in " ".join(receipts.pop().split())


def test_a_private_habits_target_leaves_no_trace(hp):
    settings(hp, THOUSAND, "{habit: Walk, days: 1, name: Secret}", more="habits: {Walk: {private: true}}")
    assert len(listed(hp)) == 2
    hp("build", "--base-url", BASE, "--out", "with")
    assert "no published target" in hp.error("card", "--target", "Secret", "-o", "-")
    settings(hp, THOUSAND)
    hp.write("runs.csv", re.sub(r",(Walk|x)", "", RUNS))
    hp("build", "--base-url", BASE, "--out", "without")
    assert hp.files("with") == hp.files("without")
