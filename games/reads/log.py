"""The log, as each viewer may read it."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.cache import process_cache
from games.models import DM_TOOK_OVER, PHONE_REPLACED, TAKEN_BACK, LoggedEvent
from games.reads.table import LOG_TAIL, Table
from rules.common.translation import Worder
from rules.engines.core.actors import DM, Viewer
from rules.engines.core.auditing import CLAIM_NOTED
from rules.engines.core.events import Event
from rules.engines.core.wording import Who, Wording, _

LINE_BYTES = 600


@dataclass(frozen=True, slots=True)
class LogLine:
    """It has no id or time: gaps in either would betray hidden events."""

    kind: str
    text: Wording
    data: object
    private: bool
    undone: bool


class Tails:
    """The end of each viewer's log as JSON. A line is worded once, for all readers and moves."""

    def __init__(self, table: Table, worder: Worder) -> None:
        self._rows, self._lines = table.recent_events, {}
        voice = repr((worder.language, worder.names))
        for row in self._rows:
            key, size = (table.engine, voice, row.fingerprint), LINE_BYTES + len(row.fingerprint)
            self._lines[id(row)] = process_cache.get(key) or process_cache.keep(
                key, worder.to_json(_lines(table, [row])[0]), size
            )

    def of(self, viewer: Viewer) -> list[dict[str, object]]:
        return [self._lines[id(row)] for row in _seen_by(viewer, self._rows)[-LOG_TAIL:]]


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
