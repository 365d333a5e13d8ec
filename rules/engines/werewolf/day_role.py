"""Roles that may break into the day's speeches."""

from dataclasses import dataclass
from typing import Final, TypeVar

from rules.engines.core.prompts import Action, Move
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.role import Role
from rules.engines.werewolf.state import Player

M = TypeVar("M")

# The kinds of interruption. The first is also a cause of death.
SELF_REVEAL: Final = "self_reveal"
DUEL: Final = "duel"


@dataclass(frozen=True, slots=True)
class DayMoveEffect:
    kind: str
    attacks: tuple[Attack, ...]
    # Night follows with no vote. Otherwise the speeches go on.
    ends_day: bool


class DayRole(Role[M]):
    def day_actions(self, game: Game, me: Player[M]) -> tuple[Action, ...]:
        """What a living holder may do out of turn, while the floor is open."""
        raise NotImplementedError

    def act_by_day(self, game: Game, me: Player[M], move: Move) -> DayMoveEffect:
        """Announce the move. The caller carries out the outcome."""
        raise NotImplementedError
