"""Werewolf content as editors keep it: roles, boards, scenarios and balance runs."""

import hashlib
import json
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.common.history import History
from rules.common.translation import word, word_lazy
from rules.engines.core.wording import Bilingual
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.roles import ROLES


class Named(models.Model):
    """Either name will do: a reader whose language has none is shown the other."""

    name_zh = models.CharField(_("Chinese name"), max_length=60, blank=True)
    name_en = models.CharField(_("English name"), max_length=60, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return word(self.name)

    def clean(self) -> None:
        if not (self.name_zh or self.name_en):
            raise ValidationError(_("Give it a name, in Chinese or in English."))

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


MOST_GAMES = 10_000


class BalanceRun(models.Model):
    class Players(models.TextChoices):
        AI = "ai", _("AI players")
        RANDOM = "random", _("Random players")

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting its turn")
        RUNNING = "running", _("Games under way")
        DONE = "done", _("All games played")
        CANCELLED = "cancelled", _("Run cancelled")
        FAILED = "failed", _("Run failed")

    ACTIVE = (Status.WAITING, Status.RUNNING)

    board = models.ForeignKey(
        "rules.Board",
        models.SET_NULL,
        null=True,
        related_name="balance_runs",
        verbose_name=_("Werewolf board"),
    )
    options = models.JSONField(_("options changed"), default=dict, blank=True)
    other_board = models.ForeignKey(
        "rules.Board",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("board to compare"),
    )
    other_options = models.JSONField(_("options to compare"), default=dict, blank=True)
    games = models.PositiveIntegerField(_("games for each board"), default=400)
    players = models.CharField(_("played by"), max_length=10, choices=Players, default=Players.AI)
    seed = models.CharField(
        _("seed of the deals"),
        max_length=40,
        blank=True,
        help_text=_("The same seed plays the same games. Leave it empty for new ones."),
    )
    # One or two of {"name", "options", "content"}, frozen so that no edit changes a run half way.
    setups = models.JSONField(default=list, editable=False)
    # One for each setup: {"wins", "days", "survived"}.
    tallies = models.JSONField(default=list, editable=False)
    # Games counted in the tallies.
    played = models.PositiveIntegerField(default=0, editable=False)
    status = models.CharField(
        _("state of the run"), max_length=10, choices=Status, default=Status.WAITING, editable=False
    )
    failure = models.TextField(blank=True, editable=False)
    created_at = models.DateTimeField(_("run started at"), auto_now_add=True)
    stirred_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("balance run")
        verbose_name_plural = _("balance runs")
        ordering = ["-id"]

    def __str__(self) -> str:
        return " / ".join(dict.fromkeys(word(Bilingual(**setup["name"])) for setup in self.setups))

    @property
    def total(self) -> int:
        return self.games * len(self.setups)

    @property
    def is_active(self) -> bool:
        return self.status in self.ACTIVE


class BalanceBatch(models.Model):
    """Games of a run that are yet to be counted, for one worker at a time to play."""

    run = models.ForeignKey(BalanceRun, models.CASCADE, related_name="batches")
    # As in `range(start, stop)`. A run's setups take turns, so a number also names the setup.
    start = models.PositiveIntegerField()
    stop = models.PositiveIntegerField()
    leased_until = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("batch of games")
        verbose_name_plural = _("batches of games")
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.start}-{self.stop}"
