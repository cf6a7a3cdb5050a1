import subprocess

import pytest
from conftest import ENVIRONMENT


def git(folder, *words):
    command = ["git", "-C", folder, "-c", "user.name=Owner", "-c", "user.email=owner@example.test", *words]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def built(sheet):
    """A built site and a bare repository. The program has no home folder, and so git has no identity."""
    git(sheet.path, "init", "--quiet", "--bare", "site.git")
    sheet("build", "--no-cards")
    return sheet


def published(hp):
    return set(git(hp / "site.git", "ls-tree", "-r", "-z", "--name-only", "gh-pages").strip("\0").split("\0"))


def commit_on_branch(hp, name, text):
    git(hp.path, "clone", "--quiet", "--branch", "gh-pages", "site.git", "clone")
    hp.write(f"clone/{name}", text)
    git(hp / "clone", "add", name)
    git(hp / "clone", "commit", "--quiet", "-m", f"Create {name}")
    git(hp / "clone", "push", "--quiet")


def test_a_habit_made_private_leaves_no_history(built):
    assert "Pushed" in built("deploy", "site.git")
    assert published(built) == set(built.files("public"))
    assert "Therapy" in git(built / "site.git", "log", "--patch", "--all")
    assert "up to date" in built("deploy", "site.git")
    built.write("habitpress.yaml", "sources: [habits.csv]\nhabits: {Therapy: {private: true}}")
    built("build", "--no-cards")
    built("deploy", "site.git")
    assert git(built / "site.git", "rev-list", "--count", "--all") == "1\n"
    assert "therapy" not in git(built / "site.git", "log", "--patch", "--all").lower()
    git(built / "site.git", "fsck", "--strict")


def test_only_the_builds_files_go_whatever_git_is_set_to(built):
    built.write('Templates/a "b" ü.txt', "one\r\ntwo\n")
    built("build", "--no-cards")
    built.write("public/backup.csv", "Date,Secret")
    built.write("ignored", "*.html\n")
    built.write(".gitconfig", f"[core]\nautocrlf=true\nexcludesFile={built / 'ignored'}\n[commit]\ngpgSign=true\n")
    built("deploy", "site.git", env={"HOME": str(built.path)})
    assert published(built) == set(built.files("public")) - {"backup.csv"}
    assert git(built / "site.git", "cat-file", "-s", 'gh-pages:a "b" ü.txt') == "9\n"


def test_a_dry_run_pushes_nothing(built):
    assert "Would push" in built("deploy", "site.git", "--dry-run")
    assert git(built / "site.git", "for-each-ref") == ""


def test_a_cname_from_the_host_is_kept(built):
    built("deploy", "site.git")
    commit_on_branch(built, "CNAME", "habits.example.test")
    for _ in range(2):
        built("deploy", "site.git")
    assert git(built / "site.git", "show", "gh-pages:CNAME") == "habits.example.test"
    assert git(built / "site.git", "rev-list", "--count", "gh-pages") == "1\n"


def test_someone_elses_work_is_never_replaced(built):
    built("deploy", "site.git")
    commit_on_branch(built, "essay.html", "Mine")
    git(built / "clone", "checkout", "--quiet", "--orphan", "main")
    git(built / "clone", "commit", "--quiet", "-m", "Start")
    git(built / "clone", "push", "--quiet", "origin", "main")
    before = git(built / "site.git", "for-each-ref")
    for words in [[], ["--dry-run"], ["--branch", "main"]]:
        assert "habitpress did not put there" in built.error("deploy", "site.git", *words)
    assert git(built / "site.git", "for-each-ref") == before


def test_what_is_no_finished_public_site_is_refused(built):
    built("build", "--private", "--no-cards")
    assert "private build" in built.error("deploy", "site.git", "--out", "private")
    assert "holds no site" in built.error("deploy", "site.git", "--out", "absent")
    assert "cannot reach" in built.error("deploy", "absent.git")
    assert "branch's name" in built.error("deploy", "site.git", "--branch", "a..b", status=2)
    (built / "public/index.html").unlink()
    assert "incomplete" in built.error("deploy", "site.git")
    assert git(built / "site.git", "for-each-ref") == ""


def test_a_remote_may_be_named(built):
    git(built.path, "init", "--quiet")
    git(built.path, "remote", "add", "origin", built / "site.git")
    built("deploy", "origin")
    assert "index.html" in published(built)
    assert git(built.path, "for-each-ref") == ""
