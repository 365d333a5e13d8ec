"""Blocking. The seat is woken and chooses as ever, so that the block itself tells it nothing."""

from collections.abc import Iterator

from rules.engines.core.events import DM_ONLY
from rules.engines.core.wording import _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import NightPower, PowerMemory
from rules.engines.werewolf.state import Player


class Block(NightPower):
    action = "NIGHT_ROLEBLOCK"
    verb = _("Block")
    question = _("Whom will you block tonight?")
    event = "block_named"
    mark = _("Chosen to be blocked")
    is_instant = True
    lines = {event: _("%(seat)s (%(role)s) blocks %(targets)s.")}

    def end_step(self, game: Game) -> None:
        # Only now, or the faster of two seats in one step would block the other.
        named = [s for me in game.holders(self) for s in game.carried_out(me.id, self.action)]
        game.update_night(blocked=game.in_seat_order((*game.state.night.blocked, *named)))

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
        yield from super().facts(game, me)
        if game.at_night:
            for seat in game.state.night.blocked:
                yield Marked(seat, "blocked", _("Move fails tonight"), DM_ONLY)
