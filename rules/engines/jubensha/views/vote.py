"""The accusation, with the ballots that are still sealed left out."""

from dataclasses import dataclass

from rules.engines.core.actors import DM, SeatId, Viewer
from rules.engines.core.wording import Wording
from rules.engines.jubensha import log, votes
from rules.engines.jubensha.state import Ballot, Stage, State
from rules.engines.jubensha.story import Story


@dataclass(frozen=True, slots=True)
class SealedBallot:
    seat: SeatId
    target: SeatId | None
    target_name: str


@dataclass(frozen=True, slots=True)
class Tally:
    seat: SeatId
    name: str
    votes: int
    voters: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reason:
    voter: str
    text: str


@dataclass(frozen=True, slots=True)
class Count:
    tallies: tuple[Tally, ...]
    abstained: tuple[str, ...]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class VoteView:
    open: bool
    candidates: tuple[SeatId, ...]
    ballots_in: int
    # The viewer's own ballot; for the DM, all of them.
    sealed: tuple[SealedBallot, ...]
    counts: tuple[Count, ...]
    accused: tuple[SeatId, ...]
    verdict: Wording

    @property
    def had_a_tie(self) -> bool:
        """Whether the first count has led to a revote."""
        return len(self.counts) + self.open > 1


def vote(story: Story, state: State, viewer: Viewer) -> VoteView | None:
    is_open = state.stage is Stage.VOTE
    if not is_open and not state.counted:
        return None
    return VoteView(
        open=is_open,
        candidates=votes.candidates(story, state) if is_open else (),
        ballots_in=len(state.sealed),
        sealed=tuple(
            SealedBallot(b.seat, b.target, story.name(b.target) if b.target else "")
            for b in state.sealed
            if viewer in (DM, b.seat)
        ),
        counts=tuple(_count(story, ballots) for ballots in state.counted),
        accused=state.accused,
        verdict="" if is_open else log.verdict(tuple(map(story.name, state.accused))),
    )


def _count(story: Story, ballots: tuple[Ballot, ...]) -> Count:
    voters: dict[SeatId | None, list[str]] = {}
    for ballot in ballots:
        voters.setdefault(ballot.target, []).append(story.name(ballot.seat))
    tallies = (
        Tally(seat, story.name(seat), len(voters[seat]), tuple(voters[seat]))
        for seat in story.seats
        if seat in voters
    )
    return Count(
        tallies=tuple(sorted(tallies, key=lambda t: -t.votes)),
        abstained=tuple(voters.get(None, ())),
        reasons=tuple(Reason(story.name(b.seat), b.reason) for b in ballots if b.reason),
    )
