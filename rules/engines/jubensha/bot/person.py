"""Books say "you" and cast lists say "she". A seat says "I"."""

import re

from rules.text.sentences import QUOTATION, closed

_YOU = re.compile(r"(?:(\w+) )?\byou\b(?:(['’]re| are| were)\b)?(?=( ?[\w'’]+)?)", re.I)
_TAKES_OBJECT = re.compile(
    r"to|for|with|at|of|on|from|by|about|behind|beside|near|against|without|between|towards?|upon"
    r"|(?:tell|ask|give|let|make|call|see|love|hate|want|trust|pay|owe|help|keep|send|show)s?"
    r"|told|gave|saw|made|kept|sent|left|paid|took|met|taught|brought|caught|found|hit|\w{2,}ed",
    re.I,
)
_HELPER_VERB = re.compile(r"ha(ve|d)|can(not)?|could|will|would|should|must|might|d(o|id)|['’]\w+")
_BE = {" are": " am", " were": " was", "'re": "'m", "’re": "’m"}
_OWN = {"your": "my", "yours": "mine", "yourself": "myself", "yourselves": "ourselves"}
_YOU_SAY = re.compile(
    r"^you (?:say|claim|insist|tell \w+)(?: that)? |^你(?:会)?(?:说|声称)[：，]?", re.I
)
_SPEECH = re.compile(rf"{QUOTATION.pattern}|(?<=[句问喊道]：)[^「“\"。]+")
_SHE = re.compile(r"^(?:She|He) (\w+)")
_IRREGULAR = {"has": "have", "is": "am", "was": "was", "does": "do", "goes": "go"}


def tidy(text: str) -> str:
    """One line, with no bold marks, bullets or asides in brackets."""
    text = re.sub(r"\*\*|[（(][^（()）]*[）)]", "", text)
    text = re.sub(r"(?<=[^\x00-\x7f])\s*\n\s*", "", text)
    text = re.sub(r"^(当年|这[几十]年|现在|后来)：", r"\1", text)
    return " ".join(text.split()).lstrip("—·•- ")


def first_person(text: str) -> str:
    """Quotations keep their own persons."""
    text, parts, done = tidy(text), [], 0
    for quotation in _SPEECH.finditer(text):
        parts += [_turned(text[done : quotation.start()]), quotation[0]]
        done = quotation.end()
    line = "".join([*parts, _turned(text[done:])])
    return closed(line[:1].upper() + line[1:])


def as_told(cover: str) -> str:
    """A cover story without its frame: "You say that A, and that B"."""
    bare = _YOU_SAY.sub("", cover)
    return first_person(cover if bare == cover else re.sub(r"(,|\band) that ", r"\1 ", bare))


def from_third_person(sentence: str) -> str:
    """For a sentence whose "he" or "she" is known to be the speaker."""
    if match := _SHE.match(sentence):
        verb = _IRREGULAR.get(match[1]) or re.sub(r"(?<=ch|sh|ss)es$|(?<!s)s$", "", match[1])
        rest = re.sub(
            r"\band (has|is)\b", lambda m: f"and {_IRREGULAR[m[1]]}", sentence[match.end() :]
        )
        return f"I {verb}{rest}"
    return re.sub("(?<!其)[他她](?!们)", "我", sentence)


def _turned(text: str) -> str:
    text = _YOU.sub(_i_or_me, re.sub("[你您]", "我", text))
    text = re.sub(r"(?<=[.!?] )your\b", "My", text, flags=re.I)
    return re.sub(r"\byour(?:s|self|selves)?\b", lambda m: _OWN[m[0].lower()], text, flags=re.I)


def _i_or_me(match: re.Match[str]) -> str:
    before, be, after = match[1] or "", (match[2] or "").lower(), (match[3] or "").strip()
    is_object = (
        before
        and not be
        and (not after or (_TAKES_OBJECT.fullmatch(before) and not _HELPER_VERB.fullmatch(after)))
    )
    return f"{before} {'me' if is_object else 'I'}{_BE.get(be, '')}".removeprefix(" ")
