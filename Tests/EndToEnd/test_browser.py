import http.client
import re
import shutil
import subprocess

import pytest
from axe_playwright_python.sync_playwright import Axe
from conftest import NOON
from playwright.sync_api import expect, sync_playwright

PAGES = [
    "index.html", "habits/reading/index.html", "habits/mood/index.html", "stats/index.html", "years/2026/index.html",
    "categories/body/index.html", "seasons/fresh-start/index.html", "routines/index.html", "receipts/index.html",
    "receipts/2026-W51/index.html", "about/index.html", "404.html", "insights/index.html", "habits/index.html",
    "habits/reading/years/index.html", "receipts/2025/index.html", "targets/index.html",
]  # fmt: skip
WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
    "preload": False,
}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser):
    contexts = []

    def opener(width=1280, **options):
        contexts.append(
            browser.new_context(viewport={"width": width, "height": 900}, reduced_motion="reduce", **options)
        )
        page = contexts[-1].new_page()
        page.problems = []
        page.on("console", lambda message: message.type == "error" and page.problems.append(message.text))
        page.on("pageerror", lambda error: page.problems.append(error))
        page.on("request", lambda request: request.url.startswith("file:") or page.problems.append(request.url))
        return page

    yield opener
    for context in contexts:
        context.close()


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth") <= 0, page.url


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("options => axe.run(options).then(result => result.violations)", WCAG)
    assert [(violation["id"], violation["nodes"][0]["html"][:200]) for violation in found] == [], page.url
    assert page.problems == [], page.url


def check_page(page, path):
    page.goto(path.as_uri())
    assert_fits(page)
    assert_accessible(page)


def scroll_hints(page):
    """For each chart with a hint: the colour behind it, and the layers of its own background."""
    colours = """charts => charts.map(chart => {
        let behind = chart;
        while (getComputedStyle(behind).backgroundColor == 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
        return [getComputedStyle(behind).backgroundColor, getComputedStyle(chart).backgroundImage];
    })"""
    found = page.locator(".scroller, .chart.window").evaluate_all(colours)
    return [(behind, layers) for behind, layers in found if layers != "none"]


def assert_hints_are_covered(hints):
    assert hints
    for behind, layers in hints:
        assert layers.startswith(f"linear-gradient(90deg, {behind}")


@pytest.mark.parametrize("theme", ["grid", "paper", "blocks"])
def test_every_page_is_clean_and_accessible(demo, open_page, theme):
    """The width decides the layout and the scheme the colours, so two visits meet both of each."""
    page = open_page()
    hints = []
    for number, name in enumerate(PAGES):
        schemes = ["light", "dark"] if number % 2 else ["dark", "light"]
        page.goto((demo / theme / name).as_uri())
        for width, scheme in zip([1280, 390], schemes, strict=True):
            page.set_viewport_size({"width": width, "height": 900})
            page.emulate_media(color_scheme=scheme)
            assert_fits(page)
            assert_accessible(page)
        hints += scroll_hints(page)
    assert len(hints) > 10
    assert_hints_are_covered(hints)


@pytest.mark.parametrize(
    "rows",
    [
        ["2026-12-23,Reading,1"],
        [f"2026-12-{day},Habit {number},{number}" for number in range(50) for day in (18, 22)],
        [f"2026-12-20,{'W' * 100},1", f"2026-12-23,{'Long name ' * 10},5000"],
        ["2025-11-20,Reading,3", "2025-12-20,Reading,5"],
    ],
    ids=["one entry", "fifty habits", "long names and a huge day", "stopped a year ago"],
)
def test_unusual_data_still_fits_a_phone(hp, open_page, rows):
    hp.write("habitpress.yaml", f"habits: {{{rows[-1].split(',')[1]}: {{unit_size: 1}}}}")
    hp("build", hp.write("a.csv", "Date,Habit,Value\n" + "\n".join(rows)), "--no-cards")
    page = open_page(390)
    for pattern in ["index.html", "stats/*.html", "habits/*/*.html", "years/*/*.html", "receipts/*/*.html"]:
        for path in sorted((hp / "public").glob(pattern))[:2]:
            check_page(page, path)


def test_tooltips_by_mouse_touch_and_keyboard(demo, open_page):
    address = (demo / "grid/habits/reading/index.html").as_uri()
    for gesture in ["hover", "tap"]:
        page = open_page(390, has_touch=gesture == "tap")
        page.goto(address)
        chart = page.locator(".heatmap-chart").first
        chart.scroll_into_view_if_needed()
        today = chart.locator("rect.l-text").bounding_box()
        assert 0 < today["x"] < 390
        (page.touchscreen.tap if gesture == "tap" else page.mouse.move)(today["x"] + 6, today["y"] + 6)
        expect(page.locator(".tooltip")).to_contain_text(re.compile(r"Dec 23, 2026\s+\d+ pages"))
    page = open_page()
    page.goto(address)
    while not page.evaluate("document.activeElement.matches('svg')"):
        page.keyboard.press("Tab")
    for key, text in [("End", "Dec 23"), ("ArrowLeft", "Dec 16"), ("ArrowUp", "Dec 15")]:
        page.keyboard.press(key)
        expect(page.locator(".tooltip")).to_contain_text(text)
    page.keyboard.press("Escape")
    expect(page.locator(".tooltip")).to_be_empty()


def test_a_wide_chart_opens_at_today_with_its_labels_in_view(demo, open_page):
    page = open_page(390)
    page.goto((demo / "grid/stats/index.html").as_uri())
    for chart, label in [(".heatmap-chart", "Mon"), (".matrix-chart", "Reading")]:
        page.locator(chart).scroll_into_view_if_needed()
        for part in ["rect.l-text", f"text:text-is('{label}')", "text:text-is('Rest')"]:
            expect(page.locator(f"{chart} {part}")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("theme", ["grid", "paper", "blocks"])
def test_the_scroll_hint_is_covered_outside_a_panel_too(sheet, open_page, theme):
    sheet.write("Templates/index.md", "{% heatmap overall %}")
    sheet("build", "--no-cards", "--theme", theme)
    page = open_page(390)
    page.goto((sheet / "public/index.html").as_uri())
    assert_hints_are_covered(scroll_hints(page))


@pytest.mark.parametrize("width", [390, 1280])
def test_a_heatmap_shows_with_or_without_its_labels_and_legend(sheet, open_page, width):
    tags = [f"{{% heatmap overall, labels: {a}, legend: {b} %}}" for a in ("true", "false") for b in ("true", "false")]
    sheet.write("Templates/index.md", "\n\n".join(tags))
    sheet("build", "--no-cards")
    page = open_page(width)
    page.goto((sheet / "public/index.html").as_uri())
    assert [part.bounding_box()["width"] > 300 for part in page.locator(".scroller").all()] == [True] * 4


def test_the_switches_work_and_are_remembered(demo, open_page):
    page = open_page()
    page.goto((demo / "grid/habits/index.html").as_uri())
    page.get_by_role("button", name="Compact").click()
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator(".card .chart").first).to_be_hidden()
    expect(page.locator("body")).to_have_css("background-color", "rgb(12, 15, 20)")


def test_the_script_says_how_old_the_day_is(demo, open_page):
    page = open_page(390)
    for days, ending in [(0, "December 2026"), (1, "· yesterday"), (3, "· 3 days ago")]:
        page.clock.set_fixed_time(NOON + days * 86400)
        page.goto((demo / "grid/index.html").as_uri())
        assert page.locator(".intro .eyebrow").inner_text().endswith(ending)


def test_pages_are_whole_without_javascript(demo, open_page):
    plain, scripted = open_page(390, java_script_enabled=False), open_page(390)
    scripted.clock.set_fixed_time(NOON)
    for name in reversed(PAGES):
        for page in (plain, scripted):
            page.goto((demo / "grid" / name).as_uri())
        assert (
            plain.locator("main").inner_text().split()
            == scripted.locator("main").inner_text().replace("Compact", "").split()
        )
    assert 0 < plain.locator(".heatmap-chart rect.l-text").bounding_box()["x"] < 390
    expect(plain.locator("button:visible")).to_have_count(0)


def test_a_receipt_of_fifty_habits_prints_on_one_page(hp, open_page):
    hp("build", hp.write("a.csv", "Date,Habit\n" + "".join(f"2026-12-18,Habit {n}\n" for n in range(50))), "--no-cards")
    page = open_page()
    page.goto((hp / "public/receipts/2026-W51/index.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


@pytest.fixture
def server(sheet):
    process = sheet.start("serve", "--port", "0", "--no-cards", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    yield int(re.search(r":(\d+)/", process.stdout.readline())[1])
    process.kill()
    process.wait()


def test_the_preview_reloads_shows_errors_and_recovers(sheet, server, open_page):
    page = open_page()
    page.goto(f"http://127.0.0.1:{server}/")
    body = page.locator("body")
    for name, text, shown in [
        ("habits.csv", "Date,Juggling\n2026-12-22,x\n", "Juggling"),
        ("Templates/index.md", "{{ <b>oops }}", "Templates/index.md:1:4: error"),
        ("Templates/index.md", "Mended", "Mended"),
        ("habitpress.yaml", "sources: [habits.csv]\ntitle: Renamed", "Renamed"),
        ("Themes/grid/page.html", "<body>New layout</body>", "New layout"),
    ]:
        sheet.write(name, text)
        expect(body).to_contain_text(shown, timeout=30_000)
    assert not (sheet / "public").exists()


def test_the_preview_serves_only_the_site_and_only_locally(server):
    def status(path, host=f"localhost:{server}"):
        connection = http.client.HTTPConnection("127.0.0.1", server)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    assert [status(path) for path in ["/", "/about", "/../habits.csv", "/%2e%2e/habitpress.yaml"]] == [
        200,
        302,
        404,
        404,
    ]
    assert status("/", host="localhost.example.test") == 403
    with open("/proc/net/tcp") as sockets:
        assert f"0100007F:{server:04X} 00000000:0000 0A" in sockets.read()


def test_a_long_number_is_not_broken_on_a_phone(hp, open_page):
    hp("build", hp.write("a.csv", "Date,Steps\n2026-12-20,100909791\n"), "--no-cards")
    page = open_page(375)
    page.goto((hp / "public/habits/steps/index.html").as_uri())
    figure = page.locator(".huge bdi", has_text="100,909,791")
    assert figure.evaluate("figure => figure.getClientRects().length") == 1
    assert figure.bounding_box()["x"] + figure.bounding_box()["width"] <= 375


@pytest.mark.parametrize("width", ["58mm", "80mm"])
def test_a_receipt_page_prints_on_a_roll(demo, open_page, tmp_path, width):
    page = open_page()
    page.goto((demo / "grid/receipts/2026-W51/index.html").as_uri())
    page.pdf(width=width, height="297mm", path=tmp_path / "roll.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "roll.pdf", "-"], text=True)
    assert text.count("\f") == 1 and re.search(r"Units.*Mon.*Sat +Sun.*Total units +\d+", text, re.S)


def test_charts_keep_their_colours_in_a_hugo_site(sheet, open_page):
    sheet.write("blog/hugo.toml", "[markup.goldmark.renderer]\nunsafe = true\n")
    sheet.write("blog/layouts/_default/single.html", "<!doctype html><h1>{{ .Title }}</h1>{{ .Content }}")
    sheet.write("post.md", "---\ntitle: My year\n---\n{% heatmap 'Reading' %}\n\n{% bars 'Therapy' %}\n")
    sheet("render", "post.md", "-o", "blog/content/habits.md")
    subprocess.run(["hugo", "--quiet", "--source", sheet / "blog"], check=True)
    fills = []
    for scheme in ["light", "dark"]:
        page = open_page(390, color_scheme=scheme)
        page.goto((sheet / "blog/public/habits/index.html").as_uri())
        assert page.locator("h1").inner_text() == "My year"
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        for shape in [".heatmap-chart .b-s4", ".bars-chart .f-s4", ".heatmap-chart .f-surface", ".heatmap-chart text"]:
            fills.append(page.locator(shape).first.evaluate("shape => getComputedStyle(shape).fill"))
    assert len(set(fills)) == 8 and "rgb(0, 0, 0)" not in fills


@pytest.mark.parametrize(
    ("life", "theme"),
    list(
        zip(["runner", "reader", "moods", "quitter", "weight", "veteran"], ["grid", "paper", "blocks"] * 2, strict=True)
    ),
)
def test_a_lifes_opening_fits_a_phone_and_nothing_in_it_is_clipped(hp, open_page, life, theme):
    hp("demo", "--life", life, "--theme", theme, "--no-cards")
    page = open_page(390)
    check_page(page, hp / "public/index.html")
    page.goto((hp / "public/stats/index.html").as_uri())
    assert_fits(page)
    clipped = """texts => texts.filter(text => {
        const [own, frame] = [text, text.ownerSVGElement].map(part => part.getBoundingClientRect());
        return own.left < frame.left - 1 || own.right > frame.right + 1;
    }).map(text => text.textContent)"""
    assert page.locator("svg text").evaluate_all(clipped) == []


def test_marks_survive_forced_colours(demo, open_page):
    page = open_page(390, forced_colors="active")
    page.goto((demo / "grid/index.html").as_uri())
    fills = [
        page.locator(f".board .days .{look}").last.evaluate("mark => getComputedStyle(mark).backgroundColor")
        for look in ["done", "missed"]
    ]
    assert len({*fills, "rgb(255, 255, 255)"}) == 3
