"""The table's options. A card's `readings` say what each does to it."""

from typing import Annotated, Literal

from pydantic import Field

from rules.engines.core.options import About, Options
from rules.engines.core.wording import _

RULINGS = _("Card rulings")


class SmashUpOptions(Options):
    block_the_path_binds: Annotated[
        Literal["everyone", "opponents"],
        About(
            _("Block the Path binds"),
            RULINGS,
            choices={
                "everyone": _("Everyone, its own player too"),
                "opponents": _("Only the other players"),
            },
        ),
    ] = "everyone"
    pay_the_piper_discard: Annotated[
        Literal["chosen", "random"],
        About(
            _("Pay the Piper's discard is"),
            RULINGS,
            choices={"chosen": _("Chosen by whoever pays"), "random": _("Picked at random")},
        ),
    ] = "chosen"
    decision_time: Annotated[
        int, Field(ge=5, le=3600), About(_("Each play or choice"), _("Timers, in seconds"))
    ] = 180
