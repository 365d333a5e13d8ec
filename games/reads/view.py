"""A projection: all that one viewer may know. Pages read it as it is, and the API as JSON.

Its text is still the engines' wordings. Projections of one move share their parts: change none.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import groupby
from typing import Any
from unicodedata import east_asian_width

from games.reads.evening import Evening
from games.reads.log import LogLine
from games.reads.offers import Offer
from rules.common.translation import Worder
from rules.engines.core.actors import SeatId
from rules.engines.core.engine import LineupEntry, Result
from rules.engines.core.fields import Choice, Field, Say
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Wording

FOR_PAGES = {"json": False}
LINES_TO_READ_ALOUD = 6
# Four Chinese characters, or eight letters.
NAME_COLUMNS = 8


@dataclass(frozen=True, slots=True)
class SeatEntry:
    id: SeatId
    number: int
    label: str
    blurb: str
    name: str
    # The label with the player's name.
    called: str
    taken: bool
    ai: bool

    @property
    def has_no_phone(self) -> bool:
        """Then the DM answers for it."""
        return not (self.taken or self.ai)

    @property
    def is_occupied(self) -> bool:
        return self.taken or bool(self.name)

    @property
    def has_long_name(self) -> bool:
        """Whether it needs more than one line of a seat's token on a phone."""
        widths = (2 if east_asian_width(each) in "WF" else 1 for each in self.name)
        return sum(widths) > NAME_COLUMNS


@dataclass(frozen=True, slots=True)
class Countdown:
    seconds: int
    deadline: str | None
    paused_at: int | None


@dataclass(frozen=True, slots=True)
class SpokenCall:
    number: int
    lines: Sequence[Wording]
    heard: bool


@dataclass(frozen=True, slots=True)
class NarrationView:
    call: SpokenCall | None


@dataclass(slots=True)
class DmPart:
    version: int
    paused: bool
    approve_lines: bool
    ai_tokens: int
    ai_token_cap: int | None
    ai_trouble: str
    ai_trouble_label: Wording
    audit: Mapping[str, object] | None
    cue: Sequence[Wording]
    deck: Sequence[Choice]
    # What seats owe, and the extras of seats that have no phone.
    waiting: Sequence[Offer]
    voices: Sequence[Offer]
    # The extras that any person may call out across the table, such as a self-reveal.
    called_out: Sequence[Offer] = field(default=(), metadata=FOR_PAGES)

    @property
    def owing(self) -> set[SeatId]:
        return {offer.seat for offer in self.waiting}

    @property
    def card_counts(self) -> list[tuple[Wording, int]]:
        return [(label, len([*same])) for label, same in groupby(self.deck, lambda c: c.label)]

    def voices_in(self, slot: str) -> list[Offer]:
        return [offer for offer in self.voices if offer.prompt.slot == slot]

    def called_out_in(self, slot: str) -> list[Offer]:
        return [offer for offer in self.called_out if offer.prompt.slot == slot]


@dataclass(slots=True, eq=False)
class Projection:
    id: str
    room_code: str
    game: str
    title: Wording
    # "dm", "screen" or "seat".
    viewer: str
    seat: SeatId | None
    status: str
    phase: str
    phase_label: Wording
    mood: str
    result: Result | None
    seats: Mapping[SeatId, SeatEntry]
    auto_host: bool
    # Only the taps on a step that is put to everyone. Who owes a move may be a secret.
    awaited: Sequence[SeatId]
    narration: NarrationView | None
    can_narrate: bool
    evening: Evening
    ai_kind: str | None
    options: Mapping[str, object]
    house_rules: Sequence[Wording]
    # Empty once dealt, when the engine's own part has it.
    lineup: Sequence[LineupEntry]
    prompts: Sequence[Offer]
    extras: Sequence[Offer]
    timer: Countdown | None
    # The engine's own part.
    table: Any
    log: Sequence[LogLine]
    recap: Sequence[LogLine] | None
    # The latest public lines, which are the same for every viewer.
    public_log: Sequence[LogLine] = field(metadata=FOR_PAGES)
    read_public_table: Callable[[], Any] = field(metadata=FOR_PAGES)
    worder: Worder = field(metadata=FOR_PAGES)
    dm: DmPart | None = None
    # These two are a seat's.
    notes: str | None = None
    eyes_closed: bool | None = None

    @property
    def me(self) -> SeatEntry | None:
        return self.seats[self.seat] if self.seat else None

    @property
    def is_night(self) -> bool:
        return self.mood == "night"

    @property
    def is_only_person(self) -> bool:
        """Whether every other seat is the AI's."""
        return all(seat.ai for seat in self.seats.values() if seat.id != self.seat)

    @property
    def plays_alone(self) -> bool:
        """Then there is nobody to hide the screen from."""
        return self.auto_host and self.is_only_person

    @property
    def public_table(self) -> Any:
        """`table` as the big screen has it. Regions made from it are rendered once for everyone."""
        return self.read_public_table()

    @property
    def seats_with_no_phone(self) -> set[SeatId]:
        return {seat.id for seat in self.seats.values() if seat.has_no_phone}

    @property
    def ai_lines(self) -> list[LogLine]:
        """What AI seats have just said in public."""
        ai = {seat.id for seat in self.seats.values() if seat.ai}
        recent = self.public_log[-LINES_TO_READ_ALOUD:] if ai else ()
        return [line for line in recent if line.data.get("text") and line.data.get("seat") in ai]

    def extras_in(self, slot: str) -> list[Offer]:
        return [offer for offer in self.extras if offer.prompt.slot == slot]

    def as_json(self) -> dict[str, Any]:
        view: dict[str, Any] = _fields_of(self) | {"seats": list(self.seats.values())}
        view |= {name: list(map(_prompt, view[name])) for name in ("prompts", "extras")}
        if self.dm:
            dm = view["dm"] = _fields_of(self.dm)
            for name in ("waiting", "voices"):
                dm[name] = [{"seat": offer.seat, **_prompt(offer)} for offer in dm[name]]
        for name in ("dm", "notes", "eyes_closed"):
            if view[name] is None:
                del view[name]
        worded: dict[str, Any] = Worder(self.worder.names).to_json(view)
        return worded


def _fields_of(part: Projection | DmPart) -> dict[str, Any]:
    return {f.name: getattr(part, f.name) for f in fields(part) if f.metadata != FOR_PAGES}


def _prompt(offer: Offer) -> dict[str, object]:
    prompt = offer.prompt
    return {
        "id": offer.id,
        "title": prompt.title,
        "hint": prompt.hint,
        "slot": prompt.slot,
        "actions": [_action(action) for action in prompt.actions],
    }


def _action(action: Action) -> dict[str, object]:
    return {
        "actionType": action.type,
        "label": action.label,
        "schema": action.schema(),
        "fields": [_field(blank) for blank in action.fields],
        "minor": action.minor,
        "confirm": action.confirm,
    }


def _field(blank: Field) -> dict[str, object]:
    return {
        "name": blank.name,
        "kind": blank.kind,
        "label": blank.label,
        "choices": blank.choices,
        "initial": blank.initial if isinstance(blank, Say) else "",
    }
