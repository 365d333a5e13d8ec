"""The wild child (野孩子) takes a model, and turns wolf if the model is voted out."""

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.wording import _
from rules.engines.werewolf.cards import PACK
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me
from rules.engines.werewolf.powers.bonds import ChooseModel


class WildChild(ChooseModel):
    id = "wild_child"
    order = 0.2
    is_plain = True
    other_cards = (PACK,)
    lines = {**ChooseModel.lines, "child_turned": _("%(seat)s loses their model, and turns wolf.")}

    def after_exile(self, game: Game, me: Me, exiled: SeatId) -> None:
        if me.alive and exiled == self.model(me):
            game.update_player(me.id, role=PACK, memory=game.book.roles[PACK].blank_memory)
            game.emit("child_turned", only(me.id), seat=me.id)


ROLE = WildChild()
