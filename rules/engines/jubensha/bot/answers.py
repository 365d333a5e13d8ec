"""What a seat with no model says when it is addressed."""

import re
from collections.abc import Iterator, Sequence

from rules.engines.core.text import _
from rules.engines.jubensha.bot import speeches
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.suspicion import accused
from rules.engines.jubensha.bot.talk import Line, is_question
from rules.engines.jubensha.bot.words import joined, lone_characters, mass, minutes, times
from rules.engines.jubensha.likeness import length, sentences
from rules.engines.jubensha.times import HOUR, Hedge, Time

_DID_YOU = re.compile(
    r"你(?:就|是不)?是(?:那个)?(?:凶手|真凶)|凶手(?:就|是不)?是你|是你(?:[杀干害做]|下的|动的)|你(?:为什么|有没有)?要?杀"
    r"|\bdid you (?:do it|kill|murder)|\b(?:are you|you are|you're) (?:the (?:killer|murderer|culprit)|guilty)"
    r"|\byou (?:killed|murdered|did it)|\bwas it you\W*$",
    re.I,
)
_WHOM = re.compile(
    r"怀疑谁|谁.{0,4}(?:凶手|可疑|[杀干]的)|凶手.{0,2}是谁|投给?谁"
    r"|\bwho(?:m| do you| did| killed| is)\b.{0,24}\b(?:suspect|it|killer|culprit|him|her)\b",
    re.I,
)
_WHO_ARE_YOU = re.compile(
    r"你是谁|介绍|你是[做干]什么|\b(?:who are you|about yourself|what do you do)\W*$", re.I
)
_WHERE = re.compile(
    r"[在去]了?哪|[干做]了?[什啥嘛]|几点|什么时候|行踪|不在场|经过|最后一次"
    r"|\b(?:where (?:were|did) you|what were you doing|what time|when did you|alibi|whereabouts)",
    re.I,
)
_NOTICED = re.compile(
    r"[看听][见到]|注意到|异常|可疑|知道些?什么|动静"
    r"|\b(?:see|hear|notice|noticed|know)\b.{0,12}\b(?:any|some)(?:thing|one|body)"
    r"|\bwhat (?:else )?(?:did|do|have) you (?:see|hear|notice|know)\w*\W*$",
    re.I,
)
_FOUND = re.compile(r"[搜找]到|线索|\b(?:did you find|have you found|clues?)\b", re.I)
_HIDING = re.compile(r"瞒|秘密|实话|[撒说]谎|\b(?:hiding|secret|lying|the truth)\b", re.I)
_RELATION = re.compile(
    r"关系|认识|怎么样|待你|对你|\b(?:get on|relationship|how (?:long|well|is|has)|feel about)\b",
    re.I,
)
_THE_DEAD = re.compile(r"死者|\b(?:victim|deceased)\b", re.I)
_GREETING = re.compile(
    r"^\W*(?:你好|您好|谢谢|多谢|hello|hi|thanks?|thank you|good evening)\b", re.I
)

DENIALS = (
    _("It was not me."),
    _("I did not do it, and asking again will not change that."),
    _("If you think it was me, show your evidence."),
)
# One set for "I do not know" and "I will not say", so that a dodge gives nothing away.
DODGES = (
    _("I cannot tell you anything about that."),
    _("You would do better to ask someone else about that."),
    _("I have nothing to say about that just now."),
    _("That I really could not say."),
    _("Ask me something else."),
)
NO_MORE = (
    _("I have told you that already, and I stand by it."),
    _("My answer has not changed."),
    _("I have nothing to add to what I said."),
)
NOTHING_HIDDEN = (
    _("Everyone has things they keep to themselves. Ask me something definite."),
    _("I have said what I can."),
)
ACKNOWLEDGEMENTS = (_("I hear you."), _("Go on, I am listening."), _("I will bear that in mind."))
_MOST_TO_SAY = 90


def answers(mind: Mind, asked: Line) -> Iterator[str]:
    """Replies, the best first. The last is always harmless."""
    answer = _Answer(mind, asked)
    yield from filter(None, answer.best_first())
    is_asked = asked.target or is_question(asked.text)
    pool = DODGES if is_asked and not _GREETING.match(asked.text) else ACKNOWLEDGEMENTS
    yield mind.fresh(pool, answer.listener)


class _Answer:
    def __init__(self, mind: Mind, asked: Line) -> None:
        self.mind, self.part, self.asked, self.text = mind, mind.part, asked, asked.text
        self.listener = asked.seat if asked.is_private else ""
        bare = asked.text
        # The words that give a question its form are not its subject.
        for form in (_DID_YOU, _WHERE, _NOTICED, _RELATION):
            bare = form.sub(" ", bare)
        self.topics, self.lone = mind.topics(bare), lone_characters(bare)
        self.about = [s for s in mind.named_in(self.text) if s not in (mind.me, asked.seat)]

    def best_first(self) -> Iterator[str]:
        mind, part, text = self.mind, self.part, self.text
        if mind.secret_is_out and (_DID_YOU.search(text) or _HIDING.search(text)):
            if mind.book.is_culprit or not _DID_YOU.search(text):
                yield self._tell(part.secret)
        if mind.is_mystery and (_DID_YOU.search(text) or accused(mind, self.asked) == mind.me):
            yield self._deny()
        if _WHOM.search(text):
            yield speeches.accusation(mind) if mind.is_mystery else ""
        if _WHO_ARE_YOU.search(text):
            yield joined((speeches.greeting(mind), *mind.unsaid(part.now)[:1]))
        yield self._own_up()
        if not (self.asked.target or is_question(text)):
            yield self._tell(mind.unsaid(self._on_topic(least=4), self.listener))
            return
        yield self._stock_reply()
        if times(text):
            yield self._tell(self._at(times(text)[0]), most=1)
        if self.about:
            yield self._tell(self._about_others())
        yield self._tell(self._on_topic())
        yield from self._by_kind()

    def _by_kind(self) -> Iterator[str]:
        """For a question with no subject that the book shares."""
        mind, part, text = self.mind, self.part, self.text
        if _WHERE.search(text) and not self.about and mind.is_mystery:
            timed = [line for line in part.account if times(line)]
            yield self._tell(timed or part.account) or mind.fresh(speeches.NO_ACCOUNT)
        if _FOUND.search(text):
            yield self._finds()
        if _NOTICED.search(text) and not self.about:
            ranked = sorted(part.knows, key=lambda line: not _NOTICED.search(line))
            yield self._tell(ranked, most=1)
        if _HIDING.search(text):
            yield mind.fresh(NOTHING_HIDDEN, self.listener)
        dead = mind.names_victim(text) or _THE_DEAD.search(text)
        if not self.about and (_RELATION.search(text) or (dead and not self.topics)):
            untimed = [line for line in part.sayable if not times(line)]
            if mind.is_mystery:
                own = [line for line in part.own if mind.names_victim(line) and not times(line)]
                untimed = own or [line for line in untimed if mind.names_victim(line)]
            yield self._tell(untimed if dead or not mind.is_mystery else [], most=1)

    def _deny(self) -> str:
        mind = self.mind
        alibi = mind.unsaid(self._at(mind.window), self.listener) if mind.window else []
        return joined((mind.fresh(DENIALS, self.listener), *alibi[:1]))

    def _own_up(self) -> str:
        mind, text = self.mind, self.text
        for line, clues in mind.exposed.items():
            cited = any(clue.title and clue.title in text for clue in clues)
            hour = any(one.may_meet(other) for one in times(text) for other in times(line))
            if (
                cited or hour or _HIDING.search(text) or self._bearing(line) >= 2
            ) and not self.about:
                if mind.unsaid([line], self.listener):
                    return joined((mind.word(_("All right, since it is on the table.")), line))
        return ""

    def _stock_reply(self) -> str:
        for reply in self.part.stock_replies:
            cued = minutes(reply.cue) & minutes(self.text) or self._bearing(reply.cue) >= 2
            cue_forms, forms = set(_WHERE.findall(reply.cue)), set(_WHERE.findall(self.text))
            if cued or (cue_forms & forms and not times(self.text)):
                return joined(self.mind.unsaid([reply.text], self.listener))
        return ""

    def _at(self, time: Time) -> list[str]:
        """What it says it was doing then. Once it has owned up, the truth replaces the cover."""
        part = self.part
        seen = part.knows if _NOTICED.search(self.text) else []
        lines = [*self._admitted(), *seen, *part.story, *part.own]
        exact = [line for line in lines if any(time.may_meet(span) for span in times(line))]
        return exact[:1] or [line for line in part.story if _runs_on_to(line, time)][-1:]

    def _admitted(self) -> list[str]:
        exposed = self.mind.exposed
        return [line for line in exposed if not self.mind.unsaid([line], self.listener)]

    def _about_others(self) -> list[str]:
        named = (s for s in self.part.sayable if set(self.about) & set(self.mind.named_in(s)))
        return sorted(named, key=lambda line: -self._bearing(line))

    def _on_topic(self, least: int = 2) -> list[str]:
        admitted = self._admitted()
        lines = [*admitted, *self.part.sayable]
        if any(self._bearing(line) >= least for line in admitted):
            lines = [line for line in lines if line not in self.part.story]
        best = max(map(self._bearing, lines), default=0)
        return [line for line in lines if self._bearing(line) == best >= least]

    def _bearing(self, line: str) -> int:
        shared = mass(self.topics & self.mind.topics(line))
        return shared if self.topics else 2 * sum(char in line for char in self.lone)

    def _finds(self) -> str:
        mind = self.mind
        titles = tuple(
            clue.title for clue in mind.clues if clue.came_from == mind.me and clue.title
        )
        return (
            mind.word(_("I have put these on the table: %(clues)s.", clues=titles))
            if titles
            else ""
        )

    def _tell(self, lines: Sequence[str], most: int = 2) -> str:
        """Something new if there is any. An old line is given again once, and then only stood by."""
        mind = self.mind
        if not lines:
            return ""
        if new := mind.unsaid(lines, self.listener)[:most]:
            both = joined(new)
            return both if length(both) <= _MOST_TO_SAY and len(sentences(both)) <= 3 else new[0]
        again = mind.word(_("As I said: %(line)s", line=lines[0]))
        return joined(mind.unsaid([again], self.listener)) or mind.fresh(NO_MORE, self.listener)


def _runs_on_to(line: str, time: Time) -> bool:
    """Whether a line such as "after eight I stayed in" still holds at a later time."""
    for span in times(line):
        goes_on = span.hedge is Hedge.AFTER or re.search(
            "之后|整晚|一直|all (?:night|evening)", line
        )
        if goes_on and 0 <= time.near(span).start - span.start <= 4 * HOUR:
            return True
    return False
