"""Works through the stack, and the triggers that wait, until a player must be asked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from rules.engines.core.events import EVERYONE
from rules.engines.smashup import compound_effects, decks, hits, opening, playing, scoring, turns
from rules.engines.smashup.compound_effects import has_work
from rules.engines.smashup.effects import Each, ExtraPlay, GainPoints
from rules.engines.smashup.game import AwaitingAnswer, Declined, Game, Handlers
from rules.engines.smashup.state import Frame, PendingQuestion, Scope
from rules.engines.smashup.steps import Flow, NextTrigger
from rules.engines.smashup.tree import Node


def _next_trigger(game: Game, step: NextTrigger, scope: Scope) -> None:
    state = game.state
    if live := [frame for frame in state.triggers if _is_live(game, frame)]:
        first = _first_of(game, live)
        state.triggers.remove(first)
        game.push(game.new_run(first.scope), first.step)
    else:
        state.triggers = []


def _first_of(game: Game, triggers: list[Frame]) -> Frame:
    """The trigger to resolve next. The current player chooses, where the order could matter."""
    options: dict[str, Frame] = {}
    for frame in triggers:
        if _only_gives(frame.step):
            return frame
        # A base's trigger belongs to no seat.
        options.setdefault(f"{frame.scope.you}/{frame.scope.card}".lstrip("/"), frame)
    if len(options) == 1:
        return triggers[0]
    (chosen,) = game.ask(PendingQuestion(game.state.current, "order", "trigger", tuple(options)))
    return options[chosen]


def _is_live(game: Game, trigger: Frame) -> bool:
    """A card that has left play triggers no more, except on what happened to itself."""
    scope = trigger.scope
    present = scope.this in (scope.that_minion, *game.state.bases) or game.piece(scope.this)
    return bool(present) and has_work(game, trigger.step, scope)


def _only_gives(effect: Node) -> bool:
    if isinstance(effect, Each):
        return _only_gives(effect.effect)
    return isinstance(effect, GainPoints | ExtraPlay)


HANDLERS: Final[Handlers] = {
    **opening.HANDLERS,
    **turns.HANDLERS,
    **playing.HANDLERS,
    **scoring.HANDLERS,
    **compound_effects.HANDLERS,
    NextTrigger: _next_trigger,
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
