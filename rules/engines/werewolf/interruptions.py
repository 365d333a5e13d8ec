"""Moves that break into the speeches: a wolf's self-reveal (自爆), and those of day roles."""

from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import _
from rules.engines.werewolf import deaths
from rules.engines.werewolf.attacks import SELF_REVEAL, Attack
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.game import DayMoveEffect, Game
from rules.engines.werewolf.stages import untold
from rules.engines.werewolf.stages.aftermath import Aftermath, Interruption
from rules.engines.werewolf.stages.base import current_stage

WOLF_SELF_REVEAL: Final = "WOLF_SELF_REVEAL"

REVEAL: Final = Action(
    WOLF_SELF_REVEAL,
    _("Self-reveal"),
    minor=True,
    confirm=_("Self-reveal as a wolf? The seat dies, and night falls with no vote."),
)
TITLE: Final = _("At any time during the speeches")


def offer(game: Game, seat: SeatId) -> tuple[Prompt, ...]:
    if not (current_stage(game.state).floor and game.is_alive(seat)):
        return ()
    actions = game.role(seat).day_actions(game, game.player(seat))
    if (
        game.options.wolf_self_reveal
        and game.team(seat) == WOLVES
        and game.role(seat).may_self_reveal
    ):
        actions += (REVEAL,)
    if not actions:
        return ()
    return (Prompt(seat, f"{game.round}:interrupt", TITLE, actions, slot="interrupt"),)


def play(game: Game, seat: SeatId, move: Move) -> None:
    outcome = _declare(game, seat, move)
    dead = tuple(deaths.kill_openly(game, outcome.attacks))
    by_night = _end_day(game) if outcome.ends_day else ()
    cut_in = Interruption(outcome.kind, seat, outcome.ends_day)
    game.do_next(Aftermath(False, dead + by_night, by_night=by_night, interruption=cut_in))


def _declare(game: Game, seat: SeatId, move: Move) -> DayMoveEffect:
    if move.type != WOLF_SELF_REVEAL:
        return game.role(seat).act_by_day(game, game.player(seat), move)
    game.announce("wolf_self_revealed", seat=seat)
    game.role(seat).self_reveal(game, game.player(seat))
    return DayMoveEffect(SELF_REVEAL, (Attack(seat, SELF_REVEAL),), ends_day=True)


def _end_day(game: Game) -> tuple[SeatId, ...]:
    """Leave only nightfall on the agenda. Returns those who die of news still untold."""
    stage, landed = current_stage(game.state), untold.attacks_untold(game)
    game.update(agenda=game.state.agenda[-1:])
    stage.break_off(game)
    return () if landed is None else untold.tell_deaths(game, landed, late=True)
