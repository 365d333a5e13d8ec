"""Each event's line in the log."""

from collections.abc import Mapping
from typing import Any

from rules.engines.core.events import Event
from rules.engines.core.text import Who, Wording, _
from rules.engines.jubensha.state import WHOLE_TABLE
from rules.engines.jubensha.story import Story


def describe(story: Story, event: Event) -> Wording:
    data = event.data
    who = Who(data.get("seat") or "")
    match event.kind:
        case "phase_began":
            return story.order.rounds[int(data["index"])].name
        case "speech" if not data["text"]:
            return _("%(who)s has spoken", who=who)
        case "speech" | "said":
            return _("%(who)s: %(text)s", who=who, text=data["text"])
        case "speech_skipped":
            return _("%(who)s was passed over", who=who)
        case "asked":
            target = Who(data["target"])
            return _("%(who)s asks %(target)s: %(text)s", who=who, target=target, text=data["text"])
        case "announced":
            return _("The DM: %(text)s", text=data["text"])
        case "clue_released":
            return _clue(data["title"] or _("Untitled clue"), data["to"])
        case "emotional_shared":
            return _emotional(data["title"] or _("The emotional line"), data["to"])
        case "vote_opened" if data["revote"]:
            return _("A tie: vote again among %(seats)s", seats=tuple(map(Who, data["candidates"])))
        case "vote_opened":
            return _("The sealed vote is open")
        case "vote_cast":
            return _("Sealed vote: %(ballot)s", ballot=_ballot(data))
        case "votes_counted" if data["ballots"]:
            return _("The count: %(ballots)s", ballots=tuple(map(_ballot, data["ballots"])))
        case "votes_counted":
            return _("No vote was cast")
        case "verdict":
            return verdict(tuple(map(Who, data["accused"])))
        case "revealed":
            return _revealed(data["part"], data["seat"])
        case "closing_opened":
            return _("Goals and closing questions")
        case "goals_marked":
            met, total = sum(goal["met"] for goal in data["goals"]), len(data["goals"])
            return _("%(who)s: goals met, %(met)s of %(total)s", who=who, met=met, total=total)
        case "closing_answers":
            return _answers(who, data["answers"])
        case "game_ended":
            return _("The end")
    raise ValueError(f"Jubensha has no event of kind {event.kind}")


def verdict(accused: tuple[Wording, ...]) -> Wording:
    return _("The table accuses %(seats)s", seats=accused) if accused else _("Nobody is accused")


def _clue(title: Wording, to: str) -> Wording:
    if to == WHOLE_TABLE:
        return _("Clue for everyone: %(title)s", title=title)
    return _("Clue for %(who)s alone: %(title)s", who=Who(to), title=title)


def _emotional(title: Wording, to: str) -> Wording:
    if to == WHOLE_TABLE:
        return _("Put on the table: %(title)s", title=title)
    return _("Handed to %(who)s alone: %(title)s", who=Who(to), title=title)


def _ballot(ballot: Mapping[str, Any]) -> Wording:
    who = Who(ballot["seat"])
    if ballot["target"] is None:
        return _("%(who)s accuses nobody", who=who)
    return _("%(who)s accuses %(target)s", who=who, target=Who(ballot["target"]))


def _revealed(part: str, seat: str | None) -> Wording:
    if seat and part == "secret":
        return _("The secret of %(who)s is out", who=Who(seat))
    if seat:
        return _("The truth is out: the culprit is %(who)s", who=Who(seat))
    return {
        "timeline": _("The true timeline is revealed"),
        "truth": _("The truth is out"),
        "emotional": _("The emotional line is revealed"),
    }[part]


def _answers(who: Who, answers: list[dict[str, str]]) -> Wording:
    given = tuple(_("“%(question)s” %(answer)s", **pair) for pair in answers if pair["answer"])
    if not given:
        return _("%(who)s wrote no answers", who=who)
    return _("%(who)s looks back: %(answers)s", who=who, answers=given)
