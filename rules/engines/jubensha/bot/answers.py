"""What a seat with no model says when it is addressed: the lines of its book that rank best."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.bot import questions, speeches
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.scene import ABSENT, whole_text
from rules.engines.jubensha.bot.suspicion import SIGHTING, accused
from rules.engines.jubensha.bot.talk import Utterance, is_question
from rules.engines.jubensha.views.questions import about_clue
from rules.text.ranking import relevance
from rules.text.sentences import joined, sentences
from rules.text.terms import heft
from rules.text.times import HOUR, Hedge, Time, find_times, minutes, times

DENIALS = (
    _("It was not me."),
    _("I did not do it, whatever you say."),
    _("If you think it was me, show your evidence."),
)
# The same whether there is something to hide or nothing to tell, so a dodge gives nothing away.
DODGES = (
    _("I cannot tell you anything about that."),
    _("You would do better to ask someone else about that."),
    _("That I really could not say."),
)
NO_MORE = (
    _("I have told you that already, and I stand by it."),
    _("My answer has not changed."),
    _("I have nothing to add to what I said."),
)
ACKNOWLEDGEMENTS = (_("I hear you."), _("Go on, I am listening."), _("I will bear that in mind."))
_NOTHING_TO_TELL: dict[re.Pattern[str], Sequence[Wording]] = {
    questions.GREETING: ACKNOWLEDGEMENTS,
    questions.WITNESS: (_("You will have to take my word for it."),),
    questions.MOTIVE: (_("What would I have to gain by it?"),),
    questions.HIDING: (
        _("Everyone has things they keep to themselves. Ask me something definite."),
        _("I have said what I can."),
    ),
    questions.WHEN: (_("I could not tell you the time."), _("I did not note the time of that.")),
    questions.WHERE: speeches.NO_ACCOUNT,
    questions.RELATION: (_("There is not much to tell about that."),),
    questions.NOTICED: (_("Nothing else comes to mind."), _("No more than the rest of you.")),
}
_AN_AMOUNT = re.compile(
    r"[\d两三四五六七八九十百千半][一二]?\s?(?:[年天万块]|个月|分钟)|\b(?:years?|months?|minutes|pounds)\b"
)
# Too common to rank by, but all that tells "when did you leave" from "when did you come".
_COMING_AND_GOING = (
    re.compile("走|离开|\\ble(?:ave|ft)"),
    re.compile("来[的了过]|到[的店。]|\\barrive"),
)
_A_DAY = re.compile(r"[昨前今][天晚早]|年前|上个?[周月]|\b(?:ago|last \w+|in [A-Z]\w+)\b")
_A_REASON = re.compile(r"因为|为[了的]|[想怕才]|判断|\b(?:because|after|so that)\b")
_I_WAS_IN = re.compile(r"我[^，。]{0,8}在|\bI was (?:in|at|on)\b")
_SELF = re.compile(r"我|\bI\b")
_ALL_NIGHT = re.compile("整[晚夜]|all night")
# All that 豆子 has in common with 儿子.
_NOUN_ENDINGS = frozenset("子")
_OF_SOMEONE_NAMED_BEFORE = re.compile(r"[他她]|(?:He|She|They)\b")
_A_WITNESS = re.compile(r"作证|记录|看见我|小票|一起|陪")
_FONDNESS = re.compile(r"[待对]我|感情|关系|交情|私交")
_GOES_ON = re.compile("之后|以后|整晚|一直|all (?:night|evening)|After that")
# Scores, in which a word that only one line has counts about 2.
_ENOUGH, _A_NAME, _THE_TIME, _THE_KIND = 0.8, 2.5, 6.0, 1.5
_A_QUESTION, _CARRIED, _A_CHARACTER = 4.0, 0.25, 0.5
_RUNNER_UP, _NO_NEWS, _WRONG_KIND = 0.5, 0.7, 0.6
_MOST_CHARACTERS, _MOST_SENTENCES, _MOST_PASSAGES = 140, 4, 3
_GAP = 3 * HOUR


def answers(mind: Mind, asked: Utterance) -> Iterator[str]:
    """Replies, the best first. The last is always harmless."""
    answer = _Answer(mind, asked)
    yield from filter(None, answer.best_first())
    kinds = (phrases for form, phrases in _NOTHING_TO_TELL.items() if form.search(asked.text))
    yield mind.fresh(next(kinds, DODGES) if answer.is_asked else ACKNOWLEDGEMENTS, answer.listener)


class _Answer:
    def __init__(self, mind: Mind, asked: Utterance) -> None:
        self.mind, self.part, self.asked, self.text = mind, mind.part, asked, asked.text
        self.listener = asked.seat if asked.is_private else ""
        self.is_asked = bool(asked.target) or is_question(asked.text)
        self.about = set(mind.named_in(self.text)) - {mind.me}
        if questions.ABOUT_ME.search(self.text):
            self.about.add(asked.seat)
        # Nobody calls themselves "the announcer".
        self.described = set(mind.described_in(self.text)) - {asked.seat}
        # The longest title first, since it may have another inside it.
        self.cited = sorted(mind.clues_cited_in(self.text), key=lambda clue: -len(clue.title))
        self.topics = mind.topics(questions.subject_of(self.text))
        self.time = next(iter(times(self.text)), None) or self._time_of_subject()
        self.greeting = speeches.greeting(mind)

    def best_first(self) -> Iterator[str]:
        mind, text = self.mind, self.text
        charged = questions.DID_YOU.search(text) or accused(mind, self.asked) == mind.me
        pressed = charged or questions.HIDING.search(text)
        if mind.secret_is_out and pressed:
            yield self._tell(mind.unsaid(self.part.secret, self.listener)[:2])
        if mind.is_mystery and questions.WHOM.search(text):
            yield speeches.accusation(mind)
        ranked = self._ranked()
        shown = [line for line, by in mind.exposed.items() if any(c in by for c in self.cited)]
        cornered = shown or [line for line in ranked[:2] if line in mind.exposed]
        owned = mind.unsaid(cornered or (mind.exposed if pressed else ()), self.listener)
        if owned:
            yield joined((mind.word(_("All right, I will tell you.")), self._passage(owned)))
        if mind.is_mystery and charged and not (mind.truth_is_out and mind.book.is_culprit):
            self.time = mind.window
            alibi = mind.unsaid(filter(self._holds_then, ranked), self.listener)
            yield joined((mind.fresh(DENIALS, self.listener), *alibi[:1]))
        yield self._stock_reply()
        # Having owned up, it does not go back to the lie.
        ranked = [line for line in ranked if not (cornered and line in self.part.story)]
        for start in range(len(ranked)):
            yield self._tell(ranked[start:])
            yield self._tell(ranked[start : start + 1])
        if self.is_asked and questions.OF_YOU.search(text) and mind.touches_secret(text):
            excuses = (x for x in self.part.story if not times(x) and not _FONDNESS.search(x))
            yield self._tell(list(excuses)[-1:])
        if questions.NOTICED.search(text) and not (self.topics or self.about or self.time):
            for line in mind.unsaid(self.part.knows, self.listener):
                yield self._tell([line])
        if questions.RELATION.search(text):
            yield from self._known_ties()
        for clue in self.cited:
            yield mind.fresh(_shrugs(clue.title), self.listener)

    def _known_ties(self) -> Iterator[str]:
        """What the story's chart of relations says of this seat and whoever is asked about."""
        name = self.mind.book.name
        for tie in self.mind.table.setting.relations:
            other = {tie.source: tie.target, tie.target: tie.source}.get(name)
            if other and tie.label and other in self.text:
                known = _("%(name)s and I? You all know that: %(tie)s.", name=other, tie=tie.label)
                yield self.mind.word(known)

    def _ranked(self) -> list[str]:
        """The lines that answer the question about as well as the best one does."""
        mind, part = self.mind, self.part
        lines = list(dict.fromkeys((*mind.exposed, *part.sayable, self.greeting, *part.public[1:])))
        texts = [mind.terms(line) for line in lines]
        subject = mind.terms(questions.subject_of(self.text))
        subject |= {ABSENT} if questions.THE_DEAD.search(self.text) else set()
        # In a short question each word says more.
        stress = min(2.5, max(1, _A_QUESTION / (heft(subject) or 1)))
        words = [stress * score for score in relevance(subject - _NOUN_ENDINGS, texts)]
        # A clue that is put to a seat asks about what it shows, besides its title.
        evidence = relevance(mind.terms(" ".join(map(whole_text, self.cited))), texts)
        new, shared, scores = mind.unsaid(lines, self.listener), {}, {}
        for line, own, before, more in zip(lines, words, [0, *words], evidence, strict=False):
            # A story goes on about the same thing without naming it again.
            carried = before * (line in part.own or line in part.past)
            shared[line] = own + _CARRIED * (carried + more)
            scores[line] = self._score(line, shared[line]) * (1 if line in new else _NO_NEWS)
            if self._is_beside_the_point(line):
                scores[line] = 0
        best = max(lines, key=scores.__getitem__)
        least = max(_ENOUGH * (_NO_NEWS if self.is_asked else 5), _RUNNER_UP * scores[best])
        # Being of the right kind is not enough once some line is on the subject too.
        on_subject = (x for x in lines if shared[x] >= shared[best] / 4 or self._holds_then(x))
        found = sorted((x for x in on_subject if scores[x] >= least), key=lambda x: -scores[x])
        return self._without_asides(found)

    def _is_beside_the_point(self, line: str) -> bool:
        """Whatever words it happens to share with the question."""
        mind, text = self.mind, self.text
        if self.cited and text in (mind.word(about_clue(clue)) for clue in self.cited):
            # Only the clue says what this question is about.
            return not self._bears_on(" ".join(map(whole_text, self.cited)), line)
        if self.about or self.time:
            return False
        if questions.HIDING.search(text):
            return not mind.topics(questions.HIDING.sub(" ", questions.subject_of(text)))
        if questions.RELATION.search(text) and mind.names_victim(text) and not self.topics:
            return line == self.greeting and not mind.names_victim(line)
        return False

    def _bears_on(self, clue: str, line: str) -> bool:
        """A word that is all over the story links a clue only to what the seat itself did."""
        mind = self.mind
        if times(clue) and times(line) and not _are_near(times(clue), times(line)):
            return False
        in_common = mind.topics(clue) & mind.topics(line)
        if line not in self.part.story and not (line in self.part.own and times(line)):
            in_common -= mind.backdrop
        return bool(in_common or minutes(clue) & minutes(line))

    def _only_the_greeting_answers(self, lines: list[str]) -> bool:
        """Otherwise a seat need not say who it is again."""
        if questions.WHO_ARE_YOU.search(self.text) or questions.WHY_HERE.search(self.text):
            return True
        shared = self.topics & self.mind.topics(self.greeting)
        return not (
            shared and any(shared <= self.mind.topics(x) for x in lines if x != self.greeting)
        )

    def _without_asides(self, lines: list[str]) -> list[str]:
        """A seat's account of events is not padded out with who it is and how it lives."""
        part = self.part
        if not self._only_the_greeting_answers(lines):
            lines = [line for line in lines if line != self.greeting]
        asides = [self.greeting, *part.public, *part.now]
        if questions.WHERE.search(self.text) and not self.about:
            asides += [line for line in part.knows if not _SELF.search(line)]
        if lines and (times(lines[0]) or self.cited):
            return [lines[0], *(line for line in lines[1:] if line not in asides)]
        return lines

    def _score(self, line: str, shared: float) -> float:
        """The words in common, and how well the line suits the people, the time and the kind."""
        mind, part, text = self.mind, self.part, self.text
        named, timed = set(mind.named_in(line)) - {mind.me}, bool(times(line))
        if self.about and not self.about & named:
            return shared / 2
        is_greeting = line == self.greeting and not self.about
        of_me = is_greeting or line in (*part.public, *part.now) or mind.book.name in line
        of_the_dead = mind.names_victim(line)
        mine = line in (*part.account, *part.own, *mind.exposed)
        long_ago = questions.LONG_AGO.search(text)
        that_night = mine and timed and not long_ago and (shared or not mind.names_victim(text))
        back_then = long_ago and line in part.past and _I_WAS_IN.search(line)
        was_there = back_then or (that_night and (not self.time or self._is_alibi_for_then(line)))
        suits = {
            questions.WHEN: that_night or (shared > 0.5 and (timed or _A_DAY.search(line))),
            questions.WHERE: was_there,
            questions.LONG_AGO: line in part.past,
            questions.HOW_MUCH: _AN_AMOUNT.search(line),
            questions.WHO_ARE_YOU: of_me,
            questions.WHY: _A_REASON.search(line)
            and (shared > 0.5 or not (self.topics or questions.WHY_HERE.search(text))),
            questions.WHY_HERE: is_greeting or line in part.public,
            questions.NOTICED: SIGHTING.search(line)
            or (line in part.knows and (shared > 1 or not mind.is_mystery)),
            questions.RELATION: not timed
            and (shared or self.about or ((of_the_dead or is_greeting) and not self.topics)),
            questions.WITNESS: _A_WITNESS.search(line) or (mine and named and timed),
        }
        kinds = [bool(fits) for form, fits in suits.items() if form.search(text)]
        if questions.WHEN.search(text) and not suits[questions.WHEN]:
            return 0
        if questions.WHO_ARE_YOU.search(text) and timed and shared < _A_QUESTION and not self.time:
            return 0
        same_way = any(way.search(text) and way.search(line) for way in _COMING_AND_GOING)
        return (
            shared * (_WRONG_KIND if kinds and not any(kinds) else 1)
            + _THE_KIND * (sum(kinds) + same_way)
            + _THE_KIND * bool(long_ago and questions.LONG_AGO.search(line))
            + _A_NAME * bool(self.about or named & self.described)
            + _THE_TIME * self._holds_then(line) * (1 if mine or self.about else 0.5)
        )

    def _is_alibi_for_then(self, line: str) -> bool:
        """A story may leave gaps, but one of the evening is no answer about the small hours."""
        if not self.time or line not in self.part.story:
            return False
        told = [time for each in self.part.story for time in times(each)]
        return bool(_ALL_NIGHT.search(line)) or _are_near([self.time], told)

    def _holds_then(self, line: str) -> bool:
        """Whether it tells of the time in question, as "after eight I stayed in" does of ten."""
        spans, time, story = times(line), self.time, self.part.story
        if line in story[1:] and _GOES_ON.match(line):
            spans = (*times(story[story.index(line) - 1])[-1:], *spans)
        if not time or not spans:
            return False
        first, last = spans[0], spans[-1].near(spans[0])
        runs_on = line in story and (last.hedge is Hedge.AFTER or _GOES_ON.search(line))
        end = last.end + (4 * HOUR if runs_on else 0)
        whole = Time(first.start, max(first.end, end), twelve_hour=first.twelve_hour)
        return any(map(time.may_meet, (*spans, whole)))

    def _time_of_subject(self) -> Time | None:
        """When "the power cut" or "the murder" was, going by what the table has been shown."""
        mind = self.mind
        if not questions.WHERE.search(self.text):
            return None
        if questions.THE_CRIME.search(self.text) and not questions.LONG_AGO.search(self.text):
            return mind.window
        dated = (s for text in mind.on_table for s in sentences(text) if times(s))
        topics = mind.topics(self.text)
        return next((times(s)[0] for s in dated if topics & mind.topics(s)), None)

    def _stock_reply(self) -> str:
        mind, text = self.mind, self.text
        forms = set() if times(text) else set(questions.WHERE.findall(text))
        for reply in self.part.stock_replies:
            cued = minutes(reply.cue) & minutes(text) or mind.topics(reply.cue) & mind.topics(text)
            if cued or forms & set(questions.WHERE.findall(reply.cue)):
                return joined(mind.unsaid([reply.text], self.listener))
        return ""

    def _tell(self, lines: Sequence[str]) -> str:
        """Only a question that has been put before is answered with "I told you"."""
        mind, passage = self.mind, self._passage(lines)
        earlier = (q for q in mind.talk.lines if q.number < self.asked.number)
        is_old = any((q.text, q.target) == (self.text, self.asked.target) for q in earlier)
        if not (passage and is_old) or mind.unsaid([passage], self.listener):
            return passage
        again = mind.word(_("As I said: %(line)s", line=lines[0]))
        return joined(mind.unsaid([again], self.listener)) or mind.fresh(NO_MORE, self.listener)

    def _passage(self, lines: Sequence[str]) -> str:
        """The first line, and as many of the next as a short reply has room for."""
        part, told = self.part, list(lines[:1])
        # People go on to the next thing in their story, unless it starts at another time.
        stories = (part.own, part.past, part.now, [self.greeting, *part.public[1:]])
        pairs = (pair for story in stories for pair in pairwise(story))
        sequel = [after for line, after in pairs if line in told and not _starts_anew(after)]
        for line in dict.fromkeys((*self._lead_up(told), *lines[1:_MOST_PASSAGES], *sequel)):
            longer = joined((*told, line))
            is_short = len(longer) <= _MOST_CHARACTERS and len(sentences(longer)) <= _MOST_SENTENCES
            if is_short and not any(self.mind.restates(line, other) for other in told):
                told.append(line)
        order = [self.greeting, *part.public, *part.secret, *part.withheld, *part.sayable, *told]
        # The cover story sums up what the book tells in full.
        full = [minutes(x) for x in told if x in (*part.own, *part.knows) and x not in part.story]
        summed_up = [
            x for x in told if x in part.story and len(minutes(x)) > 1 and minutes(x) in full
        ]
        return joined(sorted((x for x in told if x not in summed_up), key=order.index))

    def _lead_up(self, told: Sequence[str]) -> Iterator[str]:
        """The line before, where a reply would start in the middle, as with "After that"."""
        mind, asked = self.mind, self.mind.terms(self.text)
        for before, line in (*pairwise(self.part.story), *pairwise(self.part.own)):
            if line in told and times(before) and not times(line):
                goes_on = line in self.part.own and heft(asked & mind.terms(before)) > _A_CHARACTER
                if goes_on or _GOES_ON.match(line) or _OF_SOMEONE_NAMED_BEFORE.match(line):
                    yield before


def _are_near(some: Sequence[Time], others: Sequence[Time]) -> bool:
    """Whether they are of the same part of the night."""
    around = (replace(time, start=time.start - _GAP, end=time.end + _GAP) for time in some)
    return any(time.may_meet(other) for time in around for other in others)


def _shrugs(title: str) -> Sequence[Wording]:
    """The same for every seat, so that they give nothing away."""
    return (
        _("I have seen “%(clue)s” too, and I cannot explain it.", clue=title),
        _("I have seen “%(clue)s” too. It proves nothing against me.", clue=title),
        _("I do not know what to make of “%(clue)s”.", clue=title),
    )


def _starts_anew(line: str) -> bool:
    return any(mention.start == 0 for mention in find_times(line))
