"""Announcing the night's deaths, at dawn or (by an option) after the captain's election."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.events import DM_ONLY
from rules.engines.core.values import changed
from rules.engines.core.wording import _
from rules.engines.werewolf import deaths
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.stages.aftermath import Aftermath, Pause
from rules.engines.werewolf.stages.base import Stage

# In the data of news that was told after an election.
LATE: Final = "late"


@dataclass(frozen=True)
class Daybreak(Pause):
    name = "daybreak"

    def key(self, game: Game) -> str:
        return f"{game.round}:{self.name}"


@dataclass(frozen=True)
class UntoldDeaths(Stage):
    """Deaths held back until after the election. The victims stay alive, so no view leaks them."""

    name = "untold_deaths"
    lines = {"deaths_untold": _("Last night's news will be told after the election.")}

    landed: tuple[Attack, ...]

    def finish(self, game: Game) -> None:
        dead = tell_deaths(game, self.landed, late=True)
        game.do_next(Aftermath(True, dead, by_night=dead, late=True))


def tell_deaths(game: Game, landed: Sequence[Attack], late: bool = False) -> tuple[SeatId, ...]:
    """Returns those who die of it, in seat order: the order of dying would tell the causes."""
    # One who fell in the election dies only once, but a poisoned hunter still has no shot.
    fallen = [attack for attack in landed if not game.is_alive(attack.target)] if late else []
    for attack in fallen:
        game.update_player(attack.target, causes=(*game.player(attack.target).causes, attack.cause))
    dead = game.in_seat_order(deaths.kill(game, landed, by_night=True))
    victims = game.in_seat_order((*dead, *(attack.target for attack in fallen)))
    game.update_night(deaths=victims)
    when = {LATE: True} if late else {}
    if victims:
        game.announce("night_deaths", seats=list(victims), **when)
    else:
        game.announce("quiet_night", **when)
    deaths.reveal_roles(game, dead)
    for role, me in game.cast_with(Role.after_deaths):
        role.after_deaths(game, me, landed)
    return dead


def attacks_untold(game: Game) -> tuple[Attack, ...] | None:
    """The attacks that are yet to be announced, or None once the night's news is out."""
    for stage in game.state.agenda:
        if isinstance(stage, UntoldDeaths):
            return stage.landed
    return None


def doomed(game: Game) -> tuple[SeatId, ...]:
    return game.in_seat_order(attack.target for attack in attacks_untold(game) or ())


def spare(game: Game, seat: SeatId) -> None:
    """Take the seat out of the untold news."""
    agenda = (
        changed(stage, landed=tuple(attack for attack in stage.landed if attack.target != seat))
        if isinstance(stage, UntoldDeaths)
        else stage
        for stage in game.state.agenda
    )
    game.update(agenda=tuple(agenda))


def doom_marks(game: Game) -> Iterator[Fact]:
    for seat in filter(game.is_alive, doomed(game)):
        yield Marked(seat, "doomed", _("Died, not yet told"), DM_ONLY)
