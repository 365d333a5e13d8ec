"""The seer learns the team of one seat a night."""

from typing import Annotated

from rules.engines.core.actors import SeatId
from rules.engines.core.options import About, Options
from rules.engines.core.wording import _
from rules.engines.werewolf.cards import VILLAGE, WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.inquiry import CheckTeam


class SeerOptions(Options):
    seer_hears_good_or_wolf: Annotated[
        bool, About(_("The seer hears only good or wolf"), _("Seer"), "seer")
    ] = False


class Seer(CheckTeam):
    id = "seer"
    options: type[Options] = SeerOptions

    def team_heard(self, game: Game, seat: SeatId) -> str:
        team = game.seen_team(seat)
        if team != WOLVES and game.options_of(SeerOptions).seer_hears_good_or_wolf:
            return VILLAGE
        return team


ROLE = Seer()
