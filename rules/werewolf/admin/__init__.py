from rules.werewolf.admin import balance, boards, roles, scenarios

__all__ = ["balance", "boards", "roles", "scenarios"]
