"""The bodyguard protects one seat a night, and at some tables clashes with the antidote."""

from typing import Annotated, Literal

from rules.engines.core.options import About
from rules.engines.core.wording import _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.protect import GROUP, Protector, ProtectorOptions


class BodyguardOptions(ProtectorOptions):
    guard_witch_interaction: Annotated[
        Literal["coexist", "conflict"],
        About(
            _("A victim who is both guarded and given the antidote"),
            GROUP,
            "bodyguard",
            choices={"coexist": _("Survives the night"), "conflict": _("Dies after all")},
        ),
    ] = "coexist"


class Bodyguard(Protector):
    id = "bodyguard"
    action = "NIGHT_BODYGUARD_PROTECT"
    options = BodyguardOptions
    pick_marks = {action: _("Guarded")}

    def spoils_cure(self, game: Game) -> bool:
        return game.options_of(BodyguardOptions).guard_witch_interaction == "conflict"


ROLE = Bodyguard()
