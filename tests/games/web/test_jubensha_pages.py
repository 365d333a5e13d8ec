"""What a jubensha's pages offer for codes, skills and memories, and show of a kit's opening."""

import json
import re

import pytest
from django.contrib.auth.models import User

from games.models import Session
from games.services import seating, site
from tests.games.tables import publish
from tests.in_process import Browser

SCRIPT = {
    "meta": {"title": "茶庄"},
    "roles": [
        {
            "id": "p0",
            "name": "沈如兰",
            "memories": [{"text": "账房常去当铺。", "words": ["当票"]}],
            "skills": [{"name": "查房", "text": "看一条别人的线索。", "uses": 2}],
        },
        {"id": "p1", "name": "顾长风"},
    ],
    "documents": [
        {"title": "手册", "audience": "dm", "text": "先发本。"},
        {"title": "背景", "audience": "everyone", "text": "## 背景\n\n大雪封山。"},
    ],
    "phases": [{"id": "inquiry"}],
}


@pytest.fixture
def game(start_game, tmp_path):
    path = tmp_path / "teahouse.yml"
    path.write_text(json.dumps(SCRIPT, ensure_ascii=False), "utf-8")
    return start_game(game="jubensha", script=publish(path))


def clues_tab(page):
    return page.text.partition('data-panel="clues"')[2].partition("data-panel=")[0]


def test_the_clues_tab_explains_a_skill_and_confirms_what_was_done(game):
    phone = Browser()
    assert "看一条别人的线索。" in clues_tab(phone.get(game.join_urls["p0"]))
    game.act("p0", "USE_SKILL", {"skill": "1", "text": "看顾长风的"})
    tab = clues_tab(phone.get(f"/t/{game.id}/seat/"))
    assert "还能用 1 次" in tab and "看顾长风的" in tab
    assert "查房" not in Browser().get(game.join_urls["p1"]).text


def test_the_dm_enters_a_word_for_a_seat_with_no_phone(game, signed_in):
    tablet = signed_in("dm", site.HOSTS)
    Session.objects.update(host=User.objects.get(username="dm"))
    seating.free(game.id, "p0")
    page = tablet.get(f"/t/{game.id}/dm/")
    assert 'data-tab="clues"' in page.text
    form = next(f for f in clues_tab(page).split("<form") if "TRY_WORD.text" in f)
    hidden = dict(re.findall(r'name="(promptId|seat)" value="([^"]+)"', form))
    typed = {"actionType": "TRY_WORD", "TRY_WORD.text": "当票"}
    assert tablet.submit(f"/t/{game.id}/dm/act/", **hidden, **typed).status_code == 204
    assert game.view("dm")["table"]["books"][0]["acts"][0]["status"] == "new"


def test_the_big_screen_opens_on_a_public_document_and_names_a_bare_phase(game):
    page = Browser().get(f"/t/{game.id}/screen/").text
    assert "大雪封山。" in page and "先发本" not in page
    assert "问话" in page and "inquiry" not in page
