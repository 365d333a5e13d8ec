"""When each act opens, and how and when each clue comes into play.

A phase or a holder that the script misspells must not let a secret out early: such an act waits
for the reveal, and such a clue for the DM.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.running_order import RunningOrder
from rules.engines.jubensha.script import Act, Clue, Role
from rules.text.normalising import plain


@dataclass(frozen=True, slots=True)
class TimedAct:
    # An index into the running order.
    opens: int
    act: Act


@dataclass(frozen=True, slots=True)
class Source:
    # One spelling for each place.
    place: str
    # The role that is dealt it.
    holder: SeatId | None
    # Whether it lies in its place's pile, for a search to find.
    in_pile: bool
    # The round from which it is in play. None leaves it to the DM.
    due: int | None


def timed_acts(role: Role, order: RunningOrder) -> tuple[TimedAct, ...]:
    def opens(act: Act) -> int:
        index = order.index_of(act.phase) if act.phase.strip() else 0
        return order.reveal if index is None else index

    acts = (TimedAct(opens(act), act) for act in role.acts if act.title or act.text)
    return tuple(sorted(acts, key=lambda timed: timed.opens))


def sources(clues: Mapping[str, Clue], order: RunningOrder, roster: Roster) -> dict[str, Source]:
    searches = [index for index, round_ in enumerate(order.rounds) if round_.action_points]
    rounds = {phase: order.index_of(phase) for phase in {clue.phase for clue in clues.values()}}
    spellings: dict[str, str] = {}
    found = {}
    for key, clue in clues.items():
        place = spellings.setdefault(plain(clue.place), clue.place.strip())
        due = rounds[clue.phase] if clue.phase.strip() else 0
        if clue.holder.strip():
            holder = roster.seat_named(clue.holder)
            found[key] = Source(place, holder, False, due if holder else None)
        elif place and due is not None and (later := [i for i in searches if i >= due]):
            found[key] = Source(place, None, True, later[0])
        else:
            found[key] = Source(place, None, False, due)
    return found
