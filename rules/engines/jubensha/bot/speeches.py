"""What a seat with no model says when it is called on."""

import re
from collections.abc import Iterator

from rules.engines.core.wording import _
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.suspicion import SIGHTING, suspect
from rules.engines.jubensha.bot.words import joined, times
from rules.text.likeness import sentences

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
        rest = part.own[:1]
    if not rest or (len(sentences(joined(rest))) < 2 and not mind.book.cover_story):
        rest = [*part.now[:1], *rest]
    yield joined((greeting(mind), *rest))
    yield greeting(mind)
    yield mind.word(_("I am %(name)s.", name=mind.book.name))


def statements(mind: Mind) -> Iterator[str]:
    if mind.is_mystery:
        yield accusation(mind, with_tip=True)
        yield accusation(mind)
    yield mind.fresh(PARTING_WORDS)


def accusation(mind: Mind, *, with_tip: bool = False) -> str:
    ground = suspect(mind, mind.others)
    if ground is None:
        return ""
    seen = filter(SIGHTING.search, mind.unsaid(mind.part.knows))
    tips = [line for line in seen if ground.seat in mind.named_in(line)]
    name = mind.names[ground.seat]
    charge = mind.fresh(
        (
            _("I suspect %(name)s.", name=name),
            _("To my mind, the likeliest suspect is %(name)s.", name=name),
            _("If I must name someone, I suspect %(name)s.", name=name),
        )
    )
    return joined((charge, mind.word(ground.reason), *(tips[:1] if with_tip else ())))
