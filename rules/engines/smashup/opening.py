"""Before the first turn: factions, bases, hands and the mulligan."""

from collections import Counter
from math import ceil
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.events import EVERYONE
from rules.engines.smashup import piles
from rules.engines.smashup.content import FACTIONS_IN_A_DECK, Rulebook
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Game, Handlers
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import PendingQuestion, Scope, SeatState, State
from rules.engines.smashup.steps import DealHands, PickFaction, StartTurn

FIRST_HAND: Final = 5


def new_game(book: Rulebook, seed: str) -> Game:
    first, draws = Draws(seed).pick(book.seats)
    game = Game(book, State(draws, [SeatState(seat) for seat in book.seats], first, "factions"))
    game.emit("GAME_STARTED", EVERYONE, seat=first)
    game.then(DealHands(), StartTurn(first))
    if book.decks is None:
        order = game.clockwise()
        game.then(*(PickFaction(seat) for seat in [*order, *reversed(order)]))
    else:
        for seat, factions in zip(game.state.seats, book.decks, strict=True):
            seat.factions = list(factions)
    return game


def _pick_faction(game: Game, step: PickFaction, scope: Scope) -> None:
    """The box holds as few sets of each faction as this table needs."""
    seat, seats = game.seat(step.seat), game.state.seats
    sets = ceil(len(seats) * FACTIONS_IN_A_DECK / len(FACTIONS))
    taken = Counter(faction for other in seats for faction in other.factions)
    new = [faction for faction in FACTIONS if faction not in seat.factions]
    options = [faction for faction in new if taken[faction] < sets] or new
    (faction,) = game.ask(PendingQuestion(seat.id, "faction", "faction", tuple(options)))
    seat.factions.append(faction)
    game.emit("FACTION_PICKED", EVERYONE, seat=seat.id, faction=faction)


def _deal_hands(game: Game, step: DealHands, scope: Scope) -> None:
    state = game.state
    bases, count = piles.shuffled(game, game.book.bases), len(state.seats) + 1
    state.bases, state.base_deck = bases[:count], bases[count:]
    game.emit("BASES_LAID", EVERYONE, bases=list(state.bases))
    for seat in state.seats:
        seat.deck = piles.shuffled(game, (c for f in seat.factions for c in FACTIONS[f].deck))
        piles.draw(game, seat, FIRST_HAND)
    # Everyone is asked, or keeping a hand with no minion would show it.
    state.phase, state.undecided = "mulligan", game.clockwise()


def may_redraw(game: Game, seat: SeatId) -> bool:
    return all(game.book.cards[card].kind is Kind.ACTION for card in game.seat(seat).hand)


def settle_hand(game: Game, seat_id: SeatId, redraw: bool) -> None:
    seat = game.seat(seat_id)
    game.state.undecided.remove(seat_id)
    game.emit("HAND_REDRAWN" if redraw else "HAND_KEPT", EVERYONE, seat=seat_id)
    if redraw:
        piles.discard(game, seat, seat.hand)
        piles.draw(game, seat, FIRST_HAND)


HANDLERS: Handlers = {PickFaction: _pick_faction, DealHands: _deal_hands}
