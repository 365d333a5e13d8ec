"""Where a game stands. The script and the talk are kept elsewhere."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal

from rules.engines.core.actors import SeatId

# The `to` of a handout for the whole table.
WHOLE_TABLE: Final = "everyone"


class Stage(StrEnum):
    """What is going on inside the current phase."""

    TALK = "talk"
    VOTE = "vote"
    VERDICT = "verdict"
    QUESTIONS = "questions"
    REVEAL = "reveal"
    CHOICE = "choice"
    ENDING = "ending"
    CLOSING = "closing"
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Handout:
    item: str
    to: str
    # The seat that it came from, if not from the DM or a search.
    by: SeatId = ""
    # Only shown, so that `by` still holds it.
    shown: bool = False


@dataclass(frozen=True, slots=True)
class Find:
    seat: SeatId
    clue: str
    cost: int = 1


@dataclass(frozen=True, slots=True)
class Recalled:
    """One of a role's memories, and the phase in which it opened."""

    seat: SeatId
    index: int
    phase: int


@dataclass(frozen=True, slots=True)
class SkillUse:
    seat: SeatId
    index: int
    phase: int
    text: str


@dataclass(frozen=True, slots=True)
class Ballot:
    seat: SeatId
    # A seat, a suspect who is no player, or an ending's choice. None abstains.
    target: str | None
    reason: str = ""


@dataclass(frozen=True, slots=True)
class PastVote:
    counted: tuple[tuple[Ballot, ...], ...]
    accused: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Answers:
    """For each of a role's questions, the index of the choice that the seat picked."""

    seat: SeatId
    picked: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Amendment:
    seat: SeatId
    points: int
    reason: str


@dataclass(frozen=True, slots=True)
class Marks:
    """A seat's closing sheet: the indexes of the goals that it met."""

    seat: SeatId
    met: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class State:
    version: Literal[1] = 1
    # An index into the running order, because a script's phase ids may repeat.
    phase: int = 0
    stage: Stage = Stage.TALK
    # How many seats have had the floor in this phase.
    spoken: int = 0
    # This phase's searches, and the seats that have stopped.
    finds: tuple[Find, ...] = ()
    stopped: tuple[SeatId, ...] = ()
    clues: tuple[Handout, ...] = ()
    emotional: tuple[Handout, ...] = ()
    memories: tuple[Recalled, ...] = ()
    skill_uses: tuple[SkillUse, ...] = ()
    sealed: tuple[Ballot, ...] = ()
    counted: tuple[tuple[Ballot, ...], ...] = ()
    accused: tuple[str, ...] = ()
    # Of the cases that were voted on before the one that those three are about.
    past_votes: tuple[PastVote, ...] = ()
    # How many parts of the reveal the table has seen.
    revealed: int = 0
    marks: tuple[Marks, ...] = ()
    answers: tuple[Answers, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    choices: tuple[Ballot, ...] = ()
    # An index into the script's endings, once one is told.
    ending: int | None = None
    # The winners whom the DM named, where the script marks no culprit.
    judged: tuple[SeatId, ...] | None = None
    # In a closed script, the last page that is open, and the phase in which it was turned to.
    page: int = 1
    page_turned_in: int | None = None
    # The id of what the big screen is playing, and how many sounds the DM has started there.
    sound: str = ""
    sounds_played: int = 0
