"""Whom a seat votes out, and whom it backs for captain."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.suspicion import CERTAIN, STRONG, Suspicions, hunch
from rules.engines.werewolf.cards import WOLVES

# Scattered votes put nobody out, so each voice against a seat counts, up to a point.
FOLLOWING: Final = 0.5
MOST_FOLLOWED: Final = 4
MOST_REPRIEVES: Final = 3


def fair_game(notes: SeatNotes, seats: Sequence[SeatId]) -> list[SeatId]:
    """The seats that this one would harm: never itself or its lover, nor a pack that it needs."""
    strangers = [seat for seat in seats if seat != notes.me and seat not in notes.partners]
    prey = [seat for seat in strangers if seat not in notes.pack]
    # A wolf who loves outside the pack must outlive it in the end.
    alone = all(seat in notes.pack or seat in notes.partners for seat in notes.living)
    return strangers if alone else prey


def vote(reading: Suspicions, seats: Sequence[SeatId]) -> SeatId | None:
    """The seat that the bot said today it would vote for, or else its chief suspect."""
    notes = reading.notes
    pledged = notes.pledges.get(notes.me)
    return pledged if pledged in seats else suspect(reading, seats)


def suspect(reading: Suspicions, seats: Sequence[SeatId]) -> SeatId | None:
    notes = reading.notes
    seer, likely_pipers = reading.seer, pipers(notes)
    uncharmed = [seat for seat in notes.others if seat not in notes.charmed]
    # A suspect's voice counts for nothing, and the seer's for more than most.
    pressure = Counter(
        target
        for seat, target in notes.pushes.items()
        if seat != notes.me and reading.suspicion[seat] < STRONG
    )
    if seer and seer != notes.me and seer in notes.pushes:
        pressure[notes.pushes[seer]] += 2

    def wish(seat: SeatId) -> float:
        score = reading.suspicion[seat] + FOLLOWING * min(pressure[seat], MOST_FOLLOWED)
        if seat == seer:
            score -= CERTAIN
        # No seat is told how many reprieves a card has, and they may have no end.
        if notes.reprieved.count(seat) >= MOST_REPRIEVES:
            score -= 9 * CERTAIN
        if seat in likely_pipers:
            score += 2 * CERTAIN
        if notes.role == "piper" and seat in uncharmed:
            score += 3 * CERTAIN if len(uncharmed) == 1 else 3
        return score + 0.4 * hunch(notes.me, seat, notes.round, notes.night_dead)

    targets = fair_game(notes, seats)
    if reading.lies_low:
        # A wolf that the table has turned on is worth more as cover than as an ally.
        lost = (seat for seat in notes.pack if pressure[seat] >= 2 or seat in notes.unmasked)
        targets += [s for s in lost if s in seats and s != notes.me and s not in notes.partners]
    return max(targets, key=wish, default=None)


def pipers(notes: SeatNotes) -> list[SeatId]:
    """The uncharmed, when they are so few that a living Piper among them would win tonight."""
    if notes.last_charm < notes.round or notes.role == "piper":
        return []
    uncharmed = [seat for seat in notes.living if seat not in notes.charmed]
    if len(uncharmed) > 1 + notes.rule("piper_charm_targets_per_night"):
        return []
    return [
        seat for seat in uncharmed if seat not in notes.shown or notes.shown[seat].id == "piper"
    ]


def goes_clockwise(reading: Suspicions) -> bool:
    """Whether clockwise makes the captain's suspect speak sooner, having heard less."""
    notes = reading.notes
    target = suspect(reading, notes.living) or notes.me
    pivot = notes.died_last_night[0] if len(notes.died_last_night) == 1 else notes.me
    steps = (notes.seats.index(target) - notes.seats.index(pivot)) % len(notes.seats)
    return 2 * steps <= len(notes.seats)


def stands(notes: SeatNotes, chance: float) -> bool:
    """Whether to stand for captain. The seer always does, and one wolf may, to contest it."""
    if notes.role in ("seer", "jester"):
        return True
    if notes.team == WOLVES:
        return chance < 0.5 and not any(seat in notes.candidates for seat in notes.pack)
    return chance < 0.12


def ally(reading: Suspicions, seats: Sequence[SeatId]) -> SeatId:
    """The seat to trust with the badge."""
    notes = reading.notes

    def doubt(seat: SeatId) -> float:
        liked = CERTAIN * (seat in notes.partners) + 3 * CERTAIN * (seat == reading.seer)
        return reading.suspicion[seat] - liked + 0.4 * hunch(notes.me, seat, notes.candidates)

    return min(seats, key=doubt)
