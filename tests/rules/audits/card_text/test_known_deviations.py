"""The five deviations of the Tricksters' audit, put back. The check's author did not see these."""

import re
from pathlib import Path

import pytest

from rules.audits.checks import card_text
from rules.audits.checks.card_text import check_text
from rules.engines.smashup.factions import CARDS, tricksters
from tests.rules.engines.smashup.test_cards import DEVIATIONS
from tests.samples import SHARED, needs_samples

EXPECTED = {
    "trickster_hideout": ("self-destroy", "text-only"),
    "trickster_gnome": ("may", "text-only"),
    "trickster_block_the_path": ("other-player", "effect-only"),
    "trickster_pay_the_piper": ("random", "effect-only"),
    "trickster_disenchant": ("other-player", "effect-only"),
}
each_deviation = pytest.mark.parametrize("deviant", DEVIATIONS, ids=lambda card: card.id)


def found(card, text):
    return [(finding.rule, finding.direction) for finding in check_text(card, text)]


@needs_samples
@each_deviation
def test_the_authoritative_text_shows_up_that_deviation_alone(deviant):
    spec = (SHARED / "specs" / "tricksters-audit.md").read_text(encoding="utf-8")
    text = re.search(rf"### 交互链 \d+：{deviant.id}\b.*\n+\*\*权威描述\*\*：(.+)", spec)[1]
    assert found(deviant, text) == [EXPECTED[deviant.id]]


@each_deviation
@pytest.mark.parametrize("language", ["zh", "en"])
def test_so_does_our_own_wording(deviant, language):
    assert found(deviant, getattr(CARDS[deviant.id].text, language)) == [EXPECTED[deviant.id]]


def test_no_rule_names_a_card():
    source = "".join(
        path.read_text("utf-8") for path in Path(card_text.__file__).parent.glob("*.py")
    )
    assert len(source) > 1000
    names = [name for card in tricksters.FACTION.cards for name in (card.name.zh, card.name.en)]
    assert [name for name in (*CARDS, *names) if name in source] == []
