import secrets
import uuid

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.common.fields import JSONTextField

NAME_LENGTH = 20


class Content(models.Model):
    """Content frozen for play. Named by its digest, so a row never changes and can be shared."""

    digest = models.CharField(primary_key=True, max_length=64)
    game = models.CharField(max_length=32)
    data = JSONTextField()

    def __str__(self) -> str:
        return self.digest


def _new_secret() -> str:
    return secrets.token_hex(32)


class Session(models.Model):
    class Status(models.TextChoices):
        LOBBY = "lobby", _("Taking seats")
        PLAYING = "playing", _("Playing")
        ENDED = "ended", _("Finished")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sessions")
    room_code = models.CharField(max_length=8, unique=True)
    # The games of one evening share it.
    dm_token_digest = models.CharField(max_length=64, db_index=True)
    # Keys the prompt ids and seeds the draws.
    secret = models.CharField(max_length=64, default=_new_secret)

    game = models.CharField(max_length=32)
    source = models.CharField(max_length=100, blank=True)
    title_zh = models.TextField()
    title_en = models.TextField()
    content = models.ForeignKey(Content, models.PROTECT)

    # Once a game has been played again, the id of the first in the chain, and its own place there.
    evening = models.UUIDField(null=True, db_index=True)
    number = models.PositiveIntegerField(default=1)
    # Who won what, a seat at a time. Null unless the game stands ended.
    scores = JSONTextField(null=True)
    # The `person` of each who left a seat in this lobby, by token digest, so that a score follows.
    departed = JSONTextField(default=dict)

    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY)
    # The entry that holds the current state.
    head = models.ForeignKey("games.Entry", models.SET_NULL, null=True, related_name="+")
    entry_count = models.PositiveIntegerField(default=0)
    undo_count = models.PositiveIntegerField(default=0)
    # After an undo, system work waits for the DM.
    paused = models.BooleanField(default=False)

    # Nobody sees the DM's view while the game runs.
    auto_host = models.BooleanField(default=False)
    # Null unless the tablet narrates. Then, a `games.reads.calls.Narration`.
    narration = JSONTextField(null=True)
    # Seconds that a computer seat waits before it moves, so that people can follow.
    pace = models.FloatField(default=0)
    # What computer seats speak, where the content has no language of its own.
    language = models.CharField(max_length=10, default="zh-hans")
    approve_lines = models.BooleanField(default=False)
    ai_tokens = models.PositiveIntegerField(default=0)
    # Why the latest turn fell back from the model, if it did.
    ai_trouble = models.CharField(max_length=32, blank=True)

    timer_key = models.TextField(blank=True)
    timer_deadline = models.DateTimeField(null=True)
    # In place of a deadline while the timer is paused.
    timer_left = models.DurationField(null=True)
    # When phones were last known to be served, while anything here waits on the time.
    clock_at = models.DateTimeField(null=True)

    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        permissions = [("host_session", "Can host tables")]

    def __str__(self) -> str:
        return self.room_code


class Seat(models.Model):
    """A place at the table, and whoever holds it."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Follows its holder through an evening's scores. Blank until they have finished a game.
    person = models.CharField(max_length=32, blank=True, default="")
    token_digest = models.CharField(max_length=64, blank=True, db_index=True)
    # A link that the DM shows on the tablet. It works once, since others may see it there.
    invite_digest = models.CharField(max_length=64, blank=True, db_index=True)
    notes = models.TextField(blank=True)
    is_ai = models.BooleanField(default=False)
    # The last entry after which the computer found nothing to say.
    looked_at = models.PositiveIntegerField(default=0)
    # With no DM, the key of the next step that this player is ready for.
    ready_for = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["session", "position"], name="one_seat_a_position")
        ]

    def __str__(self) -> str:
        return f"{self.position}: {self.name}"
