"""The jester wins alone by being executed."""

from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import EXECUTION
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.state import Player, Win


class Jester(Role[None]):
    id = "jester"
    win_rank = 1
    phrases = {"jester_executed": _("The jester wins: the village voted the jester out.")}

    def wins(self, game: Game, me: Player[None]) -> Win | None:
        return Win("jester", "jester_executed", (me.id,)) if EXECUTION in me.causes else None


ROLE = Jester()
