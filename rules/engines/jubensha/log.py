"""Each event's line in the log."""

from collections.abc import Mapping
from typing import Any

from rules.engines.core.events import Event
from rules.engines.core.wording import Who, Wording, _
from rules.engines.jubensha import endings, sounds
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
        case "whispered":
            pair = {"who": who, "target": Who(data["target"])}
            return _("%(who)s whispers to %(target)s: %(text)s", **pair, text=data["text"])
        case "act_opened":
            return _("The book of %(who)s has a new act", who=who)
        case "page_turned":
            return _("Page %(number)s is open", number=data["number"])
        case "sound_played":
            return _("On the big screen: %(title)s", title=sounds.title(story, data["sound"]))
        case "sound_stopped":
            return _("The big screen's sound is stopped")
        case "searched":
            return _("%(who)s searches: %(place)s", who=who, place=data["place"])
        case "searched_deeper":
            return _("%(who)s searches deeper", who=who)
        case "memory_opened":
            return _("%(who)s remembers something. It is in the book.", who=who)
        case "skill_used":
            use = f"{data['title']} {data['text']}".strip()
            return _("%(who)s uses a skill: %(use)s", who=who, use=use)
        case "search_stopped":
            return _("%(who)s stops searching", who=who)
        case "search_closed":
            return _("The DM ends the search")
        case "clue_found" | "clue_shown" | "clue_given" | "clue_published":
            return _seats_clue(event.kind, who, data)
        case "announced":
            return _("The DM: %(text)s", text=data["text"])
        case "clue_released":
            return _clue(data["title"] or _("Untitled clue"), data["to"])
        case "emotional_shared":
            return _emotional(data["title"] or _("The emotional line"), data["to"])
        case "vote_opened" if data["revote"]:
            tied = tuple(_suspect(story, each) for each in data["candidates"])
            return _("A tie: vote again among %(seats)s", seats=tied)
        case "vote_opened":
            return _in_case(story, data, _("The sealed vote is open"))
        case "case_opened":
            return _in_case(story, data, _("A new case"))
        case "vote_cast":
            return _("Sealed vote: %(ballot)s", ballot=_ballot(story, data))
        case "votes_counted" if data["ballots"]:
            # The reasons are on the vote's card. Here they would bury the count.
            ballots = tuple(_ballot(story, {**ballot, "text": ""}) for ballot in data["ballots"])
            return _("The count: %(ballots)s", ballots=ballots)
        case "votes_counted":
            return _("No vote was cast")
        case "verdict":
            accused = tuple(_suspect(story, each) for each in data["accused"])
            return _in_case(story, data, verdict(accused))
        case "questions_opened":
            return _("Each role answers its own questions")
        case "questions_answered":
            return _("%(who)s has answered", who=who)
        case "choice_opened":
            return endings.question(story)
        case "choice_made":
            return _("%(who)s chooses: %(choice)s", who=who, choice=data["choice"])
        case "ending_told" if data["title"]:
            return _("The ending: %(title)s", title=data["title"])
        case "ending_told":
            return _("The ending")
        case "score_amended":
            change = f"{data['points']:+} {data['text']}".strip()
            return _("The DM amends the score of %(who)s: %(change)s", who=who, change=change)
        case "revealed":
            return _revealed(data["part"], data["seat"], tuple(map(Who, data["culprits"])))
        case "closing_opened":
            return _("Goals and closing questions")
        case "goals_marked" if not any(goal["met"] for goal in data["goals"]):
            return _("%(who)s marked no goal", who=who)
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


def _seats_clue(kind: str, who: Who, data: Mapping[str, Any]) -> Wording:
    title = data["title"] or _("Untitled clue")
    if kind == "clue_found":
        return _("%(who)s finds: %(title)s", who=who, title=title)
    if kind == "clue_published":
        return _("%(who)s publishes: %(title)s", who=who, title=title)
    target = Who(data["target"])
    if kind == "clue_shown":
        return _("%(who)s shows %(target)s: %(title)s", who=who, target=target, title=title)
    return _("%(who)s gives %(target)s: %(title)s", who=who, target=target, title=title)


def _emotional(title: Wording, to: str) -> Wording:
    if to == WHOLE_TABLE:
        return _("Put on the table: %(title)s", title=title)
    return _("Handed to %(who)s alone: %(title)s", who=Who(to), title=title)


def _suspect(story: Story, suspect: str) -> Wording:
    return Who(suspect) if suspect in story.roles else story.suspect_name(suspect)


def _in_case(story: Story, data: Mapping[str, Any], line: Wording) -> Wording:
    titles = [case.title for case in story.cases if case.id == data.get("case")]
    return _("%(case)s: %(fate)s", case=titles[0], fate=line) if titles else line


def _ballot(story: Story, ballot: Mapping[str, Any]) -> Wording:
    who = Who(ballot["seat"])
    if ballot["target"] is None:
        return _("%(who)s accuses nobody", who=who)
    target = _suspect(story, ballot["target"])
    if reason := ballot.get("text"):
        return _("%(who)s accuses %(target)s (%(reason)s)", who=who, target=target, reason=reason)
    return _("%(who)s accuses %(target)s", who=who, target=target)


def _revealed(part: str, seat: str | None, culprits: tuple[Who, ...]) -> Wording:
    if seat:
        return _("The secret of %(who)s is out", who=Who(seat))
    if len(culprits) > 1:
        return _("The truth is out: the culprits are %(who)s", who=culprits)
    if culprits:
        return _("The truth is out: the culprit is %(who)s", who=culprits[0])
    return {
        "timeline": _("The true timeline is revealed"),
        "truth": _("The truth is out"),
        "emotional": _("The emotional line is revealed"),
    }[part]


def _answers(who: Who, answers: list[dict[str, str]]) -> Wording:
    given = tuple(
        _(
            "“%(question)s” %(answer)s",
            question=pair["question"],
            answer=pair["answer"].rstrip("。"),
        )
        for pair in answers
        if pair["answer"]
    )
    if not given:
        return _("%(who)s wrote no answers", who=who)
    return _("%(who)s looks back: %(answers)s", who=who, answers=given)
