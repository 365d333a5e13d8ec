from rules.models import audits, audits_scenarios, balance, cards, scenarios
from rules.models.werewolf import Board, RoleConfig

__all__ = ["Board", "RoleConfig", "audits", "audits_scenarios", "balance", "cards", "scenarios"]
