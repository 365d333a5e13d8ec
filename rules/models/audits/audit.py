"""An audit, and what its ordered parts have in common."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.models.cards import CardGame, Faction, Tracked, require_same_game


def choices_of(names: Mapping[Any, Any]) -> list[tuple[str, Any]]:
    return [(str(value), name) for value, name in names.items()]


class Audit(Tracked):
    title = models.CharField(pgettext_lazy("audit", "title"))
    game = models.ForeignKey(
        CardGame, models.PROTECT, "audits", null=True, blank=True, verbose_name=_("card game")
    )
    faction = models.ForeignKey(
        Faction, models.PROTECT, "audits", null=True, blank=True, verbose_name=_("card faction")
    )
    date = models.CharField(_("date of the audit"), blank=True)
    source = models.CharField(_("source of the card texts"), blank=True)
    # The rows of an imported file's summary, each [label, value].
    stated = models.JSONField(_("stated figures"), default=list, editable=False)
    preface = models.TextField(_("text before the summary"), blank=True)
    summary_note = models.TextField(_("text under the summary"), blank=True)
    findings_note = models.TextField(_("text under the findings"), blank=True)
    appendix = models.TextField(_("text at the end"), blank=True)

    class Meta:
        verbose_name = _("card audit")
        verbose_name_plural = _("card audits")
        ordering = ["title", "id"]

    def __str__(self) -> str:
        return self.title or str(_("Untitled audit"))

    def clean(self) -> None:
        require_same_game(self.faction, self.game_id)


class Listed(Tracked):
    """A row with a place among its parent's. One made without a place goes last."""

    PARENT = "audit_id"
    LIMIT: int

    position = models.PositiveIntegerField(_("place in the order"), default=0, blank=True)

    class Meta:
        abstract = True
        ordering = ["position", "id"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.position:
            last = self.siblings().aggregate(last=models.Max("position"))["last"]
            self.position = (last or 0) + 1
        super().save(*args, **kwargs)

    def siblings(self) -> models.QuerySet[Any]:
        return type(self)._default_manager.filter(**{self.PARENT: getattr(self, self.PARENT)})

    def clean(self) -> None:
        if self._state.adding and self.siblings().count() >= self.LIMIT:
            message = _("There may be %(limit)s of these at most.")
            raise ValidationError(message % {"limit": self.LIMIT})
