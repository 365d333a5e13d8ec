"""Slips that leave a file valid YAML are read as meant, or refused at their line."""

import json

import pytest

from rules.common.errors import Unreadable
from scripts_app.files.writing import write_script
from tests.scripts_app.scripts import LIGHTHOUSE, load, read

# What a test adds to either begins on line 4.
ROLE = "roles:\n  - id: p0\n    name: 阿海\n"
CLUE = "meta: {title: 灯塔}\nclues:\n  - id: c1\n"


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read(text)
    return caught.value.faults[0]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize(
    ("text", "line", "key"),
    [
        (ROLE + "    public: |\n      舵手。\n      secret: 你推了他\n", 6, "secret"),
        (ROLE + "    public: >-\n      舵手。\n\n        Secret:你推了他\n", 7, "Secret"),
        (ROLE + "    public: 学徒\n      secret：你欠钱\n", 5, "secret"),
        (ROLE + "    public:\n      secret：你欠钱\n", 5, "secret"),
        (ROLE + "    secret: 欠钱\n    public: |\n      学徒\n      secret: 偷油\n", 7, "secret"),
        (ROLE + "    private: |\n      上过塔\n      knows:\n        - 灯灭了\n", 6, "knows"),
        (ROLE + "    knows:\n      - |\n        灯灭了\n        goals: 活着\n", 7, "goals"),
        (ROLE + "    nicknames:\n      secret: 你欠钱\n", 5, "secret"),
        (ROLE + "    play: |\n      寡言\n      - id: p1\n        name: 阿满\n", 6, "id"),
        (ROLE + "    play: |\n      寡言\n      truth:\n        culprit: p0\n", 6, "truth"),
        (CLUE + "    text: |\n      有海水。\n      supports: 阿满下过水\n", 6, "supports"),
    ],
)
def test_a_key_indented_too_far_is_refused_at_its_line(text, line, key, line_end):
    fault = refusal(text.replace("\n", line_end))
    assert f"“{key}” is indented too far" in fault.message
    assert fault.line == line


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLUE + "    text: 牌上写着 #302，背面有字\n", 4, "“#302，背面有字”"),
        (CLUE + "    text: 牌上写着 # 302\n", 4, "“# 302”"),
        (CLUE + "    text: #302 房的房卡\n", 4, "“#302 房的房卡”"),
        (CLUE + "    text: 牌上写着\n      #302\n", 5, "“#302”"),
        (CLUE + "    title: 话题 #灯塔\n", 4, "“#灯塔”"),
        (ROLE + "    knows:\n      - 他住 #B2\n", 5, "“#B2”"),
        (ROLE + "    knows:\n      - #3 码头封了\n", 5, "“#3 码头封了”"),
        (CLUE + "    text: &M 刻在壶底\n", 4, "starts with & in quotes"),
        (CLUE + "    text: &符号刻在壶底\n", 4, "starts with & in quotes"),
        (CLUE + "    text: ! 小心\n", 4, "starts with ! in quotes"),
        (ROLE + "    knows:\n      -灯灭了\n      -船走了\n", 5, "“- ”"),
        (ROLE + "    knows:\n      - 灯灭了\n      -船走了\n    now: 学徒\n", 6, "“- ”"),
        (ROLE + "    knows:\n      - 灯灭了\n        - 船走了\n", 6, "“- ”"),
        (ROLE + "    knows:\n      － 灯灭了\n      － 船走了\n", 5, "“- ”"),
        (ROLE + "    goals:\n      1. 活着\n      2. 还钱\n", 5, "“- ”"),
        (ROLE + "phases:\n  -自述\n  -搜证\n", 5, "“- ”"),
        (ROLE + "clues:\n  -id: c1\n  text: 油壶\n", 5, "“- ”"),
        (ROLE + "    knows: [灯灭了，船走了]\n", 4, "full-width comma"),
        (ROLE + '    knows: ["灯灭了"，"船走了"]\n', 4, "full-width comma"),
        (ROLE + "phases: [自述、搜证]\n", 4, "full-width comma"),
        (ROLE + "  - {id: p1, public: 舵手，secret：你推了他}\n", 4, "full-width comma"),
        (ROLE + "  - {id: p1, public: A pilot, aged 40}\n", 4, "“aged 40”"),
        ("meta：\n  title：灯塔\nroles：\n  - id：p0\n", 1, "full-width colon “：”"),
        (ROLE + "    public：学徒\n    now: 学徒\n", 4, "full-width colon “：”"),
        (ROLE + "style:\n  lines：雾大\n", 4, "full-width colon “：”"),
        (f"好的：\n\n```yaml\n{ROLE}    name: 又一个\n```\n", 7, "Duplicate key"),
        (f"```yaml\n{ROLE}```\ntruth: {{culprit: p0}}\n", 1, "```"),
    ],
)
def test_a_slip_that_would_lose_or_join_text_is_refused_at_its_line(text, line, cause):
    fault = refusal(text)
    assert cause in fault.message
    assert fault.line == line


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            "scene: {victim: {nicknames: [周叔，周老板]}}",
            "scene: {victim: {nicknames: [周叔, 周老板]}}",
        ),
        (
            "scene: {victim: {time_window: [9:30， 10:30]}}",
            "scene: {victim: {time_window: [9:30, 10:30]}}",
        ),
        (
            "meta: {tags: [情感、封闭, 本格（新手，短）]}",
            "meta: {tags: [情感, 封闭, '本格（新手，短）']}",
        ),
        ("meta: {est_rounds: [8，12]}", "meta: {est_rounds: [8, 12]}"),
        ("truth:\n  culprit: p0，p1", "truth: {culprit: [p0, p1]}"),
        ("    nicknames: 【海哥，小海】", "    nicknames: [海哥, 小海]"),
    ],
)
def test_names_and_times_are_parted_at_full_width_commas(typed, meant):
    assert read(ROLE + typed) == load(ROLE + meant)


@pytest.mark.parametrize(
    "text",
    [
        ROLE + "    public: 学徒 # 其实是凶手\n    now: 跑船    #待改\n    player: human #真人\n",
        ROLE + "    knows: #要紧\n      - 灯灭了，船走了\n      - -5 度\n    #goals: []\n",
        ROLE + '    knows: ["灯灭了，船走了"]\n    goals: [活着，回家, 还钱]\n',
        ROLE + "    knows:\n      - 他说了一句话\n        ——然后走了\n",
        ROLE + "    public: &job 学徒\n    now: *job\n",
        ROLE + '    public: "学徒\n      secret: 这是他的网名"\n',
        CLUE + "    title: 信\n    text: |\n      Place: 码头\n      id: 7\n      to: 阿海 #302\n",
        CLUE + "    holder: p0 #先给他\n    text: C#302 & M\n",
    ],
)
def test_what_only_resembles_a_slip_is_read_as_yaml_has_it(text):
    assert read(text) == load(text)


@pytest.mark.parametrize(
    "text",
    [
        f"好的，以下是剧本：\n\n```yaml\n{LIGHTHOUSE}```\n\n说明: 还要改吗？\n- 可以加人\n",
        f"```\r\n{LIGHTHOUSE}```",
        f"~~~YML\n{LIGHTHOUSE}~~~\n导入：\n```sh\ntableside import_content a.yml\n```\n",
        "```yaml\n"
        + LIGHTHOUSE.replace("  - id: p1", "```\n接上：\n```yaml\n  - id: p1")
        + "```\n",
        f"Here:\n```json\n{json.dumps(load(LIGHTHOUSE), indent=2)}\n```\n",
    ],
    ids=["chat", "bare", "with a command", "in two parts", "json"],
)
def test_a_script_in_a_code_fence_is_read(text):
    assert read(text) == load(LIGHTHOUSE)


@pytest.mark.parametrize("indent", [None, "\t"])
def test_json_with_a_surrogate_pair_is_read(indent):
    document = {"meta": {"title": "𠮷野家 😀 \\ud842\\udfb7", "players": 2}}
    assert read(json.dumps(document, indent=indent)) == document


@pytest.mark.parametrize(
    "text",
    [
        "舵手。\nsecret: 网名\n",
        "舵手。\n  - ID：7",
        "name：阿海",
        "写着 #302",
        "#302",
        "&M 两个字母",
        "! 小心",
        "-灯灭了\n-船走了",
        "-灯灭了",
        "周叔，周老板",
        "【周叔、周老板】",
        "```yaml\nroles: []\n```\n",
    ],
)
def test_stored_text_that_looks_like_a_slip_is_exported_so_that_it_reads_back(text):
    role = {"public": text, "nicknames": text, "knows": [text], "goals": text, "-id": text}
    document = {
        "note": text,
        "roles": [role, {"private": {"secret": text}, "nicknames": [text]}],
        "phases": [text],
        "truth": {"culprit": text},
        "style": text,
    }
    assert read(write_script(document)) == document
