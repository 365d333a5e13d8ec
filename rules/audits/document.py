"""An audit as a plain value. Line numbers say where a part was read, and are no part of it."""

from dataclasses import dataclass, field
from enum import StrEnum


class Mark(StrEnum):
    PASS = "pass"
    WARN = "warn"
    MISSING = "missing"
    TEST_GAP = "test_gap"
    NOT_APPLICABLE = "not_applicable"
    UNREVIEWED = "unreviewed"


class Status(StrEnum):
    OPEN = "open"
    TO_CONFIRM = "to_confirm"
    FIXED = "fixed"


@dataclass(frozen=True)
class Cell:
    layer: str
    mark: Mark
    evidence: str = ""
    # What stands beside the mark, as in ✅（部分）.
    remark: str = ""
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class ScenarioText:
    source: str
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Chain:
    number: str
    # The card's id as the audit writes it. Several chains may share one.
    card_key: str = ""
    title: str = ""
    text: str = ""
    cells: tuple[Cell, ...] = ()
    verdict: Mark | None = None
    verdict_note: str = ""
    group: str = ""
    notes: str = ""
    scenarios: tuple[ScenarioText, ...] = ()
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Finding:
    priority: str
    # Which chains it is about, in the author's words.
    subject: str
    problem: str
    dimension: str = ""
    status: Status = Status.OPEN
    remark: str = ""
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Note:
    title: str
    body: str


@dataclass(frozen=True)
class Figure:
    """A row of a file's summary, as written."""

    label: str
    value: str
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class AuditDocument:
    title: str
    date: str = ""
    source: str = ""
    stated: tuple[Figure, ...] = ()
    findings: tuple[Finding, ...] = ()
    chains: tuple[Chain, ...] = ()
    notes: tuple[Note, ...] = ()
    # Markdown that fits no field, by where it stood.
    preface: str = ""
    summary_note: str = ""
    findings_note: str = ""
    appendix: str = ""
    # The summary that an export computed. It is checked, as the file may have been edited since.
    exported: tuple[Figure, ...] = field(default=(), compare=False)
