"""The accusation: sealed ballots, the count and the tie rule, once for each case."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.jubensha.cases import Case
from rules.engines.jubensha.state import Ballot, PastVote, Stage, State
from rules.engines.jubensha.story import Story


def current_case(story: Story, state: State) -> Case:
    """The case that is being voted on, or that was last."""
    return story.cases_by_vote[len(state.past_votes)]


def case_due(story: Story, state: State) -> Case | None:
    """The case to vote on before the table leaves this phase."""
    waiting = story.cases_by_vote[len(state.past_votes) + bool(state.counted) :]
    return waiting[0] if waiting and waiting[0].voted_after <= state.phase else None


def finished(story: Story, state: State) -> list[tuple[Case, PastVote]]:
    """Each case that has its verdict, in the script's order."""
    held = list(state.past_votes)
    if state.counted and state.stage is not Stage.VOTE:
        held.append(PastVote(state.counted, state.accused))
    pairs = zip(story.cases_by_vote, held, strict=False)
    return sorted(pairs, key=lambda pair: story.cases.index(pair[0]))


def verdicts(story: Story, state: State) -> list[tuple[Case, tuple[str, ...]]]:
    return [(case, vote.accused) for case, vote in finished(story, state)]


def suspects(story: Story, state: State) -> tuple[str, ...]:
    return (*story.seats, *current_case(story, state).outsiders)


def candidates(story: Story, state: State) -> tuple[str, ...]:
    """A voter is among them: in some stories the culprit only finds out at the table."""
    return _leaders(story, state, state.counted[-1]) if state.counted else suspects(story, state)


def open_next_case(story: Story, state: State) -> Step[State]:
    if state.counted:
        past = (*state.past_votes, PastVote(state.counted, state.accused))
        state = replace(state, past_votes=past, counted=(), accused=())
    return _open_vote(story, state)


def cast(state: State, ballot: Ballot) -> Step[State]:
    event = Event("vote_cast", _as_data(ballot), only(ballot.seat))
    return Step(replace(state, sealed=(*state.sealed, ballot)), [event])


def count(story: Story, state: State) -> Step[State]:
    ballots = tuple(sorted(state.sealed, key=lambda ballot: story.seats.index(ballot.seat)))
    listed = [_as_data(ballot) for ballot in ballots]
    counted = Event("votes_counted", {"ballots": listed}, EVERYONE)
    state = replace(state, sealed=(), counted=(*state.counted, ballots))
    accused, rule = _leaders(story, state, ballots), story.options.tie_rule
    if len(accused) > 1 and rule == "revote" and len(state.counted) == 1:
        revote = _open_vote(story, state)
        return Step(revote.state, [counted, *revote.events])
    if len(accused) > 1 and rule != "all":
        accused = ()
    verdict = Event("verdict", {"accused": list(accused), **_case_data(story, state)}, EVERYONE)
    return Step(replace(state, stage=Stage.VERDICT, accused=accused), [counted, verdict])


def _open_vote(story: Story, state: State) -> Step[State]:
    data = {"candidates": list(candidates(story, state)), "revote": bool(state.counted)}
    opened = Event("vote_opened", {**data, **_case_data(story, state)}, EVERYONE)
    return Step(replace(state, stage=Stage.VOTE), [opened])


def _leaders(story: Story, state: State, ballots: Sequence[Ballot]) -> tuple[str, ...]:
    votes = Counter(ballot.target for ballot in ballots if ballot.target)
    most = max(votes.values(), default=None)
    return tuple(suspect for suspect in suspects(story, state) if votes[suspect] == most)


def _case_data(story: Story, state: State) -> dict[str, str]:
    case = current_case(story, state)
    return {"case": case.id} if case.id else {}


def _as_data(ballot: Ballot) -> dict[str, str | None]:
    reason = {"text": ballot.reason} if ballot.reason else {}
    return {"seat": ballot.seat, "target": ballot.target, **reason}
