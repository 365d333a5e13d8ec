from scripts_app.admin.roles import RoleAdmin
from scripts_app.admin.scripts import ScriptAdmin

__all__ = ["RoleAdmin", "ScriptAdmin"]
