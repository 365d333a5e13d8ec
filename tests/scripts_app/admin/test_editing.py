import pytest
from django.contrib.admin.models import LogEntry
from django.urls import reverse

from scripts_app.format.rows import ROLES
from scripts_app.format.schema import SCRIPT
from scripts_app.models import Script
from tests.samples import each_sample_script, needs_samples
from tests.scripts_app.admin.pages import page_of, save
from tests.scripts_app.scripts import LIGHTHOUSE, UNTIDY, exported, imported, load


def assert_saving_changes_nothing(editor, text):
    script = imported(text)
    before = exported(script)
    save(editor, page_of(script))
    save(editor, page_of(script.roles.first()))
    assert exported(script) == before
    assert {entry.change_message for entry in LogEntry.objects.all()} == {"[]"}


def test_saving_an_untouched_page_changes_nothing(editor):
    assert_saving_changes_nothing(editor, UNTIDY)


@pytest.mark.slow
@needs_samples
@each_sample_script
def test_saving_an_untouched_sample_changes_nothing(editor, sample):
    assert_saving_changes_nothing(editor, sample.read_text("utf-8"))


def test_every_field_of_the_format_is_on_a_page(editor):
    script = imported()
    page = editor.get(page_of(script)).text
    for name, part in SCRIPT.columns():
        assert f'name="{name}"' in page or f'name="{name}-TOTAL_FORMS"' in page, part.key
    book = editor.get(page_of(script.roles.first())).text
    assert [name for name in ROLES.fields() if f'name="{name}"' not in book] == ["culprit"]


def test_edited_text_keeps_its_spacing_and_list_items_keep_their_lines(editor):
    script = imported()
    changes = {"private": "  缩进\r\n第二行\r\n", "knows": ["一\r\n二", " ", "三"]}
    save(editor, page_of(script.roles.first()), changes)
    role = load(exported(script))["roles"][0]
    assert (role["private"], role["knows"]) == ("  缩进\n第二行\n", ["一\n二", "三"])


def test_a_list_can_be_emptied_and_a_window_can_lack_its_start(editor):
    script = imported()
    changes = {"meta_red_herrings": [], "scene_victim_time_window": ["", "23:00"]}
    save(editor, page_of(script), changes | {"meta_est_rounds": "10～14"})
    document = load(exported(script))
    assert (document["meta"]["red_herrings"], document["meta"]["est_rounds"]) == ([], [10, 14])
    assert document["scene"]["victim"]["time_window"] == ["", "23:00"]


def test_a_draft_saves_from_nothing_with_blank_fields_and_repeated_ids(editor):
    roles = {"roles-TOTAL_FORMS": "2", "roles-0-code": "p0", "roles-1-code": "p0"}
    save(editor, reverse("admin:scripts_app_script_add"), roles)
    assert load(exported(Script.objects.get())) == {"roles": [{"id": "p0"}, {"id": "p0"}]}


def test_rows_keep_their_dragged_order_and_new_ones_go_last(editor):
    script = imported()
    dragged = {"clues-0-position": "1", "clues-1-position": "0"}
    save(editor, page_of(script), dragged | {"clues-TOTAL_FORMS": "3", "clues-2-code": "c3"})
    assert [clue["id"] for clue in load(exported(script))["clues"]] == ["c2", "c1", "c3"]


def test_choosing_the_culprit_moves_the_flags_that_came_with_the_file(editor):
    script = imported()
    save(editor, page_of(script), {"truth_culprit": "p0"})
    document = load(exported(script))
    assert document["truth"]["culprit"] == "p0"
    assert [role["culprit"] for role in document["roles"]] == [True, False]


@pytest.mark.parametrize("on_own_page", [True, False])
def test_the_culprit_and_timeline_follow_a_role_to_its_new_id(editor, on_own_page):
    script = imported()
    if on_own_page:
        save(editor, page_of(script.roles.last()), {"code": "man"})
    else:
        save(editor, page_of(script), {"roles-1-code": "man"})
    truth = load(exported(script))["truth"]
    assert (truth["culprit"], truth["timeline"][0]["who"]) == ("man", "man")


def test_a_page_of_over_a_thousand_fields_saves(editor):
    script = imported(LIGHTHOUSE + "world_facts: [" + "雾, " * 1000 + "]")
    save(editor, page_of(script), {"scene_place": "南岬"}, packed=True)
    document = load(exported(script))
    assert (document["scene"]["place"], len(document["world_facts"])) == ("南岬", 1000)


def test_a_refused_value_opens_its_tab(editor):
    response = save(editor, page_of(imported()), {"clues-0-text": "\0"}, status=200)
    assert 'data-at-fault="clues"' in response.text


def test_markup_in_a_script_stays_text(editor):
    text = LIGHTHOUSE + "world_facts: [灯塔]\nextra: 灯塔\n"
    for word in ("灯塔", "阿海", "油壶", "beginner"):
        text = text.replace(word, "</textarea><blink>")
    script = imported(text)
    listing = reverse("admin:scripts_app_script_changelist")
    for url in (listing, page_of(script), page_of(script.roles.first())):
        page = editor.get(url).text
        assert "&lt;blink&gt;" in page
        assert "<blink>" not in page


def test_deleting_a_script_takes_its_rows_and_revisions(editor):
    url = reverse("admin:scripts_app_script_delete", args=[imported(publish=True).pk])
    assert editor.post(url, {"post": "yes"}).status_code == 302
    assert not Script.objects.exists()
