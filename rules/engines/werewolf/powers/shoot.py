"""Shooting on dying."""

from collections.abc import Iterable
from typing import Any, Final

from rules.engines.core.prompts import Action, Move
from rules.engines.core.text import _
from rules.engines.werewolf import attacks
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import NO_BARS, TARGET, Game
from rules.engines.werewolf.power import TARGETS, Power
from rules.engines.werewolf.state import Player

DYING_SHOT: Final = "dying_shot"
# Not love, a lost duel or giving oneself up.
RETURNS_FIRE: Final = frozenset(
    {attacks.EXECUTION, attacks.HUNTER_SHOT, DYING_SHOT, *attacks.ORDINARY_ATTACKS}
)


class Shoot(Power):
    action = "HUNTER_SHOOT"
    verb = _("Shoot")
    lines = {"dying_shot": _("%(seat)s is the %(role)s, and shoots %(targets)s dead.")}
    phrases = {DYING_SHOT: _("shot by a dying player")}

    def dying_actions(self, game: Game, me: Player[Any]) -> tuple[Action, ...]:
        if attacks.WITCH_POISON in me.causes or RETURNS_FIRE.isdisjoint(me.causes):
            return ()
        return self.offer(game, NO_BARS)

    def act_dying(self, game: Game, me: Player[Any], move: Move) -> Iterable[Attack]:
        targets = move.data.get(TARGETS) or [move.data[TARGET]]
        game.update_player(me.id, role_is_public=True)
        game.announce("dying_shot", seat=me.id, role=me.role, targets=targets)
        return [Attack(target, DYING_SHOT) for target in targets]
