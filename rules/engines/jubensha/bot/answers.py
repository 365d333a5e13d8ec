"""What a seat with no model says when it is addressed."""

import re
from collections.abc import Iterator, Sequence

from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.bot import questions, speeches
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.scene import whole_text
from rules.engines.jubensha.bot.suspicion import accused
from rules.engines.jubensha.bot.talk import Utterance, is_question
from rules.text.sentences import joined, sentences
from rules.text.terms import lone_characters, mass
from rules.text.times import HOUR, Hedge, Time, day_in, minutes, times

DENIALS = (
    _("It was not me."),
    _("I did not do it, whatever you say."),
    _("If you think it was me, show your evidence."),
)
# The question's form picks the set, not whether there is a secret, so a dodge gives nothing away.
DODGES = (
    _("I cannot tell you anything about that."),
    _("You would do better to ask someone else about that."),
    _("That I really could not say."),
)
REBUFFS = (
    _("I have nothing to say about that just now."),
    _("I do not see what that has to do with anything."),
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
NOTHING_NOTICED = (_("Nothing else comes to mind."), _("No more than the rest of you."))
UNDECIDED = (_("I have not made up my mind."), _("I would like to hear the others first."))
ACKNOWLEDGEMENTS = (_("I hear you."), _("Go on, I am listening."), _("I will bear that in mind."))
_NO_TIME = (_("I could not tell you the time."), _("I did not note the time of that."))
_NO_PLACE = (
    _("I have nothing to tell you about that place."),
    _("Ask me about a time, and I will tell you where I was."),
)
_NO_WITNESS = (_("You will have to take my word for it."), _("Ask the others whether they saw me."))
_NO_MOTIVE = (_("What would I have to gain by it?"), _("Having feelings is no proof of anything."))
_GOES_ON = re.compile("之后|整晚|一直|all (?:night|evening)")
_FOLLOWS = re.compile("之后|然后|After that|Then")
_A_WORD, _TWO_WORDS = 2, 4


def answers(mind: Mind, asked: Utterance) -> Iterator[str]:
    """Replies, the best first. The last is always harmless."""
    answer = _Answer(mind, asked)
    yield from filter(None, answer.best_first())
    yield mind.fresh(answer.ways_out(), answer.listener)


class _Answer:
    def __init__(self, mind: Mind, asked: Utterance) -> None:
        self.mind, self.part, self.asked, self.text = mind, mind.part, asked, asked.text
        self.listener = asked.seat if asked.is_private else ""
        self.is_asked = bool(asked.target) or is_question(asked.text)
        subject = questions.subject_of(asked.text)
        self.topics = mind.topics(subject)
        book = self.part.sayable
        self.rare = {c for c in lone_characters(subject) if sum(c in line for line in book) == 1}
        self.about = [s for s in mind.named_in(self.text) if s not in (mind.me, asked.seat)]
        if questions.ABOUT_ME.search(self.text):
            self.about.append(asked.seat)
        # What it has owned up to, which from then on replaces its cover.
        self.admitted = [line for line in mind.exposed if not self._unsaid([line])]

    def best_first(self) -> Iterator[str]:
        mind, text = self.mind, self.text
        charged = questions.DID_YOU.search(text) or accused(mind, self.asked) == mind.me
        if mind.secret_is_out and (
            questions.HIDING.search(text) or (charged and mind.book.is_culprit)
        ):
            yield self._tell(self.part.secret)
        if mind.is_mystery and charged and not (mind.truth_is_out and mind.book.is_culprit):
            alibi = self._unsaid(self._at(mind.window)) if mind.window else []
            yield joined((self._fresh(DENIALS), *alibi[:1]))
        if mind.is_mystery and questions.WHOM.search(text):
            yield speeches.accusation(mind)
        if questions.WHO_ARE_YOU.search(text):
            yield joined((speeches.greeting(mind), *self._unsaid(self.part.now)[:1]))
        yield self._own_up()
        if not self.is_asked:
            yield self._tell(self._unsaid(self._on_topic(self.part.sayable, _TWO_WORDS)))
            return
        yield self._stock_reply()
        yield from self._by_subject()
        yield from self._by_form()

    def ways_out(self) -> Sequence[Wording]:
        if not self.is_asked or questions.GREETING.match(self.text):
            return ACKNOWLEDGEMENTS
        return REBUFFS if questions.ABOUT_YOU.search(self.text) and not self.about else DODGES

    def _by_subject(self) -> Iterator[str]:
        part, text = self.part, self.text
        if self.about:
            named = (s for s in part.sayable if set(self.about) & set(self.mind.named_in(s)))
            yield self._tell(sorted(named, key=lambda line: -self._bearing(line)))
        elif times(text):
            yield self._tell(self._at(times(text)[0]))
        if questions.WHERE.search(text) and not self.about:
            time = self._time_of_subject()
            then = self._at(time) if time else []
            yield self._tell([*self._on_topic([*part.story, *part.own])[:1], *then])
        else:
            yield self._tell(self._on_topic(part.sayable))
            yield self._tell(self._through_clues())
            if self._on_topic(part.public[:1]):
                yield self._tell([speeches.greeting(self.mind)])

    def _by_form(self) -> Iterator[str]:
        """For a question with no subject that the book shares."""
        mind, part, text = self.mind, self.part, self.text
        if self.about:
            return
        if mind.is_mystery:
            yield from self._as_a_suspect()
        if questions.FOUND.search(text):
            yield self._finds()
        if questions.NOTICED.search(text):
            seen = list(filter(questions.NOTICED.search, part.knows))
            yield self._tell(self._unsaid([*seen, *part.knows]) or seen)
            yield self._fresh(NOTHING_NOTICED)
        if questions.WHAT_NOW.search(text):
            yield self._fresh(UNDECIDED)
        if questions.HIDING.search(text):
            yield self._fresh(NOTHING_HIDDEN)
        if questions.HOW_ARE_YOU.search(text):
            yield self._tell(part.now)
        dead = mind.names_victim(text) or questions.THE_DEAD.search(text)
        if questions.WHEN.search(text):
            yield self._fresh(_NO_TIME)
        if questions.RELATION.search(text) and (dead or not mind.is_mystery):
            yield self._tell(self._of_the_dead() if mind.is_mystery else part.own)
        elif dead and not self.topics:
            yield self._tell(self._of_the_dead())

    def _as_a_suspect(self) -> Iterator[str]:
        text = self.text
        if questions.WITNESS.search(text):
            yield self._fresh(_NO_WITNESS)
        if questions.MOTIVE.search(text):
            yield self._fresh(_NO_MOTIVE)
        # Its alibi is no answer to a question about some other event or place.
        if questions.WHEN.search(text) and (self.topics or questions.LAST_SEEN.search(text)):
            return
        been_there = questions.BEEN_THERE.search(text)
        if (been_there or questions.WHERE.search(text)) and not day_in(text):
            account = [line for line in self.part.account if times(line)] or self.part.account
            yield self._tell(self._unsaid(account))
            if been_there and self.topics:
                yield self._fresh(_NO_PLACE)
            yield self._tell([joined(account[:2])] if account else [])
            yield self._fresh(speeches.NO_ACCOUNT)

    def _of_the_dead(self) -> list[str]:
        part, mind = self.part, self.mind
        untimed = [line for line in (*part.own, *part.now) if not times(line)]
        named = list(filter(mind.names_victim, untimed))
        # A cover story ends with how the role got on with the victim, whatever it calls them.
        covered = [line for line in part.story[1:] if not times(line)][-1:]
        known = [speeches.greeting(mind)] if any(map(mind.names_victim, part.public[:1])) else []
        return named or covered or known or [mind.word(_("We got on as well as most people do."))]

    def _own_up(self) -> str:
        mind, text = self.mind, self.text
        for line, clues in mind.exposed.items() if not self.about else ():
            cited = any(self.topics & mind.topics(clue.title) for clue in clues)
            hour = any(one.may_meet(other) for one in times(text) for other in times(line))
            asked = cited or hour or questions.HIDING.search(text) or self._bearing(line) >= _A_WORD
            if asked and line not in self.admitted:
                opener = (
                    _("There is more.")
                    if self.admitted
                    else _("All right, since it is on the table.")
                )
                return joined((mind.word(opener), line))
        return ""

    def _stock_reply(self) -> str:
        forms = set() if times(self.text) else set(questions.WHERE.findall(self.text))
        for reply in self.part.stock_replies:
            cued = minutes(reply.cue) & minutes(self.text) or self._bearing(reply.cue) >= _A_WORD
            if cued or forms & set(questions.WHERE.findall(reply.cue)):
                return joined(self._unsaid([reply.text]))
        return ""

    def _at(self, time: Time) -> list[str]:
        """What it says it was doing then."""
        part = self.part
        seen = part.knows if questions.NOTICED.search(self.text) else []
        lines = [*self.admitted, *seen, *part.story, *part.own]
        exact = [line for line in lines if any(time.may_meet(span) for span in times(line))]
        pairs = zip(["", *part.story], part.story, strict=False)
        if admitted := [line for line in exact if line in self.admitted]:
            return admitted
        return exact or [line for before, line in pairs if _runs_on(before, line, time)][-1:]

    def _time_of_subject(self) -> Time | None:
        """When "the power cut" was, going by what has been said and shown."""
        texts = (*self.mind.on_table, *(line.text for line in self.mind.talk.aloud))
        dated = (s for text in texts for s in sentences(text) if times(s))
        return next((times(s)[0] for s in dated if self.topics & self.mind.topics(s)), None)

    def _on_topic(self, lines: Sequence[str], least: int = _A_WORD) -> list[str]:
        if any(self._bearing(line) >= least for line in self.admitted):
            lines = [*self.admitted, *(line for line in lines if line not in self.part.story)]
        best = max(map(self._bearing, lines), default=0)
        return [line for line in lines if self._bearing(line) == best >= least]

    def _through_clues(self) -> list[str]:
        """Asked about a clue that names it, a seat says what its book has on that scene."""
        mind = self.mind
        for clue in mind.clues:
            scene = mind.topics(whole_text(clue))
            if self.topics & scene and mind.me in mind.singled_out_by(clue):
                lines = [*self.admitted, *self.part.story, *self.part.own]
                near = [line for line in lines if mass(scene & mind.topics(line)) >= _TWO_WORDS]
                shrug = _(
                    "I have seen “%(clue)s” too. It proves nothing against me.", clue=clue.title
                )
                return near or self._unsaid([mind.word(shrug)] if clue.title else [])
        return []

    def _bearing(self, line: str) -> int:
        rare = any(character in line for character in self.rare)
        return mass(self.topics & self.mind.topics(line)) + (_A_WORD + 1) * rare

    def _finds(self) -> str:
        mind = self.mind
        titles = tuple(c.title for c in mind.clues if c.came_from == mind.me and c.title)
        shown = _("I have put these on the table: %(clues)s.", clues=titles)
        return mind.word(shown) if titles else ""

    def _unsaid(self, lines: Sequence[str]) -> list[str]:
        return self.mind.unsaid(lines, self.listener)

    def _tell(self, lines: Sequence[str]) -> str:
        """Something new if there is any. An old line is only stood by if the question is old."""
        if not lines:
            return ""
        again = (
            _("As I said: %(line)s", line=lines[0]),
            _("I will say it once more: %(line)s", line=lines[0]),
        )
        if new := self._unsaid([*lines, *map(self.mind.word, again)]):
            return new[0]
        earlier = self.mind.talk.lines[: self.asked.number]
        is_old = any((q.text, q.target) == (self.text, self.asked.target) for q in earlier)
        return self._fresh(NO_MORE if is_old else again)

    def _fresh(self, phrases: Sequence[Wording]) -> str:
        return self.mind.fresh(phrases, self.listener)


def _runs_on(before: str, line: str, time: Time) -> bool:
    """Whether a line such as "after eight I stayed in" still holds at a later time."""
    starts = [span for span in times(line) if span.hedge is Hedge.AFTER or _GOES_ON.search(line)]
    if _FOLLOWS.match(line):
        starts += times(before)[-1:]
    return any(0 <= time.near(span).start - span.start <= 4 * HOUR for span in starts)
