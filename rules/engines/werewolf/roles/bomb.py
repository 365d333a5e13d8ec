"""The bomb takes along whoever kills it at night, and wins by surviving."""

from collections.abc import Sequence

from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.state import Player

BLAST = "bomb_blast"


class Bomb(Role[None]):
    id = "bomb"
    wins_by_surviving = True
    phrases = {BLAST: _("caught in the bomb's blast")}

    def retaliation(self, game: Game, me: Player[None], landed: Sequence[Attack]) -> list[Attack]:
        return [Attack(hit.by, BLAST) for hit in landed if hit.target == me.id and hit.by]


ROLE = Bomb()
