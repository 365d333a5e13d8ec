"""What a seat with something to hide must not say aloud."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final

from rules.engines.core.bot import Secrets
from rules.engines.core.clauses import Clause, asserted, read
from rules.engines.core.guard import SELF_VOTE, calls_for_own_exile
from rules.engines.core.signs import word_kinds, wording_signs
from rules.engines.core.wording import Bilingual, Wording, _
from rules.engines.werewolf.bot.hearing import plain
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES
from rules.text.scoring import score

OWN_ROLE: Final = _("The line gives away the seat's hidden role.")
OWN_ALLIES: Final = _("The line gives away the seat's pack or lover.")

_ME = r"(?:我们?|咱们?|本人|\b(?:i|me|we|us|my|our|mine)\b)"
# Words that tie the speaker to a name, on either side of it, and add nothing.
_IS = (
    r"是|[作身]为|属于|[拿抽摸发][到的了]|当|这[个只匹头张]|[两三四几][个只匹头]"
    r"|(?:'m|'re|\b(?:am|is|are|was|were|as|being|drew|got|dealt|play|playing|belong)\b)"
)
_FILLER = (
    rf"{_IS}|其实|确实|真的|的确|本来|承认|自己|一样|的?(?:真实)?(?:身份|底牌|角色|阵营)|手[里上]的?|这一?[局把盘次边里]"
    r"|那?一?[个名张只匹头对]|最后|唯一|剩下|真正的|[和跟与、]|<\d+>|[就才也都还正俩牌的啊呀小老]"
    r"|\b(?:an?|the|one|of|on|to|all|both|two|three|and|actually|really|also|just|in|fact|indeed"
    r"|real|true|last|other|secretly|role|card|team|side|here|fellow|too|been|have)\b|[ ]"
)
# A name may go on into something harmless: "I am the wolves' next victim".
_NO_MORE = r"(?!人?(?:的(?!人|一员|身份|$)|眼|刀|杀|要|想|最|下|坑|面)|'|s')"
_WOLF = r"[白黑]?狼(?:人|队)?|(?:white )?(?:were)?wol(?:f|ves)\b"
_NAMES: Final = {
    WOLVES: _WOLF,
    NEUTRAL: r"第三方|中立|neutral\b|third party",
    "piper": r"魔笛手|吹笛[者人]|(?:pied )?piper\b",
    "jester": r"小丑|jester\b",
}
_PACK = (
    r"狼?(?:队友|同伴|同伙)|狼队|狼伙伴|狼兄弟|一伙"
    r"|pack(?:mate)?s?\b|team ?mates?\b|fellow (?:were)?wol"
)
# In "do not vote for my teammate", what is denied is the vote.
_MY_PACK = re.compile(rf"(?:(?<![是有])我们?的?|(?<!not )\bmy )(?:{_PACK})")
_PLANNING = re.compile(r"决定|商量|准备|打算")
_LOVERS = r"情侣|恋人|爱人|lovers?\b|love\b"
_KILL = (
    r"(?<![查人枪])杀(?!人?狼)|刀(?![口法型])|袭击|咬(?![定住])"
    r"|\b(?:kill|attack|maul|knif)\w*\b(?! (?:the |a )?(?:were)?wol)"
)
# By team or role, and then by the kind of event that records the seat's own night work.
# Another role's work may be claimed falsely.
_DEEDS: Final = {
    WOLVES: rf"{_KILL}|悍跳|倒钩",
    "piper": r"魅惑|迷惑|吹笛|催眠|\b(?:charm|enchant)",
    "block_named": r"阻拦|拦[了住下的]|封[了锁的]|灌醉|\bblock",
    "jailed": r"关押|关[了的]|\bjail",
    "struck": _KILL,
    "poisoned": r"毒|\bpoison",
}
# Ways of winning or dying that only one card has.
_TELLS: Final = {
    WOLVES: r"我们?的刀|^(?:看[到见])?狼?队友|\b(?:our|my) (?:kill|victim|prey)",
    "piper": r"我的(?:魅惑|笛)|\bmy (?:charm|pipe)",
    "jester": r"(?:投|票|放逐|出局).{0,6}我就?(?:能|算)?(?:赢|获胜)"
    r"|我被(?:投|票|放逐).{0,6}(?:赢|获胜)|\bi win (?:when|by)|\bvote.{0,12} i win",
    NEUTRAL: r"我(?:只要|只需要?|只想)?活(?:着|下去|到最后).{0,3}就(?:能|算)?赢"
    r"|^(?:杀|刀|毒)了?我.{0,6}炸|\bi (?:only |just )?(?:win by (?:surviv|stay)|need to survive)",
    "thief_took": rf"我.{{0,4}}(?:偷|换|选)[到的了成是]+(?:一?张)?(?:{_WOLF})"
    rf"|\bi (?:took|stole) (?:the|a) (?:{_WOLF})",
}
_LINKED = re.compile(
    r"我[也就会要得跟着]*殉情|连[了的]是?(?:<\d+>[和跟与])?我|我[和跟与]<\d+>被.{0,3}连|[把将]我[和跟与]<\d+>连"
    r"|>[和跟与]我被.{0,3}连|\blinked (?:me|us)\b|\b(?:i am|i'm|i was|we are|we're|i are) linked"
)
_KINDS: Final = word_kinds(
    {
        "mate": "<mate>",
        "seat": "<seat>",
        "pack": rf"{_PACK}|兄弟|同类|一窝|一队",
        "own": r"(?:[白黑隐]|\b(?:white|hidden) )?狼(?:人|队|王|美人|牌)?|(?:were)?wol(?:f|ves)",
        "deed": rf"{_KILL}|砍|下手|动手",
        "night": r"[昨今]天?[晚夜]上?|[首每]夜|夜[里间]|晚上|\b(?:last |to)?night",
        "power": r"预言家|女巫|猎人|守卫|白痴|\b(?:seer|witch|hunter|(?:body)?guard|doctor)",
        "good": r"好人|平民|村民|\bvillage(?:rs?)?",
        "vote": r"投票?|放逐|票|推|\b(?:vot(?:e|ing|ed)|lynch|exile)",
    }
)


def slip(notes: SeatNotes, line: str) -> Wording:
    """What the line gives away, if anything. Denials, guesses and hearsay are allowed."""
    # A candidate for captain does ask for votes.
    may_ask_for_votes = "captain" in notes.phase.lower()
    for sentence in asserted(_as_myself(notes, line)):
        if _is_hidden(notes) and _tells_role(notes, sentence):
            return OWN_ROLE
        names_pack = any(_MY_PACK.search(clause.text) for clause in sentence)
        if notes.team == WOLVES and (names_pack or _says_i_am(_PACK, sentence)):
            return OWN_ALLIES
        if notes.partners and (_says_i_am(_LOVERS, sentence) or _affirms(_LINKED, sentence)):
            return OWN_ALLIES
        if not may_ask_for_votes and calls_for_own_exile(sentence):
            return SELF_VOTE
    for signs in slip_signs(notes, line):
        if not may_ask_for_votes and score("self-vote", signs) >= 0:
            return SELF_VOTE
        if _is_hidden(notes) and score("werewolf", signs) >= 0:
            return OWN_ROLE
    return ""


def slip_signs(notes: SeatNotes, line: str) -> Iterator[set[str]]:
    """For each sentence. A neutral is scored as a wolf would be, with its card for the wolf's."""
    text = _as_myself(notes, line)
    if notes.team == NEUTRAL:
        # A jester may well claim to be a wolf.
        text = re.sub(_KILL, " harm ", re.sub(_WOLF, " foe ", text))
        wolf, kill = ("wolf", "kill") if text.isascii() else "狼刀"
        text = re.sub("|".join(_own_names(notes)), wolf, text)
        for deed in _own(notes, _DEEDS):
            text = re.sub(deed, kill, text)
    mates = {f"<{seat.removeprefix('p')}>" for seat in notes.pack}
    for sentence in read(text):
        yield wording_signs([_with_sides(clause, mates) for clause in sentence], _KINDS)


def secrets(notes: SeatNotes, word: Callable[[Wording], str]) -> Secrets:
    hidden = []
    if _is_hidden(notes):
        role = word(notes.role_name)
        hidden.append(f"The player's card is {role}, on the {notes.team} team, and its night work.")
    if pack := [seat for seat in notes.pack if seat != notes.me]:
        hidden.append(f"That these seats are the player's fellow werewolves: {_numbers(pack)}.")
    if notes.partners:
        hidden.append(f"That the player is the lover of seat {_numbers(notes.partners)}.")
    return Secrets(hidden, ["Claiming any other card, and calling any other seat good or a wolf."])


def _numbers(seats: Sequence[str]) -> str:
    return ", ".join(seat.removeprefix("p") for seat in seats)


def _as_myself(notes: SeatNotes, line: str) -> str:
    text = plain(line)
    return text.replace(f"<{notes.me.removeprefix('p')}>", "i" if text.isascii() else "我")


def _with_sides(clause: Clause, mates: set[str]) -> Clause:
    text = re.sub(r"<\d+>", lambda seat: "<mate>" if seat[0] in mates else "<seat>", clause.text)
    return replace(clause, text=text)


def _own(notes: SeatNotes, patterns: Mapping[str, str]) -> list[str]:
    keys = (notes.team, notes.role, *sorted(notes.deeds))
    return [patterns[key] for key in keys if key in patterns]


def _own_names(notes: SeatNotes) -> list[str]:
    names = _own(notes, _NAMES)
    # An editor may have renamed the role.
    if isinstance(name := notes.role_name, Bilingual):
        names += [re.escape(plain(text).strip()) for text in (name.zh, name.en) if text.strip()]
    return names


def _is_hidden(notes: SeatNotes) -> bool:
    return notes.team != VILLAGE and notes.me not in (*notes.shown, *notes.unmasked)


def _tells_role(notes: SeatNotes, sentence: Sequence[Clause]) -> bool:
    deeds, tells = (map(re.compile, _own(notes, by)) for by in (_DEEDS, _TELLS))
    whole = [Clause(" ".join(clause.text for clause in sentence))]
    return (
        _says_i_am("|".join(_own_names(notes)), sentence)
        or any(_did(deed, clause) for deed in deeds for clause in sentence)
        or any(_affirms(tell, [*sentence, *whole]) for tell in tells)
    )


def _did(deed: re.Pattern[str], clause: Clause) -> bool:
    """A kill with no doer is the wolves', as anyone may say, unless the speaker planned it."""
    return clause.owns(deed, by_default=clause.follows_me and bool(_PLANNING.search(clause.text)))


def _affirms(words: re.Pattern[str], sentence: Sequence[Clause]) -> bool:
    return any(clause.affirms(words) for clause in sentence)


def _says_i_am(names: str, sentence: Sequence[Clause]) -> bool:
    within, across = _being(names)
    said = ",".join("-" if clause.is_denial else clause.text for clause in sentence)
    return _affirms(within, sentence) or bool(across.search(said))


@lru_cache(maxsize=128)
def _being(names: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The speaker and a name with only filler between: in one clause, and across a comma."""
    # Atomic and bounded, so that no line makes the search backtrack for long.
    name, gap = f"(?>{names}){_NO_MORE}", f"(?>{_FILLER}){{0,10}}"
    # In 查杀我的是狼 and "whoever votes for me is a wolf", the speaker is only the object.
    subject = rf"(?<!for )(?<!against )(?!(?<=[杀投踩打刀保验出票推疑信])我[就才也都]?是){_ME}"
    ends = rf"{_ME}(?:[啊呀了]|自己|本人|(?:[和跟与、 ]|and|<\d+>)*)(?:$|,)"
    within = (
        rf"{subject}(?!<|的[就才也都]?是){gap}{name}|(?:我们|咱们)(?:{names})(?!人?杀)"
        rf"|(?:{names})牌?就?在我[手这]|^the {name}.{{0,30}} is me$"
        rf"|(?:{names}){gap}(?:{_IS}|包括|有|includes?){gap}{ends}"
        rf"|^(?:[作身]为|(?:speaking )?as|being){gap}{name}(?![^我]*[<你他她])|本狼"
    )
    across = (
        rf"(?:^|,){_ME}(?:是我)?{gap},{gap}{name}{gap}(?:$|,)|(?:{names}),(?=[^,]*<){gap}{ends}"
        rf"|(?:^|,){gap}(?:{names}){gap},{gap}{ends}"
        rf"|(?:{_IS}){gap}(?:{names}),(?:我也是|[和跟]我一样|me too|(?:just )?like me)(?:$|,)"
    )
    return re.compile(within), re.compile(across)
