"""Balance runs: many games of one board, or of two side by side."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.engines.core.text import Bilingual
from rules.wording import word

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
    # Games counted in the tallies. The setups take turns, so this also names the next game.
    played = models.PositiveIntegerField(default=0, editable=False)
    status = models.CharField(
        _("state of the run"), max_length=10, choices=Status, default=Status.WAITING, editable=False
    )
    failure = models.TextField(blank=True, editable=False)
    created_at = models.DateTimeField(_("run started at"), auto_now_add=True)
    leased_until = models.DateTimeField(null=True, editable=False)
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
