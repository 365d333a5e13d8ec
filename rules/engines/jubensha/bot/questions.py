"""The kinds of question that people put at a table, by the words that give them their form."""

import re


def _form(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.I)


DID_YOU = _form(
    r"你(?:就|是不)?是(?:那个)?(?:凶手|真凶)|凶手(?:就|是不)?是你|是你(?:[杀干害做推弄砸毒]|下的|动的)",
    r"你(?:为什么|有没有)?要?杀",
    r"\bdid you (?:do it|kill|murder)|\byou (?:killed|murdered|did it)|\bwas it you\W*$",
    r"\b(?:are you|you are|you're) (?:the (?:killer|murderer|culprit)|guilty)",
)
WHOM = _form(
    r"怀疑谁|谁.{0,4}(?:凶手|可疑|[杀干]的)|凶手.{0,2}是谁|投给?谁",
    r"你(?:觉得|认为).{1,8}(?:凶手|[杀干]的)|\bdo you think .{1,30} (?:did it|is the killer)",
    r"\bwhom? do you suspect|\bwho (?:do you think )?(?:did it|killed|is the (?:killer|culprit))",
)
HIDING = _form(r"瞒|秘密|实话|[撒说]谎|有话", r"\b(?:hiding|secret|lying|the truth|to tell us)\b")
WHO_ARE_YOU = _form(
    r"你是谁|介绍|是[做干](?:什么|[啥嘛])|[做干](?:什么|[啥嘛])的|过得|上班|哪一?行|工作|职业|生意|多大",
    r"你.{0,2}是什么人",
    r"\bhow is all this|\b(?:who are you|about yourself|what do you do|job|a living)\W*$",
)
WHEN = _form(r"几点|什么时候|啥时候|最后一次", r"\b(?:what time|when did)\b")
WHERE = _form(
    r"[在去][了过]?哪[里儿]?|[干做]了?(?:什么|[啥嘛])(?![生工的])|行踪|不在场",
    r"\b(?:where (?:were you|did you go)|what were you doing|alibi|whereabouts)",
)
LONG_AGO = _form(r"[那当]年|年前|小时候", r"\b(?:years ago|back then|used to)\b")
THE_CRIME = _form(r"出事|案发|遇害|死的时候", r"\b(?:the murder|when .{1,20} died)\b")
HOW_MUCH = _form(r"多[久少远]|几[年天个次]|多长", r"\bhow (?:long|many|much|far)\b")
WHY = _form(r"为[什啥]|怎么会|来.{0,3}[干做]", r"\bwhy\b")
WHY_HERE = _form(r"你为[什啥].{0,3}[来在]|来.{0,3}[干做]", r"\bwhy (?:are you|did you come)\b")
NOTICED = _form(
    r"[看听][见到]|注意到|发现|异常|反常|不对|可疑|知道些?什么|不知道的|动静",
    r"\b(?:see|hear|notice|know)\b.{0,12}\b(?:any|some)(?:thing|one|body)",
    r"\bwhat (?:else )?(?:did|do|have) you (?:see|hear|notice|know)",
)
RELATION = _form(
    r"关系|认识|矛盾|感情|怎么样|待你|对你",
    r"\b(?:get on|relationship|how (?:is|are)|feel about|meet|you know)\b",
)
WITNESS = _form(r"作证|证人|证明", r"\b(?:vouch|witness|confirm)")
MOTIVE = _form(r"动机|恨|有仇|过节", r"\b(?:motive|grudge|hate)\b")
THE_DEAD = _form(r"死者|老板(?!娘)|[你我][爸妈父母叔哥姐]|[他她](?!们)", r"\b(?:victim|deceased)\b")
OF_YOU = _form("你", r"\byour?\b")
ABOUT_ME = _form(r"[说提起到于]我|我的事", r"\b(?:about|of) me\b")
_OR_NOT = _form("有没有|是不是|或者?", r"\bunusual\b")
GREETING = _form(r"^\W*(?:你好|您好|谢谢|多谢|(?:hello|hi|thanks?|thank you|good evening)\b)")


def subject_of(question: str) -> str:
    """A question without the words that only give it its form."""
    for form in (WHEN, WHERE, HOW_MUCH, NOTICED, RELATION, _OR_NOT):
        question = form.sub(" ", question)
    return question
