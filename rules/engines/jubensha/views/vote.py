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
    target: str | None
    target_name: Wording


@dataclass(frozen=True, slots=True)
class Tally:
    # Or a suspect who is no player.
    seat: str
    name: Wording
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
    # The case's title, in a script that lists cases.
    case: Wording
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
    talk_goes_on = state.stage is Stage.TALK and state.phase < story.order.reveal
    if talk_goes_on or not (is_open or state.counted):
        return None
    return VoteView(
        open=is_open,
        case=votes.current_case(story, state).title,
        candidates=votes.candidates(story, state) if is_open else (),
        ballots_in=len(state.sealed),
        sealed=tuple(
            SealedBallot(b.seat, b.target, story.suspect_name(b.target) if b.target else "")
            for b in state.sealed
            if viewer in (DM, b.seat)
        ),
        counts=tuple(_count(story, state, ballots) for ballots in state.counted),
        accused=state.accused,
        verdict="" if is_open else log.verdict(tuple(map(story.suspect_name, state.accused))),
    )


def _count(story: Story, state: State, ballots: tuple[Ballot, ...]) -> Count:
    voters: dict[SeatId | None, list[str]] = {}
    for ballot in ballots:
        voters.setdefault(ballot.target, []).append(story.name(ballot.seat))
    tallies = (
        Tally(seat, story.suspect_name(seat), len(voters[seat]), tuple(voters[seat]))
        for seat in votes.suspects(story, state)
        if seat in voters
    )
    return Count(
        tallies=tuple(sorted(tallies, key=lambda t: -t.votes)),
        abstained=tuple(voters.get(None, ())),
        reasons=tuple(Reason(story.name(b.seat), b.reason) for b in ballots if b.reason),
    )
