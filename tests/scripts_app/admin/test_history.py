import pytest
from django.urls import reverse

from scripts_app.models import Script
from tests.scripts_app.admin.pages import page_of, save
from tests.scripts_app.scripts import LIGHTHOUSE, exported, imported, load


def url_of(view, script, query=""):
    return reverse(f"admin:scripts_app_script_{view}", args=[script.pk]) + query


@pytest.mark.slow
def test_the_history_marks_the_words_that_a_save_changed(editor):
    script = imported(publish=True)
    save(editor, page_of(script), {"clues-0-text": "壶是满的"})
    for query in ("", "?revision=1&against=draft"):
        page = editor.get(url_of("history", script, query)).text
        assert "Clues › c1 油壶 › What is found" in page
        assert "壶是<del>空</del>的" in page


@pytest.mark.slow
def test_a_long_unchanged_stretch_is_left_out_of_the_diff(editor):
    script = imported(LIGHTHOUSE.replace("壶是空的", "雾" * 500 + "空"))
    save(editor, page_of(script), {"clues-0-text": "雾" * 500 + "满"})
    page = editor.get(url_of("history", script)).text
    assert f">{'雾' * 60} […] {'雾' * 60}<ins>满</ins>" in page


@pytest.mark.slow
def test_a_revert_can_itself_be_reverted(editor):
    script = imported(publish=True)
    save(editor, page_of(script), {"roles-0-DELETE": "on"})
    edited, snapshot = exported(script), script.snapshots.last()
    editor.post(url_of("revert", script, "?revision=1"))
    assert load(exported(script)) == load(LIGHTHOUSE)
    editor.post(url_of("revert", script, f"?snapshot={snapshot.pk}"))
    assert exported(script) == edited
    assert [each.reason for each in script.snapshots.all()] == [
        "import",
        "save",
        "revert",
        "revert",
    ]


def test_a_script_cannot_be_reverted_to_another_scripts_version(editor):
    script, other = imported(), imported("meta: {title: 渡口}")
    response = editor.post(url_of("revert", script, f"?snapshot={other.snapshots.get().pk}"))
    assert response.status_code == 404


@pytest.mark.slow
def test_a_duplicate_is_an_unpublished_draft_with_the_same_text_and_answers(editor):
    script = imported(publish=True)
    save(editor, page_of(script), {"_answer hard-evidence:p1": "脚印"})
    response = editor.post(url_of("duplicate", script))
    copy = Script.objects.exclude(pk=script.pk).get()
    assert (response.url, copy.live) == (page_of(copy), None)
    assert load(exported(copy)) == load(LIGHTHOUSE.replace("title: 灯塔", "title: 灯塔 (copy)"))
    assert copy.review_answers.get().answer == script.review_answers.get().answer == "脚印"
