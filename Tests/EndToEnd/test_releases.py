"""What users wrote for release b52f618, or stored with it, keeps working.

Later releases may reword, redraw, correct figures and add things, so nothing here depends on those.
"""

import contextlib
import html
import json
import os
import pathlib
import re
import shutil
import sqlite3
import subprocess

import pytest
from conftest import BASE, ENVIRONMENT, PROGRAM, PROJECT, TODAY, Folder
from interface import key_types, only_keys_of, options_in

RELEASE = PROJECT / "Tests/Fixtures/b52f618"
STORED = RELEASE / "stored"
EJECTED = RELEASE / "ejected"
JOURNAL = RELEASE / "journal.json.gz"
COMMANDS = json.loads((RELEASE / "commands.json").read_text())
JSON_KEYS = json.loads((RELEASE / "json-keys.json").read_text())
EXPORT = json.loads((STORED / "export.json").read_text())
MANIFEST = (RELEASE / "manifest.txt").read_text()
ADDRESSES = {line.split(" ", 2)[2] for line in MANIFEST.splitlines()[1:]}
HASHED_ASSETS = {address for address in ADDRESSES if address.startswith("assets/")}
PUBLISH_EVERYTHING = f"""
base_url: {BASE}
general_effort: true
publish: {{notes: true, tasks: true, times: true}}
"""
EJECTIONS = {
    "all": ["**/*.*"],
    "pages": ["Templates/*.md"],
    "partials and strings": ["Templates/Partials/*", "Templates/Strings/*", "Themes/grid/Partials/*"],
}


@pytest.fixture
def publishing(hp):
    hp.write("habitpress.yaml", PUBLISH_EVERYTHING)
    return hp


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("site"))
    folder.write("habitpress.yaml", PUBLISH_EVERYTHING)
    folder("build", JOURNAL)
    return folder.files("public")


@pytest.fixture
def stored(hp):
    shutil.copy(STORED / "habitpress.db", hp.path)
    return hp


def build_cleanly(hp, *words):
    result = hp.run("build", *words)
    # The sources of these tests end before the last week does.
    assert [line for line in result.stderr.splitlines() if "warning:" in line and "is partial" not in line] == []


def visible_text(markup):
    without_code = re.sub(r"<(style|script)\b.*?</\1>", " ", markup, flags=re.S)
    return html.unescape(re.sub(r"<[^>]*>", " ", without_code))


def exported(hp, *sources):
    return only_keys_of(EXPORT, hp.json("export", *sources))


def connect(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


def columns_of(path):
    with connect(path) as database:
        rows = database.execute(
            """
            SELECT tables.name, columns.name, columns.type
            FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.name NOT LIKE 'undo%'
            """
        )
        return set(rows)


def eject(hp, patterns):
    for pattern in patterns:
        paths = list(EJECTED.glob(pattern))
        assert paths
        for path in paths:
            hp.write(path.relative_to(EJECTED), path.read_text())


class TestStoredData:
    def test_the_database_opens_whole_and_reading_leaves_it_alone(self, stored):
        assert exported(stored) == EXPORT
        assert (stored / "habitpress.db").read_bytes() == (STORED / "habitpress.db").read_bytes()

    def test_the_database_can_be_edited_and_the_edit_undone(self, stored):
        stored("log", "run", "2")
        assert stored.habit("Run")["total"] == 5.25
        stored("undo")
        assert exported(stored) == EXPORT

    def test_a_change_that_the_release_made_can_be_undone(self, stored):
        stored("undo")
        habits = {habit["name"]: habit for habit in stored.json("export")["habits"]}
        assert habits["Deleted"]["entries"][0]["note"] == "Back again"

    def test_a_running_timer_keeps_its_time(self, stored):
        before = stored.habit("Guitar")["total"]
        stored("timer", "stop")
        assert stored.habit("Guitar")["total"] == before + 15

    def test_other_programs_can_use_a_new_database(self, hp):
        shutil.copy(STORED / "habitpress.db", hp / "released.db")
        hp("init", "--preset", "reading")
        assert columns_of(hp / "released.db") - columns_of(hp / "habitpress.db") == set()
        with connect(hp / "habitpress.db") as database:
            database.execute("INSERT INTO entries (habit_id, day, value) SELECT id, ?, 12 FROM habits", [TODAY])
        assert hp.habit("Reading")["total"] == 12

    def test_the_json_export_opens_whole(self, hp):
        assert exported(hp, STORED / "export.json") == EXPORT

    def test_the_json_export_can_be_restored(self, hp):
        hp("init")
        hp("import", STORED / "export.json", "--replace", "--yes")
        assert exported(hp) == EXPORT

    def test_the_csv_export_keeps_its_entries(self, hp):
        habits = hp.json("export", STORED / "export.csv")["habits"]
        entries = {habit["name"]: habit.get("entries") for habit in habits}
        expected = {habit["name"]: habit.get("entries") for habit in EXPORT["habits"]}
        assert only_keys_of(expected, entries) == expected

    def test_a_build_into_the_releases_folder_cleans_up(self, sheet):
        for address in [*ADDRESSES, "CNAME"]:
            sheet.write(f"public/{address}", "old")
        sheet.write("public/.habitpress-manifest", MANIFEST)
        sheet("build")
        sheet("build", "--out", "fresh")
        assert sheet.files("public") == sheet.files("fresh") | {"CNAME": b"old"}


class TestCommands:
    @pytest.mark.parametrize("command", COMMANDS)
    def test_flags_and_choices_stay(self, hp, command):
        text = hp(*command.split()[1:], "--help")
        assert f"Usage: {command} " in text
        options = options_in(text)
        for spelling, choices in COMMANDS[command].items():
            assert set(choices) <= set(options[spelling])

    def test_presets_stay(self, hp):
        presets = (RELEASE / "presets.txt").read_text().split()
        hp("init", *(f"--preset={preset}" for preset in presets))
        assert len(hp.json("export")["habits"]) == len(presets)

    @pytest.mark.parametrize("kind", (RELEASE / "charts.txt").read_text().split())
    def test_chart_kinds_stay(self, publishing, kind):
        assert "<svg" in publishing("chart", kind, JOURNAL)

    def test_exit_statuses_stay(self, hp):
        assert hp.run("stats", "absent.json", status=None).returncode == 1
        assert hp.run("stats", "--absent", status=None).returncode == 2

    def test_a_script_runs(self, hp):
        shell = ENVIRONMENT | {"PATH": f"{pathlib.Path(PROGRAM).parent}:{os.environ['PATH']}"}
        command = ["bash", "-ex", RELEASE / "script.sh", JOURNAL]
        result = subprocess.run(command, cwd=hp.path, env=shell, input="", capture_output=True, text=True)
        assert result.returncode == 0, result.stderr[-1000:]

        habits = hp.json("stats", "--json", "tracked.json")["habits"]
        assert {habit["name"]: habit["total"] for habit in habits} == {
            "Jog": 3.5,
            "Reading": 0,
            "Water": 6,
            "Walk": 10,
            "Meditate": 1,
            "Guitar": 90,
            "Coffee": 0,
            "Mood": 4,
            "Push-ups": 0,
        }
        assert (hp / "letter.txt").read_text().strip() == "Hello, Reading"
        assert (hp / "site/index.html").is_file()
        assert (hp / "private/habits/therapy/index.html").is_file()
        for kind in COMMANDS["habitpress card"]["--kind VALUE"]:
            for size in COMMANDS["habitpress card"]["--size VALUE"]:
                assert (hp / f"cards/{kind}-{size}.svg").is_file()
                assert (hp / f"cards/{kind}-{size}-dark.svg").is_file()


class TestOutputs:
    @pytest.mark.parametrize("command", [name for name in JSON_KEYS if name != "data/stats.json"])
    def test_printed_json_keeps_its_keys_and_types(self, hp, command):
        printed = hp.json(*command.split(), JOURNAL)
        assert set(JSON_KEYS[command]) - key_types(printed) == set()

    def test_the_sites_json_keeps_its_keys_and_types(self, site):
        written = json.loads(site["data/stats.json"])
        assert set(JSON_KEYS["data/stats.json"]) - key_types(written) == set()

    def test_addresses_stay(self, site):
        assert ADDRESSES - HASHED_ASSETS - set(site) == set()


class TestSettings:
    @pytest.fixture
    def configured(self, hp):
        shutil.copytree(RELEASE / "settings", hp.path, dirs_exist_ok=True)
        build_cleanly(hp)
        return hp

    def test_site_settings_apply(self, configured):
        home = (configured / "site/index.html").read_text()
        assert "Kept promises" in home
        assert "Every key of the release" in home
        assert 'lang="de"' in home
        assert "noindex" in home
        assert "https://example.test/kept/" in home
        assert 'habits/library/"' in home
        assert (configured / "site/seasons/advent/index.html").is_file()
        assert not (configured / "site/cards").exists()
        assert "T211500" in (configured / "site/reminders.ics").read_text()
        assert "A long day" in (configured / "site/habits/mood/index.html").read_text()
        configured.write("motto.md", "{{ site.extra.motto }}")
        assert "Little and often" in configured("render", "motto.md")

    def test_data_settings_apply(self, configured):
        stats = json.loads((configured / "site/data/stats.json").read_text())
        totals = {habit["name"]: habit["total"] for habit in stats["habits"]}
        assert totals == {"Books": 20, "Coffee": 3.25, "Plank": 4, "Mood": 2, "Steps": 4500}
        assert stats["day_score"]["threshold"] == 35
        assert "current_streak" not in stats["day_score"]
        assert configured.json("receipt", "--format", "json")["from"] == "2026-12-13"
        habits = {habit["name"]: habit for habit in configured.json("export")["habits"]}
        assert [entry["day"] for entry in habits["Steps"]["entries"]] == ["2026-12-02", "2026-12-03"]

    def test_habit_settings_apply(self, configured):
        books = {"category": "Mind", "unit": "pages", "schedule": "3 per week", "minimum": 10, "goal": 30}
        coffee = {"limit": 2, "archived": True}
        assert only_keys_of(books, configured.habit("Books")) == books
        assert only_keys_of(coffee, configured.habit("Coffee")) == coffee


class TestTemplates:
    def test_built_in_names_stay(self, hp):
        released = {str(path.relative_to(EJECTED)) for path in EJECTED.rglob("*.*")}
        assert released - set(hp("eject", "--list").splitlines()) == set()

    def test_a_file_of_a_released_name_replaces_the_built_in_one(self, publishing):
        paths = [*EJECTED.glob("Templates/*.md"), EJECTED / "Themes/grid/page.html"]
        for path in paths:
            publishing.write(path.relative_to(EJECTED), f"{path.read_text()}\nMy own {path.stem} page\n")
        build_cleanly(publishing, JOURNAL, "--no-cards")
        everything = b"".join(publishing.files("public").values()).decode()
        assert [path.name for path in paths if f"My own {path.stem} page" not in everything] == []

    def test_variables_filters_and_chart_tags_stay(self, publishing):
        # An unknown name stops the build.
        publishing.write("Templates/variables.md", (RELEASE / "variables.md").read_text())
        build_cleanly(publishing, JOURNAL)
        assert "wake-up" in (publishing / "public/variables/index.html").read_text()

    @pytest.mark.parametrize("locale", ["en", "de", "es", "ko"])
    @pytest.mark.parametrize("theme", ["grid", "paper", "blocks"])
    @pytest.mark.parametrize("ejection", EJECTIONS)
    def test_ejected_files_build_the_site(self, publishing, ejection, theme, locale):
        eject(publishing, EJECTIONS[ejection])
        build_cleanly(publishing, JOURNAL, "--theme", theme, "--locale", locale, "--no-cards")
        files = publishing.files("public")
        pages = {name: visible_text(files[name].decode()) for name in ADDRESSES if name.endswith(".html")}

        habits = json.loads(files["data/stats.json"])["habits"]
        assert len(habits) == 13
        for habit in habits:
            assert habit["name"] in pages["index.html"]
            assert re.search(rf"\b{habit['done_days']}\b", pages[f"habits/{habit['slug']}/index.html"])
        # A gap that the program no longer fills shows as {name}.
        assert re.findall(r"\{\w+\}", " ".join(pages.values())) == []

    @pytest.mark.parametrize("ejection", EJECTIONS)
    def test_ejected_files_make_receipts_and_cards(self, publishing, ejection):
        eject(publishing, EJECTIONS[ejection])
        receipts = [publishing("receipt", JOURNAL, "--format", name) for name in ["text", "md", "html"]]
        publishing("card", JOURNAL, "--all", "--size", "og", "--format", "svg")
        publishing("card", JOURNAL, "--all", "--size", "og", "--format", "svg", "--habit", "reading")
        cards = [card.decode() for card in publishing.files("cards").values()]

        assert all("Reading" in receipt for receipt in receipts)
        assert cards
        assert re.findall(r"\{\w+\}", visible_text(" ".join(receipts + cards))) == []
