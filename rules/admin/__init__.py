from rules.admin import audits, balance, scenarios
from rules.admin.boards import BoardAdmin
from rules.admin.roles import RoleConfigAdmin

__all__ = ["BoardAdmin", "RoleConfigAdmin", "audits", "balance", "scenarios"]
