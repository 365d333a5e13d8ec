"""Moves cards between hands, decks, discard piles and the table."""

from collections.abc import Iterable

from rules.engines.core.events import EVERYONE, only
from rules.engines.smashup.choosing import card_in, numbered
from rules.engines.smashup.game import Game, facts_of
from rules.engines.smashup.state import PendingQuestion, Piece, SeatState


def shuffled(game: Game, cards: Iterable[str]) -> list[str]:
    result, game.state.draws = game.state.draws.shuffled(list(cards))
    return result


def stock(game: Game, seat: SeatState, count: int) -> None:
    """If the deck is short of `count` cards, shuffle the discard pile in under it."""
    if len(seat.deck) < count and seat.discard:
        game.emit("DECK_RESHUFFLED", EVERYONE, seat=seat.id, count=len(seat.discard))
        seat.deck, seat.discard = seat.deck + shuffled(game, seat.discard), []


def add_to_hand(seat: SeatState, cards: Iterable[str]) -> None:
    seat.hand = sorted([*seat.hand, *cards])


def draw(game: Game, seat: SeatState, count: int) -> None:
    stock(game, seat, count)
    drawn, seat.deck = seat.deck[:count], seat.deck[count:]
    if drawn:
        add_to_hand(seat, drawn)
        game.emit("CARDS_DRAWN", EVERYONE, seat=seat.id, count=len(drawn))
        game.emit("DRAW_SEEN", only(seat.id), seat=seat.id, cards=drawn)


def discard(
    game: Game, seat: SeatState, cards: Iterable[str], at_random: bool = False, by: str = ""
) -> None:
    """`by` is the card or base that forces it, if one does."""
    if gone := sorted(cards):
        for card in gone:
            seat.hand.remove(card)
        seat.discard += gone
        game.emit("CARDS_DISCARDED", EVERYONE, seat=seat.id, cards=gone, at_random=at_random, by=by)


def discard_by_choice(game: Game, seat: SeatState, count: int, topic: str, card: str = "") -> None:
    """Whether the player is asked depends on the hand's size alone, which all can see."""
    chosen = tuple(seat.hand)
    if count < len(seat.hand):
        options = tuple(dict.fromkeys(seat.hand)) if count == 1 else numbered(seat.hand)
        chosen = game.ask(PendingQuestion(seat.id, topic, "card", options, count, count, card))
    discard(game, seat, map(card_in, chosen), by=card)


def lift(game: Game, piece: Piece) -> None:
    """Take a card off the table, for the caller to put somewhere. Its attachments are discarded."""
    state = game.state
    state.pieces = [other for other in state.pieces if other.uid != piece.uid]
    for lapsed in [allowance for allowance in state.allowances if allowance.source == piece.uid]:
        state.allowances.remove(lapsed)
        limit_modified(game, state.current, lapsed.kind, -1, piece.card, lapsed.base)
    for action in game.worn_by(piece):
        detach(game, action, "host_left")


def put_away(game: Game, piece: Piece) -> None:
    lift(game, piece)
    game.seat(piece.owner).discard.append(piece.card)


def detach(game: Game, action: Piece, reason: str) -> None:
    game.emit("ONGOING_DETACHED", EVERYONE, **facts_of(action), reason=reason)
    put_away(game, action)


def limit_modified(game: Game, seat: str, kind: str, change: int, by: str, base: str = "") -> None:
    game.emit(
        "LIMIT_MODIFIED", EVERYONE, seat=seat, kind=str(kind), change=change, by=by, base=base
    )
