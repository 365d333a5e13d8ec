"""What a seat with no model says when it is called on, and writes on its closing sheet."""

import re
from collections.abc import Iterator
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.fields import Say
from rules.engines.core.prompts import Action
from rules.engines.core.wording import _
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.suspicion import suspect
from rules.text.sentences import joined, sentences
from rules.text.times import times

NO_ACCOUNT = (
    _("I was getting on with my own affairs."),
    _("I was not watching the clock."),
)
PARTING_WORDS = (
    _("I have heard you all, and I will do what I can."),
    _("I have no speech to make. I am glad that we have talked."),
    _("There is more that I could say, but not yet."),
    _("Whatever we settle on, count me in."),
)
# A cast list may doubt a role. The role does not.
_DOUBT = re.compile("自称|据说|self-styled |supposedly ")
_WHOLE_SENTENCE = re.compile(r"我|(?:I|My)\b")


def greeting(mind: Mind) -> str:
    name, about = mind.book.name, "".join(mind.part.public[:1])
    if not about or _WHOLE_SENTENCE.match(about):
        return joined((mind.word(_("I am %(name)s.", name=name)), about))
    about = _DOUBT.sub("", about)
    about = re.sub(r"^(?:The|An?)\b", lambda article: article[0].lower(), about)
    return mind.word(_("I am %(name)s, %(about)s", name=name, about=about))


def introductions(mind: Mind) -> Iterator[str]:
    """The fullest first. The last is always harmless."""
    part = mind.part
    if mind.is_mystery:
        timed = [line for line in part.account if times(line)]
        rest = (timed or part.account)[:2]
        rest = rest if len(sentences(joined(rest))) <= 2 else rest[:1]
    else:
        rest = []
    if not rest or (len(sentences(joined(rest))) < 2 and not mind.book.cover_story):
        rest = [*part.now[:1], *rest]
    yield joined((greeting(mind), *rest))
    yield greeting(mind)
    yield mind.word(_("I am %(name)s.", name=mind.book.name))


def statements(mind: Mind) -> Iterator[str]:
    if mind.is_mystery:
        yield accusation(mind)
    yield mind.fresh(PARTING_WORDS)


def accusation(mind: Mind) -> str:
    ground = suspect(mind, mind.others)
    if ground is None:
        return ""
    name = mind.names[ground.seat]
    charge = mind.fresh(
        (
            _("I suspect %(name)s.", name=name),
            _("To my mind, the likeliest suspect is %(name)s.", name=name),
            _("If I must name someone, I suspect %(name)s.", name=name),
        )
    )
    return joined((charge, mind.word(ground.reason)))


_FIND = re.compile(
    r"找出.{0,12}(?:凶手|杀|干的)|\b(?:find|catch|expose)\b.*\b(?:kill|murder|culprit)", re.I
)
_ESCAPE = re.compile(r"投出去|火力|\b(?:voted out|get away|be accused|be caught)", re.I)
_KEEP = re.compile(r"[别不]让|藏好|\b(?:hide|keep|(?:not|n't) let)\b", re.I)
_WHOM = re.compile(r"怀疑[了过的]?是?谁|\bwhom? .{0,16}suspect", re.I)
_WHEN = re.compile(r"是哪一刻|什么时候|\b(?:when did|(?:what|which) moment)", re.I)


def closing_sheet(mind: Mind, action: Action) -> dict[str, Any]:
    offered = [choice.value for blank in action.fields for choice in blank.choices]
    met = [number for number in offered if _is_met(mind, mind.book.goals[int(number) - 1])]
    questions = (blank for blank in action.fields if isinstance(blank, Say))
    answers = {blank.name: _answer(mind, mind.word(blank.label)) for blank in questions}
    return {"goalsMet": met, **answers} if offered else answers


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
