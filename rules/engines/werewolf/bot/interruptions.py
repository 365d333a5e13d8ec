"""When a bot self-reveals, duels or withdraws. It considers these only on its own turn."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot import bluff
from rules.engines.werewolf.bot.day import fair_game
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.prey import by_threat
from rules.engines.werewolf.bot.suspicion import STRONG, Suspicions, hunch
from rules.engines.werewolf.cards import PACK, WOLVES

# Names the target, or the seat itself for a move that has none. None is to let the chance go.
Urge: TypeAlias = Callable[[SeatNotes, Sequence[SeatId]], SeatId | None]


def duel(notes: SeatNotes, seats: Sequence[SeatId]) -> SeatId | None:
    """Duel if about to be voted out, or with a 60% chance against a rival seer or likely wolf."""
    reading = Suspicions(notes)
    # A wolf that the whole table knows can be left to the vote.
    doubted = [
        seat
        for seat in fair_game(notes, seats)
        if seat not in notes.unmasked and reading.suspicion[seat] > 0
    ]
    target = max(doubted, key=lambda seat: reading.suspicion[seat], default=None)
    if target is None or _is_outvoted(notes):
        return target
    is_rival = target in notes.seers and len(notes.seers) > notes.cards["seer"]
    has_cause = is_rival or reading.suspicion[target] >= STRONG
    return target if has_cause and _mood(notes) < 0.6 else None


def take_along(notes: SeatNotes, seats: Sequence[SeatId]) -> SeatId | None:
    if not (_is_cornered(notes) and _pack_lives_on(notes)):
        return None
    prey = by_threat(notes, seats)
    return next((seat for seat in prey if seat in notes.seers), prey[0] if prey else None)


def self_reveal(notes: SeatNotes, _seats: Sequence[SeatId]) -> SeatId | None:
    """A plain wolf about to be voted out self-reveals with a 30% chance, to cancel the vote."""
    is_lost = notes.role == PACK and _is_outvoted(notes) and _pack_lives_on(notes)
    return notes.me if is_lost and _mood(notes) < 0.3 else None


def withdraw(notes: SeatNotes, _seats: Sequence[SeatId]) -> SeatId | None:
    """退水: with no claim of its own, a candidate leaves the badge to those who have one."""
    if notes.role == "seer" or bluff.poses_as_seer(notes):
        return None
    standing = notes.marked.get("candidate", ())
    believed = Suspicions(notes).seer
    return notes.me if believed in standing and _mood(notes) < 0.7 else None


def _is_cornered(notes: SeatNotes) -> bool:
    """The vote is turning on this wolf, or a seer whom the pack does not contest has named it."""
    is_contested = any(seat in notes.seers and seat not in notes.unmasked for seat in notes.pack)
    is_named = any(report.get(notes.me) == WOLVES for report in notes.reports.values())
    return _is_outvoted(notes) or notes.me in notes.unmasked or (is_named and not is_contested)


def _is_outvoted(notes: SeatNotes) -> bool:
    pressure = notes.pressure
    against = pressure[notes.me]
    return against >= max(2, len(notes.living) // 3) and against == max(pressure.values())


def _pack_lives_on(notes: SeatNotes) -> bool:
    """Whether this wolf can afford to die: another wolf lives, and it has no lover."""
    return not notes.partners and any(seat in notes.others for seat in notes.pack)


def _mood(notes: SeatNotes) -> float:
    return hunch("cutting in", notes.me, notes.round, notes.candidates, notes.night_dead)


# Tried in this order. The first that returns a seat is played.
URGES: Final[Mapping[str, Urge]] = {
    "WHITE_WOLF_KING_REVEAL": take_along,
    "KNIGHT_DUEL": duel,
    "WOLF_SELF_REVEAL": self_reveal,
    "CAPTAIN_WITHDRAW": withdraw,
}
