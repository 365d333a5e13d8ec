"""Werewolf content, as editors keep it."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engines.core.text import Bilingual
from rules.engines.werewolf.teams import TEAM_LABELS
from rules.wording import word, word_lazy


class Named(models.Model):
    name_zh = models.CharField(_("Chinese name"), max_length=60)
    name_en = models.CharField(_("English name"), max_length=60)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return word(self.name)

    @property
    def name(self) -> Bilingual:
        return Bilingual(self.name_zh, self.name_en)


def team_choices() -> list[tuple[str, str]]:
    return [(team, word_lazy(label)) for team, label in TEAM_LABELS.items()]


class RoleConfig(Named):
    id = models.SlugField(_("role id"), primary_key=True, max_length=40)
    team = models.CharField(_("team"), max_length=20, choices=team_choices)
    night_priority = models.PositiveSmallIntegerField(
        _("night priority"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(99)],
        help_text=_(
            "Lower numbers are woken first. Leave it empty for a role that is never woken."
        ),
    )
    rules_zh = models.TextField(_("rules in Chinese"), max_length=2000)
    rules_en = models.TextField(_("rules in English"), max_length=2000)
    # By camelCase name. An option left out has the engine's default.
    option_defaults = models.JSONField(default=dict, editable=False)

    class Meta:
        verbose_name = _("Werewolf role")
        verbose_name_plural = _("Werewolf roles")
        ordering = [models.F("night_priority").asc(nulls_last=True), "id"]


class Board(Named):
    id = models.SlugField(
        _("board id"),
        primary_key=True,
        max_length=40,
        help_text=_("What API clients call this board, such as piper-12. It cannot be changed."),
    )
    # By role id.
    role_counts = models.JSONField(default=dict, editable=False)
    # By camelCase name. An option left out has the role's default.
    options = models.JSONField(default=dict, editable=False)
    seats = models.PositiveSmallIntegerField(_("number of seats"), editable=False)

    class Meta:
        verbose_name = _("Werewolf board")
        verbose_name_plural = _("Werewolf boards")
        ordering = ["seats", "id"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.seats = sum(self.role_counts.values())
        super().save(*args, **kwargs)
