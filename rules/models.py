"""Django looks for an app's models here. Each feature keeps its own."""

import rules.audits.models
import rules.werewolf.models  # noqa: F401
