"""Werewolf content, as editors keep it."""

import hashlib
import json
from typing import Any, Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engines.core.text import Bilingual
from rules.engines.werewolf.roles import ROLES
from rules.engines.werewolf.teams import TEAM_LABELS
from rules.models.history import History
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


class Versioned(Named):
    """A row whose saved states are kept."""

    history: Any

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        # A row stored before there was history would lose its first state to its first change.
        if not self.history.exists() and (stored := self.stored()):
            type(self).history.bulk_history_create([stored])
        super().save(*args, **kwargs)

    def stored(self, *, lock: bool = False) -> Self | None:
        """The row as the database has it now."""
        rows = type(self)._default_manager.filter(pk=self.pk)
        return (rows.select_for_update() if lock else rows).first()

    @property
    def fingerprint(self) -> str:
        values = [field.value_from_object(self) for field in self._meta.fields]
        return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:32]


def team_choices() -> list[tuple[str, str]]:
    return [(team, word_lazy(label)) for team, label in TEAM_LABELS.items()]


class RoleConfig(Versioned):
    id = models.SlugField(_("role id"), primary_key=True, max_length=40)
    name_en = models.CharField(_("English name"), max_length=60, blank=True)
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
    # Left blank, a composed role's rules are worded from its abilities.
    rules_zh = models.TextField(_("rules in Chinese"), max_length=2000, blank=True)
    rules_en = models.TextField(_("rules in English"), max_length=2000, blank=True)
    # By camelCase name. An option left out has the engine's default.
    option_defaults = models.JSONField(_("Option defaults"), default=dict, editable=False)
    # A list of {"kind", "targets", "uses"} for a composed role, and null for any other.
    abilities = models.JSONField(_("abilities"), null=True, default=None, editable=False)
    seen_as = models.CharField(
        _("checks report it as"), max_length=20, choices=team_choices, blank=True, default=""
    )
    # Markdown, exactly as written.
    document = models.TextField(_("role document"), blank=True, default="", editable=False)

    history = History()

    class Meta:
        verbose_name = _("Werewolf role")
        verbose_name_plural = _("Werewolf roles")
        ordering = [models.F("night_priority").asc(nulls_last=True), "id"]

    @property
    def is_built_in(self) -> bool:
        """Whether its behaviour is a module of the engine."""
        return self.abilities is None and self.id in ROLES

    @property
    def is_playable(self) -> bool:
        return self.abilities is not None or self.id in ROLES


class Board(Versioned):
    id = models.SlugField(
        _("board id"),
        primary_key=True,
        max_length=40,
        help_text=_("What API clients call this board, such as piper-12. It cannot be changed."),
    )
    # By role id.
    role_counts = models.JSONField(_("Cards of each role"), default=dict, editable=False)
    # By camelCase name. An option left out has the role's default.
    options = models.JSONField(_("options of the board"), default=dict, editable=False)
    seats = models.PositiveSmallIntegerField(_("number of seats"), editable=False)

    history = History()

    class Meta:
        verbose_name = _("Werewolf board")
        verbose_name_plural = _("Werewolf boards")
        ordering = ["seats", "id"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.seats = sum(self.role_counts.values())
        super().save(*args, **kwargs)
