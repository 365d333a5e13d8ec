"""The stages at which a role can act. A role overrides only those that it needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, TypeVar

from rules.engines.core.actors import SeatId
from rules.engines.core.events import Audience, only
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Text, Wording, _
from rules.engines.werewolf.attacks import Attack, Shield
from rules.engines.werewolf.facts import Fact, Signal
from rules.engines.werewolf.state import Pick, Player, Win

if TYPE_CHECKING:
    from rules.engines.werewolf.game import Game
    from rules.engines.werewolf.rulebook import Rulebook

M = TypeVar("M")

NIGHT_SKIP: Final = "NIGHT_SKIP"


class Role(Generic[M]):
    """Behaviour only: names, team and night priority come from the role's config.

    `M` is the frozen dataclass that each holder remembers. A stage that takes `me` is called
    for each holder, dead or alive unless it says otherwise.
    """

    id: str
    blank_memory: ClassVar[Any] = None
    options: type[Options] = Options
    # What the DM and the phone ask at night. A role with no question is never woken.
    question: Wording = ""
    # Roles whose step must be over before this one's.
    wakes_after: ClassVar[tuple[str, ...]] = ()
    moves_a_night: int = 1
    # Whether it votes in the pack's step. See `pack`.
    hunts: bool = False
    # Whether, alive at the end, it wins along with whoever ended the game.
    wins_by_surviving: bool = False
    # Shuffled in for each card of this role, so that as many are left over. See `dealing`.
    extra_cards: ClassVar[tuple[str, ...]] = ()
    # Of two wins at once, the lower rank stands. Every role's win comes before the teams'.
    win_rank: ClassVar[int] = 0
    # The log line of each kind of event. See `narration` for how data fills the places.
    lines: ClassVar[Mapping[str, Text]] = {}
    # Words for the causes of death and the reasons for winning that the role brings.
    phrases: ClassVar[Mapping[str, Text]] = {}
    # By action type, the mark that its targets wear tonight for the actor and the DM.
    pick_marks: Mapping[str, Text] = {}

    # The night's step, for living holders

    def is_called(self, night: int) -> bool:
        return bool(self.question)

    def wake(self, game: Game, me: Player[M]) -> None:
        """Show what the role sees on opening its eyes."""

    def night_actions(self, game: Game, me: Player[M]) -> tuple[Action, ...]:
        """The legal moves besides passing. With none, the seat owes nothing."""
        return ()

    def night_hint(self, game: Game, me: Player[M]) -> Wording:
        return ""

    def witnesses(self, game: Game, me: Player[M]) -> Audience:
        """Who sees this seat's night move."""
        return only(me.id)

    def act(self, game: Game, me: Player[M], pick: Pick) -> None:
        """Carry out what happens at once. A pass does not come here."""

    def end_step(self, game: Game) -> None:
        """Called once, when every woken seat has moved."""

    def signals(self, game: Game, me: Player[M]) -> Iterable[Signal]:
        """Asked during the role's step and the one after it, and after its `closing_cue`."""
        return ()

    # Moves that are never owed

    def extras(self, game: Game, seat: SeatId) -> tuple[Prompt, ...]:
        """Asked for every seat, holder or not."""
        return ()

    def play_extra(self, game: Game, seat: SeatId, move: Move) -> None:
        raise NotImplementedError

    # Settling the night. `attacks` and `shields` are not shown the moves that were blocked.

    def gets_past_block(self, game: Game, me: Player[M], pick: Pick) -> bool:
        """Whether this move counts although the seat is blocked."""
        return False

    def attacks(self, game: Game, me: Player[M]) -> Iterable[Attack]:
        return ()

    def shields(self, game: Game, me: Player[M]) -> Iterable[Shield]:
        return ()

    def retaliation(self, game: Game, me: Player[M], landed: Sequence[Attack]) -> Iterable[Attack]:
        """Attacks that nothing can stop, in answer to those that landed."""
        return ()

    def end_night(self, game: Game, me: Player[M], landed: Sequence[Attack]) -> None:
        """Called once it is known who will die, and before anyone has."""

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        """What the DM says just before daybreak, to give `signals` that had to wait till then."""
        return ()

    def after_deaths(self, game: Game, me: Player[M], landed: Sequence[Attack]) -> None:
        """Called once the night's victims and their lovers are dead."""

    # Votes and deaths

    def may_vote(self, me: Player[M]) -> bool:
        return True

    def may_be_voted_out(self, game: Game, me: Player[M]) -> bool:
        return True

    def may_hold_badge(self, game: Game, me: Player[M]) -> bool:
        return True

    def escapes_execution(self, game: Game, me: Player[M]) -> bool:
        return False

    def deaths_following(self, game: Game, me: Player[M], dead: SeatId) -> Iterable[Attack]:
        """Deaths that nothing can stop, now that `dead` has died."""
        return ()

    def bequeath(self, game: Game, me: Player[M]) -> None:
        """Called once the table has been told of this seat's death."""

    def dying_actions(self, game: Game, me: Player[M]) -> tuple[Action, ...]:
        """A move owed on dying. An option says whether it comes before the win check."""
        return ()

    def act_dying(self, game: Game, me: Player[M], move: Move) -> Iterable[Attack]:
        return ()

    # Winning

    def wins(self, game: Game, me: Player[M]) -> Win | None:
        return None

    def defectors(self, game: Game, me: Player[M]) -> Iterable[SeatId]:
        """Seats that no longer share their own team's win."""
        return ()

    # Views

    def facts(self, game: Game, me: Player[M]) -> Iterable[Fact]:
        return ()


def answer_call(name: Wording) -> tuple[Wording, ...]:
    return (
        _("%(role)s, open your eyes, and I will show you what you learn.", role=name),
        _("%(role)s, close your eyes.", role=name),
    )
