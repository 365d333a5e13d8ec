"""What a seat with something to hide must not say aloud."""

import re
from typing import Final

from rules.engines.core.wording import Bilingual, Wording, _
from rules.engines.werewolf.bot.hearing import I_AM, assertions, plain
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES

OWN_ROLE: Final = _("The line gives away the seat's hidden role.")
OWN_ALLIES: Final = _("The line gives away the seat's pack or lover.")

_BEING = (
    rf"(?:{I_AM}|(?:我们|咱们)(?:[两三四几]个|俩|都|就|才)*是?|我(?:这[个只匹]|拿[到的了是]+)"
    r"|^(?:作为|身为)(?:一[个名只匹])?(?![^我]*[<你他她])"
    r"|(?:我[和跟与](?:<\d+>|[、和])+|>[和跟与]我)都?是(?:一对)?"
    r"|\b(?:we are|we're|and i are|we|us|i am on|i'm on|i am with|i'm with) "
    r"(?:(?:the|all|both|two|three) )*|^ ?as (?:an?|the) )"
)
# A role's name may go on into something harmless: "I am the wolves' next victim".
_NO_MORE = r"(?!人?(?:的|眼|刀|杀|要|想|最|下)|'|s')"
_WOLF = r"[白黑]?狼|(?:white )?(?:were)?wol(?:f|ves)\b"
_NAMES: Final = {
    WOLVES: _WOLF,
    NEUTRAL: r"第三方|中立|neutral\b",
    "piper": r"魔笛手|吹笛[者人]|(?:pied )?piper\b",
    "jester": r"小丑|jester\b",
}
_WHEN = (
    r"(?:昨[晚夜天]|今[晚夜]|晚上|夜里|首夜|第.[晚夜]"
    r"|已经|一起|决定|准备|要|会|就|去|先|是|把<\d+>)*"
)
_DEEDS: Final = {
    WOLVES: rf"(?:我们?|咱们){_WHEN}(?:刀(?!口)|袭击|咬|杀[了的掉<])|我(?:在)?悍跳"
    r"|\b(?:we|i)(?: will|'ll| have)? (?:kill|attack)",
    "piper": rf"我{_WHEN}(?:魅惑|迷惑)|被我(?:魅惑|迷惑)|我的(?:魅惑|笛)"
    r"|\bi(?: will|'ll| have|'ve)?(?: already)? charm|\bmy (?:charm|pipe)",
    "jester": r"(?:投|票|放逐)我.{0,4}我就赢|我被(?:投|票|放逐).{0,4}就赢|^我就赢了"
    r"|\bi win (?:when|by)|vote me out and i win",
}
# A seat's own night work, by the kind of event that records it. Another's may be claimed falsely.
_WORK: Final = {
    "block_named": (r"阻拦|拦[了住下]|封[了锁]|灌醉", "block"),
    "jailed": (r"关押|关了", "jail"),
    "struck": (r"袭击|刀(?!口)|杀[了的掉<]", "attack|kill"),
    "poisoned": (r"毒[了的死<]", "poison"),
}
_SURVIVING = (
    r"我(?:只要|只需要?|只想)?活(?:着|下去|到最后).{0,3}就(?:能|算)?赢|^(?:杀|刀|毒)了?我.{0,6}炸"
    r"|\bi (?:only |just )?(?:win (?:by|if i) (?:surviv|stay|live|am alive)|need to survive)"
)
_THEFT = (
    rf"我{_WHEN}(?:偷|换|拿|选)[到的了成是]+(?:一?张)?(?:{_WOLF})"
    rf"|\bi (?:took|stole) (?:the|a) (?:{_WOLF})"
)
_PACK = re.compile(
    r"(?:我们?|咱们)的?(?:狼队|狼同伴|狼伙伴|队友|同伙)|^狼队友"
    r"|\b(?:my|our) (?:fellow (?:were)?wol|(?:were)?wolf|pack|team ?mate)"
)
_LOVE = re.compile(
    rf"{_BEING}(?:<\d+>的)?(?:情侣|恋人|lovers?\b|in love)|我的(?:情侣|恋人|爱人)|是我(?:情侣|恋人)"
    r"|我(?:也|就|会|要|得|跟着)*殉情|连了我|我[和跟与]<\d+>被?连|\bmy lover|\blinked (?:me|us)\b"
)


def slip(notes: SeatNotes, line: str) -> Wording:
    """What the line gives away, if anything. Denials, guesses and hearsay are allowed."""
    clauses = [clause for sentence in assertions(line) for clause in sentence]
    if notes.team != VILLAGE and notes.me not in (*notes.shown, *notes.unmasked):
        telling = _telling(notes)
        if any(map(telling.search, clauses)):
            return OWN_ROLE
    secrets = [_PACK] * (notes.team == WOLVES) + [_LOVE] * bool(notes.partners)
    return OWN_ALLIES if any(s.search(clause) for s in secrets for clause in clauses) else ""


def _telling(notes: SeatNotes) -> re.Pattern[str]:
    keys = (notes.team, notes.role)
    names = [_NAMES[key] for key in keys if key in _NAMES]
    # An editor may have renamed the role.
    if isinstance(name := notes.role_name, Bilingual):
        names += [re.escape(plain(text).strip()) for text in (name.zh, name.en) if text.strip()]
    deeds = [_DEEDS[key] for key in keys if key in _DEEDS]
    for zh, en in (_WORK[kind] for kind in sorted(notes.deeds & _WORK.keys())):
        deeds.append(rf"我{_WHEN}(?:{zh})|被我(?:{zh})|\bi(?: will|'ll| have|'ve)? (?:{en})")
    if notes.team == NEUTRAL:
        deeds.append(_SURVIVING)
    elif "thief_took" in notes.deeds:
        deeds.append(_THEFT)
    return re.compile("|".join([f"{_BEING}(?:{'|'.join(names)}){_NO_MORE}", *deeds]))
