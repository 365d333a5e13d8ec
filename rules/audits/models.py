"""Cards and their audits. An audit's summary is computed, so no row holds one."""

from collections.abc import Mapping
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.audits import labels, limits, scenario_text
from rules.audits.document import Mark, Status
from rules.audits.engine_cards import digest, effect_digest
from rules.audits.markdown.headings import CARD_KEY, NUMBER
from rules.audits.vocabulary import MAX_NAME, code_name, layer_name
from rules.common.history import History
from rules.common.translation import word
from rules.engines.core.wording import Bilingual, Refused
from rules.engines.smashup.scenario import Scenario, run_scenario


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


class OrderedModel(Tracked):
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


class Chain(OrderedModel):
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

    class Meta(OrderedModel.Meta):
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


class Cell(OrderedModel):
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

    class Meta(OrderedModel.Meta):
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


class ChainScenario(OrderedModel):
    """No result is stored: any change to the engine could outdate it."""

    PARENT = "chain_id"
    LIMIT = limits.MAX_SCENARIOS

    chain = models.ForeignKey(
        Chain, models.CASCADE, "scenarios", verbose_name=_("interaction chain")
    )
    source = models.TextField(
        _("the scenario in YAML"),
        max_length=scenario_text.MAX_LENGTH,
        help_text=_(
            "“given” lays out the table, “moves” are played in order, and “expect” is compared "
            "with the end. “kind” is firing, non-firing or edge."
        ),
    )
    # Copied from the source, for lists.
    kind = models.CharField(
        _("kind of scenario"),
        max_length=20,
        choices=labels.SCENARIO_KINDS,
        editable=False,
    )
    title_zh = models.CharField(_("title in Chinese"), editable=False)
    title_en = models.CharField(_("title in English"), editable=False)

    class Meta(OrderedModel.Meta):
        verbose_name = _("card scenario")
        verbose_name_plural = _("card scenarios")

    def __str__(self) -> str:
        return word(Bilingual(self.title_zh, self.title_en)) or str(_("Untitled scenario"))

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.described_by(scenario_text.read_source(self.source))
        super().save(*args, **kwargs)

    def described_by(self, scenario: Scenario) -> Self:
        self.kind, self.title_zh, self.title_en = (
            scenario.kind,
            scenario.title.zh,
            scenario.title.en,
        )
        return self

    def clean(self) -> None:
        """One that fails may be saved, but not one that the engine cannot read."""
        super().clean()
        try:
            if self.source:
                run_scenario(scenario_text.read_source(self.source))
        except Refused as refusal:
            raise ValidationError({"source": word(refusal.text)}) from None


class Finding(OrderedModel):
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

    class Meta(OrderedModel.Meta):
        verbose_name = _("audit finding")
        verbose_name_plural = _("audit findings")

    def __str__(self) -> str:
        return f"{self.priority} {self.subject}".strip() or self.problem[:60]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.priority = code_name(self.priority)
        super().save(*args, **kwargs)


class CrossImpactNote(OrderedModel):
    LIMIT = limits.MAX_NOTES

    audit = models.ForeignKey(Audit, models.CASCADE, "notes", verbose_name=_("card audit"))
    title = models.CharField(pgettext_lazy("audit", "title"), blank=True)
    body = models.TextField(_("text of the note"), blank=True)

    class Meta(OrderedModel.Meta):
        verbose_name = _("cross-impact note")
        verbose_name_plural = _("cross-impact notes")

    def __str__(self) -> str:
        return self.title or self.body[:60]
