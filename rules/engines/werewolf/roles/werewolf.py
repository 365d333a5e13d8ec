"""The plain wolf: one of the pack, and nothing more."""

from rules.engines.werewolf.pack import Wolf

ROLE = Wolf()
