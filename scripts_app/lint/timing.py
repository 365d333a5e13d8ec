"""Warnings on time: the window of death, and roles in two places at once."""

from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from rules.text.times import HOUR, Hedge, Time, day_in, read_time, read_window
from scripts_app.lint.draft import Draft, called
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.spots import Spot
from scripts_app.lint.whereabouts import ARRIVES, LEAVES, clashes


def window_missing(draft: Draft) -> Iterator[Finding]:
    for victim, culprits in draft.deeds:
        has_case = draft.genre != "drama" and culprits and victim["name"]
        spot = victim["time_window"]
        is_wanted = (draft.genre == "deduction" or has_case) and (spot or not draft.is_a_kit)
        if is_wanted and not _window(victim):
            yield warning("time-window-missing", spot, _no_window(spot), text=_spelt(spot))


def _no_window(spot: Spot) -> str:
    if spot:
        return _(
            "The window of death, “%(text)s”, lacks a readable start or end. "
            "Give both as times, such as 21:30 and 22:30."
        )
    return _(
        "There is no window of death, so no alibi can be tested. "
        "Give the earliest and latest time, such as 21:30 and 22:30."
    )


def culprit_outside_window(draft: Draft) -> Iterator[Finding]:
    for victim, role in ((victim, role) for victim, roles in draft.deeds for role in roles):
        if not (window := _window(victim)):
            continue
        spelt = _spelt(victim["time_window"])
        moments, timed = draft.moments[role], _timed(draft.moments[role])
        if not moments:
            message = _(
                "The timeline has no entry for %(name)s, a culprit. "
                "Add what they did in the window of death (%(window)s)."
            )
        elif timed and not _is_present(timed, window):
            message = _(
                "The timeline has %(name)s, a culprit, at %(times)s, but never in the window of "
                "death (%(window)s). Add the deed, or correct the times."
            )
        else:
            continue
        spot = timed[0][1]["at"] if timed else draft.truth["timeline"].about(role.anchor)
        times = excerpt(", ".join(moment["at"].text for _time, moment in timed))
        yield warning(
            "culprit-outside-window", spot, message, name=called(role), times=times, window=spelt
        )


def timeline_overlap(draft: Draft) -> Iterator[Finding]:
    message = _(
        "The timeline has %(name)s doing two things at once: “%(first)s” and “%(second)s”. "
        "End one before the other starts."
    )
    for role in draft.roles:
        days: dict[str, list[tuple[Time, Spot]]] = {}
        for time, moment in _timed(draft.moments[role]):
            if time.end > time.start and time.hedge is Hedge.EXACT:
                days.setdefault(day_in(moment["at"].text), []).append((time, moment))
        for first, second in (pair for spans in days.values() for pair in _collisions(spans)):
            spot = second["at"].about([role.anchor, first.anchor])
            entries = {"first": _entry(first), "second": _entry(second)}
            yield warning("timeline-overlap", spot, message, name=called(role), **entries)


def book_overlap(draft: Draft) -> Iterator[Finding]:
    message = _(
        "The book of %(name)s puts them in two places at once: “%(stay)s”, and yet “%(move)s”. "
        "Correct one of the times."
    )
    for role in draft.roles:
        for spot in (role["private"], *(act["text"] for act in role["acts"])):
            if clash := next(clashes(spot.text), None):
                stay, move = map(excerpt, clash)
                place = spot.about(clash)
                yield warning(
                    "timeline-overlap", place, message, name=called(role), stay=stay, move=move
                )


def _window(victim: Spot) -> Time | None:
    ends = victim["time_window"]
    window = read_window(list(ends.texts()))
    is_one_end = window and window.start == window.end and window.hedge is Hedge.EXACT
    return None if is_one_end and len(list(ends.texts())) == 1 else window


def _spelt(window: Spot) -> str:
    return excerpt("–".join(window.texts()))


def _timed(moments: list[Spot]) -> list[tuple[Time, Spot]]:
    return [(time, moment) for moment in moments if (time := read_time(moment["at"].text))]


def _is_present(timed: list[tuple[Time, Spot]], window: Time) -> bool:
    if any(time.may_meet(window) for time, _moment in timed):
        return True
    # Someone who comes just before the window and goes just after it was there throughout.
    moves = [(time.near(window), moment["doing"].text) for time, moment in timed]
    return any(
        window.start - HOUR <= came.end < window.start < went.start <= window.end + HOUR
        and ARRIVES.search(coming)
        and not LEAVES.search(coming)
        and LEAVES.search(going)
        for (came, coming), (went, going) in pairwise(sorted(moves, key=lambda m: m[0].start))
    )


def _collisions(spans: list[tuple[Time, Spot]]) -> Iterator[tuple[Spot, Spot]]:
    # Beside 22:00 in the same hand, 10:00 is the morning.
    full_clock = next((time for time, _moment in spans if not time.twelve_hour), None)
    placed = []
    for time, moment in spans:
        is_literal = (
            full_clock and ":" in moment["at"].text.replace("：", ":") and time.start >= 6 * HOUR
        )
        literal = Time(time.start, time.end) if is_literal else time
        placed.append((literal.near(full_clock or spans[0][0]), moment))
    placed.sort(key=lambda span: span[0].start)
    latest = placed[0]
    for span in placed[1:]:
        if span[0].start < latest[0].end:
            first, second = sorted((latest[1], span[1]), key=lambda moment: moment.path)
            yield first, second
        latest = max(latest, span, key=lambda each: each[0].end)


def _entry(moment: Spot) -> str:
    return excerpt(f"{moment['at'].text} {moment['doing'].text}", limit=40)


RULES = (window_missing, culprit_outside_window, timeline_overlap, book_overlap)
