import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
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
    assert script.snapshots.count() == 1


@pytest.mark.slow
def test_saving_an_untouched_page_changes_nothing(editor):
    assert_saving_changes_nothing(editor, UNTIDY)


@pytest.mark.slow
@needs_samples
@each_sample_script
def test_saving_an_untouched_sample_changes_nothing(editor, sample):
    assert_saving_changes_nothing(editor, sample.read_text("utf-8"))


@pytest.mark.slow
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
    changes = {"meta_red_herrings": "", "scene_victim_time_window": ["", "23:00"]}
    save(editor, page_of(script), changes | {"meta_est_rounds": "10～14"})
    document = load(exported(script))
    assert (document["meta"]["red_herrings"], document["meta"]["est_rounds"]) == ([], [10, 14])
    assert document["scene"]["victim"]["time_window"] == ["", "23:00"]


def test_a_draft_saves_from_nothing_with_blank_fields_and_repeated_ids(editor):
    roles = {"roles-TOTAL_FORMS": "2", "roles-0-code": "p0", "roles-1-code": "p0"}
    save(editor, reverse("admin:scripts_app_script_add"), roles)
    assert load(exported(Script.objects.get()))["roles"] == [{"id": "p0"}, {"id": "p0"}]


def test_a_new_script_has_the_standard_phases_and_new_rows_get_ids(editor):
    rows = {"roles-TOTAL_FORMS": "3", "roles-0-name": "甲", "roles-1-code": "p0"}
    rows |= {"clues-TOTAL_FORMS": "1", "clues-0-title": "刀", "_book": "roles-1-"}
    response = save(editor, reverse("admin:scripts_app_script_add"), rows)
    script = Script.objects.get()
    document = load(exported(script))
    ids = [" ".join(row["id"] for row in document[key]) for key in ("roles", "clues", "phases")]
    assert ids == ["p1 p0", "c1", "self-intro inquiry search final reveal"]
    assert response.url == page_of(script.roles.last())


def test_a_row_marked_for_removal_goes(editor):
    script = imported()
    save(editor, page_of(script), {"clues-0-DELETE": "on", "clues-1-title": "鞋印"})
    assert load(exported(script))["clues"] == [{"id": "c2", "title": "鞋印", "text": "湿的"}]


def test_several_culprits_are_ticked_in_one_place(editor):
    script = imported()
    save(editor, page_of(script), {"truth_culprits": ["", "p0", "p1"]})
    assert load(exported(script))["truth"]["culprit"] == ["p0", "p1"]


@pytest.mark.slow
def test_acts_are_written_on_the_roles_page_and_follow_their_phase(editor):
    script = imported(LIGHTHOUSE + "phases: [{id: dusk, name: 黄昏}]\n")
    book = page_of(script.roles.first())
    assert '<option value="dusk">黄昏</option>' in editor.get(book).text
    save(editor, book, {"acts-TOTAL_FORMS": "1", "acts-0-phase": "dusk", "acts-0-text": "灯灭了"})
    save(editor, page_of(script), {"phases-0-code": "night"})
    assert load(exported(script))["roles"][0]["acts"] == [{"phase": "night", "text": "灯灭了"}]


@pytest.mark.slow
def test_a_picker_keeps_a_value_that_names_no_row(editor):
    script = imported(
        LIGHTHOUSE + "  - {id: c3, holder: 路人, phase: 某夜}\nphases: [{id: dusk}]\n"
    )
    save(editor, page_of(script), {"clues-2-title": "信"})
    clue = load(exported(script))["clues"][2]
    assert clue == {"id": "c3", "holder": "路人", "phase": "某夜", "title": "信"}


@pytest.mark.slow
def test_rows_keep_their_dragged_order_and_new_ones_go_last(editor):
    script = imported()
    dragged = {"clues-0-position": "1", "clues-1-position": "0"}
    save(editor, page_of(script), dragged | {"clues-TOTAL_FORMS": "3", "clues-2-code": "c3"})
    assert [clue["id"] for clue in load(exported(script))["clues"]] == ["c2", "c1", "c3"]


@pytest.mark.slow
def test_choosing_the_culprit_moves_the_flags_that_came_with_the_file(editor):
    script = imported()
    save(editor, page_of(script), {"truth_culprits": "p0"})
    document = load(exported(script))
    assert document["truth"]["culprit"] == "p0"
    assert [role["culprit"] for role in document["roles"]] == [True, False]


@pytest.mark.parametrize("on_own_page", [True, False])
@pytest.mark.slow
def test_the_culprit_and_timeline_follow_a_role_to_its_new_id(editor, on_own_page):
    script = imported()
    if on_own_page:
        save(editor, page_of(script.roles.last()), {"code": "man"})
    else:
        save(editor, page_of(script), {"roles-1-code": "man"})
    truth = load(exported(script))["truth"]
    assert (truth["culprit"], truth["timeline"][0]["who"]) == ("man", "man")


@pytest.mark.slow
def test_a_page_of_over_a_thousand_fields_saves(editor):
    script = imported(LIGHTHOUSE + "world_facts: [" + "雾, " * 1000 + "]")
    save(editor, page_of(script), {"scene_place": "南岬"}, packed=True)
    document = load(exported(script))
    assert (document["scene"]["place"], len(document["world_facts"])) == ("南岬", 1000)


@pytest.mark.slow
def test_a_value_that_cannot_be_stored_is_named_and_costs_no_other_edit(editor):
    script = imported()
    changes = {"meta_players": "几个", "meta_human_slots": "２", "_publish": ""}
    page = editor.get(save(editor, page_of(script), changes).url).text
    assert "“几个” was not saved: Number of players should be a whole number." in page
    script.refresh_from_db()
    assert (script.meta_players, script.meta_human_slots, script.live) == (2, 2, None)


@pytest.mark.parametrize(
    "changes",
    [{"_base": ""}, {"clues-1-origin": "0"}, {"clues-TOTAL_FORMS": "9999"}, {"_packed": "{"}],
)
@pytest.mark.slow
def test_a_malformed_post_changes_nothing(editor, changes):
    script = imported()
    save(editor, page_of(script), changes | {"meta_title": "渡口"}, status=400)
    assert load(exported(script)) == load(LIGHTHOUSE)


@pytest.mark.slow
def test_a_longer_script_takes_no_more_queries_to_show(editor):
    def queries(text):
        url = page_of(imported(text))
        with CaptureQueriesContext(connection) as captured:
            editor.get(url)
        return len(captured)

    more = "".join(f"  - {{id: x{n}}}\n" for n in range(30))
    assert queries(LIGHTHOUSE + more) == queries(LIGHTHOUSE)


@pytest.mark.slow
def test_the_list_tells_drafts_from_published_and_changed_scripts(editor):
    script = imported()

    def state():
        page = editor.get(reverse("admin:scripts_app_script_changelist")).text
        return re.search(r"script-state-(\w+)", page)[1]

    assert state() == "draft"
    save(editor, page_of(script), {"_publish": ""})
    save(editor, page_of(script))
    assert state() == "published"
    save(editor, page_of(script.roles.first()), {"secret": "偷油"})
    assert state() == "changed"


@pytest.mark.slow
def test_markup_in_a_script_stays_text(editor):
    text = LIGHTHOUSE + "world_facts: [灯塔]\nextra: 灯塔\n"
    for word in ("灯塔", "阿海", "油壶", "beginner", "p1"):
        text = text.replace(word, "</textarea><blink>")
    script = imported(text)
    listing = reverse("admin:scripts_app_script_changelist")
    history = reverse("admin:scripts_app_script_history", args=[script.pk])
    for url in (listing, history, page_of(script), page_of(script.roles.first())):
        page = editor.get(url).text
        assert "&lt;blink&gt;" in page
        assert "<blink>" not in page


def test_deleting_a_script_takes_its_rows_and_revisions(editor):
    url = reverse("admin:scripts_app_script_delete", args=[imported(publish=True).pk])
    assert editor.post(url, {"post": "yes"}).status_code == 302
    assert not Script.objects.exists()


def test_who_is_present_is_badged_as_read_aloud(editor):
    page = editor.get("/admin/scripts_app/script/add/").text
    assert re.search(r'data-column="scene_party".*?seen-by-(\w+)', page, re.S)[1] == "aloud"


def test_a_timeline_row_is_headed_by_its_roles_name(editor):
    assert "22:10 · 小满 · 上塔" in editor.get(page_of(imported(LIGHTHOUSE))).text
