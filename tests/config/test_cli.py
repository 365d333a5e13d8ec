import io
import sys

import pytest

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
