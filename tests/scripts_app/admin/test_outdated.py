import re

import pytest

from scripts_app import checking
from scripts_app.admin.form_data import form_data_of
from scripts_app.admin.merging import merged
from scripts_app.format.schema import SCRIPT
from tests.scripts_app.admin.pages import page_of, post, save, values_of
from tests.scripts_app.scripts import LIGHTHOUSE, exported, imported, load

pytestmark = pytest.mark.slow


@pytest.fixture
def script(db):
    return imported()


def opened(client, part):
    """Opens a page now, and returns a way to post it later."""
    url = page_of(part)
    values = values_of(client.get(url))
    return lambda changes, status=409: post(client, url, values, changes, status=status)


def save_again(client, refused):
    return post(client, refused.request["PATH_INFO"], values_of(refused))


def test_an_outdated_save_is_refused_and_saving_again_keeps_the_work_of_both(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"scene_place": "南岬灯塔", "clues-0-DELETE": "on"})
    theirs = exported(script)
    refused = send({"clues-1-text": "干的", "clues-TOTAL_FORMS": "3", "clues-2-title": "绳"})
    assert exported(script) == theirs
    assert "<ins>南</ins>岬灯塔" in refused.text
    save_again(editor, refused)
    document = load(exported(script))
    assert document["scene"]["place"] == "南岬灯塔"
    assert [(clue["title"], clue.get("text")) for clue in document["clues"]] == [
        ("脚印", "干的"),
        ("绳", None),
    ]


def test_a_field_that_both_changed_is_marked_and_holds_what_i_typed(editor, script):
    send = opened(editor, script.roles.first())
    save(editor, page_of(script.roles.first()), {"secret": "<blink>theirs", "now": "学徒"})
    refused = send({"secret": "mine"})
    assert refused.text.count("You both changed this.") == 1
    assert "&lt;blink&gt;theirs" in refused.text
    assert "<blink>" not in refused.text
    save_again(editor, refused)
    role = script.roles.first()
    assert (role.secret, role.now) == ("mine", "学徒")


def test_a_second_change_refuses_the_second_save_too(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"scene_place": "南岬"})
    refused = send({"meta_title": "渡口"})
    save(editor, page_of(script), {"scene_place": "西岬"})
    again = post(editor, page_of(script), values_of(refused), status=409)
    assert values_of(again)["meta_title"] == ["渡口"]


def test_a_row_that_they_removed_and_i_wrote_in_comes_back(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"clues-0-DELETE": "on"})
    save_again(editor, send({"clues-0-text": "壶是满的"}))
    assert load(exported(script))["clues"][1] == {"id": "c1", "title": "油壶", "text": "壶是满的"}


def test_a_book_can_be_saved_after_an_import_replaced_every_row(editor, script):
    send = opened(editor, script.roles.last())
    imported(LIGHTHOUSE.replace("roles:\n", "roles:\n  - {id: p9}\n"))
    response = send({"secret": "推了他"}, status=302)
    assert script.roles.get(code="p1").secret == "推了他"
    assert response.url == page_of(script.roles.get(code="p1"))


def test_the_book_of_a_removed_role_is_not_lost(editor, script):
    send = opened(editor, script.roles.first())
    save(editor, page_of(script), {"roles-0-DELETE": "on"})
    refused = send({"now": "学徒"})
    assert "This role has been removed" in refused.text
    save_again(editor, refused)
    role = script.roles.last()
    assert (role.name, role.now, role.secret) == ("阿海", "学徒", "SECRET-debt")


def test_work_on_different_pages_does_not_collide(editor, script):
    first, second = script.roles.all()
    sends = [opened(editor, part) for part in (first, second, script)]
    for send, changes in zip(
        sends, [{"now": "甲"}, {"now": "乙"}, {"meta_title": "渡口"}], strict=True
    ):
        send(changes, status=302)
    document = load(exported(script))
    assert [role["now"] for role in document["roles"]] == ["甲", "乙"]
    assert document["meta"]["title"] == "渡口"


def test_removing_a_role_whose_book_just_changed_is_refused(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script.roles.first()), {"now": "学徒"})
    refused = send({"roles-0-DELETE": "on"})
    assert script.roles.count() == 2
    save_again(editor, refused)
    assert script.roles.count() == 1


def badged_tabs(response):
    tabs = re.findall(r'data-tab="(\w+)"(.*?)</button>', response.text, re.S)
    return [tab for tab, inside in tabs if "count-clash" in inside]


@pytest.mark.parametrize(
    ("theirs", "mine", "together", "clashes"),
    [
        ("a b c T", "a b c M", "a b c T M", False),
        ("T a b c", "a M b c", "T a M b c", False),
        ("a b c X", "a b c X", "a b c X", False),
        ("a c", "a b c M", "a c M", False),
        ("a c", "a c M", "a c M", False),
        ("A b c", "a B c", "A B c", False),
        ("c a b", "a b c M", "c a b M", False),
        ("a b c T", "c a b", "c a b T", False),
        ("a b c a", "M a b c", "M a b c a", False),
        ("a T c", "a M c", "a T M c", True),
        ("a T c", "a c", "a T c", True),
    ],
)
def test_a_list_is_merged_item_by_item(theirs, mine, together, clashes):
    versions = ({"world_facts": facts.split()} for facts in ("a b c", mine, theirs))
    result = merged(*(form_data_of(SCRIPT, document) for document in versions))
    assert result.values["world_facts"] == together.split()
    assert result.clashes == ({"world_facts"} if clashes else set())


@pytest.mark.parametrize(
    ("theirs", "mine", "together", "clashes"),
    [("a b c T", "c a b", "c a b T", False), ("a T c", "a M c", "a T M c", True)],
)
def test_a_merged_list_is_shown_and_then_saved(editor, theirs, mine, together, clashes):
    script = imported(LIGHTHOUSE + "world_facts: [a, b, c]\n")
    send = opened(editor, script)
    save(editor, page_of(script), {"world_facts": theirs.split()})
    refused = send({"world_facts": mine.split()})
    assert badged_tabs(refused) == ["scene"] * clashes
    save_again(editor, refused)
    assert load(exported(script))["world_facts"] == together.split()


def test_a_list_in_a_book_is_merged_too(editor, script):
    send = opened(editor, script.roles.first())
    save(editor, page_of(script.roles.first()), {"knows": ["灯灭过一次", "甲"]})
    save_again(editor, send({"knows": ["灯灭过一次", "乙"]}))
    assert script.roles.first().knows == ["灯灭过一次", "甲", "乙"]


def test_two_new_rows_get_different_ids_and_what_names_mine_follows(editor, script):
    def adding(name):
        rows = {"roles-TOTAL_FORMS": "3", "roles-2-code": "p2", "roles-2-name": name}
        rows |= {"clues-TOTAL_FORMS": "3", "clues-2-code": "c3", "clues-2-title": f"{name}的信"}
        return rows | {"clues-2-holder": "p2", "truth_key_facts": f"{name}写过信（c3）"}

    send = opened(editor, script)
    save(editor, page_of(script), adding("甲"))
    save_again(editor, send(adding("乙")))
    document = load(exported(script))
    assert document["roles"][2:] == [{"id": "p2", "name": "甲"}, {"id": "p3", "name": "乙"}]
    assert [(c["id"], c["holder"]) for c in document["clues"][2:]] == [("c3", "p2"), ("c4", "p3")]
    assert document["truth"]["key_facts"] == ["甲写过信（c3）", "乙写过信（c4）"]


def test_a_page_sent_twice_adds_its_rows_once(editor, script):
    send = opened(editor, script)
    clue = {"clues-TOTAL_FORMS": "3", "clues-2-code": "c3", "clues-2-title": "绳"}
    send(clue, status=302)
    save_again(editor, send(clue))
    assert [clue.code for clue in script.clues.all()] == ["c1", "c2", "c3"]


def test_my_new_row_follows_a_role_that_they_renamed(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"roles-1-code": "man"})
    refused = send({"clues-TOTAL_FORMS": "3", "clues-2-holder": "p1"})
    assert badged_tabs(refused) == []
    save_again(editor, refused)
    assert script.clues.last().holder == "man"


def test_each_tab_with_a_clash_is_badged(editor, script):
    send = opened(editor, script)
    theirs = {"meta_title": "甲", "scene_place": "南岬", "truth_timeline-0-doing": "下塔"}
    save(editor, page_of(script), theirs | {"clues-0-text": "满的"})
    mine = {"meta_title": "乙", "scene_setup": "起雾", "truth_timeline-0-doing": "点灯"}
    assert badged_tabs(send(mine | {"clues-0-DELETE": "on"})) == ["basics", "truth", "clues"]


def answers(script):
    script.refresh_from_db()
    return {each.key: each.answer for each in checking.report(script).reviews if each.answer}


@pytest.mark.parametrize("in_book", [True, False])
def test_a_review_that_both_answered_is_a_clash(editor, script, in_book):
    send = opened(editor, script.roles.first() if in_book else script)
    save(editor, page_of(script), {"_answer motive:p0": "还清了债"})
    refused = send({"_answer motive:p0": "远走他乡", "now": "学徒", "scene_place": "南岬"})
    assert answers(script) == {"motive:p0": "还清了债"}
    assert "Their answer: 还清了债" in refused.text
    assert badged_tabs(refused) == ([] if in_book else ["reviews"])
    save_again(editor, refused)
    assert answers(script) == {"motive:p0": "远走他乡"}
    assert ("学徒" if in_book else "南岬") in exported(script)


def test_answers_to_different_reviews_do_not_collide(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"_answer motive:p0": "还债"})
    send({"_answer red-herring:1": "死路"}, status=302)
    assert answers(script) == {"motive:p0": "还债", "red-herring:1": "死路"}


def test_my_answer_stays_with_its_question_when_the_list_moves(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"meta_red_herrings": ["猫", "SECRET-herring"]})
    save_again(editor, send({"_answer red-herring:1": "死路"}))
    assert answers(script) == {"red-herring:2": "死路"}


def test_my_answer_to_a_question_that_they_removed_stays_on_the_page(editor, script):
    send = opened(editor, script)
    save(editor, page_of(script), {"meta_red_herrings": ""})
    assert "死路" in send({"_answer red-herring:1": "死路"}).text


def test_a_second_waiver_does_not_replace_the_first(editor, script):
    url = page_of(script.roles.first())
    reason = next(name for name in values_of(editor.get(url)) if name.startswith("_reason "))
    send = opened(editor, script.roles.first())
    save(editor, url, {reason: "故意的"})
    assert "以后再写" in editor.get(send({reason: "以后再写"}, status=302).url).text
    assert script.waivers.get().reason == "故意的"
