import json
import os
import pathlib
import subprocess
import tempfile

import pytest

pytest.register_assert_rewrite("tables")

PROJECT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("HABITPRESS", str(PROJECT / ".build/release/habitpress"))
SAMPLES = PROJECT.parent / "shared" / "samples"
CASES = PROJECT / "Tests/Fixtures/cases"
TODAY = "2026-12-23"
NOON = 1798027200  # 2026-12-23T12:00Z
BASE = "https://example.test/habits/"
CACHES = tempfile.TemporaryDirectory()
ENVIRONMENT = {"PATH": os.environ["PATH"], "TZ": "UTC", "HABITPRESS_NOW": str(NOON), "XDG_CACHE_HOME": CACHES.name}

needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the outside sample files are absent")


class Folder:
    """A working folder in which the program runs."""

    def __init__(self, path):
        self.path = path

    def __truediv__(self, name):
        return self.path / name

    def run(self, *words, status=0, env=None, **options):
        command = [PROGRAM, *map(str, words)]
        options.setdefault("input", "")
        result = subprocess.run(
            command, cwd=self.path, env=ENVIRONMENT | (env or {}), capture_output=True, text=True, **options
        )
        assert status is None or result.returncode == status, result.stderr
        return result

    def start(self, *words, **options):
        return subprocess.Popen([PROGRAM, *map(str, words)], cwd=self.path, env=ENVIRONMENT, text=True, **options)

    def __call__(self, *words, **options):
        return self.run(*words, **options).stdout

    def error(self, *words, status=1, **options):
        return self.run(*words, status=status, **options).stderr

    def json(self, *words, **options):
        return json.loads(self(*words, **options))

    def write(self, name, text):
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        (self / name).write_text(text)
        return name

    def files(self, name):
        root = self / name
        return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*") if path.is_file()}

    def habit(self, name, *words):
        return next(habit for habit in self.json("stats", "--json", *words)["habits"] if habit["name"] == name)


@pytest.fixture
def hp(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def sheet(hp):
    """A small source, named in the settings."""
    hp.write("habitpress.yaml", "sources: [habits.csv]\n")
    hp.write("habits.csv", "Date,Reading,Therapy\n2026-12-14,5,x\n2026-12-21,8,\n2026-12-22,3,x\n")
    return hp


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """The demo in every theme, and its data as habitpress.db."""
    folder = Folder(tmp_path_factory.mktemp("demo"))
    folder("demo", "--base-url", BASE, "--out", "grid", "--save", "habitpress.db")
    for theme in ["paper", "blocks"]:
        folder("demo", "--theme", theme, "--out", theme, "--no-cards")
    return folder
