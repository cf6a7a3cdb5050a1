"""Kills, full disks, races and tampering, for the output folder and the database."""

import concurrent.futures
import random
import resource
import shutil
import sqlite3
import subprocess
import time

import pytest

BUILD = ["build", "--quiet", "--no-cards"]


def size_limit(size):
    """Makes writes fail beyond `size` bytes, as on a full disk."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


@pytest.fixture
def two_sites(hp):
    """Two sources with different habits, and what each builds."""
    hp.write("a.csv", "Date,Reading,Walk\n2026-12-14,5,x\n2026-12-22,3,x\n")
    hp.write("b.csv", "Date,Reading,Swim\n2026-12-07,1,x\n2026-12-22,9,x\n")
    for name in "ab":
        hp(*BUILD, f"{name}.csv", "--out", name)
    return {name: hp.files(name) for name in "ab"}


def kill_at_random(process, trigger, longest, rng):
    """Kills at a random moment after `trigger` holds, and says whether the process was still running."""
    while process.poll() is None and not trigger():
        pass
    deadline = time.perf_counter() + rng.uniform(0, longest)
    while process.poll() is None and time.perf_counter() < deadline:
        pass
    process.kill()
    return process.wait() != 0


def test_two_hundred_kills_leave_whole_files(hp, two_sites):
    rng, kills, mixed = random.Random(1), 0, 0
    manifest = hp / "public/.habitpress-manifest"
    shutil.copytree(hp / "a", hp / "public")
    while kills < 200:
        target = "b" if hp.files("public")["index.html"] == two_sites["a"]["index.html"] else "a"
        inode = manifest.stat().st_ino
        process = hp.start(*BUILD, f"{target}.csv")
        # Replacing the files takes a millisecond or two, so half of the kills aim at it.
        if kills % 2:
            kills += kill_at_random(process, lambda inode=inode: manifest.stat().st_ino != inode, 0.002, rng)
        else:
            kills += kill_at_random(process, lambda: True, 0.2, rng)
        files = {name: data for name, data in hp.files("public").items() if not name.startswith(".habitpress")}
        assert all(data in (two_sites["a"].get(name), two_sites["b"].get(name)) for name, data in files.items())
        is_mixed = not any(files.items() <= site.items() for site in two_sites.values())
        mixed += is_mixed
        if is_mixed and mixed % 3 == 1:
            repair = rng.choice("ab")
            hp(*BUILD, f"{repair}.csv")
            assert hp.files("public") == two_sites[repair]
    assert mixed > 0
    hp(*BUILD, "a.csv")
    assert hp.files("public") == two_sites["a"]


def test_a_full_disk_leaves_the_old_site(hp, two_sites):
    assert "cannot write the site" in hp.error(*BUILD, "b.csv", "--out", "a", **size_limit(9000))
    assert hp.files("a") == two_sites["a"]
    hp.error(*BUILD, "b.csv", "--out", "new", **size_limit(9000))
    assert not (hp / "new").exists()


def test_a_killed_first_build_is_cleared_without_following_links(hp, two_sites):
    for name in ["public/.habitpress-staging/new/habits/gone/index.html", "outside/index.html"]:
        hp.write(name, "left")
    (hp / "public/.habitpress-staging/new/cards").symlink_to(hp / "outside")
    hp(*BUILD, "a.csv")
    assert hp.files("public") == two_sites["a"]
    assert hp.files("outside") == {"index.html": b"left"}


def test_builds_at_once_do_not_mix(hp, two_sites):
    for _ in range(3):
        builds = [hp.start(*BUILD, f"{name}.csv") for name in "abab"]
        assert [build.wait() for build in builds] == [0] * 4
        assert hp.files("public") in two_sites.values()


def test_other_files_survive_and_a_foreign_folder_is_refused(hp, two_sites):
    for name in ["public/.git/HEAD", "public/CNAME", "theirs/notes.txt"]:
        hp.write(name, "keep")
    hp(*BUILD, "a.csv")
    hp.write("public/habits/walk/mine.txt", "keep")
    hp(*BUILD, "b.csv")
    assert hp.files("public") == two_sites["b"] | dict.fromkeys([".git/HEAD", "CNAME", "habits/walk/mine.txt"], b"keep")
    assert "--force" in hp.error(*BUILD, "a.csv", "--out", "theirs")
    hp(*BUILD, "a.csv", "--out", "theirs", "--force")
    assert (hp / "theirs/notes.txt").read_text() == "keep"


def test_links_and_an_edited_manifest_reach_nothing_outside(hp, two_sites):
    for name in ["outside/index.html", "a/.git/HEAD"]:
        hp.write(name, "keep")
    (hp / "a/link").symlink_to(hp / "outside")
    (hp / "a/index.html").unlink()
    (hp / "a/index.html").symlink_to(hp / "outside/index.html")
    with open(hp / "a/.habitpress-manifest", "a") as manifest:
        manifest.write(
            f"- - ../outside/index.html\n- - {hp / 'outside/index.html'}\n- - link/index.html\n- - .git/HEAD\n"
        )
    hp(*BUILD, "a.csv", "--out", "a")
    (hp / "a/habits/swim").symlink_to(hp / "outside")
    assert "link is in the way" in hp.error(*BUILD, "b.csv", "--out", "a")
    assert hp.files("outside") == {"index.html": b"keep"}
    assert (hp / "a/.git/HEAD").exists()
    assert (hp / "a/index.html").read_bytes() == two_sites["a"]["index.html"]


@pytest.fixture
def database(hp):
    hp("init", "--preset", "water")
    hp.write(
        "many.csv",
        "Date,A,B,C\n"
        + "".join(
            f"{year}-{month:02}-{day:02},1,2,3\n"
            for year in (2025, 2026)
            for month in range(1, 12)
            for day in range(1, 29)
        ),
    )
    return hp


def entry_count(hp):
    db = sqlite3.connect(hp / "habitpress.db")
    assert db.execute("pragma integrity_check").fetchall() == [("ok",)]
    count = db.execute("select count(*) from entries").fetchone()[0]
    db.close()
    return count


def test_eight_writers_lose_nothing_and_readers_see_whole_states(database):
    with concurrent.futures.ThreadPoolExecutor(10) as pool:
        writers = [pool.submit(database, "log", "water", "2") for _ in range(48)]
        totals = [database.habit("Water")["total"] for _ in range(5)]
    assert all("Water" in writer.result() for writer in writers)
    assert totals == sorted(totals)
    assert database.habit("Water")["total"] == 96


def test_a_build_during_a_write_sees_one_state(database):
    importing = database.start("import", "many.csv", stdout=subprocess.DEVNULL)
    seen = set()
    while importing.poll() is None or 616 * 3 not in seen:
        assert importing.poll() in (None, 0)
        seen.add(sum(habit["done_days"] for habit in database.json("stats", "--json")["habits"]))
    assert seen <= {0, 616 * 3}


def test_a_kill_during_a_write_leaves_the_database_whole(database):
    rng, original, interrupted = random.Random(2), (database / "habitpress.db").read_bytes(), 0
    journal = database / "habitpress.db-journal"
    for _ in range(12):
        journal.unlink(missing_ok=True)
        (database / "habitpress.db").write_bytes(original)
        kill_at_random(database.start("import", "many.csv", "--quiet"), journal.exists, 0.1, rng)
        interrupted += journal.exists()
        habits = len(database.json("stats", "--json")["habits"])
        assert (habits, entry_count(database)) in [(1, 0), (4, 616 * 3)]
    assert interrupted > 0


def test_a_full_disk_leaves_the_database_whole(database):
    size = (database / "habitpress.db").stat().st_size
    assert "nothing was changed" in database.error("import", "many.csv", **size_limit(size + 8192))
    assert entry_count(database) == 0
