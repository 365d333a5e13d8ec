import pytest
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.jubensha.script import Script as PlayScript
from scripts_app.models import Script
from scripts_app.provider import ScriptProvider
from tests.samples import each_sample_script, needs_samples
from tests.scripts_app.scripts import LIGHTHOUSE, UNTIDY, imported, load

pytestmark = pytest.mark.django_db
provider = ScriptProvider()


@pytest.mark.slow
def test_only_what_was_published_is_listed_and_without_spoilers(django_assert_num_queries):
    script = imported(publish=True)
    imported(UNTIDY)
    Script.objects.update(meta_title="改名")
    with django_assert_num_queries(1) as queries, translation.override("zh-hans"):
        [listing] = provider.listings()
        assert [word(tag) for tag in listing.tags] == ["推理", "新手", "约 8–12 轮对话"]
    assert "document" not in queries[0]["sql"]
    assert (listing.id, listing.title, listing.seats) == (str(script.pk), "灯塔", 2)
    assert listing.summary == "北岬灯塔"


def test_a_game_is_frozen_from_the_live_revision_not_the_draft():
    script = imported(publish=True)
    script.roles.update(name="改名")
    frozen = provider.freeze({"script": str(script.pk), "options": {"tie": "x"}})
    assert (frozen.source, frozen.title) == (str(script.pk), "灯塔")
    assert frozen.content["options"] == {"tie": "x"}
    assert [role["name"] for role in frozen.content["script"]["roles"]] == ["阿海", "小满"]
    assert provider.freeze({"script": str(script.pk)}).content["options"] == {}


@needs_samples
@each_sample_script
def test_each_sample_publishes_and_freezes(sample):
    text = sample.read_text("utf-8")
    frozen = provider.freeze({"script": str(imported(text, publish=True).pk)})
    books = [role.private for role in PlayScript.model_validate(frozen.content["script"]).roles]
    assert books == [role["private"] for role in load(text)["roles"]]


def test_a_request_for_no_published_script_is_refused():
    live, draft = imported(publish=True), imported(UNTIDY)
    for request, reason in [
        ({}, "as a string"),
        ({"script": [live.pk]}, "as a string"),
        ({"script": f"0{live.pk}"}, "no script"),
        ({"script": "9" * 30}, "no script"),
        ({"script": "²"}, "no script"),
        ({"script": str(draft.pk)}, "Publish it first"),
        ({"script": str(live.pk), "options": []}, "must be an object"),
    ]:
        with pytest.raises(Refused) as caught:
            provider.freeze(request)
        assert reason in word(caught.value.text)


def test_a_bundled_script_is_published_once_and_never_over_an_editors_work(tmp_path, monkeypatch):
    (tmp_path / "lighthouse.yml").write_text(LIGHTHOUSE, "utf-8")
    monkeypatch.setattr("scripts_app.provider.BUNDLED", tmp_path)
    provider.load_bundled(["lighthouse"])
    Script.objects.update(scene_place="南岬")
    provider.load_bundled(["lighthouse"])
    script = Script.objects.get()
    assert (script.live.number, script.scene_place) == (1, "南岬")
