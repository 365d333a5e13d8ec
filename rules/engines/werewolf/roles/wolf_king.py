"""The wolf king (狼王) hunts with the pack, and shoots one seat on dying."""

from collections.abc import Iterable

from rules.engines.core.prompts import Action, Move
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.pack import Leaning, Wolf
from rules.engines.werewolf.powers.shoot import Shoot
from rules.engines.werewolf.state import Player

GUN = Shoot()


class WolfKing(Wolf):
    id = "wolf_king"
    is_armed = True

    def dying_actions(self, game: Game, me: Player[Leaning]) -> tuple[Action, ...]:
        return GUN.dying_actions(game, me)

    def act_dying(self, game: Game, me: Player[Leaning], move: Move) -> Iterable[Attack]:
        return GUN.act_dying(game, me, move)


ROLE = WolfKing()
