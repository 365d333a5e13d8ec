"""The open lists that every audit draws on."""

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.audits.vocabulary import MAX_NAME, code_name, layer_name
from rules.engines.core.text import Bilingual
from rules.models.cards import Tracked
from rules.wording import word


class Layer(Tracked):
    name = models.CharField(_("name in files"), max_length=MAX_NAME, unique=True)
    name_en = models.CharField(_("English name"), max_length=MAX_NAME, blank=True)
    position = models.PositiveSmallIntegerField(_("place in the order"), default=100)

    class Meta:
        verbose_name = _("audit layer")
        verbose_name_plural = _("audit layers")
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return word(Bilingual(self.name, self.name_en))

    def clean(self) -> None:
        if (standard := layer_name(self.name)) != self.name:
            raise ValidationError(_("Files call this layer “%(name)s”.") % {"name": standard})


class Dimension(Tracked):
    code = models.CharField(_("name in files"), max_length=MAX_NAME, unique=True)
    name_zh = models.CharField(_("Chinese name"), max_length=MAX_NAME, blank=True)
    name_en = models.CharField(_("English name"), max_length=MAX_NAME, blank=True)

    class Meta:
        verbose_name = _("audit dimension")
        verbose_name_plural = _("audit dimensions")
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.code} {word(Bilingual(self.name_zh, self.name_en))}".strip()

    def clean(self) -> None:
        if (standard := code_name(self.code)) != self.code:
            raise ValidationError(_("Files call this dimension “%(name)s”.") % {"name": standard})
