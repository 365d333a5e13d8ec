"""The oracle marks a seat each night. When she dies, the last one marked shows its card."""

from collections.abc import Sequence
from dataclasses import replace

from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import NightPower, PowerMemory
from rules.engines.werewolf.state import Player


class Oracle(NightPower):
    id = "oracle"
    action = "NIGHT_ORACLE_MARK"
    verb = _("Mark this seat")
    question = _("Whom will you mark tonight?")
    event = "oracle_marked"
    mark = _("Oracle's mark")
    lines = {
        event: _("%(seat)s marks %(targets)s."),
        "oracle_revealed": _("The oracle's last mark comes to light: %(seat)s is the %(role)s."),
    }

    def end_night(self, game: Game, me: Player[PowerMemory], landed: Sequence[Attack]) -> None:
        # The block may have come after her own step.
        if game.is_blocked(me.id) and game.picked(me.id, self.action):
            *earlier, tonight = me.memory.used
            game.remember(me, used=(*earlier, replace(tonight, blocked=True)))

    def bequeath(self, game: Game, me: Player[PowerMemory]) -> None:
        if marked := [use.lands_on[0] for use in me.memory.used if not use.blocked]:
            game.update_player(marked[-1], role_is_public=True)
            game.announce("oracle_revealed", seat=marked[-1], role=game.player(marked[-1]).role)


ROLE = Oracle()
