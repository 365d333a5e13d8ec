from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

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
