"""After each write, the jobs that computer seats, the automatic host and the auditor now need."""

from django.utils import timezone

from games.models import Job, Session
from games.reads import queries
from games.reads.narration import Narration
from games.reads.table import Table
from games.services import jobs
from games.services.narrator import chance
from rules.engines.core.actors import DM, SCREEN, SeatId
from rules.engines.core.engine import SecretQuestion

# Time to take in a dawn or a verdict, in units of the table's pace.
HOST_PAUSE = 2
# A quick night step would tell the table that no person holds that role.
NIGHT_PACES = (3, 6)
PACES_TO_READ_CARDS, PACES_TO_READ_A_SPEECH = 8, 3
# However late it is, a person who has just been asked gets this long.
LEAST_SECONDS_TO_MOVE = 10
# At a narrated table, for a move that the game does not time.
UNTIMED_SECONDS = 60
# Begins the key of a host's job that ends a turn to answer a secret question.
SECRET = "secret "


def follow(table: Table) -> None:
    """`table` is read after the write."""
    session = table.session
    _wake_auditor(table)
    if not (table.computer_seats or session.auto_host):
        return
    if session.status != Session.Status.PLAYING or session.paused:
        session.jobs.filter(kind__in=[Job.Kind.TURN, Job.Kind.HOST]).delete()
        return
    if table.narration and _wait_for_the_voice(table, table.narration):
        return
    _wake_seats(table)
    if session.auto_host:
        jobs.keep_one(session, Job.Kind.HOST, *_host_work(table))


def secret_question(table: Table) -> SecretQuestion | None:
    return table.engine.view(table.state, DM).secret_question


def secret_key(question: SecretQuestion, turn: int | str) -> str:
    return f"{SECRET}{question.key} {turn}"


def is_timed(table: Table, question: SecretQuestion) -> bool:
    """Whether each turn to answer takes its whole time. The built-in AI needs only its pace."""
    may_be_slow = table.model_server or any(seat in table.people for seat in question.seats)
    return _hurries(table) and bool(may_be_slow)


def _hurries(table: Table) -> bool:
    """Someone who plays alone keeps nobody waiting."""
    return len(table.people) > 1 or table.narration is not None


def _wait_for_the_voice(table: Table, narration: Narration) -> bool:
    """Nothing moves by itself while a call has yet to be spoken."""
    session = table.session
    if narration.speaking:
        session.jobs.filter(kind__in=[Job.Kind.RULES, Job.Kind.HOST]).delete()
    elif due := table.engine.due(table.state):
        # At night it is the narrator's silence that makes a step last.
        night = bool(narration.calls) and narration.calls[-1].night
        jobs.keep_one(session, Job.Kind.RULES, due.key, 0 if night else due.delay)
    return narration.speaking


def _wake_auditor(table: Table) -> None:
    if table.auditor is None or table.auditor_record is None:
        return
    news = table.session.events.filter(pk__gt=table.auditor_record.through, undone=False)
    if (
        table.auditor_record.panel is None
        or news.filter(kind__in=table.auditor.listens_for).exists()
    ):
        jobs.keep_one(table.session, Job.Kind.AUDIT, "")


def _wake_seats(table: Table) -> None:
    session = table.session
    turns = session.jobs.filter(kind=Job.Kind.TURN)
    # A seat at work looks again when it is done.
    awake = set(turns.values_list("key", flat=True))
    owing = {prompt.actor for prompt in table.owed}
    for seat in table.computer_seats:
        if seat not in awake and (seat in owing or _has_news(table, seat)):
            jobs.add(session, Job.Kind.TURN, seat, session.pace * _paces(table, seat in owing))


def _paces(table: Table, owes: bool) -> float:
    """How many of the table's paces a computer seat waits."""
    session, head = table.session, table.session.head
    alone = session.auto_host and len(table.people) < 2
    # A narrator keeps the time itself.
    if not session.pace or head is None or alone or table.narration:
        return 1
    if table.engine.view(table.state, SCREEN).mood == "night":
        return chance.uniform(*NIGHT_PACES) + (0 if head.parent_id else PACES_TO_READ_CARDS)
    follows_a_speech = head.actor in table.computer_seats and head.action_data.get("text")
    return PACES_TO_READ_A_SPEECH if owes and follows_a_speech else 1


def _has_news(table: Table, seat: SeatId) -> bool:
    """Whether something has happened since the seat last looked, and it has a way to speak up."""
    unseen = table.seats[seat].looked_at < table.session.entry_count
    return unseen and bool(table.engine.extras(table.state, seat))


def _host_work(table: Table) -> tuple[str | None, float]:
    session = table.session
    if not table.owed or table.engine.due(table.state):
        return None, 0
    if work := _wait_for_a_secret(table):
        return work
    prompt, deadline = table.owed[0], session.timer_deadline
    key = f"{prompt.actor} {prompt.key}"
    left = (deadline - timezone.now()).total_seconds() if deadline else 0
    if prompt.actor == DM and not table.awaited:
        # People who are ready have waited enough. Otherwise let the computer seats finish talking.
        if table.people and table.engine.waits_for_people:
            return key, 0
        # A timer here is for moves that people may make but need not, such as withdrawing.
        pause = max(left if table.people else 0, session.pace * HOST_PAUSE)
        talking = session.jobs.filter(kind=Job.Kind.TURN).exists()
        return (None, 0) if talking else (key, pause)
    late = table.awaited or any(prompt.actor in table.people for prompt in table.owed)
    if late and table.narration and not deadline:
        return f"{key} late", UNTIMED_SECONDS
    if late and deadline and _hurries(table):
        return f"{key} late", max(left, LEAST_SECONDS_TO_MOVE)
    return None, 0


def _wait_for_a_secret(table: Table) -> tuple[str, float] | None:
    """One wait, the same whether a seat has no answer, declines or stays silent."""
    session, question = table.session, secret_question(table)
    if question is None:
        return None
    if is_timed(table, question):
        _id, pending = queries.first_job(session.id, Job.Kind.HOST) or (0, "")
        under_way = pending.startswith(secret_key(question, ""))
        return pending if under_way else secret_key(question, 1), question.seconds
    if session.pace and table.owed[0].actor not in table.people:
        return secret_key(question, 1), session.pace * HOST_PAUSE * question.turns
    return None
