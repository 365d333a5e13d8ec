"""What no computer seat may say aloud, whatever the game."""

import re
from collections.abc import Sequence

from rules.engines.core.wording import Wording, _
from rules.text.normalising import caseless
from rules.text.words import stems

THOUGHTS = _("The line holds a thought or a stage direction in brackets")
OUT_OF_CHARACTER = _("The line talks of the prompt, or of being a model")
MISQUOTED = _("The line quotes something that nobody said")
SECRET = _("The line gives away the seat's secret")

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


def _was_said(quotation: str, heard: Sequence[str], share: float) -> bool:
    words = _words(quotation)
    return not words or any(len(words & _words(line)) >= share * len(words) for line in heard)


def _words(text: str) -> set[str]:
    return set(stems(text)) - {"的", "了"}


def _plain(text: str) -> str:
    return caseless(text).replace("’", "'")
