"""Six kits, named and laid out as venues keep them, from the bundled scripts.

They were written without sight of the guesser. Mend the guesser to fit them, never the reverse.
"""

from functools import cache

import yaml

from scripts_app.provider import BUNDLED
from tests.scripts_app.kits import forms

# A page's top edge is grey, in a shade that says whose it is: a role's place in the cast, or these.
SOLUTION, HANDBOOK, OTHER = 6, 7, 8
SHADE = 28
ORDINALS = "一二三"
CHINESE = ("你是谁", "你的经历", "不能说的事", "你可以这样说", "你知道的", "你的任务")
ENGLISH = ("About you", "Your story", "Keep this to yourself", "If asked", "You know", "Your aims")


@cache
def source(name):
    return yaml.safe_load((BUNDLED / f"{name}.yml").read_text(encoding="utf-8"))


def book(role, headings=CHINESE):
    goals = role.get("goals") or [goal["text"] for goal in role["scored_goals"]]
    parts = (
        [role["public"], role["now"]],
        role["private"].splitlines(),
        role["secret"].splitlines(),
        [role["cover_story"]],
        role["knows"],
        [f"{number}. {goal}" for number, goal in enumerate(goals, 1)],
    )
    return [
        line for name, part in zip(headings, parts, strict=True) for line in (f"# {name}", *part)
    ]


def acts(role):
    return [
        [f"# 第{ORDINALS[number]}幕 {act['title']}", *act["text"].splitlines()]
        for number, act in enumerate(role.get("acts", ()), 1)
    ]


def background(script, headings=("故事背景", "登场人物")):
    scene = script["scene"]
    return [f"# {headings[0]}", *scene["setup"].splitlines(), f"# {headings[1]}", *scene["party"]]


def handbook(script, headings=("游戏流程", "注意事项")):
    briefing = script["briefing"]
    steps = [f"{step['at']}: {step['detail']}" for step in briefing["steps"]]
    return [f"# {headings[0]}", *steps, f"# {headings[1]}", *briefing["limits"]]


def solution(script):
    told = (script["truth"], *script.get("cases", ()))
    return [line for each in told for line in each["narrative"].splitlines()]


def page(lines, owner):
    image = forms.sheet("\n".join(lines), (210, 300))
    image.paste(owner * SHADE, (0, 0, image.width, 16))
    return image


def owner_of(image):
    return round(image.convert("L").getpixel((image.width // 2, 2)) / SHADE)


def _scan(pages, owner):
    first, *rest = (page(lines, owner) for lines in pages)
    return forms.saved(first, "PDF", save_all=True, append_images=rest, resolution=200)


def _photo(lines, owner=OTHER):
    return forms.saved(page(lines, owner), "JPEG")


def _inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def old_word(script):
    def doc(lines):
        return forms.doc(forms.unstyled(lines, "【{}】"))

    cards = [
        line
        for number, clue in enumerate(script["clues"], 1)
        for line in (f"线索{number}：{clue['title']}", *clue["text"].splitlines(), "")
    ]
    files = {
        "故事背景及人物简介.doc": doc(background(script)),
        "组织者手册（玩家勿看）.doc": doc(handbook(script)),
        "真相（游戏结束前不要打开）.doc": doc(["# 案件真相", *solution(script)]),
        "线索卡（打印后剪开）.doc": doc(cards),
        "人物剧本/~$裘青梅（女）.doc": bytes(162),
    }
    for number, (role, sex) in enumerate(zip(script["roles"], "女男男女", strict=True), 1):
        files[f"人物剧本/{number}.{role['name']}（{sex}）.doc"] = doc(book(role))
    return _inside("A127 立夏开坛（4人开放）剧本下载", files)


def scans(script):
    files = {
        "DM/开本手册.pdf": _scan([handbook(script)], HANDBOOK),
        "DM/复盘解析.pdf": _scan([solution(script)], SOLUTION),
        "海报.jpg": _photo(["末班江轮"]),
        "BGM/01 汽笛.mp3": forms.MP3,
    }
    for owner, role in enumerate(script["roles"]):
        files[f"剧本/末班江轮-{role['name']}.pdf"] = _scan([book(role), acts(role)[0]], owner)
    for number, clue in enumerate(script["clues"][:14:2], 1):
        search = "第二轮" if "phase" in clue else "第一轮"
        files[f"线索卡/{search}/{clue['place']}{number}.jpg"] = _photo([clue["text"]])
    return _inside("【6人封闭】末班江轮 高清扫描版", files)


def flat_markdown(script):
    def text(title, lines):
        return f"# {title}\n\n{forms.markdown(lines)}\n"

    files = {
        "README.md": text("The Tiebreaker", ["Print each file, and give each guest their own."]),
        "00_running_the_game.md": text("Running it", handbook(script, ("Schedule", "Tips"))),
        "01_invitation.md": text("You are invited", background(script, ("Tonight", "Guests"))),
        "06_what_really_happened.md": text("What really happened", solution(script)),
        "07_name_tags.md": text("Name tags", [role["name"] for role in script["roles"]]),
        "_character_template.md": text("NAME", [f"# {heading}" for heading in ENGLISH]),
        "make_pdfs.sh": 'for each in *.md; do pandoc "$each" -o "$each.pdf"; done\n',
        "LICENSE": "Free to play at home.\n",
    }
    for number, role in enumerate(script["roles"], 2):
        stem = role["name"].lower().replace(" ", "_")
        files[f"{number:02}_{stem}.md"] = text(role["name"], book(role, ENGLISH))
    return _inside("the-tiebreaker-main", files)


def slides(script):
    def deck(lines):
        starts = [number for number, line in enumerate(lines) if line.startswith("# ")]
        return forms.pptx([lines[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)])

    def cards(phase):
        found = (clue for clue in script["clues"] if clue.get("phase") == phase)
        return forms.pptx([[f"# {clue['title']}", clue["text"]] for clue in found])

    files = {
        "开场介绍（投屏用）.pptx": deck(background(script)),
        "主持人流程.pptx": deck(handbook(script)),
        "第一轮线索.pptx": cards(None),
        "第二轮线索.pptx": cards("dawn"),
        "案件还原（最后投屏）.pptx": deck(["# 案件还原", *solution(script)]),
    }
    for number, role in enumerate(script["roles"], 1):
        lines = [f"# {role['name']}", *book(role), "未经主持人允许，请勿翻页", *acts(role)[0]]
        files[f"玩家{number}-{role['name']}.pptx"] = deck(lines)
    return _inside("雪线以上PPT版", files)


def gbk_zip(script):
    table = [["地点", "线索", "内容"]]
    table += [[c["place"], c["title"], c["text"]] for c in script["clues"] if "place" in c]
    files = {
        "0先看这个-人物介绍.docx": forms.docx(background(script)),
        "店家资料/带本攻略.docx": forms.docx(handbook(script)),
        "店家资料/凶手及作案过程.txt": "\r\n".join(solution(script)).encode("gbk"),
        "店家资料/全部线索.docx": forms.docx([table]),
        "更多剧本加微信.txt": "三千套剧本打包，每周更新，加微信领取。".encode("gbk"),
        "解压密码及售后.txt": "解压有问题请联系客服，五星好评送新本。".encode("gbk"),
        "本店首页.url": "[InternetShortcut]\r\n",
        "第一幕/Thumbs.db": bytes(64),
        "desktop.ini": "[.ShellClassInfo]\r\n",
    }
    for role in script["roles"]:
        for ordinal, lines in zip(ORDINALS, [book(role), *acts(role)], strict=False):
            files[f"第{ordinal}幕/{role['name']}.docx"] = forms.docx(lines)
    name = "0231-末班江轮(6人)电子版"
    return {f"{name}.zip": forms.zipped(_inside(name, files), "gbk")}


def photographs(script):
    files = {
        "主持人/IMG_2001.JPG": _photo(handbook(script), HANDBOOK),
        "封底答案/IMG_2002.JPG": _photo(solution(script), SOLUTION),
        "微信图片_20240506213015.jpg": _photo(solution(script)[1:], SOLUTION),
        ".DS_Store": bytes(32),
    }
    for owner, role in enumerate(script["roles"]):
        for number, lines in enumerate((book(role)[:8], book(role)[8:]), 2010 + 2 * owner):
            files[f"{role['name']}的本/IMG_{number}.JPG"] = _photo(lines, owner)
    for number, clue in enumerate(script["clues"], 2030):
        files[f"公开线索/IMG_{number}.JPG"] = _photo([clue["text"]])
    return _inside("立夏开坛 手机拍的", files)


KITS = {
    old_word: "first-of-summer",
    scans: "last-ferry",
    flat_markdown: "tiebreaker",
    slides: "snow-line",
    gbk_zip: "last-ferry",
    photographs: "first-of-summer",
}
