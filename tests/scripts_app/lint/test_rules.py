import re
from pathlib import Path

import pytest

from scripts_app import lint
from tests.scripts_app.lint.cases import GONE, ORCHARD, TEAHOUSE, edited, findings

ZH, EN = TEAHOUSE, ORCHARD
SIX_CLUES = [{"id": f"c{n}", "title": "碎片", "text": "在地上。"} for n in range(6)]
SEARCH = [{"id": "hunt", "action_points": 2}, {"id": "talk"}]
WINDOW, TIMELINE, LABEL = "scene.victim.time_window", "truth.timeline", "scene.relations.0.label"
CASES = [{"id": "a", "culprit": "p1"}, {"id": "b", "culprit": "货郎"}]
PAGE, FOR_ALL = [{"picture": "1.jpg"}], {"audience": "everyone"}
UNAWARE = "你整晚都在家里抄写经文，抄到手酸才睡下，第二天早上才听说出了事。"


def act(text, phase="inquiry"):
    return [{"phase": phase, "text": text}]


def asked(answer):
    return [{"text": "从哪里进来的？", "choices": ["前门", "后门"], "answer": answer}]


def moment(at, who="p1"):
    return {"at": at, "who": who, "doing": "在桥头"}


# Each: the script, the planted fault, and words that the message must quote.
FIRING = {
    "clue-unreachable": [(ZH, {"clues.0.needs": [key]}, key) for key in ("c9", "c1")],
    "unknown-place": [(ZH, {"places": [{"name": "柴房", "barred": "p0"}]}, "柴房")],
    "optional-culprit": [(ZH, {"roles.1.optional": True}, "邵平")],
    "unknown-case": [(ZH, {"endings": [{"text": "散了。", "case": "c9"}]}, "c9")],
    "answer-missing": [(ZH, {"roles.0.questions": asked("C")}, "two choices")],
    "ending-missing": [(ZH, {"endings": [{"text": "散了。", "verdict": "caught"}]}, "no ending")],
    "no-roles": [(ZH, {"roles": []}, "no roles")],
    "id-missing": [(ZH, {"roles.2.id": " "}, "Role 3"), (ZH, {"clues.0.id": GONE}, "Clue 1")],
    "id-reserved": [(ZH, {"roles.2.id": name}, name) for name in ("@dm", "everyone")],
    "duplicate-id": [
        (ZH, {"roles.2.id": "p0"}, "p0"),
        (ZH, {"clues.1": {"id": "c1"}}, "c1"),
        (ZH, {"phases": [{"id": "a"}, {"id": "a"}]}, "Phase 2"),
    ],
    "player-count": [(ZH, {"meta.players": 4}, "4"), (ZH, {"meta.human_slots": 5}, "5")],
    "culprit-missing": [
        (ZH, {"truth.culprit": ""}, "must name"),
        (ZH, {"cases": [{"id": "a"}]}, "names no culprit"),
        (ZH, {"cases": [{"id": "a", "culprit": "p7"}]}, "p7"),
        (ZH, {"truth.culprit": ["p1", "p7"]}, "p7"),
    ],
    "culprit-conflict": [
        (ZH, {"roles.0.culprit": True}, "贺铃"),
        (ZH, {"roles.1.culprit": False}, "邵平"),
    ],
    "unknown-role": [(ZH, {f"{TIMELINE}.0.who": who}, "p9") for who in ("p9", "p0、p9")],
    "now-missing": [(ZH, {"roles.0.now": " \n"}, "贺铃")],
    "book-empty": [
        (ZH, {f"roles.0.{part}": "" for part in ("private", "secret", "knows", "goals")}, "贺铃")
    ],
    "play-missing": [(EN, {"roles.2.play": GONE}, "Tam")],
    "play-as-lines": [
        (ZH, {"roles.1.play": "你会说『不关我的事』。"}, "不关我的事"),
        (ZH, {"roles.1.play": "你说：我早就睡了。"}, "我早就睡了"),
        (EN, {"roles.1.play": 'Say "I was in bed." If pressed, say "Ask Tam."'}, "in bed"),
    ],
    "thin-human-book": [
        (ZH, {"roles.0.private": "你在。", "roles.0.play": "少说。"}, "%"),
        (ZH, {"roles.0.knows": []}, "knows"),
        (EN, {"roles.0.private": "Asleep.", "roles.0.secret": "None."}, "%"),
        (ZH, {"roles.2.acts": act(UNAWARE * 4)}, "贺铃"),
    ],
    "culprit-book-tell": [
        (ZH, {"roles.1.acts": act(UNAWARE * 4)}, "邵平"),
        (EN, {"roles.1.now": "You mend barrels all winter. " * 12}, "Silas"),
    ],
    "culprit-unaware": [
        (ZH, {"roles.1.private": UNAWARE}, "勒死"),
        (ZH, {"roles.1.private": "你想知道是谁杀了他。"}, "邵平"),
        (EN, {"roles.1.private": "You slept, and wonder who killed him."}, "killed Edwin"),
        (ZH, {"truth.culprit": "p0"}, "贺铃"),
    ],
    "time-window-missing": [
        (ZH, {WINDOW: ["", ""]}, "no window"),
        (ZH, {WINDOW: ["23:30", ""]}, "23:30"),
        (ZH, {WINDOW: ["深夜", "天亮"]}, "深夜"),
    ],
    "culprit-outside-window": [
        (ZH, {f"{TIMELINE}.1.at": "九点半"}, "九点半"),
        (ZH, {f"{TIMELINE}.1": GONE}, "no entry"),
        (EN, {f"{TIMELINE}.1.at": "noon"}, "noon"),
        (ZH, {"truth.culprit": ["p1", "p0"]}, "贺铃"),
    ],
    "timeline-overlap": [
        (ZH, {f"{TIMELINE}.2": moment("00:05–00:20")}, "00:05"),
        (ZH, {f"{TIMELINE}.2": moment("十点半到十一点", "贺铃")}, "十点半"),
        (ZH, {"roles.2.private": "你 21:00 进灶间，21:40 从灶间出来。21:20 你离开赌摊。"}, "赌摊"),
        (ZH, {"roles.2.private": "21:00 到 22:00 你在灶间。21:30 到 22:30 你在桥头。"}, "桥头"),
        (
            EN,
            {
                "roles.2.private": "At 9 pm you entered the barn. At 10 pm you left the barn. "
                "At 9:30 pm you left the inn."
            },
            "the inn",
        ),
    ],
    "too-many-clues": [(ZH, {"clues": SIX_CLUES}, "6")],
    "clue-interprets": [
        (ZH, {"clues.0.text": "绳头有印泥。这说明他用过图章。"}, "这说明他用过图章"),
        (ZH, {"clues.0.text": "当晚只有管账的人用过印泥和图章"}, "管账的人"),
        (EN, {"clues.0.text": "It is greasy, which proves that Silas held it."}, "proves"),
    ],
    "emotional-as-clue": [
        (ZH, {"clues.0.text": "抽屉里是没盖章的房契。"}, "房契"),
        (ZH, {"emotional.0.object": "麻绳"}, "麻绳"),
        (EN, {"clues.0.title": "The unsigned letter"}, "letter"),
    ],
    "spoiler-in-public": [
        (ZH, {"documents": [{**FOR_ALL, "pages": [{"text": "凶手是邵平。"}]}]}, "邵平"),
        (
            ZH,
            {"roles.0.sections": [{"kind": "public", "text": "你私下答应了对街的书场。"}]},
            "书场",
        ),
        (
            ZH,
            {"roles.0.sections": [{"kind": "secret", "text": UNAWARE}], "scene.setup": UNAWARE},
            "贺铃",
        ),
        (ZH, {"roles.1.public": "他挪用了进茶的货款。"}, "挪用"),
        (ZH, {LABEL: "答应了对街"}, "答应了对街"),
        (ZH, {"world_facts": ["邵平的亏空被查了出来，他在账房勒死了罗广田"]}, "the truth"),
        (ZH, {"roles.1.nicknames": ["老邵"], "scene.setup": "凶手是老邵。"}, "老邵"),
        (ZH, {"phases": [{"id": "talk", "rule": "邵平就是凶手"}]}, "邵平"),
        (EN, {"scene.party.0": "Nora, who forged a lease on her lower meadow"}, "forged"),
        (EN, {"scene.setup": "Silas is the killer."}, "Silas"),
    ],
    "drama-has-culprit": [(ZH, {"meta.genre": "Drama"}, "邵平")],
    "audit-focus-missing": [(ZH, {"audit": GONE}, "what to watch for")],
    "unknown-person": [
        (ZH, {"scene.relations.0.to": "贺玲"}, "贺玲"),
        (ZH, {"scene.relations.0.to": ""}, "lacks"),
    ],
    "unknown-key": [(ZH, {"roles.0.secrets": "x"}, "“secret”"), (ZH, {"music": "x"}, "music")],
    "unknown-phase": [
        (ZH, {"roles.0.acts": act("雨停了", "act-9")}, "act-9"),
        (ZH, {"roles.0.acts": act("雨停了", "")}, "no phase"),
        (ZH, {"clues.0.phase": "later"}, "later"),
    ],
    "unknown-holder": [(ZH, {"clues.0.holder": "p8"}, "p8")],
    "place-without-search": [
        (ZH, {"clues.0.place": "灶间"}, "灶间"),
        (ZH, {"phases": SEARCH, "clues.0.place": "灶间", "clues.0.phase": "talk"}, "talk"),
    ],
    "search-without-places": [(ZH, {"phases": SEARCH}, "action points")],
    "page-in-public": [
        (ZH, {"truth.pages": PAGE, "scene.maps": PAGE}, "1.jpg"),
        (ZH, {"roles.0.pages": PAGE, "documents": [{**FOR_ALL, "pages": PAGE}]}, "1.jpg"),
    ],
    "unknown-section-kind": [(ZH, {"roles.0.sections": [{"kind": "秘密"}]}, "秘密")],
    "unknown-audience": [(ZH, {"documents": [{"audience": "players"}]}, "players")],
    "closed-without-pages": [(ZH, {"meta.closed": True}, "later act")],
    "misshapen-key": [(ZH, {"roles.0.pages": 12}, "picture, text")],
    "picture-missing": [
        (ZH, {"sounds": [{"file": "gong.mp3"}]}, "gong.mp3"),
        (ZH, {"roles.0.sections": [{"pictures": ["fan.png"]}]}, "fan.png"),
        (ZH, {"roles.0.picture": "face.png"}, "face.png"),
    ],
}

# Near misses.
QUIET = {
    "clue-unreachable": [(ZH, {"clues": [{"id": "c1", "needs": "c2"}, {"id": "c2"}]})],
    "unknown-place": [(ZH, {"places": [{"name": "柴房", "within": "后院"}]})],
    "optional-culprit": [(ZH, {"roles.0.optional": True})],
    "unknown-case": [(ZH, {"cases": CASES, "endings": [{"text": "散了。", "case": "A"}]})],
    "answer-missing": [(ZH, {"roles.0.questions": asked(key)}) for key in ("b", "2", "后门")],
    "ending-missing": [(ZH, {"endings": [{"text": "散了。", "verdict": "caught"}, "各自回家。"]})],
    "no-roles": [(ZH, {"roles.2": GONE})],
    "id-missing": [(ZH, {"phases": ["开场"]})],
    "id-reserved": [(ZH, {"roles.2.id": "dm@"})],
    "duplicate-id": [(ZH, {"clues.0.id": "p0", "phases": ["开场", "结尾"]})],
    "player-count": [(ZH, {"meta.players": GONE, "meta.human_slots": 3})],
    "culprit-missing": [(ZH, {"meta.genre": "horror", "truth.culprit": ""})],
    "culprit-conflict": [(ZH, {"truth.culprit": ["p1", "p2"], "roles.2.culprit": True})],
    "unknown-role": [
        (ZH, {f"{TIMELINE}.0.who": who, "roles.0.nicknames": ["铃姐"]})
        for who in ("P0", "铃姐", "罗广田", "p0 和 p2", "p0（贺铃）", "全员", "")
    ],
    "now-missing": [(ZH, {"roles.0.now": "唱戏"})],
    "book-empty": [(ZH, {"roles.0.private": ""})],
    "play-missing": [(ZH, {"roles.0.play": "话少"})],
    "play-as-lines": [(EN, {"roles.1.play": "You don't argue, and you won't touch Tam's cup."})],
    "thin-human-book": [(ZH, {"roles.1.acts": act(UNAWARE * 4)})],
    "culprit-book-tell": [(ZH, {f"roles.{n}.acts": act(UNAWARE * 4) for n in (0, 1)})],
    "culprit-unaware": [
        (ZH, {"roles.1.private": UNAWARE, "roles.1.acts": act("是你杀了他。")}),
        (
            EN,
            {
                "roles.1.private": "You loosened the loft ladder.",
                f"{TIMELINE}.1": GONE,
                "truth.narrative": "Silas loosened the loft ladder. Edwin fell.",
            },
        ),
    ],
    "time-window-missing": [
        (ZH, {WINDOW: "十一点半到十二点半"}),
        (ZH, {"meta.genre": "drama", "scene.victim": {}}),
    ],
    "culprit-outside-window": [
        *((ZH, {f"{TIMELINE}.1.at": at}) for at in ("十二点一刻", "00:35 前后", "深夜")),
        (
            ZH,
            {
                f"{TIMELINE}.1": {"at": "23:20", "who": "p1", "doing": "进了账房"},
                f"{TIMELINE}.2": {"at": "00:40", "who": "p1", "doing": "离开账房"},
            },
        ),
    ],
    "timeline-overlap": [
        *(
            (ZH, {f"{TIMELINE}.2": moment(at)})
            for at in ("00:10-00:20", "23:50", "前一天 23:00-23:50", "11:30-11:50")
        ),
        (ZH, {f"{TIMELINE}.2": moment("23:40-00:10", "p2")}),
        (
            ZH,
            {"roles.2.private": "21:00 进茶楼，22:00 离开茶楼。21:10 进灶间，21:20 离开灶间"},
        ),
    ],
    "too-many-clues": [
        (ZH, {"clues": SIX_CLUES[:5]}),
        (ZH, {"clues": SIX_CLUES, "phases": SEARCH}),
    ],
    "clue-interprets": [
        (ZH, {"clues.0.text": "颈部可见勒痕。旁边有死亡证明，说明书一份。"}),
        (ZH, {"clues.0.text": "纸上写着「所以凶手是他」。\n更夫：天冷，所以我没出门。"}),
        (EN, {"clues.0.text": "It was lying on the floor. The photograph shows a gate."}),
    ],
    "emotional-as-clue": [(ZH, {"clues.0.text": "一张没写完的菜单。"})],
    "spoiler-in-public": [
        (ZH, {"documents": [{"text": "凶手是邵平。"}]}),
        (ZH, {"scene.setup": "有人怀疑凶手是邵平。"}),
        (ZH, {"phases": [{"id": "reveal", "rule": "邵平就是凶手"}]}),
        (EN, {"roles.0.public": "Keeps bees in the lower field."}),
    ],
    "drama-has-culprit": [(ZH, {"meta.genre": "drama", "truth.culprit": ""})],
    "audit-focus-missing": [(ZH, {"audit": ["越界"]})],
    "unknown-person": [
        (ZH, {"scene.relations.0.to": "掌柜"}),
        (ZH, {"scene.relations.0.to": "老罗", "scene.victim.nicknames": ["老罗"]}),
    ],
    "unknown-key": [(ZH, {"roles.0.cover_story": "早就回家了"})],
    "unknown-phase": [(ZH, {"roles.0.acts": act("雨停了"), "clues.0.phase": "opening"})],
    "unknown-holder": [(ZH, {"clues.0.holder": "p2"})],
    "place-without-search": [(ZH, {"phases": SEARCH, "clues.0.place": "灶间"})],
    "search-without-places": [(ZH, {"phases": SEARCH, "clues.0.place": "灶间"})],
    "picture-missing": [(ZH, {"clues.0.picture": "rope.png"})],
    "page-in-public": [(ZH, {"roles.0.pages": PAGE, "documents": [{"pages": PAGE}]})],
    "unknown-section-kind": [(ZH, {"roles.0.sections": [{"kind": "Secret"}, {"text": "雨"}]})],
    "unknown-audience": [(ZH, {"documents": [{"audience": "DM"}]})],
    "closed-without-pages": [(ZH, {"meta.closed": True, "roles.0.pages": PAGE})],
    "misshapen-key": [(ZH, {"meta.minutes": 90, "sounds": []})],
}

UNPLAYABLE = {
    "optional-culprit",
    "no-roles",
    "id-missing",
    "id-reserved",
    "duplicate-id",
    "culprit-missing",
}
ERRORS = UNPLAYABLE | {"unknown-case", "player-count", "culprit-conflict", "unknown-role"}


def each_case(table):
    return [
        pytest.param(rule, *case, id=f"{rule}-{number}")
        for rule, cases in table.items()
        for number, case in enumerate(cases)
    ]


@pytest.mark.parametrize("script", [ZH, EN], ids=["zh", "en"])
def test_a_sound_script_has_no_findings(script):
    assert findings(script, {}) == []


@pytest.mark.parametrize(("rule", "script", "edits", "quoted"), each_case(FIRING))
def test_a_rule_fires_on_its_fault_and_quotes_it(rule, script, edits, quoted):
    [finding] = [each for each in findings(script, edits) if each.rule == rule]
    assert quoted in finding.message
    assert finding.severity == ("error" if rule in ERRORS else "warning")
    assert finding.waivable is (rule not in UNPLAYABLE)


@pytest.mark.parametrize(("rule", "script", "edits"), each_case(QUIET))
def test_a_rule_is_quiet_on_a_near_miss(rule, script, edits):
    assert [each for each in findings(script, edits) if each.rule == rule] == []


def test_every_rule_is_tested_both_ways_and_documented():
    package = Path(lint.__file__).parent
    source = "".join(path.read_text("utf-8") for path in package.glob("*.py"))
    rules = set(re.findall(r'yield (?:warning|error|unplayable)\(\s*"([a-z-]+)"', source))
    manual = (package.parents[1] / "docs" / "scripts.md").read_text("utf-8")
    assert rules == set(FIRING) == set(QUIET)
    assert [rule for rule in rules if f"| `{rule}` |" not in manual] == []


def test_an_anchor_survives_reordering():
    document = edited(ZH, {"roles.0.now": "", f"{TIMELINE}.0.who": "p9"})
    before = lint.check(document)
    document["roles"].reverse()
    document["truth"]["timeline"].reverse()
    after = lint.check(document)
    assert [each.anchor for each in after] == [each.anchor for each in before]
    assert [each.path for each in after] == [("truth", "timeline", 1, "who"), ("roles", 2, "now")]
