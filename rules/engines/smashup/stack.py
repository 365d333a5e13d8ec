"""Works through the stack until someone must be asked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from rules.engines.core.events import EVERYONE
from rules.engines.smashup import decks, hits, joining, opening, ordering, playing, scoring, turns
from rules.engines.smashup.game import AwaitingAnswer, Declined, Game, Handlers
from rules.engines.smashup.steps import Flow, NextTrigger

HANDLERS: Final[Handlers] = {
    **opening.HANDLERS,
    **turns.HANDLERS,
    **playing.HANDLERS,
    **scoring.HANDLERS,
    **joining.HANDLERS,
    **ordering.HANDLERS,
    **hits.HANDLERS,
    **decks.HANDLERS,
}


def run_on(game: Game) -> None:
    state = game.state
    while not (state.question or state.undecided or state.winner):
        if state.triggers and isinstance(state.stack[-1].step, Flow):
            game.then(NextTrigger())
        frame = state.stack.pop()
        game.begin(frame)
        try:
            HANDLERS[type(frame.step)](game, frame.step, frame.scope)
        except AwaitingAnswer as pause:
            state.stack.append(frame)
            state.question = pause.question
            state.questions_asked += 1
        except Declined:
            seat = game.chooser(frame.scope)
            game.emit("ABILITY_DECLINED", EVERYONE, seat=seat, card=frame.scope.card)


def answer(game: Game, values: Sequence[str]) -> None:
    """Give the top frame what it asked for. No values is a pass."""
    state = game.state
    assert state.question is not None
    frame = state.stack[-1]
    state.stack[-1] = replace(frame, answers={**frame.answers, state.question.key: tuple(values)})
    state.question = None
