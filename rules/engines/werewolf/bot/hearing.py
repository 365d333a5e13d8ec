"""What a speech claims, read from its text alone, in Chinese or English."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot.discoveries import Pair
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES
from rules.text.normalising import caseless
from rules.text.numerals import amount
from rules.text.sentences import UP_TO_A_STOP

# Each role's id, then its names.
Names: TypeAlias = tuple[tuple[str, ...], ...]

ROLE_WORDS: Final = {
    "seer": "预言家|先知|seer",
    "witch": "女巫|witch",
    "hunter": "猎人|hunter",
    "doctor": "医生|doctor",
    "bodyguard": "守卫|bodyguard",
    "vigilante": "义警|vigilante",
    "idiot": "白痴|idiot",
    "cupid": "丘比特|cupid",
    "villager": "平民|村民|villager",
}
I_AM: Final = (
    r"(?:(?:我|本人)(?:这里|这边|自己|其实|确实|真的|的确|就|才|也|的身份|的底牌|身份|底牌)*"
    r"(?:是|跳|就是)(?:全场|唯一|真正|真|那个|一[个名张只匹头]|[个只匹]|的)*"
    r"|\b(?:i am|i'?m|my (?:role|card) is) "
    r"(?:(?:actually|really|also|just|in fact|one of|the|an?|real|true|only|plain|your) )*)"
)

_SEAT = re.compile(
    r"(?:\b(?:seat|player|number) ?|(?<![a-z])p|#)(\d{1,2})(?!\d)"
    r"|(?<!\d)(\d{1,2}) ?号(?:玩家|位)?|(?<!\d)(\d{1,2})(?=、\d)"
    r"|(二十|十?[一二三四五六七八九]|十)号(?:玩家|位)?"
    # A bare number, unless it counts something.
    r"|(?<![\d第])(?<!night )(?<!day )(\d{1,2})"
    r"(?!\d| ?(?:[个只匹头张票天晚夜轮人次狼]|wol|werewol|vote|night|day|st\b|nd\b|rd\b|th\b))"
)
_CLAUSE_END = re.compile(r"[,;:。.!]|但是?|不过|所以|\bbut\b|\bso\b")
_SUPPOSING = re.compile(r"如果|假如|要是|假设|就算|即使|万一|难道|凭什么|\b(?:if|suppose|why)\b")
_ASKING = re.compile(r"\?|吗")
_HEARSAY = re.compile(
    r"(?:>|[你他她谁]们?|有人|大家)[^<我]{0,3}(?:说|报|觉得|认为|以为|怀疑|验|给|发)|>的"
    r"|(?:>|\b(?:you|he|she|they|someone)) (?:\w+ )?(?:sa(?:ys?|id)|claim|think|check|call|report)"
    r"|according to"
)
_HEDGE = re.compile(r"觉得|怀疑|可能|也许|像|感觉|认为|\b(?:think|suspect|maybe|might|probably)\b")
_NEGATION = re.compile(r"[不别没]|n't|\b(?:not|never|no)\b")
_CHECKING = re.compile(
    r"我.{0,6}(?:验|查了|查的)|^(?:昨[晚夜天]|首夜|第.[晚夜])?查?验|\b(?:i|my) (?:\w+ )?check"
    r"|我夜里得知|\bi learned at night"
)
_SEATS = r"<\d+>(?: ?(?:、|和|跟|与|and|&)? ?<\d+>)*"
_TERMS = re.compile(
    rf"(?P<seats>{_SEATS})|(?P<{WOLVES}>查杀|狼|wol(?:f|ves))"
    rf"|(?P<{VILLAGE}>金水|好人|\b(?:good|village|innocent|clear))|(?P<{NEUTRAL}>第三方|中立|neutral)"
)
_JARGON = re.compile(r"查杀|金水|\bcleared\b")
_VOTING = re.compile(
    r"(?:投票?|出|归票?|票|放逐|\bvot(?:e|ing)(?: out| for| is for| goes to| stays on)? )给?<(\d+)>"
)
_SAVED = re.compile(r"(?:救了|救过|银水是?|\bi saved )<(\d+)>|<(\d+)>是?(?:我的)?银水")
_IMPLICATED = re.compile(
    r"(?:我(?:看到|看见)|\bi saw )<(\d+)>(?:去| go| visit)"
    r"|(?:我(?:调查[了过]?|查明)|\bi investigated )<(\d+)>"
    r"(?:(?:结果)?是?可疑| and found (?:it|them) suspicious)"
)
_PAIR = re.compile(
    r"<(\d+)>(?:[和跟与、]| and )<(\d+)>"
    r"(?:(?P<unlike>不[是在]?同一?个?阵营|阵营不同| are on different teams)"
    r"|[是在]?同一?个?阵营|阵营相同| are on the same team)"
)


@dataclass(frozen=True, slots=True)
class Heard:
    role: str | None
    # Each seat with the team that a check is said to have shown.
    checks: tuple[tuple[SeatId, str], ...]
    # Called wolves as a matter of opinion.
    accused: tuple[SeatId, ...]
    saved: SeatId | None
    vote: SeatId | None
    # Said to have been seen at a victim's door, or found suspicious.
    implicated: tuple[SeatId, ...] = ()
    pairs: tuple[Pair, ...] = ()


def plain(text: str) -> str:
    """The text as patterns meet it: in lower case, with seats as `<3>`."""
    text = caseless(text).replace("’", "'")
    text = _SEAT.sub(_seat_token, re.sub(r"[^\S\n]+", " ", re.sub("[<>]", " ", text)))
    text = re.sub(r"(?<=[一-鿿]) | (?=[一-鿿])", "", text)
    # In 给4号发金水 the seat is not the one who gives the result.
    return re.sub(r"(给<\d+>)发", r"\1", text)


def assertions(text: str) -> Iterator[list[str]]:
    """Each sentence's clauses, with seats as `<3>`, less questions, suppositions and hearsay."""
    for sentence in UP_TO_A_STOP.findall(plain(text)):
        clauses = []
        for clause in filter(str.strip, _CLAUSE_END.split(sentence)):
            if _SUPPOSING.search(clause):
                break
            if not (_ASKING.search(clause) or _HEARSAY.search(clause)):
                clauses.append(clause)
        yield clauses


@lru_cache(maxsize=4096)
def hear(text: str, names: Names = ()) -> Heard:
    """`names` are the board's own, which an editor may have written."""
    implicated: list[SeatId] = []
    pairs: list[Pair] = []
    role = saved = vote = None
    checks: dict[SeatId, str] = {}
    accused: list[SeatId] = []
    # Said to have been checked, with the result still to come.
    waiting: list[SeatId] = []
    for clauses in assertions(text):
        # The sentence after a claim may still be its result.
        checking = bool(waiting) or (role == "seer" and not checks)
        for clause in clauses:
            claimed = _claimed(clause, names)
            role = claimed or role
            checking = checking or claimed == "seer" or bool(_CHECKING.search(clause))
            is_check = (checking or _JARGON.search(clause)) and not _HEDGE.search(clause)
            verdicts, waiting = _verdicts(clause, waiting)
            if is_check:
                checks |= verdicts
            else:
                accused += [seat for seat, team in verdicts.items() if team == WOLVES]
            if not _HEDGE.search(clause):
                implicated += [f"p{m[1] or m[2]}" for m in _IMPLICATED.finditer(clause)]
                pairs += [(f"p{m[1]}", f"p{m[2]}", not m["unlike"]) for m in _PAIR.finditer(clause)]
            if found := _SAVED.search(clause):
                saved = f"p{found[1] or found[2]}"
            if (found := _VOTING.search(clause)) and _is_own_wish(clause[: found.start()]):
                vote = f"p{found[1]}"
    results = tuple(checks.items())
    return Heard(role, results, tuple(accused), saved, vote, tuple(implicated), tuple(pairs))


@lru_cache(maxsize=4096)
def _claimed(clause: str, names: Names) -> str | None:
    return next((role for role, said in _claims(names) if said.search(clause)), None)


@lru_cache(maxsize=64)
def _claims(names: Names) -> list[tuple[str, re.Pattern[str]]]:
    """The board's names come first, the longest leading: 先知 is the seer only with no oracle."""
    own = [(role, plain(name).strip()) for role, *said in names for name in said if name.strip()]
    own.sort(key=lambda entry: -len(entry[1]))
    words = [*((role, re.escape(name)) for role, name in own), *ROLE_WORDS.items()]
    claim = r"{0}(?:{1})(?!的|验|查|'s)|^(?:我(?:{1})$| ?(?:{1})(?:在这|是我| here))"
    return [(role, re.compile(claim.format(I_AM, said))) for role, said in words]


def _seat_token(found: re.Match[str]) -> str:
    number = next(group for group in found.groups() if group)
    return f"<{int(number if number.isdecimal() else amount(number) or 0)}>"


def _verdicts(clause: str, waiting: list[SeatId]) -> tuple[dict[SeatId, str], list[SeatId]]:
    """Seats paired with teams, and the seats whose team may come in the next clause."""
    groups: list[list[SeatId]] = []
    teams: list[str] = []
    for term in _TERMS.finditer(clause):
        if term.lastgroup == "seats":
            groups.append([f"p{number}" for number in re.findall(r"\d+", term[0])])
        else:
            teams.append(str(term.lastgroup))
    if not teams:
        return {}, groups[-1] if groups and _CHECKING.search(clause) else []
    if _NEGATION.search(clause):
        teams = [VILLAGE] if teams == [WOLVES] and not _JARGON.search(clause) else []
    if not groups and not re.search(I_AM, clause):
        groups = [waiting]
    if len(groups) == 1:
        teams = teams[:1]
    if len(groups) != len(teams):
        return {}, []
    return {seat: team for seats, team in zip(groups, teams, strict=True) for seat in seats}, []


def _is_own_wish(before: str) -> bool:
    is_anothers = "<" in before and not re.search(r"我|\bi\b", before)
    return not (is_anothers or _NEGATION.search(before))
