"""Surviving the vote, at the price of showing the card."""

from rules.engines.core.wording import _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Power, PowerMemory
from rules.engines.werewolf.state import Player


class Reprieve(Power):
    # Never a move: it only names the uses.
    action = "reprieve"
    verb = _("Survive the vote")
    lines = {"reprieved": _("The vote falls on %(seat)s, the %(role)s, who lives.")}

    def escapes_execution(self, game: Game, me: Player[PowerMemory]) -> bool:
        if self.is_spent(me):
            return False
        self.spend(game, me, ())
        game.update_player(me.id, role_is_public=True)
        game.announce("reprieved", seat=me.id, role=me.role)
        return True
