"""One turn of a computer seat. Nothing in this package can reach storage."""

from dataclasses import dataclass

from rules.engines.core.prompts import Move


@dataclass(frozen=True, slots=True)
class Outcome:
    move: Move
    tokens: int = 0
    # Why the model's answer was not used, if it was not.
    trouble: str = ""
