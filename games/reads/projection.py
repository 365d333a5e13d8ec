"""The one exit: every page, stream and API reply is made from what `project` returns."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import Any

from games.models import HOST_EVENTS
from games.reads import auditor, evening, log, offers, queries
from games.reads.access import Access
from games.reads.offers import Offer
from games.reads.table import Table, seat_name
from games.reads.view import Countdown, DmPart, NarrationView, Projection, SeatEntry, SpokenCall
from games.registry import GAMES
from rules.common.downloads import Download
from rules.common.translation import Worder, word
from rules.engines.core.actors import DM, SCREEN, SeatId, Viewer, is_seat
from rules.engines.core.bot import Sight, sight_of
from rules.engines.core.engine import Engine, View
from rules.engines.core.options import Options
from rules.engines.core.wording import Bilingual, Wording, _

TROUBLES = {
    "timeout": _("The model was too slow, so the built-in rules made the last move."),
    "rate-limited": _("The model's server is busy, so the built-in rules made the last move."),
    "server-error": _("The model's server failed, so the built-in rules made the last move."),
    "unreachable": _("The model cannot be reached, so the built-in rules made the last move."),
    "bad-answer": _("The model's answer was unusable, so the built-in rules made the last move."),
    "guarded": _("The guard stopped the model's line, so the built-in rules made the last move."),
    "no-balance": _("The model's account has no credit, so the built-in rules made the last move."),
    "answer-cut": _(
        "The model used up its answer's tokens, so the built-in rules made the last move."
    ),
    "prompt-cut": _("The model's context is too small, so the built-in rules made the last move."),
    "token-cap": _("This table has used up its tokens. The built-in rules play from here on."),
}
# How many lines of free talk an AI seat remembers, so that a turn costs the same in a long game.
REMEMBERED_LINES = 100
# Twenty seats make 210 speeches if they all speak daily and one dies each day.
REMEMBERED_SPEECHES = 250
LOBBY = View(phase="lobby", phase_label=_("Taking seats"), result=None, table=None)


def project_for(access: Access) -> Projection:
    table = Table.read(access.session_id)
    return project(table, table.viewer(access))


def project(table: Table, viewer: Viewer) -> Projection:
    """In the active language."""
    return Projector(table).project(viewer)


class Projector:
    """Projects one reading of a table in the active language. What is public is built once."""

    def __init__(self, table: Table) -> None:
        session = table.session
        self.table, self._tails = table, log.Tails(table)
        holders = tuple((s.name, bool(s.token_digest), s.is_ai) for s in table.seats.values())
        seats, worder = _seats(table.engine, holders, Worder().language)
        options, house_rules = _rules(table.engine, table.options)
        self._evening = evening.summary(table, SCREEN)
        self._timer = None if table.hushed else table.timer
        self._countdown = _countdown(table, self._timer.seconds) if self._timer else None
        ai_kind = "model" if table.model_server else "rules"
        self._public = partial(
            Projection,
            id=str(session.id),
            room_code=session.room_code,
            game=session.game,
            title=Bilingual(session.title_zh, session.title_en),
            status=session.status,
            seats=seats,
            auto_host=session.auto_host,
            awaited=table.awaited,
            can_narrate=table.can_narrate,
            ai_kind=ai_kind if table.computer_seats else None,
            options=options,
            house_rules=house_rules,
            lineup=table.engine.lineup() if table.in_lobby else (),
            recap=log.recap(table) if session.status == session.Status.ENDED else None,
            public_log=self._tails.public,
            read_public_table=cache(lambda: _view(table, SCREEN).table),
            worder=worder,
        )

    def project(self, viewer: Viewer) -> Projection:
        table, seat = self.table, viewer if is_seat(viewer) else None
        view = _view(table, viewer)
        extras = offers.extras(table, viewer)
        if seat:
            extras.append(offers.notes(table, seat))
        sees_timer = self._timer and self._timer.audience.includes(viewer)
        return self._public(
            viewer="seat" if seat else "dm" if viewer == DM else "screen",
            seat=seat,
            phase=view.phase,
            phase_label=view.phase_label,
            mood=view.mood,
            result=view.result,
            narration=_narration(table, viewer),
            evening=evening.summary(table, viewer) if self._evening.scores else self._evening,
            prompts=offers.owed(table, viewer),
            extras=extras,
            timer=self._countdown if sees_timer else None,
            table=view.table,
            log=self._tails.of(viewer),
            dm=_dm_part(table, view) if viewer == DM else None,
            notes=table.seats[seat].notes if seat else None,
            eyes_closed=view.mood == "night" and _is_kept_asleep(table, seat) if seat else None,
        )


def project_history(access: Access) -> tuple[list[log.LogLine], Worder]:
    """The viewer's whole log, and what words it."""
    table = Table.read(access.session_id)
    return log.history(table, table.viewer(access)), Worder(table.names())


def _view(table: Table, viewer: Viewer) -> View:
    return LOBBY if table.in_lobby else table.engine.view(table.state, viewer)


@lru_cache(maxsize=256)
def _seats(
    engine: Engine[Any], holders: tuple[tuple[str, bool, bool], ...], active_language: str
) -> tuple[dict[SeatId, SeatEntry], Worder]:
    """The same objects while the seats stay the same, so that regions compare them at once."""
    seats = {}
    for number, (place, (name, taken, ai)) in enumerate(
        zip(engine.places(), holders, strict=False), 1
    ):
        label, blurb, called = word(place.label), word(place.blurb), word(seat_name(place, name))
        seats[place.id] = SeatEntry(place.id, number, label, blurb, name, called, taken, ai)
    return seats, Worder({seat.id: seat.called for seat in seats.values()})


@lru_cache(maxsize=128)
def _rules(engine: Engine[Any], options: Options) -> tuple[dict[str, Any], list[Wording]]:
    return options.model_dump(), list(_house_rules(engine, options))


def _house_rules(engine: Engine[Any], chosen: Options) -> Iterator[Wording]:
    """The options that differ from the game's own defaults."""
    options = type(chosen)
    for name, value in chosen:
        if value != options.model_fields[name].default and engine.option_matters(name):
            about = options.about(name)
            yes_or_no = _("yes") if value else _("no")
            said = yes_or_no if isinstance(value, bool) else about.choices.get(value, value)
            yield _("%(option)s: %(value)s", option=about.label, value=said)


def _dm_part(table: Table, view: View) -> DmPart:
    session = table.session
    without_phone = [
        seat_id for seat_id, seat in table.seats.items() if not (seat.token_digest or seat.is_ai)
    ]
    # Those whom the DM answers for come first. Otherwise it is the engine's order of moving.
    actors = dict.fromkeys(prompt.actor for prompt in table.owed if is_seat(prompt.actor))
    owing = sorted(actors, key=lambda seat: seat not in without_phone)
    slots = table.engine.called_out
    extras = [
        Offer(offer.id, offer.prompt, seat)
        for seat in (table.people if slots else without_phone)
        for offer in offers.extras(table, seat)
    ]
    return DmPart(
        version=session.entry_count,
        paused=session.paused,
        approve_lines=session.approve_lines,
        ai_tokens=session.ai_tokens,
        ai_token_cap=table.model_server.token_cap if table.model_server else None,
        ai_trouble=session.ai_trouble,
        ai_trouble_label=TROUBLES.get(session.ai_trouble, ""),
        audit=auditor.panel(table),
        cue=view.cue,
        deck=table.engine.deck(),
        waiting=[Offer(o.id, o.prompt, seat) for seat in owing for o in offers.owed(table, seat)],
        voices=[offer for offer in extras if offer.seat in without_phone],
        called_out=[offer for offer in extras if offer.slot in slots],
    )


def _narration(table: Table, viewer: Viewer) -> NarrationView | None:
    """Only the call being spoken: those behind it would tell that a seat has answered."""
    if table.narration is None:
        return None
    if is_seat(viewer) or not table.narration.calls:
        return NarrationView(None)
    call = table.narration.calls[0]
    lines = [Bilingual(*line) for line in call.lines]
    return NarrationView(SpokenCall(call.number, lines, call.heard_at is not None))


def _is_kept_asleep(table: Table, seat: SeatId) -> bool:
    """A narrated seat's prompt comes as its call begins, while other eyes may still be open."""
    if table.narration is None:
        return False
    return not (table.narration.has_woken(seat) and any(p.actor == seat for p in table.owed))


def _countdown(table: Table, seconds: int) -> Countdown:
    deadline, left = table.session.timer_deadline, table.session.timer_left
    return Countdown(
        seconds,
        deadline.isoformat(timespec="milliseconds") if deadline else None,
        None if left is None else round(left.total_seconds()),
    )


def picture_for(access: Access, digest: str) -> tuple[bytes, str] | None:
    """Bytes and content type. A hidden picture is None like a missing one, and is not looked up."""
    view = project_for(access)
    shown = _has(view.as_json(), ("picture", "pictures"), digest)
    return GAMES[view.game].provider.picture(digest) if shown else None


def sound_for(access: Access, digest: str) -> Download | None:
    view = project_for(access)
    heard = _has(view.as_json(), ("sound",), digest)
    return GAMES[view.game].provider.sound(digest) if heard else None


def _has(part: object, keys: tuple[str, ...], digest: str) -> bool:
    """Whether a view has the digest under one of these keys, at any depth."""
    if isinstance(part, list):
        return any(_has(item, keys, digest) for item in part)
    return isinstance(part, dict) and any(
        digest in (value if isinstance(value, list) else [value])
        if key in keys
        else _has(value, keys, digest)
        for key, value in part.items()
    )


def sight_for(table: Table, seat: SeatId) -> Sight:
    """Seats go by their labels: players' names are typed text, and stay out of a briefing."""
    engine, session_id = table.engine, table.session.id
    if engine.needs_old_events:
        limits = ((engine.chatter, REMEMBERED_LINES), (engine.speeches, REMEMBERED_SPEECHES))
        rows = queries.events_for_a_bot(session_id, seat, limits)
    else:
        last = queries.last_events(session_id, REMEMBERED_LINES)
        rows = [row for row in last if row.kind not in HOST_EVENTS]
    return sight_of(
        engine,
        table.state,
        seat,
        options=table.options,
        events=(row.event for row in rows),
        computer_seats=table.computer_seats,
        word=partial(word, names=table.labels()),
    )
