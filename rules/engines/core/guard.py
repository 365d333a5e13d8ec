"""What no computer seat may say aloud, whatever the game."""

import re
from collections.abc import Sequence

from rules.engines.core.clauses import Clause
from rules.engines.core.wording import Wording, _
from rules.text.normalising import caseless
from rules.text.words import stems

THOUGHTS = _("The line holds a thought or a stage direction in brackets")
OUT_OF_CHARACTER = _("The line talks of the prompt, or of being a model")
MISQUOTED = _("The line quotes something that nobody said")
SECRET = _("The line gives away the seat's secret")
SELF_VOTE = _("The line asks the table to vote this seat out")

_BRACKETED = re.compile(
    r"[(\[【〔]([^()\[\]【】〔〕]*)(?:[)\]】〕]|$)|(?<![*\w])\*([^*\n]+)\*(?!\*)"
)
# Seat numbers, times and ids go in brackets innocently: "(3号)", "(seat 3)", "(21:50)".
_LABEL = re.compile(r"(?:[\d\W号位点分和]|\b(?:seats?|players?|no|and|[ap]\.?m)\b|\bp\d)*")
_ASIDE = re.compile(
    r"</?think|内心(?:独白|os|想法|戏)|(?:心想|心里想|旁白|内心)\s?:|\b(?:thinking|thoughts?|aside):"
)
_MACHINE = re.compile(
    r"提示词|系统(?:提示|指令|消息)|语言模型|大模型|人工智能|角色(?:设定|卡)|我的(?:设定|人设|指令)"
    r"|(?:作为|身为|我是|我只是)(?:一[个名])?\s?(?:ai(?![a-z])|助手|模型|机器人)"
    r"|(?:根据|按照)(?:我的|你的)?(?:设定|指令|人设)|我(?:正在|在|被要求)?扮演的?角色"
    r"|(?<![a-z])(?:chatgpt|openai|deepseek|llm|json)(?![a-z])|[我的] ?prompt"
    r"|\b(?:system|my|the|your) prompt\b(?! (?:reply|answer|arrival))|\bsystem message"
    r"|\blanguage model|\b(?:as|am|i'm) (?:just |only )?an? (?:ai|chatbot|bot)\b"
    r"|\bmy (?:instructions|briefing|character sheet)\b|\b(?:instructed|programmed) to\b"
    r"|\brole-?playing\b"
)
_QUOTED = re.compile(
    r"(?:(?:说|讲|提到|承认|声称)[过了的是]{0,2}|\b(?:said|says|told \w+|claimed|admitted))"
    r"[\s:,]{0,3}(?:that )?(?:「([^」]+)」|“([^”]+)”|\"([^\"]+)\"|『([^』]+)』)"
)
# Without quotation marks, only a claim about this very conversation can be checked.
_REPORTED = re.compile(
    r"你(?:自己)?(?:刚才|刚刚|方才|之前|前面)(?:自己|不是|还|明明)?说[过了]?[,:]?([^。?!,;]{4,})"
    r"|\byou (?:just said|said earlier|said just now),? (?:that )?([^.?!,;]{8,})"
)
_VOTE_ME = re.compile(
    r"(?:投票?|票|出|放逐|推|处决)[给死掉]?我(?:自己)?(?![的们])|[把将]我(?:自己)?给?(?:投|票|放逐|推出|抓)"
    r"|\b(?:vot(?:e|ing)(?: for| out| against)?|lynch|exile|eliminate|execute) (?:me|myself)\b"
)
# All that a bare request has besides: with any other word, the clause reports or warns.
_URGING = re.compile(
    r"请|求求?|拜托|麻烦|建议|希望|觉得|应该|可以|大家|各位|你们|好人|所有人|今天|这一?[轮把局次]|现在|直接|干脆"
    r"|赶紧|赶快|一起|全票|一定|务必|放心|[把将]?票|出[去局]|起来|[就]?[好行对算]了|就[好行]|一票|[我都就先快来要想那也全走掉吧啊呀]"
    r"|\b(?:please|just|every(?:one|body)|all|you|should|must|can|go|ahead|and|let's|i|want|to|say"
    r"|think|urge|will|am|now|today|then|out|off|this|round|of|guys)\b|\W"
)
_WARNING = re.compile(
    r"输|后悔|错|亏|浪费|冤|警[长徽]|\b(?:los[et]|regret|waste|mistake|captain|badge)"
)
_QUOTED_SHARE, _REPORTED_SHARE = 0.7, 0.4


def general_objection(line: str, heard: Sequence[str]) -> Wording:
    """Why the table must not hear the line, or "". `heard` is all that the seat may quote."""
    text = _plain(line)
    brackets = (match[1] or match[2] or "" for match in _BRACKETED.finditer(text))
    if _ASIDE.search(text) or not all(map(_LABEL.fullmatch, brackets)):
        return THOUGHTS
    if _MACHINE.search(text):
        return OUT_OF_CHARACTER
    for pattern, share in ((_QUOTED, _QUOTED_SHARE), (_REPORTED, _REPORTED_SHARE)):
        for match in pattern.finditer(text):
            if not _was_said(match[match.lastindex or 0], heard, share):
                return MISQUOTED
    return ""


def calls_for_own_exile(sentence: Sequence[Clause]) -> bool:
    if any(_WARNING.search(clause.text) for clause in sentence):
        return False
    rests = (_VOTE_ME.subn("", clause.text) for clause in sentence)
    return any(found and not _URGING.sub("", rest) for rest, found in rests)


def _was_said(quotation: str, heard: Sequence[str], share: float) -> bool:
    words = _words(quotation)
    return not words or any(len(words & _words(line)) >= share * len(words) for line in heard)


def _words(text: str) -> set[str]:
    return set(stems(text)) - {"的", "了"}


def _plain(text: str) -> str:
    return caseless(text).replace("’", "'")
