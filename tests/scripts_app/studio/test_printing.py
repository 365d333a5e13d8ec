import pytest

from tests.scripts_app.studio.scripts import SEATS, marked, owners, url, with_pictures


def sheets(editor, script, part):
    html = editor.get(url(script, "print"), params={"part": part}).text
    return html.split('<section class="sheet')[1:]


@pytest.mark.parametrize("seat", SEATS)
def test_a_book_holds_all_of_its_role_and_nothing_of_another(editor, script, seat):
    front, inside, act = sheets(editor, script, f"book-{seat}")
    assert owners(front) == set()
    assert owners(inside) == owners(act) == {seat}
    for field in ("now", "private", "secret", "play", "cover_story", "knows", "goals", "slip"):
        assert f"MARK_{seat}_{field}" in inside
    assert f"MARK_{seat}_act" not in inside
    assert f"MARK_{seat}_act" in act
    assert "搜证" in act


def test_clue_cards_do_not_say_what_they_prove_or_who_holds_them(editor, script):
    (cards,) = sheets(editor, script, "clues")
    assert "MARK_clue_key" in cards
    assert "MARK_p1_note" in cards
    assert "MARK_dm" not in cards
    assert "角色p1" not in cards


def test_the_handbook_holds_all_that_is_for_the_dm(editor, script):
    (handbook,) = sheets(editor, script, "handbook")
    for word in str(marked()).split("'"):
        assert word in handbook or not word.startswith("MARK_dm_")
    assert "<dt>搜证</dt><dd>角色p0 · 角色p1 · 角色p2</dd>" in handbook


def test_the_whole_set_is_its_parts(editor, script):
    parts = [sheets(editor, script, part) for part in ("books", "clues", "handbook")]
    assert [len(part) for part in parts] == [9, 1, 1]
    assert [owners(s) for s in sheets(editor, script, "")] == [owners(s) for p in parts for s in p]


def test_a_clues_picture_is_on_its_card_and_in_no_book(editor):
    script = with_pictures(marked())
    face, key = (f"/studio/pictures/{script.pictures[name]}/" for name in ("face.png", "key.png"))
    books = "".join(sheets(editor, script, "books"))
    assert face in books
    assert key not in books
    assert key in sheets(editor, script, "clues")[0]
    assert editor.get(key).headers["Content-Type"] == "image/png"
