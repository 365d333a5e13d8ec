"""The kinds of question that people put at a table, by the words that give them their form."""

import re


def _form(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.I)


DID_YOU = _form(
    r"你(?:就|是不)?是(?:那个)?(?:凶手|真凶)|凶手(?:就|是不)?是你|是你(?:[杀干害做]|下的|动的)",
    r"你(?:为什么|有没有)?要?杀",
    r"\bdid you (?:do it|kill|murder)|\byou (?:killed|murdered|did it)|\bwas it you\W*$",
    r"\b(?:are you|you are|you're) (?:the (?:killer|murderer|culprit)|guilty)",
)
WHOM = _form(
    r"怀疑谁|谁.{0,4}(?:凶手|可疑|[杀干]的)|凶手.{0,2}是谁|投给?谁",
    r"\bwhom? do you suspect|\bwho (?:do you think )?(?:did it|killed|is the (?:killer|culprit))",
)
WHO_ARE_YOU = _form(
    r"你是谁|介绍|你是[做干]什么", r"\b(?:who are you|about yourself|what do you do)\W*$"
)
WHERE = _form(
    r"[在去]了?哪[里儿]?|[干做]了?(?:什么|[啥嘛])|几点|什么时候|行踪|不在场|经过|最后一次",
    r"\b(?:where were you|where did you go|what were you doing|what time|when did you)",
    r"\b(?:alibi|whereabouts)",
)
WHEN = _form(r"几点|什么时候|最后一次", r"\b(?:what time|when did you)")
LAST_SEEN = _form(r"最后", r"\blast (?:see|saw|speak|talk|meet)")
WITNESS = _form(
    r"作证|证人|(?:谁|人)(?:能|可以).{0,3}证明",
    r"\b(?:vouch|witness|(?:who|anyone|anybody) (?:can )?(?:confirm|back))",
)
MOTIVE = _form(r"动机|恨|有仇|过节", r"\b(?:motive|grudge|(?:do|did) you hate)\b")
BEEN_THERE = _form(
    r"[去来进]过", r"\b(?:did you (?:go|come|enter|visit)|were you (?:in|at|near))\b"
)
NOTICED = _form(
    r"[看听][见到]|注意到|异常|可疑|知道些?什么|动静",
    r"\b(?:see|hear|notice|noticed|know)\b.{0,12}\b(?:any|some)(?:thing|one|body)(?: unusual)?",
    r"\bwhat (?:else )?(?:did|do|have) you (?:see|hear|notice|know)\w*(?=\W*$| that)",
)
FOUND = _form(r"[搜找]到|[有什么的]线索", r"\b(?:did you find|have you found|(?:any|your) clues)\b")
HIDING = _form(r"瞒|秘密|实话|[撒说]谎|有话", r"\b(?:hiding|secret|lying|the truth|to tell us)\b")
RELATION = _form(
    r"关系|认识|怎么样|待你|对你",
    r"\b(?:get on|relationship|how (?:long|well|is|has|are)|feel about|you meet)\b",
)
THE_DEAD = _form(r"死者|我(?:爸|妈|父亲|母亲|叔|哥|姐)", r"\b(?:victim|deceased|him|her|mum|dad)\b")
ABOUT_ME = _form(r"[说提起到于]我|我的事", r"\b(?:about|of) me\b")
ABOUT_YOU = _form(
    r"你的|是你|你(?!知道|觉得|认为|[看听][见到])", r"\b(?:your|(?:do|did|are|were) you)\b"
)
HOW_ARE_YOU = _form(r"你.{0,4}(?:过得|还好)", r"\bhow (?:are you|is all this for you)\b")
WHAT_NOW = _form(r"怎么办", r"\b(?:should we|we should) do\b")
GREETING = _form(r"^\W*(?:你好|您好|谢谢|多谢|(?:hello|hi|thanks?|thank you|good evening)\b)")


def subject_of(question: str) -> str:
    """A question without the words that only give it its form."""
    for form in (DID_YOU, WHERE, NOTICED, RELATION, BEEN_THERE):
        question = form.sub(" ", question)
    return question
