"""The docs' examples, the help, and the files that go with an installation."""

import os
import pathlib
import re
import shutil
import subprocess

import pytest
from conftest import ENVIRONMENT, PROGRAM, PROJECT
from interface import commands_in

SHELL = ENVIRONMENT | {"LC_ALL": "C.UTF-8", "PATH": f"{pathlib.Path(PROGRAM).parent}:{os.environ['PATH']}"}


def run(folder, *command, **options):
    result = subprocess.run(command, cwd=folder.path, env=SHELL, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def follow(hp, page, section=None):
    """Saves each block that has a title, and runs each shell block."""
    prose = (PROJECT / "docs" / page).read_text()
    if section:
        prose = prose.split(f"\n## {section}\n")[1].split("\n## ")[0]
    blocks = re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', prose, re.S | re.M)
    assert blocks
    for language, title, text in blocks:
        if title:
            hp.write(title, text)
        elif language == "sh":
            run(hp, "bash", "-ec", text, input="")


def test_the_tutorial(hp):
    follow(hp, "tutorial.md")
    assert '<td>December 2026</td>\n<td align="right">37</td>' in (hp / "public/reading-log/index.html").read_text()
    assert "#fff8f3" in next((hp / "public/assets").glob("*.css")).read_text()
    assert (
        "| [Reading](https://example.org/habits/habits/reading/index.html) | 37 pages | 100% |"
        in (hp / "README.md").read_text()
    )


@pytest.mark.parametrize(
    ("section", "opening"),
    [
        ("A runner", "8 km"),
        ("A reader", "2 books"),
        ("Someone who quit", "172 days"),
        ("Someone with a spreadsheet", "2 days of meditation"),
    ],
)
def test_the_guides(hp, section, opening):
    shutil.copy(PROJECT / "Tests/Fixtures/cases/strava.csv", hp / "activities.csv")
    shutil.copy(PROJECT / "Tests/Fixtures/cases/goodreads.csv", hp / "goodreads_library_export.csv")
    follow(hp, "guides.md", section)
    home = (hp / "public/index.html").read_text()
    assert opening in re.sub(r"<.*?>", "", re.search(r"<h1.*?</h1>", home, re.S)[0])
    assert "Therapy" not in home


def test_the_tracking_page(hp):
    follow(hp, "tracking.md")
    assert hp.habit("Guitar")["total"] == 90


@pytest.mark.parametrize("page", ["settings.md", "sharing.md", "templates.md", "charts.md", "themes.md"])
def test_reference_examples(hp, demo, page):
    shutil.copy(demo / "habitpress.db", hp.path)
    follow(hp, page)
    assert "A build would write" in hp("check", "--no-cards", "--theme", "night" if page == "themes.md" else "grid")


def test_the_readme_page(hp, demo):
    shutil.copy(demo / "habitpress.db", hp.path)
    hp.write("books.md", re.search(r"```liquid\n(.*?)```", (PROJECT / "README.md").read_text(), re.S)[1])
    assert "pages so far</h1>" in hp("render", "books.md")


def test_links_between_pages_resolve():
    for page in [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]:
        text = re.sub(r"(`+).*?\1", "", page.read_text(), flags=re.S)
        for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
            assert (page.parent / target).exists(), (page, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_command_has_help_with_examples_and_a_place_in_the_manual(hp):
    manual = run(hp, "man", "--warnings", "-l", "-", input=hp("manual"))
    assert manual.stderr == ""
    waiting, seen = [[]], 0
    while waiting:
        words = waiting.pop()
        text = hp(*words, "--help")
        assert re.search(r"(Examples:\n |\$) habitpress ", text) and " ".join(["habitpress", *words]) in manual.stdout
        waiting += [[*words, name] for name in commands_in(text)]
        seen += 1
    assert seen > 50


def test_completions(hp):
    for shell in ["bash", "zsh", "fish"]:
        run(hp, shell, "-n", hp.write(shell, hp("completions", shell)))
    for line, expected in [
        ("hab", "habit"),
        ("habit ar", "archive"),
        ("card --size st", "story"),
        ("log x --sk", "--skip"),
    ]:
        script = f'source ./bash; COMP_WORDS=(habitpress {line}); COMP_CWORD={len(line.split())}; _habitpress; echo "${{COMPREPLY[*]}}"'
        assert run(hp, "bash", "-c", script).stdout.split() == [expected]
        assert run(hp, "fish", "-c", f"source ./fish; complete -C 'habitpress {line}'").stdout.split()[0] == expected


def test_the_systemd_timer(hp):
    hp("init", "my habits", "--systemd")
    units = [hp / "my habits" / f"habitpress.{kind}" for kind in ("service", "timer")]
    assert "habitpress" not in run(hp, "systemd-analyze", "verify", *units).stderr
