"""Running a chain's scenario, and saying what came of it in the reader's language."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from rules.audits.engine_cards import engine_card
from rules.audits.scenario_text import read_source
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.scenario import run_scenario

_PARTS: Final = {
    "hand": gettext_lazy("cards in hand"),
    "hand_size": gettext_lazy("size of the hand"),
    "deck": gettext_lazy("deck, from the top"),
    "deck_size": gettext_lazy("size of the deck"),
    "discard": gettext_lazy("cards in the discard pile"),
    "discard_size": gettext_lazy("size of the discard pile"),
    "vp": gettext_lazy("victory points held"),
    "minions": gettext_lazy("minions"),
    "actions": gettext_lazy("action cards"),
    "power": gettext_lazy("total power"),
    "breakpoint": gettext_lazy("the breakpoint"),
    "turn": gettext_lazy("whose turn it is"),
    "asked": gettext_lazy("who is being asked"),
    "winner": gettext_lazy("the game's winner"),
    "limits": gettext_lazy("plays left"),
    "only_at": gettext_lazy("extra plays tied to a base"),
    "events": gettext_lazy("events, in order"),
    "event_counts": gettext_lazy("number of events"),
}


@dataclass(frozen=True)
class Comparison:
    path: str
    label: str
    expected: str
    actual: str
    passed: bool


@dataclass(frozen=True)
class EventLine:
    kind: str
    line: str


@dataclass(frozen=True)
class Run:
    passed: bool
    # Why it could not be played as written.
    error: str
    checks: list[Comparison] = field(default_factory=list)
    events: list[EventLine] = field(default_factory=list)
    # The final state, a sentence for the turn and for each player and base.
    final: list[str] = field(default_factory=list)


def run_source(source: str) -> Run:
    """A stored scenario that the engine has come to refuse is a failure."""
    try:
        outcome = run_scenario(read_source(source))
    except Refused as refusal:
        return Run(False, word(refusal.text))
    checks = [
        Comparison(c.path, _label(c.path), _value(c.expected), _value(c.actual), c.passed)
        for c in outcome.checks
    ]
    lines = zip(outcome.events, outcome.lines, strict=True)
    events = [EventLine(event.kind, word(line)) for event, line in lines]
    return Run(outcome.passed, word(outcome.error), checks, events, list(_final(outcome.final)))


def _label(path: str) -> str:
    parts = (part for part in path.split(".") if part not in ("players", "bases"))
    return " · ".join(str(_PARTS.get(part) or _named(part)) for part in parts)


def _named(entry: str) -> str:
    """With names in place of the ids of cards, bases and factions."""
    printed = ((each, engine_card(each) or FACTIONS.get(each)) for each in entry.split())
    return " ".join(word(known.name) if known else each for each, known in printed)


def _value(value: Any) -> str:
    if value in (None, "", []):
        return pgettext("an empty list of cards", "none")
    if isinstance(value, list):
        return word_list([_value(each) for each in value])
    return _named(str(value))


def word_list(items: list[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def _final(state: dict[str, Any]) -> Iterator[str]:
    seat, _space, topic = state["asked"].partition(" ")
    if state["winner"]:
        yield _("%(winner)s has won the game.") % state
    else:
        turn = _("It is %(turn)s's turn. Plays left: minions %(minions)s, actions %(actions)s.")
        yield turn % (state | state["limits"])
    if state["limits"]["only_at"]:
        yield _("An extra minion may be played at: %s.") % _value(state["limits"]["only_at"])
    if topic not in ("", "turn"):
        yield _("%(seat)s has a choice to make (%(topic)s).") % {"seat": seat, "topic": topic}
    for name, player in state["players"].items():
        line = _(
            "%(name)s has %(vp)s VP and %(deck_size)s cards in the deck. Hand: %(hand)s. "
            "Discard pile: %(discard)s."
        )
        yield line % ({key: _value(value) for key, value in player.items()} | {"name": name})
    for name, base in state["bases"].items():
        facts = {key: _value(base[key]) for key in ("minions", "actions", "breakpoint")}
        facts |= {"name": _named(name), "power": str(sum(base["power"].values()))}
        if base["minions"] or base["actions"]:
            line = _(
                "%(name)s has %(power)s power of %(breakpoint)s. Minions: %(minions)s. "
                "Actions: %(actions)s."
            )
        else:
            line = _("%(name)s has no cards on it.")
        yield line % facts
