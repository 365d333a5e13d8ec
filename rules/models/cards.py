"""Card games, their factions and their cards."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engines.core.text import Bilingual
from rules.models.history import History
from rules.wording import word


class Tracked(models.Model):
    """A row with a history."""

    history = History(inherit=True)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Browsers send CRLF, and a file read back has line feeds.
        for field in self._meta.concrete_fields:
            if isinstance(value := getattr(self, field.attname), str):
                setattr(self, field.attname, value.replace("\r\n", "\n").replace("\r", "\n"))
        super().save(*args, **kwargs)


class _Named(Tracked):
    name_zh = models.CharField(_("Chinese name"), max_length=100)
    name_en = models.CharField(_("English name"), max_length=100, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return word(self.name)

    @property
    def name(self) -> Bilingual:
        return Bilingual(self.name_zh, self.name_en)


def _engine_id(**options: Any) -> "models.CharField[str, str]":
    rule = _("Use lower-case letters, digits and underscores, starting with a letter.")
    shape = RegexValidator(r"\A[a-z][a-z0-9_]*\Z", rule)
    return models.CharField(_("id in the engine"), max_length=100, validators=[shape], **options)


class CardGame(_Named):
    engine_id = _engine_id(unique=True)

    class Meta:
        verbose_name = _("card game")
        verbose_name_plural = _("card games")
        ordering = ["engine_id"]


class Faction(_Named):
    game = models.ForeignKey(CardGame, models.PROTECT, "factions", verbose_name=_("card game"))
    engine_id = _engine_id()

    class Meta:
        verbose_name = _("card faction")
        verbose_name_plural = _("card factions")
        ordering = ["game_id", "engine_id"]
        unique_together = [("game", "engine_id")]


class Card(_Named):
    game = models.ForeignKey(CardGame, models.PROTECT, "cards", verbose_name=_("card game"))
    # A base belongs to none.
    faction = models.ForeignKey(
        Faction, models.PROTECT, "cards", null=True, blank=True, verbose_name=_("card faction")
    )
    engine_id = _engine_id()
    text_zh = models.TextField(_("card text in Chinese"), max_length=2000, blank=True)
    text_en = models.TextField(_("card text in English"), max_length=2000, blank=True)

    class Meta:
        verbose_name = _("game card")
        verbose_name_plural = _("game cards")
        ordering = ["game_id", "engine_id"]
        unique_together = [("game", "engine_id")]

    @property
    def text(self) -> Bilingual:
        return Bilingual(self.text_zh, self.text_en)

    def clean(self) -> None:
        require_same_game(self.faction, self.game_id)


def require_same_game(faction: Faction | None, game_id: int | None) -> None:
    if faction and game_id and faction.game_id != game_id:
        raise ValidationError(_("That faction belongs to another game."))
