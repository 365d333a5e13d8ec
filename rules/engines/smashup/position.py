"""A table written out in short strings: how a scenario sets one up, and reports the one it ends on.

A card in play is "SEAT CARD". An action that has named a faction is "SEAT CARD FACTION", and a
minion's attachments follow it: "p1 dino_king_rex + p2 dino_upgrade".
"""

from collections.abc import Container
from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field

from rules.engines.core.draws import Draws
from rules.engines.core.wording import Refused, _
from rules.engines.smashup import board
from rules.engines.smashup.cards import PlayOn
from rules.engines.smashup.content import LEAST_SEATS, MOST_SEATS, Rulebook
from rules.engines.smashup.factions import FACTION_OF, FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.state import Piece, SeatState, State
from rules.engines.smashup.steps import StartTurn
from rules.engines.smashup.view import limits_of

# A card with no ability, so that the draw at a turn's end does not reshuffle the discard pile.
FILLER_DECK: Final = ("dino_king_rex",) * 8

Pile = Annotated[list[str], Field(max_length=40)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class GivenPlayer(Form):
    hand: Pile = []
    # Top first.
    deck: Pile = list(FILLER_DECK)
    discard: Pile = []
    vp: int = 0


class GivenBase(Form):
    id: str
    minions: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=40)] = []
    actions: Pile = []


class Position(Form):
    """The start of `turn`'s turn. Unlisted bases fill the table and the base deck, in order."""

    seats: Annotated[int, Field(ge=LEAST_SEATS, le=MOST_SEATS)] = LEAST_SEATS
    turn: str = "p1"
    players: dict[str, GivenPlayer] = {}
    bases: Annotated[list[GivenBase], Field(max_length=MOST_SEATS + 1)] = []


def known(name: str, among: Container[str]) -> str:
    if name not in among:
        raise Refused(_("The scenario names something unknown: %(name)s", name=name))
    return name


def lay_out(book: Rulebook, position: Position, seed: str) -> Game:
    """Raises Refused."""
    seats = [SeatState(seat) for seat in book.seats]
    game = Game(book, State(Draws(seed), seats, known(position.turn, book.seats), "play"))
    state = game.state
    listed = [known(base.id, book.bases) for base in position.bases]
    if len(set(listed)) < len(listed):
        raise Refused(_("The scenario lists a base twice"))
    bases, count = list(dict.fromkeys([*listed, *book.bases])), max(len(seats) + 1, len(listed))
    state.bases, state.base_deck = bases[:count], bases[count:]
    for base in position.bases:
        for entry in base.minions:
            minion, *attached = entry.split("+")
            host = _put(game, minion, base.id, None)
            for action in attached:
                _put(game, action, base.id, PlayOn.MINION, host)
        for action in base.actions:
            _put(game, action, base.id, PlayOn.BASE)
    for seat_id in position.players:
        known(seat_id, book.seats)
    for seat in seats:
        given = position.players.get(seat.id, GivenPlayer())
        owned = [known(card, book.cards) for card in (*given.hand, *given.deck, *given.discard)]
        owned += [piece.card for piece in state.pieces if piece.owner == seat.id]
        seat.factions = sorted({FACTION_OF[card] for card in owned})
        seat.hand, seat.deck = sorted(given.hand), list(given.deck)
        seat.discard, seat.vp = list(given.discard), given.vp
    game.then(StartTurn(state.current))
    return game


def _put(game: Game, entry: str, base: str, play_on: PlayOn | None, host: str = "") -> str:
    words, state = entry.split(), game.state
    if len(words) not in (2, 3):
        raise Refused(_("Write a card in play as a seat and a card's id: %(entry)s", entry=entry))
    seat, card = known(words[0], game.book.seats), game.book.cards[known(words[1], game.book.cards)]
    if card.play_on is not play_on or (play_on is None and card.power is None):
        raise Refused(_("That card cannot be in play there: %(entry)s", entry=entry))
    named = known(words[2], FACTIONS) if words[2:] else ""
    state.pieces_played += 1
    uid = f"c{state.pieces_played}"
    state.pieces.append(Piece(uid, card.id, seat, seat, base, host, named_faction=named))
    return uid


def written(game: Game, piece: Piece) -> str:
    attached = sorted(written(game, p) for p in game.worn_by(piece))
    return " + ".join([f"{piece.controller} {piece.card} {piece.named_faction}".strip(), *attached])


def snapshot(game: Game) -> dict[str, Any]:
    """Everything, secrets included, as plain JSON. Lists are sorted, but for decks."""
    state, power, limits = game.state, board.powers(game), limits_of(game)
    question = state.question
    return {
        "turn": state.current,
        "asked": f"{question.seat} {question.topic}" if question else "",
        "winner": state.winner,
        "limits": {
            "minions": limits.minions,
            "actions": limits.actions,
            "only_at": sorted(base.value for base in limits.only_at),
        },
        "players": {
            seat.id: {
                "hand": list(seat.hand),
                "hand_size": len(seat.hand),
                "deck": list(seat.deck),
                "deck_size": len(seat.deck),
                "discard": sorted(seat.discard),
                "discard_size": len(seat.discard),
                "vp": seat.vp,
            }
            for seat in state.seats
        },
        "bases": {
            base: {
                "minions": sorted(written(game, minion) for minion in game.minions(base)),
                "actions": sorted(written(game, action) for action in game.actions_on(base)),
                "power": dict.fromkeys(game.book.seats, 0) | board.totals(game, base, power),
                "breakpoint": board.breakpoint_of(game, base),
            }
            for base in state.bases
        },
    }
