"""The bundled scripts, as kits in the shapes that venues keep them in."""

from functools import cache

from scripts_app.files.reading import read_script
from scripts_app.provider import BUNDLED
from tests.scripts_app.kits import forms

CHINESE = {"now": "你是谁", "private": "你的故事", "secret": "你要隐瞒的事", "goals": "你的任务"}
ENGLISH = {
    "now": "Who you are",
    "private": "Your story",
    "secret": "What to hide",
    "goals": "Goals",
}
ROUNDS = {"search-2": "第二轮"}


@cache
def source(name):
    return read_script((BUNDLED / f"{name}.yml").read_bytes()).document


def with_props(script):
    """The English script has no clues of its own."""
    props = {
        "The pencil tin": script["emotional"][0]["object"] + ".",
        "A score sheet": "Nine out of ten, in pencil.\nRound 3: nil.",
    }
    return script | {"clues": [{"title": title, "text": text} for title, text in props.items()]}


def lines_of(text):
    return text if isinstance(text, list) else text.strip().splitlines()


def book(role, headings=CHINESE):
    return [x for field, title in headings.items() for x in (f"# {title}", *lines_of(role[field]))]


def acts(role):
    return [
        [f"# 第{number}幕 {act['title']}", *lines_of(act["text"])]
        for number, act in zip("二三", role.get("acts", []), strict=False)
    ]


def whole_book(role):
    return [*book(role), *(line for act in acts(role) for line in ("（请勿翻页）", *act))]


def solution(script):
    guilty = [r["name"] for r in script["roles"] if r["id"] == script["truth"].get("culprit")]
    return [*(f"凶手是{name}。" for name in guilty), *lines_of(script["truth"]["narrative"])]


def handbook(script):
    return [x for step in script["briefing"]["steps"] for x in lines_of(step["detail"])]


def old_word():
    """Books in a folder, headings that end in a colon, and every card in one document."""
    script, top = source("last-ferry"), "0217 夜航（6人封闭）剧本下载"
    cards = []
    for number, clue in enumerate(script["clues"], 1):
        cards += [f"线索{number}：{clue['title']}", *lines_of(clue["text"])]
        cards += [f"指向：{line}" for line in lines_of(clue.get("supports", ""))]
    files = {
        "组织者手册.doc": forms.doc(handbook(script)),
        "真相（不要提前阅读）.doc": forms.doc(solution(script)),
        "线索卡.doc": forms.doc(cards),
        "故事背景.doc": forms.doc(lines_of(script["scene"]["setup"])),
    }
    for role in script["roles"]:
        mark = "（凶手）" * (role["id"] == script["truth"]["culprit"])
        lines = forms.unstyled(whole_book(role), "{}：")
        files[f"人物剧本/{role['name']}{mark}.doc"] = forms.doc(lines)
    return script, {f"{top}/{name}": data for name, data in files.items()}


def scans():
    """No text at all: scanned books beside the rest, and a photograph of the solution."""
    script = source("first-of-summer")
    files = {
        "主持人手册.pdf": forms.scan(handbook(script)[:2]),
        "答案.jpg": forms.photograph(script["truth"]["narrative"]),
        "地图.png": forms.painting("map"),
    }
    for number, role in enumerate(script["roles"], 1):
        files[f"{number}_{role['name']}.pdf"] = forms.scan([role["private"], role["secret"]])
    for clue in script["clues"]:
        files[f"线索/公开/{clue['title']}.jpg"] = forms.photograph(clue["text"])
    return script, {f"立夏 4人封闭/{name}": data for name, data in files.items()}


def flat_markdown():
    script = with_props(source("tiebreaker"))
    cards = [x for c in script["clues"] for x in (f"# {c['title']}", *lines_of(c["text"]))]
    files = {
        "00_host_guide.md": forms.markdown(handbook(script)),
        "01_introduction.md": forms.markdown(lines_of(script["scene"]["setup"])),
        "10_evidence.md": forms.markdown(cards),
        "11_epilogue.md": forms.markdown(solution(script)),
        "12_afterthoughts.md": "If you run it again, give Walter Pym more time.",
        "character_template.md": forms.markdown([f"# {each}" for each in ENGLISH.values()]),
        "README.md": "Run build.sh to make the PDFs.",
        "build.sh": "pandoc *.md",
    }
    for number, role in enumerate(script["roles"], 2):
        name = role["name"].lower().replace(" ", "_")
        files[f"{number:02}_{name}.md"] = forms.markdown(book(role, ENGLISH))
    return script, {f"The Tiebreaker/{name}": data for name, data in files.items()}


def text_pdfs():
    """Named only by role, with a handbook that holds the solution and the clues."""
    script = with_props(source("tiebreaker"))
    guide = ["# Running the evening", *handbook(script), "# Solution", *solution(script), "# Clues"]
    for number, clue in enumerate(script["clues"], 1):
        guide += [f"# Clue {number}: {clue['title']}", *lines_of(clue["text"])]
    files = {f"{role['name']}.pdf": forms.pdf(book(role, ENGLISH)) for role in script["roles"]}
    files["Host Guide.pdf"] = forms.pdf(guide)
    return script, {f"Tiebreaker/{name}": data for name, data in files.items()}


def slides():
    """A slide for each section or card, and notes that the author left on them."""
    script = source("first-of-summer")
    cards = [[clue["title"], *lines_of(clue["text"])] for clue in script["clues"]]
    files = {"线索.pptx": forms.pptx(cards), "复盘.pptx": forms.pptx([solution(script)])}
    for role in script["roles"]:
        pages = [[f"# {title}", *lines_of(role[field])] for field, title in CHINESE.items()]
        files[f"角色本/立夏-{role['name']}.pptx"] = forms.pptx(pages, note=solution(script)[1])
    return script, {f"立夏/{name}": data for name, data in files.items()}


def gbk_zip():
    """A folder for each role with its acts, clues by round and place, and litter."""
    script = source("last-ferry")
    files = {
        "DM手册.docx": forms.docx([*handbook(script), "# 真相", *solution(script)]),
        "~$DM手册.docx": b"\x00lock",
        "Thumbs.db": b"\x00",
        "音乐/开场.mp3": forms.MP3,
    }
    for role in script["roles"]:
        for title, lines in zip("一二三", [book(role), *acts(role)], strict=False):
            files[f"{role['name']}/第{title}幕.docx"] = forms.docx(lines)
        files[f"{role['name']}/头像.png"] = forms.painting(role["id"])
    for clue in script["clues"]:
        folder = f"{ROUNDS.get(clue.get('phase'), '第一轮')}/{clue.get('place', '公开')}"
        files[f"线索/{folder}/{clue['title']}.txt"] = clue["text"].encode("gb18030")
    files = {f"《夜航》6人/{name}": data for name, data in files.items()}
    files |= {"更多剧本加微信.txt": "加微信".encode("gbk"), "__MACOSX/._DM手册.docx": b"\x00"}
    return script, {"A031.zip": forms.zipped(files, "gbk")}


SHAPES = (old_word, scans, flat_markdown, text_pdfs, slides, gbk_zip)
