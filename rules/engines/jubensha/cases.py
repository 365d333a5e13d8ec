"""The cases that a table votes on, and who has won by their verdicts.

A script with no `cases` has one case, made from its truth, or none if it names no culprit.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.running_order import RunningOrder
from rules.engines.jubensha.script import Script, ScriptCase, Victim
from rules.text.normalising import plain

# A ballot for anyone who is neither at the table nor listed as a suspect.
SOMEONE_ELSE: Final = "@other"


@dataclass(frozen=True, slots=True)
class Case:
    # Blank for the one case of a script that lists none.
    id: str
    title: Wording
    victim: Victim
    # The ballots that are right: seats, suspects' names or SOMEONE_ELSE.
    culprits: tuple[str, ...]
    culprit_names: tuple[str, ...]
    # What a ballot may name besides the seats. It is the same whoever did it.
    outsiders: tuple[str, ...]
    narrative: str
    # Indexes into the running order: where it becomes known, and whose end brings its vote.
    opens: int
    voted_after: int

    def caught(self, accused: Sequence[str]) -> tuple[str, ...]:
        return tuple(culprit for culprit in self.culprits if culprit in accused)


def cases_of(script: Script, order: RunningOrder, roster: Roster) -> tuple[Case, ...]:
    """In the script's order."""
    if script.cases:
        numbered = enumerate(script.cases, 1)
        return tuple(_listed(script, case, number, order, roster) for number, case in numbered)
    guilty = {roster.seat_named(name) for name in script.truth.culprits}
    roles = [role for role in script.roles if role.id in guilty]
    if not (roles or script.truth.dm_judges):
        return ()
    seats, names = tuple(r.id for r in roles), tuple(r.name or r.id for r in roles)
    return (Case("", "", script.scene.victim, seats, names, (), "", 0, order.reveal - 1),)


def _listed(
    script: Script, case: ScriptCase, number: int, order: RunningOrder, roster: Roster
) -> Case:
    last = order.reveal - 1
    vote = order.index_of(case.phase) if case.phase.strip() else None
    voted_after = last if vote is None else min(vote, last)
    # A misspelt phase must not tell of a death early, so the case then waits for its vote.
    opens = order.index_of(case.opens) if case.opens.strip() else 0
    suspects = {plain(name): name for name in case.suspects if not roster.seat_named(name)}
    names = {role.id: role.name or role.id for role in script.roles}
    culprits, culprit_names = [], []
    for written in (*case.culprits, *case.outside_culprits):
        seat = roster.seat_named(written)
        culprits.append(seat or suspects.get(plain(written), SOMEONE_ELSE))
        culprit_names.append(names[seat] if seat else written)
    return Case(
        id=case.id or f"case-{number}",
        title=case.title or _title(case.victim, number),
        victim=case.victim,
        culprits=tuple(dict.fromkeys(culprits)) or (SOMEONE_ELSE,),
        culprit_names=tuple(dict.fromkeys(culprit_names)),
        outsiders=(*suspects.values(), SOMEONE_ELSE),
        narrative=case.narrative,
        opens=voted_after if opens is None else min(opens, voted_after),
        voted_after=voted_after,
    )


def _title(victim: Victim, number: int) -> Wording:
    if victim.name:
        return _("The death of %(name)s", name=victim.name)
    return _("Case %(number)s", number=number)


def winners(
    seats: Sequence[SeatId], verdicts: Sequence[tuple[Case, Sequence[str]]]
) -> tuple[SeatId, ...]:
    """Those who killed nobody win if the table solved half the cases or more.

    A ballot names one suspect however many did it, so catching one culprit solves a case. Culprits
    do not know each other, so each wins alone, by getting away with any case of theirs.
    """
    solved = sum(bool(case.caught(accused)) for case, accused in verdicts)

    def has_won(seat: SeatId) -> bool:
        own = [accused for case, accused in verdicts if seat in case.culprits]
        return any(seat not in accused for accused in own) if own else 2 * solved >= len(verdicts)

    return tuple(filter(has_won, seats))
