"""Everything that an actor can do now: the game's prompts, and the host's own."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from games.models import Job, Session
from games.reads import auditor, log
from games.reads.table import Table
from rules.engines.core.actors import DM, SCREEN, Actor
from rules.engines.core.events import Audience, Event
from rules.engines.core.fields import Choose, PickSeat, Say
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Who, Wording, _

DEAL = "DEAL"
DEAL_BY_HAND = "DEAL_BY_HAND"
UNDO = "UNDO"
RESUME = "RESUME"
TIMER_PAUSE = "TIMER_PAUSE"
TIMER_START = "TIMER_START"
TIMER_EXTEND = "TIMER_EXTEND"
SAVE_NOTES = "SAVE_NOTES"
ABANDON = "ABANDON"
REOPEN_ROOM = "REOPEN_ROOM"
# For computer seats, and for a table with no DM.
SEAT_TO_AI = "SEAT_TO_AI"
SEAT_TO_PERSON = "SEAT_TO_PERSON"
FILL_WITH_AI = "FILL_WITH_AI"
HOLD_AI_LINES = "HOLD_AI_LINES"
PASS_AI_LINES = "PASS_AI_LINES"
APPROVE_LINE = "APPROVE_LINE"
RETRY_LINE = "RETRY_LINE"
SKIP_LINE = "SKIP_LINE"
HOST_AUTOMATICALLY = "HOST_AUTOMATICALLY"
HOST_IN_PERSON = "HOST_IN_PERSON"
NARRATE = "NARRATE"
READY = "READY"

EXTRA_SECONDS = 30
NOTES_LENGTH = 10_000
_SAVE_NOTES = Action(
    SAVE_NOTES, _("Save"), (Say("text", _("My notes"), required=False, max_length=NOTES_LENGTH),)
)


@dataclass(frozen=True, slots=True)
class Offer:
    """A prompt, with the id that a move must quote."""

    id: str
    prompt: Prompt
    # Whom the DM would be answering for.
    seat: str = ""

    @property
    def title(self) -> Wording:
        return self.prompt.title

    @property
    def hint(self) -> Wording:
        return self.prompt.hint

    @property
    def slot(self) -> str:
        return self.prompt.slot

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.prompt.actions

    @property
    def asking(self) -> list[Action]:
        """The actions that have something to fill in."""
        return [action for action in self.actions if action.fields]

    @property
    def has_no_choice(self) -> bool:
        """Whether it is one button, with at most some text to type."""
        first, *others = self.actions
        return not others and not (first.fields and first.fields[0].choices)

    def is_main(self, action: Action) -> bool:
        """Whether the action's button is drawn boldly."""
        return self.slot == "talk" or (self.slot in ("", "line") and not action.minor)


def owed(table: Table, actor: Actor) -> list[Offer]:
    prompts = [prompt for prompt in table.owed if prompt.actor == actor]
    if actor == DM and table.in_lobby:
        prompts = [_deal(table)]
    elif actor == DM and table.session.paused and _only_machines_owe(table):
        resume = Action(RESUME, _("Carry on"))
        prompts = [Prompt(DM, RESUME, _("Paused after the undo"), (resume,))]
    prompts += ready(table, actor)
    return [_offer(table, prompt, table.session.undo_count) for prompt in prompts]


def extras(table: Table, actor: Actor) -> list[Offer]:
    if actor == SCREEN:
        return []
    prompts = [] if table.in_lobby else list(table.engine.extras(table.state, actor))
    if actor == DM:
        prompts += [*_dm_controls(table), *_ai_controls(table), *auditor.controls(table)]
        return [_offer(table, prompt, table.session.undo_count) for prompt in prompts]
    # A seat's extras keep their ids through an undo, which that seat may not be meant to notice.
    return [_offer(table, prompt, 0) for prompt in prompts]


def owed_and_extras(table: Table, actor: Actor) -> list[Offer]:
    return [*owed(table, actor), *extras(table, actor)]


def notes(table: Table, seat: Actor) -> Offer:
    """Not among the extras, which the DM can use on a seat's behalf."""
    return _notes(table.session.secret, seat)


@lru_cache(maxsize=2048)
def _notes(secret: str, seat: Actor) -> Offer:
    prompt = Prompt(seat, SAVE_NOTES, _SAVE_NOTES.fields[0].label, (_SAVE_NOTES,), slot="notes")
    return Offer(_prompt_id(secret, prompt, 0), prompt)


def head_events(table: Table) -> list[Event]:
    head = table.session.head
    return [row.event for row in head.events.order_by("id")] if head else []


def head_audience(table: Table, events: list[Event]) -> Audience:
    """Who knows of the step that an undo would take back."""
    head = table.session.head
    told = {seat for event in events for seat in event.audience.seats}
    seats = tuple(seat for seat in table.seats if seat in told or (head and seat == head.actor))
    dealt = head is not None and head.parent_id is None
    return Audience(dealt or any(event.audience.public for event in events), seats)


def _offer(table: Table, prompt: Prompt, undo_count: int) -> Offer:
    return Offer(_prompt_id(table.session.secret, prompt, undo_count), prompt)


def _prompt_id(secret: str, prompt: Prompt, undo_count: int) -> str:
    message = f"{undo_count}\n{prompt.actor}\n{prompt.key}".encode()
    return hmac.digest(secret.encode(), message, "sha256").hex()[:20]


def _only_machines_owe(table: Table) -> bool:
    return all(prompt.actor in table.computer_seats for prompt in table.owed)


def _deal(table: Table) -> Prompt:
    label = _("Deal and begin") if table.engine.deck() else _("Begin")
    return Prompt(DM, DEAL, _("When everyone is seated"), (Action(DEAL, label),))


def _dm_controls(table: Table) -> Iterator[Prompt]:
    if table.next_game:
        # Nobody is left at this table to go on with it.
        return
    if table.in_lobby and not table.room_is_open:
        reopen = Action(REOPEN_ROOM, _("Open the room again"))
        title = _("This room has closed, so its code lets nobody in")
        yield Prompt(DM, REOPEN_ROOM, title, (reopen,), slot="room")
    if not table.in_lobby:
        yield _undo(table)
    elif not table.narration and (deck := table.engine.deck()):
        cards = tuple({card.value: card for card in deck}.values())
        blanks = tuple(Choose(place.id, cards, Who(place.id)) for place in table.places)
        by_hand = Action(DEAL_BY_HAND, _("Begin with these cards"), blanks)
        yield Prompt(DM, DEAL_BY_HAND, _("Enter the cards dealt by hand"), (by_hand,), slot="deal")
    if table.session.status == Session.Status.PLAYING:
        yield _abandon()
    if table.session.timer_key:
        toggle = (
            Action(TIMER_PAUSE, _("Pause"))
            if table.session.timer_deadline
            else Action(TIMER_START, _("Resume"))
        )
        extend = Action(TIMER_EXTEND, _("+%(seconds)s s", seconds=EXTRA_SECONDS))
        key = f"timer {table.session.timer_key}"
        yield Prompt(DM, key, _("Timer"), (toggle, extend), slot="timer")


def _abandon() -> Prompt:
    label = _("Abandon this game")
    warning = _(
        "Abandon this game? Its cards and log are thrown away, and everyone keeps their seat."
    )
    return Prompt(DM, ABANDON, label, (Action(ABANDON, label, confirm=warning),), slot="abandon")


def _undo(table: Table) -> Prompt:
    events = head_events(table)
    audience = head_audience(table, events)
    seen = log.seen_by(audience.public, audience.seats)
    question = (
        _(
            "Take back this step?\n%(what)s\n%(seen)s",
            what=log.describe(table, events[0]),
            seen=seen,
        )
        if events
        else _("Take back the last step?\n%(seen)s", seen=seen)
    )
    undo = Action(UNDO, _("Undo"), confirm=question)
    # Keyed on the step, so that a double tap cannot take back two.
    return Prompt(DM, f"undo {table.session.head_id}", _("Undo"), (undo,), slot="undo")


def ready(table: Table, actor: Actor) -> Iterator[Prompt]:
    if actor in table.awaited:
        step = table.owed[0]
        action = Action(READY, step.actions[0].label, confirm=step.actions[0].confirm)
        hint = _("The game goes on when every player has tapped.") if len(table.people) > 1 else ""
        yield Prompt(actor, f"ready {step.key}", _("When you are ready"), (action,), hint)


def _ai_controls(table: Table) -> Iterator[Prompt]:
    session, computers = table.session, table.computer_seats
    handovers = [
        Action(action_type, label, (PickSeat("seatId", seats),))
        for action_type, label, seats in [
            (SEAT_TO_AI, _("Let the AI play it"), table.people),
            (SEAT_TO_PERSON, _("Hand it to a person"), computers),
        ]
        if seats
    ]
    yield Prompt(DM, "handover", _("AI seats"), tuple(handovers), slot="handover")

    switches = []
    if table.in_lobby and table.empty_seats:
        switches.append(Action(FILL_WITH_AI, _("Fill the empty seats with AI")))
    if table.in_lobby:
        switches.append(
            Action(HOST_IN_PERSON, _("I will host after all"))
            if session.auto_host
            else Action(HOST_AUTOMATICALLY, _("Play with no DM"))
        )
    if table.in_lobby and table.can_narrate and not table.narration:
        switches.append(Action(NARRATE, _("Let the tablet narrate")))
    if computers and not session.auto_host:
        switches.append(
            Action(PASS_AI_LINES, _("Let AI lines through at once"))
            if session.approve_lines
            else Action(HOLD_AI_LINES, _("Approve each AI line first"))
        )
    for switch in switches:
        yield Prompt(DM, switch.type, switch.label, (switch,), slot="ai")
    yield from map(held_line, table.held_turns)


def held_line(job: Job) -> Prompt:
    line = Say("text", required=False, initial=job.held["data"]["text"])
    actions = (
        Action(APPROVE_LINE, _("Say it"), (line,)),
        Action(RETRY_LINE, _("Try again"), minor=True),
        Action(SKIP_LINE, _("Skip it"), minor=True),
    )
    title = _("%(seat)s would like to say", seat=Who(job.key))
    return Prompt(DM, f"line {job.pk}", title, actions, slot="line")
