import re

import pytest

from games.models import Session
from scripts_app import drafts
from scripts_app.models import Script
from scripts_app.publishing import publish
from tests.in_process import Browser
from tests.scripts_app.studio.scripts import marked, owners, published


@pytest.fixture
def titles(host):
    published(marked(title="甲", difficulty="hard", est_rounds=[10, 20]))
    published(marked(title="乙", difficulty="烧脑", est_rounds=[15, 21]))
    duet = {"title": "丙", "genre": "drama", "difficulty": "hard", "est_rounds": [31, 40]}
    published({"meta": duet, "roles": [{"id": "a", "name": "Ann"}, {"id": "b"}]})
    drafts.store(marked(title="丁"))
    return lambda **query: "".join(
        re.findall("<h2>(.)</h2>", host.get("/library/", params=query).text)
    )


def test_only_hosts_open_the_library(host, editor):
    assert host.get("/library/", follow_redirects=False).status_code == 200
    assert editor.get("/library/").status_code == 403
    assert Browser().get("/library/").url.path == "/login/"


def test_filters_narrow_the_published_scripts(titles):
    assert titles() == "丙乙甲"
    assert titles(genre="drama") == "丙"
    assert titles(players="3") == "乙甲"
    assert titles(difficulty="烧脑") == "乙"
    assert [titles(length=length) for length in ("short", "medium", "long")] == ["甲", "乙", "丙"]
    assert titles(difficulty="hard", players="3") == "甲"
    assert titles(players="many") == ""


def test_search_needs_every_word_in_any_case_or_width(titles):
    assert titles(q="ＬＩＧＨＴhouse") == "乙甲"
    assert titles(q=" 一间屋　乙 ") == "乙"
    assert titles(q="ann") == "丙"
    assert titles(q="ann", genre="deduction") == ""


def test_hidden_text_is_neither_shown_nor_searched(titles, host):
    assert owners(host.get("/library/").text) == set()
    for hidden in ("MARK", "钥匙", "第二幕", "原谅"):
        assert titles(q=hidden) == ""


def test_an_edit_shows_only_once_published(titles):
    script, document = Script.objects.get(meta_title="甲"), marked(title="戊")
    drafts.store(document, script)
    assert titles() == "丙乙甲"
    publish(script)
    assert titles() == "丙乙戊"


def test_a_scripts_button_opens_a_table_for_it(titles, host):
    html = host.get("/library/", params={"q": "丙"}).text
    action = re.search(r'class="library-cards" method="post" action="([^"]+)"', html)[1]
    host.submit(action, **dict(re.findall(r'name="(game|listing)" value="([^"]+)"', html)))
    assert Session.objects.get().title_zh == "丙"


def test_the_front_page_and_the_picker_lead_to_it(host):
    assert all('href="/library/"' in host.get(page).text for page in ("/", "/new/"))


def test_an_authors_word_for_a_listed_difficulty_is_shown_and_filtered_as_that(titles, host):
    published(marked(title="己", difficulty="Standard"))
    published(marked(title="庚", difficulty="进阶"))
    assert titles(difficulty="normal") == "庚己"
    assert all("Standard" not in host.get(page).text for page in ("/library/", "/new/"))


def test_a_script_with_no_opening_shows_the_start_of_a_public_document(host):
    documents = [
        {"title": "手册", "audience": "dm", "text": "凶手是账房。"},
        {"title": "背景", "audience": "everyone", "text": "## 背景\n\n**大雪**封山。" + "冷" * 999},
    ]
    published(
        {"meta": {"title": "茶"}, "roles": [{"id": "a"}, {"id": "b"}], "documents": documents}
    )
    page = host.get("/library/").text
    assert f">大雪封山。{'冷' * 395}…<" in page
    assert "账房" not in page
