from rules.models.werewolf import Board, RoleConfig

__all__ = ["Board", "RoleConfig"]
