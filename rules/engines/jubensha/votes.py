"""The accusation: sealed ballots, the count and the tie rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Result, Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.state import Ballot, Stage, State
from rules.engines.jubensha.story import Story


def leaders(story: Story, ballots: Sequence[Ballot]) -> tuple[SeatId, ...]:
    votes = Counter(ballot.target for ballot in ballots if ballot.target)
    most = max(votes.values(), default=None)
    return tuple(seat for seat in story.seats if votes[seat] == most)


def candidates(story: Story, state: State) -> tuple[SeatId, ...]:
    """A voter is among them: in some stories the culprit only finds out at the table."""
    return leaders(story, state.counted[-1]) if state.counted else story.seats


def open_vote(story: Story, state: State) -> Step[State]:
    data = {"candidates": list(candidates(story, state)), "revote": bool(state.counted)}
    return Step(replace(state, stage=Stage.VOTE), [Event("vote_opened", data, EVERYONE)])


def cast(state: State, ballot: Ballot) -> Step[State]:
    event = Event("vote_cast", _as_data(ballot), only(ballot.seat))
    return Step(replace(state, sealed=(*state.sealed, ballot)), [event])


def count(story: Story, state: State) -> Step[State]:
    ballots = tuple(sorted(state.sealed, key=lambda ballot: story.seats.index(ballot.seat)))
    listed = [_as_data(ballot) for ballot in ballots]
    counted = Event("votes_counted", {"ballots": listed}, EVERYONE)
    state = replace(state, sealed=(), counted=(*state.counted, ballots))
    accused, rule = leaders(story, ballots), story.options.tie_rule
    if len(accused) > 1 and rule == "revote" and len(state.counted) == 1:
        revote = open_vote(story, state)
        return Step(revote.state, [counted, *revote.events])
    if len(accused) > 1 and rule != "all":
        accused = ()
    verdict = Event("verdict", {"accused": list(accused)}, EVERYONE)
    return Step(replace(state, stage=Stage.VERDICT, accused=accused), [counted, verdict])


def outcome(story: Story, state: State) -> Result:
    """A ballot names one suspect however many did it, so catching one wins for the innocent.

    Culprits do not know each other, so each wins or loses alone.
    """
    if not story.culprits:
        return Result("everyone", "story_told", _("The story is told"), story.seats)
    taken = caught(story, state)
    free = tuple(seat for seat in story.culprits if seat not in taken)
    headline = _headline(tuple(map(story.name, taken)), tuple(map(story.name, free)))
    if not taken:
        return Result("culprit", "culprit_escaped", headline, free)
    winners = tuple(seat for seat in story.seats if seat not in taken)
    return Result("innocents", "culprit_caught", headline, winners)


def caught(story: Story, state: State) -> tuple[SeatId, ...]:
    return tuple(seat for seat in story.culprits if seat in state.accused)


def _as_data(ballot: Ballot) -> dict[str, str | None]:
    reason = {"text": ballot.reason} if ballot.reason else {}
    return {"seat": ballot.seat, "target": ballot.target, **reason}


def _headline(taken: tuple[str, ...], free: tuple[str, ...]) -> Wording:
    if taken and free:
        return _("The table caught %(caught)s, but %(free)s got away", caught=taken, free=free)
    if len(taken) > 1:
        return _("The culprits, %(names)s, were caught", names=taken)
    if len(free) > 1:
        return _("The culprits, %(names)s, got away", names=free)
    if taken:
        return _("The culprit, %(name)s, was caught", name=taken[0])
    return _("The culprit, %(name)s, got away", name=free[0])
