import pytest
from django.contrib.auth.models import Permission

from rules.werewolf.models import Board, RoleConfig
from tests.rules.werewolf.admin.forms import post, save, shown, url

BOARD = url("board_change", "starter-6")


def first_state(model, pk):
    state = model.objects.get(pk=pk).history.earliest()
    return url(f"{model._meta.model_name}_simple_history", pk, state.pk)


@pytest.mark.parametrize(("model", "pk"), [(Board, "starter-6"), (RoleConfig, "seer")])
@pytest.mark.slow
def test_an_outdated_form_saves_nothing(provider, admin_client, model, pk):
    page = url(f"{model._meta.model_name}_change", pk)
    early = shown(admin_client, page)
    assert f'name="seen" value="{early["seen"]}"' in admin_client.get(page).text
    save(admin_client, page, name_zh="先改的")
    assert "内容已被改动" in post(admin_client, page, early | {"name_zh": "后改的"}).text
    assert model.objects.get(pk=pk).name_zh == "先改的"


@pytest.mark.slow
def test_a_board_from_before_there_was_history_can_be_reverted(provider, admin_client):
    Board.history.all().delete()
    save(admin_client, BOARD, count_villager=5, captainEnabled="False")
    history = admin_client.get(url("board_history", "starter-6")).context["page_obj"]
    assert {"field": "村民", "old": "2", "new": "5"} in history[0].history_delta_changes
    save(admin_client, first_state(Board, "starter-6"))
    board = Board.objects.get(id="starter-6")
    assert (board.seats, board.options) == (6, {})


def test_a_revert_passes_the_same_checks(provider, admin_client):
    for role_id, priority in [("werewolf", 6), ("witch", 7)]:
        save(admin_client, url("roleconfig_change", role_id), night_priority=priority)
    assert "必须排在狼人之后睁眼" in save(admin_client, first_state(RoleConfig, "werewolf")).text
    assert RoleConfig.objects.get(id="werewolf").night_priority == 6


def test_an_account_that_may_only_view_cannot_revert(provider, client, django_user_model):
    reader = django_user_model.objects.create(username="reader", is_staff=True)
    reader.user_permissions.set(Permission.objects.filter(codename="view_board"))
    client.force_login(reader)
    page = first_state(Board, "starter-6")
    assert (client.get(page).status_code, client.post(page).status_code) == (200, 403)
