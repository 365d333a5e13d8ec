"""The protocol for a computer player. It is handed one seat's projection and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.engine import Engine, Place, View
from rules.engines.core.events import Event
from rules.engines.core.options import Options
from rules.engines.core.prompts import Move, Prompt
from rules.engines.core.values import record
from rules.engines.core.wording import Wording


@record
class Sight:
    """All that a seat may know."""

    seat: SeatId
    places: Sequence[Place]
    options: Options
    view: View
    # The seat's log, oldest first. It may lack old lines: see the engine's `chatter`.
    events: Sequence[Event]
    prompts: Sequence[Prompt]
    extras: Sequence[Prompt]
    # Samples of how people in this story speak.
    voice: Sequence[str]
    computer_seats: Sequence[SeatId]
    # Puts a wording in the table's language.
    word: Callable[[Wording], str]


@record
class Turn:
    """A reason to move: an owed prompt, or a wish to use an extra, such as to answer a question."""

    # One of the sight's prompts or extras, perhaps with fewer actions or choices.
    prompt: Prompt
    # For an extra, names the occasion. The host takes each occasion once.
    occasion: str = ""


@record
class Secrets:
    """What a model checks a seat's line against. Nothing in it was typed by a player."""

    hidden: Sequence[str] = ()
    # What the seat may say even though it comes near to that.
    allowed: Sequence[str] = ()


class Bot(ABC):
    """Keeps no memory: what a seat has said and learned is in its sight."""

    def turns(self, sight: Sight) -> Iterator[Turn]:
        """What the seat would do now, the most pressing first. Asked after each thing it sees."""
        if sight.prompts and sight.extras:
            yield from self.before_owed(sight)
        yield from map(Turn, sight.prompts)

    def before_owed(self, sight: Sight) -> Iterable[Turn]:
        """Extras to use now that the seat owes a move, ahead of making it.

        Cheaper than overriding `turns`, which needs a new sight after every seat's move.
        """
        return ()

    @abstractmethod
    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        """A legal move, made with no model. It is also what a failing model falls back on."""

    @abstractmethod
    def briefing(self, sight: Sight, turn: Turn) -> str:
        """For a model: who the seat is, what it knows and wants, and what is asked of it now.

        It holds nothing that a player typed. The host adds the log, marked as data.
        """

    @abstractmethod
    def objection(self, sight: Sight, line: str) -> Wording:
        """Why the table must not hear this line from this seat, or "" if it may."""

    def secrets(self, sight: Sight) -> Secrets:
        """With nothing hidden, no model is asked to check the seat's lines."""
        return Secrets()


def sight_of(
    engine: Engine[Any],
    state: Any,
    seat: SeatId,
    *,
    options: Options,
    events: Iterable[Event],
    computer_seats: Sequence[SeatId],
    word: Callable[[Wording], str],
) -> Sight:
    return Sight(
        seat=seat,
        places=engine.places(),
        options=options,
        view=engine.view(state, seat),
        events=[event for event in events if event.audience.public or seat in event.audience.seats],
        prompts=engine.owed_by(state, seat),
        extras=engine.extras(state, seat),
        voice=engine.voice(state, seat),
        computer_seats=computer_seats,
        word=word,
    )
