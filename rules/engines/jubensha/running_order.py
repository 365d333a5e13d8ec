"""The phases that a table plays, worked out from whatever the script gives."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.script import Script
from rules.text.normalising import plain


class PhaseKind(Enum):
    OPENING = auto()
    INTRODUCTIONS = auto()
    OPEN = auto()
    SEARCH = auto()
    STATEMENTS = auto()
    REVEAL = auto()


@dataclass(frozen=True, slots=True)
class Round:
    """A phase as it is played."""

    id: str
    name: Wording
    kind: PhaseKind
    # Public once the phase begins.
    rule: Wording = ""
    # Each seat's searches; none outside a search round.
    action_points: int = 0
    minutes: int = 0
    private_talks: bool = False

    @property
    def calls_each_seat(self) -> bool:
        return self.kind in (PhaseKind.INTRODUCTIONS, PhaseKind.STATEMENTS)

    def is_called(self, text: str) -> bool:
        names = (self.id, self.name) if isinstance(self.name, str) else (self.id,)
        return plain(text) in map(plain, names)

    def is_loosely_called(self, text: str) -> bool:
        """Whether one of the text and the name begins the other, as 第二幕 does 第二幕·白马滩."""
        if not isinstance(self.name, str):
            return False
        short, long = sorted((plain(text), plain(self.name)), key=len)
        # "Act 1" does not begin "Act 10".
        splits_a_word = _INSIDE_A_WORD.match(long, max(len(short) - 1, 0))
        return bool(short) and long.startswith(short) and not splits_a_word


@dataclass(frozen=True, slots=True)
class RunningOrder:
    rounds: tuple[Round, ...]
    reveal: int
    # The round whose next step offers the clues that are still unreleased.
    last_call_for_clues: int

    def index_of(self, phase: str) -> int | None:
        """The first round with this id, or else this name. A script's own beats our opening."""
        indexes = (*range(1, len(self.rounds)), 0)
        by_id = (i for i in indexes if plain(self.rounds[i].id) == plain(phase))
        by_name = (i for i in indexes if self.rounds[i].is_called(phase))
        return next(by_id, next(by_name, None))


_LONGEST_TIMER_MINUTES = 24 * 60
_INSIDE_A_WORD = re.compile(r"[a-z]{2}|[0-9]{2}|[一二三四五六七八九十]{2}")

_OPENING = Round("opening", _("Opening"), PhaseKind.OPENING)
_REVEAL = Round("reveal", _("The reveal"), PhaseKind.REVEAL)
_INTRODUCTIONS = Round(
    "self-intro",
    _("Introductions"),
    PhaseKind.INTRODUCTIONS,
    _("Each player in turn introduces their character."),
)
_INQUIRY = Round("inquiry", _("Questioning"), PhaseKind.OPEN, _("Anyone may ask anyone anything."))
_SEARCH = Round(
    "search", _("The search"), PhaseKind.SEARCH, _("Read the clues and talk over what they mean.")
)
_STATEMENTS = Round(
    "final", _("Final statements"), PhaseKind.STATEMENTS, _("Each player in turn has a last say.")
)

_SIGNS = {
    PhaseKind.INTRODUCTIONS: re.compile(r"(?<![a-z])intro(s|ductions?)?(?![a-z])|自述|自我介绍"),
    PhaseKind.SEARCH: re.compile(r"(?<![a-z])(search|clue|evidence|investigat)|搜证|搜查|线索"),
    PhaseKind.STATEMENTS: re.compile(
        r"^final$|statement|^发言|(最终|最后|总结|轮流)发言|陈述|陈词"
    ),
}
_OPENING_SIGN = re.compile(
    r"^(the )?(opening|prologue)|^before (you|we) (start|begin)|^(开场|开局|开本|开始前|序幕)"
)
_VOTE_SIGN = re.compile(r"vot(e|ing)|accus|投票|投凶|指认")
_REVEAL_SIGN = re.compile(r"^(the |final )?(reveal|truth|solution|debrief)$|复盘|揭晓|真相$|揭秘")


def running_order(script: Script) -> RunningOrder:
    rounds = [_OPENING, *(_own_phases(script) or _briefing_steps(script) or _default(script))]
    reveal = _find_reveal(rounds)
    if reveal is None:
        reveal = len(rounds)
        rounds.append(_REVEAL)
    else:
        rounds[reveal] = replace(rounds[reveal], kind=PhaseKind.REVEAL, action_points=0)
    return RunningOrder(tuple(rounds), reveal, _last_call_for_clues(rounds[:reveal]))


def names_the_opening(text: str) -> bool:
    return bool(_OPENING_SIGN.search(plain(text)))


def names_the_vote(text: str) -> bool:
    return bool(_VOTE_SIGN.search(plain(text)))


def _own_phases(script: Script) -> list[Round]:
    return [
        Round(
            id=phase.id.strip() or f"phase-{number}",
            name=phase.name or _name_for(phase.id.strip()) or _("Phase %(number)s", number=number),
            kind=PhaseKind.SEARCH if phase.action_points else _kind(phase.id, phase.name),
            rule=phase.rule,
            action_points=max(phase.action_points or 0, 0),
            minutes=min(max(phase.minutes or 0, 0), _LONGEST_TIMER_MINUTES),
            private_talks=bool(phase.private_talks),
        )
        for number, phase in enumerate(script.phases, 1)
    ]


def _name_for(phase_id: str) -> Wording:
    """For a phase with no name: ours if it has one of our ids, so that no table reads `final`."""
    ours = (_OPENING, _INTRODUCTIONS, _INQUIRY, _SEARCH, _STATEMENTS, _REVEAL)
    return next((each.name for each in ours if each.id == phase_id), phase_id)


def _briefing_steps(script: Script) -> list[Round]:
    return [
        Round(f"step-{number}", step.at or _("Phase %(number)s", number=number), _kind(step.at))
        for number, step in enumerate(script.briefing.steps, 1)
    ]


def _default(script: Script) -> list[Round]:
    return [_INTRODUCTIONS, _INQUIRY, *([_SEARCH] if script.clues else []), _STATEMENTS]


def _kind(*names: str) -> PhaseKind:
    kinds = (kind for name in names for kind, sign in _SIGNS.items() if sign.search(plain(name)))
    return next(kinds, PhaseKind.OPEN)


def _says(sign: re.Pattern[str], round_: Round) -> bool:
    return any(isinstance(n, str) and sign.search(plain(n)) for n in (round_.id, round_.name))


def _find_reveal(rounds: list[Round]) -> int | None:
    """Only an epilogue may follow the reveal: a wrong guess would tell the truth in mid-game."""
    last = len(rounds) - 1
    for index in range(last, 0, -1):
        if plain(rounds[index].id) == "reveal":
            return index
        if rounds[index].kind is not PhaseKind.OPEN or _says(_VOTE_SIGN, rounds[index]):
            break
    return (
        last if rounds[last].kind is PhaseKind.OPEN and _says(_REVEAL_SIGN, rounds[last]) else None
    )


def _last_call_for_clues(rounds: list[Round]) -> int:
    latest = {round_.kind: index for index, round_ in enumerate(rounds)}
    return latest.get(PhaseKind.SEARCH, latest.get(PhaseKind.STATEMENTS, len(rounds)) - 1)
