"""`setup`, through a pseudo-terminal."""

import os
import re

import yaml
from reading import summary
from terminals import Terminal

LIFTS = "Date,Exercise,Set,Kg,Reps\n2026-12-20,Squat,1,60,5\n2026-12-20,Row,1,40,5\n2026-12-22,Squat,1,60,5\n"
SKIPPED = [("target for", ""), ("synced with it", ""), ("publish to", ""), ("will have", ""), ("receipt to", "")]
END = [("every night", ""), ("and build", "")]


def answered(hp, answers):
    terminal = Terminal(hp, "setup")
    for question, reply in answers:
        terminal.answer(question, reply)
    return terminal


def test_from_a_file_to_a_page_and_again(hp):
    hp.write("my lifts.csv", LIFTS)
    first = [("Where are", "lost.csv"), ("Where are", "'my lifts.csv'"), ("Which is right", "2"), ("are private", "2")]
    first += [
        ("Your name", "Kim: K"),
        ("target for", "squat"),
        ("How much", "50 km"),
        ("target for", "1"),
        ("How much", "50 days"),
    ]
    first += [("synced with it", "inbox"), ("publish to", "../site.git"), ("will have", "https://example.test/")]
    first += [("receipt to", "me@example.test"), ("mail server", "smtps://mail.example.test"), ("user name", "me")]
    terminal = answered(hp, [*first, ("password in", ""), ("every night", "y")])
    assert list(hp.files(".")) == ["my lifts.csv"]
    terminal.answer("and build", "")
    assert terminal.finish() == 0
    assert "1. Lifting: 2 days" in terminal.seen and "Public: Squat\r" in terminal.seen
    assert re.search(r"17 3 \* \* \* \S+ nightly --config", terminal.seen)
    settings = yaml.safe_load((hp / "habitpress.yaml").read_text())
    assert settings["habits"] == {"Row": {"private": True}} and settings["targets"][0]["days"] == 50
    assert settings["mail"]["password_file"] == "mail.secret"
    assert "Kim: K" in (hp / "public/index.html").read_text() and " nightly" in (hp / "habitpress.service").read_text()

    text = (hp / "habitpress.yaml").read_text() + "theme: paper  # Mine\n"
    hp.write("habitpress.yaml", text)
    again = [("Another file", ""), ("are private", ""), ("Your name", ""), *SKIPPED, *END]
    assert answered(hp, again).finish() == 0
    assert (hp / "habitpress.yaml").read_text() == text


def test_from_nothing_to_a_page(hp):
    start = [("Where are", ""), ("Name any", "reading walk"), ("are private", ""), ("Your name", "")]
    assert answered(hp, [*start, *SKIPPED, *END]).finish() == 0
    assert len(summary(hp)) == 2 and (hp / "public/index.html").exists()


def test_leaving_changes_nothing(hp):
    terminal = answered(hp, [("Where are", ""), ("Name any", "reading")])
    terminal.read_until("are private")
    os.write(terminal.controller, b"\x04")
    assert terminal.finish() == 1 and hp.files(".") == {}


def test_without_a_terminal_it_says_what_to_do(hp):
    assert "habitpress init" in hp.error("setup", status=2)


def test_help_begins_with_five_commands_and_has_an_example_for_each(hp):
    text = hp("--help")
    commands = re.findall(r"^  (\w+)  +\S.*\n(.*)", text[: text.index("Options:")], re.M)
    assert [name for name, _ in commands[:5]] == ["setup", "log", "today", "serve", "nightly"]
    assert len(commands) > 30 and all(f"$ habitpress {name}" in example for name, example in commands)


def test_a_renamed_habit_is_made_private_and_a_target_is_replaced(sheet):
    sheet.write("habitpress.yaml", "sources: [habits.csv]\nhabits:\n  Therapy: {name: Talk}\n")
    for amount in ["100", "200"]:
        start = [
            ("Another file", ""),
            ("are private", "talk"),
            ("Your name", ""),
            ("target for", "1"),
            ("How much", amount),
        ]
        assert answered(sheet, [*start, *SKIPPED[1:], *END]).finish() == 0
    settings = yaml.safe_load((sheet / "habitpress.yaml").read_text())
    assert settings["habits"] == {"Therapy": {"name": "Talk", "private": True}}
    assert [target["total"] for target in settings["targets"]] == ["200"]
