"""A seat's book, sorted into what it may say and what it must keep.

An innocent may tell whatever is not its secret. A culprit tells its cover story and harmless facts.
A book with no `cover_story` may put its secrets anywhere, so there a sign of something to hide
closes the rest of that episode, and for a culprit the rest of the book.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.engines.jubensha.bot.person import as_told, first_person, from_third_person, tidy
from rules.engines.jubensha.bot.scene import SeenTable
from rules.engines.jubensha.views.book import Book
from rules.text.likeness import likeness, runs
from rules.text.sentences import QUOTATION, closed, joined, sentences
from rules.text.terms import mass
from rules.text.times import minutes, read_window, times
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
_YOUR_DEED = re.compile(
    r"你[^，。不没]{0,6}(?:杀[了死]|[打砸捅勒毒害掐]死|下了毒|是凶手)"
    r"|\byou (?:\w+ )?(?:killed|murdered|poisoned|are the (?:killer|culprit))",
    re.I,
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
_OF_THE_GAME = re.compile(
    r"玩[家法]|角色|凶手|任务|主持人|投票|票数|投出去|大家|翻[页开]|^请|你(?:可以|要|需要|必须|会)"
    r"|\b(?:players?|culprit|vote|the table|the others|you (?:may|must|should))\b",
    re.I,
)
_NOT_FOR_TELLING = re.compile(r"不知道|提示|\b(?:not know|hints?|tips?)\b", re.I)
_HEADING = re.compile(r"#|[-*_=]{3}|[【\[].{1,16}[】\]]$|[^。！？.!?，,…」”]{1,16}$")
_WHERE_I_WAS = re.compile(r"[^。]{0,12}我[^，。]{0,8}在[^，。]{1,12}?[上里]")
_CLAUSE_OF_WHERE_I_WAS = re.compile(r"[^。]{0,16}我[^，。]{0,8}在[^，。]{1,12}(?=[，。])")
_BARE, _SHORT, _LONG = 6, 12, 70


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
        # A row of `secret` is one secret, which comes out whole.
        self.secrets = [list(map(first_person, row)) for row in _rows(book.secret, headed=False)]
        self.secret = [sentence for row in self.secrets for sentence in row]
        # A kit may not say who did it. Its book does.
        self._is_unsure = book.is_culprit is None and scene.is_mystery
        self.is_guilty = bool(
            book.is_culprit or (self._is_unsure and _YOUR_DEED.search(_prose(book)))
        )
        self._sore = [book.secret, *(goal for goal in book.goals if _HIDING.search(goal))]
        # What it tells the table of that night, true or not.
        self.story = self._cover()
        self.withheld: list[str] = []
        self.own = self._sort(_UNQUOTED_COVER.sub("", book.private.replace("**", "")))
        self.knows: list[str] = []
        for line in book.knows:
            if not self._may_tell(line):
                self.withheld.append(first_person(line))
            elif self._adds_something(line):
                self.knows.append(first_person(line))
        self.public = self._of_myself(book.public)
        self.now = [] if self._now_tells() else self._of_myself(book.now)
        self.past = [line for text in self._other_prose() for line in self._sort(text)]
        for act in book.acts:
            self.past += self._setting_of(act.text) if self.is_guilty else self._sort(act.text)

    @property
    def sayable(self) -> list[str]:
        return [*self.story, *self.own, *self.knows, *self.now, *self.past]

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

    def may_be_the_deed(self, text: str) -> bool:
        """For a book that has not been told whether it is the culprit's."""
        return self._is_unsure and bool(_DEED.search(text))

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

    def _other_prose(self) -> Iterator[str]:
        """Its pages, and the sections that do not say what they are."""
        for each in self._book.sections:
            closed_off = _HIDING.search(each.heading) or _NOT_FOR_TELLING.search(each.heading)
            if not each.kind and not closed_off:
                yield each.text
        # A culprit's later pages go on from the deed.
        yield from (page.text for page in self._book.pages[: 1 if self.is_guilty else None])

    def _sort(self, text: str) -> list[str]:
        """The passages that may be told. The rest of the story goes to `withheld`."""
        kept, is_closed = [], False
        for row in _rows(text):
            whole = " ".join(row)
            if is_closed and not self.is_guilty and times(row[0]):
                is_closed = False
            if self._has_cover:
                safe = 0 if self._betrays(whole) else len(row)
            else:
                safe = 0 if is_closed else self._harmless_start(row)
                is_closed = is_closed or safe < len(row)
            kept.append([s for s in row[:safe] if not _OF_THE_GAME.search(s)])
            self.withheld += map(first_person, row[safe:])
        return _in_passages(kept)

    def _harmless_start(self, row: list[str]) -> int:
        for index, sentence in enumerate(row):
            of_the_night = self.is_guilty and (times(sentence) or _DEED.search(sentence))
            if of_the_night or self.may_be_the_deed(sentence) or self._is_sore(sentence):
                return 0 if _POINTS_BACK.match(sentence) and _HIDING.search(sentence) else index
        return len(row)

    def _setting_of(self, act: str) -> list[str]:
        """A culprit's act is often its motive, so it says only where it was."""
        opening = "".join(map(first_person, sentences(act)[:1]))
        found = _WHERE_I_WAS.match(opening)
        if not found and self._is_of_anothers_case(opening):
            found = _CLAUSE_OF_WHERE_I_WAS.match(opening)
        return [closed(found[0])] if found and not self._betrays(found[0]) else []

    def _is_of_anothers_case(self, text: str) -> bool:
        """Whether it tells of the hour of a death, and of none that is this seat's doing."""
        then = [
            case.title
            for case in self._scene.table.cases
            if case.victim
            and (window := read_window(case.victim.time_window))
            and any(map(window.may_meet, times(text)))
        ]
        return bool(then) and not any(title in self._book.culprit_of for title in then)

    def _betrays(self, text: str) -> bool:
        """For a book with a cover story. A culprit's true times would break it."""
        if self._repeats(text, self._book.secret, 8):
            return True
        if not self.is_guilty:
            return False
        spans = [time for line in self.story for time in times(line)]
        spans += [self._scene.window] if self._scene.window else []
        clashes = any(time.may_meet(span) for time in times(text) for span in spans)
        return clashes or bool(_DEED.search(text) or _HIDING.search(text))

    def _may_tell(self, known: str) -> bool:
        book = self._book
        if self._has_cover:
            own_hour = minutes(known) & minutes(book.secret) and not self._scene.named_in(known)
            tells = self.is_guilty and (own_hour or _DEED.search(known))
            return not (tells or self._repeats(known, book.secret, 8))
        if self._is_sore(known):
            return False
        if self.is_guilty:
            return not (times(known) or _SECOND_PERSON.search(known) or _DEED.search(known))
        if named := minutes(known):
            hidden = (" ".join(row) for row in _rows(book.private))
            return not named & minutes(" ".join(filter(_HIDING.search, hidden)))
        return not any(self._repeats(known, line, 5) for line in self.withheld)

    def _adds_something(self, known: str) -> bool:
        """Older books use `knows` as an index to `private`."""
        restates = likeness(known, runs("\n".join(self.own))).share >= 0.6
        return not restates and bool(times(known) or not _ONLY_A_HEADING.search(tidy(known)))

    def _is_sore(self, text: str) -> bool:
        subjects = {subject.lower() for subject in _SORE_SUBJECT.findall(self._book.secret)}
        goals = self._sore[1:]
        return bool(
            _HIDING.search(text)
            or any(subject in text.lower() for subject in subjects)
            or self._repeats(text, self._book.secret, 4 if self.is_guilty else 6)
            or any(self._repeats(text, goal, 2 if self.is_guilty else 4) for goal in goals)
            or any(self._echoes(text, secret) for secret in self.secret)
            or any(minutes(text) & minutes(goal) for goal in goals)
        )

    def _echoes(self, text: str, secret: str) -> bool:
        """For a secret too short to share many words with anything."""
        close, whole = likeness(secret, runs(text)), self._scene.topics(secret)
        shared = mass((whole & self._scene.topics(text)) - self._scene.backdrop)
        return (close.shared >= 4 and close.share >= 0.3 and shared > 0) or (
            0 < mass(whole) <= 2.5 * shared
        )

    def _now_tells(self) -> bool:
        book = self._book
        if self._has_cover:
            return self._betrays(book.now)
        # A culprit's present troubles are often its motive.
        hidden = self._scene.topics(joined(self.withheld + self._sore)) - self._scene.backdrop
        is_motive = self.is_guilty and mass(self._scene.topics(book.now) & hidden) >= 2
        return is_motive or self._is_sore(book.now)

    def _repeats(self, text: str, other: str, least: int) -> bool:
        scene = self._scene
        return mass((scene.topics(text) & scene.topics(other)) - scene.backdrop) >= least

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


def _prose(book: Book) -> str:
    return "\n".join((book.secret, book.private, *book.other_texts))


def _rows(text: str, *, headed: bool = True) -> Iterator[list[str]]:
    """The sentences of each paragraph or row that is not a heading."""
    for row in re.split(r"(?<![，、,—])\n(?![a-z])", text.replace("**", "")):
        is_heading = headed and _HEADING.match(row.strip()) and not times(row)
        if not is_heading and (found := sentences(tidy(row))):
            yield found


def _in_passages(rows: list[list[str]]) -> list[str]:
    """A sentence that makes no sense alone stays with the one before it."""
    passages: list[str] = []
    for row in rows:
        for index, sentence in enumerate(row):
            line = first_person(sentence)
            leans = _LEANS_BACK.match(sentence) or length(sentence) < _SHORT
            if index and length(row[index - 1]) < _BARE:
                passages[-1] = joined((passages[-1], line))
            elif passages and leans and (index or not times(sentence)):
                if length(passages[-1] + line) <= _LONG and len(sentences(passages[-1])) < 2:
                    passages[-1] = joined((passages[-1], line))
            else:
                passages.append(line)
    return passages
