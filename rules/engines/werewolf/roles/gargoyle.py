"""The gargoyle (石像鬼) is a wolf apart, and learns one card a night."""

from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.inquiry import CheckCard
from rules.engines.werewolf.powers.traits import Apart, NeverTwice

ROLE = Combined("gargoyle", Apart(), CheckCard(), NeverTwice())
