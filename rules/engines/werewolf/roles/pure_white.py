"""The pure white (纯白之女) learns one card a night. From night 2, a wolf that she checks dies."""

from collections.abc import Iterator

from rules.engines.werewolf.attacks import CHECK_DEATH, Attack
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me
from rules.engines.werewolf.powers.inquiry import CheckCard


class PureWhite(CheckCard):
    id = "pure_white"

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        for seat in game.carried_out(me.id, self.action):
            if game.round > 1 and game.team(seat) == WOLVES:
                yield Attack(seat, CHECK_DEATH)


ROLE = PureWhite()
