"""The teams that a role's config can name."""

from typing import Final, Literal, TypeAlias

from rules.engines.core.wording import _

Team: TypeAlias = Literal["werewolf", "village", "neutral"]

WOLVES: Final = "werewolf"
VILLAGE: Final = "village"
NEUTRAL: Final = "neutral"

# In the order that a board lists them.
TEAM_LABELS: Final = {
    WOLVES: _("Werewolf team"),
    VILLAGE: _("Village team"),
    NEUTRAL: _("Neutral team"),
}
