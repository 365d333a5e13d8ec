"""A script that uses every key for sections, pages, documents and sound, with its files."""

from tests.scripts_app.scripts import picture, sound

SCANNED = """\
# 扫描本
meta: {title: 雾港, genre: deduction, minutes: 150, cover: cover.png, closed: true}
scene:
  setup: 灯塔看守死在了雾里。
  maps: [{title: 港口, picture: map.png}]
roles:
  - id: p1
    name: 阿海
    public: 船工
    now: 住在船上。
    private: "**注意：**你九点上过塔。\\n\\n| 时间 | 地点 |\\n|---|---|\\n| 21:00 | 灯塔 |"
    sections:
      - {heading: 【你的夜晚】, kind: private}
      - {heading: 【随身物品】, text: "- 一把钥匙\\n- <b>半张船票</b>", pictures: [key.png]}
    pages:
      - {picture: 阿海1.jpg, text: 雾从海上来}
      - {picture: 阿海2.jpg, text: 你听见了钟声}
      - {picture: 阿海3.jpg}
  - id: p2
    name: 小满
    public: 看守的侄女
    pages: [{picture: 小满1.jpg}]
truth:
  culprit: p1
  pages: [{picture: truth.png}]
documents:
  - {title: 主持人手册, text: "# 流程\\n1. 发本", pages: [{picture: handbook.png}]}
  - {title: 港务告示, audience: everyone, text: 雾天停航。}
sounds: [{title: 雾笛, file: horn.wav}]
"""
PICTURES = [
    *("cover.png", "map.png", "key.png", "truth.png", "handbook.png"),
    *("阿海1.jpg", "阿海2.jpg", "阿海3.jpg", "小满1.jpg"),
]


def write_scanned(folder, page_size=(8, 11), seconds=0.1):
    """Returns the path of the script."""
    for number, name in enumerate(PICTURES):
        kind, size = ("JPEG", page_size) if name.endswith("jpg") else ("PNG", (8, 11))
        (folder / name).write_bytes(picture(kind, (25 * number, 90, 200), size))
    (folder / "horn.wav").write_bytes(sound(seconds))
    (folder / "script.yml").write_text(SCANNED, "utf-8")
    return folder / "script.yml"
