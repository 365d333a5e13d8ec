"""The knight (骑士) duels one seat by day: a wolf dies, and against anyone else the knight does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engines.core.events import EVERYONE
from rules.engines.core.prompts import Action, Move
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import DUEL, Attack
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import TARGET, DayMoveEffect, Game, Role
from rules.engines.werewolf.stages.base import DISCUSSION, current_stage
from rules.engines.werewolf.state import Player

CHALLENGE = "KNIGHT_DUEL"
SLAIN = "knight_duel"
SHAMED = "knight_shame"


@dataclass(frozen=True, slots=True)
class Lance:
    used: bool = False


class Knight(Role[Lance]):
    id = "knight"
    blank_memory = Lance()
    lines = {
        "knight_won": _("%(seat)s is the knight, and duels %(target)s: a wolf, who dies."),
        "knight_lost": _("%(seat)s is the knight, and duels %(target)s: no wolf. The knight dies."),
    }
    phrases = {SLAIN: _("slain by the knight"), SHAMED: _("lost the duel")}

    def day_actions(self, game: Game, me: Player[Lance]) -> tuple[Action, ...]:
        if me.memory.used or current_stage(game.state).floor != DISCUSSION:
            return ()
        aimed = game.aim(CHALLENGE, _("Duel"), {me.id: _("The knight must duel someone else")})
        confirm = _("Show the knight's card and duel this seat?")
        return tuple(replace(action, confirm=confirm) for action in aimed)

    def act_by_day(self, game: Game, me: Player[Lance], move: Move) -> DayMoveEffect:
        target = move.data[TARGET]
        won = game.team(target) == WOLVES
        game.update_player(me.id, memory=Lance(used=True), role_is_public=True)
        game.announce("knight_won" if won else "knight_lost", seat=me.id, target=target)
        blow = Attack(target, SLAIN) if won else Attack(me.id, SHAMED)
        return DayMoveEffect(DUEL, (blow,), ends_day=won)

    def facts(self, game: Game, me: Player[Lance]) -> Iterator[Fact]:
        if me.memory.used and me.alive:
            yield Marked(me.id, "has_duelled", _("Has duelled"), EVERYONE)


ROLE = Knight()
