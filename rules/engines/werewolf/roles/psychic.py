"""The psychic (通灵师) learns one card a night, and never checks a seat twice."""

from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.inquiry import CheckCard
from rules.engines.werewolf.powers.traits import NeverTwice

ROLE = Combined("psychic", CheckCard(), NeverTwice())
