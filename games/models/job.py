from django.db import models

from games.models.session import Session
from rules.common.fields import JSONTextField


class Job(models.Model):
    """Work that is owed. The row goes in the transaction that does or cancels the work."""

    class Kind(models.TextChoices):
        # What the engine says is due, such as resolving the night.
        RULES = "rules"
        # The automatic host's next step.
        HOST = "host"
        # A computer seat looks at the table, and moves if it has reason to.
        TURN = "turn"
        AUDIT = "audit"
        # The end of a narrator's call, or of the silence after it.
        CALL = "call"

    session = models.ForeignKey(Session, models.CASCADE, related_name="jobs")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.RULES)
    # For a turn, the seat.
    key = models.TextField()
    not_before = models.DateTimeField(db_index=True)
    # Slow work is done outside any transaction, by whichever worker holds the lease.
    leased_until = models.DateTimeField(null=True)
    # A turn's move, while its line waits for the DM's approval.
    held = JSONTextField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind}: {self.key}"
