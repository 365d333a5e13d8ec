"""Counting a vote, for the election and the day alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.state import Ballot, Count, Poll

# Every state holds them. Earlier ones are still in the log.
MOST_POLLS: Final = 20

LINES: Final = {
    "votes_for": _("Votes for %(target)s: %(score)s (%(seats)s)"),
    "extra_vote": _("%(target)s is cursed, and has one vote more."),
    "abstentions": _("Abstained: %(seats)s"),
}


@dataclass(frozen=True, slots=True)
class VoteResult:
    # Those with the top score. Empty when no vote was cast.
    leaders: tuple[SeatId, ...]
    top_score: float
    abstentions: int


def count_aloud(
    game: Game,
    ballots: Iterable[Ballot],
    weights: Mapping[SeatId, float],
    kind: str = "exile",
    extra: Sequence[SeatId] = (),
) -> VoteResult:
    """Count and announce the votes. A ballot by or for a seat that has since died is void."""
    voters: dict[SeatId | None, list[SeatId]] = {}
    for ballot in ballots:
        if game.is_alive(ballot.voter) and game.is_alive(ballot.target or ballot.voter):
            voters.setdefault(ballot.target, []).append(ballot.voter)
    for seat in extra:
        game.announce("extra_vote", target=seat)
        voters.setdefault(seat, [])
    scores = {
        target: sum(weights.get(voter, 1) for voter in voters[target]) + extra.count(target)
        for target in game.book.seats
        if target in voters
    }
    counts = []
    for target in sorted(scores, key=lambda seat: -scores[seat]):
        seats = game.in_seat_order(voters[target])
        if seats:
            game.announce("votes_for", target=target, score=scores[target], seats=list(seats))
        counts.append(Count(target, seats, scores[target]))
    if abstainers := game.in_seat_order(voters.get(None, ())):
        game.announce("abstentions", seats=list(abstainers))
        counts.append(Count(None, abstainers, len(abstainers)))
    if counts:
        game.update(polls=(*game.state.polls, Poll(game.round, kind, tuple(counts)))[-MOST_POLLS:])
    top = max(scores.values(), default=0)
    return VoteResult(tuple(seat for seat in scores if scores[seat] == top), top, len(abstainers))
