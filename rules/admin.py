"""Django looks for an app's admin here. Each feature keeps its own."""

import rules.audits.admin.model_admins
import rules.werewolf.admin  # noqa: F401
