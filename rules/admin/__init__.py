from rules.admin.boards import BoardAdmin
from rules.admin.roles import RoleConfigAdmin

__all__ = ["BoardAdmin", "RoleConfigAdmin"]
