"""Playing cards: what may be played where, the limits that it uses up, and what it sets off."""

from collections.abc import Iterable
from dataclasses import replace

from rules.engines.core.actors import SeatId
from rules.engines.core.events import EVERYONE
from rules.engines.smashup import board, piles
from rules.engines.smashup.cards import PlayOn
from rules.engines.smashup.effects import ExtraPlay, Forbid
from rules.engines.smashup.game import Game, Handlers, facts_of, naming, scope_of
from rules.engines.smashup.selectors import Kind, Where
from rules.engines.smashup.state import Allowance, Frame, PendingQuestion, Piece, Play, Scope
from rules.engines.smashup.steps import Hit, How, PlayAtOnce, PlayCards, PutAway
from rules.engines.smashup.triggers import MinionPlayed, Played, Timing, YourTurn


def legal_play(game: Game, seat: SeatId, card_id: str, allowed: Iterable[Allowance]) -> Play | None:
    card, state = game.book.cards[card_id], game.state
    places = [allowance.base for allowance in allowed if allowance.kind is card.kind]
    if not places or (seat == state.current and card.kind in state.forbidden):
        return None
    if card.play_on is PlayOn.MINION:
        targets = [minion.uid for minion in game.minions()]
    elif card.play_on is PlayOn.BASE:
        targets = state.bases
    elif card.kind is Kind.MINION:
        targets = board.open_bases(game, seat, card_id)
    else:
        return Play(card_id) if "" in places else None
    targets = [target for target in targets if "" in places or target in places]
    return Play(card_id, tuple(targets)) if targets else None


def offer_hand(
    game: Game, seat: SeatId, topic: str, allowed: list[Allowance], only: list[str] | None = None
) -> tuple[str, str] | None:
    """The card and target chosen, taken from the hand, or None for a pass.

    The player is asked even with nothing to play, since not asking would betray the hand.
    """
    hand = game.seat(seat).hand
    answer = game.answered(topic)
    if answer is None:
        cards = sorted(
            {card for card in hand if only is None or card in only},
            key=lambda card: (game.book.cards[card].kind is Kind.ACTION, card),
        )
        plays = tuple(play for card in cards if (play := legal_play(game, seat, card, allowed)))
        answer = game.ask(PendingQuestion(seat, topic, "play", plays=plays, optional=True))
    if not answer:
        return None
    chosen, target = answer
    hand.remove(chosen)
    return chosen, target


def play(game: Game, seat: SeatId, card_id: str, target: str, owner: SeatId = "") -> None:
    """Play a card that the caller has taken from wherever it was."""
    state, card = game.state, game.book.cards[card_id]
    state.pieces_played += 1
    base = "" if card.play_on is PlayOn.MINION else target
    piece = Piece(f"c{state.pieces_played}", card_id, owner or seat, seat, base)
    state.pieces.append(piece)
    if card.kind is Kind.MINION:
        game.emit("MINION_PLAYED", EVERYONE, **facts_of(piece))
    else:
        game.emit("ACTION_PLAYED", EVERYONE, **facts_of(piece))
        game.then(PutAway(piece.uid))
    scope = game.new_run(scope_of(piece))
    if seat == state.current:
        each_turn = game.book.abilities(YourTurn).get(card_id, ())
        game.push(replace(scope, ongoing=True), *(ability.do for ability in each_turn))
    game.push(scope, *(ability.do for ability in game.book.abilities(Played).get(card_id, ())))
    if card.play_on is PlayOn.MINION:
        game.push(scope, Hit(How.ATTACH, (target,)))
    if card.kind is Kind.MINION:
        _minion_played(game, piece)


def _minion_played(game: Game, minion: Piece) -> None:
    for trigger, effect, scope in board.in_play(game, MinionPlayed):
        is_there = minion.base in board.bases(game, trigger.at, scope)
        if is_there and board.is_player(game, minion.controller, trigger.by, scope):
            named = naming(scope, minion, minion.controller)
            if trigger.timing is Timing.BEFORE_ITS_ABILITY:
                game.push(game.new_run(named), effect)
            else:
                game.state.triggers.append(Frame(effect, named))


def _play_cards(game: Game, step: PlayCards, scope: Scope) -> None:
    state = game.state
    if chosen := offer_hand(game, state.current, "turn", state.allowances):
        card, target = chosen
        kind = game.book.cards[card].kind
        fitting = [a for a in state.allowances if a.kind is kind and a.base in ("", target)]
        # The narrowest goes first, which leaves the player the most.
        state.allowances.remove(max(fitting, key=lambda a: (bool(a.base), bool(a.source))))
        game.then(step)
        play(game, state.current, card, target)


def _play_at_once(game: Game, step: PlayAtOnce, scope: Scope) -> None:
    seat = game.chooser(scope)
    if chosen := offer_hand(game, seat, "extra", [Allowance(step.kind, step.base)]):
        play(game, seat, *chosen)


def _put_away(game: Game, step: PutAway, scope: Scope) -> None:
    action = game.piece(step.piece)
    if action and not action.base:
        piles.put_away(game, action)


def _extra_play(game: Game, effect: ExtraPlay, scope: Scope) -> None:
    state, seat = game.state, game.chooser(scope)
    places = [""] if effect.at is Where.ANYWHERE else board.bases(game, effect.at, scope)
    for base in places:
        piles.limit_modified(game, seat, effect.kind, effect.count, scope.card, base)
        if seat == state.current and state.phase == "play":
            source = scope.this if scope.ongoing else ""
            state.allowances += [Allowance(effect.kind, base, source)] * effect.count
        else:
            game.push(scope, *[PlayAtOnce(effect.kind, base)] * effect.count)


def _forbid(game: Game, effect: Forbid, scope: Scope) -> None:
    for seat in board.players(game, effect.who, scope):
        forbidden = game.seat(seat).forbidden_next_turn
        if effect.kind not in forbidden:
            forbidden.append(effect.kind)
        game.emit("PLAYER_MARKED", EVERYONE, seat=seat, kind=effect.kind.value, by=scope.card)


HANDLERS: Handlers = {
    PlayCards: _play_cards,
    PlayAtOnce: _play_at_once,
    PutAway: _put_away,
    ExtraPlay: _extra_play,
    Forbid: _forbid,
}
