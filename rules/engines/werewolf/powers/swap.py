"""Swapping two seats, so that tonight's later moves on one land on the other."""

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower


class Swap(NightPower):
    verb = _("Swap the two")
    question = _("Which two seats will you swap tonight?")
    event = "seats_swapped"
    mark = _("Swapped")
    may_name_self = True
    is_instant = True
    needs_all_targets = True
    redirect_rank = 1
    lines = {event: _("%(seat)s (%(role)s) swaps %(targets)s.")}

    def __init__(self, targets: int = 2, uses: int | None = None) -> None:
        self.action = "NIGHT_SWAP"
        super().__init__(uses=uses)
        self.targets = targets

    def redirect(self, game: Game, me: Me, mover: SeatId, action: str, target: SeatId) -> SeatId:
        pair = game.carried_out(me.id, self.action)
        return pair[1 - pair.index(target)] if target in pair and len(pair) == 2 else target
