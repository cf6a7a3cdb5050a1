"""The ordinary ways in which something private could be published."""


def published(folder, *words):
    folder("build", "--no-cards", *words)
    return b"".join(folder.files("public").values()).lower()


def test_making_a_habit_private_removes_its_files(sheet):
    assert "Newly published: Reading, Therapy." in sheet("build")
    sheet.write("habitpress.yaml", "sources: [habits.csv]\npublish: {habits: listed}\nhabits: {reading: }\n")
    assert "Published 1 habit; held back 1 private habit." in sheet("build")
    assert not [path for path in (sheet / "public").rglob("*") if "therapy" in str(path.relative_to(sheet.path))]
    assert not [
        name
        for name, data in sheet.files("public").items()
        if b"therapy" in data.lower() or bytes(sheet.path) in data or b"habits.csv" in data
    ]
    assert (
        "Therapy" not in sheet("receipt") and "Therapy" in sheet("receipt", "--private") and "Therapy" in sheet("stats")
    )
    sheet.write("habitpress.yaml", "sources: [habits.csv]\n")
    assert "Newly published: Therapy." in sheet.run("build", "--quiet").stderr


def test_words_in_a_sheet_are_never_guessed_to_be_public(hp):
    hp.write("habitpress.yaml", "publish: {notes: true}\nhabits: {Therapy: {private: true}}")
    hp(
        "build",
        hp.write("a.csv", "Date,Run,Therapy (min),Notes (Therapy),Notes (Gone)\n2026-12-22,x,50,SECRET,SECRET\n"),
        "--no-cards",
    )
    assert not [name for name, data in hp.files("public").items() if b"SECRET" in data]
    assert "SECRET" not in hp("stats", hp.write("b.csv", "Date,Duration,Diary\n2026-12-22,30,SECRET\n"))
    assert "'Stuff' could hold habits' names" in hp.error(
        "stats", hp.write("c.csv", "Date,Duration,Stuff\n2026-12-22,30,SECRET\n")
    )


def test_privacy_outlasts_renames_imports_and_deletion(hp):
    hp("init", "--preset", "run")
    hp("habit", "add", "Anxiety", "--kind", "mood", "--private")
    hp.write("a.csv", "Date,Anxiety,Run\n2026-12-22,4,2\n")
    for words in [[], ["--replace", "--yes"]]:
        hp("import", "a.csv", *words)
        assert b"anxiety" not in published(hp)
    hp.write("habitpress.yaml", "publish: {habits: listed}\nhabits: [Run]")
    hp("habit", "add", "Therapy")
    hp("routine", "add", "Evening", "Secret step, @therapy", "Stretch")
    hp("habit", "delete", "therapy")
    assert b"stretch" in published(hp) and b"secret" not in published(hp)
    hp.write("habitpress.yaml", "habits: {Run: {private: true, join: [Jog]}}")
    assert "'Jog' is marked private, but no habit has that name" in hp.error("build")


def test_settings_that_hide_a_habit_are_not_overlooked(hp):
    hp.write("mine/habitpress.yaml", "habits: {Therapy: {private: true}}")
    hp.write("mine/a.csv", "Date,Therapy\n2026-12-22,x\n")
    assert f"--config {hp.path.resolve()}/mine/habitpress.yaml" in hp.error("build", "mine/a.csv")
    assert "Therapy" in hp("build", "mine/a.csv", "--config", "/dev/null", "--no-cards")


def test_a_private_copy_is_marked_and_kept_apart(sheet):
    sheet("build", "--no-cards")
    sheet("build", "--private", "--no-cards")
    page = (sheet / "private/index.html").read_text()
    assert "Private copy" in page and 'name="robots" content="noindex"' in page
    for folder in ["public", "public/mine"]:
        assert "holds a public site" in sheet.error("build", "--private", "--force", "--out", folder)


def test_sources_never_reach_the_output(sheet):
    assert "must be neither published" in sheet.error("build", "--out", ".", "--force")
    sheet.write("Templates/data.csv", (sheet / "habits.csv").read_text())
    assert "not published" in sheet.run("build", "Templates/data.csv", "--no-cards").stderr
    assert not (sheet / "public/data.csv").exists()
    (sheet / "Templates/link.txt").symlink_to(sheet / "habitpress.yaml")
    assert "leads out of Templates/" in sheet.error("build", "--no-cards")


def test_a_step_or_plan_that_bears_a_private_name_is_held_back(sheet):
    sheet("import", sheet.write("own.csv", "Date,Run\n2026-12-22,x\n"))
    sheet("routine", "add", "Evening", "Therapy, 50m", "Tea")
    sheet("routine", "plan", "--week", "Therapy x2", "Garden")
    settings = "sources: [habitpress.db, habits.csv]\npublish: {tasks: true}\n"
    sheet.write("habitpress.yaml", settings + "habits: {Therapy: {private: true, name: Tuesdays}}")
    site = published(sheet)
    assert b"garden" in site and b"therapy" not in site


def test_erasing_waits_while_the_database_alone_hides_another_source(sheet):
    sheet("import", "habits.csv")
    sheet("habit", "edit", "therapy", "--private")
    assert b"therapy" not in published(sheet)
    assert "would no longer be private" in sheet.error("erase", "-y")
    sheet.write("habitpress.yaml", "sources: [habitpress.db, habits.csv]\nhabits: {Therapy: {private: true}}")
    sheet("erase", "-y")
    assert b"therapy" not in published(sheet)


def test_a_rename_carries_privacy_from_the_settings(sheet):
    sheet("import", "habits.csv")
    sheet.write("habitpress.yaml", "sources: [habitpress.db, habits.csv]\nhabits: {Therapy: {private: true}}")
    sheet("habit", "edit", "therapy", "--name", "Talks")
    assert b"talks" not in published(sheet)


def test_exports_among_the_templates_are_not_copied(sheet):
    sheet.write("habitpress.yaml", "sources: [habits.csv]\nhabits: {Therapy: {private: true}}")
    sheet.write("Templates/books.csv", "Date,Reading\n2026-12-01,2\n")
    sheet.write("Templates/all.txt", "Date,Therapy (min)\n03/04/2026,sort of\n")
    for name in ["all.json", "all.csv", "all"]:
        sheet("export", "-o", f"Templates/{name}")
    assert sheet.run("build", "--no-cards").stderr.count("are not published") == 4
    assert [name for name in sheet.files("public") if name.startswith(("all", "books."))] == ["books.csv"]


def test_settings_above_a_source_are_not_overlooked(hp):
    hp.write("mine/habitpress.yaml", "sources: [backups/*.csv]\nhabits: {Therapy: {private: true}}")
    for folder, habit in [("backups", "Renamed"), ("elsewhere", "Therapy")]:
        source = hp.write(f"mine/{folder}/a.csv", f"Date,{habit}\n2026-12-22,x\n")
        assert "mine/habitpress.yaml" in hp.error("build", source)
    assert b"juggling" in published(hp, hp.write("mine/unrelated/a.csv", "Date,Juggling\n2026-12-22,x\n"))


def test_a_private_mark_reaches_joined_names_and_older_steps(hp):
    hp("init")
    hp("routine", "add", "Morning", "Therapy", "Walk")
    hp("habit", "add", "Therapy", "--private")
    hp.write("a.csv", "Date,Shrink,Run\n2026-12-22,x,x\n")
    hp.write("habitpress.yaml", "sources: [habitpress.db, a.csv]\nhabits: {Therapy: {join: [Shrink]}}")
    assert b"therapy" not in published(hp, "a.csv") and b"shrink" not in published(hp, "a.csv")
    hp("habit", "delete", "therapy", "-y")
    assert b"shrink" not in published(hp, "a.csv")
    hp("undo")
    hp.write("habitpress.yaml", "")
    hp("habit", "edit", "therapy", "--name", "Talks")
    assert b"walk" in published(hp) and b"therapy" not in published(hp)


def test_a_database_beside_a_source_counts(hp):
    hp("init", "mine")
    hp("habit", "add", "Therapy", "--private", "--db", "mine/habitpress.db")
    assert b"therapy" not in published(hp, hp.write("mine/a.csv", "Date,Therapy,Run\n2026-12-22,x,x\n"))


def test_a_private_copy_never_takes_the_place_of_the_public_site(sheet):
    sheet.write("habitpress.yaml", "sources: [habits.csv]\nout: site")
    assert "is meant to" in sheet.error("build", "--private", "-o", "site")
