import codecs
import json
import re

import pytest

from rules.common.errors import Unreadable
from scripts_app.files import nodes
from scripts_app.files.reading import read_script
from tests.scripts_app.scripts import LIGHTHOUSE, load, read

HEAD = "meta:\n  title: 灯塔\n"


def refusal(data):
    with pytest.raises(Unreadable) as caught:
        read_script(data if isinstance(data, bytes) else data.encode())
    return caught.value.faults[0]


def test_a_scalar_is_read_as_the_type_its_field_wants():
    assert read(
        """
        meta: {id: 07, title: no, players: "4", human_slots: １, est_rounds: ["8", 12]}
        scene: {victim: {age: 六十上下, time_window: [22:30, 1.50]}}
        truth: {accident: no, culprit: 1}
        """
    ) == {
        "meta": {"id": "07", "title": "no", "players": 4, "human_slots": 1, "est_rounds": [8, 12]},
        "scene": {"victim": {"age": "六十上下", "time_window": ["22:30", "1.50"]}},
        "truth": {"accident": False, "culprit": "1"},
    }


def test_under_an_unknown_key_nothing_is_retyped_that_would_be_written_differently():
    extra = read(HEAD + 'extra: [22:30, 07, no, 1.50, 3, 2.5, true, ~, "3"]')["extra"]
    assert extra == ["22:30", "07", "no", {"$unquoted": "1.50"}, 3, 2.5, True, None, "3"]


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + LIGHTHOUSE.encode(),
        LIGHTHOUSE.replace("\n", "\r\n").encode(),
        LIGHTHOUSE.replace("\n", "\r").encode(),
        f"---\n{LIGHTHOUSE}---\n".encode(),
        json.dumps(load(LIGHTHOUSE)).encode(),
        f"剧本：灯塔\n\n{LIGHTHOUSE}".encode(),
        f"**灯塔**\r\n====\r\n# 第一稿\r\n{LIGHTHOUSE}".encode(),
        f"# 第一稿\n[Draft] The Lighthouse\n---\n{LIGHTHOUSE}".encode(),
        re.sub(r"\w+(?=:\s)", lambda key: key[0].upper(), LIGHTHOUSE).encode(),
        LIGHTHOUSE.replace("time_window", "Time Window").encode(),
    ],
    ids=["bom", "crlf", "cr", "markers", "json", "title", "banner", "front", "upper", "spaced"],
)
def test_how_a_file_was_saved_makes_no_difference(data):
    assert read_script(data).document == load(LIGHTHOUSE)


def test_aliases_and_merges_are_expanded():
    text = "roles:\n- &a {id: p0, knows: &k [雾]}\n- {<<: *a, id: p1, goals: *k}\n"
    assert read(text) == load(text)


def test_each_value_has_a_line_and_an_absent_one_takes_its_parents():
    file = read_script(LIGHTHOUSE.encode())
    assert file.line_of(("roles", 1, "private")) == 22
    assert file.line_of(("roles", 1, "now")) == 20


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + "  title: 又一个\n", 3, "Duplicate key “title”: it is already on line 2"),
        (HEAD + " players: 4\n", 3, "Bad indentation"),
        (HEAD + "    players: 4\n", 3, "Bad indentation"),
        (HEAD + "\tplayers: 4\n", 3, "not tabs"),
        (HEAD + "  players：4\n  id: x\n", 3, "half-width colon"),
        (HEAD + "style:\n  lines：雾大\n", 3, "full-width colon"),
        (HEAD + "style:\n  lines:雾大\n", 3, "“lines:雾大” as “lines: ”"),
        (HEAD + "  id: 'open\nroles: []\n", 3, "not closed"),
        (HEAD + "  players: four\n", 3, "meta.players should be a whole number, but is “four”"),
        (HEAD + "  est_rounds: [1, many]\n", 3, "meta.est_rounds.2 should be a range"),
        (HEAD + "  id: [1]\n", 3, "meta.id should be one line of text, but is a list"),
        (HEAD + "truth:\n  accident: maybe\n", 4, "true or false"),
        (HEAD + "roles: 4\n", 3, "roles should be a list"),
        (HEAD + "roles:\n  p0: {name: 阿海}\n", 3, "roles should be a list"),
        (HEAD + "roles:\n  - 阿海\n", 4, "roles.1 should be indented"),
        (HEAD + "scene:\n  setup: {text: 雾, dm: 秘密}\n", 4, "scene.setup should be text"),
        (HEAD + "  Title: 又一个\n", 3, "Duplicate key “Title”: it is already on line 2"),
        (HEAD + "truth:\n  culprit: [[p1]]\n", 4, "a role id, or a list of role ids"),
        ("灯塔\n\n" + HEAD + "  players: four\n", 5, "a whole number"),
        ("meta：\n  title: 灯塔\nroles: []\n", 1, "half-width colon"),
        (HEAD + 'x: "C:\\dir"\n', 3, "backslash"),
        (HEAD + "x: **bold**\n", 3, "starts with * in quotes"),
        (HEAD + "x: !thing y\n", 3, "Tags such as !thing"),
        (HEAD + 'x: "\\0"\n', 3, "An escape"),
        (HEAD + 'x: "\\ud800"\n', 3, "An escape"),
        (HEAD + "x: \x07\n", 3, "U+0007"),
        (HEAD + "---\n" + HEAD, 4, "second document"),
        (HEAD.encode() + b"\xff", None, "not text in UTF-8"),
        ("name: a web service\n", 1, "not a script"),
        ("Dear diary\n", 1, "not a script"),
        ("# Nothing yet\n", None, "empty"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, line, cause):
    fault = refusal(text)
    assert cause in fault.message
    assert fault.line == line


def doubling_aliases(levels):
    lines = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(levels)]
    return "a0: &a0 x\n" + "".join(lines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * nodes.MAX_BYTES, "limit of 1 MB"),
        ("x: " + "[" * 20 + "]" * 20, "20 levels"),
        (f"x: &x {'[' * 15}{']' * 15}\ny: {'[' * 15}*x{']' * 15}", "20 levels"),
        ("x: " + "[" * 5000, "20 levels"),
        ("...\n" + "%TAG !a! b\n" * 101, "100 TAG directives"),
        ("x: [" + "1," * 1001 + "]", "1000 items"),
        ("x: &x 1\ny: [" + "*x, " * 201 + "]", "200 aliases"),
        (doubling_aliases(15), "30000 values"),
        (f"x: &x {'y' * 20_000}\nz: [{'*x, ' * 60}]", "aliases expanded, the file is over 1 MB"),
        ("#\n" * 10_001, "10000 comments"),
        ("x: &x [*x]", "alias of nothing"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_past_a_limit_is_refused(text, cause):
    assert cause in refusal(HEAD + text).message


def test_twice_the_longest_commercial_script_is_within_the_limits():
    book = ("      " + "雾" * 40 + "\n") * 550
    roles = "".join(f"  - id: p{n}\n    private: |\n{book}" for n in range(10))
    document = read(f"{HEAD}roles:\n{roles}")
    assert sum(role["private"].count("雾") for role in document["roles"]) == 220_000
