import logging
import threading
import uuid
from base64 import urlsafe_b64encode
from random import Random

import pytest
from django.db import IntegrityError, OperationalError

from games.ops.logs import DiscreetFormatter, log_what_would_be_printed
from games.services import commands, seating
from games.tasks import run_job
from tests.in_process import Browser

TOKEN = "Zx3-abcdefghijklmnopqrstuvw_xyzq"
TABLE = uuid.UUID("3f2b8c1e-0a4d-4e6f-9b7a-5c1d2e3f4a5b")
CARD = "p4 is the piper"


@pytest.fixture
def log(caplog):
    """As the site's own handler words it."""
    [formatter] = [
        handler.formatter
        for handler in logging.getLogger().handlers
        if isinstance(handler.formatter, DiscreetFormatter)
    ]
    return lambda: "\n".join(map(formatter.format, caplog.records))


@pytest.fixture
def browser(db):
    """Made before the test, since it sets logging up afresh."""
    return Browser()


def line(message, *args, error=None, **options):
    exc_info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord("site", logging.ERROR, "", 0, message, args, exc_info)
    return DiscreetFormatter(**options).format(record)


def fail(*args):
    raise KeyError(CARD, *args)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("GET /join/mistyped/ failed", "mistyped"),
        ("from https://venue.test/r/K7MQ2/", "K7MQ2"),
        ("from https://venue.test/r/?code=K7MQ2", "K7MQ2"),
        (f"/t/{TABLE}/screen/", str(TABLE)[:8]),
        (f"row {TABLE.hex}", TABLE.hex[:8]),
        ("Authorization: Bearer sk-short", "sk-short"),
        (f"{{'seat': '{TOKEN}'}}", TOKEN[4:12]),
        ("cannot reach redis://:hun@ter2@cache:6379/0", "ter2"),
    ],
)
def test_what_opens_a_door_is_hidden(text, secret):
    for written in (line(text), line("%s", text), line("Failed", error=OSError(text))):
        assert secret not in written
        assert "[hidden]" in written


def test_a_token_is_hidden_whatever_its_letters():
    rng = Random(0)
    for _token in range(2000):
        token = urlsafe_b64encode(rng.randbytes(24)).decode()
        assert line("a %s b", token).endswith(": a [hidden] b")


def test_a_configured_secret_is_hidden_whatever_its_shape():
    assert "horse" not in line("tried correct horse", secrets=["correct horse", ""])


def test_a_traceback_keeps_its_frames_and_kinds_but_not_what_they_quote():
    try:
        try:
            fail()
        except KeyError as cause:
            raise IntegrityError(CARD) from cause
    except IntegrityError as error:
        written = line("Lost: %s", error, error=error)
        assert CARD in line("Lost", error=error, error_texts=True)
    assert CARD not in written
    assert written.index("in fail") < written.index("KeyError: ") < written.rindex("IntegrityError")


def test_trouble_with_the_machine_is_still_told():
    assert "disk is full" in line("%s", OperationalError("database or disk is full"))


def test_a_failed_request_is_logged_by_its_route(browser, log, monkeypatch):
    monkeypatch.setattr(seating, "linked_seat", fail)
    assert browser.get(f"/join/{TOKEN}/").status_code == 500
    assert "Internal Server Error: /join/<str:secret>/" in log()
    assert TOKEN not in log()
    assert CARD not in log()


def test_a_failed_job_does_not_quote_the_game(log, monkeypatch):
    monkeypatch.setattr(commands, "run_job", fail)
    run_job.apply([1])
    assert "raised unexpected: KeyError" in log()
    assert CARD not in log()


def test_an_error_that_ends_a_thread_goes_to_the_log(log, monkeypatch, capsys):
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging, "captureWarnings", lambda capture: None)
    log_what_would_be_printed()
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    assert "in fail" in log()
    assert CARD not in log() + capsys.readouterr().err
