"""The use of each power, by any team. A chooser ranks the seats on offer, or names none to pass."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot.day import fair_game
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.prey import by_threat
from rules.engines.werewolf.bot.suspicion import CHECKED, STRONG, Suspicions
from rules.engines.werewolf.cards import VILLAGE, WOLVES

# The seats come shuffled, so that a stable sort breaks ties by chance.
Chooser: TypeAlias = Callable[[Suspicions, Sequence[SeatId]], list[SeatId]]


def attack(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    notes = reading.notes
    prey = fair_game(notes, seats)
    for wishes in (notes.pack_votes, notes.pack_leanings):
        if named := Counter(seat for seat in wishes.values() if seat in prey):
            return [seat for seat, _count in named.most_common()]
    return by_threat(notes, seats)


def check(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    notes = reading.notes
    known = {*reading.sure, *notes.found.suspicious}
    unknown = [seat for seat in seats if seat not in known]
    # A rival claimant is known to be lying, and worth a check only to tell a wolf from the jester.
    settles_claims = "jester" in notes.cards or notes.role != "seer"
    wanted = notes.seers if settles_claims else set(unknown) - set(notes.seers)
    return sorted(seats, key=lambda s: (s in known, s not in wanted, -reading.suspicion[s]))


def compare(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """A suspect against a seat whose team is clear, so that the answer names a team."""
    paired = {seat for pair in reading.notes.found.pairs for seat in pair[:2]}
    first, *rest = sorted(check(reading, seats), key=lambda seat: seat in paired)
    return [first, *sorted(rest, key=lambda seat: -abs(reading.suspicion[seat]))]


def follow(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """The likeliest wolves that are not known yet."""
    return sorted(seats, key=lambda seat: (seat in reading.sure, -reading.suspicion[seat]))


def jail(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """Jail stops only a lone wolf. Till then it shelters a good seat that has no power to lose."""
    notes = reading.notes
    gone = sum(reading.suspicion[s] >= STRONG for s in notes.seats if s not in notes.living)
    if notes.team != VILLAGE or notes.wolf_count - gone <= 1:
        return shoot(reading, seats)
    ranked = protect(reading, seats)
    return sorted(ranked, key=lambda seat: notes.claims.get(seat, "villager") != "villager")


def protect(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    notes = reading.notes
    # A doctor who saved himself every night could keep a game of two going for ever.
    if notes.round > 20:
        return []

    def need(seat: SeatId) -> float:
        if notes.team != VILLAGE:
            is_ally = seat in notes.pack or seat in notes.partners
            return (seat == notes.me) + 2 * is_ally - (seat in notes.marked.get("wolf_target", ()))
        if seat == reading.seer:
            return 2 * CHECKED
        if seat == notes.me or seat in notes.partners:
            return CHECKED if seat in notes.claims else 0
        return (seat == notes.captain) - reading.suspicion[seat]

    return sorted(seats, key=need, reverse=True)


def guard(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """Passes on night 1 if guarding and the antidote cancel out (同守同救): the witch will save."""
    notes = reading.notes
    clashes = "witch" in notes.cards and notes.rule("guard_witch_interaction") == "conflict"
    return [] if clashes and notes.round == 1 else protect(reading, seats)


def shoot(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """A dying shot has no pass, so allies are ranked too: last."""
    notes = reading.notes
    if notes.team == WOLVES:
        targets = by_threat(notes, seats)
    else:
        targets = sorted(fair_game(notes, seats), key=lambda seat: -reading.suspicion[seat])
    spared = [seat for seat in seats if seat not in targets]
    return targets + sorted(spared, key=lambda seat: seat == notes.me or seat in notes.partners)


def strike(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """Targets for poison or a night shot. A wolf always has some; others need strong evidence."""
    notes = reading.notes
    doomed = notes.marked.get("wolf_target", ())
    targets = shoot(reading, [seat for seat in fair_game(notes, seats) if seat not in doomed])
    if notes.team == WOLVES:
        return targets
    liars = [seat for seat, trust in reading.trust.items() if not trust]
    worthy = [seat for seat in targets if reading.suspicion[seat] >= STRONG or seat in liars]
    # A power that must name several seats makes up the number with lesser suspects.
    lesser = [seat for seat in targets if seat not in worthy and reading.suspicion[seat] >= 0]
    return worthy and worthy + lesser


def peeks(notes: SeatNotes, chance: float) -> bool:
    """Whether the little girl peeks. She takes a risk only while she knows no living wolf."""
    risk = notes.rule("little_girl_noticed_percent") / 100
    has_a_name = any(seat in notes.living for seat in notes.found.seen_wolves)
    return not risk or (notes.team != WOLVES and not has_a_name and chance >= risk)


def steal(notes: SeatNotes, indexes: Sequence[str]) -> str:
    """The spare card to take: a village power role first, then a villager, then any other."""

    def appeal(index: str) -> tuple[bool, bool]:
        card = notes.spares[int(index)]
        return notes.teams.get(card, VILLAGE) == VILLAGE, card != "villager"

    return max(indexes, key=appeal)


def link(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """Cupid stays out of the pair: love doubles the ways to die."""
    return sorted(seats, key=lambda seat: seat == reading.notes.me)


def charm(reading: Suspicions, seats: Sequence[SeatId]) -> list[SeatId]:
    """A charm is wasted on those who will die anyway: suspects by day, the trusted by night."""
    notes = reading.notes
    done = {notes.me, *notes.charmed}
    return sorted(seats, key=lambda seat: (seat in done, abs(reading.suspicion[seat])))


def saves(reading: Suspicions) -> bool:
    notes = reading.notes
    victim = notes.attacked[-1]
    return victim in notes.partners or reading.suspicion[victim] <= 0


CHOOSERS: Final[Mapping[str, Chooser]] = {
    "NIGHT_WOLF_KILL": attack,
    "NIGHT_SEER_CHECK": check,
    "NIGHT_DOCTOR_PROTECT": protect,
    "NIGHT_BODYGUARD_PROTECT": guard,
    "NIGHT_GUARDIAN_ANGEL_PROTECT": protect,
    "NIGHT_SHERIFF_CHECK": check,
    "NIGHT_DETECTIVE_COMPARE": compare,
    "NIGHT_TRACK": follow,
    "NIGHT_ORACLE_MARK": follow,
    # The killer is seen at the door of the likeliest victim.
    "NIGHT_WATCH": protect,
    # A wolf stops the village's powers, and anyone else a likely wolf.
    "NIGHT_ROLEBLOCK": shoot,
    "NIGHT_JAILER_JAIL": jail,
    "NIGHT_WITCH_POISON": strike,
    "NIGHT_VIGILANTE_KILL": strike,
    "NIGHT_CUPID_LINK": link,
    "NIGHT_PIPER_CHARM": charm,
    "NIGHT_CARD_CHECK": check,
    "NIGHT_LEARN": check,
    "NIGHT_CHARM": attack,
    "NIGHT_FEAR": attack,
    "NIGHT_MECHANICAL_ATTACK": attack,
    "NIGHT_DEMON_HUNT": strike,
    "NIGHT_CURSE": shoot,
    "HUNTER_SHOOT": shoot,
}
