"""A release brings a role's behaviour to a site that already has a row with its id."""

import pytest

from games.models import LoadedBundle
from games.services import site
from rules.engines.core.wording import Refused
from rules.werewolf.bundled import bundled_roles
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import check_role_change, playable_configs, role_cards

CHECKS = [{"kind": "check", "targets": 1, "uses": None}]


def upgraded_from(**columns):
    RoleConfig.objects.filter(id="oracle").update(**columns)
    LoadedBundle.objects.filter(name="role:oracle").delete()
    site.prepare()
    return RoleConfig.objects.get(id="oracle")


def test_a_role_that_was_only_a_document_takes_the_config_that_ships(new_site):
    config = upgraded_from(rules_zh="", rules_en="", night_priority=None, document="# 设计稿")
    assert role_cards(playable_configs())["oracle"] == bundled_roles()["oracle"]
    assert config.document == "# 设计稿"
    check_role_change(RoleConfig.objects.get(id="seer"))


def test_a_role_that_an_editor_tuned_is_left_alone(new_site):
    config = upgraded_from(rules_zh="本店规则", night_priority=42)
    assert (config.rules_zh, config.night_priority) == ("本店规则", 42)


def test_a_composed_role_with_that_id_plays_as_before_and_can_still_be_edited(new_site):
    config = upgraded_from(rules_zh="", rules_en="", abilities=CHECKS)
    assert config.abilities == CHECKS
    check_role_change(config)


def test_a_built_in_role_cannot_be_made_a_composed_one(new_site):
    config = RoleConfig.objects.get(id="oracle")
    config.abilities = CHECKS
    with pytest.raises(Refused):
        check_role_change(config)
