"""The nightly set-ups, the action and the release workflow. Their scripts run here, against a stand-in for the bundle."""

import os
import platform
import shutil
import subprocess
import tarfile

import pytest
import yaml
from conftest import ENVIRONMENT, PROGRAM, PROJECT

ACTIONLINT = shutil.which("actionlint", path=f"{PROJECT}/.venv/actionlint/bin:{os.environ['PATH']}")
BACKUP = "HabitName,HabitDescription,HabitCategory,CalendarDate,Value,CommentText\nRead,,Mind,2026-12-20,1,\n"


class Job:
    """Runs scripts as a runner does: what one adds to the path, the next has."""

    def __init__(self, hp):
        self.hp = hp
        for name in ["temp/path", "bundle/bin/habitpress"]:
            hp.write(name, "")
        self.write_program("bundle/bin/habitpress", f'exec "{PROGRAM}" "$@"')

    def write_program(self, name, script):
        self.hp.write(name, f"#!/bin/sh\n{script}\n")
        (self.hp / name).chmod(0o755)

    def pack(self, name):
        with tarfile.open(self.hp / name, "w:gz") as archive:
            archive.add(self.hp / "bundle", "habitpress-1.0")

    def run(self, script, folder=".", **variables):
        path = ":".join([*(self.hp / "temp/path").read_text().split(), str(self.hp / "tools"), ENVIRONMENT["PATH"]])
        runner = {"PATH": path, "RUNNER_TEMP": self.hp / "temp", "GITHUB_PATH": self.hp / "temp/path"}
        environment = ENVIRONMENT | runner | variables
        return subprocess.run(
            ["bash", "-ec", script], cwd=self.hp / folder, env=environment, capture_output=True, text=True
        )

    def run_workflow(self, name, **variables):
        [job] = yaml.safe_load((self.hp / ".github/workflows" / name).read_text())["jobs"].values()
        assert "container" not in job
        for step in job["steps"]:
            result = self.run(step.get("run", ""), step.get("working-directory", "."), ARCHIVE="", **variables)
            assert result.returncode == 0, result.stderr


@pytest.fixture
def job(hp):
    return Job(hp)


@pytest.mark.skipif(not ACTIONLINT, reason="actionlint is not installed")
def test_the_workflows_and_the_action_pass_actionlint(hp):
    hp("init", "--github-pages", "--github-profile")
    shutil.copy(PROJECT / ".github/workflows/release.yml", hp / ".github/workflows")
    shutil.copy(PROJECT / "action.yml", hp.path)
    (hp / ".git").mkdir()
    result = subprocess.run([ACTIONLINT], cwd=hp.path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_pages_workflow_builds_from_backups_alone(hp, job):
    hp.write("backups/bull 2026-12-21.csv", BACKUP)
    hp.write("expenses.csv", "Date,Rent\n2026-12-01,900\n")
    assert "backups/bull *.csv" in hp("init", "--github-pages")
    assert not (hp / "habitpress.db").exists()
    job.pack("habitpress-1.0-linux-x86_64.tar.gz")
    job.run_workflow("habitpress.yml", BASE_URL="https://example.test/h")
    assert [path.name for path in (hp / "public/habits").iterdir() if path.is_dir()] == ["read"]


def test_the_profile_workflow_commits_only_a_change(hp, job):
    hp("init", "--github-profile", "--source", hp.write("bull.csv", BACKUP))
    hp.write("profile/README.md", "Hello\n<!-- habitpress:start -->\n<!-- habitpress:end -->\n")
    setup = """git init -q --bare ../profile.git; git init -q; git add .; git -c user.name=A -c user.email=a@a commit -qm A
        git remote add origin ../profile.git; git push -qu origin HEAD"""
    assert job.run(setup, "profile").returncode == 0
    job.pack("habitpress-1.0-linux-x86_64.tar.gz")
    for _ in range(2):
        shutil.rmtree(hp / "temp/habitpress", ignore_errors=True)
        job.run_workflow("habitpress-profile.yml")
    assert job.run("git rev-list --count --all", "profile.git").stdout == "2\n"
    assert "| Read | 1 day |" in job.run("git show HEAD:README.md", "profile.git").stdout
    assert "habits/wheel-dark.svg" in job.run("git ls-tree -r HEAD", "profile.git").stdout


def test_init_writes_relative_paths_and_no_needless_database(hp):
    hp("init", "one", "--github-pages", "--db", hp / "one/data/mine.db")
    assert 'database: "data/mine.db"' in (hp / "one/habitpress.yaml").read_text()
    hp.write("two/habitpress.yaml", "sources: ['backups/*.db']")
    assert "enable-linger" in hp("init", "two", "--systemd")
    hp.write("three/bull.csv", BACKUP)
    hp("init", "three")
    assert [(hp / name / "habitpress.db").exists() for name in ["two", "three"]] == [False, True]


def run_action(job, **inputs):
    [step] = yaml.safe_load((PROJECT / "action.yml").read_text())["runs"]["steps"]
    assert set(inputs) <= set(step["env"])
    return job.run(step["run"], GITHUB_ACTION_PATH=PROJECT, **(dict.fromkeys(step["env"], "") | inputs))


def test_the_action_takes_an_archive(job):
    job.pack("my bundle.tar.gz")
    assert "must match one file" in run_action(job, ARCHIVE="absent*").stdout
    assert run_action(job, ARCHIVE="my *.tar.gz").returncode == 0
    assert job.run("command -v habitpress").stdout.startswith(str(job.hp / "temp"))


def test_the_action_takes_a_release(job):
    job.pack("released")
    job.write_program("tools/gh", 'echo "$@" > asked; cp released "$8"')
    assert run_action(job, RELEASE="v1.0", REPOSITORY="owner/name").returncode == 0
    asked = (job.hp / "asked").read_text()
    assert f"--repo owner/name --pattern habitpress-*-linux-{platform.machine()}.tar.gz" in asked
    assert asked.endswith("-- v1.0\n") and job.run("habitpress --version").returncode == 0
