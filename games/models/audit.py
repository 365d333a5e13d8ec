from django.db import models

from games.models.session import Session
from rules.common.fields import JSONTextField


class TableAudit(models.Model):
    """What the auditor has found at a table so far. For the DM alone."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, related_name="+")
    # The last event that it has heard.
    through = models.BigIntegerField(default=0)
    # By key, oldest first. A report's "verdict" is "", "kept" or "dismissed".
    reports = JSONTextField(default=dict)
    panel = JSONTextField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{len(self.reports)} reports"
