"""A build that keeps what it can gives the bytes of a clean one."""

import json
import os
import random
import shutil
import stat
import subprocess
from datetime import date, timedelta

import pytest
from conftest import ENVIRONMENT, PROGRAM
from random_journals import random_journal

NO_CACHE = {"XDG_CACHE_HOME": ""}
SEQUENCES = int(os.environ.get("HABITPRESS_SEQUENCES", "6"))
# What the owner's own template may say on an old page, all of it about other days.
LOOKS_BEYOND = [
    "{{ today }}",
    "{{ as_of }}",
    "{{ 'now' | date: '%d' }}",
    "{{ 'today' | date }}",
    "{{ 7 | dates }}",
    "{{ overall.units }}",
    "{{ page.card.description }}",
    "{{ site.pages.size }}",
    "{{ site.cards[0].preview_url }}",
    "{{ week.next.next.next.url }}",
    "{{ week.next.next.receipt.units }}",
    "{{ week.next.next.outcome }} {{ week.next.next.partial }}",
    "{% assign list = week | map: 'next' | map: 'next' | map: 'units' %}{{ list | join }}",
    "{% heatmap %}",
]


def differences(hp, *words, **options):
    hp("build", "--out", "kept", "--force", *words, **options)
    shutil.rmtree(hp / "clean", ignore_errors=True)
    hp("build", "--out", "clean", *words, env=NO_CACHE)
    kept, clean = hp.files("kept"), hp.files("clean")
    return sorted(name for name in kept.keys() | clean.keys() if kept.get(name) != clean.get(name))


def own_receipt(hp, text):
    hp.write("Templates/receipt.md", "{% render 'receipt', receipt: week.receipt %}\n" + text + "\n")


class Life:
    """A journal and its settings. Each method that `CHANGES` names does one thing to them."""

    def __init__(self, hp, seed):
        journal = random_journal(seed, days_back=330)
        self.hp, self.export, self.today = hp, journal.export, journal.today
        self.export["habits"] = self.export["habits"][:5]
        self.export["tasks"] = []
        self.source = {"path": "a.json", "as_of": "today"}
        self.settings = journal.settings | {"sources": [self.source], "cards": False, "habits": {}}
        self.random = random.Random(seed)

    def save(self):
        self.hp.write("a.json", json.dumps(self.export))
        self.hp.write("habitpress.yaml", json.dumps(self.settings))

    def habit(self):
        return self.random.choice(self.export["habits"])

    def old_day(self):
        return str(self.today - timedelta(self.random.randint(0, 200)))

    def wait(self):
        self.today += timedelta(self.random.choice([1, 1, 7, 20, 45]))

    def log(self):
        self.wait()
        self.habit()["entries"].append({"day": str(self.today), "value": 1})

    def log_long_ago(self):
        self.habit()["entries"].append({"day": self.old_day(), "value": 1})

    def delete_an_entry(self):
        entries = self.habit()["entries"]
        if entries:
            entries.pop(self.random.randrange(len(entries)))

    def finish_a_task(self):
        self.export["tasks"].append({"title": "Post", "units": 2, "done_on": self.old_day()})

    def rename(self):
        self.habit()["name"] += " II"

    def hide(self):
        habit = self.habit()
        habit["private"] = not habit.get("private")

    def archive(self):
        self.habit()["archived"] = True

    def change_a_rule(self):
        rules = self.habit().get("rules") or [{}]
        rules[-1]["schedule"] = "daily"

    def pause(self):
        first, last = sorted([self.old_day(), self.old_day()])
        self.export["pauses"].append({"from": first, "to": last})

    def set_a_target(self):
        self.habit()["targets"] = [{"kind": "days", "amount": 3, "from": self.old_day(), "every": "month"}]

    def fall_behind(self):
        self.source["as_of"] = self.random.choice(["today", "last_entry", self.old_day()])

    def change_a_setting(self):
        choices = [("title", "Mine"), ("locale", "de"), ("theme", "paper"), ("streaks", False), ("day_score", 80)]
        choices += [("base_url", "https://example.test/"), ("pretty_urls", True), ("week_start", "thursday")]
        self.settings.update([self.random.choice(choices)])

    def change_a_template(self):
        own_receipt(self.hp, self.random.choice([*LOOKS_BEYOND, "Mine.", "Ours."]))

    def change_a_theme(self):
        self.hp.write("Themes/grid/Partials/footer.html", f"<footer>{self.random.random()}</footer>")

    def built_file(self):
        return self.hp / "kept" / self.random.choice(sorted(n for n in self.hp.files("kept") if n[0] != "."))

    def damage_a_file(self):
        path = self.built_file()
        times = path.stat()
        path.write_bytes(path.read_bytes().swapcase())
        os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))

    def lose_a_file(self):
        self.built_file().unlink()

    def rest(self):
        pass


CHANGES = [Life.wait, Life.log] * 4 + [Life.log_long_ago, Life.delete_an_entry, Life.finish_a_task, Life.rename]
CHANGES += [Life.hide, Life.archive, Life.change_a_rule, Life.pause, Life.set_a_target, Life.fall_behind]
CHANGES += [Life.change_a_setting, Life.change_a_template, Life.change_a_theme]
CHANGES += [Life.damage_a_file, Life.lose_a_file, Life.rest]


@pytest.mark.parametrize("seed", range(1000, 1000 + SEQUENCES))
def test_any_changes_give_the_bytes_of_a_clean_build(hp, seed):
    life = Life(hp, seed)
    for change in [Life.rest, *life.random.sample(CHANGES, len(CHANGES))]:
        change(life)
        life.save()
        assert differences(hp, "--today", life.today) == [], change.__name__


@pytest.fixture
def walker(hp):
    first = date(2026, 9, 1)
    hp.write("a.csv", "Date,Walk\n" + "".join(f"{first + timedelta(n)},{n % 4}\n" for n in range(140)))
    hp.write("habitpress.yaml", "sources: [a.csv]\n")
    return hp


def test_an_old_page_that_looks_beyond_its_days_is_made_anew(walker):
    # One page for each, since a page is kept or made as a whole.
    for number, text in enumerate(LOOKS_BEYOND):
        walker.write(f"Templates/own-{number}.md", f"---\neach: week\n---\n{text}\n")
    for today in ["2026-12-20", "2026-12-21", "2026-12-29"]:
        assert differences(walker, "--today", today, "--base-url", "https://example.test/") == []


@pytest.mark.parametrize("life", ["runner", "reader", "quitter"])
def test_a_life_goes_on_through_new_year(hp, life):
    hp("demo", "--life", life, "--today", "2027-02-10", "--save", "habitpress.db", "--no-cards")
    for today in ["2026-11-20", "2026-12-31", "2027-01-04", "2027-02-10"]:
        assert differences(hp, "--today", today, "--no-cards") == []


def was_rendered(hp, *words, **options):
    return "render" in hp.run("build", "--timings", *words, **options).stderr


def test_nothing_is_made_while_nothing_changes(walker):
    first = walker("build")
    assert not was_rendered(walker)
    assert walker("build").split("(")[0] == first.split("(")[0]
    for words in [["--theme", "paper"], ["--locale", "es"], ["--no-cards"], ["--today", "2026-12-24"]]:
        walker("build")
        assert was_rendered(walker, *words), words


def test_an_old_receipt_is_not_rendered_again(walker):
    # Only the old pages use this partial, and its encoding is remarked on whenever it is read.
    own_receipt(walker, "{% if week.number == 37 %}{% render 'old' %}{% endif %}")
    walker.write("Templates/Partials/old.html", "")
    (walker / "Templates/Partials/old.html").write_bytes(b"caf\xe9")
    assert "old.html" in walker.run("build").stderr
    assert "old.html" not in walker.run("build", "--today", "2026-12-24").stderr


def test_another_program_or_other_fonts_make_it_anew(walker, tmp_path_factory):
    walker("build")
    other = shutil.copy(PROGRAM, tmp_path_factory.mktemp("program"))
    result = subprocess.run([other, "build", "--timings"], cwd=walker.path, env=ENVIRONMENT, capture_output=True)
    assert b"render" in result.stderr
    walker("build")
    card = (walker / "public/cards/overview.png").read_bytes()
    walker.write("fonts.conf", "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir></fontconfig>")
    walker("build", env={"FONTCONFIG_FILE": str(walker / "fonts.conf")})
    assert (walker / "public/cards/overview.png").read_bytes() != card


def test_a_file_among_the_templates_goes_once_it_names_a_private_habit(walker):
    walker.write("habitpress.yaml", "sources: [a.csv]\npublish: {habits: listed}\nhabits: {Walk: {}}\n")
    walker.write("Templates/list.txt", "Therapy\n")
    walker("build")
    assert "list.txt" in walker.files("public")
    walker.write(
        "a.csv", (walker / "a.csv").read_text().replace("Walk\n", "Walk,Therapy\n").replace("-01,0", "-01,0,x")
    )
    walker("build")
    assert "list.txt" not in walker.files("public")


HEALTH = """<?xml version="1.0"?>
<HealthData><ExportDate value="2026-12-22 09:00:00 +0000"/>
<Record type="HKQuantityTypeIdentifierStepCount" sourceName="Phone" unit="count" value="4321"
 startDate="2026-12-20 23:10:00 +0000" endDate="2026-12-20 23:20:00 +0000"/>
<Record type="HKQuantityTypeIdentifierHeight" value="2" startDate="2026-12-20 10:00:00 +0000"/>
<Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="31.7" durationUnit="min" sourceName="Watch"
 totalDistance="3.3" totalDistanceUnit="mi" startDate="2026-12-21 07:00:00 +0000" endDate="2026-12-21 07:31:42 +0000"/>
</HealthData>
"""


@pytest.mark.parametrize("source", ["health/export.xml", "health"])
def test_a_health_export_is_read_again_only_when_its_content_changes(hp, tmp_path_factory, source):
    home = tmp_path_factory.mktemp("home")
    own = {"XDG_CACHE_HOME": "", "HOME": str(home)}
    export = hp / hp.write("health/export.xml", HEALTH)
    hp.write("habitpress.yaml", f"sources: [{source}]\nhabits: {{Steps: {{health: steps}}, Run: {{health: running}}}}")

    def same_as_uncached(*words):
        for command in [["export"], ["check", "--json"], ["stats", "--json"]]:
            assert hp(*command, *words, env=own) == hp(*command, *words, env=NO_CACHE)

    same_as_uncached()
    (entry,) = (home / ".cache/habitpress").iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (entry.parent, entry)] == [0o700, 0o600]
    first = entry.stat().st_ino, entry.stat().st_mtime_ns
    export.touch()
    same_as_uncached("--today", "2026-12-25")
    assert (entry.stat().st_ino, entry.stat().st_mtime_ns) == first

    times = export.stat()
    export.write_text(HEALTH.replace("4321", "1234"))
    os.utime(export, ns=(times.st_atime_ns, times.st_mtime_ns))
    same_as_uncached()
    entry.write_bytes(entry.read_bytes().replace(b"1234", b"9999"))
    same_as_uncached()
    same_as_uncached("--timezone", "Asia/Seoul")

    hp("demo", "--save", "habitpress.db", "--no-cards", "--out", "demo", env=own)
    hp("erase", "--entries", "--yes", env=own)
    assert list(entry.parent.iterdir()) == []


def test_no_cache_is_kept_in_the_site_and_none_is_needed(walker):
    walker("build", env={"XDG_CACHE_HOME": str(walker / "public/cache")})
    assert not (walker / "public/cache").exists()
    assert walker.run("build", env={"XDG_CACHE_HOME": str(walker / "a.csv")}).stderr == ""
