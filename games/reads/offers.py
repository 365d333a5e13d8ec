"""Everything that an actor can do now: the game's prompts, and the host's own."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass

from games.models import Session
from games.reads import ai_offers, auditor, log
from games.reads.table import Table
from rules.engines.core.actors import DM, SCREEN, Actor
from rules.engines.core.events import Audience, Event
from rules.engines.core.fields import Choose, Say
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Who, _

DEAL = "DEAL"
DEAL_BY_HAND = "DEAL_BY_HAND"
UNDO = "UNDO"
RESUME = "RESUME"
TIMER_PAUSE = "TIMER_PAUSE"
TIMER_START = "TIMER_START"
TIMER_EXTEND = "TIMER_EXTEND"
SAVE_NOTES = "SAVE_NOTES"
ABANDON = "ABANDON"

EXTRA_SECONDS = 30
NOTES_LENGTH = 10_000


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    prompt: Prompt


def owed(table: Table, actor: Actor) -> list[Offer]:
    prompts = [prompt for prompt in table.owed if prompt.actor == actor]
    if actor == DM and table.in_lobby:
        prompts = [_deal(table)]
    elif actor == DM and table.session.paused and _only_machines_owe(table):
        resume = Action(RESUME, _("Carry on"))
        prompts = [Prompt(DM, RESUME, _("Paused after the undo"), (resume,))]
    prompts += ai_offers.ready(table, actor)
    return [_offer(table, prompt, table.session.undo_count) for prompt in prompts]


def extras(table: Table, actor: Actor) -> list[Offer]:
    if actor == SCREEN:
        return []
    prompts = [] if table.in_lobby else list(table.engine.extras(table.state, actor))
    if actor == DM:
        prompts += [*_dm_controls(table), *ai_offers.dm_controls(table), *auditor.controls(table)]
        return [_offer(table, prompt, table.session.undo_count) for prompt in prompts]
    # A seat's extras keep their ids through an undo, which that seat may not be meant to notice.
    return [_offer(table, prompt, 0) for prompt in prompts]


def owed_and_extras(table: Table, actor: Actor) -> list[Offer]:
    return [*owed(table, actor), *extras(table, actor)]


def notes(table: Table, seat: Actor) -> Offer:
    """Not among the extras, which the DM can use on a seat's behalf."""
    blank = Say("text", _("My notes"), required=False, max_length=NOTES_LENGTH)
    save = Action(SAVE_NOTES, _("Save"), (blank,))
    return _offer(table, Prompt(seat, SAVE_NOTES, _("My notes"), (save,), slot="notes"), 0)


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
    message = f"{undo_count}\n{prompt.actor}\n{prompt.key}".encode()
    return Offer(hmac.digest(table.session.secret.encode(), message, "sha256").hex()[:20], prompt)


def _only_machines_owe(table: Table) -> bool:
    return all(prompt.actor in table.computer_seats for prompt in table.owed)


def _deal(table: Table) -> Prompt:
    label = _("Deal and begin") if table.engine.deck() else _("Begin")
    return Prompt(DM, DEAL, _("When everyone is seated"), (Action(DEAL, label),))


def _dm_controls(table: Table) -> Iterator[Prompt]:
    if table.next_game:
        # Nobody is left at this table to go on with it.
        return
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
