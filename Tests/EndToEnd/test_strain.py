"""Commands that meet, are killed, or are given many names."""

import fcntl
import shutil
import subprocess

import pytest
from conftest import ENVIRONMENT, PROGRAM, PROJECT


@pytest.fixture(params=["b52f618", "d89d194"])
def old(hp, request):
    shutil.copy(PROJECT / "Tests/Fixtures" / request.param / "stored/habitpress.db", hp.path)
    return hp


def names(hp):
    return sorted(path.name for path in hp.path.iterdir())


def test_commands_that_meet_on_an_old_database_upgrade_it_once(old):
    original = (old / "habitpress.db").read_bytes()
    for _ in range(8):
        for path in old.path.iterdir():
            path.unlink()
        (old / "habitpress.db").write_bytes(original)
        processes = [old.start("log", "run", "1", "-q", stderr=subprocess.PIPE) for _ in range(4)]
        assert [process.communicate()[1] for process in processes] == [""] * 4
        assert old.habit("Run")["total"] == 3.25 + 4
        _, backup = names(old)
        assert (old / backup).read_bytes()[100:] == original[100:]


@pytest.mark.parametrize("call", ["fsync", "fdatasync", "link", "unlink", "pwrite64"])
def test_a_kill_during_an_upgrade_loses_nothing_and_leaves_nothing(old, call):
    original = (old / "habitpress.db").read_bytes()
    before = old.json("export")
    kills = 0
    for count in [1, 2, 3, 9]:
        for path in old.path.iterdir():
            path.unlink()
        (old / "habitpress.db").write_bytes(original)
        killer = ["strace", "-o", "/dev/null", "-e", f"trace={call}", "-e", f"inject={call}:signal=KILL:when={count}"]
        command = [*killer, PROGRAM, "habit", "move", "run", "1", "-q"]
        kills += subprocess.run(command, cwd=old.path, env=ENVIRONMENT, capture_output=True).returncode != 0
        after = old.json("export")
        assert sorted(after["habits"], key=lambda habit: habit["id"]) == sorted(
            before["habits"], key=lambda habit: habit["id"]
        )
        assert not [name for name in names(old) if name.endswith(".tmp")]
        old("log", "run", "1")
        assert len(names(old)) == 2, names(old)
    assert kills > 0


def test_a_draft_that_is_still_being_written_is_left_alone(old):
    with open(old / ".habitpress-busy.tmp", "w") as draft:
        fcntl.flock(draft, fcntl.LOCK_EX)
        old("today")
        assert ".habitpress-busy.tmp" in names(old)
    old("today")
    assert names(old) == ["habitpress.db"]


def name_habits(hp, count):
    habits = [f"habit {number}" for number in range(count)]
    hp.write("vault/2026-12-22.md", "".join(f"- [x] {name}\n" for name in habits))
    hp.write("habitpress.yaml", f"sources: [{{path: vault, habits: [{', '.join(habits)}]}}]")


def test_notes_may_name_thousands_of_habits(hp):
    name_habits(hp, 2000)
    assert [habit["done_days"] for habit in hp.json("stats", "--json")["habits"]] == [1] * 2000


def test_too_many_names_are_refused_before_any_note_is_read(hp):
    name_habits(hp, 5001)
    shutil.rmtree(hp / "vault")
    assert "habitpress.yaml:1" in hp.error("stats") and "more than 5000 habits" in hp.error("stats")
