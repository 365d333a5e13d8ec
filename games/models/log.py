from functools import cached_property

from django.db import models

from games.models.session import Session
from rules.common.fields import JSONTextField
from rules.engines.core.auditing import CLAIM_NOTED
from rules.engines.core.events import Audience, Event

TAKEN_BACK = "taken_back"
DM_TOOK_OVER = "dm_took_over"
PHONE_REPLACED = "phone_replaced"


class Entry(models.Model):
    """One command, with the state after it."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    actor = models.TextField()
    # Differs from the actor when the DM answers for a seat.
    sender = models.TextField()
    action_type = models.CharField(max_length=64)
    action_data = JSONTextField()
    # Null for a command that leaves the game's state alone, such as talk.
    state = JSONTextField(null=True)
    # The entry that an undo of this one goes back to.
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    retry_key = models.CharField(max_length=64, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_entry_a_number")
        ]
        indexes = [models.Index(fields=["session", "retry_key"], name="entry_by_retry_key")]

    def __str__(self) -> str:
        return f"{self.number}: {self.action_type}"


class LoggedEvent(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="events")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="events")
    kind = models.CharField(max_length=64)
    data = JSONTextField()
    public = models.BooleanField()
    seats = JSONTextField()
    off_record = models.BooleanField()
    undone = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["session", "public", "id"], name="event_tail")]

    def __str__(self) -> str:
        return self.kind

    @classmethod
    def of(cls, event: Event, entry: Entry) -> "LoggedEvent":
        return cls(
            session_id=entry.session_id,
            entry=entry,
            kind=event.kind,
            data=dict(event.data),
            public=event.audience.public,
            seats=list(event.audience.seats),
            off_record=event.off_record,
        )

    @property
    def by_host(self) -> bool:
        """An engine does not know these kinds."""
        return self.kind in (TAKEN_BACK, DM_TOOK_OVER, PHONE_REPLACED, CLAIM_NOTED)

    @cached_property
    def fingerprint(self) -> str:
        return repr((self.event, self.undone))

    @cached_property
    def event(self) -> Event:
        audience = Audience(self.public, tuple(self.seats))
        return Event(self.kind, self.data, audience, self.off_record)
