"""The scenarios that an audit's chains carry."""

from typing import Any, Self

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.audits import labels, limits, scenario_text
from rules.engines.core.text import Bilingual, Refused
from rules.engines.smashup.scenario import Scenario, run_scenario
from rules.models.audits.audit import Listed
from rules.models.audits.chains import Chain
from rules.wording import word


class ChainScenario(Listed):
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

    class Meta(Listed.Meta):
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
