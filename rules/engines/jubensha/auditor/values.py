"""What goes into an audit and what comes out."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording

Rule: TypeAlias = Literal["out-of-bounds", "contradiction", "timeline"]
Severity: TypeAlias = Literal["warning", "note"]


@dataclass(frozen=True, slots=True)
class Noted:
    """The DM's note of where a seat said, aloud, that it was."""

    when: str
    where: str
    # How far the time may be from what was said, in seconds.
    leeway: int = 0


@dataclass(frozen=True, slots=True)
class Statement:
    seat: SeatId
    text: str
    # Further text that this seat had been given by then, such as clues. A seat keeps what it
    # was given, so a text need only be passed once.
    on_table: tuple[str, ...] = ()
    noted: Noted | None = None


@dataclass(frozen=True, slots=True)
class Report:
    rule: Rule
    # A note is a lie or slip that the script gives the role.
    severity: Severity
    # Into the statements.
    index: int
    seat: SeatId
    statement: str
    # The text that the statement conflicts with.
    source: str
    message: Wording
    # The same in every run, however many statements follow.
    key: str


@dataclass(frozen=True, slots=True)
class Claim:
    """Where a seat says it was, in minutes after the midnight that begins the story's day."""

    seat: SeatId
    start: int
    end: int
    text: str
