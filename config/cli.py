"""The `tableside` console script, which is also `manage.py`."""

import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    # Redirected output is in the locale's encoding, which on Windows may have no Chinese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    execute_from_command_line(sys.argv)
