from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.ai.settings import Settings
from games.ai.templates import ROLE, TURN

THE_ONE = 1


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
    key = models.CharField(_("API key"), max_length=1000, blank=True)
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
        return cls.objects.filter(enabled=True).exclude(base_url="").exclude(model="").first()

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
