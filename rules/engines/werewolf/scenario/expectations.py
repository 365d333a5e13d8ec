"""Whether each kind of expectation holds, and what was found."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Final

from rules.engines.core.actors import DM, SCREEN, Viewer
from rules.engines.core.fields import PickSeat
from rules.engines.core.wording import Bilingual, Refused, Text, Who, Wording, _
from rules.engines.werewolf.scenario.rehearsal import ScenarioGame, Stuck
from rules.engines.werewolf.scenario.steps import ScenarioStep
from rules.text.normalising import caseless

# A wording in each of the site's languages. An editor may expect any one of them.
Words = Callable[[Wording], Sequence[str]]
Found = tuple[bool, Wording]

NOT_OVER: Final = _("The game goes on")


def seats_in_words(seats: Iterable[str]) -> Wording:
    named = tuple(map(Who, seats))
    return _("%(seats)s", seats=named) if named else _("no seat")


def _dead(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    return _same(step, [seat.id for seat in game.table(DM).seats if not seat.alive])


def _outcome(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    result = game.engine.result(game.state)
    if result is None:
        return step.kind == "goes_on", NOT_OVER
    holds = {"wins": result.winner, "ends": result.reason}.get(step.kind) == step.what
    winners = seats_in_words(result.winning_seats)
    found = _("%(headline)s Winners: %(seats)s", headline=result.headline, seats=winners)
    return holds and (not step.seats or set(step.seats) == set(result.winning_seats)), found


def _phase(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    view = game.engine.view(game.state, SCREEN)
    return view.phase == step.what, view.phase_label


def _refused(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    try:
        game.engine.apply(game.state, step.seat, game.move_of(step.seat, step))
    except Refused as refusal:
        return _reads(step.text, refusal.text, words), _("Refused: %(why)s", why=refusal.text)
    return False, _("The move is accepted")


def _refused_all_night(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    if not game.at_night:
        raise Stuck(_("It is not night."))
    tries = []
    while game.at_night:
        tries.append(_refused(game, step, words))
        game.move_on()
    return next((found for found in tries if not found[0]), tries[0])


def _asked(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    action = game.offer(step.seat, step.what)
    if action is None:
        return False, _("The seat is not offered this move now")
    picks = [blank for blank in action.fields if isinstance(blank, PickSeat)]
    count = sum(blank.schema().get("minItems", 1) for blank in picks)
    legal = list(dict.fromkeys(seat for blank in picks for seat in blank.seats))
    holds = step.count in (None, count) and (not step.seats or set(step.seats) == set(legal))
    return holds, _("Chooses %(count)s among: %(seats)s", count=count, seats=seats_in_words(legal))


def _marked(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    seats = game.table(step.seat).seats
    return _same(
        step, [s.id for s in seats if any(m.id == step.what for m in s.marks + s.secret_marks)]
    )


def _listed(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    lists = getattr(game.table(step.seat), "roleStates", {})
    if step.what not in lists:
        return False, _("This viewer is shown no such list")
    return _same(step, lists[step.what])


def _told(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    events = [event for event in game.events[game.round_start :] if event.kind == step.what]
    events = [e for e in events if _reads(step.text, game.engine.describe(e), words)] or events
    if len(events) != 1:
        return False, _("Such lines since nightfall: %(count)s", count=len(events))
    line = game.engine.describe(events[0])
    holds, hearers = _same(step, list(filter(events[0].audience.includes, game.engine.book.seats)))
    found = _("“%(line)s” Told to: %(seats)s", line=line, seats=hearers)
    return holds and _reads(step.text, line, words), found


def _unseen(game: ScenarioGame, step: ScenarioStep, words: Words) -> Found:
    for shown in _strings(_all_seen_by(game, step.seat), words):
        if _plain(step.text) in _plain(shown):
            return False, _("It is shown in “%(text)s”", text=shown)
    return True, _("It is shown nowhere")


CHECKS: Final[Mapping[str, Callable[[ScenarioGame, ScenarioStep, Words], Found]]] = {
    "dead": _dead,
    "wins": _outcome,
    "ends": _outcome,
    "goes_on": _outcome,
    "phase": _phase,
    "refused": _refused,
    "refused_all_night": _refused_all_night,
    "asked": _asked,
    "marked": _marked,
    "listed": _listed,
    "told": _told,
    "unseen": _unseen,
}


def _same(step: ScenarioStep, seats: Sequence[str]) -> Found:
    """A seat found twice is a fault, and so is a list out of seat order."""
    wanted = sorted(set(step.seats), key=lambda seat: (len(seat), seat))
    return wanted == list(seats), seats_in_words(seats)


def _reads(expected: str, wording: Wording, words: Words) -> bool:
    return not _plain(expected) or _plain(expected) in map(_plain, words(wording))


def _plain(text: str) -> str:
    """Width, case, spacing and a closing stop are not what an editor means to test."""
    return "".join(caseless(text).split()).rstrip(".。")


def _all_seen_by(game: ScenarioGame, viewer: Viewer) -> object:
    log = [game.engine.describe(e) for e in game.events if e.audience.includes(viewer)]
    return game.engine.view(game.state, viewer), log


def _strings(value: object, words: Words) -> Iterator[str]:
    if isinstance(value, str | Text | Who | Bilingual):
        yield from words(value)
    elif isinstance(value, Mapping):
        yield from _strings(list(value.items()), words)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item, words)
    elif dataclasses.is_dataclass(value):
        yield from _strings(
            {f.name: getattr(value, f.name) for f in dataclasses.fields(value)}, words
        )
