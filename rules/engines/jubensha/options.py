from typing import Annotated, Literal, TypeAlias

from rules.engines.core.options import About, Options
from rules.engines.core.wording import _

TieRule: TypeAlias = Literal["revote", "nobody", "all"]


class JubenshaOptions(Options):
    tie_rule: Annotated[
        TieRule,
        About(
            label=_("When the accusation is tied"),
            group=_("The accusation"),
            choices={
                "revote": _("One revote among the tied, then nobody is accused"),
                "nobody": _("Nobody is accused"),
                "all": _("All of the tied are accused"),
            },
        ),
    ] = "revote"
