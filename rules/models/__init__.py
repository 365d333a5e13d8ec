from rules.models import audits, balance, cards, scenarios
from rules.models.werewolf import Board, RoleConfig

__all__ = ["Board", "RoleConfig", "audits", "balance", "cards", "scenarios"]
