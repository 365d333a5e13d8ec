"""An audit's chains, their cells, and their links to cards."""

from typing import Any

from django.core.validators import RegexValidator
from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.audits import labels, limits
from rules.audits.document import Mark
from rules.audits.engine_cards import digest, effect_digest
from rules.audits.headings import CARD_KEY, NUMBER
from rules.models.audits.audit import Audit, Listed, choices_of
from rules.models.audits.lists import Layer
from rules.models.cards import Card


class Chain(Listed):
    LIMIT = limits.MAX_CHAINS

    audit = models.ForeignKey(Audit, models.CASCADE, "chains", verbose_name=_("card audit"))
    number = models.CharField(
        _("chain number"),
        blank=True,
        validators=[RegexValidator(rf"\A(?:{NUMBER})\Z", _("Use a number such as 3, 3.1 or 3a."))],
    )
    card_key = models.CharField(
        _("card id"),
        blank=True,
        validators=[RegexValidator(rf"\A{CARD_KEY}\Z", _("Use an id such as trickster_gnome."))],
    )
    card = models.ForeignKey(
        Card,
        models.SET_NULL,
        "chains",
        null=True,
        blank=True,
        editable=False,
        verbose_name=_("game card"),
    )
    title = models.CharField(pgettext_lazy("audit", "title"), blank=True)
    group = models.CharField(_("heading above the chain"), blank=True)
    text = models.TextField(_("authoritative text"), blank=True)
    verdict = models.CharField(
        _("written verdict"),
        max_length=20,
        blank=True,
        choices=choices_of(labels.VERDICTS),
        help_text=_("It overrides the layers. With none, the chain takes its worst mark."),
    )
    verdict_note = models.TextField(_("reason for the verdict"), blank=True)
    notes = models.TextField(_("other text of the chain"), blank=True)
    # Digests of the card as it was when the chain was linked to it, or last checked.
    checked_text = models.CharField(_("text when last checked"), default="", editable=False)
    checked_effect = models.CharField(_("effect when last checked"), default="", editable=False)
    # What `drafting` last wrote, so that it can tell its own work from an editor's.
    drafted = models.JSONField(_("record of the checks"), default=dict, editable=False)

    class Meta(Listed.Meta):
        verbose_name = _("interaction chain")
        verbose_name_plural = _("interaction chains")

    def __str__(self) -> str:
        return " ".join(filter(None, [f"{self.number}.", self.card_key, self.title]))

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.number:
            numbers = self.siblings().values_list("number", flat=True)
            self.number = str(max((int(n) for n in numbers if n.isdecimal()), default=0) + 1)
        self.link(known_cards([self.card_key], self.audit.game_id).get(self.card_key.lower()))
        super().save(*args, **kwargs)

    def link(self, card: Card | None) -> bool:
        """Whether that is a change."""
        is_change = self.card_id != (card and card.pk)
        self.card = card
        if is_change:
            self.stamp()
        return is_change

    def stamp(self) -> None:
        self.checked_text, self.checked_effect = self._digests()

    @property
    def stale(self) -> list[str]:
        """Which of its card's "text" and "effect" have changed since the chain was checked."""
        text, effect = self._digests()
        changes = {"text": text != self.checked_text, "effect": effect != self.checked_effect}
        return [part for part, has_changed in changes.items() if self.card and has_changed]

    def _digests(self) -> tuple[str, str]:
        if (card := self.card) is None:
            return "", ""
        # The checks of a drafted chain read its own text too.
        text = digest(card.text_zh, card.text_en, self.text if self.drafted else "")
        return text, effect_digest(card.engine_id, card.game.engine_id)


class Cell(Listed):
    PARENT = "chain_id"
    LIMIT = limits.MAX_LAYERS

    chain = models.ForeignKey(Chain, models.CASCADE, "cells", verbose_name=_("interaction chain"))
    layer = models.ForeignKey(Layer, models.PROTECT, "cells", verbose_name=_("audit layer"))
    mark = models.CharField(
        pgettext_lazy("audit", "mark"),
        max_length=20,
        choices=choices_of(labels.MARKS),
        default=Mark.UNREVIEWED.value,
    )
    remark = models.CharField(_("words beside the mark"), blank=True)
    evidence = models.TextField(pgettext_lazy("audit", "evidence"), blank=True)

    class Meta(Listed.Meta):
        verbose_name = _("matrix cell")
        verbose_name_plural = _("matrix cells")

    def __str__(self) -> str:
        # A cell in the history may have outlived its layer.
        try:
            return str(self.layer)
        except Layer.DoesNotExist:
            return str(self._meta.verbose_name)


def known_cards(card_keys: list[str], game_id: int | None) -> dict[str, Card]:
    """By id. Without a game, an id that two games share names no card."""
    cards = Card.objects.filter(engine_id__in={key.lower() for key in card_keys})
    cards = cards.select_related("game")
    found: dict[str, list[Card]] = {}
    for card in cards.filter(game_id=game_id) if game_id else cards:
        found.setdefault(card.engine_id, []).append(card)
    return {key: same[0] for key, same in found.items() if len(same) == 1}


@receiver(post_save, sender=Card)
def _link_waiting_chains(instance: Card, **signal: Any) -> None:
    """Audits often arrive before their cards."""
    of_its_game = models.Q(audit__game=None) | models.Q(audit__game=instance.game_id)
    waiting = models.Q(card=None, card_key__iexact=instance.engine_id) & of_its_game
    outdated = models.Q(card=instance) & ~models.Q(card_key__iexact=instance.engine_id)
    for chain in Chain.objects.filter(waiting | outdated).select_related("audit"):
        chain.save()
