import pytest
from django.contrib.auth.models import Permission, User
from django.urls import reverse

from rules.werewolf.balance import workers
from rules.werewolf.models import BalanceRun, Board

ADD = reverse("admin:rules_balancerun_add")
FORM = {"board": "starter-6", "games": 1, "players": "ai"}

pytestmark = pytest.mark.usefixtures("provider")


def test_the_add_page_starts_on_the_board_it_was_opened_from(admin_client):
    form = admin_client.get(ADD, {"board": "witch-8"}).context["adminform"].form
    assert form["board"].value() == "witch-8"


def test_the_page_asks_for_news_until_the_run_is_done_and_then_has_the_chart(admin_client):
    page = admin_client.post(ADD, FORM).url
    assert "hx-get" in admin_client.get(page, {"figures": ""}).text
    workers.play(is_stopping=lambda: False)
    figures = admin_client.get(page, {"figures": ""}).text
    assert "hx-get" not in figures
    assert 'class="bar-A" width="100.0%"' in figures and "AI 玩家打出的数据" in figures


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"board": "witch-8"}, "无法开局"),
        ({"other_options": '{"voteTime": -1}'}, "voteTime"),
        ({"games": 10_001}, "1 到 10000"),
    ],
)
def test_a_run_that_cannot_be_played_is_refused_with_the_cause(admin_client, fault, cause):
    Board.objects.filter(id="witch-8").update(role_counts={"villager": 8})
    assert cause in str(admin_client.post(ADD, FORM | fault).context["errors"])
    assert not BalanceRun.objects.exists()


def test_only_one_who_may_start_a_run_may_cancel_one(admin_client, client):
    admin_client.post(ADD, FORM)
    cancel = reverse("admin:rules_balancerun_cancel", args=[BalanceRun.objects.get().pk])
    reader = User.objects.create_user("reader", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_balancerun"))
    client.force_login(reader)
    assert (client.post(cancel).status_code, admin_client.get(cancel).status_code) == (403, 405)
    admin_client.post(cancel)
    assert BalanceRun.objects.get().status == "cancelled"
