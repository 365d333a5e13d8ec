"""Effects on hands and decks."""

from dataclasses import replace

from rules.engines.core.events import EVERYONE, only
from rules.engines.smashup import board, piles, playing
from rules.engines.smashup.cards import PlayOn
from rules.engines.smashup.choosing import card_in, choose, seat_in
from rules.engines.smashup.effects import (
    Discard,
    Draw,
    PlayAsExtra,
    PutUnderDeck,
    ReorderRest,
    Reveal,
    Search,
    ShuffleDeck,
    TakeIntoHand,
)
from rules.engines.smashup.game import Game, Handlers
from rules.engines.smashup.selectors import Player, WholeHand
from rules.engines.smashup.state import About, Allowance, PendingQuestion, Play, Scope
from rules.engines.smashup.steps import Conceal


def _draw(game: Game, effect: Draw, scope: Scope) -> None:
    count = board.amount(game, effect.count, scope)
    for seat in board.players(game, effect.who, scope):
        piles.draw(game, game.seat(seat), count)


def _discard(game: Game, effect: Discard, scope: Scope) -> None:
    seats = board.players(game, effect.who, scope)
    if len(seats) != 1:
        for each in reversed(seats):
            game.push(replace(scope, that_player=each), replace(effect, who=Player.THAT))
        return
    seat = game.seat(seats[0])
    count = len(seat.hand) if isinstance(effect.count, WholeHand) else effect.count
    if effect.at_random:
        drawn = piles.shuffled(game, seat.hand)[:count]
        piles.discard(game, seat, drawn, at_random=True, by=scope.card)
    else:
        piles.discard_by_choice(game, seat, count, "discard", scope.card)


def _reveal(game: Game, effect: Reveal, scope: Scope) -> None:
    for seat in map(game.seat, board.players(game, effect.who, scope)):
        piles.stock(game, seat, effect.count)
        if cards := seat.deck[: effect.count]:
            seat.revealed = len(cards)
            game.emit("CARDS_REVEALED", EVERYONE, seat=seat.id, cards=cards)
    game.then(Conceal())
    game.push(scope, effect.then)


def _conceal(game: Game, step: Conceal, scope: Scope) -> None:
    for seat in game.state.seats:
        seat.revealed = 0


def _take_revealed(game: Game, option: str) -> str:
    seat, card = game.seat(seat_in(option)), card_in(option)
    seat.deck.remove(card)
    seat.revealed -= 1
    return card


def _take_into_hand(game: Game, effect: TakeIntoHand, scope: Scope) -> None:
    chosen = choose(game, effect.target, scope, "take")
    for seat in game.state.seats:
        if cards := sorted(_take_revealed(game, o) for o in chosen if seat_in(o) == seat.id):
            piles.add_to_hand(seat, cards)
            game.emit("CARDS_TAKEN", EVERYONE, seat=seat.id, cards=cards)


def as_extra(game: Game, option: str, scope: Scope) -> Play | None:
    """How a revealed card could be played now."""
    card = game.book.cards[card_in(option)]
    return playing.legal_play(game, game.chooser(scope), card.id, [Allowance(card.kind)])


def _play_as_extra(game: Game, effect: PlayAsExtra, scope: Scope) -> None:
    chosen = choose(game, effect.target, scope, "play", lambda o: bool(as_extra(game, o, scope)))
    play = as_extra(game, chosen[0], scope) if chosen else None
    if play is None:
        return
    seat, target = game.chooser(scope), ""
    if play.targets:
        about: About = "piece" if game.book.cards[play.card].play_on is PlayOn.MINION else "base"
        (target,) = game.ask(PendingQuestion(seat, "place", about, play.targets, card=play.card))
    _take_revealed(game, chosen[0])
    # The played card may draw, shuffle or reveal in its turn.
    _conceal(game, Conceal(), scope)
    playing.play(game, seat, play.card, target, owner=seat_in(chosen[0]))


def _reorder_rest(game: Game, effect: ReorderRest, scope: Scope) -> None:
    seat = game.seat(game.chooser(scope))
    left, order = sorted(seat.deck[: seat.revealed]), list[str]()
    if len(set(left)) < 2:
        return
    # Stopping once the rest are alike would tell the table how the order ends.
    while len(left) > 1:
        topic = "next_card" if order else "top_card"
        question = PendingQuestion(
            seat.id, topic, "card", tuple(dict.fromkeys(left)), card=scope.card
        )
        order += game.ask(question, str(len(order)))
        left.remove(order[-1])
    seat.deck[: seat.revealed] = order + left
    game.emit("DECK_REORDERED", only(seat.id), seat=seat.id, cards=order + left)


def _search(game: Game, effect: Search, scope: Scope) -> None:
    seat = game.seat(game.chooser(scope))
    options = sorted({card for card in seat.deck if game.book.cards[card].kind is effect.kind})
    if options:
        (card,) = game.ask(
            PendingQuestion(seat.id, "take", "card", tuple(options), card=scope.card)
        )
        seat.deck.remove(card)
        piles.add_to_hand(seat, [card])
        game.emit("CARDS_TAKEN", EVERYONE, seat=seat.id, cards=[card])


def _shuffle_deck(game: Game, effect: ShuffleDeck, scope: Scope) -> None:
    seat = game.seat(game.chooser(scope))
    if effect.with_hand:
        seat.deck, seat.hand = seat.deck + seat.hand, []
    seat.deck, seat.revealed = piles.shuffled(game, seat.deck), 0
    game.emit("DECK_SHUFFLED", EVERYONE, seat=seat.id, with_hand=effect.with_hand)


def _put_under_deck(game: Game, effect: PutUnderDeck, scope: Scope) -> None:
    seat, card = game.seat(scope.owner), scope.that_card
    # A reshuffle may have taken it meanwhile.
    if card in seat.discard:
        del seat.discard[-1 - seat.discard[::-1].index(card)]
        seat.deck.append(card)
        game.emit("CARD_PUT_UNDER_DECK", EVERYONE, seat=seat.id, card=card, by=scope.card)


HANDLERS: Handlers = {
    Draw: _draw,
    Discard: _discard,
    Reveal: _reveal,
    Conceal: _conceal,
    TakeIntoHand: _take_into_hand,
    PlayAsExtra: _play_as_extra,
    ReorderRest: _reorder_rest,
    Search: _search,
    ShuffleDeck: _shuffle_deck,
    PutUnderDeck: _put_under_deck,
}
