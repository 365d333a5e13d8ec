import io
import runpy
import sys
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from config import cli


def test_every_command_writes_utf8_whatever_the_locale(monkeypatch):
    streams = {name: io.TextIOWrapper(io.BytesIO(), "cp1252") for name in ("stdout", "stderr")}
    for name, stream in streams.items():
        monkeypatch.setattr(sys, name, stream)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    monkeypatch.setattr(sys, "argv", ["tableside", "狼人杀"])
    with pytest.raises(SystemExit):
        cli.main()
    sys.stdout.write("狼人杀")
    for stream in streams.values():
        stream.flush()
        assert "狼人杀" in stream.buffer.getvalue().decode()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABLESIDE_CORS_ORIGINS", "*"),
        ("TABLESIDE_TRUSTED_PROXIES", "caddy"),
        ("TABLESIDE_LOG_LEVEL", "loud"),
        ("TABLESIDE_AI_URL", "localhost"),
        ("TABLESIDE_AI_THREADS", "four"),
        ("TABLESIDE_HSTS_DAYS", "30d"),
        ("TABLESIDE_STREAMS", "-1"),
        ("TABLESIDE_WRONG_ROOM_CODES", "1.5"),
        ("TABLESIDE_SEAT_WRITES_A_DAY", "5,000"),
        ("TABLESIDE_API_REQUESTS_A_MINUTE", "none"),
        ("TABLESIDE_API_BAD_TOKENS_A_MINUTE", "off"),
        ("TABLESIDE_API_ANSWER_HOURS", "2d"),
        ("TABLESIDE_API_ANSWER_HOURS", "inf"),
        ("TABLESIDE_LANGUAGE", "chinese"),
        ("TABLESIDE_TIME_ZONE", "Asia/Beijing"),
        ("TABLESIDE_TIME_ZONE", "Asia"),
        ("TABLESIDE_PUBLIC_URL", "venue.test"),
        ("TABLESIDE_ALLOWED_HOSTS", "https://venue.test"),
        ("TABLESIDE_DATA_DIR", __file__),
        ("DATABASE_URL", "me:hunter2@db.test/tableside"),
        ("DATABASE_URL", "mysql://me:hunter2@db.test/tableside"),
        ("DATABASE_URL", "postgres://me:hunter2@db.test:port/tableside"),
        ("DATABASE_URL", "sqlite:///no/such/folder/site.db"),
        ("REDIS_URL", "cache.test:6379"),
        ("REDIS_URL", "redis://:hunter2@cache.test:port"),
    ],
)
def test_a_bad_setting_stops_a_command_with_one_line_that_names_it(name, value, monkeypatch):
    for module in ("settings", "api", "limits"):
        monkeypatch.delitem(sys.modules, f"config.{module}")
        # Importing it again would also replace the package's attribute.
        monkeypatch.delattr(f"config.{module}")
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "argv", ["tableside", "--version"])
    with pytest.raises(SystemExit) as stopped:
        cli.main()
    [line] = stopped.value.code.splitlines()
    assert line.startswith(name) and "hunter2" not in line


def test_a_database_that_cannot_be_used_stops_a_command_with_one_line(monkeypatch):
    refused = Mock(side_effect=OperationalError("connection refused\n\tIs the server running?"))
    monkeypatch.setattr(cli, "execute_from_command_line", refused)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    monkeypatch.setenv("DATABASE_URL", "postgres://db.test/tableside")
    monkeypatch.setattr(sys, "argv", ["tableside", "migrate"])
    with pytest.raises(SystemExit, match=r"^DATABASE_URL: .* connection refused Is the server"):
        cli.main()
    sys.argv.append("--traceback")
    with pytest.raises(OperationalError):
        cli.main()


def test_a_setting_may_be_blank_padded_or_a_locales_name(monkeypatch):
    monkeypatch.setenv("TABLESIDE_AI_THREADS", "")
    monkeypatch.setenv("TABLESIDE_ALLOWED_HOSTS", "a.test, b.test")
    monkeypatch.setenv("TABLESIDE_LANGUAGE", "zh_CN")
    read = runpy.run_path(sys.modules["config.settings"].__file__)
    assert (read["AI_THREADS"], read["LANGUAGE_CODE"]) == (4, "zh-hans")
    assert read["ALLOWED_HOSTS"] == ["a.test", "b.test"]
