"""One reading of a session, from which any number of viewers can be served."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.functional import cached_property

from games.cache import process_cache
from games.models import Content, Job, LoggedEvent, ModelServer, Seat, Session, TableAudit
from games.reads import queries, rooms
from games.reads.access import Access, NoAccess
from games.reads.narration import Narration
from games.registry import GAMES
from rules.common.translation import Worder
from rules.engines.core.actors import DM, SCREEN, SeatId, Viewer
from rules.engines.core.auditing import Auditor
from rules.engines.core.engine import Engine, Place, Timer
from rules.engines.core.options import Options
from rules.engines.core.prompts import Prompt
from rules.engines.core.wording import Text, Wording, _

LOG_TAIL = 40
STATE_BYTES_A_CHARACTER = 4


class Table:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.engine, self.options = _bind(session.content_id)
        # Set by a writer whose only change was one step of the game, so that nothing is read back.
        self.stepped_to: Table | None = None

    @classmethod
    def read(cls, session_id: UUID, *, lock: bool = False) -> "Table":
        """With `lock`, other writers to this session wait for the current transaction."""
        session = queries.session(session_id, lock=lock)
        if session is None:
            raise NoAccess
        return cls(session)

    @property
    def in_lobby(self) -> bool:
        return self.session.head_id is None

    @cached_property
    def state(self) -> Any:
        """Shared with other readers, so not to be changed."""
        if self.session.head_id is None:
            return None
        text = queries.state_text(self.session.head_id)
        if text is None:
            # The table was closed in the middle of this read.
            raise NoAccess
        return process_cache.get((self.engine, text)) or self.keep_state(
            text, self.engine.upgrade(json.loads(text))
        )

    def keep_state(self, text: str, state: Any) -> Any:
        """Spares this process parsing `text`, which is `state` as stored. Returns `state`."""
        return process_cache.keep((self.engine, text), state, STATE_BYTES_A_CHARACTER * len(text))

    def after_step(self, state: Any) -> "Table":
        """The table once an engine's step has been stored. Such a step changes no seat."""
        after = Table(self.session)
        after.state, after.seats = state, self.seats
        return after

    @cached_property
    def owed(self) -> Sequence[Prompt]:
        return () if self.in_lobby or self.hushed else self.engine.prompts(self.state)

    @property
    def timer(self) -> Timer | None:
        return None if self.in_lobby else self.timer_at(self.state)

    def timer_at(self, state: Any) -> Timer | None:
        """With no DM a timer ends a turn, so no seat shares one with those before it."""
        timer = self.engine.timer(state)
        return timer.own if timer and timer.own and self.session.auto_host else timer

    @cached_property
    def narration(self) -> Narration | None:
        stored = self.session.narration
        return None if stored is None else Narration.model_validate(stored)

    @property
    def hushed(self) -> bool:
        return self.narration is not None and self.narration.hushed

    @cached_property
    def can_narrate(self) -> bool:
        return self.engine.can_be_narrated

    @cached_property
    def evening(self) -> list[Session]:
        """The chain of games played again, this one among them, oldest first."""
        session = self.session
        if session.evening is None:
            return [session]
        others = Session.objects.filter(evening=session.evening).exclude(pk=session.pk)
        return sorted([session, *others.only("number", "scores")], key=lambda game: game.number)

    @property
    def next_game(self) -> UUID | None:
        """Where these people are now, if they have played again."""
        latest = self.evening[-1]
        return None if latest is self.session else latest.id

    @cached_property
    def places(self) -> Sequence[Place]:
        return _places(self.engine)

    @cached_property
    def seats(self) -> dict[SeatId, Seat]:
        # Not strict: an unlocked read can straddle a change of board, and is then made again.
        taken = zip(self.places, queries.seats(self.session.id), strict=False)
        return {place.id: row for place, row in taken}

    @property
    def computer_seats(self) -> tuple[SeatId, ...]:
        return tuple(seat_id for seat_id, seat in self.seats.items() if seat.is_ai)

    @property
    def people(self) -> tuple[SeatId, ...]:
        return tuple(seat_id for seat_id, seat in self.seats.items() if not seat.is_ai)

    @property
    def empty_seats(self) -> tuple[SeatId, ...]:
        """With no phone. A name alone marks someone for whom the DM answers, if there is a DM."""
        return tuple(
            seat_id
            for seat_id, seat in self.seats.items()
            if not (seat.is_ai or seat.token_digest or seat.invite_digest)
            and (self.session.auto_host or not seat.name)
        )

    @property
    def awaited(self) -> tuple[SeatId, ...]:
        """With no DM, the people who have yet to say that they are ready for the next step."""
        if not (self.session.auto_host and self.engine.waits_for_people and self.owed):
            return ()
        step = self.owed[0]
        unready = (seat for seat in self.people if self.seats[seat].ready_for != step.key)
        return tuple(unready) if step.actor == DM else ()

    @cached_property
    def held_turns(self) -> list[Job]:
        if not self.session.approve_lines:
            return []
        return list(self.session.jobs.exclude(held=None).order_by("pk"))

    @cached_property
    def model_server(self) -> ModelServer | None:
        return ModelServer.active() if self.computer_seats else None

    @cached_property
    def auditor(self) -> Auditor | None:
        """With no DM there is nobody to report to."""
        kind = GAMES[self.session.game].auditor
        return kind(self.engine) if kind and not (self.in_lobby or self.session.auto_host) else None

    @cached_property
    def auditor_record(self) -> TableAudit | None:
        if self.auditor is None:
            return None
        return TableAudit.objects.filter(session=self.session).first() or TableAudit()

    @property
    def language(self) -> str:
        return self.engine.language() or self.session.language

    def labels(self) -> dict[SeatId, str]:
        """What to call each seat without its player's name, in the active language."""
        word = Worder().word
        return {place.id: word(place.label) for place in self.places}

    def names(self) -> dict[SeatId, str]:
        """What to call each seat, in the active language."""
        word = Worder().word
        seats = zip(self.places, self.seats.values(), strict=False)
        return {place.id: word(seat_name(place, seat.name)) for place, seat in seats}

    @cached_property
    def closing_time(self) -> datetime | None:
        return rooms.closing_time(self.session)

    @property
    def room_is_open(self) -> bool:
        """Whether someone with no token may look."""
        return self.closing_time is None or timezone.now() < self.closing_time

    def require_open_room(self) -> None:
        if not self.room_is_open:
            raise rooms.RoomClosed

    def viewer(self, access: Access) -> Viewer:
        if access.holder == SCREEN:
            self.require_open_room()
        if access.holder == DM and self.session.auto_host:
            return SCREEN if self.session.status == Session.Status.PLAYING else DM
        if access.holder in (DM, SCREEN):
            return access.holder
        for seat_id, seat in self.seats.items():
            if seat.token_digest == access.holder:
                return seat_id
        raise NoAccess

    @cached_property
    def recent_events(self) -> list[LoggedEvent]:
        """Enough for every viewer's tail.

        The last events of all would not do: how many of them a viewer could see would betray how
        many were hidden.
        """
        return queries.last_events(self.session.id, LOG_TAIL)

    @cached_property
    def all_events(self) -> list[LoggedEvent]:
        return list(self.session.events.order_by("id"))


@lru_cache(maxsize=128)
def _bind(content_digest: str) -> tuple[Engine[Any], Options]:
    content = Content.objects.get(pk=content_digest)
    engine = GAMES[content.game].engine
    return engine(content.data), engine.options_type.read(content.data["options"])


@lru_cache(maxsize=128)
def _places(engine: Engine[Any]) -> Sequence[Place]:
    return tuple(engine.places())


def no_such_seat(seats: Iterable[SeatId]) -> Text:
    return _("There is no such seat. The seats are %(seats)s.", seats=tuple(seats))


def seat_name(place: Place, player: str) -> Wording:
    return _("%(seat)s (%(player)s)", seat=place.label, player=player) if player else place.label
