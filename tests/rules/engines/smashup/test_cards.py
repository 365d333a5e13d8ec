"""Every card and base, through the bundled scenarios."""

from dataclasses import replace

import pytest

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.bases import BASES
from rules.engines.smashup.cards import Ability
from rules.engines.smashup.content import Rulebook, build_draft_content
from rules.engines.smashup.effects import Cancel, Destroy, Discard
from rules.engines.smashup.factions import CARDS, FACTIONS, tricksters
from rules.engines.smashup.scenario import run_scenario
from rules.engines.smashup.selectors import Actions, ChooseOne, Player
from rules.engines.smashup.tree import decode, encode, walk
from rules.smashup.bundled import bundled_scenarios

PRINTED = {**CARDS, **BASES}


def doing(card, effect):
    return replace(card, abilities=(Ability(card.abilities[0].on, effect),))


DEVIATIONS = [
    doing(tricksters.HIDEOUT, Cancel()),
    doing(tricksters.GNOME, tricksters.GNOME.abilities[0].do.effect),
    tricksters.BLOCK_THE_PATH.under({"blockThePathBinds": "opponents"}),
    doing(tricksters.PAY_THE_PIPER, Discard(1, Player.THAT, at_random=True)),
    doing(tricksters.DISENCHANT, Destroy(ChooseOne(Actions(controller=Player.OTHER)))),
]


def scenarios_of(card_id):
    return [scenario for scenario in bundled_scenarios() if scenario.card == card_id]


@pytest.mark.parametrize("card_id", PRINTED)
def test_every_card_has_scenarios_and_does_what_they_say(card_id):
    assert scenarios_of(card_id)
    for scenario in scenarios_of(card_id):
        outcome = run_scenario(scenario)
        assert (outcome.error, outcome.failures) == ("", []), scenario.id


def test_each_trickster_has_all_three_kinds_of_scenario_on_its_final_state():
    for card in tricksters.FACTION.cards:
        on_state = [s for s in scenarios_of(card.id) if s.expect.players or s.expect.bases]
        assert {scenario.kind for scenario in on_state} == {"firing", "non-firing", "edge"}, card.id


def test_scenarios_have_their_own_ids_a_card_and_titles_in_both_languages():
    scenarios = bundled_scenarios()
    assert len({scenario.id for scenario in scenarios}) == len(scenarios)
    assert all(s.card in PRINTED and s.title.zh and s.title.en for s in scenarios)


def test_a_card_that_loses_its_abilities_fails_a_scenario():
    for printed in PRINTED.values():
        if printed.abilities:
            blank = [replace(printed, abilities=())]
            assert not all(run_scenario(s, blank).passed for s in scenarios_of(printed.id))


@pytest.mark.parametrize("deviant", DEVIATIONS, ids=lambda card: card.id)
def test_a_known_deviation_changes_the_fingerprint_and_fails_a_scenario(deviant):
    assert deviant.fingerprint != CARDS[deviant.id].fingerprint
    assert not all(run_scenario(s, [deviant]).passed for s in scenarios_of(deviant.id))


def test_a_fingerprint_is_the_same_in_every_release_and_under_any_wording():
    reworded = replace(tricksters.GNOME, text=Bilingual("另一种说法", "Other words"))
    assert reworded.fingerprint == tricksters.GNOME.fingerprint == "e26f7a2eee8bafee"


def test_every_faction_has_twenty_cards():
    assert {faction.id: len(faction.deck) for faction in FACTIONS.values()} == dict.fromkeys(
        ["dinosaurs", "pirates", "tricksters", "wizards"], 20
    )


def test_every_effect_is_plain_data():
    for printed in PRINTED.values():
        assert decode(encode(printed.abilities)) == printed.abilities


def test_walking_an_effect_finds_its_words():
    assert Player.OTHER in list(walk(tricksters.FLAME_TRAP.abilities))
    assert Player.OTHER not in list(walk(tricksters.DISENCHANT.abilities))


def test_the_text_shown_follows_the_tables_ruling():
    usual = Rulebook(build_draft_content(2)).cards
    options = {"payThePiperDiscard": "random", "blockThePathBinds": "opponents"}
    other = Rulebook(build_draft_content(2, options)).cards
    for card, zh, en in [
        ("trickster_pay_the_piper", "随机", "at random"),
        ("trickster_block_the_path", "其他玩家", "other players"),
    ]:
        assert zh in other[card].text.zh and en in other[card].text.en
        assert zh not in usual[card].text.zh and en not in usual[card].text.en
