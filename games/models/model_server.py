from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from games.ai.settings import Settings
from games.ai.templates import ROLE, TURN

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
    try:
        return _cipher(secret).decrypt(encrypted).decode()
    except InvalidToken:
        return ""


def _cipher(secret: str | None) -> Fernet:
    derived = salted_hmac("tableside.model-key", "", secret, algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(derived))


class ModelServer(models.Model):
    """The site's language model. There is one row at most."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=THE_ONE, editable=False)
    enabled = models.BooleanField(
        _("Use this model"),
        default=False,
        help_text=_("While this is off, AI seats play by built-in rules and nothing is sent."),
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
        server = cls.objects.filter(enabled=True).exclude(base_url="").exclude(model="").first()
        return None if server is None or server.has_lost_key else server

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
        )
