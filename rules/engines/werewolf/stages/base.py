"""One item on a game's agenda: a night step, a round of speeches, a vote."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Final, Self

from rules.engines.core.actors import Actor, SeatId
from rules.engines.core.engine import Due, Timer
from rules.engines.core.prompts import Move, Prompt
from rules.engines.core.wording import Text, Wording
from rules.engines.werewolf.facts import Fact
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.state import AgendaItem, State

NEXT_STEP: Final = "NEXT_STEP"

# The values of `Stage.floor`.
ELECTION: Final = "election"
DISCUSSION: Final = "discussion"


@dataclass(frozen=True)
class Stage(AgendaItem):
    """A stage stays at the head of the agenda while a seat owes a move or it `holds`."""

    # Whether seats that owe a move together get the same prompt.
    asks_all_alike: ClassVar[bool] = False
    # What the speeches are about, in a stage that a seat may interrupt.
    floor: ClassVar[str] = ""
    # The log line of each kind of event that the stage emits.
    lines: ClassVar[Mapping[str, Text]] = {}

    # Its course

    def begin(self, game: Game) -> Self:
        """Called once, on first reaching the head of the agenda."""
        return self

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        return ()

    def holds(self) -> bool:
        """Whether to wait for the DM or the host even though no seat owes a move."""
        return False

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        raise NotImplementedError

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        """What the DM's forcing does for a seat that owes a move."""
        raise NotImplementedError

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        raise NotImplementedError

    def finish(self, game: Game) -> None:
        """Called once the stage is off the agenda. It may put others in its place."""

    def break_off(self, game: Game) -> None:
        """Called in place of `finish` when an interruption ends the day."""

    # What it offers

    def key(self, game: Game) -> str:
        """Tells this decision from every other in the game."""
        return f"{game.round}:{self.name}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        raise NotImplementedError

    def prompts(self, game: Game, owing: tuple[SeatId, ...]) -> list[Prompt]:
        first = self.prompt(game, owing[0])
        if len(owing) == 1:
            return [first]
        if self.asks_all_alike:
            return [first, *[Prompt(s, first.key, first.title, first.actions) for s in owing[1:]]]
        return [first, *[self.prompt(game, seat) for seat in owing[1:]]]

    def next_step(self, game: Game) -> Wording:
        """The label of the DM's button while the stage holds. Empty where the DM has none."""
        return ""

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return ()

    def due(self, game: Game) -> Due | None:
        return None

    def timer(self, game: Game) -> Timer | None:
        return None

    # How it looks

    def phase(self) -> str:
        return self.name

    def label(self, game: Game) -> Wording:
        raise NotImplementedError

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return ()

    def called(self) -> tuple[str, ...]:
        """The roles whose eyes are open."""
        return ()

    def is_second_call(self) -> bool:
        """Whether those roles have had a step of their own tonight already."""
        return False

    def just_called(self, game: Game) -> tuple[str, ...]:
        """The roles of the step before, which the DM may still have to answer."""
        return ()

    def facts(self, game: Game) -> Iterable[Fact]:
        return ()


def current_stage(state: State) -> Stage:
    """The head of the agenda. A game that is won has none."""
    # `cast` would be a second call, in the function that is called most.
    return state.agenda[0]  # type: ignore[return-value]
