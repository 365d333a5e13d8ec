"""A seat's book, sorted into what it may say and what it must keep.

A book with a `cover_story` keeps its secrets in `secret` and its acts. One without may put them
anywhere, so it is read only as far as the first sign of something to hide, and a culprit's
not at all.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.engines.jubensha.bot.person import as_told, first_person, from_third_person, tidy
from rules.engines.jubensha.bot.scene import SeenTable
from rules.text.likeness import likeness, runs
from rules.text.sentences import QUOTATION, closed, joined, sentences
from rules.text.terms import mass
from rules.text.times import minutes, times
from rules.text.words import length

_HIDING = re.compile(
    r"不[想愿能敢](?:让|被|说|告诉|提)|[别不]让|怕(?:别人|被|人)|瞒|偷|没(?:有)?人知道|只有你(?:自己)?知道"
    r"|没(?:跟|告诉|敢).{0,4}[说人给]|没公开|秘密|藏好|\b(?:secret(?:ly)?|hid(?:e|ing)?|conceal\w*|stole"
    r"|nobody (?:else )?knows|no one (?:else )?knows|(?:not|n't|never) (?:let|want|tell|told)"
    r"|keep .{1,40} (?:from|quiet))\b",
    re.I,
)
_DEED = re.compile(
    r"杀|[打砸捅勒毒害掐]死|下毒|凶[手器]|尸体|\b(?:kill|murder|stab|poison|strangl)", re.I
)
_SORE_SUBJECT = re.compile(r"[吵欠偷删赌]|\b(?:quarrel|argu|debt|affair|gambl)", re.I)
_POINTS_BACK = re.compile(r"这|那|你不想让人知道|(?:this|that)\b", re.I)
_LEANS_BACK = re.compile(r"[他她它这那而但]|之后|然后|后来|(?:s?he|it|they|th(?:is|at|en))\b", re.I)
_THIRD_PERSON = re.compile(r"(?<!其)[他她](?!们)|^(?:She|He)\b")
_SECOND_PERSON = re.compile(r"你|\byour?\b", re.I)
_BEFORE_A_LINE = re.compile(
    r"(?:说法是|[说答])[：，]?\s*$|\b(?:say|answer|claim|insist|story is)[:,]?\s*$", re.I
)
_FORBIDDEN = re.compile(r"不[能会要许]|别说|之后|\b(?:never|not|n't)\b", re.I)
_OF_THE_NIGHT = re.compile(r"说法|对外|第一轮|[在去]哪|\b(?:story|where you were)\b", re.I)
_WHEN_ASKED = re.compile(r"问|\basked\b", re.I)
_UNQUOTED_COVER = re.compile(
    r"(?:对外你?说的是|你的说法是|your story is)[：:]\s*([^「“\"\n]+)$", re.I | re.M
)
# Such as "the mood in the class": it names what the role knows, and says nothing.
_ONLY_A_HEADING = re.compile(
    r"是谁|是怎么|了哪里$|本身$|^[^，。了过是在有]+的[^，。了过是在有]{2,10}$"
)
_SHORT, _LONG = 12, 70


@dataclass(frozen=True, slots=True)
class StockReply:
    """A line that `play` gives for one kind of question."""

    cue: str
    text: str


class SortedBook:
    """Every line here is in the first person."""

    def __init__(self, scene: SeenTable) -> None:
        self._scene, self._book = scene, scene.book
        book = scene.book
        self._has_cover = bool(book.cover_story.strip())
        self.secret = [first_person(sentence) for sentence in sentences(book.secret)]
        self._sore = [book.secret, *(goal for goal in book.goals if _HIDING.search(goal))]
        # What it tells the table of that night, true or not.
        self.story = self._cover()
        own, self.withheld = self._sort_private()
        self.own = _in_passages(own)
        self.knows: list[str] = []
        for line in book.knows:
            if not self._may_tell(line):
                self.withheld.append(first_person(line))
            elif self._adds_something(line):
                self.knows.append(first_person(line))
        self.public = self._of_myself(book.public)
        self.now = [] if self._now_tells() else self._of_myself(book.now)

    @property
    def sayable(self) -> list[str]:
        return [*self.story, *self.own, *self.knows, *self.now]

    @property
    def account(self) -> list[str]:
        """Where it says it was."""
        timed = [line for line in self.own if times(line)] or list(filter(times, self.knows))
        return self.story or timed[:2]

    @cached_property
    def acts(self) -> list[str]:
        """With the sections and pages that do not say whether they may be told."""
        texts = (*(act.text for act in self._book.acts), *self._book.other_texts)
        return [first_person(line) for text in texts for line in sentences(text)]

    @cached_property
    def stock_replies(self) -> list[StockReply]:
        return [reply for reply in self._quoted() if _WHEN_ASKED.search(reply.cue)]

    def _cover(self) -> list[str]:
        book = self._book
        if self._has_cover:
            return [as_told(sentence) for sentence in sentences(book.cover_story)]
        if told := _UNQUOTED_COVER.search(f"{book.private}\n{book.play}".replace("**", "")):
            return [first_person(told[1])]
        stories = (r.text for r in self._quoted() if _OF_THE_NIGHT.search(r.cue) or times(r.text))
        return list(stories)[:1]

    def _quoted(self) -> Iterator[StockReply]:
        for sentence in map(tidy, sentences(self._book.play)):
            for match in QUOTATION.finditer(sentence):
                cue, text = sentence[: match.start()], match[0][1:-1]
                clause = re.split("[，,；—]", cue.rstrip("，, "))[-1]
                if _BEFORE_A_LINE.search(cue) and not _FORBIDDEN.search(clause):
                    if not _DEED.search(text):
                        yield StockReply(cue, closed(text))
                    break

    def _sort_private(self) -> tuple[list[list[str]], list[str]]:
        """The sayable sentences, row by row, and the rest."""
        book = self._book
        text = _UNQUOTED_COVER.sub("", book.private.replace("**", ""))
        rows = [
            list(map(tidy, sentences(row))) for row in re.split(r"(?<![，、,—])\n(?![a-z])", text)
        ]
        if self._has_cover:
            kept = [row for row in rows if not self._betrays(" ".join(row))]
        else:
            kept = [] if book.is_culprit else self._harmless_start(rows)
        safe = {sentence for row in kept for sentence in row}
        return kept, [first_person(s) for row in rows for s in row if s not in safe]

    def _harmless_start(self, rows: list[list[str]]) -> list[list[str]]:
        kept: list[list[str]] = []
        for row in rows:
            for index, sentence in enumerate(row):
                if self._is_sore(sentence):
                    taints_row = _POINTS_BACK.match(sentence) and _HIDING.search(sentence)
                    return kept if taints_row else [*kept, row[:index]]
            kept.append(row)
        return kept

    def _betrays(self, text: str) -> bool:
        """For a book with a cover story. A culprit's true times would break it."""
        if self._repeats(text, self._book.secret, 8):
            return True
        if not self._book.is_culprit:
            return False
        spans = [time for line in self.story for time in times(line)]
        spans += [self._scene.window] if self._scene.window else []
        clashes = any(time.may_meet(span) for time in times(text) for span in spans)
        return clashes or bool(_DEED.search(text) or _HIDING.search(text))

    def _may_tell(self, known: str) -> bool:
        book = self._book
        if self._has_cover:
            own_hour = minutes(known) & minutes(book.secret) and not self._scene.named_in(known)
            tells = book.is_culprit and (own_hour or _DEED.search(known))
            return not (tells or self._repeats(known, book.secret, 8))
        if self._is_sore(known):
            return False
        if book.is_culprit:
            return not (times(known) or _SECOND_PERSON.search(known) or _DEED.search(known))
        if named := minutes(known):
            told = minutes(" ".join((*self.own, *self.story)))
            return not (named - told) & minutes(" ".join(self.withheld))
        return not any(self._repeats(known, line, 5) for line in self.withheld)

    def _adds_something(self, known: str) -> bool:
        """Older books use `knows` as an index to `private`."""
        restates = likeness(known, runs("\n".join(self.own))).share >= 0.6
        return not restates and bool(times(known) or not _ONLY_A_HEADING.search(tidy(known)))

    def _is_sore(self, text: str) -> bool:
        subjects = {subject.lower() for subject in _SORE_SUBJECT.findall(self._book.secret)}
        return bool(
            _HIDING.search(text)
            or any(subject in text.lower() for subject in subjects)
            or any(self._repeats(text, sore, 4) for sore in self._sore)
            or any(self._echoes(text, secret) for secret in self.secret)
            or any(minutes(text) & minutes(goal) for goal in self._sore[1:])
        )

    def _echoes(self, text: str, secret: str) -> bool:
        """For a secret too short to share many words with anything."""
        close, whole = likeness(secret, runs(text)), self._scene.topics(secret)
        shared = mass(whole & self._scene.topics(text))
        return (close.shared >= 4 and close.share >= 0.3) or (0 < mass(whole) <= 2.5 * shared)

    def _now_tells(self) -> bool:
        book = self._book
        if self._has_cover:
            return self._betrays(book.now)
        # A culprit's present troubles are often its motive.
        shared = self._scene.topics(book.now) & self._scene.topics(
            joined(self.withheld + self._sore)
        )
        fresh = mass(shared - self._scene.backdrop)
        return self._is_sore(book.now) or fresh >= 2

    def _repeats(self, text: str, other: str, least: int) -> bool:
        return mass(self._scene.topics(text) & self._scene.topics(other)) >= least

    def _of_myself(self, text: str) -> list[str]:
        """A cast list's "he" is the role, unless someone else has been named: then who knows."""
        lines, before = [], ""
        for sentence in map(tidy, sentences(text)):
            pronoun = None if _SECOND_PERSON.search(text) else _THIRD_PERSON.search(sentence)
            earlier = before + sentence[: pronoun.start()] if pronoun else ""
            if not pronoun:
                lines.append(first_person(sentence))
            elif pronoun[0].isascii() or not (
                self._scene.names_victim(earlier) or self._scene.named_in(earlier)
            ):
                lines.append(closed(from_third_person(sentence)))
            before += sentence
        return lines


def _in_passages(rows: list[list[str]]) -> list[str]:
    """A sentence that makes no sense alone stays with the one before it."""
    passages: list[str] = []
    for row in rows:
        for index, sentence in enumerate(row):
            line = first_person(sentence)
            leans = _LEANS_BACK.match(sentence) or length(sentence) < _SHORT
            if passages and leans and (index or not times(sentence)):
                if length(passages[-1] + line) <= _LONG and len(sentences(passages[-1])) < 2:
                    passages[-1] = joined((passages[-1], line))
            else:
                passages.append(line)
    return passages
