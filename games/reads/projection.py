"""The one exit: every page, stream and API reply is made from what `project` returns."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from games.reads import auditor, evening, log, offers
from games.reads.access import Access
from games.reads.offers import Offer
from games.reads.table import Table
from games.registry import GAMES
from rules.common.translation import Worder, to_json, word
from rules.engines.core.actors import DM, SCREEN, SeatId, Viewer, is_seat
from rules.engines.core.bot import Sight, sight_of
from rules.engines.core.engine import View
from rules.engines.core.fields import Field, Say
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Bilingual, Wording, _

Projection = dict[str, Any]

TROUBLES = {
    "timeout": _("The model was too slow, so the built-in rules made the last move."),
    "rate-limited": _("The model's server is busy, so the built-in rules made the last move."),
    "server-error": _("The model's server failed, so the built-in rules made the last move."),
    "unreachable": _("The model cannot be reached, so the built-in rules made the last move."),
    "bad-answer": _("The model's answer was unusable, so the built-in rules made the last move."),
    "guarded": _("The guard stopped the model's line, so the built-in rules made the last move."),
    "token-cap": _("This table has used up its tokens. The built-in rules play from here on."),
}
LOBBY = View(phase="lobby", phase_label=_("Taking seats"), result=None, table=None)


def project_for(access: Access) -> Projection:
    table = Table.read(access.session_id)
    return project(table, table.viewer(access))


def project(table: Table, viewer: Viewer) -> Projection:
    """Plain JSON, in the active language."""
    return Projector(table).project(viewer)


class Projector:
    """Projects one reading in the active language. Projections share parts: change none."""

    def __init__(self, table: Table) -> None:
        self.table, self.worder = table, Worder(table.names())
        self._tails = log.Tails(table, self.worder)
        # The same for every viewer.
        self._seats = self.worder.to_json(_seats(table, self.worder.names))
        self._options = table.options.model_dump()
        self._house_rules = list(_house_rules(table))

    @cached_property
    def _recap(self) -> list[log.LogLine]:
        return log.recap(self.table)

    def project(self, viewer: Viewer) -> Projection:
        table, session, to_json = self.table, self.table.session, self.worder.to_json
        view = LOBBY if table.in_lobby else table.engine.view(table.state, viewer)
        ai_kind = "model" if table.model_server else "rules"
        extras = offers.extras(table, viewer)
        if is_seat(viewer):
            extras.append(offers.notes(table, viewer))
        projection: Projection = {
            "id": str(session.id),
            "room_code": session.room_code,
            "game": session.game,
            "title": to_json(Bilingual(session.title_zh, session.title_en)),
            "viewer": {DM: "dm", SCREEN: "screen"}.get(viewer, "seat"),
            "seat": viewer if is_seat(viewer) else None,
            "status": session.status,
            "phase": view.phase,
            "phase_label": to_json(view.phase_label),
            "mood": view.mood,
            "result": to_json(view.result),
            "seats": self._seats,
            "auto_host": session.auto_host,
            # Only the taps on a step that is put to everyone. Who owes a move may be a secret.
            "awaited": list(table.awaited),
            "narration": to_json(_narration(table, viewer)),
            "can_narrate": table.can_narrate,
            "evening": to_json(evening.summary(table, viewer)),
            "ai_kind": ai_kind if table.computer_seats else None,
            "options": to_json(self._options),
            "house_rules": to_json(self._house_rules),
            "prompts": to_json([_prompt(offer) for offer in offers.owed(table, viewer)]),
            "extras": to_json([_prompt(offer) for offer in extras]),
            "timer": _timer(table, viewer),
            "table": to_json(view.table),
            "log": self._tails.of(viewer),
            "recap": to_json(self._recap) if view.result else None,
        }
        if viewer == DM:
            projection["dm"] = to_json(_dm_part(table, view))
        elif is_seat(viewer):
            projection["notes"] = table.seats[viewer].notes
            projection["eyes_closed"] = view.mood == "night" and _is_kept_asleep(table, viewer)
        return projection


def project_history(access: Access) -> list[dict[str, Any]]:
    table = Table.read(access.session_id)
    lines: list[dict[str, Any]] = to_json(log.history(table, table.viewer(access)), table.names())
    return lines


def _seats(table: Table, names: Mapping[str, str]) -> list[dict[str, object]]:
    return [
        {
            "id": place.id,
            "number": seat.position + 1,
            "label": place.label,
            "blurb": place.blurb,
            "name": seat.name,
            "called": names[place.id],
            "taken": bool(seat.token_digest),
            "ai": seat.is_ai,
        }
        for place, seat in zip(table.places, table.seats.values(), strict=False)
    ]


def _house_rules(table: Table) -> Iterator[Wording]:
    """The options that differ from the game's own defaults."""
    options = type(table.options)
    for name, value in table.options:
        if value != options.model_fields[name].default and table.engine.option_matters(name):
            about = options.about(name)
            yes_or_no = _("yes") if value else _("no")
            said = yes_or_no if isinstance(value, bool) else about.choices.get(value, value)
            yield _("%(option)s: %(value)s", option=about.label, value=said)


def _dm_part(table: Table, view: View) -> dict[str, object]:
    without_phone = [
        seat_id for seat_id, seat in table.seats.items() if not (seat.token_digest or seat.is_ai)
    ]
    # Those whom the DM answers for come first. Otherwise it is the engine's order of moving.
    actors = dict.fromkeys(prompt.actor for prompt in table.owed if is_seat(prompt.actor))
    owing = sorted(actors, key=lambda seat: seat not in without_phone)
    return {
        "version": table.session.entry_count,
        "paused": table.session.paused,
        "approve_lines": table.session.approve_lines,
        "ai_tokens": table.session.ai_tokens,
        "ai_token_cap": table.model_server.token_cap if table.model_server else None,
        "ai_trouble": table.session.ai_trouble,
        "ai_trouble_label": TROUBLES.get(table.session.ai_trouble, ""),
        "audit": auditor.panel(table),
        "cue": view.cue,
        "deck": table.engine.deck(),
        "waiting": [
            {"seat": seat, **_prompt(offer)} for seat in owing for offer in offers.owed(table, seat)
        ],
        "voices": [
            {"seat": seat, **_prompt(offer)}
            for seat in without_phone
            for offer in offers.extras(table, seat)
        ],
    }


def _narration(table: Table, viewer: Viewer) -> dict[str, object] | None:
    """Only the call being spoken: those behind it would tell that a seat has answered."""
    if table.narration is None:
        return None
    if is_seat(viewer) or not table.narration.calls:
        return {"call": None}
    call = table.narration.calls[0]
    lines = [Bilingual(*line) for line in call.lines]
    return {"call": {"number": call.number, "lines": lines, "heard": call.heard_at is not None}}


def _is_kept_asleep(table: Table, seat: SeatId) -> bool:
    """A narrated seat's prompt comes as its call begins, while other eyes may still be open."""
    if table.narration is None:
        return False
    return not (table.narration.has_woken(seat) and any(p.actor == seat for p in table.owed))


def _timer(table: Table, viewer: Viewer) -> dict[str, object] | None:
    timer = None if table.hushed else table.timer
    if timer is None or not timer.audience.includes(viewer):
        return None
    deadline, left = table.session.timer_deadline, table.session.timer_left
    return {
        "seconds": timer.seconds,
        "deadline": deadline.isoformat(timespec="milliseconds") if deadline else None,
        "paused_at": None if left is None else round(left.total_seconds()),
    }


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


# A view holds a picture's digest under this key, at any depth.
KEY = "picture"


def picture_for(access: Access, digest: str) -> tuple[bytes, str] | None:
    """Bytes and content type. A hidden picture is None like a missing one, and is not looked up."""
    view = project_for(access)
    return GAMES[view["game"]].provider.picture(digest) if _shows(view, digest) else None


def _shows(part: object, digest: str) -> bool:
    if isinstance(part, dict):
        return part.get(KEY) == digest or any(_shows(value, digest) for value in part.values())
    return isinstance(part, list) and any(_shows(item, digest) for item in part)


def sight_for(table: Table, seat: SeatId) -> Sight:
    """Seats go by their labels: players' names are typed text, and stay out of a briefing."""
    return sight_of(
        table.engine,
        table.state,
        seat,
        options=table.options,
        events=(row.event for row in table.all_events if not (row.undone or row.by_host)),
        computer_seats=table.computer_seats,
        word=partial(word, names=table.labels()),
    )
