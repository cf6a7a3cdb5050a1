"""Receipts by mail and on paper, and results for other people's sites."""

import email
import email.policy
import io
import json
import re
import subprocess

import pytest
from conftest import BASE
from escpos import printed_picture
from PIL import Image, ImageChops, ImageFilter

MARKED = "Before\n<!-- habitpress:start -->\nold\n<!-- habitpress:end -->\nAfter\n"


def mail(hp, *words):
    text = hp("receipt", "--format", "eml", "--to", "me@example.test", *words)
    assert text.isascii() and max(map(len, text.splitlines())) <= 78
    message = email.message_from_string(text, policy=email.policy.strict)
    assert [value.defects for value in message.values() if value.defects] == []
    return message


def test_a_mail_has_all_its_parts(sheet):
    message = mail(sheet, "--base-url", BASE, "--to", "Zoë, B. <b@example.test>")
    assert message["Subject"] == "Reading journal: Week 51, 2026 (2 units)"
    assert [(to.display_name, to.addr_spec) for to in message["To"].addresses] == [
        ("", "me@example.test"),
        ("Zoë, B.", "b@example.test"),
    ]
    assert str(message["Date"].datetime) == "2026-12-23 12:00:00+00:00"
    plain = message.get_body(["plain"]).get_content().replace("\r\n", "\n")
    assert plain == sheet("receipt") + f"\n{BASE}receipts/2026-W51/\n"
    html = message.get_body(["html"]).get_content()
    card = next(part for part in message.walk() if part.get_content_type() == "image/png")
    assert f'src="cid:{card["Content-ID"][1:-1]}"' in html and f'href="{BASE}receipts/2026-W51/"' in html
    assert Image.open(io.BytesIO(card.get_content())).size == (1200, 630)


@pytest.mark.parametrize(
    "title", ["A\nBcc: x@example.test", "A\r\n\r\n--=_either--", "=?utf-8?B?Cg==?=", "작은 걸음 " * 30]
)
def test_the_owners_text_adds_no_header(sheet, title):
    plain = mail(sheet)
    sheet.write("habitpress.yaml", f"sources: [habits.csv]\ntitle: {json.dumps(title)}")
    message = mail(sheet)
    assert message.keys() == plain.keys() and len(list(message.walk())) == 5
    assert title.split()[0] in message["Subject"] and "\n" not in message["Subject"]
    for option in ["--to", "--from"]:
        error = sheet.error("receipt", "--format", "eml", option, "a@example.test\nBcc: x@example.test", status=2)
        assert "not one mail address" in error


def pdf_text(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True)


@pytest.mark.parametrize("paper, millimetres", [("a4", 210), ("letter", 216), ("58mm", 58), ("80mm", 80)])
def test_a_pdf_fits_its_paper(demo, tmp_path, paper, millimetres):
    demo("receipt", "--paper", paper, "-o", tmp_path / "a.pdf")
    facts = subprocess.check_output(["pdfinfo", tmp_path / "a.pdf"], text=True)
    assert re.search(r"Pages: +1\n", facts)
    assert round(float(re.search(r"Page size: +([\d.]+)", facts)[1]) / 72 * 25.4) == millimetres
    units = demo.json("receipt", "--format", "json")["units"]
    assert re.search(rf"Sun.*Total units +{units}\b", pdf_text(tmp_path / "a.pdf"), re.S)


def test_a_long_receipt_runs_over_several_sheets(hp):
    hp.write("a.csv", "Date,Habit\n" + "".join(f"2026-12-18,Habit {number}\n" for number in range(120)))
    hp("receipt", "a.csv", "-o", "a.pdf")
    text = pdf_text(hp / "a.pdf")
    assert text.count("\f") > 1 and sorted(map(int, re.findall(r"Habit (\d+)", text))) == list(range(120))


@pytest.mark.parametrize("paper, dots", [("58mm", 384), ("80mm", 576)])
def test_a_till_printer_prints_what_the_pdf_shows(demo, tmp_path, paper, dots):
    demo("receipt", "--format", "escpos", "--paper", paper, "-o", tmp_path / "till")
    picture = printed_picture((tmp_path / "till").read_bytes())
    demo("receipt", "--paper", paper, "-o", tmp_path / "a.pdf")
    page = Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", "-gray", "-r", "203.2", tmp_path / "a.pdf"])))
    left = (page.width - dots) // 2
    expected = page.crop((left, 0, left + dots, picture.height))
    assert picture.width == dots and picture.getextrema() == (0, 255)
    blurred = [image.filter(ImageFilter.BoxBlur(6)) for image in (picture, expected)]
    assert ImageChops.difference(*blurred).getextrema()[1] < 90


@pytest.mark.parametrize("width", [24, 32, 80])
def test_text_keeps_to_its_width(demo, width):
    for period in [[], ["--year", "2025", "--locale", "de"]]:
        assert max(map(len, demo("receipt", "--width", width, *period).splitlines())) == width
    assert "does not apply" in demo.error("receipt", "--width", width, "--format", "md", status=2)


@pytest.mark.parametrize(
    "header, kept",
    [
        ("---\nlayout: post\ndraft: true\nmenu: main # Hugo's\ntags: [a, b]\n---\n", None),
        ("+++\ntitle = 'Mine'\n+++\n", None),
        ('---\ntitle: "Of {{ habits.first.name }}"\n---\n', '---\ntitle: "Of a\\": b"\n---\n'),
    ],
)
def test_a_post_keeps_its_front_matter(hp, header, kept):
    hp.write("a.csv", 'Date,"a"": b"\n2026-12-22,x\n')
    hp.write("post.md", header + "\nOn {{ today }}\n")
    assert hp("render", "post.md", "a.csv", "--format", "md") == (kept or header) + "\nOn 2026-12-23\n"
    assert hp("render", "post.md", "a.csv", "--no-front-matter") == "<p>On 2026-12-23</p>\n"


def test_a_name_cannot_steer_another_generator(hp):
    hp.write("a.csv", 'Date,Habit\n2026-12-22,"{{% x %}} {% y %}"\n')
    text = hp("render", hp.write("post.md", "{% matrix %}\n"), "a.csv", "--format", "md")
    assert "% x %" in text and "{{" not in text and "{%" not in text


def test_a_section_is_replaced_and_the_rest_left_alone(sheet):
    (sheet / "README.md").write_bytes(MARKED.replace("\n", "\r\n").encode())
    (sheet / "README.md").chmod(0o664)
    sheet("render", sheet.write("part.md", "---\ntitle: x\n---\n**{{ habits.size }}** habits\n"), "--into", "README.md")
    assert (sheet / "README.md").read_bytes() == MARKED.replace("old", "\n**2** habits\n").replace(
        "\n", "\r\n"
    ).encode()
    before = (sheet / "README.md").stat()
    sheet("render", "part.md", "--into", "README.md")
    assert (sheet / "README.md").stat().st_ino == before.st_ino and before.st_mode & 0o777 == 0o664


@pytest.mark.parametrize(
    "target, template, message",
    [
        ("No marks", "x", "<!-- habitpress:start -->"),
        (MARKED * 2, "x", "each mark once"),
        (MARKED, MARKED, "holds a mark itself"),
        (MARKED, "{{ absent }}", "no variable"),
    ],
)
def test_a_failed_update_changes_nothing(sheet, target, template, message):
    assert message in sheet.error("render", sheet.write("part.md", template), "--into", sheet.write("a.md", target))
    assert (sheet / "a.md").read_text() == target
