"""Each event's line in the log."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.smashup.content import Rulebook
from rules.engines.smashup.factions import FACTIONS

# A line's places are filled from the event's data of the same names.
LINES: Final[Mapping[str, Text]] = {
    "GAME_STARTED": _("%(seat)s goes first."),
    "FACTION_PICKED": _("%(seat)s picks the %(faction)s."),
    "BASES_LAID": _("The bases are %(bases)s."),
    "HAND_KEPT": _("%(seat)s keeps their first hand."),
    "HAND_REDRAWN": _("%(seat)s has no minion, and redraws."),
    "TURN_STARTED": _("Turn %(turn)s goes to %(seat)s."),
    "MINION_PLAYED": _("%(seat)s plays %(card)s at %(base)s."),
    "ACTION_PLAYED": _("%(seat)s plays %(card)s."),
    "ABILITY_DECLINED": _("%(seat)s does not use the ability of %(card)s."),
    "ACTION_CANCELLED": _("%(by)s cancels %(seat)s's %(card)s."),
    "FACTION_NAMED": _("%(seat)s names the %(faction)s for %(by)s."),
    "MINION_DESTROYED": _("%(by)s destroys %(seat)s's %(card)s at %(base)s."),
    "MINION_MOVED": _("%(seat)s's %(card)s moves from %(base)s to %(to)s."),
    "MINION_RETURNED": _("%(card)s goes back to %(seat)s's hand."),
    "MINION_PROTECTED": _("%(seat)s's %(card)s is safe from %(by)s."),
    "POWER_MODIFIED": _("%(seat)s's %(card)s has +%(amount)s power for this turn."),
    "BREAKPOINT_MODIFIED": _("%(base)s breaks at %(breakpoint)s for this turn."),
    "ONGOING_ATTACHED": _("%(by)s is attached to %(seat)s's %(card)s."),
    "ONGOING_DETACHED": _("%(seat)s's %(card)s is discarded from %(base)s."),
    "LIMIT_MODIFIED": _("%(by)s gives %(seat)s extra plays: %(kind)s +%(change)s."),
    "PLAYER_MARKED": _("%(seat)s can play no %(kind)s in their next turn."),
    "CARDS_DRAWN": _("%(seat)s draws %(count)s cards."),
    "DRAW_SEEN": _("%(seat)s drew: %(cards)s."),
    "CARDS_DISCARDED": _("%(seat)s discards %(cards)s."),
    "CARDS_REVEALED": _("%(seat)s reveals from the top of their deck: %(cards)s."),
    "CARDS_TAKEN": _("%(seat)s takes %(cards)s into their hand."),
    "CARD_PUT_UNDER_DECK": _("%(card)s goes under %(seat)s's deck."),
    "DECK_REORDERED": _("%(seat)s's deck now starts: %(cards)s."),
    "DECK_SHUFFLED": _("%(seat)s shuffles their deck."),
    "DECK_RESHUFFLED": _("%(seat)s shuffles their discard pile into a new deck."),
    "SCORING_STARTED": _("%(base)s is about to score."),
    "BASE_SCORED": _("%(base)s scores: %(places)s."),
    "VP_AWARDED": _("%(seat)s gains %(amount)s VP from %(by)s."),
    "BASE_REPLACED": _("%(base)s is cleared, and %(new)s takes its place."),
    "GAME_WON": _("%(seat)s wins the game with %(vp)s VP."),
    "STEP_FORCED": _("The table stops waiting for %(seats)s."),
}
_KINDS: Final = {"minion": _("minions"), "action": _("action cards")}


def describe(book: Rulebook, kind: str, data: Mapping[str, Any]) -> Wording:
    params = {name: _worded(book, name, value) for name, value in data.items()}
    return replace(_variant(kind, data) or LINES[kind], params=params)


def _variant(kind: str, data: Mapping[str, Any]) -> Text | None:
    match kind, data:
        case "ACTION_PLAYED", {"base": base} if base:
            return LINES["MINION_PLAYED"]
        case "ONGOING_DETACHED", {"reason": "destroyed"}:
            return _("%(seat)s's %(card)s at %(base)s is destroyed.")
        case "CARDS_DISCARDED", {"by": by, "at_random": True} if by:
            return _("%(by)s makes %(seat)s discard at random: %(cards)s.")
        case "CARDS_DISCARDED", {"by": by} if by:
            return _("%(by)s makes %(seat)s discard %(cards)s.")
        case "CARDS_DISCARDED", {"at_random": True}:
            return _("%(seat)s discards at random: %(cards)s.")
        case "CARDS_DRAWN", {"count": 1}:
            return _("%(seat)s draws a card.")
        case "DECK_SHUFFLED", {"with_hand": True}:
            return _("%(seat)s shuffles their hand into their deck.")
        case "BASE_SCORED", {"places": []}:
            return _("%(base)s scores with nobody there.")
        case "LIMIT_MODIFIED", {"forbidden": True}:
            return _("%(seat)s can play no %(kind)s this turn.")
        case "LIMIT_MODIFIED", {"change": change} if change < 0:
            return _("%(seat)s loses the extra play that %(by)s gave.")
        case "LIMIT_MODIFIED", {"base": base} if base:
            return _("%(by)s gives %(seat)s extra plays at %(base)s: %(kind)s +%(change)s.")
    return None


def _worded(book: Rulebook, name: str, value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_worded(book, name.removesuffix("s"), item) for item in value)
    match name:
        case "seat":
            return Who(value)
        case "card" | "base" | "by" | "to" | "new" if value:
            return book.printed[value].name
        case "faction":
            return FACTIONS[value].name
        case "kind":
            return _KINDS[value]
        case "place":
            who, power, points = Who(value["seat"]), value["power"], value["vp"]
            return _("%(who)s gains %(vp)s VP (power %(power)s)", who=who, vp=points, power=power)
    return value
