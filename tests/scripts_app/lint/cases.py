"""Two small scripts with no faults, for tests to spoil."""

from scripts_app import lint
from scripts_app.files.reading import read_script

TEAHOUSE = """
meta: {title: 茶楼, genre: deduction, players: 3, red_herrings: [窗台上的烟灰, 少了一只茶杯]}
scene:
  setup: 茶楼打烊以后，掌柜被发现倒在账房里。
  victim: {name: 罗广田, cause: 颈部被绳索勒紧窒息, time_window: ["23:30", "00:30"]}
  party: [贺铃 · 唱评弹的]
  relations: [{from: 罗广田, to: 贺铃, label: 东家}]
roles:
  - id: p0
    name: 贺铃
    player: human
    public: 唱评弹的先生。
    now: 每晚唱两场，住在河对岸。
    private: 22:00 散场，你在楼上收琵琶。23:10 你下楼，看见账房还亮着灯，没有进去就回家了。
    secret: 你私下答应了对街的书场。
    knows: [后门的闩是坏的]
    goals: [拿到欠下的包银]
    play: 你爱面子，被问急了会说「记不清」，然后把话头引到别人的闲事上去。
  - id: p1
    name: 邵平
    player: ai
    public: 管账的先生。
    now: 管了九年账，一个人过。
    private: 23:40 你回到账房，掌柜正在翻旧账。他要报官，你用捆茶包的麻绳勒死了他。
    secret: 你挪用了进茶的货款。
    knows: [旧账锁在柜顶]
    goals: [别让人翻开旧账]
    play: 你答得又慢又细，一提到钱就低头去擦眼镜，从不先指认别人。
  - id: p2
    name: 阿豆
    player: ai
    public: 跑堂的伙计。
    now: 睡在灶间，攒钱学手艺。
    private: 23:00 你封了炉子，溜到桥头赌钱，天快亮才从后门摸回灶间，倒头就睡。
    secret: 你把一只茶杯押给了赌摊。
    knows: [麻绳平时挂在灶间]
    goals: [保住差事]
    play: 你嘴快，怕事，谁的嗓门大就顺着谁，过后又想改口。
truth:
  culprit: p1
  narrative: 邵平的亏空被查了出来，他在账房勒死了罗广田。
  timeline:
    - {at: "22:00-23:10", who: p0, doing: 在楼上收拾}
    - {at: "23:40-00:10", who: p1, doing: 在账房勒死掌柜}
  misdirections: [阿豆一夜未归, 贺铃最后下楼]
clues:
  - {id: c1, title: 麻绳, text: 绳头沾着红色印泥。, supports: 当晚只有管账的人用过印泥和图章}
emotional: [{setup: 掌柜早想把茶楼留给伙计, object: 一张没盖章的房契}]
audit: {focus: [前后矛盾]}
"""

ORCHARD = """
meta: {title: The Orchard, genre: deduction, players: 3}
scene:
  setup: The owner of the orchard was found in the cider house at dawn.
  victim: {name: Edwin Marsh, cause: A blow from a mallet, time_window: [11:30 pm, 12:30 am]}
  party: ["Nora Pike, the beekeeper"]
  relations: [{from: Edwin, to: Nora Pike, label: landlord}]
roles:
  - id: p0
    name: Nora Pike
    player: human
    public: Keeps the bees.
    now: You rent the lower field and sell honey in town.
    private: You sat by the hives until eleven, saw a lamp in the cider house and walked home.
    secret: You forged the lease on the lower field.
    knows: [The gate squeaks]
    goals: [Keep the field]
    play: You are blunt. When pressed you say "ask the bees" and turn to someone else's business.
  - id: p1
    name: Silas Reed
    player: ai
    public: Runs the press.
    now: You have run the press for nine years and live alone.
    private: At midnight Edwin showed you the ledger. He meant to report you, and you struck him.
    secret: You sold forty barrels behind his back.
    knows: [The ledger is in the loft]
    goals: [Keep the ledger shut]
    play: You answer slowly, wipe your glasses when money comes up, and never accuse first.
  - id: p2
    name: Tam
    player: ai
    public: A picker.
    now: You sleep in the barn and are saving for a boat.
    private: You slipped off to play cards at the inn, and crept back to the barn at first light.
    secret: You pawned a borrowed ladder.
    knows: [The mallet hangs by the door]
    goals: [Keep your job]
    play: You talk fast, side with whoever is loudest, and take it back afterwards.
truth:
  culprit: p1
  narrative: Silas was caught cheating, and killed Edwin beside the great press.
  timeline:
    - {at: 10-11 pm, who: p0, doing: Sits by the hives}
    - {at: ten to midnight, who: p1, doing: Kills Edwin}
clues:
  - id: c1
    title: The mallet
    text: Its handle is black with grease.
    supports: Only one man oils the screw of the press every night.
emotional: [{setup: Edwin meant to leave Tam the land, object: An unsigned letter}]
audit: {focus: [Contradictions]}
"""

GONE = object()


def edited(script, edits):
    """`edits` maps dotted paths to values. An index one past a list's end appends."""
    document = read_script(script.encode()).document
    for path, value in edits.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        holder = document
        for step in steps:
            holder = holder[step]
        if value is GONE:
            del holder[last]
        elif isinstance(holder, list):
            holder[last : last + 1] = [value]
        else:
            holder[last] = value
    return document


def findings(script, edits):
    return lint.check(edited(script, edits), pictures={"rope.png": "digest"})
