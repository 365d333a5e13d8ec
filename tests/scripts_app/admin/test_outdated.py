import pytest

from tests.scripts_app.admin.pages import page_of, post, save, values_of
from tests.scripts_app.scripts import LIGHTHOUSE, exported, imported, load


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
