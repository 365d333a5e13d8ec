import re

import pytest

from scripts_app.models import Script
from tests.scripts_app.admin.pages import page_of, post, save, values_of
from tests.scripts_app.scripts import LIGHTHOUSE, imported


def box(page, name):
    return re.search(rf'<label id="label_{name}".*?(?=<div class="box["\s])', page, re.S)[0]


def reason_box(client, url, rule):
    return next(name for name in values_of(client.get(url)) if name.startswith(f"_reason {rule} "))


def test_a_finding_stands_beside_its_field_is_counted_on_its_tab_and_linked_to(editor):
    page = editor.get(page_of(imported(LIGHTHOUSE.replace("id: c2", "id: c1")))).text
    note = re.search(r'id="(\S+)" data-rule="duplicate-id"', box(page, "clues-1-code"))
    assert f'href="#{note[1]}"' in page
    assert re.search(r'data-tab="clues".*count-error[^>]*>1<', page)


def test_a_finding_in_a_book_links_to_its_field_on_the_roles_page(editor):
    script = imported()
    url = page_of(script.roles.first())
    book = box(editor.get(url).text, "now")
    note = re.search(r'id="(\S+)" data-rule="now-missing"', book)
    assert f'href="{url}#{note[1]}"' in editor.get(page_of(script)).text


@pytest.mark.slow
def test_a_waived_error_stops_blocking_until_the_waiver_is_withdrawn(editor):
    script = imported(LIGHTHOUSE.replace("players: 2", "players: 3"))
    url = page_of(script)
    reason = reason_box(editor, url, "player-count")
    token = reason.removeprefix("_reason ")
    save(editor, url, {"_waive": token})
    assert "Give a reason" in editor.get(url).text

    save(editor, url, {reason: "<i>主持人也算", "_publish": ""})
    assert Script.objects.get().live.number == 1
    assert "&lt;i&gt;主持人也算" in box(editor.get(url).text, "meta_players")

    save(editor, url, {"_unwaive": token, "scene_place": "南岬"})
    save(editor, url, {"_publish": ""})
    assert (Script.objects.get().live.number, script.waivers.count()) == (1, 0)


@pytest.mark.slow
def test_an_answer_goes_stale_and_stays_so_until_confirmed(editor):
    url = page_of(imported())
    save(editor, url, {"_answer hard-evidence:p1": "脚印\r\n是她的"})
    assert "review-stale" not in editor.get(url).text
    save(editor, url, {"clues-1-text": "干的"})
    save(editor, url)
    assert "review-stale" in editor.get(url).text
    save(editor, url, {"_confirm": "hard-evidence:p1"})
    page = editor.get(url)
    assert "review-stale" not in page.text
    assert values_of(page)["_answer hard-evidence:p1"] == ["脚印\r\n是她的"]


@pytest.mark.slow
def test_an_outdated_page_keeps_typed_reasons_and_answers(editor):
    url = page_of(imported(LIGHTHOUSE.replace("players: 2", "players: 3")))
    typed = {
        reason_box(editor, url, "player-count"): ["也算"],
        "_answer hard-evidence:p1": ["脚印"],
    }
    values = values_of(editor.get(url))
    save(editor, url, {"scene_place": "南岬"})
    assert typed.items() <= values_of(post(editor, url, values, typed, status=409)).items()
