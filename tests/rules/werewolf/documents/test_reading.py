import re

import pytest

from rules.common.errors import Unreadable
from rules.werewolf.admin.documents import part_of
from rules.werewolf.documents.checks import facts_of
from rules.werewolf.documents.outline import topics_of
from rules.werewolf.documents.reading import is_role_document
from tests.rules.werewolf.documents.writing import document, found, read

WHOLE = {"id": "piper", "sections": 10, "edge_cases": 5, "scenarios": 30}

HABITS = {
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "a title on top": lambda text: "# 社团资料\n\n内部使用\n\n" + text,
    "front matter": lambda text: "---\ntitle: 笛童\n---\n" + text,
    "a level deeper": lambda text: re.sub(r"(?m)^#", "##", text),
    "a level higher": lambda text: re.sub(r"(?m)^##", "#", text),
    "no space": lambda text: text.replace("## ", "##"),
    "no numbers": lambda text: re.sub(r"## \d+\. ", "## ", text),
    "full width": lambda text: text.replace("#", "＃").replace("|", "｜").replace("1", "１"),
    "capitals": lambda text: text.replace("`piper`", "PIPER").replace("false", "FALSE"),
    "a rule under a line": lambda text: text.replace("每晚吹一曲。", "每晚吹一曲。\n---"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_writers_habits_change_nothing(habit):
    text = HABITS[habit](document())
    parsed = read(text)
    assert (facts_of(parsed), found(text)) == (WHOLE, [])
    assert ([c.value for c in parsed.priorities], len(parsed.options)) == ([11], 1)
    assert "".join(section.source for section in parsed.outline.sections) == parsed.text


@pytest.mark.parametrize(
    ("heading", "topics"),
    [
        ("三、可选规则设定", ("options",)),
        ("6. Edge Cases (易错情境与正确结算)", ("edge_cases",)),
        ("10. UI 呈现与交互方式", ()),
        ("9. 实现检查清单", ()),
        ("Validation and resolution", ("validation", "resolution")),
        ("第二章 核心规则", ("abilities",)),
    ],
)
def test_a_section_is_known_by_its_words(heading, topics):
    assert topics_of(heading) == topics


@pytest.mark.parametrize(
    "text",
    ["", "# 购物清单\n\n- 牛奶", "# 角色概述\nroles:\n- id: a\n", document(overview="一款游戏。")],
)
def test_another_kind_of_file_is_told_so(text):
    assert not is_role_document(text)
    with pytest.raises(Unreadable, match="这不是角色文档"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (document("魔笛手"), "第 5 行.*不能用作角色 ID"),
        (document() + document("jester"), "第二个角色“jester”"),
        (document() + "\n" * 10_000, "最多 10000 行"),
        (document(data="|a" * 21 + "|\n" + "|-" * 21 + "|"), "最多 20 列"),
    ],
    ids=["id", "two roles", "long", "wide"],
)
def test_a_document_that_cannot_be_read_names_the_cause(text, cause):
    assert is_role_document(text)
    with pytest.raises(Unreadable, match=cause):
        read(text)


def test_editing_a_section_touches_no_other():
    edited = part_of(read(document()), "2").replaced_by("## 2. 角色能力\r\n\r\n改吹两曲。")
    assert edited == document(abilities="改吹两曲。")


def test_a_new_section_goes_in_its_usual_place():
    part = part_of(read(document(validation=None)), "validation")
    sections = read(part.replaced_by(part.text + "不能选自己。")).outline.sections
    assert [each.topics for each in sections[4:7]] == [("data",), ("validation",), ("resolution",)]
