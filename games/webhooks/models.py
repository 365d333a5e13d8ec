"""The addresses that hear of events, and each event on its way to one of them."""

import secrets
from base64 import b64encode

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.models import decrypt, encrypt

SECRET_BYTES = 32


class EventType(models.TextChoices):
    OPENED = "table.opened", _("A table is opened")
    BEGUN = "table.begun", _("A game begins")
    ENDED = "table.ended", _("A game ends")
    RESULT_CHANGED = "table.result_changed", _("A result changes after the end")
    RESUMED = "table.resumed", _("An ending is undone")
    ABANDONED = "table.abandoned", _("A game is abandoned")
    CLOSED = "table.closed", _("An unfinished table is closed")
    SCRIPT_PUBLISHED = "script.published", _("A script is published")
    TEST = "webhook.test", _("Test event")


class Cause(models.TextChoices):
    """Why a try failed. Never the receiver's own words."""

    STATUS = "status", _("The receiver answered with an error")
    REDIRECT = "redirect", _("The receiver redirected. Give the final address")
    TIMEOUT = "timeout", _("No answer in time")
    UNREACHABLE = "unreachable", _("Could not connect")
    TLS = "tls", _("HTTPS failed. Check the receiver's certificate")
    BROKEN = "broken", _("The connection broke, or the answer was not HTTP")
    NO_SECRET = "no-secret", _("The signing secret cannot be read. Make a new one")


class WebhookAddress(models.Model):
    url = models.CharField(
        _("Receiver's address"),
        max_length=500,
        help_text=_("It hears of every host's tables, with players' names and metadata."),
    )
    # Values of `EventType`.
    events = models.JSONField(_("Events to send"), default=list)
    enabled = models.BooleanField(
        _("Send to this address"),
        default=True,
        help_text=_("While this is off, new events are not kept for it, and earlier ones wait."),
    )
    # Read through `secret`.
    encrypted_secret = models.TextField(editable=False)

    class Meta:
        verbose_name = _("Webhook address")
        verbose_name_plural = _("Webhook addresses")
        default_permissions = ()

    def __str__(self) -> str:
        # Some receivers take a key in the query.
        return self.url.partition("?")[0]

    @property
    def secret(self) -> str:
        """Empty if it was encrypted under another secret than the site's."""
        return decrypt(self.encrypted_secret)

    def make_secret(self) -> None:
        secret = b64encode(secrets.token_bytes(SECRET_BYTES)).decode()
        self.encrypted_secret = encrypt(f"whsec_{secret}")


class WebhookDelivery(models.Model):
    """It holds its whole body and refers to no table, so it outlives one."""

    class Status(models.TextChoices):
        PENDING = "pending", pgettext_lazy("webhook", "Waiting")
        DELIVERED = "delivered", pgettext_lazy("webhook", "Delivered")
        FAILED = "failed", pgettext_lazy("webhook", "Given up")

    # With a constraint, deleting an address just as a game ends would fail that game's commit.
    address = models.ForeignKey(
        WebhookAddress,
        models.CASCADE,
        "deliveries",
        db_constraint=False,
        verbose_name=_("Receiver's address"),
    )
    # The `webhook-id` header, the same at every try. Random, so a restored site repeats none.
    message_id = models.CharField("webhook-id", max_length=40)
    event = models.CharField(pgettext_lazy("webhook", "Event"), max_length=32, choices=EventType)
    body = models.TextField()
    created_at = models.DateTimeField(pgettext_lazy("webhook", "Happened at"), db_index=True)

    status = models.CharField(
        pgettext_lazy("webhook", "Status"), max_length=10, choices=Status, default=Status.PENDING
    )
    tries = models.PositiveIntegerField(pgettext_lazy("webhook", "Tries"), default=0)
    # Since it was made or resent. It sets the wait before the next try.
    failures = models.PositiveIntegerField(default=0)
    # Null unless pending. During a try, the end of the sender's lease.
    next_try_at = models.DateTimeField(null=True)
    # Of the latest try.
    cause = models.CharField(max_length=12, choices=Cause, blank=True)
    http_status = models.PositiveSmallIntegerField(null=True)

    class Meta:
        verbose_name = _("Webhook delivery")
        verbose_name_plural = _("Webhook log")
        default_permissions = ()
        indexes = [models.Index(fields=["address", "next_try_at", "id"], name="delivery_by_due")]

    def __str__(self) -> str:
        return self.get_event_display()
