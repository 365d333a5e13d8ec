import pytest
from django.urls import reverse

from scripts_app.files import nodes
from scripts_app.models import Script
from tests.scripts_app.admin.pages import page_of, post, save, values_of
from tests.scripts_app.scripts import exported, imported, read

TOO_LONG = "雾" * 4000


@pytest.fixture(autouse=True)
def small_limit(monkeypatch):
    monkeypatch.setattr(nodes, "MAX_BYTES", 10_000)


@pytest.mark.slow
def test_a_book_too_long_to_import_is_refused_and_stays_on_the_page(editor):
    script = imported()
    before, url = exported(script), page_of(script.roles.first())
    refused = save(editor, url, {"private": TOO_LONG, "name": "阿江"}, status=422)
    assert "1 MB" in refused.text
    assert (exported(script), script.snapshots.count()) == (before, 1)
    assert values_of(refused)["private"] == [TOO_LONG]
    post(editor, url, values_of(refused), {"private": "雾"})
    assert read(exported(script))["scene"]["relations"][0]["to"] == "阿江"


@pytest.mark.slow
def test_a_list_too_long_to_import_is_refused(editor):
    script = imported()
    facts = ["a"] * 1001
    refused = save(editor, page_of(script), {"world_facts": facts}, packed=True, status=422)
    assert "1000 items" in refused.text
    assert "world_facts" not in exported(script)


@pytest.mark.slow
def test_a_refused_new_script_is_not_made_until_it_fits(editor):
    url = reverse("admin:scripts_app_script_add")
    refused = save(editor, url, {"meta_title": "渡口", "scene_setup": TOO_LONG}, status=422)
    assert not Script.objects.exists()
    post(editor, url, values_of(refused), {"scene_setup": "雾"})
    assert (str(Script.objects.get()), Script.objects.get().phases.count()) == ("渡口", 5)


@pytest.mark.parametrize(
    ("text", "status"), [(TOO_LONG[9:], 302), (TOO_LONG + "雾", 422)], ids=["less", "more"]
)
@pytest.mark.slow
def test_a_draft_already_too_long_may_shrink_but_not_grow(editor, text, status):
    script = imported()
    script.roles.filter(code="p0").update(private=TOO_LONG)
    save(editor, page_of(script.roles.first()), {"private": text}, status=status)
    assert script.roles.first().private == (text if status == 302 else TOO_LONG)
