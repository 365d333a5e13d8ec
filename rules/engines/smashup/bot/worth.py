"""What a position is worth to one seat, roughly in VP. It reads effects, and names no card."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.smashup import board
from rules.engines.smashup.cards import Card
from rules.engines.smashup.effects import Bonus, Each, GainPoints, Unplayable
from rules.engines.smashup.game import Game, scope_of, scope_of_base
from rules.engines.smashup.selectors import Kind, Player
from rules.engines.smashup.state import Piece, SeatState
from rules.engines.smashup.triggers import Played, WhenScoring
from rules.engines.smashup.turns import DRAWN_EACH_TURN, HAND_LIMIT, WINNING_POINTS

CARD_IN_HAND: Final = 0.2
# One that the turn's draw would push over the hand limit.
SPARE_CARD: Final = 0.02
MINION: Final = 0.3
POWER: Final = 0.08
LASTING_ABILITY: Final = 0.45
BARRED: Final = 0.5
EXTRA_PLAY: Final = {Kind.MINION: 0.9, Kind.ACTION: 0.15}
# The share of a base's likely awards that counts before it breaks.
NOT_YET: Final = 0.6
# The share of its worth that a card keeps on a base about to score, where it has done its work.
LEAVING: Final = 0.7
VICTORY: Final = 20


def worth(game: Game, me: SeatId, plays_left: Mapping[Kind, int]) -> float:
    """My expected points minus my rivals', with most weight on the leading rival."""
    state, power = game.state, board.powers(game)
    points = {seat.id: seat.vp for seat in state.seats}
    hopes = {seat.id: _off_the_table(seat) for seat in state.seats}
    lasting = {m.uid: power[m.uid] - m.added_power for m in game.minions()}
    # How much of its worth a card on each base keeps.
    staying = {}
    for base in state.bases:
        if base == state.scoring and state.base_winners:
            staying[base] = 0.0
        elif base == state.scoring or board.is_ready_to_score(game, base, power):
            staying[base] = LEAVING
            for seat, paid in _paid(game, base, power):
                points[seat] += paid
        else:
            staying[base] = 1.0
            for seat, likely in _likely(game, base, lasting):
                hopes[seat] += NOT_YET * likely
    for piece in state.pieces:
        if piece.base:
            for seat, value in _in_play(game, piece, lasting):
                hopes[seat] += staying[piece.base] * value
    first, second, *_rest = sorted(points, key=points.__getitem__, reverse=True)
    if points[first] >= WINNING_POINTS and points[first] > points[second]:
        hopes[first] += VICTORY
    others = [points[seat] + hopes[seat] for seat in points if seat != me]
    rivals = (max(others) + sum(others) / len(others)) / 2
    return points[me] + hopes[me] + _extra_plays(game, me, plays_left) - rivals


def worth_holding(card: Card) -> float:
    """A rough value of a card in hand, good only for ranking cards against each other."""
    return (card.power or 1.5) + 0.5 * len(card.abilities) + 0.5 * bool(card.play_on)


def _off_the_table(seat: SeatState) -> float:
    kept = min(len(seat.hand), HAND_LIMIT - DRAWN_EACH_TURN)
    hand = CARD_IN_HAND * kept + SPARE_CARD * (len(seat.hand) - kept)
    return hand - BARRED * len(seat.forbidden_next_turn)


def _extra_plays(game: Game, me: SeatId, plays_left: Mapping[Kind, int]) -> float:
    """The worth of the extra plays gained, counting only those with a card in hand to use."""
    if not game.state.allowances or game.state.current != me:
        return 0
    gained = Counter(allowance.kind for allowance in game.state.allowances)
    held = Counter(game.book.cards[card].kind for card in game.seat(me).hand)
    return sum(
        EXTRA_PLAY[kind] * count for kind, count in (gained & (held - Counter(plays_left))).items()
    )


def _paid(game: Game, base: str, power: Mapping[str, int]) -> Iterator[tuple[SeatId, int]]:
    """The points that each player would get if the base scored now."""
    for seat, place in board.ranking(board.totals(game, base, power)).items():
        yield seat, _prize(game, base, seat, place, power)


def _likely(game: Game, base: str, power: Mapping[str, int]) -> Iterator[tuple[SeatId, float]]:
    """Each player's expected points here, if all add the missing power in equal parts."""
    totals, seats = board.totals(game, base, power), game.book.seats
    breakpoint_ = game.book.bases[base].breakpoint
    missing = max(breakpoint_ - sum(totals.values()), 1)
    weights = {seat: (totals.get(seat, 0) + missing / len(seats)) ** 3 for seat in seats}
    for seat, place in board.ranking(weights).items():
        wins = weights[seat] / sum(weights.values())
        first = _prize(game, base, seat, 1, power)
        lower = _prize(game, base, seat, max(place, 2), power)
        present = 1 if seat in totals else 0.8 * missing / breakpoint_
        yield seat, wins * first + (1 - wins) * lower * present


def _prize(game: Game, base: str, seat: SeatId, place: int, power: Mapping[str, int]) -> int:
    """The place's award, and what the base's own ability pays as it scores."""
    points = game.book.bases[base].award(place)
    for ability in game.book.abilities(WhenScoring).get(base, ()):
        match ability.do:
            case Each(who, GainPoints(amount)) if place == 1 or who is not Player.WINNER:
                scope = replace(scope_of_base(base), that_player=seat)
                points += board.amount(game, amount, scope, power)
    return points


def _in_play(game: Game, piece: Piece, power: Mapping[str, int]) -> Iterator[tuple[SeatId, float]]:
    if piece.uid in power:
        yield piece.controller, MINION + POWER * power[piece.uid]
        return
    # What is attached to a minion serves whoever has the minion.
    served = (game.piece(piece.host) or piece).controller
    for ability in game.book.cards[piece.card].abilities:
        if isinstance(ability.do, Unplayable):
            yield from _barred(game, piece, ability.do)
        # A bonus already shows in the powers.
        elif not isinstance(ability.on, Played) and not isinstance(ability.do, Bonus):
            # The fuller the base, the sooner the card is discarded with it.
            total = sum(board.totals(game, piece.base, power).values())
            room = 1 - total / (3 * game.book.bases[piece.base].breakpoint)
            yield served, LASTING_ABILITY * room


def _barred(game: Game, piece: Piece, rule: Unplayable) -> Iterator[tuple[SeatId, float]]:
    for seat in board.players(game, rule.by, scope_of(piece)):
        if not rule.of_named_faction or piece.named_faction in game.seat(seat).factions:
            yield seat, -BARRED
