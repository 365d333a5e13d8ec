import pytest
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.bundled import bundled_boards, bundled_content
from rules.werewolf.models import Board, RoleConfig

SIX = ["piper", "villager", "werewolf", "seer", "villager", "villager"]


def refusal(provider, request):
    with pytest.raises(Refused) as refused, translation.override("en"):
        provider.freeze(request)
    with translation.override("en"):
        return word(refused.value.text)


def test_a_board_freezes_to_the_bundled_content(provider):
    frozen = provider.freeze({"board": "piper-12"})
    assert frozen.content == bundled_content(bundled_boards()["piper-12"].cards, {})
    assert (frozen.source, frozen.deal) == ("piper-12", None)


def test_listings_run_from_small_to_large_and_name_the_cards(provider):
    first = provider.listings()[0]
    with translation.override("zh-hans"):
        assert (first.seats, word(first.summary)) == (6, "狼人×2、预言家、医生、村民×2")


def test_roles_are_dealt_as_given_only_without_a_shuffle(provider):
    fixed = provider.freeze({"roles": SIX, "shuffle": False})
    assert (fixed.deal, provider.freeze({"roles": SIX}).deal) == (tuple(SIX), None)
    assert fixed.content == provider.freeze({"roles": SIX[::-1]}).content


def test_a_lopsided_list_of_roles_is_accepted(provider):
    assert len(Werewolf(provider.freeze({"roles": ["werewolf"] * 6}).content).places()) == 6


def test_a_request_overrides_the_board_which_overrides_the_role(provider):
    def targets(**request):
        frozen = provider.freeze({"board": "piper-12", **request})
        return frozen.content["options"]["piperCharmTargetsPerNight"]

    assert targets() == 2
    RoleConfig.objects.filter(id="piper").update(option_defaults={"piperCharmTargetsPerNight": 3})
    assert targets() == 3
    Board.objects.filter(id="piper-12").update(options={"piperCharmTargetsPerNight": 1})
    assert targets() == 1
    assert targets(options={"piperCharmTargetsPerNight": 2}) == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "either a board or a list"),
        ({"board": "piper-12", "roles": SIX}, "either a board or a list"),
        ({"board": "piper-99"}, "no board with the id piper-99"),
        ({"board": 12}, "must be the id of a board"),
        ({"board": "a\0"}, "must be the id of a board"),
        ({"roles": "werewolf"}, "must be a list of role ids"),
        ({"roles": [*SIX, ["seer"]]}, "must be a list of role ids"),
        ({"roles": [*SIX, "juggler"]}, "no role with the id juggler"),
        ({"roles": SIX[:5]}, "6 to 20 seats, not 5"),
        ({"roles": SIX * 4}, "6 to 20 seats, not 24"),
        ({"roles": ["villager"] * 6}, "at least one wolf"),
        ({"roles": SIX, "shuffle": "no"}, "must be true or false"),
        ({"roles": SIX, "options": []}, "must be an object"),
        ({"roles": SIX, "options": {"piperFlies": True}}, "no option named piperFlies"),
        ({"roles": SIX, "options": {"piperCanRecharm": "yes"}}, "piperCanRecharm cannot take"),
        ({"roles": SIX, "options": {"vigilanteMaxShots": 4}}, "vigilanteMaxShots cannot take"),
        ({"roles": SIX, "options": {"captainVoteWeight": 1.7}}, "captainVoteWeight cannot take"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(provider, body, cause):
    assert cause in refusal(provider, body)


def test_rows_broken_outside_the_admin_are_refused_at_freeze(provider):
    Board.objects.filter(id="starter-6").update(role_counts={"werewolf": 3, "villager": 3})
    assert "would have won already" in refusal(provider, {"board": "starter-6"})
    RoleConfig.objects.filter(id="witch").update(night_priority=8)
    assert "Witch must be woken after Werewolf" in refusal(provider, {"board": "piper-12"})


def test_loading_again_keeps_an_editors_changes(provider):
    RoleConfig.objects.filter(id="piper").update(name_zh="吹笛者")
    for _name, load in provider.bundles():
        load()
    assert RoleConfig.objects.get(id="piper").name_zh == "吹笛者"
