"""No command writes over what the project reads."""

import os
import re
import shlex
import shutil

import pytest
from conftest import Folder
from interface import commands_in, options_in
from terminals import Terminal

MARKED = "<!-- habitpress:start -->\n<!-- habitpress:end -->\n"
FILES = {
    "habitpress.yaml": "sources: [habitpress.db, sheet.csv, {path: vault, habits: [walk]}]\ncards: false\n",
    "sheet.csv": "Date,Reading\n2026-12-22,5\n",
    "vault/2026-12-22.md": "walk:: 1\n" + MARKED,
    "Templates/own.md": "Mine\n" + MARKED,
    "Themes/grid/custom.css": "p {}",
    "Mappings/notes.txt": "",
    "profile.md": "{% render 'part' %}",
    "part.md": "Part",
    "data.json": "{}",
}
INPUTS = ["habitpress.db", "habitpress.yaml", "sheet.csv", "vault/2026-12-22.md", "Templates/own.md"]
# They say what to read, and reading one of the inputs harms nothing.
CONTEXT = {"--config", "--db", "--today", "--timezone"}
# What makes each command get as far as writing. Any other is run as its first example.
WORDS = {
    "card": "card --format svg -o card.svg",
    "chart": "chart heatmap --format svg",
    "poster": "poster --format svg -o poster.svg",
    "receipt": "receipt --format text",
    "render": "render profile.md --format md",
    "export": "export --format json",
    "build": "build --force",
    "demo": "demo --force --no-cards",
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("inputs"))
    folder("init", "--preset", "reading")
    folder("log", "reading", "3")
    for name, text in FILES.items():
        folder.write(name, text)
    return folder


@pytest.fixture
def project(hp, original):
    shutil.copytree(original.path, hp.path, dirs_exist_ok=True)
    return hp


def commands(hp, path=()):
    """Each command that runs, with its help."""
    text = hp(*path, "--help")
    listed = commands_in(text)
    if not listed:
        yield " ".join(path), text
    for name in listed:
        yield from commands(hp, (*path, name))


def refused(project, *words):
    before = project.files(".")
    message = project.error(*words, status=2)
    assert project.files(".") == before
    return message


def test_no_option_of_any_command_replaces_an_input(project):
    expected = {name: (project / name).read_bytes() for name in INPUTS}
    refusing = set()
    for command, text in commands(project):
        # It runs until it is stopped, and writes nothing.
        if command == "serve":
            continue
        example = re.search(r"^Examples:\n  habitpress ([^|>\n]*)", text, re.M)[1]
        paths = set(re.findall(r"(--[\w-]+) (?:FILE|DIR|FOLDER|PATH)\b", text))
        options = {name.split()[0] for name in options_in(text) if re.fullmatch(r"--\S+ VALUE", name)}
        for option in sorted(options - CONTEXT):
            for name in INPUTS if option in paths else ["sheet.csv"]:
                result = project.run(*shlex.split(WORDS.get(command, example)), option, name, status=None)
                if "would be replaced" in result.stderr:
                    refusing.add((command, option))
                # A command may add to the database, but it stays one.
                assert (project / "habitpress.db").read_bytes().startswith(b"SQLite"), (command, option)
                assert all((project / kept).read_bytes() == expected[kept] for kept in INPUTS[1:]), (command, option)
    assert {("card", "--alt"), ("render", "--into"), ("poster", "--output"), ("export", "--output")} <= refusing


@pytest.mark.parametrize(
    "name",
    [
        *INPUTS, "Themes/grid/custom.css", "habitpress.db-journal", "habitpress.db-wal", "./vault/../habitpress.db",
        "absent/../habitpress.db", "soft", "hard", "linked/own.md",
    ],
)  # fmt: skip
def test_every_spelling_of_an_input_is_refused_before_anything_is_written(project, name):
    os.symlink("habitpress.db", project / "soft")
    os.link(project / "sheet.csv", project / "hard")
    os.symlink("Templates", project / "linked")
    assert "would be replaced" in refused(project, "card", "-o", "c.svg", "--alt", name)


def test_a_source_is_kept_even_when_another_is_read(project):
    assert "would be replaced" in refused(project, "export", "habitpress.db", "-o", "sheet.csv")


@pytest.mark.parametrize("name", ["data.json", "profile.md", "part.md"])
@pytest.mark.parametrize("plain", [[], ["--plain"]])
def test_render_keeps_its_data_template_and_partials(project, name, plain):
    project.write("profile.md", "{% render 'part.md' %}")
    assert "would be replaced" in refused(project, "render", "profile.md", *plain, "--data", "data.json", "-o", name)


@pytest.mark.parametrize(
    "words",
    [
        "card -o c.svg --alt ./c.svg",
        "card --format svg -o - --alt -",
        "card --all --kind heatmap --size og --format svg -o cards --alt cards/heatmap-og-dark.svg",
        "init new --db new/habitpress.yaml",
    ],
)
def test_two_results_cannot_share_a_place(project, words):
    assert "two results" in refused(project, *words.split())


def test_the_demo_keeps_its_database_out_of_its_site(project):
    assert "inside the site" in refused(project, "demo", "--out", "site", "--save", "site/index.html")


@pytest.mark.parametrize("name", ["vault/Progress.md", "Templates/assets/year.svg", "/dev/null"])
def test_what_is_not_read_can_be_written_again_and_again(project, name):
    for _ in range(2):
        project("chart", "heatmap", "--format", "svg", "-o", name)


def test_eject_lists_and_asks_first_in_a_terminal(hp):
    terminal = Terminal(hp, "eject")
    shown = terminal.answer("Type yes: ", "no")
    assert terminal.finish() == 1 and hp.files(".") == {}
    assert all(name in shown for name in ["index", "habit-card", "paper", "strava"])
    hp("eject")
    assert len(hp.files(".")) == len(hp("eject", "--list").splitlines())
