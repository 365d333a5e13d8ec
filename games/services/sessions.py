"""Opening a table, and choosing what it will play."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import translation

from games.bus import announce
from games.models import NAME_LENGTH, Content, MetadataItem, Seat, Session
from games.reads import offers
from games.reads.table import Table, no_such_seat
from games.registry import GAMES
from games.services import commands, journal
from games.services.journal import Command
from games.tokens import digest, new_token
from games.webhooks import events as webhooks
from rules.common.providers import Frozen
from rules.common.translation import in_both_languages, word
from rules.engines.core.actors import DM, SeatId
from rules.engines.core.engine import Place
from rules.engines.core.fields import Say
from rules.engines.core.prompts import Move
from rules.engines.core.wording import Refused, _

# No letters or digits that look alike.
ROOM_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
ROOM_CODE_LENGTH = 6
PACE_FOR_PEOPLE = 1.5


@dataclass(frozen=True)
class Started:
    id: UUID
    dm_token: str
    seat_tokens: dict[SeatId, str]
    room_code: str = ""


def open_lobby(host: User, game: str, request: Mapping[str, Any]) -> UUID:
    frozen = _freeze(game, request)
    with transaction.atomic():
        session_id = _open(host, game, frozen, new_token(), PACE_FOR_PEOPLE)
        webhooks.table_opened(session_id)
    return session_id


@transaction.atomic
def play_alone(host: User, game: str, request: Mapping[str, Any]) -> tuple[UUID, str]:
    """Start a game with no DM and the computer in every other seat. Returns the seat's token."""
    token = new_token()
    with journal.writing(open_lobby(host, game, request)) as table:
        table.session.auto_host = True
        seat = table.seats[(table.people or table.computer_seats)[0]]
        seat.token_digest, seat.is_ai = digest(token), False
        seat.save()
        commands.deal(table, Command(DM, DM, Move(offers.DEAL)))
    return table.session.id, token


@transaction.atomic
def start(host: User, game: str, request: Mapping[str, Any]) -> Started:
    """Open a table and deal at once, with a token for the DM and for each seat.

    With `lobby` in the request, nothing is dealt and the seats are left for people to take.
    """
    frozen, dm_token, waits = _freeze(game, request), new_token(), request.get("lobby", False)
    if waits and frozen.deal:
        raise Refused(_("A lobby keeps no order of cards. Deal them there with DEAL_BY_HAND."))
    with journal.writing(_open(host, game, frozen, dm_token, request.get("pace", 0))) as table:
        ai_seats = request.get("ai_seats", table.computer_seats)
        names = _names_by_seat(table, request.get("player_names") or {}, ai_seats)
        if not {*ai_seats, *names} <= set(table.seats):
            raise Refused(no_such_seat(table.seats))
        if "ai_seats" not in request:
            # As in the lobby, naming a seat says that a person sits there.
            ai_seats = [seat_id for seat_id in ai_seats if not names.get(seat_id)]
        attach_metadata(table.session.id, request.get("metadata") or {})
        table.session.auto_host = request.get("auto_host", False)
        seat_tokens = {} if waits else {seat_id: new_token() for seat_id in table.seats}
        for seat_id, seat in table.seats.items():
            seat.token_digest = "" if waits else digest(seat_tokens[seat_id])
            seat.is_ai, seat.name = seat_id in ai_seats, names.get(seat_id, "")
        Seat.objects.bulk_update(table.seats.values(), ["token_digest", "is_ai", "name"])
        webhooks.table_opened(table.session.id)
        if not waits:
            commands.deal(table, Command(DM, DM, Move(offers.DEAL)), frozen.deal)
    return Started(table.session.id, dm_token, seat_tokens, table.session.room_code)


def _names_by_seat(
    table: Table, names: Mapping[SeatId, str] | Sequence[str], ai_seats: Sequence[SeatId]
) -> dict[SeatId, str]:
    """A list of names fills the people's seats in order."""
    if not isinstance(names, Mapping):
        free = [seat_id for seat_id in table.seats if seat_id not in ai_seats]
        if len(names) > len(free):
            counts = {"names": len(names), "seats": len(free)}
            text = _("There are %(names)s names, and seats for %(seats)s people.", **counts)
            if len(names) <= len(table.seats):
                text = _(
                    "%(cause)s The AI has the rest. Send a shorter ai_seats, or [] for none.",
                    cause=text,
                )
            raise Refused(text)
        names = dict(zip(free, names, strict=False))
    return {seat_id: clean_name(name) for seat_id, name in names.items()}


def clean_name(name: str) -> str:
    return Say("name", required=False, max_length=NAME_LENGTH).check(" ".join(name.split()))


def attach_metadata(session_id: UUID, metadata: Mapping[str, str]) -> None:
    MetadataItem.objects.bulk_create(
        MetadataItem(session_id=session_id, key=key, value=value) for key, value in metadata.items()
    )


def reissue_dm_token(session_id: UUID) -> str:
    """The old one stops working at every game of the evening."""
    token = new_token()
    with journal.writing(session_id) as table:
        games = Session.objects.filter(dm_token_digest=table.session.dm_token_digest)
        games.update(dm_token_digest=digest(token))
        table.session.dm_token_digest = digest(token)
    return token


def change_content(session_id: UUID, game: str, request: Mapping[str, Any]) -> None:
    """Play something else. People keep their seats, closing up if there are fewer."""
    with journal.writing(session_id) as table:
        require_lobby(table)
        session, seats = table.session, list(table.seats.values())
        for place, seat in zip(table.places, seats, strict=True):
            # The computer keeps the seats that the DM gave it, and not those that the content did.
            seat.is_ai = seat.is_ai and not place.for_ai
        places = _adopt(session, game, _freeze(game, request))
        if not Table(session).can_narrate:
            session.narration = None
        size = len(places)
        while len(seats) > size:
            empty = [seat for seat in seats if not (seat.token_digest or seat.name or seat.is_ai)]
            empty = empty or [seat for seat in seats if seat.is_ai]
            if not empty:
                raise Refused(
                    _("More people are seated than that has room for. Free a seat first.")
                )
            seats.remove(empty[-1])
        seats += [Seat(session=session) for _place in range(size - len(seats))]
        for position, seat in enumerate(seats):
            seat.position = position
            seat.is_ai |= places[position].for_ai and not (seat.token_digest or seat.name)
        session.seats.all().delete()
        Seat.objects.bulk_create(seats)
        # The line that a deal was taken back names the other content's seats.
        session.entries.all().delete()


def set_options(session_id: UUID, options: Mapping[str, Any]) -> None:
    with journal.writing(session_id) as table:
        require_lobby(table)
        data = table.session.content.data
        data = data | {"options": data["options"] | dict(options)}
        seats = table.seats
        table.session.content, places = _store(table.session.game, data)
        if [place.id for place in places] != list(seats):
            _reseat(table.session, seats, places)


def _reseat(session: Session, seats: Mapping[SeatId, Seat], places: Sequence[Place]) -> None:
    """An option has changed which seats there are. Everyone keeps their own."""
    kept = {place.id for place in places}
    if any(seat.token_digest or seat.name for key, seat in seats.items() if key not in kept):
        raise Refused(_("Someone has a seat that would be left out. Free it first."))
    rows = [seats.get(place.id) or Seat(session=session, is_ai=place.for_ai) for place in places]
    for position, seat in enumerate(rows):
        seat.position = position
    session.seats.all().delete()
    Seat.objects.bulk_create(rows)
    # The line that a deal was taken back may name a seat that is gone.
    session.entries.all().delete()


@transaction.atomic
def close(session_id: UUID) -> None:
    webhooks.table_closing(session_id)
    Session.objects.filter(pk=session_id).delete()
    announce(session_id)


def require_lobby(table: Table) -> None:
    if not table.in_lobby:
        raise Refused(_("The game has already begun"), code="already-begun")


def _freeze(game: str, request: Mapping[str, Any]) -> Frozen:
    if game not in GAMES:
        raise Refused(_("There is no such game. Choose from: %(games)s", games=tuple(GAMES)))
    return GAMES[game].provider.freeze(request)


@transaction.atomic
def _open(host: User, game: str, frozen: Frozen, dm_token: str, pace: float) -> UUID:
    session = Session(host=host, room_code=unused_room_code(), dm_token_digest=digest(dm_token))
    session.pace, session.language = pace, translation.get_language() or session.language
    places = _adopt(session, game, frozen)
    session.save()
    Seat.objects.bulk_create(
        Seat(session=session, position=position, is_ai=place.for_ai)
        for position, place in enumerate(places)
    )
    return session.id


def _adopt(session: Session, game: str, frozen: Frozen) -> Sequence[Place]:
    session.game, session.source = game, frozen.source
    session.content, places = _store(game, frozen.content)
    title = in_both_languages(lambda: word(frozen.title))
    session.title_zh, session.title_en = title.zh, title.en
    return places


def _store(game: str, data: dict[str, Any]) -> tuple[Content, Sequence[Place]]:
    engine = GAMES[game].engine
    # Every option is written out, so that a later release's defaults cannot change this game.
    data = data | {"options": engine.options_type.read(data["options"]).model_dump()}
    places = engine(data).places()
    content, _created = Content.objects.get_or_create(
        digest=digest(json.dumps([game, data])), defaults={"game": game, "data": data}
    )
    return content, places


def unused_room_code() -> str:
    while True:
        code = "".join(secrets.choice(ROOM_CODE_ALPHABET) for _place in range(ROOM_CODE_LENGTH))
        if not Session.objects.filter(room_code=code).exists():
            return code
