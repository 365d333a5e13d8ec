"""The code of each kind of ability in `cards.ABILITY_KINDS`."""

from collections.abc import Mapping
from typing import Final

from rules.engines.werewolf.powers import traits
from rules.engines.werewolf.powers.base import Power
from rules.engines.werewolf.powers.block import Block
from rules.engines.werewolf.powers.bonds import Charm, WinWithModel
from rules.engines.werewolf.powers.inquiry import CheckCard, CheckTeam, Compare
from rules.engines.werewolf.powers.protect import Protect
from rules.engines.werewolf.powers.reprieve import Reprieve
from rules.engines.werewolf.powers.shoot import Shoot
from rules.engines.werewolf.powers.strike import Poison, Strike
from rules.engines.werewolf.powers.swap import Swap
from rules.engines.werewolf.powers.visits import TrackVisits, WatchVisits

POWERS: Final[Mapping[str, type[Power]]] = {
    "hunt": traits.Hunts,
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
    "check_card": CheckCard,
    "charm": Charm,
    "swap": Swap,
    "wins_with": WinWithModel,
    "apart": traits.Apart,
    "sees_wolves": traits.SeesWolves,
    "no_self_reveal": traits.NoSelfReveal,
    "safe_from_pack": traits.SafeFromPack,
    "immune_to_pack": traits.ImmuneToPack,
    "immune_to_poison": traits.ImmuneToPoison,
    "not_twice_running": traits.NotTwiceRunning,
    "never_twice": traits.NeverTwice,
    "from_second_night": traits.FromSecondNight,
}
