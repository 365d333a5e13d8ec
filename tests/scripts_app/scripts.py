"""Small scripts for the tests, and ways to take them in and out."""

import io
import random
import wave

from PIL import Image
from ruamel.yaml import YAML

from scripts_app import pictures
from scripts_app.drafts import document_of
from scripts_app.files.reading import read_script
from scripts_app.files.writing import write_script
from scripts_app.importing import import_script
from scripts_app.models import Script

LIGHTHOUSE = """\
meta:
  genre: deduction
  id: "01"
  title: 灯塔
  players: 2
  est_rounds: [8, 12]
  difficulty: beginner
  red_herrings: [SECRET-herring]
scene:
  place: 北岬灯塔
  victim: {name: 守塔人, age: 60, time_window: ["22:00", "22:30"]}
  relations:
    - {from: 守塔人, to: 阿海, label: 师徒}
roles:
  - id: p0
    name: 阿海
    secret: SECRET-debt
    knows: [灯灭过一次]
    culprit: false
  - id: p1
    name: 小满
    private: |
      你上过塔。
    culprit: true
truth:
  culprit: p1
  timeline:
    - {at: "22:10", who: p1, doing: 上塔}
clues:
  - {id: c1, title: 油壶, text: 壶是空的}
  - {id: c2, title: 脚印, text: 湿的}
"""

# Every key of format 1.1.
HARBOUR = """\
meta: {id: "02", title: 港口, players: 2}
scene:
  victim: {name: 船长, nicknames: [老大]}
roles:
  - id: p0
    name: 阿海
    nicknames: [海哥]
    picture: 阿海.png
    cover_story: 一直在船上
    acts:
      - {phase: hunt, title: 第二幕, text: 你想起了钥匙, mood: 紧张}
      - {phase: last, title: 第三幕, text: 天亮了}
  - id: p1
    name: 小满
    acts: [{phase: hunt, text: 你听见了汽笛}]
truth: {culprit: [p0, p1]}
clues:
  - {id: c1, title: 缆绳, text: 断了, place: 码头, phase: hunt, picture: rope.png}
  - {id: c2, title: 船票, text: 单程, holder: p1}
phases:
  - {id: hunt, name: 搜证, action_points: 2, minutes: 10, private_talks: true}
  - {id: last, name: 投票}
"""

# Every liberty that a real file takes.
UNTIDY = """\
house_rules: {seats: [1, 2.5, true, null], deep: {er: kept}}
roles:
  - name: 阿海
    id: p0
    player: Human
    nickname: 海哥
    now:
    private: "  indented\\r\\nand Windows-ended\\r\\n\\n"
    secret: [欠债, 偷油]
    knows: 只有一条
    goals:
      - 目标: 活下去
      - "two\\nlines\\n"
      - ""
  - id: p1
    name: " 小满 "
meta:
  title: |
    雾
    港
  genre: Drama
  difficulty: standard
  est_rounds: 8-12
  players: ""
scene:
  setup: "\\nstarts with a blank line"
  victim: {}
  relations: [两人是旧识]
truth:
  accident:
  timeline:
    - {at: 九点半, who: [p0, p1], witness: 一只猫}
    -
clues:
  - id: c1
    text: |2
         21:00   进
      21:30      出
emotional:
  object: 旧船票
  object_text: 单程
phases: [自述]
briefing:
  tone: 轻一点
  steps:
    - 入座: 先寒暄
    - 念信
style: [雾大得很]
world_facts:
  - 渡船九点停
  - {fact: 灯塔有后门, note: SECRET-door}
liberty_to_slip: |
  p0 会多嘴
  p1 会沉默
"""


def load(text, version=(1, 2)):
    yaml = YAML(typ="safe", pure=True)
    yaml.version = version
    return yaml.load(text)


def read(text):
    return read_script(text.encode()).document


def imported(text=LIGHTHOUSE, publish=False):
    return import_script(read_script(text.encode()), publish=publish).script


def exported(script):
    return write_script(document_of(Script.objects.get(pk=script.pk)))


def picture(kind="PNG", colour="red", size=(4, 3), **options):
    encoded = io.BytesIO()
    Image.new("RGB", size, colour).save(encoded, kind, **options)
    return encoded.getvalue()


def attach(script, name, data):
    pictures.keep(script, name, pictures.clean(name, data))


def sound(seconds=0.1, seed=0):
    encoded = io.BytesIO()
    with wave.open(encoded, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(random.Random(seed).randbytes(int(8000 * seconds)))
    return encoded.getvalue()
