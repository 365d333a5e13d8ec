import pytest
from django.utils import translation

from rules.engines.core.wording import Refused
from rules.werewolf.bundled import bundled_roles
from rules.werewolf.documents.import_export import export_role, import_role, skeleton_of
from rules.werewolf.initial_data import bundled_config
from rules.werewolf.provider import playable_configs, role_cards
from tests.rules.werewolf.documents.writing import document, found, read
from tests.samples import SHARED, needs_samples

AT_ODDS = document(overview="角色 ID: piper\n阵营: werewolf", timing="优先级 2")


def test_importing_never_changes_how_a_role_plays(provider):
    before = provider.freeze({"board": "piper-12"})
    assert import_role(read(AT_ODDS))[1] is False
    assert (provider.freeze({"board": "piper-12"}), export_role("piper")) == (before, AT_ODDS)


def test_nor_does_it_on_a_site_that_has_loaded_nothing_yet(db):
    assert import_role(read(AT_ODDS))[1] is True
    assert role_cards(playable_configs()) == {"piper": bundled_roles()["piper"]}


def test_a_role_with_no_behaviour_is_stored_and_cannot_be_dealt(provider):
    config, _is_new = import_role(read(document("fifer")))
    assert (config.name_zh, config.name_en, config.team) == ("笛童", "Fifer", "neutral")
    assert (config.night_priority, config.is_playable) == (11, False)
    with pytest.raises(Refused):
        provider.freeze({"roles": ["fifer", "werewolf", *["villager"] * 4]})


def test_the_same_file_again_adds_nothing_to_history(db):
    import_role(read(document()))
    assert import_role(read(document()))[0].history.count() == 1


def test_an_unknown_role_has_no_export(db):
    assert export_role("fifer") is None


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.slow
def test_a_skeleton_reads_back_as_its_config_and_as_unfinished(language):
    with translation.override(language):
        for role_id, card in bundled_roles().items():
            text = skeleton_of(bundled_config(role_id))
            parsed = read(text)
            assert (parsed.id, parsed.team.value) == (role_id, card.team)
            assert [claim.value for claim in parsed.priorities] == [card.priority] * bool(
                card.priority
            )
            assert len({section.topics for section in parsed.outline.sections[1:]} - {()}) == 10
            rules = {rule for rule, _line in found(text)}
            assert rules == {"missing-section", "too-few-edge-cases", "too-few-scenarios"}


@needs_samples
@pytest.mark.parametrize(
    ("path", "counts"),
    [
        ("specs/piper-role.md", (10, 10, 34)),
        ("samples/roles/bodyguard.md", (7, 8, 32)),
        ("samples/roles/cupid.md", (10, 8, 29)),
        ("samples/roles/jester.md", (10, 10, 34)),
    ],
)
def test_the_samples_are_counted_and_lose_no_text(db, path, counts):
    text = (SHARED / path).read_text(encoding="utf-8")
    parsed = read(text)
    assert (len(parsed.topics), len(parsed.edge_cases), len(parsed.scenarios)) == counts
    assert export_role(import_role(parsed)[0].id) == text
