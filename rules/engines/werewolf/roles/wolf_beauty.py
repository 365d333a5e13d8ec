"""The wolf beauty (狼美人) charms a seat after the kill, and it dies when she does."""

from rules.engines.werewolf.powers.bonds import Charm
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import Hunts, NoSelfReveal, NotTwiceRunning, SafeFromPack

ROLE = Combined(
    "wolf_beauty", Hunts(), Charm(), NotTwiceRunning(), NoSelfReveal(), SafeFromPack(), order=0.2
)
