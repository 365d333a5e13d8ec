"""The table as one seat sees it: who is there, what they are called and what lies open."""

import re
from collections.abc import Iterator
from functools import cached_property

from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight
from rules.engines.jubensha.views.clues import ClueView
from rules.engines.jubensha.views.table import Table
from rules.text.normalising import plain
from rules.text.sentences import sentences
from rules.text.terms import all_keywords, keywords, share, terms
from rules.text.times import read_window, without_times

_CHINESE_NAME = re.compile(r"[\u3400-\u9fff]{2,3}")
_STAFF_NUMBER = r" ?[(:]? ?([a-z]\d{3,})"
ABSENT = "†"
_MOSTLY = 0.6


class SeenTable:
    def __init__(self, sight: Sight) -> None:
        table = sight.view.table
        if not isinstance(table, Table) or table.book is None:
            raise TypeError("A jubensha bot needs a seat's view of a jubensha table")
        self.sight, self.table, self.book, self.me = sight, table, table.book.folded(), sight.seat
        self.word = sight.word
        self.names = {entry.seat: entry.name for entry in table.cast}
        self.others = [seat for seat in self.names if seat != self.me]
        self.people = [seat for seat in self.others if seat not in sight.computer_seats]
        self.clues = [clue for clue in table.clues if clue.public]
        self.is_mystery = table.is_mystery
        victim = table.setting.victim
        self.window = read_window(victim.time_window) if victim else None
        self.victims = [dead for dead in [c.victim for c in table.cases] or [victim] if dead]
        # When each of them died.
        self.windows = [span for dead in self.victims if (span := read_window(dead.time_window))]
        self.victim_names = {
            name for dead in self.victims for name in _handles(dead.name, dead.nicknames)
        }

    @cached_property
    def handles(self) -> dict[SeatId, set[str]]:
        """What each seat goes by. A short form that two people share names neither."""
        facts = plain(" ".join(self.table.setting.world_facts))
        found = {entry.seat: _handles(entry.name, entry.nicknames) for entry in self.table.cast}
        for seat, name in self.names.items():
            found[seat].update(re.findall(re.escape(plain(name)) + _STAFF_NUMBER, facts))
        return {
            seat: own.difference(self.victim_names, *(found[s] for s in found if s != seat))
            | {plain(self.names[seat])}
            for seat, own in found.items()
        }

    def named_in(self, text: str) -> list[SeatId]:
        """The seats that a text names, in its order."""
        text = plain(text)
        found = {s: m.start() for s, names in self._patterns.items() if (m := names.search(text))}
        return sorted(found, key=found.__getitem__)

    def names_victim(self, text: str) -> bool:
        return any(name in plain(text) for name in self.victim_names)

    def topics(self, text: str) -> frozenset[str]:
        """A text's terms, less people's names, which say little of what it is about."""
        return keywords(self._any_name.sub(" ", plain(text)))

    def terms(self, text: str) -> frozenset[str]:
        """All that a text is ranked by. Whoever has no seat is one term, by whatever name."""
        text = plain(text)
        is_of_absent = any(not self.named_in(name) for name in self._any_name.findall(text))
        found = terms(without_times(self._any_name.sub(" ", text)), with_weak=True)
        return found | {ABSENT} if is_of_absent else found

    def described_in(self, text: str) -> list[SeatId]:
        """The one seat that a text calls by what it is, such as "the writer", if there is one."""
        topics = self.topics(text)
        first = {e.seat: "".join(sentences(e.public)[:1]) for e in self.table.cast}
        found = [seat for seat, public in first.items() if topics & self.topics(public)]
        return found if len(found) == 1 else []

    def restates(self, line: str, other: str) -> bool:
        return share(self.terms(line), self.terms(other)) >= _MOSTLY

    def clues_cited_in(self, text: str) -> list[ClueView]:
        """The clues that this seat has seen and that a text names by their titles."""
        return [c for c in self.table.clues if c.title and plain(c.title) in plain(text)]

    @cached_property
    def backdrop(self) -> frozenset[str]:
        """Terms that everyone has had from the start."""
        return all_keywords(self._opening_texts())

    @cached_property
    def on_table(self) -> list[str]:
        """The script's texts that everyone can read now."""
        lines = (e for e in self.table.emotional if e.public)
        return [
            *self._opening_texts(),
            *(whole_text(clue) for clue in self.clues),
            *(text for line in lines for text in (line.object, line.setup)),
        ]

    @property
    def truth_is_out(self) -> bool:
        return bool(self.table.reveal and self.table.reveal.truth)

    @property
    def secret_is_out(self) -> bool:
        secrets = self.table.reveal.secrets if self.table.reveal else ()
        return any(secret.seat == self.me for secret in secrets) or (
            self.truth_is_out and bool(self.book.is_culprit)
        )

    def _opening_texts(self) -> Iterator[str]:
        setting = self.table.setting
        yield from (setting.place, setting.setup, setting.premise, *setting.world_facts)
        yield from (entry.public for entry in self.table.cast)
        yield from (dead.cause for dead in self.victims)

    @cached_property
    def _patterns(self) -> dict[SeatId, re.Pattern[str]]:
        return {seat: any_of(handles) for seat, handles in self.handles.items()}

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        # A drama's absent heroine is in every line, and only the relations name her.
        ties = self.table.setting.relations
        related = (_handles(name, ()) for tie in ties for name in (tie.source, tie.target))
        return any_of(self.victim_names.union(*self.handles.values(), *related))


def whole_text(clue: ClueView) -> str:
    return f"{clue.title}\n{clue.text}"


def any_of(handles: set[str]) -> re.Pattern[str]:
    """Finds any of these names in plain text, but not inside a longer English word."""
    whole = (
        rf"(?<![a-z]){re.escape(name)}(?![a-z])" if name.isascii() else re.escape(name)
        for name in sorted(handles, key=lambda name: (-len(name), name))
    )
    return re.compile("|".join(whole) or "(?!)")


def _handles(name: str, nicknames: tuple[str, ...]) -> set[str]:
    name = plain(name)
    found = {name, *map(plain, nicknames)}
    if name.startswith(("阿", "老", "小")):
        found.update(re.findall("[a-z]{3,}", name))
    elif _CHINESE_NAME.fullmatch(name):
        found.update((f"老{name[0]}", f"小{name[0]}", f"「{name[0]}」", name[-2:]))
    elif (first := name.partition(" ")[0]).rstrip(".") not in ("the", "mr", "mrs", "ms", "dr"):
        found.add(first)
    return found - {""}
