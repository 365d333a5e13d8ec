"""What other cards do about a Hit: step in before it lands, or trigger once it has."""

from collections.abc import Iterator
from dataclasses import replace

from rules.engines.core.events import EVERYONE
from rules.engines.smashup import board
from rules.engines.smashup.effects import Cancel, Destroy, Effect, Instead, Prevent
from rules.engines.smashup.game import Game, Handlers, facts_of, naming
from rules.engines.smashup.selectors import It
from rules.engines.smashup.state import Frame, Piece, Scope
from rules.engines.smashup.steps import Hit, How
from rules.engines.smashup.triggers import (
    Affected,
    Affecting,
    Destroyed,
    WouldAffect,
    WouldBeDestroyed,
)


def interrupts(
    game: Game, hit: Hit, targets: list[Piece], source: Scope
) -> Iterator[tuple[Effect, Scope]]:
    # Those that guard a whole base come first, as they may leave the others nothing to do.
    guards = _watchers(game, WouldAffect, targets, source)
    yield from sorted(guards, key=lambda guard: _is_on_a_minion(game, guard[1]))
    if hit.how is How.DESTROY:
        yield from _watchers(game, WouldBeDestroyed, targets, source)


def _is_on_a_minion(game: Game, scope: Scope) -> bool:
    this = game.piece(scope.this)
    return bool(this and this.host)


def _watchers(
    game: Game,
    kind: type[Affecting | Destroyed | WouldBeDestroyed],
    targets: list[Piece],
    source: Scope,
) -> Iterator[tuple[Effect, Scope]]:
    """The abilities with this trigger that the hit sets off, once for each target they watch."""
    for trigger, effect, scope in board.in_play(game, kind):
        if isinstance(trigger, Affecting) and not board.comes_from(
            game, source, trigger.by, trigger.source, scope
        ):
            continue
        for minion in board.pieces(game, trigger.minions, scope):
            if minion in targets:
                yield effect, replace(naming(scope, minion, source.you), answers_run=source.run)


def queue_triggers(game: Game, hit: Hit, targets: list[Piece], source: Scope) -> None:
    """Before the hit lands, since a minion's own abilities leave with it."""
    fired = list(_watchers(game, Affected, targets, source))
    if hit.how is How.DESTROY:
        fired += _watchers(game, Destroyed, targets, source)
    for effect, scope in fired:
        if Frame(effect, scope) not in game.state.triggers:
            game.state.triggers.append(Frame(effect, scope))


def _cancel(game: Game, effect: Cancel, scope: Scope) -> None:
    state = game.state
    cancelled = [frame for frame in state.stack if frame.scope.run == scope.answers_run]
    # The game's own work has no run, and cannot be cancelled.
    if cancelled and scope.answers_run:
        source = cancelled[0].scope
        game.emit("ACTION_CANCELLED", EVERYONE, card=source.card, seat=source.you, by=scope.card)
        state.stack = [f for f in state.stack if f not in cancelled or f.step == Destroy(It.THIS)]


def _spare(game: Game, scope: Scope) -> Scope | None:
    """Take that minion out of the interrupted hit, and say whose hit it is."""
    stack = game.state.stack
    for index, frame in enumerate(stack):
        if isinstance(frame.step, Hit) and frame.scope.run == scope.answers_run:
            spared = (*frame.step.spared, scope.that_minion)
            stack[index] = replace(frame, step=replace(frame.step, spared=spared))
            return frame.scope
    return None


def _prevent(game: Game, effect: Prevent | Instead, scope: Scope) -> None:
    source, minion = _spare(game, scope), game.piece(scope.that_minion)
    if source and minion:
        game.emit("MINION_PROTECTED", EVERYONE, **facts_of(minion), by=source.card)
    if isinstance(effect, Instead):
        game.push(scope, effect.effect)


HANDLERS: Handlers = {Cancel: _cancel, Prevent: _prevent, Instead: _prevent}
