from django.db import models


class KeptAnswer(models.Model):
    """The first answer to a request with an idempotency key. Only its caller can read it."""

    id = models.CharField(primary_key=True, max_length=64)
    sealed = models.BinaryField()
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id[:8]
