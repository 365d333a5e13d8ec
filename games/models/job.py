from django.db import models

from games.models.session import Session


class Job(models.Model):
    """System work that is owed. The row goes in the transaction that does or cancels the work."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="jobs")
    key = models.TextField()
    not_before = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
