from hypothesis import given, settings
from hypothesis import strategies as st

from scripts_app.diff import Change, changes, label_of, marked
from tests.scripts_app.scripts import LIGHTHOUSE, UNTIDY, read


def between(old, new, text=LIGHTHOUSE):
    return changes(read(text), read(text.replace(old, new)))


def highlighted(old, new):
    return [[each.text for each in side if each.changed] for side in marked(Change("", old, new))]


def test_a_value_written_in_another_shape_is_no_change():
    assert between("knows: 只有一条", "knows: [只有一条]", UNTIDY) == []


def test_rows_are_matched_by_id_and_a_new_order_is_one_change():
    before = read(LIGHTHOUSE)
    after = before | {"clues": [before["clues"][1] | {"text": "干的"}, before["clues"][0]]}
    assert changes(before, after) == [
        Change("Clues › c2 脚印 › What is found", "湿的", "干的"),
        Change("Clues › Order of the list", "c1 油壶\nc2 脚印", "c2 脚印\nc1 油壶"),
    ]


def test_a_row_with_a_new_id_is_still_that_row():
    assert between("id: c2", "id: c9") == [Change("Clues › c9 脚印 › Clue id", "c2", "c9")]


def test_a_row_put_before_others_without_ids_is_the_only_change():
    added = between("  timeline:\n", "  timeline:\n    - {doing: 靠岸}\n")
    assert added == [Change("Truth › True timeline › 1", "", "What really happened: 靠岸")]


def test_unknown_keys_are_compared_too():
    assert [(each.old, each.new) for each in between("轻一点", "重", UNTIDY)] == [("轻一点", "重")]


def test_english_is_marked_by_the_word_and_chinese_by_the_character():
    assert highlighted("She left at nine.", "She left at night.") == [["nine"], ["night"]]
    assert highlighted("她九点离开。灯灭了。", "她十点离开。灯亮了。") == [
        ["九", "灭"],
        ["十", "亮"],
    ]


def test_one_word_is_found_in_a_very_long_text():
    filler = "雾很大" * 20_000
    assert highlighted(f"{filler}甲{filler}", f"{filler}乙{filler}") == [["甲"], ["乙"]]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("ab 雾。\n\r"), st.text("ab 雾。\n\r"))
def test_marking_loses_no_text(old, new):
    sides = marked(Change("", old, new))
    assert ["".join(piece.text for piece in side) for side in sides] == [old, new]


def test_a_place_is_named_by_its_row():
    label = label_of(("roles", 1, "knows", 0), read(LIGHTHOUSE))
    assert label == "Roles and their books › 小满 › Known facts"
