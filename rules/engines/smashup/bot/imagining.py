"""A game that agrees with all that one seat can see. The hidden cards are guessed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from rules.engines.core.bot import Sight
from rules.engines.core.draws import Draws
from rules.engines.smashup import board
from rules.engines.smashup.content import Rulebook, build_draft_content
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Game
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import Piece, SeatState, State
from rules.engines.smashup.steps import PlayCards
from rules.engines.smashup.view import Copies, HandCard, PieceView, PlayerView, TableView


def table_of(sight: Sight) -> TableView:
    return cast(TableView, sight.view.table)


def book_of(sight: Sight) -> Rulebook:
    return _book(len(sight.places), tuple(sight.options.model_dump().items()))


@lru_cache(maxsize=32)
def _book(seats: int, options: tuple[tuple[str, Any], ...]) -> Rulebook:
    return Rulebook(build_draft_content(seats, dict(options)))


def imagine(sight: Sight, draws: Draws) -> Game:
    """Work pushed on its stack runs until the current player would be asked for a card.

    Nobody has a play left in it, so any allowance found there afterwards was gained.
    """
    table = table_of(sight)
    shown = list(_in_play(table))
    pieces = [piece for piece, _power in shown]
    seats = []
    for player in table.players:
        hand = _cards(table.hand or ()) if player.seat == sight.seat else []
        unseen, draws = draws.shuffled(_unseen(player, hand, pieces))
        seats.append(_seat(player, hand, unseen))
    state = State(draws, seats, table.current, "play", table.turn, pieces=pieces)
    state.pieces_played = max(map(order_played, pieces), default=0)
    state.forbidden = list(map(Kind, table.limits.forbidden))
    for base in table.bases:
        state.bases.append(base.id)
        state.lowered[base.id] = base.printed_breakpoint - base.breakpoint
        state.scoring = base.id if base.scoring else state.scoring
    state.base_winners = _winners(sight) if state.scoring else []
    game = Game(book_of(sight), state)
    lasting = board.powers(game)
    state.pieces = [
        replace(piece, added_power=power - lasting[piece.uid]) if power else piece
        for piece, power in shown
    ]
    game.then(PlayCards())
    return game


def order_played(piece: Piece) -> int:
    return int(piece.uid.removeprefix("c"))


def _in_play(table: TableView) -> Iterator[tuple[Piece, int | None]]:
    for action in table.resolving:
        yield from _with_attached(action, "")
    for base in table.bases:
        for shown in (*base.actions, *(m for side in base.sides for m in side.minions)):
            yield from _with_attached(shown, base.id)


def _with_attached(
    shown: PieceView, base: str, host: str = ""
) -> Iterator[tuple[Piece, int | None]]:
    named = shown.named_faction.value if shown.named_faction else ""
    piece = Piece(shown.uid, shown.card.id, shown.owner, shown.controller, base, host, 0, named)
    yield piece, shown.power
    for action in shown.attached:
        yield from _with_attached(action, base, shown.uid)


def _cards(piles: Iterable[Copies | HandCard]) -> list[str]:
    return [pile.card.id for pile in piles for _copy in range(pile.count)]


def _unseen(player: PlayerView, hand: list[str], pieces: list[Piece]) -> list[str]:
    dealt = Counter(card for faction in player.factions for card in FACTIONS[faction.value].deck)
    played = [piece.card for piece in pieces if piece.owner == player.seat]
    seen = Counter([*hand, *played, *_cards(player.discard), *_cards(player.revealed)])
    return list((dealt - seen).elements())


def _seat(player: PlayerView, hand: list[str], unseen: list[str]) -> SeatState:
    guessed, revealed = player.hand_size - len(hand), _cards(player.revealed)
    return SeatState(
        id=player.seat,
        factions=[faction.value for faction in player.factions],
        hand=sorted(hand + unseen[:guessed]),
        deck=(revealed + unseen[guessed:])[: player.deck_size],
        discard=_cards(player.discard),
        vp=player.vp,
        forbidden_next_turn=list(map(Kind, player.forbidden_next_turn)),
    )


def _winners(sight: Sight) -> list[str]:
    """The winners of the base that is scoring. Empty until its places have been paid."""
    for event in reversed(sight.events):
        if event.kind == "SCORING_STARTED":
            break
        if event.kind == "BASE_SCORED":
            return [place["seat"] for place in event.data["places"] if place["place"] == 1]
    return []
