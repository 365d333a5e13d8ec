"""The plain wolf: one of the pack, and nothing more."""

from rules.engines.werewolf.pack import KILL, TENTATIVE, Leaning, Wolf

__all__ = ["KILL", "ROLE", "TENTATIVE", "Leaning", "Wolf"]

ROLE = Wolf()
