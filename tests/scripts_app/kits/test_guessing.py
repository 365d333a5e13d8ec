"""Small kits, each with one thing that could be put in the wrong place."""

import pytest

from scripts_app import lint
from scripts_app.kits.building import build
from scripts_app.kits.filing import title_in
from scripts_app.kits.guessing import guess
from scripts_app.kits.plan import Part, Use
from tests.scripts_app.kits import forms
from tests.scripts_app.kits.steps import kit_of, letters, script_of

NAMES = ("张三", "李四", "王五")
LATIN = ("Ann Lee", "Bob Roy", "Cat Fox")
PAINTING = forms.painting("any")


def book(name):
    others = "、".join(each for each in NAMES if each != name)
    story = f"## 你的故事\n你和{others}同住。\n"
    return f"{story}## 你的秘密\n你把{name}的钥匙藏了。\n## 你的任务\n- 活下去\n"


def latin_book(name):
    others = " and ".join(each for each in LATIN if each != name)
    return (
        f"## Story\nYou live with {others}.\n## Secret\nYou hid a key as {name}.\n## Goals\n- Live"
    )


def books(path="人物剧本/{name}.md", names=NAMES, text=book):
    return {path.format(name=name, n=n): text(name) for n, name in enumerate(names, 1)}


def cast(script):
    return sorted(role["name"] for role in script["roles"])


def role(script, name):
    return next(each for each in script["roles"] if each["name"] == name)


def use_of(path, content, beside=None):
    plan = guess(kit_of((beside or books()) | {"规则.md": "先发本。", path: content}))
    assert sorted(each.name for each in plan.cast) == sorted(NAMES)
    return plan.files[path][0].use


@pytest.mark.parametrize(
    "path",
    [
        "{name}.md",
        "0{n} {name}.txt",
        "{n}.{name}.md",
        "角色{n}-{name}（男）.md",
        "剧本/{n}号 {name}的剧本.md",
        "打印/雾港_{name}_角色本.md",
        "角色本/{name}/剧本.md",
        "{n}-{name}/第一幕 初见.md",
        "第一幕/{name}.md",
        "【{name}】个人剧本.md",
        "人物背景/{name}.md",
        "DM资料包/人物剧本/{name}.md",
    ],
)
def test_a_book_is_found_wherever_its_name_is(path):
    script = script_of(books(path) | {"手册.md": "先发本。"})
    assert cast(script) == sorted(NAMES)
    assert role(script, "李四")["secret"] == "你把李四的钥匙藏了。"


@pytest.mark.parametrize(
    "path",
    [
        "characters/{n} - {name}.md",
        "Character Sheet - {name}.md",
        "{name}'s booklet.md",
        "Players/{name} (optional)/Act 1.md",
    ],
)
def test_the_same_in_english(path):
    assert cast(script_of(books(path, LATIN, latin_book) | {"rules.md": "Deal."})) == list(LATIN)


@pytest.mark.parametrize("path", ["角色{n}.md", "roles/p{n}.md", "{n}.md", "玩家/{n}/1.md"])
def test_a_book_with_only_a_number_is_named_by_its_text(path):
    files = books(path, text=lambda name: f"你是{name}，房客。\n{book(name)}")
    assert cast(script_of(files | {"手册.md": "先发本。"})) == sorted(NAMES)


@pytest.mark.parametrize(
    "stem", ["李四（凶手）", "凶手-李四", "李四凶手", "2 真凶李四", "李四_凶手本"]
)
def test_a_file_name_marks_the_culprit_but_is_not_shown(stem):
    files = books()
    files[f"人物剧本/{stem}.md"] = files.pop("人物剧本/李四.md")
    script = script_of(files)
    assert cast(script) == sorted(NAMES)
    assert script["truth"]["culprit"] == role(script, "李四")["id"]
    assert "凶" not in letters(script["roles"])


def test_a_name_that_only_its_own_book_knows_is_no_nickname():
    files = books() | {"人物剧本/李四.md": f"你是李四海，改了名。\n{book('李四')}"}
    assert "nicknames" not in role(script_of(files), "李四")


def test_a_role_is_called_what_the_others_call_her():
    files = books("roles/p{n}-code{n}.md", text=lambda name: f"# {name}\n{book(name)}")
    files["roles/p2-code2.md"] = f"# 马丽（李四）\n你是马丽。\n{book('李四')}"
    script = script_of(files | {"手册.md": "李四就是马丽，只有张三知道。"})
    assert cast(script) == sorted(NAMES)
    assert "nicknames" not in role(script, "李四")


def test_a_role_may_be_called_the_host():
    names = (*LATIN, "Host", "Tour Guide")
    files = books("{name}.md", names, latin_book) | {"Host Guide.md": "You deal the books."}
    assert cast(script_of(files)) == sorted(names)


def test_the_books_may_share_one_document():
    text = "开始前请分发。\n" + "".join(f"# {name}\n{book(name)}" for name in NAMES)
    script = script_of({"人物剧本.md": text, "手册.md": "先发本。"})
    assert [each["secret"] for each in script["roles"]] == [f"你把{n}的钥匙藏了。" for n in NAMES]


def test_folders_of_pages_are_books_in_page_order():
    pages = {f"{n}/{page}.jpg": forms.photograph(f"{n}{page}") for n in NAMES for page in (2, 10)}
    kit = kit_of(pages | {"线索/书房/1.png": PAINTING})
    script = build(kit, guess(kit)).document
    digests = {file.path: next(iter(file.assets))[:16] for file in kit.files}
    own = [page["picture"][:16] for page in role(script, "李四")["pages"]]
    assert own == [digests["李四/2.jpg"], digests["李四/10.jpg"]]
    assert (cast(script), script["clues"][0]["place"]) == (sorted(NAMES), "书房")


def test_a_note_beside_scanned_books_is_no_book():
    scans = {f"{name}.pdf": forms.scan([name], dpi=600) for name in NAMES}
    assert cast(script_of(scans | {"心得.md": "你要盯住张三，你别说漏。"})) == sorted(NAMES)


def test_an_ending_that_every_books_name_has_is_no_part_of_it():
    pages = {f"{n}的那份/{p}.jpg": forms.photograph(f"{n}{p}") for n in NAMES for p in (1, 2)}
    assert cast(script_of(pages)) == sorted(NAMES)


def test_a_guide_that_says_you_is_no_book():
    guide = "## Before\nYou seat the guests.\n## During\nYou keep the time, and you pour."
    files = books("{name}.md", LATIN, latin_book) | {"Live show.md": guide}
    assert cast(script_of(files)) == list(LATIN)


def test_a_book_saved_in_two_forms_is_dealt_once():
    script = script_of(books("word版/{name}.md") | books("打印版/{name}.txt"))
    assert cast(script) == sorted(NAMES)
    assert letters(script["roles"]).count("你把李四的钥匙藏了") == 1


@pytest.mark.parametrize(
    ("path", "content", "use"),
    [
        ("故事背景.md", "雨夜，旅馆里死了人。", Use.PUBLIC),
        ("公开资料/报纸.md", "昨日大雨。", Use.PUBLIC),
        ("别墅地图.png", PAINTING, Use.MAP),
        ("封面.png", PAINTING, Use.COVER),
        ("图片/张三.png", PAINTING, Use.PORTRAIT),
        ("人物剧本/张三.png", PAINTING, Use.PORTRAIT),
        ("线索/员工手册.png", PAINTING, Use.CLUE),
        ("人物剧本/组织者手册.md", "你先发本。", Use.HANDBOOK),
        ("00.md", "# 组织者手册\n你先发本给张三。", Use.HANDBOOK),
        ("结局/张三.md", "你回了家。", Use.SOLUTION),
        ("README.md", "Made with care.", Use.LITTER),
        ("角色模板.md", "## 你的故事\n你是……\n## 你的秘密\n你……", Use.LITTER),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_what_a_name_says(path, content, use):
    assert use_of(path, content) is use


@pytest.mark.parametrize("beside", ["人物剧本/{name}.md", "{name}.md"])
@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("杂记.md", "那天下雨，李四动了手。"),
        ("带局心得.md", "你要盯住张三，你别说漏。"),
        ("NPC-老王.md", book("老王")),
        ("张三 DM版.md", book("张三") + "他在撒谎。"),
        ("遗书.jpg", forms.saved(forms.sheet("遗书"), "JPEG")),
        ("凶手.md", "你要稳住，你别慌。"),
        ("张三的日记.md", "我恨李四，我睡不着。"),
        ("张三的背景.md", "他欠了债。"),
        ("背景（DM用）.md", "二十年前的旧事。"),
        ("背景（真实）.md", "二十年前的旧事。"),
        ("DM/背景.md", "二十年前的旧事。"),
        ("其他/背景.md", "二十年前的旧事。"),
        ("背景.md", "雨夜。凶手是李四。"),
        ("背景.md", "本文件不能给玩家看。雨夜。"),
        ("第二幕背景.md", "天亮了。"),
        ("凶手路线地图.png", PAINTING),
        ("地图（含密道）.png", PAINTING),
        ("张三（真面目）.png", PAINTING),
        ("线索/线索解析.md", "刀是假的。"),
        ("README.md", "张三要早点发言。"),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_what_is_in_doubt_goes_to_the_dm(path, content, beside):
    assert use_of(path, content, books(beside)) in (Use.DM, Use.HANDBOOK)


def test_a_public_document_stops_being_public_at_a_secret():
    text = "张三：房东。\n\n李四：房客。\n\n## 各人的秘密\n\n王五：骗子。"
    script = script_of(books() | {"人物介绍.md": text})
    shown = {each["audience"]: each["text"] for each in script["documents"]}
    assert "骗子" in shown["dm"]
    assert "骗子" not in shown["everyone"]
    assert [role(script, name).get("public") for name in NAMES] == ["房东。", "房客。", None]


def test_the_spoiler_rule_reads_a_kit():
    files = books() | {"人物介绍.md": "张三：房东。\n\n李四：你把李四的钥匙藏了。"}
    assert "spoiler-in-public" in {finding.rule for finding in lint.check(script_of(files))}


@pytest.mark.parametrize(
    ("solution", "guilty"),
    [
        ("凶手是李四。", ["李四"]),
        ("## 凶手\n李四\n\n他推了门。", ["李四"]),
        ("张三不是凶手。李四才是真正的凶手。", ["李四"]),
        ("凶手：李四和王五。", ["李四", "王五"]),
        ("凶手是李四的父亲。", []),
        ("大家都以为凶手是李四。", []),
        ("如果凶手是李四，门就不会锁。", []),
        ("第一案的凶手是李四。第二案的凶手是王五。", []),
        ("凶手是李四。当夜王五毒死了厨子。", []),
        ("李四推了他一把。", []),
    ],
)
def test_a_culprit_is_marked_only_where_the_kit_says_so(solution, guilty):
    plan = guess(kit_of(books() | {"真相.md": solution}))
    assert [each.name for each in plan.cast if each.id in plan.culprits] == guilty


@pytest.mark.parametrize(
    ("solution", "guilty"),
    [("The killer is Bob.", 1), ("Bob Roy was the murderer.", 1), ("The killer is Bob's aunt.", 0)],
)
def test_a_culprit_in_english(solution, guilty):
    plan = guess(kit_of(books("{name}.md", LATIN, latin_book) | {"solution.md": solution}))
    assert plan.culprits == ["p2"] * guilty


@pytest.mark.parametrize(
    ("more", "acts"),
    [
        ("第二幕\n天亮了。", ["天亮了。"]),
        ("——未经主持人允许，请勿翻页——\n天亮了。", ["天亮了。"]),
        ("请勿翻页\n【第二幕】\n天亮了。\n请勿翻页", ["天亮了。\n请勿翻页"]),
        ("Do not turn the page until told.\nDawn.\n\nAct Three\nNoon.", ["Dawn.", "Noon."]),
        ("第二天，天亮了。\n第二幕里你会知道更多。", []),
        ("看到“请勿翻页”就停下。\n天亮了。", []),
        ("Do not turn your back on him.\nDawn.", []),
    ],
)
def test_a_book_is_held_back_at_its_own_lines(more, acts):
    script = script_of(books("封闭本/{name}.txt", text=lambda name: f"你是{name}。\n{more}"))
    assert [act["text"] for act in script["roles"][0].get("acts", [])] == acts


@pytest.mark.parametrize(
    "heading", ["{}", "{}：", "【{}】", "**{}**", "二、{}", "2. {}", "—— {} ——", "#{}"]
)
def test_headings_of_any_look_fill_the_fields(heading):
    parts = {"你的故事": "你住楼上。", "你的秘密": "你是{}的弟弟。", "你的任务": "找出凶手\n藏好信"}
    text = "\n\n".join(f"{heading.format(title)}\n\n{body}" for title, body in parts.items())
    own = role(script_of(books(text=text.format)), "李四")
    assert (own["secret"], own["goals"]) == ("你是李四的弟弟。", ["找出凶手", "藏好信"])
    assert [section["kind"] for section in own["sections"]] == ["private", "secret", "goals"]


def test_notes_for_the_dm_stay_out_of_a_book():
    more = "## DM备注\n别让他早说。\n## 你的物品\n一把伞。<!-- 伞是凶器 -->"
    script = script_of(books(text=lambda name: book(name) + more))
    for note in ("别让他早说", "伞是凶器"):
        assert note in letters(script["documents"])
        assert note not in letters(script["roles"])
    assert "一把伞" in letters(script["roles"])


CARDS = [("手帕", "沾着血。", "书房", "search-1"), ("药瓶", "是空的。", "厨房", "search-2")]


@pytest.mark.parametrize(
    "content",
    [
        "# 线索\n## 第一轮\n### 书房\n#### 手帕\n沾着血。\n## 第二轮\n"
        "### 厨房\n#### 药瓶\n是空的。",
        "**第一轮**\n\n【手帕】\n沾着血。\n地点：书房\n\n**第二轮**\n\n【药瓶】\n是空的。\n地点：厨房",
        "一、书房\n\n线索1：手帕\n沾着血。\n\n第二轮\n\n二、厨房\n\n线索2：药瓶\n是空的。（指向：李四）",
        "|名称|内容|地点|轮次|含义|\n|-|-|-|-|-|\n"
        "|手帕|沾着血。|书房|1|李四|\n|药瓶|是空的。|厨房|2|王五|",
        "## 第一轮·书房\n- **手帕**：沾着血。\n## 第二轮·厨房\n- **药瓶**：是空的。",
    ],
    ids=["headings", "labels", "numbers", "table", "lists"],
)
def test_a_document_splits_into_cards(content):
    clues = script_of(books() | {"线索.md": content})["clues"]
    for clue, (title, text, place, phase) in zip(clues, CARDS, strict=True):
        assert (clue["title"], clue["place"], clue["phase"]) == (title, place, phase)
        assert text in clue["text"]
        assert not any(name in clue["text"] for name in NAMES)


@pytest.mark.parametrize(
    "content",
    [
        forms.docx([[["手帕\n沾着血。", "药瓶\n是空的。"]]]),
        forms.docx([[["手帕", "沾着血。"], ["药瓶", "是空的。"]]]),
        forms.docx([[["线索", "内容"], ["手帕", "沾着血。"], ["药瓶", "是空的。"]]]),
        forms.docx(["手帕：沾着血。", "药瓶：是空的。"]),
        forms.docx(["手帕", "沾着血。", "", "药瓶", "是空的。"]),
    ],
    ids=["grid", "rows", "headed rows", "lines", "short titles"],
)
def test_a_word_file_splits_into_cards(content):
    clues = script_of(books() | {"线索卡.docx": content})["clues"]
    assert [clue["title"] for clue in clues] == ["手帕", "药瓶"]
    assert "是空的" in clues[1]["text"]


def test_a_name_that_several_clues_begin_with_is_their_place():
    cards = {f"线索/{stem}.png": PAINTING for stem in ("书房1", "书房2", "厨房3", "302 房钥匙")}
    clues = script_of(books() | cards)["clues"]
    assert [clue.get("place") for clue in clues] == [None, "书房", "书房", "厨房"]


@pytest.mark.parametrize(
    "card",
    ["【线索{n} {title}】\n{text}", "[Clue {n}: {title}]\n{text}", "【线索{n}】{title}\n{text}"],
)
def test_a_title_keeps_no_bracket_of_its_number(card):
    cards = [("茶杯", "杯底有粉末。"), ("账本", "少了三页。")]
    text = "\n\n".join(card.format(n=n, title=a, text=b) for n, (a, b) in enumerate(cards, 1))
    clues = script_of(books() | {"线索/书房.txt": text})["clues"]
    assert [(clue["title"], clue["text"]) for clue in clues] == cards


def test_a_picture_and_its_text_are_one_card_and_a_private_clue_is_dealt():
    cards = {"线索/书房/手帕.png": PAINTING, "线索/书房/手帕.txt": "沾着血。"}
    script = script_of(books() | cards | {"线索/个人线索/李四/信.txt": "速归。"})
    letter, cloth = sorted(script["clues"], key=lambda clue: clue["title"])
    assert (cloth["text"], cloth["place"], bool(cloth["picture"])) == ("沾着血。", "书房", True)
    assert (letter["holder"], letter.get("place")) == (role(script, "李四")["id"], None)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("0123 雾港来信 6人封闭 剧本下载", "雾港来信"),
        ("K045-雾港来信（7人开放）", "雾港来信"),
        ("【剧本杀】《第七号病房》3男3女", "第七号病房"),
        ("【6人封闭】雾港来信 高清扫描版", "雾港来信"),
        ("【雾港来信】六人本", "雾港来信"),
        ("Death_at_the_Manor (8 players) v2", "Death at the Manor"),
    ],
)
def test_the_title_in_a_folders_name(name, title):
    assert title_in(name) == title


def test_a_title_with_a_telling_word_labels_no_file():
    files = books("真相大白 3人/真相大白-{name}.md") | {"真相大白 3人/手册.md": "先发本。"}
    script = script_of(files | {"广告.txt": "加群"})
    assert (script["meta"]["title"], cast(script)) == ("真相大白", sorted(NAMES))


@pytest.mark.parametrize("use", Use)
def test_no_mended_plan_breaks_the_build_or_loses_text(use):
    kit = kit_of(books() | {"杂.md": "甲句。\n\n乙句。", "图.png": PAINTING, "曲.mp3": forms.MP3})
    plan = guess(kit)
    for owner in ("", "p1", "nobody"):
        for path in ("杂.md", "图.png", "曲.mp3"):
            plan.files[path] = [Part(use=use, role=owner), Part(start=9, use=use, role=owner)]
        built = build(kit, plan)
        assert ("甲句乙句" in letters(built.document)) == (use is not Use.LITTER)
        assert len(built.files) == (0 if use is Use.LITTER else 2)
        assert not [each for each in lint.check(built.document) if each.severity == "error"]
