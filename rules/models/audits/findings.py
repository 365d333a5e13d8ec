"""What an audit concludes."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.audits import labels, limits
from rules.audits.document import Status
from rules.audits.vocabulary import code_name
from rules.models.audits.audit import Audit, Listed, choices_of
from rules.models.audits.lists import Dimension


class Finding(Listed):
    LIMIT = limits.MAX_FINDINGS

    audit = models.ForeignKey(Audit, models.CASCADE, "findings", verbose_name=_("card audit"))
    priority = models.CharField(pgettext_lazy("audit", "priority"), blank=True)
    subject = models.CharField(
        _("chains concerned"),
        blank=True,
        help_text=_("One or more card ids, a chain's number, or “all”."),
    )
    problem = models.TextField(pgettext_lazy("audit", "problem"))
    dimension = models.ForeignKey(
        Dimension,
        models.PROTECT,
        "findings",
        null=True,
        blank=True,
        verbose_name=_("audit dimension"),
    )
    status = models.CharField(
        pgettext_lazy("audit", "status"),
        max_length=20,
        choices=choices_of(labels.STATUSES),
        default=Status.OPEN.value,
    )
    remark = models.TextField(pgettext_lazy("audit", "remark"), blank=True)

    class Meta(Listed.Meta):
        verbose_name = _("audit finding")
        verbose_name_plural = _("audit findings")

    def __str__(self) -> str:
        return f"{self.priority} {self.subject}".strip() or self.problem[:60]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.priority = code_name(self.priority)
        super().save(*args, **kwargs)


class CrossImpactNote(Listed):
    LIMIT = limits.MAX_NOTES

    audit = models.ForeignKey(Audit, models.CASCADE, "notes", verbose_name=_("card audit"))
    title = models.CharField(pgettext_lazy("audit", "title"), blank=True)
    body = models.TextField(_("text of the note"), blank=True)

    class Meta(Listed.Meta):
        verbose_name = _("cross-impact note")
        verbose_name_plural = _("cross-impact notes")

    def __str__(self) -> str:
        return self.title or self.body[:60]
