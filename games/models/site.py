from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

EDITORS = "Editors"
HOSTS = "Hosts"


class ApiToken(models.Model):
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, "api_tokens", verbose_name=_("account")
    )
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(_("issued at"), auto_now_add=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.digest[:8]


class LoadedBundle(models.Model):
    """Bundled content that this site has had, so that what an editor deletes stays deleted."""

    name = models.CharField(primary_key=True, max_length=100)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
