"""The typed blanks of an action. Each checks a value and describes its legal values."""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Any, ClassVar, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.core.values import record
from rules.engines.core.wording import Refused, Who, Wording, _

NO_TARGET = _("You must choose a target player")
UNKNOWN_TARGET = _("The target player does not exist")
REPEATED_TARGET = _("You cannot choose the same player twice")
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")


@record
class Choice:
    value: str
    label: Wording


@record
class PickSeat:
    kind: ClassVar[str] = "seat"

    name: str
    seats: tuple[SeatId, ...]
    # Why each other seat at the table is barred. The actor is told, so no reason may be a secret.
    barred: Mapping[SeatId, Wording] = field(default_factory=dict)
    label: Wording = ""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(seat, Who(seat)) for seat in self.seats)

    def check(self, value: object) -> Any:
        if value is None or value == "":
            raise Refused(NO_TARGET)
        if not isinstance(value, str):
            raise Refused(UNKNOWN_TARGET)
        if value not in self.seats:
            raise Refused(self.barred.get(value, UNKNOWN_TARGET))
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.seats)}


@record
class PickSeats(PickSeat):
    """Exactly `count` different seats."""

    kind: ClassVar[str] = "seats"

    count: int = field(kw_only=True)

    def check(self, value: object) -> list[SeatId]:
        if not isinstance(value, list) or not value:
            raise Refused(NO_TARGET)
        picked = [PickSeat.check(self, seat) for seat in value]
        if len(set(picked)) < len(picked):
            raise Refused(REPEATED_TARGET)
        if len(picked) != self.count:
            raise Refused(_("%(rule)s (exactly %(count)s)", rule=NO_TARGET, count=self.count))
        return picked

    def schema(self) -> dict[str, Any]:
        return _array(PickSeat.schema(self), self.count, self.count)


@record
class Choose:
    kind: ClassVar[str] = "choice"

    name: str
    choices: tuple[Choice, ...]
    label: Wording = ""

    def check(self, value: object) -> Any:
        if not any(choice.value == value for choice in self.choices):
            raise Refused(_("Choose one of the options offered"))
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": [choice.value for choice in self.choices]}


@record
class ChooseMany(Choose):
    """Any of the choices, or none."""

    kind: ClassVar[str] = "choices"

    def check(self, value: object) -> list[str]:
        if value is None:
            return []
        if not isinstance(value, list):
            raise Refused(_("Choose one of the options offered"))
        picked = [Choose.check(self, item) for item in value]
        return list(dict.fromkeys(picked))

    def schema(self) -> dict[str, Any]:
        return _array(Choose.schema(self), 0, len(self.choices))


@record
class ChooseSome(Choose):
    """From `least` to `most` different choices."""

    kind: ClassVar[str] = "choices"

    least: int = field(kw_only=True)
    most: int = field(kw_only=True)

    def check(self, value: object) -> list[str]:
        # A form sends nothing when no box is ticked.
        items = [] if value is None else value
        if not isinstance(items, list):
            raise Refused(_("Choose one of the options offered"))
        picked = [Choose.check(self, item) for item in items]
        if len(set(picked)) < len(picked):
            raise Refused(_("You cannot choose the same option twice"))
        if self.least <= len(picked) <= self.most:
            return picked
        if self.least == self.most:
            raise Refused(_("Choose exactly %(count)s", count=self.most))
        raise Refused(_("Choose from %(least)s to %(most)s", least=self.least, most=self.most))

    def schema(self) -> dict[str, Any]:
        return _array(Choose.schema(self), self.least, self.most)


@record
class Say:
    kind: ClassVar[str] = "text"
    choices: ClassVar[tuple[Choice, ...]] = ()

    name: str
    label: Wording = ""
    required: bool = True
    max_length: int = 1000
    # What a form starts with.
    initial: str = ""

    def check(self, value: object) -> str:
        text = "" if value is None else value
        if not isinstance(text, str) or not is_storable(text):
            raise Refused(_("That is not plain text"))
        text = text.replace("\r\n", "\n").strip()
        if self.required and not text:
            raise Refused(_("Type something first"))
        if len(text) > self.max_length:
            raise Refused(_("Keep it within %(limit)s characters", limit=self.max_length))
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "minLength": int(self.required), "maxLength": self.max_length}


Field: TypeAlias = PickSeat | Choose | Say


def is_storable(text: str) -> bool:
    """PostgreSQL holds no NUL, and UTF-8 no lone surrogate."""
    return not _UNSTORABLE.search(text)


def _array(items: dict[str, Any], least: int, most: int) -> dict[str, Any]:
    return {
        "type": "array",
        "items": items,
        "minItems": least,
        "maxItems": most,
        "uniqueItems": True,
    }
