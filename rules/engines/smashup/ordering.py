"""The order in which waiting triggers resolve."""

from rules.engines.smashup.effects import Each, ExtraPlay, GainPoints
from rules.engines.smashup.game import Game, Handlers
from rules.engines.smashup.joining import has_work
from rules.engines.smashup.state import Frame, Question, Scope
from rules.engines.smashup.steps import NextTrigger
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
    """The current player chooses, where the order could matter."""
    options: dict[str, Frame] = {}
    for frame in triggers:
        if _only_gives(frame.step):
            return frame
        # A base's trigger belongs to no seat.
        options.setdefault(f"{frame.scope.you}/{frame.scope.card}".lstrip("/"), frame)
    if len(options) == 1:
        return triggers[0]
    (chosen,) = game.ask(Question(game.state.current, "order", "trigger", tuple(options)))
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


HANDLERS: Handlers = {NextTrigger: _next_trigger}
