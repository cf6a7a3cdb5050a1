"""`nightly`, against a mail server on loopback and a bare repository."""

import email
import email.policy
import random
import re
import socket
import subprocess
from datetime import date, timedelta

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from conftest import ENVIRONMENT

PASSWORD = 'pa"ss\\word 7'


class Server:
    def __init__(self):
        self.messages = []
        self.is_down = False
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    async def handle_DATA(self, _server, session, envelope):  # noqa: N802
        if self.is_down or not session.authenticated:
            return "451 Try later"
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.strict))
        return "250 OK"

    @property
    def periods(self):
        return [re.match(r"<([^.]*)", message["Message-ID"])[1] for message in self.messages]


@pytest.fixture
def server():
    handler = Server()
    controller = Controller(
        handler,
        hostname="127.0.0.1",
        port=handler.port,
        auth_require_tls=False,
        authenticator=lambda *details: AuthResult(success=details[-1].password == PASSWORD.encode(), handled=False),
    )
    controller.start()
    yield handler
    controller.stop()


def prepare(hp, mail, source="a.csv"):
    subprocess.run(["git", "init", "--quiet", "--bare", hp / "site.git"], check=True)
    hp.write("a.csv", "Date,Walk,Therapy\n2026-09-01,x,x\n2026-12-15,x,x\n")
    hp.write("mail.secret", PASSWORD + "\n")
    hp.write(
        "habitpress.yaml",
        f"sources: [{source}]\ncards: false\nstale_after: 0\nhabits: {{Therapy: {{private: true}}}}\n"
        f"deploy: {{remote: site.git}}\nmail: {{to: me@example.test, {mail}}}\n",
    )


def smtp(server, receipts="week"):
    return f"smtp: 'smtp://127.0.0.1:{server.port}', user: me, password_file: mail.secret, receipts: [{receipts}]"


def published(hp):
    command = ["git", "--git-dir", hp / "site.git", "show", "gh-pages:data/stats.json"]
    return subprocess.run(command, capture_output=True, check=False).stdout


def stand_in(hp, name, script):
    hp.write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
    (hp / "bin" / name).chmod(0o755)
    return {"PATH": f"{hp / 'bin'}:{ENVIRONMENT['PATH']}"}


def test_sixty_nights_with_faults(hp, server):
    prepare(hp, smtp(server, "week, month, year"))
    chance = random.Random(3)
    rows = "Date,Walk,Therapy\n2026-09-01,x,x\n"
    for night in range(60):
        today = date(2026, 11, 10) + timedelta(night)
        rows += f"{today - timedelta(1)},x,x\n"
        fault = chance.choice(["off", "mail", "source", "template", "remote", *[None] * 4]) if 0 < night < 59 else None
        if fault == "off":
            continue
        hp.write("a.csv", rows + ('"' if fault == "source" else ""))
        hp.write("Templates/mine.md", "{% broken %}" if fault == "template" else "Mine")
        server.is_down = fault == "mail"
        before = published(hp)
        if fault == "remote":
            (hp / "site.git").rename(hp / "away.git")
        result = hp.run("nightly", "--today", today, status=None)
        if fault == "remote":
            (hp / "away.git").rename(hp / "site.git")
        failed = {"source": "build, mail", "template": "build", "remote": "deploy"}.get(fault)
        if failed:
            assert result.returncode == 1 and f"these steps failed: {failed}" in result.stderr
            assert published(hp) == before
        else:
            assert published(hp) == (hp / "public/data/stats.json").read_bytes()
        assert fault or (result.returncode, result.stdout, result.stderr) == (0, "", "")
        assert PASSWORD not in result.stderr
    weeks = [f"2026-W{number}" for number in range(46, 54)]
    assert sorted(server.periods) == sorted([*weeks, "2026-11", "2026-12", "2026"])
    assert not any("Therapy" in message.get_body(["plain"]).get_content() for message in server.messages)


def test_two_runs_at_once_and_a_rerun_mail_once(hp, server):
    prepare(hp, smtp(server))
    hp("nightly", "--today", "2026-12-20")
    assert "Would mail the receipt of 2026-W51" in hp("nightly", "--dry-run") and server.periods == []
    runs = [hp.start("nightly") for _ in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    hp("nightly")
    assert server.periods == ["2026-W51"]


def test_a_week_waits_for_its_data_and_for_the_right_password(hp, server):
    prepare(hp, smtp(server), source="{path: a.csv, as_of: last_entry}")
    for today in ["2026-12-16", "2026-12-22"]:
        hp("nightly", "--today", today)
    hp.write("a.csv", "Date,Walk,Therapy\n2026-12-15,x,x\n2026-12-21,x,\n")
    assert "failed: mail" in hp.error("nightly", env={"HABITPRESS_SMTP_PASSWORD": "wrong"})
    assert server.periods == []
    hp("nightly")
    assert server.periods == ["2026-W51"]


def test_a_dry_run_writes_nothing(hp, server):
    prepare(hp, smtp(server))
    before = hp.files(".")
    said = hp("nightly", "--dry-run")
    assert "Would build" in said and "Would push" in said and hp.files(".") == before


def test_curl_gets_the_password_unseen_and_must_use_tls(hp):
    prepare(hp, "smtp: 'smtp://mail.example.test', user: me")
    env = stand_in(hp, "curl", 'echo "$@" > seen; env >> seen; cat > given') | {"HABITPRESS_SMTP_PASSWORD": "SECRET"}
    for today in ["2026-12-20", "2026-12-21"]:
        hp("nightly", "--today", today, env=env)
    assert "SECRET" not in (hp / "seen").read_text()
    assert {"ssl-reqd", 'user = "me:SECRET"'} <= set((hp / "given").read_text().splitlines())


def test_sendmail_is_stopped_at_the_time_limit_and_tried_again(hp):
    prepare(hp, "private: true")
    hp("nightly", "--today", "2026-12-20", env=stand_in(hp, "sendmail", "exit 1"))
    assert "took too long" in hp.error("nightly", "--time-limit", "3", env=stand_in(hp, "sendmail", "sleep 600"))
    hp("nightly", env=stand_in(hp, "sendmail", 'echo "$@" > words; cat > message'))
    assert (hp / "words").read_text() == "-i -- me@example.test\n"
    message = email.message_from_string((hp / "message").read_text(), policy=email.policy.strict)
    assert "Therapy" in message.get_body(["plain"]).get_content()


def test_a_password_in_the_address_is_refused_and_not_shown(hp):
    prepare(hp, "smtp: 'smtp://me:SECRET@127.0.0.1'")
    error = hp.error("nightly")
    assert "habitpress.yaml:6" in error and "SECRET" not in error
