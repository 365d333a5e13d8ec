"""A script made ready to play: everything that is fixed for the whole game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.engines.core.actors import SeatId, is_seat
from rules.engines.core.wording import Refused, _
from rules.engines.jubensha.names import Roster, by_title
from rules.engines.jubensha.options import JubenshaOptions
from rules.engines.jubensha.running_order import Round, running_order
from rules.engines.jubensha.schedule import sources, timed_acts
from rules.engines.jubensha.script import Clue, Role, Script
from rules.engines.jubensha.state import WHOLE_TABLE, State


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
