"""All that a seat works out from its sight before it speaks."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight
from rules.engines.core.wording import Wording
from rules.engines.jubensha.bot.book import SortedBook
from rules.engines.jubensha.bot.questions import DID_YOU, HIDING
from rules.engines.jubensha.bot.scene import SeenTable, whole_text
from rules.engines.jubensha.bot.talk import Talk, Utterance
from rules.engines.jubensha.views.clues import ClueView
from rules.text.terms import mass
from rules.text.times import minutes

# Three words in common, or two exact times, or a name and two words.
_SHOWS = 6
_A_TIME, _A_NAME = 3, 2
# How many hard questions an innocent holds out for.
_GIVES_IN = 3


class Mind(SeenTable):
    def __init__(self, sight: Sight) -> None:
        super().__init__(sight)
        self.talk = Talk(self)

    @cached_property
    def part(self) -> SortedBook:
        return SortedBook(self)

    def unsaid(self, lines: Iterable[str], listener: SeatId = "") -> list[str]:
        said = "\n".join(self.talk.mine(listener))
        return [line for line in dict.fromkeys(lines) if line not in said]

    def fresh(self, phrases: Sequence[Wording], listener: SeatId = "") -> str:
        """The phrase that this seat, and then the table, has used least."""
        own = "\n".join(self.talk.mine(listener))
        anyones = "\n".join(line.text for line in self.talk.aloud)
        return min(map(self.word, phrases), key=lambda text: (own.count(text), anyones.count(text)))

    @cached_property
    def exposed(self) -> dict[str, list[ClueView]]:
        """The secret lines that an innocent may own up to, each with the clues that show it.

        Hard questioning brings out the whole secret, with no clue.
        """
        part = self.part
        if part.is_guilty or part.may_be_the_deed(" ".join((*part.secret, *part.withheld))):
            return {}
        shown = {}
        for row in (*self.part.secrets, *([line] for line in self.part.withheld)):
            clues = [c for c in self.table.clues if any(self._corners(c, line) for line in row)]
            shown.update(dict.fromkeys(row, clues))
        gives_in = self.is_mystery and sum(map(self._presses, self.talk.lines)) >= _GIVES_IN
        return {line: clues for line, clues in shown.items() if clues or gives_in}

    def _corners(self, clue: ClueView, line: str) -> bool:
        """A clue in its own hand is no threat. One that another seat has shown to it is."""
        is_known = clue.public or clue.came_from not in (None, self.me)
        return is_known and self._shows(clue, line)

    def _presses(self, line: Utterance) -> bool:
        """Whether a person's question charges it with lying, or touches what it hides."""
        if line.seat not in self.people or self.me not in (line.target, *self.named_in(line.text)):
            return False
        text = line.text
        return bool(self.touches_secret(text) or HIDING.search(text) or DID_YOU.search(text))

    def touches_secret(self, text: str) -> bool:
        hidden = self.topics(" ".join(self.part.secret))
        return bool((hidden - self.topics(" ".join(self.part.sayable))) & self.topics(text))

    def is_hurt_by(self, clue: ClueView) -> bool:
        kept = (*self.part.secret, *self.part.withheld)
        if self.part.is_guilty:
            # It knows the whole deed, and so what a clue adds up to.
            whole = "\n".join((*kept, *self.part.acts))
            return self._points_at_me(clue) or self._shows(clue, whole)
        return any(self._shows(clue, line) for line in kept)

    def _shows(self, clue: ClueView, line: str) -> bool:
        text = whole_text(clue)
        shared = mass((self.topics(text) & self.topics(line)) - self.backdrop)
        named = _A_NAME * self._points_at_me(clue)
        return shared + named + _A_TIME * len(minutes(text) & minutes(line)) >= _SHOWS

    def _points_at_me(self, clue: ClueView) -> bool:
        return self.me in self.singled_out_by(clue)

    def singled_out_by(self, clue: ClueView) -> list[SeatId]:
        """A roster, which names most of the table, points at nobody."""
        named = self.named_in(whole_text(clue))
        return named if len(named) <= 2 else []
