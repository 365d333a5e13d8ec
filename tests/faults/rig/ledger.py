"""What clients were told about their moves, held against what the database has."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from games.tokens import digest
from rules.engines.core.actors import DM, SYSTEM


class Stored(NamedTuple):
    id: int
    number: int
    parent_id: int | None
    sender: str
    action_type: str
    retry_key: str
    changes_state: bool


@dataclass
class Sent:
    action_type: str
    # None for an attempt that got no answer.
    statuses: list = field(default_factory=list)

    @property
    def allowed_counts(self):
        if any(status in (200, 204) for status in self.statuses):
            return {1}
        # With no answer, or a 503, the client cannot know.
        return {0} if all(status and status < 500 for status in self.statuses) else {0, 1}


class Ledger:
    def __init__(self, people):
        """Every move from `people` must be noted, bar the deal."""
        self.people, self.sent = set(map(_as_stored, people)), {}

    def note(self, sender, key, action_type, status):
        stored_key = digest(f"{_as_stored(sender)}\n{key}")
        self.sent.setdefault(stored_key, Sent(action_type)).statuses.append(status)

    def faults(self, entries):
        return [*self._miscounted(entries), *self._unasked(entries), *_out_of_line(entries)]

    def _miscounted(self, entries):
        counts = Counter((entry.retry_key, entry.action_type) for entry in entries)
        for key, sent in self.sent.items():
            if (count := counts[key, sent.action_type]) not in sent.allowed_counts:
                yield f"{sent.action_type}, answered {sent.statuses}, is stored {count} times"

    def _unasked(self, entries):
        for entry in entries[1:]:
            if entry.sender in self.people and entry.retry_key not in self.sent:
                yield f"nobody sent {entry.action_type}"


def _as_stored(sender):
    return DM if sender == "dm" else sender


def _out_of_line(entries):
    """Each step must build on the one before, or it has written over a move or repeated one."""
    steps, paused = [None], False
    for number, entry in enumerate(entries, 1):
        if (entry.number, entry.parent_id) != (number, steps[-1]):
            yield f"{entry.action_type} does not follow from the entry before it"
        if paused and entry.sender == SYSTEM:
            yield f"{entry.action_type} ran by itself after an undo"
        paused = entry.action_type == "UNDO"
        if paused:
            steps.pop()
        elif entry.changes_state:
            steps.append(entry.id)
