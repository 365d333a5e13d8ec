"""Read where a role's own story says it was, and find where the story contradicts itself."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from rules.text.sentences import QUOTATION, sentences
from rules.text.times import Hedge, Time, day_in, find_times
from rules.text.words import stems

# Each move is compared with this many before it, which keeps a long book cheap.
_MOVES_RECALLED = 12

ARRIVES = re.compile(
    r"[走溜潜]?进[了入]?|刷入|[来回赶]?到[了达]?"
    r"|\b(?:enter(?:ed|s)?|reach(?:ed|es)?|arrive[ds]?(?: at| in)?"
    r"|(?:went|go(?:es)?|came|comes?|walk(?:ed|s)?|slip(?:ped|s)?) (?:back )?(?:in)?to)\b",
    re.IGNORECASE,
)
LEAVES = re.compile(
    r"从(?P<origin>.{1,12}?)(?:出来|出去|离开|刷出|走了|走出|往回走)|离开了?|走出了?|出了|走了"
    r"|\b(?:left|leaves?|(?:came|went|walked|slipped) out(?: of)?)\b",
    re.IGNORECASE,
)
_STAYS = re.compile(r"(?:待|留|呆)?在|\b(?:were|was|are|stayed|sat|waited) (?:in|at|on)\b", re.I)
# All that may stand before the verb when the reader is the one who moves.
_SELF = re.compile(
    r"(?:[\W你我又才就再便都从]|一直|已经|然后|之间|悄悄|偷偷|刷卡|\b(?:you|i|at|from|between|then|and)\b)*",
    re.IGNORECASE,
)
_HEARSAY = re.compile(r"说|称|以为|如果|\b(?:say|said|tell|told|claim\w*|pretend\w*|if)\b", re.I)
_CLAUSE_END = re.compile(r"[，,；;、]|\band\b(?! [0-9])")


@dataclass(frozen=True, slots=True, eq=False)
class _Move:
    time: Time
    place: frozenset[str]
    words: str


@dataclass(frozen=True, slots=True)
class _Stay:
    start: int
    end: int
    place: frozenset[str]
    words: str
    # Told as a coming and a going, so any other going in between would have been told there.
    is_door_to_door: bool = False


def clashes(story: str) -> Iterator[tuple[str, str]]:
    """Pairs of a stay in one place, and words that have the reader somewhere else during it.

    A stay inside another, as of a room within a house, is no clash.
    """
    entered: deque[_Move] = deque(maxlen=_MOVES_RECALLED)
    stays: deque[_Stay] = deque(maxlen=_MOVES_RECALLED)
    last: Time | None = None
    for clause, rest, time in _timed_clauses(story):
        if time is None:
            entered.clear()
            stays.clear()
            continue
        last = time = time.near(last) if last else time
        stay = None
        if time.end > time.start:
            if place := _place(_STAYS, rest):
                stay = _Stay(time.start, time.end, place, clause)
        elif place := _place(LEAVES, rest):
            if entry := next((move for move in reversed(entered) if move.place & place), None):
                entered.remove(entry)
                words = f"{entry.words} … {clause}"
                stay = _Stay(entry.time.start, time.start, place, words, is_door_to_door=True)
            else:
                yield from (
                    (other.words, clause)
                    for other in stays
                    if other.is_door_to_door
                    and other.start < time.start < other.end
                    and not other.place & place
                )
        elif place := _place(ARRIVES, rest):
            entered.append(_Move(time, place, clause))
        if stay:
            yield from ((other.words, stay.words) for other in stays if _cross(other, stay))
            stays.append(stay)


def _cross(one: _Stay, other: _Stay) -> bool:
    first, second = sorted((one, other), key=lambda stay: stay.start)
    return first.start < second.start < first.end < second.end and not one.place & other.place


def _timed_clauses(story: str) -> Iterator[tuple[str, str, Time | None]]:
    """Each clause with one exact time, and its other words. No time marks a change of day."""
    for sentence in sentences(story):
        if day_in(sentence):
            yield sentence, "", None
        if _HEARSAY.search(sentence):
            continue
        for clause in _CLAUSE_END.split(QUOTATION.sub("", sentence)):
            mentions = find_times(clause)
            if len(mentions) == 1 and (mention := mentions[0]).time.hedge is Hedge.EXACT:
                rest = f"{clause[: mention.start]} {clause[mention.end :]}"
                yield clause.strip(" 。."), rest, mention.time


def _place(verb: re.Pattern[str], clause: str) -> frozenset[str]:
    """The words for where the reader goes or is: English words, and pairs of characters."""
    match = verb.search(clause)
    if not match or not _SELF.fullmatch(clause, 0, match.start()):
        return frozenset()
    named = stems(match.groupdict().get("origin") or clause[match.end() :])
    if len(named) == 1 or all(unit.isascii() for unit in named):
        return frozenset(named[:3])
    return frozenset(map(str.__add__, named[:8], named[1:8]))
