"""The log, as each viewer may read it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from games.cache import process_cache
from games.models import DM_TOOK_OVER, PHONE_REPLACED, TAKEN_BACK, LoggedEvent
from games.reads.table import LOG_TAIL, Table
from rules.engines.core.actors import DM, Viewer
from rules.engines.core.auditing import CLAIM_NOTED, CLAIM_REMOVED
from rules.engines.core.events import Event
from rules.engines.core.wording import Who, Wording, _

LINE_BYTES = 600


@dataclass(frozen=True, slots=True)
class LogLine:
    """It has no id or time: gaps in either would betray hidden events."""

    kind: str
    text: Wording
    data: Mapping[str, Any]
    private: bool
    undone: bool

    @property
    def is_heading(self) -> bool:
        """Whether it opens a night, a day or a phase."""
        return bool(self.data.get("heading"))


class Tails:
    """Each viewer's latest lines. A line is the same object for every reader and later move."""

    def __init__(self, table: Table) -> None:
        self._lines = []
        for row in table.recent_events:
            key, size = (table.engine, row.fingerprint), LINE_BYTES + len(row.fingerprint)
            line = process_cache.get(key) or process_cache.keep(key, _lines(table, [row])[0], size)
            self._lines.append((row.event.audience, line))
        self.public = [line for audience, line in self._lines if audience.public][-LOG_TAIL:]

    def of(self, viewer: Viewer) -> list[LogLine]:
        seen = [line for told, line in self._lines if told.public or told.includes(viewer)]
        return seen[-LOG_TAIL:]


def since_heading(lines: Sequence[LogLine]) -> list[LogLine]:
    """The lines of the present night, day or phase, newest first."""
    return list(takewhile(lambda line: not line.is_heading, reversed(lines)))


def newest_first(lines: Iterable[LogLine]) -> list[LogLine]:
    """Each heading stays above the lines that belong to it."""
    sections: list[list[LogLine]] = [[]]
    for line in lines:
        if line.is_heading:
            sections.append([line])
        else:
            sections[-1].insert(int(len(sections) > 1), line)
    return [line for section in reversed(sections) for line in section]


def history(table: Table, viewer: Viewer) -> list[LogLine]:
    """Only the DM's keeps what was taken back."""
    events = [row for row in table.all_events if viewer == DM or not row.undone]
    return _lines(table, _seen_by(viewer, events))


def recap(table: Table) -> list[LogLine]:
    return _lines(table, (row for row in table.all_events if not (row.undone or row.off_record)))


def describe(table: Table, event: Event) -> Wording:
    if event.kind == CLAIM_NOTED:
        return _(
            "Noted, from %(who)s: %(text)s", who=Who(event.data["seat"]), text=event.data["text"]
        )
    if event.kind == CLAIM_REMOVED:
        who, text = Who(event.data["seat"]), event.data["text"]
        return _("Note removed, from %(who)s: %(text)s", who=who, text=text)
    if event.kind == DM_TOOK_OVER:
        return _("The table's owner is now the DM, and can see everything.")
    if event.kind == PHONE_REPLACED:
        return _(
            "The table's owner is moving %(who)s to another phone.", who=Who(event.data["seat"])
        )
    if event.kind != TAKEN_BACK:
        return table.engine.describe(event)
    if "seen_by" not in event.data:
        return _("The DM took back a step.")
    return _("Taken back. %(seen)s", seen=seen_by(event.data["public"], event.data["seen_by"]))


def seen_by(public: bool, seats: Iterable[str]) -> Wording:
    who = tuple(Who(seat) for seat in seats)
    if public:
        return _("Everyone has already seen it.")
    return _("Already seen by %(who)s.", who=who) if who else _("No player has seen it.")


def _seen_by(viewer: Viewer, rows: Iterable[LoggedEvent]) -> list[LoggedEvent]:
    return [row for row in rows if row.event.audience.includes(viewer)]


def _lines(table: Table, rows: Iterable[LoggedEvent]) -> list[LogLine]:
    return [
        LogLine(row.kind, describe(table, row.event), row.data, not row.public, row.undone)
        for row in rows
    ]
