"""Match the ids and names that authors type: of people, and of the clues that they cite."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rules.engines.core.actors import SeatId
from rules.engines.jubensha.script import Clue, Role
from rules.text.normalising import plain
from rules.text.words import CHINESE

_OPENING_MARKS = " \t*-·•([【「『\"'“"
_CLOSING_MARKS = " \t*)]】」』\"'”"
_LIST_JOINS = re.compile(r"[、,/&+和与]| and ")
_LONGER_WORD = re.compile(r"[a-z0-9][-_]?[a-z0-9]")
# "Ann's brother" is about someone else.
_POSSESSIVES = ("的", "'s", "’s")


class Roster:
    def __init__(self, roles: Sequence[Role], bystanders: Iterable[str] = ()) -> None:
        # Bystanders are listed so that a name is not found inside a longer one of theirs.
        self._seats: dict[str, SeatId | None] = {plain(name): None for name in bystanders}
        nicknames = [(nickname, role.id) for role in roles for nickname in role.nicknames]
        names, ids = [(r.name, r.id) for r in roles], [(r.id, r.id) for r in roles]
        # An id beats a name, and a name a nickname. One that two roles share names neither.
        for handles in (nicknames, names, ids):
            owners: dict[str, SeatId | None] = {}
            for written, seat in handles:
                handle = plain(written)
                owners[handle] = seat if owners.get(handle, seat) == seat else None
            self._seats.update(owners)
        self._seats.pop("", None)
        self._ids = {role.id for role in roles}

    def seat_named(self, text: str) -> SeatId | None:
        """The one role with this id, name or nickname."""
        return text if text in self._ids else self._seats.get(plain(text))

    def named_in(self, text: str) -> list[SeatId]:
        """The roles whose names or nicknames are in a short text, such as a place's name."""
        rest, found = plain(text), []
        for handle in sorted(self._seats, key=len, reverse=True):
            # One letter or character is too likely to be part of another word.
            if len(handle) > 1 and handle in rest:
                rest, count = re.subn(rf"(?<![a-z0-9]){re.escape(handle)}(?![a-z])", " ", rest)
                if count and (seat := self._seats[handle]):
                    found.append(seat)
        return found

    def addressees(self, line: str) -> tuple[SeatId, ...]:
        """The role that a line starts with, and any listed with it before a colon."""
        text = plain(line)
        first = self._leading(text)
        if first is None:
            return ()
        head, colon, _rest = text.partition(":")
        listed = [self._alone(part) for part in _LIST_JOINS.split(head)]
        if colon and all(listed):
            return tuple(dict.fromkeys(seat for seat in (first, *listed) if seat))
        return (first,)

    def _leading(self, text: str) -> SeatId | None:
        text = text.lstrip(_OPENING_MARKS)
        handle = max((h for h in self._seats if text.startswith(h)), key=len, default="")
        if not handle or _LONGER_WORD.match(text, len(handle) - 1):
            return None
        if text[len(handle) :].lstrip(" *").startswith(_POSSESSIVES):
            return None
        return self._seats[handle]

    def _alone(self, text: str) -> SeatId | None:
        """The role that this text names and does no more: "p1", "Ann" or "p1 Ann"."""
        text = text.strip(_OPENING_MARKS + _CLOSING_MARKS)
        role_id, _space, name = text.partition(" ")
        seat = self._seats.get(role_id)
        return self._seats.get(text) or (seat if seat == self._seats.get(name) else None)


# Letters and then a number: an id such as "knife" or "3" is also an ordinary word.
_CITED = re.compile(r"( ?)(?<![A-Za-z0-9_])([A-Za-z]+[-_]?[0-9]+)(?![A-Za-z0-9_])( ?)")


def by_title(text: str, clues: Mapping[str, Clue]) -> str:
    def title(cited: re.Match[str]) -> str:
        before, key, after = cited.groups()
        if key not in clues or not (name := clues[key].title):
            return cited[0]
        return f"「{name}」" if CHINESE.search(name) else f"{before}“{name}”{after}"

    return _CITED.sub(title, text)
