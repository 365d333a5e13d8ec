"""What is wrong with a piece of content or its file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from django.utils.translation import gettext as _


@dataclass(frozen=True)
class Fault:
    message: str
    line: int | None = None
    path: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        return _("Line %(line)s: %(message)s") % {"line": self.line, "message": self.message}


class Faulty(Exception):
    # What the API calls this error.
    code = "unreadable"

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))


class Unreadable(Faulty):
    """A file that cannot be taken in, even as a draft."""

    @classmethod
    def at(cls, line: int | None, message: str) -> "Unreadable":
        return cls([Fault(message, line)])


Severity: TypeAlias = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class FileFinding:
    rule: str
    severity: Severity
    line: int | None
    message: str
