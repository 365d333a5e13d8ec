"""The guardian angel stops one ordinary attack on another seat, whatever the doctor's options."""

from rules.engines.core.actors import SeatId
from rules.engines.core.options import Options
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.attacks import ORDINARY_ATTACKS
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import PowerMemory
from rules.engines.werewolf.powers.protect import Protect
from rules.engines.werewolf.state import Player


class GuardianAngel(Protect):
    id = "guardian_angel"
    action = "NIGHT_GUARDIAN_ANGEL_PROTECT"
    options = Options

    def barred(self, game: Game, me: Player[PowerMemory]) -> dict[SeatId, Wording]:
        return {me.id: _("You cannot protect yourself")}

    def stops(self, game: Game) -> tuple[str, ...]:
        return ORDINARY_ATTACKS


ROLE = GuardianAngel()
