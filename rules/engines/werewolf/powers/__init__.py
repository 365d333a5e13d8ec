"""The code of each kind of ability in `cards.ABILITY_KINDS`, but for the hunt (see `pack`)."""

from collections.abc import Mapping
from typing import Final

from rules.engines.werewolf.powers.base import Power
from rules.engines.werewolf.powers.block import Block
from rules.engines.werewolf.powers.inquiry import CheckTeam, Compare
from rules.engines.werewolf.powers.protect import Protect
from rules.engines.werewolf.powers.reprieve import Reprieve
from rules.engines.werewolf.powers.shoot import Shoot
from rules.engines.werewolf.powers.strike import Poison, Strike
from rules.engines.werewolf.powers.visits import TrackVisits, WatchVisits

POWERS: Final[Mapping[str, type[Power]]] = {
    "attack": Strike,
    "poison": Poison,
    "protect": Protect,
    "check": CheckTeam,
    "compare": Compare,
    "track": TrackVisits,
    "watch": WatchVisits,
    "block": Block,
    "shoot": Shoot,
    "reprieve": Reprieve,
}
