"""The admin's front page."""

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.audits.import_export import import_audit
from rules.audits.models import Chain, Finding
from rules.werewolf.documents.import_export import import_role
from rules.werewolf.models import Board, RoleConfig
from scripts_app import checking
from scripts_app.admin.dashboard import MOST_CHECKED
from scripts_app.drafts import store
from scripts_app.publishing import publish
from tests import audits
from tests.rules.werewolf.documents import writing
from tests.scripts_app.lint.cases import TEAHOUSE, edited

pytestmark = [pytest.mark.usefixtures("new_site"), pytest.mark.slow]


def items(client):
    areas = client.get("/admin/", headers={"Accept-Language": "en"}).context["areas"]
    return [item for area in areas for item in area["attention"]]


def states(client):
    return [item.state for item in items(client)]


def make_work(number=0):
    store(edited(TEAHOUSE, {"meta.players": 9}))
    import_role(writing.read(writing.document(f"fifer{number}", scenarios=None)))
    Board.objects.create(id=f"tiny{number}", name_zh="两人局", role_counts={"villager": 2})
    import_audit(audits.read(f"# 审查 {number}\n" + audits.GARDEN.partition("\n")[2]))
    Chain.objects.exclude(card=None).update(checked_text="earlier")


def test_a_site_with_nothing_to_do_offers_next_steps_that_open(admin_client):
    page = admin_client.get("/admin/")
    assert "没有待处理的事" in page.text
    steps = [url for area in page.context["areas"] for _label, url in area["steps"]]
    assert steps and all(admin_client.get(url).status_code == 200 for url in steps)


def test_each_kind_of_work_is_listed_with_a_link_that_opens(admin_client):
    make_work()
    assert states(admin_client) == [
        *("Has errors", "Cannot be played", "Incomplete document", "Not playable"),
        *("P0", "Check again"),
    ]
    assert all(admin_client.get(each.url).status_code == 200 for each in items(admin_client))


def test_a_script_is_listed_until_what_is_saved_is_published(admin_client):
    script = store(edited(TEAHOUSE, {"meta.players": 9}))
    (error,) = checking.report(script).blocking
    checking.waive(script, error.rule, error.anchor, "九人同看")
    assert states(admin_client) == ["Draft only"]
    publish(script)
    script.save()
    assert states(admin_client) == []
    store(edited(TEAHOUSE, {}), script)
    assert states(admin_client) == ["Unpublished changes"]


def test_drafts_past_the_limit_are_counted(admin_client):
    for _ in range(MOST_CHECKED + 2):
        store({"meta": {"title": "空"}})
    *checked, rest = items(admin_client)
    assert len(checked) == MOST_CHECKED and rest.detail == "Not checked here: 2."


def test_a_document_is_listed_once_play_differs_from_it(admin_client):
    import_role(writing.read(writing.document("piper")))
    assert states(admin_client) == []
    RoleConfig.objects.filter(id="piper").update(night_priority=12)
    assert states(admin_client) == ["Differs from play"]


def test_a_fixed_finding_is_not_listed(admin_client):
    import_audit(audits.read(audits.GARDEN))
    Finding.objects.filter(priority="P0").update(status="fixed")
    assert states(admin_client) == []


def test_findings_that_nobody_has_ranked_share_a_line(admin_client):
    import_audit(audits.read(audits.GARDEN))
    Finding.objects.filter(priority="P0").update(priority="")
    Finding.objects.filter(priority="P2").update(priority="⚠️")
    (item,) = items(admin_client)
    assert (item.state, item.detail) == ("No priority", "2 findings are not fixed yet.")


def test_a_viewer_is_shown_only_what_they_may_open(client):
    make_work()
    reader = User.objects.create(username="reader", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_board"))
    client.force_login(reader)
    assert states(client) == ["Cannot be played"]
    page = client.get("/admin/").text
    assert "茶楼" not in page and "/add/" not in page and "/import/" not in page


def test_more_work_takes_no_more_queries_and_none_reads_a_session(admin_client):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            admin_client.get("/admin/")
        return [each["sql"] for each in captured]

    make_work()
    few = queries()
    make_work(1)
    make_work(2)
    assert len(queries()) == len(few)
    site_wide = '"games_modelserver"', '"games_webhookaddress"'
    assert not [sql for sql in few if sql.count('"games_') > sum(map(sql.count, site_wide))]
