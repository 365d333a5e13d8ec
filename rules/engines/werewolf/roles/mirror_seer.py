"""The mirror seer (灯影预言家) is dealt as a seer, and always hears the wrong answer."""

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.cards import VILLAGE, WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.roles.seer import Seer


class MirrorSeer(Seer):
    id = "mirror_seer"
    is_plain = True
    dealt_as = "seer"
    other_cards = ("seer",)

    def team_heard(self, game: Game, seat: SeatId) -> str:
        return VILLAGE if game.seen_team(seat) == WOLVES else WOLVES


ROLE = MirrorSeer()
