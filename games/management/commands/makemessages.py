"""Django's makemessages, which here also reads the Jinja2 templates."""

from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages
from jinja2 import Environment
from jinja2.ext import extract_from_ast

JINJA = "jinja"


class BuildFile(makemessages.BuildFile):
    def preprocess(self) -> None:
        """Writes a template's calls of `_`, `pgettext` and `ngettext` as Python, for xgettext."""
        if not self.path.endswith(f".{JINJA}"):
            return super().preprocess()
        template = Environment().parse(Path(self.path).read_text("utf-8"))
        calls = extract_from_ast(template, babel_style=False)
        source = "".join(f"{function}{texts!r}\n" for _line, function, texts in calls)
        Path(self.work_path).write_text(source, "utf-8")
        return None


class Command(makemessages.Command):
    build_file_class = BuildFile

    def handle(self, *arguments: Any, **options: Any) -> None:
        options["extensions"] = options["extensions"] or ["html", "txt", "py", JINJA]
        super().handle(*arguments, **options)
