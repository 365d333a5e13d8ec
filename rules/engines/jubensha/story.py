"""A script made ready to play: its options, and when each act and clue comes into play.

A phase or a holder that the script misspells must not let a secret out early: such an act waits
for the reveal, and such a clue for the DM.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules.engines.core.actors import SeatId, is_seat
from rules.engines.core.options import About, Options
from rules.engines.core.wording import Refused, _
from rules.engines.jubensha.names import Roster, by_title
from rules.engines.jubensha.running_order import Round, RunningOrder, running_order
from rules.engines.jubensha.script import Act, Clue, Role, Script
from rules.engines.jubensha.state import WHOLE_TABLE, State
from rules.text.normalising import plain

TieRule: TypeAlias = Literal["revote", "nobody", "all"]


class JubenshaOptions(Options):
    tie_rule: Annotated[
        TieRule,
        About(
            label=_("When the accusation is tied"),
            group=_("The accusation"),
            choices={
                "revote": _("One revote among the tied, then nobody is accused"),
                "nobody": _("Nobody is accused"),
                "all": _("All of the tied are accused"),
            },
        ),
    ] = "revote"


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


@dataclass(frozen=True, slots=True)
class RevealPart:
    kind: Literal["timeline", "truth", "secret", "emotional"]
    # Whose secret it is.
    seat: SeatId = ""


class Story:
    def __init__(self, script: Script, options: JubenshaOptions) -> None:
        self.script = script
        self.options = options
        self.roles = _by_seat(script.roles)
        self.seats = tuple(self.roles)
        scene = script.scene
        related = (name for tie in scene.relations for name in (tie.source, tie.target))
        victim = (scene.victim.name, *scene.victim.nicknames)
        self.roster = Roster(script.roles, bystanders=(*victim, *related))
        guilty = {self.roster.seat_named(name) for name in script.truth.culprits}
        self.culprits = tuple(seat for seat in self.seats if seat in guilty)
        self.order = running_order(script)
        self.acts = {seat: timed_acts(role, self.order) for seat, role in self.roles.items()}
        self.clues = _by_clue_id(script.clues)
        self.sources = sources(self.clues, self.order, self.roster)
        self.emotional = {
            f"e{number}": line
            for number, line in enumerate(script.emotional, 1)
            if line.setup or line.channel or line.object
        }
        self.reveal_parts = self._reveal_parts()

    def round(self, state: State) -> Round:
        return self.order.rounds[state.phase]

    def name(self, seat: SeatId) -> str:
        return self.roles[seat].name or seat

    def others(self, seat: SeatId) -> tuple[SeatId, ...]:
        return tuple(other for other in self.seats if other != seat)

    def cite(self, text: str) -> str:
        """Names clues that may still be hidden, so it is for the DM and the reveal only."""
        return by_title(text, self.clues)

    def _reveal_parts(self) -> tuple[RevealPart, ...]:
        truth = self.script.truth
        told = (truth.narrative, truth.key_facts, truth.misdirections, truth.after)
        parts = (
            (RevealPart("timeline"), truth.timeline),
            (RevealPart("truth"), self.culprits or any(told)),
            *((RevealPart("secret", role.id), role.secret) for role in self.script.roles),
            (RevealPart("emotional"), self.emotional),
        )
        return tuple(part for part, content in parts if content)


def _by_seat(roles: Sequence[Role]) -> dict[SeatId, Role]:
    if not roles:
        raise Refused(_("This script has no roles"))
    found: dict[SeatId, Role] = {}
    for role in roles:
        if not role.id.strip():
            raise Refused(_("Every role needs an id"))
        if role.id in found:
            raise Refused(_("Two roles have the id %(id)s", id=role.id))
        if role.id == WHOLE_TABLE or not is_seat(role.id):
            raise Refused(_("A role cannot have the id %(id)s", id=role.id))
        found[role.id] = role
    return found


def _by_clue_id(clues: Sequence[Clue]) -> dict[str, Clue]:
    """A blank or repeated id must not cost the table a clue."""
    found: dict[str, Clue] = {}
    for number, clue in enumerate(clues, 1):
        key = clue.id
        while not key or key in found:
            key = f"{key or 'clue'}-{number}"
        found[key] = clue
    return found
