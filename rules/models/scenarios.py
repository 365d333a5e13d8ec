"""Runnable Werewolf scenarios."""

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engines.core.text import Bilingual
from rules.models.history import History
from rules.wording import word


class Scenario(models.Model):
    """No verdict is stored: any change to a role's config could outdate it."""

    role = models.ForeignKey(
        "rules.RoleConfig", models.CASCADE, related_name="scenarios", verbose_name=_("filed under")
    )
    number = models.PositiveSmallIntegerField(
        _("scenario number"),
        null=True,
        blank=True,
        validators=[MaxValueValidator(9999)],
        help_text=_("Its number in the role's document, if it has one."),
    )
    title_zh = models.CharField(_("title in Chinese"), max_length=200, blank=True)
    title_en = models.CharField(_("title in English"), max_length=200, blank=True)
    # Role ids, in seat order.
    seats = models.JSONField(_("seats of the scenario"), default=list)
    # By camelCase name. An option left out has the role's default.
    options = models.JSONField(_("options changed"), default=dict, blank=True)
    # See `rules.engines.werewolf.scenario.steps`.
    steps = models.JSONField(_("steps of the scenario"), default=list, blank=True)
    history = History()

    class Meta:
        verbose_name = _("Werewolf scenario")
        verbose_name_plural = _("Werewolf scenarios")
        ordering = ["role_id", models.F("number").asc(nulls_last=True), "id"]

    def __str__(self) -> str:
        title = word(Bilingual(self.title_zh, self.title_en))
        return title if self.number is None else f"{self.number}. {title}"
