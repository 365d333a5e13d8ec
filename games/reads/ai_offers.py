"""The host's prompts for computer seats and for a table with no DM."""

from collections.abc import Iterator

from games.models import Job
from games.reads.table import Table
from rules.engines.core.actors import DM, Actor
from rules.engines.core.fields import PickSeat, Say
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Who, _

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


def ready(table: Table, actor: Actor) -> Iterator[Prompt]:
    if actor in table.awaited:
        step = table.owed[0]
        action = Action(READY, step.actions[0].label, confirm=step.actions[0].confirm)
        hint = _("The game goes on when every player has tapped.") if len(table.people) > 1 else ""
        yield Prompt(actor, f"ready {step.key}", _("When you are ready"), (action,), hint)


def dm_controls(table: Table) -> Iterator[Prompt]:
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
