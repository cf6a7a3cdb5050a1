"""Small files that ask for much, and faults at the edges. Each ends in a result or a clear refusal."""

import gzip
import json
import os
import pty
import resource
import shutil
import sqlite3
import subprocess
import threading
import time

import pytest
from conftest import ENVIRONMENT, PROGRAM

CAPPED = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))}


def wide_sheet(hp, name, habits, day="2026-12-22"):
    return hp.write(name, "date,habit\n" + "".join(f"{day},{habit}\n" for habit in habits))


def numbered(first, count):
    return [f"H{number}" for number in range(first, first + count)]


def test_two_first_imports_at_once_are_both_kept(hp):
    for name in "AB":
        os.utime(hp / wide_sheet(hp, f"{name}.csv", [name]), (1e9, 1e9))
    for _ in range(20):
        (hp / "habitpress.db").unlink(missing_ok=True)
        imports = [hp.start("import", f"{name}.csv", "--quiet") for name in "AB"]
        assert [process.wait() for process in imports] == [0, 0]
        assert sorted(habit["name"] for habit in hp.json("export")["habits"]) == ["A", "B"]


def test_a_first_import_is_held_to_the_limits(hp):
    files = [wide_sheet(hp, f"{first}.csv", numbered(first, 3000)) for first in (0, 3000)]
    assert "more than 5000 habits" in hp.error("import", *files)
    assert not (hp / "habitpress.db").exists()


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_the_database_is_not_opened_again_while_it_is_locked(hp):
    hp("import", wide_sheet(hp, "a.csv", ["Run", "Therapy"]))
    hp("habit", "edit", "therapy", "--private")
    hp.write("habitpress.yaml", 'sources: ["*.db"]')
    command = ["strace", "-e", "trace=openat,fcntl", "-o", "trace", PROGRAM, "habit", "delete", "therapy", "--yes"]
    subprocess.run(command, cwd=hp.path, env=ENVIRONMENT, check=True)
    _, locked = (hp / "trace").read_text().split("F_WRLCK", 1)
    assert 'habitpress.db-journal"' in locked and 'habitpress.db"' not in locked


@pytest.mark.parametrize("command", ["build", "stats", "import", "receipt"])
def test_many_habits_with_an_old_entry(hp, command):
    wide_sheet(hp, "a.csv", numbered(0, 5000), day="1980-01-01")
    assert "begins on 1980-01-01" in hp.error(command, "a.csv", **CAPPED)


def test_a_packed_list_of_zeros(hp):
    (hp / "a.json.gz").write_bytes(gzip.compress(b"[[" + b"0," * 50_000_000 + b"0]]", 1))
    assert "more than 7000000 values" in hp.error("stats", "a.json.gz", **CAPPED)


@pytest.mark.parametrize("link", ["[*a{0}]", "[*a{0}, *a{0}]", "{{<<: *a{0}, k{0}: *a{0}}}"])
def test_a_chain_of_aliases(hp, link):
    chain = [f"  a{number}: &a{number} {link.format(number - 1)}" for number in range(1, 400)]
    hp.write("habitpress.yaml", "\n".join(["extra:", "  a0: &a0 {text: " + "x" * 5000 + "}", *chain]))
    assert "too large or nested too deeply" in hp.error("check", **CAPPED)


def test_many_habits_and_notes_merge(hp):
    hp("import", wide_sheet(hp, "a.csv", numbered(0, 2000)))
    assert hp("import", wide_sheet(hp, "b.csv", numbered(2000, 2000))) == "Added 2000 habits, 2000 entries.\n"
    for name in "cd":
        hp.write(
            f"{name}.csv", "date,habit,value,note\n" + "".join(f"2026-12-22,Read,2,{name}{n}\n" for n in range(1000))
        )
    (habit,) = hp.json("export", "c.csv", "d.csv")["habits"]
    assert len({line for entry in habit["entries"] for line in entry["note"].split("\n")}) == 2000


ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n)"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("insert into habits (id, name) values (9223372036854775807, 'Last')", "the id 9223372036854775807"),
        (
            "insert into tasks (title, units, done_on) values ('a', -9223372036854775808, '2026-12-01')",
            "number of units",
        ),
        ("update habits set soft_floor = 9223372036854775807", "is not between"),
        (f"drop table seasons; create view seasons as {ENDLESS} select i as id from n", "not an ordinary table"),
        (
            f"create trigger slow after insert on habits begin select count(*) from ({ENDLESS} select i from n); end",
            "does not end",
        ),
    ],
)
def test_a_database_that_was_tampered_with(hp, script, message):
    hp("init", "--preset", "walk")
    database = sqlite3.connect(hp / "habitpress.db")
    database.executescript("pragma ignore_check_constraints = on;" + script)
    database.close()
    error = hp.error("habit", "add", "Next", **CAPPED)
    assert message in error and "habitpress.db" in error


def test_groups_of_groups(sheet):
    loop = "{% for i in (1..50000) %}{% assign list = list | group_by: 'size' %}{% endfor %}{{ list | json }}"
    assert "nested too deeply" in sheet.error(
        "render", sheet.write("a.md", "{% assign list = habits | group_by: 'name' %}" + loop)
    )


def test_a_sheet_that_is_being_rewritten_is_read_whole_or_refused(hp):
    rows = ["date,habit\n"] + [f"2026-12-{day:02},Run\n" for day in range(1, 21)]
    hp.write("a.csv", "".join(rows))

    def rewrite():
        with open(hp / "a.csv", "w", buffering=1) as file:
            for row in rows:
                file.write(row)
                time.sleep(0.002)

    for _ in range(8):
        writer = threading.Thread(target=rewrite)
        writer.start()
        result = hp.run("stats", "a.csv", "--json", status=None)
        writer.join()
        assert "keeps changing" in result.stderr or json.loads(result.stdout)["habits"][0]["done_days"] == 20


@pytest.mark.parametrize("words", [["log", "walk", "5"], ["routine", "plan", "Walk"], ["habit", "add", "Swim"]])
def test_the_exit_status_says_whether_it_was_saved(hp, words):
    hp("init", "--preset", "walk")
    before = hp("export")
    with open("/dev/full", "w") as full:
        assert hp.start(*words, stdout=full, stderr=subprocess.DEVNULL).wait() == 0
        assert hp("export") != before
        assert hp.start("export", stdout=full, stderr=subprocess.DEVNULL).wait() == 1


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
@pytest.mark.parametrize("words", [["import", "a.csv"], ["export", "a.csv", "-o", "a.json"]])
def test_a_new_file_and_its_folder_are_synced(hp, words):
    wide_sheet(hp, "a.csv", ["Run"])
    subprocess.run(
        ["strace", "-y", "-e", "trace=fsync", "-o", "trace", PROGRAM, *words], cwd=hp.path, env=ENVIRONMENT, check=True
    )
    trace = (hp / "trace").read_text()
    assert ".tmp>)" in trace and f"<{hp.path.resolve()}>)" in trace


def test_a_folder_that_cannot_be_made_says_why(sheet):
    assert "does not exist" not in sheet.error("build", "--out", "/sys/site/deeper")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A remark\n" * 70 + "Date,Run\n2026-12-22,x\n", "within the first 60 rows"),
        ("Date" + ",H" * 20001 + "\n2026-12-22,x\n", "more than 20000 cells"),
    ],
    ids=["rows", "cells"],
)
def test_a_header_past_a_limit_is_not_called_plain_text(hp, text, message):
    assert message in hp.error("stats", hp.write("a.csv", text))


@pytest.mark.parametrize("name", ["two\nExecStartPre=lines", "ends in\\"])
def test_a_systemd_unit_takes_any_folder(hp, name):
    hp("init", name, "--systemd")
    unit = (hp / name / "habitpress.service").read_text()
    assert [line.split("=")[0] for line in unit.splitlines()[-2:]] == ["Type", "ExecStart"]
    assert unit.endswith(name.replace("\\", "\\\\").replace("\n", "\\x0a") + '/habitpress.yaml"\n')
    check = subprocess.run(["systemd-analyze", "verify", hp.write("a.service", unit)], cwd=hp.path, capture_output=True)
    assert check.returncode == 0, check.stderr


@pytest.mark.parametrize("format", ["md", "text", "json", "html", "svg"])
def test_a_receipt_cannot_steer_the_terminal(hp, format):
    hp.write("a.csv", "date,habit\n2026-12-15,A\u009b2J\u202eB\n")
    master, terminal = pty.openpty()
    process = hp.start("receipt", "a.csv", "--format", format, stdout=terminal)
    os.close(terminal)
    shown = b""
    with pytest.raises(OSError):
        while True:
            shown += os.read(master, 65536)
    assert process.wait() == 0
    texts = [shown.decode()] + (
        [hp("receipt", "a.csv", "--format", format)] if format in ("md", "text", "json") else []
    )
    assert all("2J" in text and "\u009b" not in text and "\u202e" not in text for text in texts)
