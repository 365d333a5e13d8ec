"""Effects on cards in play.

A minion is affected only through a `Hit`, which other cards may interrupt or trigger on.
"""

from collections.abc import Iterator
from dataclasses import replace

from rules.engines.core.events import EVERYONE
from rules.engines.smashup import board, piles
from rules.engines.smashup.choosing import choose
from rules.engines.smashup.effects import (
    AddPower,
    Cancel,
    Destination,
    Destroy,
    Effect,
    Instead,
    LowerBreakpoint,
    Move,
    Prevent,
    ReturnToHand,
)
from rules.engines.smashup.game import Game, Handlers, facts_of, naming
from rules.engines.smashup.selectors import It
from rules.engines.smashup.state import Frame, PendingQuestion, Piece, Scope
from rules.engines.smashup.steps import Hit, How
from rules.engines.smashup.triggers import (
    Affected,
    Affecting,
    Destroyed,
    WouldAffect,
    WouldBeDestroyed,
)


def _destroy(game: Game, effect: Destroy, scope: Scope) -> None:
    chosen = choose(game, effect.target, scope, "destroy")
    for action in game.attached():
        if action.uid in chosen:
            piles.detach(game, action, "destroyed")
    game.push(scope, Hit(How.DESTROY, tuple(chosen)))


def _move(game: Game, effect: Move, scope: Scope) -> None:
    chosen = choose(game, effect.target, scope, "move")
    minions = [minion for minion in game.minions() if minion.uid in chosen]
    if not minions:
        return
    if effect.to is Destination.SCORING_BASE:
        bases = [game.state.scoring] * len(minions)
    elif effect.to is Destination.ONE_OTHER_BASE:
        bases = [_destination(game, minions, scope)] * len(minions)
    else:
        bases = [_destination(game, [minion], scope) for minion in minions]
    game.push(scope, Hit(How.MOVE, tuple(minion.uid for minion in minions), tuple(bases)))


def _destination(game: Game, minions: list[Piece], scope: Scope) -> str:
    options = tuple(base for base in game.state.bases if any(m.base != base for m in minions))
    subject = minions[0].uid if len(minions) == 1 else ""
    question = PendingQuestion(
        game.chooser(scope), "destination", "base", options, card=scope.card, subject=subject
    )
    return game.ask(question, subject)[0]


def _return(game: Game, effect: ReturnToHand, scope: Scope) -> None:
    game.push(scope, Hit(How.RETURN, tuple(choose(game, effect.target, scope, "return"))))


def _add_power(game: Game, effect: AddPower, scope: Scope) -> None:
    chosen = tuple(choose(game, effect.target, scope, "add_power"))
    game.push(scope, Hit(How.ADD_POWER, chosen, amount=board.amount(game, effect.amount, scope)))


def _lower_breakpoint(game: Game, effect: LowerBreakpoint, scope: Scope) -> None:
    amount, lowered = board.amount(game, effect.amount, scope), game.state.lowered
    for base in board.bases(game, effect.at, scope):
        lowered[base] = lowered.get(base, 0) + amount
        now = board.breakpoint_of(game, base)
        game.emit("BREAKPOINT_MODIFIED", EVERYONE, base=base, breakpoint=now, by=scope.card)


def _hit(game: Game, hit: Hit, source: Scope) -> None:
    aimed_at = [m for m in game.minions() if m.uid in hit.targets and m.uid not in hit.spared]
    targets = [minion for minion in aimed_at if not board.is_immune(game, minion, source)]
    for effect, scope in interrupts(game, hit, targets, source):
        interrupt = f"{scope.this} {scope.that_minion}"
        if interrupt not in hit.heard:
            # The hit waits under it, and is then tried again.
            game.push(source, replace(hit, heard=(*hit.heard, interrupt)))
            game.push(game.new_run(scope), effect)
            return
    for minion in aimed_at:
        if minion not in targets:
            game.emit("MINION_PROTECTED", EVERYONE, **facts_of(minion), by=source.card)
    queue_triggers(game, hit, targets, source)
    for minion in targets:
        _apply(game, hit, minion, source)


def _apply(game: Game, hit: Hit, minion: Piece, source: Scope) -> None:
    facts = facts_of(minion) | {"by": source.card}
    match hit.how:
        case How.DESTROY:
            game.emit("MINION_DESTROYED", EVERYONE, **facts)
            piles.put_away(game, minion)
        case How.RETURN:
            game.emit("MINION_RETURNED", EVERYONE, **facts)
            piles.lift(game, minion)
            piles.add_to_hand(game.seat(minion.owner), [minion.card])
        case How.MOVE:
            base = hit.destinations[hit.targets.index(minion.uid)]
            if base not in ("", minion.base):
                game.emit("MINION_MOVED", EVERYONE, **facts, to=base)
                for piece in (minion, *game.worn_by(minion)):
                    game.change(piece.uid, base=base)
        case How.ADD_POWER:
            game.emit("POWER_MODIFIED", EVERYONE, **facts, amount=hit.amount)
            game.change(minion.uid, added_power=minion.added_power + hit.amount)
        case How.ATTACH:
            game.emit("ONGOING_ATTACHED", EVERYONE, **facts)
            game.change(source.this, base=minion.base, host=minion.uid)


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


HANDLERS: Handlers = {
    Destroy: _destroy,
    Move: _move,
    ReturnToHand: _return,
    AddPower: _add_power,
    LowerBreakpoint: _lower_breakpoint,
    Hit: _hit,
    Cancel: _cancel,
    Prevent: _prevent,
    Instead: _prevent,
}
