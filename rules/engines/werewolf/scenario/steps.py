"""A scenario's steps. Each is one row of the form, and its kind says which blanks it has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.fields import is_storable
from rules.engines.core.wording import Refused, Text, Wording, _

MOST_STEPS: Final = 200
# As the actor of a move: each seat that is asked for it.
ALL_ASKED: Final = "@all"

# How a refused move's targets are sent, to try what no phone would send.
Sent: TypeAlias = Literal["", "missing", "null", "bare"]
SENT: Final[Mapping[Sent, Text]] = {
    "": _("sent as a phone would"),
    "missing": _("with the targets left out"),
    "null": _("with null for the targets"),
    "bare": _("with a target outside any list"),
}


class ScenarioStep(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_max_length=300, allow_inf_nan=False)

    kind: str
    # Who moves, or whose screen is looked at.
    seat: str = ""
    # An action type, mark, winner or the like, as the engine names it.
    what: str = ""
    seats: tuple[str, ...] = Field((), max_length=24)
    text: str = ""
    count: int | None = Field(None, ge=0, le=24, strict=True)
    value: bool | int | float | str | None = None
    sent: Sent = ""


@dataclass(frozen=True, slots=True)
class StepKind:
    label: Text
    expects: bool = True
    # Who may stand in `seat` besides a seat. None where the kind has no such blank.
    seat: tuple[str, ...] | None = None
    # The part of the vocabulary that `what` comes from.
    what: str = ""
    # "targets" are a move's, in order. A "set" is of seats at the table.
    seats: Literal["", "targets", "set"] = ""
    seats_label: Wording = ""
    text_label: Wording = ""
    others: tuple[str, ...] = ()

    @property
    def blanks(self) -> tuple[str, ...]:
        has = {
            "seat": self.seat is not None,
            "what": self.what,
            "seats": self.seats,
            "text": self.text_label,
        }
        return (*(name for name, present in has.items() if present), *self.others)


_VIEWERS = (DM, SCREEN)
_REFUSAL = _("The refusal, word for word (optional)")
_EXACTLY = _("Exactly these seats")

KINDS: Final = {
    "move": StepKind(_("Make a move"), False, (ALL_ASKED, DM), "actions", "targets"),
    "until": StepKind(_("Play on until a move is asked for"), False, what="actions"),
    "dawn": StepKind(_("Play on to dawn"), False),
    "night": StepKind(_("Play on to the next night"), False),
    "again": StepKind(
        _("Start again with an option changed"), False, None, "options", others=("value",)
    ),
    "dead": StepKind(_("Expect: who is dead"), seats="set", seats_label=_EXACTLY),
    "wins": StepKind(
        _("Expect: who wins"),
        what="winners",
        seats="set",
        seats_label=_("Winning seats (optional)"),
    ),
    "ends": StepKind(_("Expect: why the game ends"), what="reasons"),
    "goes_on": StepKind(_("Expect: the game goes on")),
    "phase": StepKind(_("Expect: the phase"), what="phases"),
    "refused": StepKind(
        _("Expect: a move is refused now"),
        True,
        (DM,),
        "actions",
        "targets",
        "",
        _REFUSAL,
        ("sent",),
    ),
    "refused_all_night": StepKind(
        _("Expect: a move is refused until dawn"), True, (DM,), "actions", "targets", "", _REFUSAL
    ),
    "asked": StepKind(
        _("Expect: a seat is asked for a move"),
        seat=(),
        what="actions",
        seats="set",
        seats_label=_("Legal targets (optional)"),
        others=("count",),
    ),
    "marked": StepKind(_("Expect: who wears a mark"), True, _VIEWERS, "marks", "set", _EXACTLY),
    "listed": StepKind(
        _("Expect: who is on a role's list"), True, _VIEWERS, "lists", "set", _EXACTLY
    ),
    "told": StepKind(
        _("Expect: who is told a line"),
        what="events",
        seats="set",
        seats_label=_EXACTLY,
        text_label=_("The line, word for word (optional)"),
    ),
    "unseen": StepKind(_("Expect: a word is not shown"), seat=_VIEWERS, text_label=_("The word")),
}


def read_steps(rows: object, seats: Sequence[str]) -> tuple[ScenarioStep, ...]:
    """Raises Refused, naming the step at fault."""
    if not isinstance(rows, list | tuple) or len(rows) > MOST_STEPS:
        raise Refused(_("A scenario has a list of at most %(limit)s steps", limit=MOST_STEPS))
    steps = []
    for number, row in enumerate(rows, start=1):
        try:
            steps.append(_read_step(row, seats))
        except Refused as refusal:
            raise Refused(_("Step %(number)s: %(why)s", number=number, why=refusal.text)) from None
    return tuple(steps)


def _read_step(row: object, seats: Sequence[str]) -> ScenarioStep:
    try:
        step = ScenarioStep.model_validate(row)
    except ValidationError as error:
        place = error.errors()[0]["loc"]
        raise _unfit(str(place[0])[:40] if place else "kind") from None
    if step.kind not in KINDS:
        raise _unfit("kind")
    kind = KINDS[step.kind]
    for name, value in step.model_dump(exclude_defaults=True, exclude={"kind"}).items():
        texts = value if isinstance(value, tuple) else (str(value),)
        if name not in kind.blanks or not all(map(is_storable, texts)):
            raise _unfit(name)
    if kind.seat is not None and step.seat not in (*seats, *kind.seat):
        raise Refused(_("choose a seat at this table"))
    if kind.seats == "set" and not set(step.seats) <= set(seats):
        raise Refused(_("it names a seat that is not at this table"))
    if (kind.what and not step.what) or (step.kind == "unseen" and not step.text.strip()):
        raise Refused(_("a blank is still to be filled in"))
    return step


def _unfit(name: str) -> Refused:
    return Refused(_("“%(name)s” cannot take that value here", name=ascii(name)[1:-1]))
