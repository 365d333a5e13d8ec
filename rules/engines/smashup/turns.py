"""The five phases of a turn, and the end of the game."""

from dataclasses import replace
from typing import Final

from rules.engines.core.events import EVERYONE
from rules.engines.smashup import board, piles
from rules.engines.smashup.game import Game, Handlers
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import Allowance, Frame, Scope
from rules.engines.smashup.steps import (
    DrawForTurn,
    EndTurn,
    KeepHandLimit,
    PassTurn,
    PlayCards,
    ScoreBases,
    StartTurn,
)
from rules.engines.smashup.triggers import YourTurn, YourTurnEnds

DRAWN_EACH_TURN: Final = 2
HAND_LIMIT: Final = 10
WINNING_POINTS: Final = 15


def _start_turn(game: Game, step: StartTurn, scope: Scope) -> None:
    state, seat = game.state, game.seat(step.seat)
    state.current, state.phase = seat.id, "play"
    state.turn += 1
    state.allowances = [Allowance(Kind.MINION), Allowance(Kind.ACTION)]
    state.forbidden, seat.forbidden_next_turn = seat.forbidden_next_turn, []
    game.emit("TURN_STARTED", EVERYONE, seat=seat.id, turn=state.turn, heading=True)
    for kind in state.forbidden:
        game.emit("LIMIT_MODIFIED", EVERYONE, seat=seat.id, kind=kind.value, forbidden=True)
    _queue(game, YourTurn)
    game.then(PlayCards(), ScoreBases(), DrawForTurn(), KeepHandLimit(), EndTurn(), PassTurn())


def _queue(game: Game, moment: type[YourTurn | YourTurnEnds]) -> None:
    for _trigger, effect, scope in board.in_play(game, moment):
        if scope.you == game.state.current:
            game.state.triggers.append(Frame(effect, replace(scope, ongoing=True)))


def _draw_for_turn(game: Game, step: DrawForTurn, scope: Scope) -> None:
    game.state.phase = "draw"
    piles.draw(game, game.seat(game.state.current), DRAWN_EACH_TURN)


def _keep_hand_limit(game: Game, step: KeepHandLimit, scope: Scope) -> None:
    seat = game.seat(game.state.current)
    if len(seat.hand) > HAND_LIMIT:
        piles.discard_by_choice(game, seat, len(seat.hand) - HAND_LIMIT, "hand_limit")


def _end_turn(game: Game, step: EndTurn, scope: Scope) -> None:
    game.state.phase = "end"
    _queue(game, YourTurnEnds)


def _pass_turn(game: Game, step: PassTurn, scope: Scope) -> None:
    state = game.state
    state.pieces = [replace(p, added_power=0) if p.added_power else p for p in state.pieces]
    state.forbidden, state.lowered, state.scored = [], {}, []
    best = max(seat.vp for seat in state.seats)
    leaders = [seat.id for seat in state.seats if seat.vp == best]
    if best >= WINNING_POINTS and len(leaders) == 1:
        state.winner, state.phase = leaders[0], "over"
        game.emit("GAME_WON", EVERYONE, seat=state.winner, vp=best)
    else:
        game.then(StartTurn(game.clockwise()[1]))


HANDLERS: Handlers = {
    StartTurn: _start_turn,
    DrawForTurn: _draw_for_turn,
    KeepHandLimit: _keep_hand_limit,
    EndTurn: _end_turn,
    PassTurn: _pass_turn,
}
