"""What the text check reports."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from rules.engines.core.wording import Wording, _

# Each rule, and the audit dimension that it belongs to.
DIMENSIONS: Final = {
    "may": "D5",
    "random": "D5",
    "self-destroy": "D1",
    "step": "D1",
    "other-player": "D1",
    "own-side": "D1",
    "subject": "D1",
    "number": "D1",
    "comparison": "D1",
    "place": "D2",
    "card-kind": "D2",
    "restriction": "D2",
    "trigger": "D8",
    "timing": "D8",
    "attachment": "D10",
}


class Direction(StrEnum):
    TEXT_ONLY = "text-only"
    EFFECT_ONLY = "effect-only"
    # Both speak of it, and disagree.
    DIFFERS = "differs"


@dataclass(frozen=True)
class TextFinding:
    rule: str
    direction: Direction
    dimension: str
    message: Wording


def finding(rule: str, direction: Direction, message: Wording) -> TextFinding:
    return TextFinding(rule, direction, DIMENSIONS[rule], message)


def differs(rule: str, what: Wording, text: Wording, effect: Wording) -> TextFinding:
    message = _(
        "%(what)s: the text has “%(text)s”, but the effect has “%(effect)s”.",
        what=what,
        text=text,
        effect=effect,
    )
    return finding(rule, Direction.DIFFERS, message)


def text_only(rule: str, what: Wording) -> TextFinding:
    message = _("The text has this, but the effect does not: %(what)s.", what=what)
    return finding(rule, Direction.TEXT_ONLY, message)


def effect_only(rule: str, what: Wording) -> TextFinding:
    message = _("The effect has this, but the text never says so: %(what)s.", what=what)
    return finding(rule, Direction.EFFECT_ONLY, message)


def both_ways(
    rule: str, what: Wording, *, said: bool, done: bool, implied: bool = False
) -> list[TextFinding]:
    """`implied`: the text does not insist on it, but can be read so."""
    if said and not done:
        return [text_only(rule, what)]
    return [effect_only(rule, what)] if done and not (said or implied) else []
