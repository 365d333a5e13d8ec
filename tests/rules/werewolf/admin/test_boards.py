import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from rules.werewolf.models import Board, RoleConfig
from tests.rules.werewolf.admin.forms import shown, url

NAMES = {"id": "club-7", "name_zh": "俱乐部局", "name_en": "Club night"}
COUNTS = {"count_werewolf": 2, "count_villager": 4, "count_piper": 1, "count_seer": 0}


def add(client, **changes):
    return client.post(reverse("admin:rules_board_add"), NAMES | COUNTS | changes)


def page(board_id):
    return reverse("admin:rules_board_change", args=[board_id])


def test_a_board_keeps_only_the_options_that_it_overrides(provider, admin_client):
    add(admin_client, captainEnabled="False", captainVoteWeight="2.0", voteTime=20)
    board = Board.objects.get(id="club-7")
    assert board.options == {"captainEnabled": False, "captainVoteWeight": 2, "voteTime": 20}
    assert (board.role_counts, board.seats) == ({"werewolf": 2, "villager": 4, "piper": 1}, 7)
    assert provider.freeze({"board": "club-7"}).content["options"]["captainEnabled"] is False


@pytest.mark.slow
def test_the_form_shows_what_was_saved_and_an_override_can_be_cleared(provider, admin_client):
    add(admin_client, captainEnabled="False", piperCanRecharm="True")
    form = admin_client.get(page("club-7")).context["adminform"].form
    assert '<option value="False" selected>' in str(form["captainEnabled"])
    assert form["count_villager"].value() == 4
    admin_client.post(page("club-7"), NAMES | COUNTS | {"piperCanRecharm": "True"})
    assert Board.objects.get(id="club-7").options == {"piperCanRecharm": True}


def test_the_form_names_the_roles_current_default(provider, admin_client):
    RoleConfig.objects.filter(id="piper").update(option_defaults={"piperCanRecharm": True})
    form = admin_client.get(page("piper-12")).context["adminform"].form
    assert "默认（是）" in str(form["piperCanRecharm"])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"count_villager": 2}, "现在是 5 个"),
        ({"count_villager": 18}, "现在是 21 个"),
        ({"count_werewolf": 0, "count_villager": 6}, "至少需要一名狼人"),
        ({"count_werewolf": 4}, "狼人开局即获胜"),
        ({"voteTime": 0}, "大于或等于5"),
    ],
)
def test_an_unplayable_board_is_refused_with_its_reason(provider, admin_client, changes, reason):
    assert reason in add(admin_client, **changes).text
    assert not Board.objects.filter(id="club-7").exists()


def test_the_list_shows_each_boards_cards(provider, admin_client):
    assert "狼人×3、预言家" in admin_client.get(reverse("admin:rules_board_changelist")).text


def test_an_account_that_may_only_view_can_open_boards_and_roles(
    provider, client, django_user_model
):
    reader = django_user_model.objects.create(username="reader", is_staff=True)
    codenames = ["view_board", "view_roleconfig"]
    reader.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    client.force_login(reader)
    assert "魔笛手" in client.get(page("piper-12")).text
    assert "魔笛手" in client.get(reverse("admin:rules_roleconfig_change", args=["piper"])).text


@pytest.mark.slow
def test_one_name_in_either_language_is_enough_and_the_id_is_made(provider, admin_client):
    add(admin_client, id="", name_en="")
    add(admin_client, id="", name_zh="", name_en="Piper 12")
    assert [str(Board.objects.get(id=made)) for made in ("board-1", "piper-12-2")] == [
        "俱乐部局",
        "Piper 12",
    ]
    assert "中文或英文" in add(admin_client, id="", name_zh="", name_en=" ").text
    assert not Board.objects.filter(id="board-2").exists()


def test_a_made_id_is_never_that_of_a_deleted_board(provider, admin_client):
    add(admin_client, id="", name_en="")
    Board.objects.get(id="board-1").delete()
    add(admin_client, id="", name_en="")
    assert Board.objects.get(name_zh="俱乐部局").id == "board-2"


def test_a_copy_keeps_the_club_rules_and_leads_back_to_the_picker(provider, admin_client):
    copying = url("board_add") + "?copy=club-knight-12&next=/new/"
    values = {name: v for name, v in shown(admin_client, copying).items() if v is not None}
    changes = {"name_zh": "十人局", "count_villager": 3, "count_werewolf": 2}
    saved = admin_client.post(copying, values | changes)
    copy, source = (Board.objects.get(id=each) for each in ("board-1", "club-knight-12"))
    assert copy.options == source.options and source.seats == 12
    assert copy.role_counts == source.role_counts | {"villager": 3, "werewolf": 2}
    assert saved.url == "/new/?seats=10"


def test_saving_a_board_never_leads_off_the_site(provider, admin_client):
    saved = admin_client.post(url("board_add") + "?next=//example.com/", NAMES | COUNTS)
    assert saved.url == url("board_changelist")
