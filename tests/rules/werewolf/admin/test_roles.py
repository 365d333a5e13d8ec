import pytest
from django.forms import model_to_dict
from django.urls import reverse

from rules.engines.werewolf.content import WerewolfOptions
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.roles import ROLES
from rules.werewolf.initial_data import load_bundled_scenarios
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import option_defaults, playable_configs, role_cards
from tests.rules.werewolf.admin import forms


def page(role_id):
    return reverse("admin:rules_roleconfig_change", args=[role_id])


def save(client, role_id, **changes):
    return forms.save(client, page(role_id), **changes)


@pytest.mark.slow
def test_every_role_saves_unchanged(provider, admin_client):
    before = role_cards(playable_configs())
    assert {save(admin_client, role_id).status_code for role_id in ROLES} == {302}
    assert role_cards(playable_configs()) == before
    assert WerewolfOptions.read(option_defaults(playable_configs())) == WerewolfOptions()


def test_a_change_changes_the_next_game(provider, admin_client):
    save(admin_client, "piper", night_priority=2, piperCharmTargetsPerNight=3)
    frozen = provider.freeze({"board": "piper-12"})
    engine = Werewolf(frozen.content)
    [first] = engine.prompts(engine.setup("seed").state)
    assert (first.actions[0].type, first.actions[0].fields[0].count) == ("NIGHT_PIPER_CHARM", 3)
    form = admin_client.get(page("piper")).context["adminform"].form
    assert form["piperCharmTargetsPerNight"].value() == 3


@pytest.mark.slow
def test_a_save_warns_of_the_scenarios_that_it_breaks(provider, admin_client, monkeypatch):
    # A test never commits.
    monkeypatch.setattr("rules.werewolf.admin.roles.transaction.on_commit", lambda then: then())
    load_bundled_scenarios()
    verdicts = reverse("admin:rules_scenario_run_all", query={"role": "piper"})
    assert verdicts not in admin_client.get(save(admin_client, "piper").url).text

    landing = admin_client.get(save(admin_client, "piper", piperCharmTargetsPerNight=3).url).text
    failing = sum(not each["passed"] for each in admin_client.get(verdicts).context["verdicts"])
    assert f"有 {failing} 个" in landing
    assert verdicts in landing


@pytest.mark.parametrize(
    ("role_id", "changes", "reason"),
    [
        ("witch", {"night_priority": 7}, "必须排在狼人之后睁眼"),
        ("witch", {"night_priority": 8}, "必须排在狼人之后睁眼"),
        ("werewolf", {"night_priority": 12}, "必须排在狼人之后睁眼"),
        ("seer", {"night_priority": ""}, "必须填写夜间优先级"),
        ("hunter", {"night_priority": 3}, "夜间优先级应留空"),
        ("werewolf", {"team": "village"}, "至少需要一名狼人"),
        ("seer", {"team": "werewolf"}, "狼人开局即获胜"),
        ("piper", {"piperCharmTargetsPerNight": 4}, "小于或等于3"),
    ],
)
def test_a_change_that_cannot_work_is_refused(provider, admin_client, role_id, changes, reason):
    before = model_to_dict(RoleConfig.objects.get(id=role_id))
    assert reason in save(admin_client, role_id, **changes).text
    assert model_to_dict(RoleConfig.objects.get(id=role_id)) == before


def test_a_role_cannot_be_deleted_from_under_its_boards(provider, admin_client):
    url = reverse("admin:rules_roleconfig_delete", args=["seer"])
    assert admin_client.post(url, {"post": "yes"}).status_code == 403
