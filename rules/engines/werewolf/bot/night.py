"""Each role's use of its power. A chooser ranks the seats on offer, or names none to pass."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot.day import fair_game
from rules.engines.werewolf.bot.reading import CHECKED, STRONG, Reading, hunch
from rules.engines.werewolf.teams import VILLAGE, WOLVES

# The seats come shuffled, so that a stable sort breaks ties by chance.
Chooser: TypeAlias = Callable[[Reading, Sequence[SeatId]], list[SeatId]]


def attack(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    notes = reading.notes
    prey = fair_game(notes, seats)
    for wishes in (notes.pack_votes, notes.pack_leanings):
        if named := Counter(seat for seat in wishes.values() if seat in prey):
            return [seat for seat, _count in named.most_common()]
    cleared = {
        seat
        for seer, report in notes.reports.items()
        for seat, team in report.items()
        if team == VILLAGE and seer not in notes.pack
    }
    framed = {
        seat
        for mate in notes.pack
        for seat, team in notes.reports.get(mate, {}).items()
        if team == WOLVES
    }
    # The seer's death would expose a wolf who claims the role.
    bluffing = any(seat in notes.seers and seat in notes.living for seat in notes.pack)
    worth = {"seer": 1.0 if bluffing else 4.0, "hunter": -1.0, "villager": 0.0, "": 0.0}

    def threat(seat: SeatId) -> float:
        # Built only from what the whole pack shares, so wolves who move at once still agree.
        return (
            worth.get(notes.claims.get(seat, ""), 2.0)
            + (seat in cleared)
            + (seat == notes.captain)
            - 2 * (seat in framed)
            + 2 * hunch(notes.pack, notes.round, notes.past_votes[-3:], seat)
        )

    return sorted(sorted(prey), key=threat, reverse=True)


def check(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    notes = reading.notes
    unknown = [seat for seat in seats if seat not in reading.sure] or seats
    # A rival claimant is known to be lying, and worth a check only to tell a wolf from the jester.
    wanted = notes.seers if "jester" in notes.cards else set(unknown) - set(notes.seers)
    return sorted(unknown, key=lambda seat: (seat not in wanted, -reading.suspicion[seat]))


def protect(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    notes = reading.notes

    def need(seat: SeatId) -> float:
        if seat == reading.seer:
            return 2 * CHECKED
        if seat == notes.me or seat in notes.partners:
            return CHECKED if seat in notes.claims else 0
        return (seat == notes.captain) - reading.suspicion[seat]

    return sorted(seats, key=need, reverse=True)


def shoot(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    """The hunter has no pass."""
    targets = fair_game(reading.notes, seats) or seats
    return sorted(targets, key=lambda seat: -reading.suspicion[seat])


def strike(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    """Poison and bullets are few, so they wait for good evidence."""
    targets = shoot(reading, fair_game(reading.notes, seats))
    liars = [seat for seat, trust in reading.trust.items() if not trust]
    return [seat for seat in targets if reading.suspicion[seat] >= STRONG or seat in liars]


def link(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    """Cupid stays out of the pair: love doubles the ways to die."""
    return sorted(seats, key=lambda seat: seat == reading.notes.me)


def charm(reading: Reading, seats: Sequence[SeatId]) -> list[SeatId]:
    """A charm is wasted on those who will die anyway: suspects by day, the trusted by night."""
    notes = reading.notes
    done = {notes.me, *notes.charmed}
    return sorted(seats, key=lambda seat: (seat in done, abs(reading.suspicion[seat])))


def saves(reading: Reading) -> bool:
    notes = reading.notes
    victim = notes.attacked[-1]
    return victim in notes.partners or reading.suspicion[victim] <= 0


CHOOSERS: Final[Mapping[str, Chooser]] = {
    "NIGHT_WOLF_KILL": attack,
    "NIGHT_SEER_CHECK": check,
    "NIGHT_DOCTOR_PROTECT": protect,
    "NIGHT_BODYGUARD_PROTECT": protect,
    "NIGHT_WITCH_POISON": strike,
    "NIGHT_VIGILANTE_KILL": strike,
    "NIGHT_CUPID_LINK": link,
    "NIGHT_PIPER_CHARM": charm,
    "HUNTER_SHOOT": shoot,
}
