"""Compare the times of two clauses, giving the speaker the benefit of every doubt."""

from dataclasses import replace

from rules.engines.jubensha.auditor.clauses import Clause, Motion
from rules.text.times import MINUTE, Hedge, Time

# People round: times this close are the same time.
SLACK = 4 * MINUTE


def agree(one: Time, other: Time) -> bool:
    return replace(one, start=one.start - SLACK, end=one.end + SLACK).may_meet(other)


def within(inner: Time, outer: Time) -> bool:
    ends = (replace(inner, end=inner.start), replace(inner, start=inner.end))
    return all(agree(end, outer) for end in ends)


def coincide(one: Time, other: Time) -> bool:
    """Whether the two surely share a moment, and not just the minute where one gives way."""
    if {one.hedge, other.hedge} & {Hedge.BEFORE, Hedge.AFTER}:
        return False
    if one.start == one.end and other.start == other.end:
        return abs(one.start - other.start) < MINUTE
    margin = 2 * SLACK if Hedge.ABOUT in (one.hedge, other.hedge) else MINUTE
    return one.start + margin < other.end and other.start + margin < one.end


def moment_of(clause: Clause, motion: Motion) -> Time | None:
    """When, by this clause, its subject arrived or left."""
    time = clause.time
    if time is None or clause.follows or clause.denied:
        return None
    if time.start == time.end:
        return time if clause.motion is motion else None
    at = time.start if motion is Motion.ARRIVES else time.end
    return replace(time, start=at, end=at)


def gap(one: Time, other: Time) -> int:
    return max(one.start - other.end, other.start - one.end, 0)
