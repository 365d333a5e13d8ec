"""The closing sheet of a seat with no model. It claims only what the game's record shows."""

import re
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.fields import Say
from rules.engines.core.prompts import Action
from rules.engines.core.wording import _
from rules.engines.jubensha.bot.mind import Mind

_FIND = re.compile(
    r"找出.{0,12}(?:凶手|杀|干的)|\b(?:find|catch|expose)\b.*\b(?:kill|murder|culprit)", re.I
)
_ESCAPE = re.compile(r"投出去|火力|\b(?:voted out|get away|be accused|be caught)", re.I)
_KEEP = re.compile(r"[别不]让|藏好|\b(?:hide|keep|(?:not|n't) let)\b", re.I)
_WHOM = re.compile(r"怀疑[了过的]?是?谁|\bwhom? .{0,16}suspect", re.I)
_WHEN = re.compile(r"是哪一刻|什么时候|\b(?:when did|(?:what|which) moment)", re.I)


def closing_sheet(mind: Mind, action: Action) -> dict[str, Any]:
    met = [str(n) for n, goal in enumerate(mind.book.goals, 1) if _is_met(mind, goal)]
    questions = (blank for blank in action.fields if isinstance(blank, Say))
    answers = {blank.name: _answer(mind, mind.word(blank.label)) for blank in questions}
    return {"goalsMet": met, **answers} if mind.book.goals else answers


def _is_met(mind: Mind, goal: str) -> bool:
    reveal, vote = mind.table.reveal, mind.table.vote
    accused = bool(vote and mind.me in vote.accused)
    if _FIND.search(goal):
        return bool(reveal and reveal.truth and _voted_for(mind) in reveal.truth.culprits)
    if _ESCAPE.search(goal):
        return bool(vote) and not accused
    if _KEEP.search(goal):
        return not (accused if mind.book.is_culprit else mind.exposed)
    return False


def _answer(mind: Mind, question: str) -> str:
    """Blank where only a person could say."""
    target = _voted_for(mind)
    reveal = mind.table.reveal
    if target is None or not (reveal and reveal.truth):
        return ""
    if _WHEN.search(question) and not mind.book.is_culprit:
        if target in reveal.truth.culprits:
            return mind.word(_("When the talk turned to %(name)s.", name=mind.names[target]))
        return mind.word(_("Not until the truth was told."))
    if not _WHOM.search(question):
        return ""
    if mind.book.is_culprit:
        return mind.word(_("I knew all along, and only wanted you to look elsewhere."))
    return mind.word(_("In the end I suspected %(name)s.", name=mind.names[target]))


def _voted_for(mind: Mind) -> SeatId | None:
    cast = [event.data["target"] for event in mind.sight.events if event.kind == "vote_cast"]
    return cast[-1] if cast else None
