import re

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.audits.import_export import import_audit
from rules.audits.models import Audit, Cell, Chain, Finding
from tests.audits import GARDEN, garden_with

AUDITS = "/admin/rules/audit/"


@pytest.fixture
def viewer(client, django_user_model):
    account = django_user_model.objects.create_user("viewer", is_staff=True)
    account.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(account)
    return client


@pytest.fixture
def cell(garden):
    return Cell.objects.get(evidence__startswith="只剩")


def url_of(cell):
    return f"{AUDITS}cells/{cell.chain_id}/{cell.layer_id}/0/"


def value_in(page, name):
    return re.search(rf'name="{name}" value="([^"]*)"', page.text)[1]


def figure_in(page, key):
    return re.search(rf'data-figure="{key}".*?class="figure">([^<]*)', page.text, re.S)[1]


def upload(client, text):
    return client.post(f"{AUDITS}import/", {"file": SimpleUploadedFile("a.md", text.encode())})


def test_an_upload_shows_its_findings_and_waits_to_be_confirmed(admin_client):
    preview = upload(admin_client, GARDEN)
    assert "unlisted-deviation" in preview.text and not Audit.objects.exists()
    confirm = {"carried": value_in(preview, "carried"), "into": "new"}
    page = admin_client.post(f"{AUDITS}import/", confirm, follow=True)
    assert figure_in(page, "pass_rate") == "50%"
    assert Cell.history.first().history_user.username == "admin"


def test_a_chain_that_no_finding_lists_is_offered_one(admin_client, garden):
    offer = r'href="([^"]*)">为交互链 \S+ 添加问题'
    [link] = re.findall(offer, admin_client.get(f"{AUDITS}{garden.pk}/").text)
    form = admin_client.get(link.replace("&amp;", "&")).context["adminform"].form
    values = {name: form[name].value() for name in ("audit", "subject", "status")}
    filled = values | {"priority": "P2", "problem": "少了一步"}
    page = admin_client.post("/admin/rules/finding/add/", filled, follow=True)
    assert "少了一步" in page.text and not re.search(offer, page.text)


def test_the_priority_menu_keeps_a_files_own_priority(admin_client, garden):
    finding = garden.findings.first()
    Finding.objects.filter(pk=finding.pk).update(priority="紧急")
    page = admin_client.get(f"/admin/rules/finding/{finding.pk}/change/").text
    assert '<option value="紧急" selected>' in page and '<option value="P0">' in page


def test_an_upload_that_is_no_audit_is_told_so(admin_client):
    assert "这不是卡牌审查报告" in upload(admin_client, "# 菜谱").text


def test_a_revision_is_refused_if_the_audit_changed_since_its_preview(admin_client, cell):
    preview = upload(admin_client, GARDEN)
    seen = re.findall(r'name="into" value="([^"]*)"', preview.text)[-1]
    confirm = {"carried": value_in(preview, "carried"), "into": seen}
    Cell.objects.filter(pk=cell.pk).update(mark="pass")
    assert "又被改过" in admin_client.post(f"{AUDITS}import/", confirm).text
    Cell.objects.filter(pk=cell.pk).update(mark="warn")
    assert admin_client.post(f"{AUDITS}import/", confirm).url == f"{AUDITS}{cell.chain.audit_id}/"


def test_mending_a_cell_answers_with_the_new_summary(admin_client, cell):
    seen = value_in(admin_client.get(url_of(cell)), "seen")
    reply = admin_client.post(url_of(cell), {"seen": seen, "mark": "pass"})
    assert (reply.status_code, figure_in(reply, "pass_rate")) == (200, "75%")


def test_a_cell_changed_meanwhile_is_shown_and_not_overwritten(admin_client, cell):
    mine = {"seen": value_in(admin_client.get(url_of(cell)), "seen"), "mark": "pass"}
    admin_client.post(url_of(cell), mine | {"mark": "missing", "evidence": "别人写的"})
    refusal = admin_client.post(url_of(cell), mine | {"evidence": "我写的"})
    cell.refresh_from_db()
    assert (refusal.status_code, cell.mark) == (409, "missing")
    assert "别人写的" in refusal.text and "我写的</textarea>" in refusal.text
    again = admin_client.post(url_of(cell), mine | {"seen": value_in(refusal, "seen")})
    assert again.status_code == 200


def test_an_audits_history_lists_the_changes_to_its_parts(admin_client, garden, cell):
    seen = value_in(admin_client.get(url_of(cell)), "seen")
    admin_client.post(url_of(cell), {"seen": seen, "mark": "pass"})
    garden.findings.first().delete()
    deleted, mended, *_ = admin_client.get(f"{AUDITS}{garden.pk}/changes/").context["changes"]
    assert (deleted.name, deleted.record.history_type) == ("P0 garden_frost", "-")
    assert (mended.name, str(mended.record.history_user)) == ("2. garden_shears · 执行层", "admin")
    assert "语义偏差" in admin_client.get(mended.url).text


def test_a_blank_cell_is_filled_in_once(admin_client, cell):
    url = f"{AUDITS}cells/{Chain.objects.last().pk}/{cell.layer_id}/0/"
    assert admin_client.post(url, {"mark": "sure"}).status_code == 422
    assert figure_in(admin_client.post(url, {"mark": "warn"}), "warn") == "2"
    assert admin_client.post(url, {"mark": "pass"}).status_code == 409


def test_a_verdict_overrides_the_layers(admin_client, cell):
    url = f"{AUDITS}verdicts/{cell.chain_id}/"
    form = {"seen": value_in(admin_client.get(url), "seen"), "verdict": "pass"}
    assert figure_in(admin_client.post(url, form), "pass") == "3"


def test_a_finding_is_triaged_in_place(admin_client, garden):
    seen = value_in(admin_client.get(f"{AUDITS}{garden.pk}/"), "seen")
    url = f"{AUDITS}triage/{garden.findings.first().pk}/"
    form = {"seen": seen, "priority": "P1", "status": "fixed"}
    saved = admin_client.post(url, form)
    assert saved.status_code == 200 and "已保存" in saved.text
    refused = admin_client.post(url, form | {"status": "open"})
    assert refused.status_code == 409 and "已保存" not in refused.text
    assert Finding.objects.get(priority="P1").status == "fixed"


def test_the_full_form_refuses_an_outdated_save_too(admin_client, cell):
    url = f"/admin/rules/cell/{cell.pk}/change/"
    form = {"seen": value_in(admin_client.get(url), "seen"), "layer": cell.layer_id, "mark": "pass"}
    assert admin_client.post(url, form).status_code == 302
    assert "刚被别人改过" in admin_client.post(url, form | {"mark": "missing"}).text


def test_the_files_figures_can_be_dropped(admin_client, garden):
    page = admin_client.post(f"{AUDITS}{garden.pk}/forget-stated/", follow=True)
    assert "summary-mismatch" not in page.text and "orphan-finding" in page.text


def test_a_viewer_may_look_and_change_nothing(viewer, garden, cell):
    assert "data-edit" not in viewer.get(f"{AUDITS}{garden.pk}/").text
    assert viewer.get(f"/admin/rules/chain/{cell.chain_id}/change/").status_code == 200
    edits = ["import/", f"verdicts/{cell.chain_id}/", "triage/1/", f"{garden.pk}/forget-stated/"]
    for url in (url_of(cell), *(AUDITS + each for each in edits)):
        assert viewer.post(url).status_code == 403


def test_an_authors_markup_stays_text(admin_client):
    markup = "<img src=x onerror=alert(1)>"
    audit, _ = import_audit(garden_with("霜冻", markup))
    for url in (f"{AUDITS}{audit.pk}/", f"{AUDITS}dashboard/"):
        page = admin_client.get(url).text
        assert "&lt;img src=x" in page and markup not in page


@pytest.mark.parametrize("page", ["dashboard/", ""])
def test_queries_do_not_grow_with_the_audits(admin_client, garden, page):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert admin_client.get(AUDITS + page).status_code == 200
        return len(made)

    before = queries()
    import_audit(garden_with("garden_", "orchard_"))
    assert queries() == before


def test_the_dashboards_links_lead_to_what_it_counted(admin_client, garden):
    dashboard = admin_client.get(f"{AUDITS}dashboard/").text.replace("&amp;", "&")
    for link, count in ((r"cell/\?layer", 2), (r"finding/\?priority=P0", 1)):
        url = re.search(rf'href="(/admin/rules/{link}[^"]*)"', dashboard)[1]
        assert admin_client.get(url).context["cl"].result_count == count
