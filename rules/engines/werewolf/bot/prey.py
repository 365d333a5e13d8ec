"""Whom the wolves want dead. Built only from what the whole pack shares, so that it agrees."""

from collections.abc import Sequence

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot.day import fair_game
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.suspicion import hunch
from rules.engines.werewolf.cards import VILLAGE, WOLVES


def by_threat(notes: SeatNotes, seats: Sequence[SeatId]) -> list[SeatId]:
    """The seats that this wolf would harm, the most wanted first."""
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
    roles = {**notes.claims, **{seat: badge.id for seat, badge in notes.shown.items()}}
    worth = {"seer": 1.0 if bluffing else 4.0, "hunter": -1.0, "villager": 0.0, "": 0.0}
    lead = _power_roles_lead(notes, roles)

    def threat(seat: SeatId) -> float:
        role = roles.get(seat, "")
        return (
            worth.get(role, 2.0)
            + (0 if role in ("", "villager") else lead)
            + 2 * bool(notes.testimony.get(seat))
            + (seat in cleared or seat in notes.proven)
            + (seat == notes.captain)
            - 2 * (seat in framed)
            # A neutral's death brings no win nearer, and the bomb's costs a wolf.
            - 6 * (notes.teams.get(role, VILLAGE) != VILLAGE)
            + 2 * hunch(notes.pack, notes.round, notes.past_votes[-3:], seat)
        )

    return sorted(sorted(fair_game(notes, seats)), key=threat, reverse=True)


def _power_roles_lead(notes: SeatNotes, roles: dict[SeatId, str]) -> float:
    """Where wiping out either group wins (屠边): positive if the power roles are the quicker."""
    plain = notes.cards.get("villager", 0)
    powers = sum(n for role, n in notes.cards.items() if notes.teams[role] == VILLAGE) - plain
    if notes.rule("wolves_win_by") != "either_group" or not (plain and powers):
        return 0
    village = [seat for seat in notes.seats if seat not in notes.pack]
    known = [seat for seat in village if roles.get(seat, "villager") != "villager"]
    unknown = [seat for seat in village if seat not in known]
    hidden = [seat for seat in unknown if seat in notes.living]
    # The power roles yet to show themselves are hit only by chance, among the villagers.
    to_find = len(hidden) * _share(powers - len(known))
    for_powers = sum(seat in notes.living for seat in known) + to_find
    return 4 if for_powers <= len(hidden) * _share(plain) else -3


def _share(cards: int) -> float:
    """How much of a shuffled pile is turned, on average, to find all of so many cards."""
    return cards / (cards + 1) if cards > 0 else 0
