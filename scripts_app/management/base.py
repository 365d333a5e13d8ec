"""What the content commands share."""

import io
import sys
from typing import Any

from django.core.management import BaseCommand


class ContentCommand(BaseCommand):
    # They load every URL and admin page, which these commands do not use.
    requires_system_checks: list[str] = []

    def run_from_argv(self, argv: Any) -> None:
        # Content is UTF-8 whatever the terminal's locale, so that `> file.yml` can be imported.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        super().run_from_argv(argv)
