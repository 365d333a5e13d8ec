"""What the host stores: tables, their logs and jobs, tokens, and the model server."""

import secrets
import uuid
from base64 import urlsafe_b64encode
from functools import cached_property
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from games.ai.providers import PROVIDERS, usual_extra_body
from games.ai.settings import ROLE, TURN, Settings
from rules.common.fields import JSONTextField
from rules.engines.core.auditing import CLAIM_NOTED, CLAIM_REMOVED
from rules.engines.core.events import Audience, Event

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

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
    # Null unless the tablet narrates. Then, a `games.reads.narration.Narration`.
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
    # Null unless the game stands ended. An award given afterwards does not move it.
    ended_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        permissions = [("host_session", "Can host tables")]
        indexes = [models.Index(fields=["host", "-created_at", "id"], name="session_newest_first")]

    def __str__(self) -> str:
        return self.room_code


class MetadataItem(models.Model):
    """One of the strings that a program gave when it opened a table. No projection reads these."""

    MOST = 20
    KEY_LENGTH = 40
    VALUE_LENGTH = 500

    session = models.ForeignKey(Session, models.CASCADE, related_name="metadata")
    key = models.CharField(max_length=KEY_LENGTH)
    value = models.CharField(max_length=VALUE_LENGTH, blank=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["key", "value"], name="metadata_by_value")]

    def __str__(self) -> str:
        return self.key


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
    # The digest of the cookie by which a club knows this phone on another night.
    phone = models.CharField(max_length=64, blank=True, default="")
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


TAKEN_BACK = "taken_back"
DM_TOOK_OVER = "dm_took_over"
PHONE_REPLACED = "phone_replaced"
# The kinds of event that the host logs itself. An engine does not know them.
HOST_EVENTS = (TAKEN_BACK, DM_TOOK_OVER, PHONE_REPLACED, CLAIM_NOTED, CLAIM_REMOVED)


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
        indexes = [
            models.Index(fields=["session", "public", "id"], name="event_tail"),
            models.Index(fields=["session", "kind", "id"], name="event_by_kind"),
        ]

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

    @cached_property
    def fingerprint(self) -> str:
        return repr((self.event, self.undone))

    @cached_property
    def event(self) -> Event:
        audience = Audience(self.public, tuple(self.seats))
        return Event(self.kind, self.data, audience, self.off_record)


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


class KeptAnswer(models.Model):
    """The first answer to a request with an idempotency key. Only its caller can read it."""

    id = models.CharField(primary_key=True, max_length=64)
    sealed = models.BinaryField()
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id[:8]


EDITORS = "Editors"
HOSTS = "Hosts"
CONTENT_APPS = ("rules", "scripts_app")
TOKEN_NAME_LENGTH = 100


class Scope(models.TextChoices):
    HOST = "host", _("Host tables")
    CONTENT_READ = "content:read", _("Read content")
    CONTENT_WRITE = "content:write", _("Read and write content")
    TOKENS = "tokens", _("Issue and revoke tokens")


class ApiToken(models.Model):
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, "api_tokens", verbose_name=_("account")
    )
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(_("token name"), max_length=TOKEN_NAME_LENGTH, blank=True, default="")
    # Null for every scope, those of later releases too.
    scopes = models.JSONField(null=True, default=None)
    created_at = models.DateTimeField(_("issued at"), auto_now_add=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.name or self.digest[:8]

    @property
    def granted(self) -> list[Scope]:
        """The account's own permissions still apply within these."""
        held = set(Scope if self.scopes is None else self.scopes)
        if Scope.CONTENT_WRITE in held:
            held.add(Scope.CONTENT_READ)
        return [scope for scope in Scope if scope in held]


class LoadedBundle(models.Model):
    """Bundled content that this site has had, so that what an editor deletes stays deleted."""

    name = models.CharField(primary_key=True, max_length=100)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


THE_ONE = 1
KEY_IS_LOST = _(
    "The saved key cannot be read, because the site's secret is not the one it was saved under. "
    "AI seats play by built-in rules until you enter the key again, or put the old secret back."
)


def encrypt(key: str, secret: str | None = None) -> str:
    """Under that secret, or the site's own. No key stays the empty string."""
    return key and _cipher(secret).encrypt(key.encode()).decode()


def decrypt(encrypted: str, secret: str | None = None) -> str:
    """Empty if there is no key, or if it was encrypted under another secret."""
    from cryptography.fernet import InvalidToken

    try:
        return _cipher(secret).decrypt(encrypted).decode()
    except InvalidToken:
        return ""


def _cipher(secret: str | None) -> "Fernet":
    # Loaded on first use, since it takes 6 MB.
    from cryptography.fernet import Fernet

    derived = salted_hmac("tableside.model-key", "", secret, algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(derived))


def provider_choices() -> list[tuple[str, str]]:
    return [(key, provider.name) for key, provider in PROVIDERS.items()]


class ModelServer(models.Model):
    """The site's language model. There is one row at most."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=THE_ONE, editable=False)
    enabled = models.BooleanField(
        _("Use this model"),
        default=False,
        help_text=_("While this is off, AI seats play by built-in rules and nothing is sent."),
    )
    provider = models.CharField(
        _("Provider"),
        max_length=20,
        blank=True,
        default="",
        choices=provider_choices,
        help_text=_("Choose one, paste its key and save. The address and model are filled in."),
    )
    base_url = models.CharField(
        _("Base URL"),
        max_length=300,
        blank=True,
        help_text=_("Of any OpenAI-compatible server. It usually ends in /v1."),
    )
    model = models.CharField(_("Model name"), max_length=200, blank=True)
    # Read and written through `key`.
    encrypted_key = models.TextField(blank=True, default="", editable=False)
    time_limit = models.PositiveSmallIntegerField(
        _("Time limit for a turn, in seconds"),
        default=30,
        validators=[MinValueValidator(1), MaxValueValidator(300)],
        help_text=_("Retries included. After it the seat moves by the built-in rules."),
    )
    context_tokens = models.PositiveIntegerField(
        _("Context size, in tokens"),
        default=16_384,
        validators=[MinValueValidator(2048), MaxValueValidator(1_000_000)],
        help_text=_("No more than the server allows. The oldest talk is left out to fit."),
    )
    answer_tokens = models.PositiveIntegerField(
        _("Answer size, in tokens"),
        null=True,
        blank=True,
        validators=[MinValueValidator(64), MaxValueValidator(100_000)],
        help_text=_(
            "A model's thoughts count too. Empty is a quarter of the context, up to 1,024."
        ),
    )
    extra_body = models.JSONField(
        _("Extra body fields"),
        default=dict,
        blank=True,
        help_text=_('A JSON object that is added to each request, such as {"temperature": 0.7}.'),
    )
    token_cap = models.PositiveIntegerField(
        _("Token cap for a session"),
        default=1_000_000,
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1_000_000_000)],
        help_text=_("Past it the game goes on by the built-in rules. Leave it empty for no cap."),
    )
    # Blank stands for the default, so that a later release's wording reaches this site.
    role_template = models.TextField(_("System prompt"), max_length=10_000, blank=True)
    turn_template = models.TextField(_("Prompt for each turn"), max_length=10_000, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = _("AI model")
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=THE_ONE), name="one_model")]

    def __str__(self) -> str:
        return self.model or str(_("Not set up"))

    @classmethod
    def active(cls) -> "ModelServer | None":
        if settings.AI_URL:
            return cls._from_environment()
        server = cls.objects.filter(enabled=True).exclude(base_url="").exclude(model="").first()
        return None if server is None or server.has_lost_key else server

    @classmethod
    def _from_environment(cls) -> "ModelServer":
        """With the admin's limits and templates, but never its key. It is not to be saved."""
        server = cls.objects.first() or cls()
        if server.base_url not in ("", settings.AI_URL):
            server.extra_body = {}  # They were meant for another server.
        server.enabled, server.key = True, settings.AI_KEY
        server.base_url, server.model = settings.AI_URL, settings.AI_MODEL
        server.extra_body = server.extra_body or usual_extra_body(server.base_url, server.model)
        return server

    @property
    def key(self) -> str:
        return decrypt(self.encrypted_key)

    @key.setter
    def key(self, key: str) -> None:
        self.encrypted_key = encrypt(key)

    @property
    def has_lost_key(self) -> bool:
        return bool(self.encrypted_key) and not self.key

    @property
    def settings(self) -> Settings:
        return Settings(
            base_url=self.base_url,
            model=self.model,
            key=self.key,
            time_limit=self.time_limit,
            context_tokens=self.context_tokens,
            token_cap=self.token_cap,
            role_template=self.role_template or ROLE.default,
            turn_template=self.turn_template or TURN.default,
            answer_size=self.answer_tokens,
            extra_body=self.extra_body,
        )
