"""Shooting on dying."""

from collections.abc import Iterable
from typing import Any, Final

from rules.engines.core.prompts import Action, Move
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import LOVER_DEATH, NO_SHOT, SELF_REVEAL, WITCH_POISON, Attack
from rules.engines.werewolf.game import NO_BARS, TARGET, Game, Rulebook
from rules.engines.werewolf.powers.base import TARGETS, Power
from rules.engines.werewolf.state import Player

DYING_SHOT: Final = "dying_shot"
# Deaths that by themselves leave no time for a shot.
SILENT_DEATHS: Final = frozenset({LOVER_DEATH, SELF_REVEAL, "knight_duel"})


def is_disarmed(game: Game, me: Player[Any]) -> bool:
    """By the way that it died, poison aside, or by dying on a night when it was feared."""
    feared = game.is_feared(me.id) and me.id in game.state.night.deaths
    return feared or not NO_SHOT.isdisjoint(me.causes)


def has_other_guns(book: Rulebook) -> bool:
    """Whether a dying shot could come from any card but the hunter's."""
    return any(role.is_armed and role.id != "hunter" for role in book.roles.values())


class Shoot(Power):
    is_armed = True
    action = "HUNTER_SHOOT"
    verb = _("Shoot")
    lines = {
        "dying_shot": _("%(seat)s is the %(role)s, and shoots %(targets)s dead."),
        "shot_fired": _("%(seat)s shoots %(targets)s dead."),
    }
    phrases = {DYING_SHOT: _("shot by a dying player")}

    def dying_actions(self, game: Game, me: Player[Any]) -> tuple[Action, ...]:
        if (
            WITCH_POISON in me.causes
            or SILENT_DEATHS.issuperset(me.causes)
            or is_disarmed(game, me)
        ):
            return ()
        return self.offer(game, NO_BARS)

    def act_dying(self, game: Game, me: Player[Any], move: Move) -> Iterable[Attack]:
        targets = move.data.get(TARGETS) or [move.data[TARGET]]
        if game.options.shot_shows_card:
            game.update_player(me.id, role_is_public=True)
            game.announce("dying_shot", seat=me.id, role=me.role, targets=targets)
        else:
            game.announce("shot_fired", seat=me.id, targets=targets)
        return [Attack(target, DYING_SHOT) for target in targets]
