"""Random sequences of real commands, each followed by every sharing output. HABITPRESS_SEQUENCES sets how many."""

import os
import random
import shutil

import pytest
from conftest import Folder

SEQUENCES = int(os.environ.get("HABITPRESS_SEQUENCES", 24))
SETTINGS = "publish: {notes: true, tasks: true}\n"
OUTPUTS = [
    ["build", "--no-cards", "--out", "../site"],
    ["receipt", "--week", "this", "--format", "md"],
    ["card", "--kind", "receipt", "--week", "this", "-o", "-"],
    ["chart", "matrix"],
    ["render", "../page.md"],
]


class Life:
    """Every name of the one secret habit begins with "Canary"."""

    def __init__(self, root, seed):
        self.root = root
        self.chance = random.Random(seed)
        self.home = Folder(root / "home")
        self.is_secret = False
        self.files = [root / "home/backups/app.csv"]
        self.log = []
        root.write("home/habitpress.yaml", SETTINGS)
        root.write("other/habitpress.yaml", SETTINGS)
        root.write("page.md", "{{ all_habits | map: 'name' | join }} {{ tasks | map: 'name' | join }}")
        root.write("home/backups/app.csv", "Date,Run,Canary0\n2026-12-22,x,x\n")
        os.utime(self.files[0], (1e9, 1e9))
        (root / "linked").symlink_to(root / "home/backups")
        self.home("import", self.files[0])
        self.home("target", "add", "Canary0", "--days", "1", "--from", "2026-12-01", "--name", "Canary's first")

    def canaries(self):
        return [habit["name"] for habit in self.home.json("export")["habits"] if habit["name"].startswith("Canary")]

    def step(self):
        names = self.canaries()
        name = self.chance.choice(names or ["Canary0"])
        fresh = f"Canary{len(self.log) + 1}"
        file = self.chance.choice(self.files)
        backup = self.root / f"home/backups/{len(self.log)}.{self.chance.choice(['json', 'csv'])}"
        risky = [
            ["habit", "edit", name, "--private"],
            ["habit", "edit", name, "--name", fresh],
            ["habit", "edit", name, "--name", fresh, "--private"],
            ["habit", "delete", name, "--yes"],
            ["undo"],
            ["import", file],
            ["import", file, "--replace", "--yes"],
            ["export", "-o", backup],
        ]
        others = [
            ["habit", "add", "Canary0", *self.chance.choice([[], ["--private"]])] if not names else ["undo"],
            ["habit", "edit", name, "--public"] if len(names) == 1 else ["undo"],
            ["habit", self.chance.choice(["archive", "restore"]), name],
            ["habit", "move", name, "first"],
            ["habit", "unit", name, "steps"],
            ["habit", "edit", name, "--category", "Mind"],
            ["category", "delete", "Mind"],
            ["season", "add", "Winter", "--to", "2026-12-31"],
            ["log", name, "--note", "Canary's note"],
            ["target", "add", name, "--days", "1", "--from", "2026-12-01", "--name", f"{fresh}'s target"],
            ["target", "add", name, "--days", "3", "--every", "week"],
            ["timer", "start", name],
            ["timer", "stop"],
            ["task", "add", name],
            ["task", "add", "Canary's errand", "--habit", name] if self.is_secret else ["undo"],
            ["task", "done", "1"],
            ["routine", "add", "Evening", "Tea", name],
            ["routine", "run", "Evening", "--mood", "3"],
            ["routine", "plan", name],
            ["erase", "--entries", "--yes"],
        ]
        words = self.chance.choice(self.chance.choice([risky, risky, others]))
        result = self.home.run(*words, status=None, input="\n\n")
        assert result.returncode in (0, 1), result.stderr
        self.log.append(" ".join(map(str, words)))
        if result.returncode == 0 and ("--private" in words or "--public" in words):
            self.is_secret = "--private" in words
        if result.returncode == 0 and words[0] == "export":
            os.utime(backup, (1e9, 1e9))
            self.files.append(backup)

    def share(self):
        """All that the outputs hold, from some working folder."""
        folder = Folder(self.root / self.chance.choice(["home", "other", "linked"]))
        database = self.root / "home/habitpress.db"
        file = self.chance.choice([*self.files, self.root / "linked/app.csv"])
        sources = self.chance.choice([[database], [file], [database, file], [file, database]])
        shutil.rmtree(self.root / "site", ignore_errors=True)
        text = ""
        for words in OUTPUTS:
            result = folder.run(*[self.root / word[3:] if word.startswith("../") else word for word in words], *sources)
            text += "" if words[0] == "build" else result.stdout
        return (text + "".join(name + data.decode() for name, data in self.root.files("site").items())).lower()


@pytest.mark.parametrize("seed", range(SEQUENCES))
def test_the_canary_never_sings(hp, seed):
    life = Life(hp, seed)
    assert "canary0" in life.share()
    for _ in range(2):
        life.step()
    for name in life.canaries()[:1]:
        life.home("habit", "edit", name, "--private")
        life.is_secret = True
    for _ in range(6):
        life.step()
        assert not life.is_secret or "canary" not in life.share(), life.log
