"""The hidden wolf (隐狼) is a wolf apart who knows the others, and checks as good."""

from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import Apart, SeesWolves

ROLE = Combined("hidden_wolf", Apart(), SeesWolves(), order=0.1)
