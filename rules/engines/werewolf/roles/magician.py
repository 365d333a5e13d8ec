"""The magician (魔术师) swaps two seats for a night, each seat once a game."""

from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.swap import Swap
from rules.engines.werewolf.powers.traits import NeverTwice

ROLE = Combined("magician", Swap(), NeverTwice(), order=-0.3)
