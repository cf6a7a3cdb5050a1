"""What users wrote for a release, or stored with it, keeps working.

Later releases may reword, redraw, correct figures and add things, so nothing here depends on those.
"""

import contextlib
import html
import itertools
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


class Release:
    def __init__(self, name, habit_count):
        self.name = name
        self.habit_count = habit_count
        self.folder = PROJECT / "Tests/Fixtures" / name
        self.stored = self.folder / "stored"
        self.ejected = self.folder / "ejected"
        self.journal = self.folder / "journal.json.gz"
        self.commands = json.loads((self.folder / "commands.json").read_text())
        self.json_keys = json.loads((self.folder / "json-keys.json").read_text())
        self.export = json.loads((self.stored / "export.json").read_text())
        self.manifest = (self.folder / "manifest.txt").read_text()
        self.addresses = {line.split(" ", 2)[2] for line in self.manifest.splitlines()[1:]}

    def words(self, name):
        return (self.folder / name).read_text().split()


FIRST = Release("b52f618", habit_count=13)
SECOND = Release("d89d194", habit_count=16)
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

THEMES = ["grid", "paper", "blocks"]
LOCALES = ["en", "de", "es", "ko"]
# Every pair of an ejection, a theme and a language occurs.
EJECTED_SITES = [
    (ejection, THEMES[(row + column) % 3], locale)
    for (row, ejection), (column, locale) in itertools.product(enumerate(EJECTIONS), enumerate(LOCALES))
]


@pytest.fixture(scope="module", params=[FIRST, SECOND], ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def publishing(hp):
    hp.write("habitpress.yaml", PUBLISH_EVERYTHING)
    return hp


@pytest.fixture(scope="module")
def site(tmp_path_factory, release):
    folder = Folder(tmp_path_factory.mktemp("site"))
    folder.write("habitpress.yaml", PUBLISH_EVERYTHING)
    folder("build", release.journal)
    return folder.files("public")


@pytest.fixture
def stored(hp, release):
    shutil.copy(release.stored / "habitpress.db", hp.path)
    return hp


def build_cleanly(hp, *words):
    result = hp.run("build", *words)
    # The sources of these tests end before the last week does.
    assert [line for line in result.stderr.splitlines() if "warning:" in line and "is partial" not in line] == []


def visible_text(markup):
    without_code = re.sub(r"<(style|script)\b.*?</\1>", " ", markup, flags=re.S)
    return html.unescape(re.sub(r"<[^>]*>", " ", without_code))


def exported(hp, release, *sources):
    return only_keys_of(release.export, hp.json("export", *sources))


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


def eject(hp, release, patterns):
    for pattern in patterns:
        paths = list(release.ejected.glob(pattern))
        assert paths
        for path in paths:
            hp.write(path.relative_to(release.ejected), path.read_text())


def run_script(hp, release):
    shell = ENVIRONMENT | {"PATH": f"{pathlib.Path(PROGRAM).parent}:{os.environ['PATH']}"}
    command = ["bash", "-ex", release.folder / "script.sh", release.journal]
    result = subprocess.run(command, cwd=hp.path, env=shell, input="", capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-1000:]
    options = release.commands["habitpress card"]
    for kind, size in itertools.product(options["--kind VALUE"], options["--size VALUE"]):
        assert (hp / f"cards/{kind}-{size}.svg").is_file()
        assert (hp / f"cards/{kind}-{size}-dark.svg").is_file()


class TestStoredData:
    def test_the_database_opens_whole_and_reading_leaves_it_alone(self, stored, release):
        assert exported(stored, release) == release.export
        assert (stored / "habitpress.db").read_bytes() == (release.stored / "habitpress.db").read_bytes()

    def test_the_database_can_be_edited_and_the_edit_undone(self, stored, release):
        stored("log", "run", "2")
        assert stored.habit("Run")["total"] == 5.25
        stored("undo")
        assert exported(stored, release) == release.export

    def test_a_change_that_the_release_made_can_be_undone(self, stored):
        stored("undo")
        habits = {habit["name"]: habit for habit in stored.json("export")["habits"]}
        assert habits["Deleted"]["entries"][0]["note"] == "Back again"

    def test_a_running_timer_keeps_its_time(self, stored):
        before = stored.habit("Guitar")["total"]
        stored("timer", "stop")
        assert stored.habit("Guitar")["total"] == before + 15

    def test_other_programs_can_use_a_new_database(self, hp, release):
        shutil.copy(release.stored / "habitpress.db", hp / "released.db")
        hp("init", "--preset", "reading")
        assert columns_of(hp / "released.db") - columns_of(hp / "habitpress.db") == set()
        with connect(hp / "habitpress.db") as database:
            database.execute("INSERT INTO entries (habit_id, day, value) SELECT id, ?, 12 FROM habits", [TODAY])
        assert hp.habit("Reading")["total"] == 12

    def test_the_json_export_opens_whole(self, hp, release):
        assert exported(hp, release, release.stored / "export.json") == release.export

    def test_the_json_export_can_be_restored(self, hp, release):
        hp("init")
        hp("import", release.stored / "export.json", "--replace", "--yes")
        assert exported(hp, release) == release.export

    def test_the_csv_export_keeps_its_entries(self, hp, release):
        habits = hp.json("export", release.stored / "export.csv")["habits"]
        entries = {habit["name"]: habit.get("entries") for habit in habits}
        expected = {habit["name"]: habit.get("entries") for habit in release.export["habits"]}
        # A spreadsheet holds a pause as skips, and a quit habit's first day as a row of 0.
        for name, rows in entries.items():
            days = {entry["day"] for entry in expected[name] or []}
            assert all(row["day"] in days or not row.get("value") for row in rows or [])
            entries[name] = [row for row in rows or [] if row["day"] in days] or None
        assert only_keys_of(expected, entries) == expected

    def test_a_build_into_the_releases_folder_cleans_up(self, sheet, release):
        for address in [*release.addresses, "CNAME"]:
            sheet.write(f"public/{address}", "old")
        sheet.write("public/.habitpress-manifest", release.manifest)
        sheet("build")
        sheet("build", "--out", "fresh")
        assert sheet.files("public") == sheet.files("fresh") | {"CNAME": b"old"}


class TestCommands:
    def test_flags_and_choices_stay(self, hp, release):
        for command, released in release.commands.items():
            text = hp(*command.split()[1:], "--help")
            assert f"Usage: {command} " in text
            options = options_in(text)
            for spelling, choices in released.items():
                assert set(choices) <= set(options[spelling]), (command, spelling)

    def test_presets_stay(self, hp, release):
        presets = release.words("presets.txt")
        hp("init", *(f"--preset={preset}" for preset in presets))
        assert len(hp.json("export")["habits"]) == len(presets)

    @pytest.mark.parametrize("kind", sorted({*FIRST.words("charts.txt"), *SECOND.words("charts.txt")}))
    def test_chart_kinds_stay(self, publishing, kind):
        release = FIRST if kind in FIRST.words("charts.txt") else SECOND
        assert "<svg" in publishing("chart", kind, release.journal, *(["--private"] if kind == "links" else []))

    def test_exit_statuses_stay(self, hp):
        assert hp.run("stats", "absent.json", status=None).returncode == 1
        assert hp.run("stats", "--absent", status=None).returncode == 2

    def test_a_script_for_the_second_release_runs(self, hp):
        run_script(hp, SECOND)
        habits = hp.json("stats", "--json", "tracked.json")["habits"]
        totals = {"No smoking": 1, "Weight": None, "Snacks": 0, "Haircut": 0, "Walk": 5}
        assert {habit["name"]: habit["total"] for habit in habits} == totals
        assert len(json.loads((hp / "history.json").read_text())) == 5
        assert (hp / "letter.txt").read_text().strip() == "Hello, Reading"
        assert "Hello, Reading" in (hp / "README.md").read_text()
        assert (hp / "month.pdf").read_bytes().startswith(b"%PDF")
        assert (hp / "november/wheel-story-dark.svg").is_file()

    def test_a_script_for_the_first_release_runs(self, hp):
        run_script(hp, FIRST)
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


class TestOutputs:
    def test_printed_json_keeps_its_keys_and_types(self, hp, release):
        for command in release.json_keys.keys() - {"data/stats.json"}:
            printed = hp.json(*command.split(), release.journal)
            assert set(release.json_keys[command]) - key_types(printed) == set(), command

    def test_the_sites_json_keeps_its_keys_and_types(self, site, release):
        written = json.loads(site["data/stats.json"])
        assert set(release.json_keys["data/stats.json"]) - key_types(written) == set()

    def test_addresses_stay(self, site, release):
        hashed = {address for address in release.addresses if address.startswith("assets/")}
        assert release.addresses - hashed - set(site) == set()


class TestSettings:
    @pytest.fixture
    def configured(self, hp):
        shutil.copytree(FIRST.folder / "settings", hp.path, dirs_exist_ok=True)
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

    def test_the_second_releases_settings_apply(self, hp):
        shutil.copytree(SECOND.folder / "settings", hp.path, dirs_exist_ok=True)
        build_cleanly(hp)
        habits = {habit["name"]: (habit["total"], habit["done_days"]) for habit in hp.json("stats", "--json")["habits"]}
        assert habits == {"Walk": (75, 2), "Piano": (40, 1), "Weight": (None, 2), "smoking": (2, 10)}
        home = (hp / "public/index.html").read_text()
        assert "Slow and steady." in home and "Elsewhere" in home
        assert "Away" in (hp / "public/habits/walk/index.html").read_text()
        assert (hp / "public/habits/stroll/index.html").is_file()
        assert (hp / "public/insights/index.html").is_file()


class TestTemplates:
    def test_built_in_names_stay(self, hp, release):
        released = {str(path.relative_to(release.ejected)) for path in release.ejected.rglob("*.*")}
        assert released - set(hp("eject", "--list").splitlines()) == set()

    def test_a_file_of_a_released_name_replaces_the_built_in_one(self, publishing, release):
        publishing.write("habitpress.yaml", "publish: {insights: true}")
        paths = [*release.ejected.glob("Templates/*.md"), release.ejected / "Themes/grid/page.html"]
        for path in paths:
            publishing.write(path.relative_to(release.ejected), f"{path.read_text()}\nMy own {path.stem} page\n")
        build_cleanly(publishing, release.journal, "--no-cards")
        everything = b"".join(publishing.files("public").values()).decode()
        assert [path.name for path in paths if f"My own {path.stem} page" not in everything] == []

    def test_variables_filters_and_chart_tags_stay(self, publishing, release):
        # An unknown name stops the build.
        publishing.write("habitpress.yaml", PUBLISH_EVERYTHING + "author: A runner\n")
        publishing.write("Templates/variables.md", (release.folder / "variables.md").read_text())
        build_cleanly(publishing, release.journal)
        assert "wake-up" in (publishing / "public/variables/index.html").read_text()

    @pytest.mark.parametrize(("ejection", "theme", "locale"), EJECTED_SITES)
    def test_ejected_files_build_the_site(self, publishing, ejection, theme, locale, release):
        eject(publishing, release, EJECTIONS[ejection])
        build_cleanly(publishing, release.journal, "--theme", theme, "--locale", locale, "--no-cards")
        files = publishing.files("public")
        pages = {name: visible_text(files[name].decode()) for name in release.addresses if name.endswith(".html")}

        habits = json.loads(files["data/stats.json"])["habits"]
        assert len(habits) == release.habit_count
        for habit in habits:
            assert habit["name"] in pages["index.html"]
            assert re.search(rf"(?<!\d){habit['done_days']}(?!\d)", pages[f"habits/{habit['slug']}/index.html"])
        # A gap that the program no longer fills shows as {name}.
        assert re.findall(r"\{\w+\}", " ".join(pages.values())) == []

    @pytest.mark.parametrize("ejection", EJECTIONS)
    def test_ejected_files_make_receipts_and_cards(self, publishing, ejection, release):
        eject(publishing, release, EJECTIONS[ejection])
        receipts = [publishing("receipt", release.journal, "--format", name) for name in ["text", "md", "html"]]
        publishing("card", release.journal, "--all", "--size", "og", "--format", "svg")
        publishing("card", release.journal, "--all", "--size", "og", "--format", "svg", "--habit", "reading")
        cards = [card.decode() for card in publishing.files("cards").values()]

        assert all("Reading" in receipt for receipt in receipts)
        assert cards
        assert re.findall(r"\{\w+\}", visible_text(" ".join(receipts + cards))) == []
