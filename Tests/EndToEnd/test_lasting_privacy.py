"""Once private, always private: the steps that must not publish a habit, and the folders that must not hide its mark."""

import gzip
import sqlite3
import subprocess
import time
import urllib.request
import zipfile

import pytest
from conftest import Folder

HIDING = "habits: {Therapy: {private: true}}"


@pytest.fixture
def app(hp):
    hp.write("app.csv", "Date,Run,Therapy\n2026-12-22,x,x\n")
    return hp


@pytest.fixture
def marked(app):
    app("import", "app.csv")
    app("habit", "edit", "therapy", "--private")
    return app


def published(folder, *words):
    folder("build", "--no-cards", *words)
    return b"".join(folder.files("public").values()).lower()


def inside(hp, name):
    (hp / name).mkdir(exist_ok=True)
    return Folder(hp / name)


def test_an_import_joins_the_renamed_habit(marked):
    marked("habit", "edit", "therapy", "--name", "Talks")
    assert marked("import", "app.csv") == "Added nothing.\n"
    assert b"therapy" not in published(marked, "app.csv") and b"talks" not in published(marked)


@pytest.mark.parametrize(
    "steps", [[["--name", "Talks", "--private"]], [["--name", "Talks"], ["--name", "Chats"], ["--private"]]]
)
def test_an_older_backup_is_restored_private(app, steps):
    app("import", "app.csv")
    app("export", "-o", "old.json")
    for words in steps:
        app("habit", "edit", "therapy", *words)
    assert "'Therapy' stays private" in app.run("import", "old.json", "--replace", "--yes").stderr
    assert b"therapy" not in published(app)


def test_a_deleted_habit_comes_back_private_until_it_is_made_public(marked):
    marked("habit", "delete", "therapy", "--yes")
    assert b"therapy" not in published(marked, "app.csv")
    marked("import", "app.csv")
    assert b"therapy" not in published(marked)
    marked("habit", "edit", "therapy", "--public")
    assert b"therapy" in published(marked) and b"therapy" in published(marked, "app.csv")
    marked("undo")
    assert b"therapy" not in published(marked)


def test_undo_takes_back_all_but_the_mark(app):
    app("init")
    app.write("habitpress.yaml", "sources: [habitpress.db, app.csv]")
    app("habit", "add", "Therapy", "--private")
    app("undo")
    assert b"therapy" not in published(app)
    app("import", "app.csv")
    app("habit", "edit", "run", "--private", "--icon", "🏃")
    assert "'Run' stays private" in app.run("undo").stderr
    assert "🏃" not in app("export") and "Run (private)" in app("habit", "list")
    app("undo")
    assert app.json("export", "habitpress.db")["habits"] == []


def test_an_export_takes_the_former_names_along(marked):
    assert marked.json("export")["version"] == 1
    marked("habit", "edit", "therapy", "--name", "Talks")
    assert marked.json("export")["private_names"] == [["talks", "therapy"]]
    marked("export", "-o", "all.json")
    (marked / "habitpress.db").unlink()
    marked("import", "all.json")
    assert b"therapy" not in published(marked, "app.csv")


def test_only_erasing_everything_forgets(marked):
    marked("habit", "delete", "therapy", "--yes")
    marked("erase", "--entries", "--yes")
    assert b"therapy" not in published(marked, "app.csv")
    marked("erase", "--yes")
    assert b"therapy" not in (marked / "habitpress.db").read_bytes() and b"therapy" in published(marked, "app.csv")


def test_a_new_habit_can_be_freed_from_a_private_ones_old_name(marked):
    marked("habit", "edit", "therapy", "--name", "Talks")
    assert "(private)" in marked("habit", "add", "Therapy")
    marked("habit", "edit", "Therapy", "--public")
    site = published(marked)
    assert b"therapy" in site and b"talks" not in site


@pytest.mark.parametrize(
    "case", ["yml", "typo", "linked file", "linked folder", "linked settings", "own settings", "listed"]
)
@pytest.mark.parametrize("words", [["build"], ["check"], ["receipt"], ["chart", "matrix"], ["card", "-o", "a.svg"]])
def test_settings_beside_a_source_stop_another_folder(hp, case, words):
    source = hp / hp.write("home/app.csv", "Date,Run,Therapy\n2026-12-22,x,x\n")
    other = inside(hp, "other")
    texts = {"typo": HIDING + "\ntitel: x", "listed": "publish: {habits: listed}\nhabits: [Run]"}
    name = {"yml": "home/habitpress.yml", "linked settings": "dotfiles/mine.yaml"}.get(case, "home/habitpress.yaml")
    hp.write(name, texts.get(case, HIDING))
    if case == "linked settings":
        (hp / "home/habitpress.yaml").symlink_to(hp / name)
    if case == "linked file":
        (hp / "synced").mkdir()
        source.symlink_to(source.rename(hp / "synced/app.csv"))
    if case == "linked folder":
        (other / "link").symlink_to(hp / "home")
        source = "link/app.csv"
    if case == "own settings":
        other.write("habitpress.yaml", "title: Another site")
    assert "home/habitpress.y" in other.error(*words, source)
    other(*words, source, "--config", "/dev/null")


def test_settings_that_hide_as_much_are_enough(app):
    app.write("habitpress.yaml", HIDING)
    app.write("paper.yaml", "theme: paper\n" + HIDING)
    assert b"therapy" not in published(app, "app.csv", "--config", "paper.yaml")
    app.write("paper.yaml", "theme: paper")
    assert "not the ones in use" in app.error("build", "app.csv", "--config", "paper.yaml")


def test_the_database_reaches_other_folders(marked):
    backups = inside(marked, "backups")
    backups.write("app.csv", (marked / "app.csv").read_text())
    assert b"therapy" not in published(backups, "app.csv")
    (marked / "habitpress.db").rename(inside(marked, "data") / "mine.db")
    marked.write("habitpress.yaml", "database: data/mine.db")
    assert b"therapy" not in published(backups, "app.csv")


def test_an_import_takes_the_marks_around_its_source(hp):
    source = hp / hp.write("home/app.csv", "Date,Run,Therapy\n2026-12-22,x,x\n")
    hp.write("home/habitpress.yaml", HIDING)
    other = inside(hp, "other")
    other("import", source)
    assert b"therapy" not in published(other)


@pytest.mark.parametrize("damage", ["empty", "cut off", "newer", "dangling"])
def test_a_database_that_cannot_be_read_stops_sharing(marked, damage):
    path = marked / "habitpress.db"
    if damage == "newer":
        sqlite3.connect(path).execute("pragma user_version = 99").connection.close()
    elif damage == "dangling":
        path.unlink()
        path.symlink_to("unmounted/habitpress.db")
    else:
        path.write_bytes(path.read_bytes()[: 5000 if damage == "cut off" else 0])
    assert "may keep habits private, and cannot be read" in marked.error("build", "app.csv")
    assert "Therapy" in marked("stats", "app.csv") and "Therapy" in marked("export", "app.csv")


def test_old_pages_are_named_when_the_manifest_is_lost(app):
    app("build", "app.csv")
    (app / "public/.habitpress-manifest").unlink()
    app.write("habitpress.yaml", HIDING)
    for words in [["--force"], []]:
        warning = app.run("build", "app.csv", "--quiet", *words).stderr
        assert all(
            name in warning for name in ["habits/therapy/index.html", "embed/therapy/", "cards/habits/therapy.png"]
        )


def test_backups_among_the_templates_are_known_by_their_content(marked):
    dump = "\n".join(sqlite3.connect(marked / "habitpress.db").iterdump())
    marked.write("Templates/dump.sql", dump)
    marked.write("Templates/cut.dat", marked("export")[:90])
    marked.write("Templates/old-settings.conf", HIDING)
    marked("export", "--format", "json", "-o", "Templates/e.backup")
    (marked / "Templates/dump.sql.gz").write_bytes(gzip.compress(dump.encode()))
    with zipfile.ZipFile(marked / "Templates/all.zip", "w") as archive:
        archive.write(marked / "habitpress.db", "a.db")
        archive.writestr("readme", "Mine")
    marked.write("Templates/style.css", ".a::after { content: 'therapy' }")
    marked.write("Templates/humans.txt", "Made by me")
    assert marked.run("build", "--no-cards").stderr.count("are not published") == 6
    copied = {path.name for path in (marked / "Templates").iterdir()} & marked.files("public").keys()
    assert copied == {"style.css", "humans.txt"}


def test_the_preview_drops_a_habit_that_the_database_hides(app):
    app("import", "app.csv")
    server = app.start("serve", "app.csv", "--port", "0", "--no-cards", stdout=subprocess.PIPE)
    try:
        address = server.stdout.readline().split()[1]

        def shows_it():
            return b"Therapy" in urllib.request.urlopen(address).read()

        assert shows_it()
        app("habit", "edit", "therapy", "--private")
        deadline = time.monotonic() + 30
        while shows_it() and time.monotonic() < deadline:
            time.sleep(0.1)
        assert not shows_it()
    finally:
        server.kill()


def test_check_prints_settings_that_publish_the_same_and_no_more(marked):
    marked("habit", "add", 'Say "no": twice #1')
    before = published(marked)
    block = marked("check", "--no-cards").split("\n\n")[-1]
    assert block.startswith("publish: {habits: listed}\nhabits:\n") and "Therapy" not in block
    marked.write("habitpress.yaml", block)
    marked("habit", "add", "Later")
    assert published(marked) == before
    assert "listed" not in marked("check", "--no-cards")


@pytest.mark.parametrize(
    ("flag", "file"), [("--systemd", "habitpress.service"), ("--github-pages", ".github/workflows/habitpress.yml")]
)
def test_unattended_set_ups_recommend_it(hp, flag, file):
    assert "habits: listed" in hp("init", flag) and "habits: listed" in (hp / file).read_text()
