"""What a `check_*` command says of a file."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class FileFinding:
    rule: str
    severity: Severity
    line: int | None
    message: str
