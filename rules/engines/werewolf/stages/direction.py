"""The captain picks which way round the table the discussion goes."""

from dataclasses import dataclass
from typing import Final, Self

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Timer
from rules.engines.core.events import EVERYONE
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.stage import Stage
from rules.engines.werewolf.stages.day import Discussion

CAPTAIN_CLOCKWISE: Final = "CAPTAIN_CLOCKWISE"
CAPTAIN_COUNTERCLOCKWISE: Final = "CAPTAIN_COUNTERCLOCKWISE"


@dataclass(frozen=True)
class Direction(Stage):
    name = "captain_direction"
    invitation = Discussion.invitation
    lines = {
        "speeches_clockwise": _("%(seat)s has the speeches go clockwise."),
        "speeches_counterclockwise": _("%(seat)s has the speeches go counterclockwise."),
    }

    # Empty until chosen. With no captain it stays so, and the usual order holds.
    order: tuple[SeatId, ...] = ()

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        captain = game.state.captain
        return (captain,) if captain and not self.order else ()

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        clockwise = move.type == CAPTAIN_CLOCKWISE
        game.announce("speeches_clockwise" if clockwise else "speeches_counterclockwise", seat=seat)
        return changed(self, order=_order(game, seat, clockwise))

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return self.play(game, seat, Move(CAPTAIN_CLOCKWISE))

    def finish(self, game: Game) -> None:
        game.do_next(Discussion(queue=self.order))

    def key(self, game: Game) -> str:
        return f"{game.round}:{self.name}:{game.state.captain}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        up, down = (
            Who(next(filter(game.is_alive, _order(game, seat, way)))) for way in (True, False)
        )
        actions = (
            Action(CAPTAIN_CLOCKWISE, _("Clockwise from %(seat)s", seat=up)),
            Action(CAPTAIN_COUNTERCLOCKWISE, _("Counterclockwise from %(seat)s", seat=down)),
        )
        hint = _("The captain speaks last.")
        return Prompt(seat, self.key(game), _("Which way do the speeches go?"), actions, hint)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.vote_time, EVERYONE)

    def label(self, game: Game) -> Wording:
        return _("Day %(round)s: speaking order", round=game.round)

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("%(seat)s, choose the speaking direction.", seat=Who(self.owing(game)[0])),)


def _order(game: Game, captain: SeatId, clockwise: bool) -> tuple[SeatId, ...]:
    """From beside the night's victim if there is just one, and otherwise beside the captain."""
    victims = game.state.night.deaths
    pivot, *ring = game.clockwise_from(
        game.book.seat_index[victims[0] if len(victims) == 1 else captain]
    )
    seats = (*(ring if clockwise else reversed(ring)), pivot)
    return (*(seat for seat in seats if seat != captain), captain)
