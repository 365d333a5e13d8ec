import pytest

from rules.engines.werewolf.cards import ABILITY_KINDS, FOR_WOLVES
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.documents.import_export import import_role
from rules.werewolf.models import Board, RoleConfig
from rules.werewolf.provider import playable_configs, role_cards
from tests.rules.werewolf.admin.forms import compose, save, url
from tests.rules.werewolf.documents.writing import document, read


def card(role_id):
    return role_cards(playable_configs())[role_id]


def test_a_composed_role_goes_on_a_board_and_plays(provider, admin_client):
    compose(admin_client, can_block=True, targets_block=2, uses_block=1, seen_as="werewolf")
    save(admin_client, url("board_change", "starter-6"), count_night_watch=1)
    engine = Werewolf(provider.freeze({"board": "starter-6"}).content)
    [first] = engine.prompts(engine.setup("seed").state)
    assert (first.actions[0].type, first.actions[0].fields[0].count) == ("NIGHT_ROLEBLOCK_MANY", 2)
    assert card("night_watch").seen_as == "werewolf"


def test_a_new_role_shows_its_card_and_the_ways_to_try_it(provider, admin_client):
    first_scenario = url("scenario_add") + "?role=night_watch"
    landing = admin_client.get(compose(admin_client, rules_zh="<b>守夜</b>").url).text
    assert "&lt;b&gt;守夜&lt;/b&gt;" in landing
    assert url("board_add") in landing and first_scenario in landing
    assert first_scenario in admin_client.get(url("roleconfig_change", "night_watch")).text


@pytest.mark.slow
def test_a_name_and_a_switch_are_enough_for_any_ability(provider, admin_client):
    for number, kind in enumerate(ABILITY_KINDS, 1):
        team = "werewolf" if kind in FOR_WOLVES else "village"
        compose(admin_client, name_zh=kind, name_en="", team=team, **{f"can_{kind}": True})
        assert [ability.kind for ability in card(f"role_{number}").abilities] == [kind]


@pytest.mark.slow
def test_blank_rules_follow_the_abilities_and_written_ones_stay(provider, admin_client):
    compose(admin_client, can_check=True, uses_check=1, rules_en="Mine.")
    page = url("roleconfig_change", "night_watch")
    assert card("night_watch").rules.zh.startswith(
        "夜里你可以查验一名玩家的阵营。此技能整局只能用一次。"
    )
    save(admin_client, page, can_check=False, can_reprieve=True)
    now = card("night_watch")
    assert (now.rules.zh, now.rules.en) == ("被投票放逐时，你翻牌免死。你随好人阵营获胜。", "Mine.")
    assert now.priority is None


@pytest.mark.parametrize(
    "values",
    [
        {"can_hunt": True},
        {"id": "Seer"},
        {"id": "village"},
        {"id": "_"},
        {"name_zh": "女巫"},
        {"uses_check": 0},
    ],
    ids=str,
)
def test_a_role_that_cannot_work_is_refused(provider, admin_client, values):
    before = RoleConfig.objects.count()
    assert compose(admin_client, **values).context["errors"]
    assert RoleConfig.objects.count() == before


def test_a_document_becomes_playable_only_by_being_composed(provider, admin_client):
    import_role(read(document("fifer")))
    page = url("roleconfig_change", "fifer")
    assert save(admin_client, page, name_zh="小笛童").status_code == 302
    assert "不可上场" in admin_client.get(page).text
    save(admin_client, page, can_watch=True)
    assert card("fifer").priority == 11
    assert RoleConfig.objects.get(id="fifer").document == document("fifer")


@pytest.mark.slow
def test_a_composed_role_is_deleted_only_once_no_board_holds_it(provider, admin_client):
    compose(admin_client)
    board, delete = url("board_change", "starter-6"), url("roleconfig_delete", "night_watch")
    save(admin_client, board, count_night_watch=1)
    assert "6人新手局" in admin_client.post(delete, {"post": "yes"}).text
    save(admin_client, board, count_night_watch="")
    admin_client.post(delete, {"post": "yes"})
    assert not RoleConfig.objects.filter(id="night_watch").exists()

    held = Board.objects.get(id="starter-6").history.all()[1]
    refusal = save(admin_client, url("board_simple_history", "starter-6", held.pk))
    assert "night_watch" in str(refusal.context["errors"])


def test_a_composed_protector_brings_the_protectors_options_to_a_board(provider, admin_client):
    compose(admin_client, can_protect=True)
    fields = admin_client.get(url("board_add")).context["adminform"].form.fields
    assert "night_watch" in fields["allowRepeatedProtect"].widget.attrs["data-roles"].split()
    assert fields["piperCanRecharm"].widget.attrs["data-roles"] == "piper"
    assert "data-roles" not in fields["voteTime"].widget.attrs


def test_an_english_name_alone_will_do_unless_another_role_has_it(provider, admin_client):
    compose(admin_client, name_zh="", name_en="Night Watch")
    compose(admin_client, name_zh="", name_en="Lamplighter")
    assert str(RoleConfig.objects.get(id="lamplighter")) == "Lamplighter"
    outline = admin_client.get(url("roleconfig_export", "night_watch")).text
    assert outline.startswith("# Night Watch\n")
    assert compose(admin_client, name_zh="", name_en="Seer").status_code == 200
    assert not RoleConfig.objects.filter(id="seer_2").exists()
