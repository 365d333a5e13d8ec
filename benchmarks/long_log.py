"""Time a Werewolf or Smash Up seat's turn, with no model, on a short log and on a long one.

    python -m benchmarks.long_log

Each table is played to one position, and its log is then padded with one kind of line. A turn is
reading the seat's log from the database, choosing a move, and passing any speech through the guard.
"""

import time
from collections.abc import Callable
from statistics import median
from typing import Any
from uuid import UUID

from benchmarks.scratch import scratch_site
from rules.engines.core.actors import DM
from rules.engines.core.draws import Draws
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.prompts import Move
from rules.engines.core.self_play import random_move

LENGTHS = (100, 3000)
TURNS = 15
SPEECH = "我是平民，昨晚什么都不知道。我觉得3号发言有问题，5号像好人，今天我投3号。"
WEREWOLF = ("werewolf", {"board": "piper-12"}, "SPEECH_DONE", 0)
SMASH_UP = ("smashup", {"players": 2}, "PLAY", 20)

# From the seat that is to move, the line's number and the table's own events.
Padding = Callable[[str, int, list[Event]], Event]


def whisper(seat: str, number: int, _own: list[Event]) -> Event:
    return Event("lovers_chat", {"seat": seat, "text": f"{SPEECH} #{number}"}, only(seat))


def suggestion(seat: str, _number: int, _own: list[Event]) -> Event:
    return Event("wolf_leaned", {"seat": seat, "target": "p3"}, only(seat))


def speech(_seat: str, number: int, _own: list[Event]) -> Event:
    said = {"seat": f"p{number % 12 + 1}", "text": f"{SPEECH} #{number}"}
    return Event("speech", said, EVERYONE)


def repeat(_seat: str, number: int, own: list[Event]) -> Event:
    return own[number % len(own)]


def open_table(
    game: str, request: dict[str, Any], action: str, least_moves: int
) -> tuple[UUID, str]:
    """Plays at random until a seat is offered the action."""
    from django.contrib.auth.models import User
    from django.utils import timezone

    from games.reads.access import Access
    from games.reads.table import Table
    from games.services import commands, sessions
    from games.tasks import run_job

    session_id = sessions.start(User.objects.get_or_create(username="host")[0], game, request).id
    draws = Draws("log")
    for moves in range(1000):
        table = Table.read(session_id)
        if job := table.session.jobs.first():
            table.session.jobs.update(not_before=timezone.now())
            run_job(job.pk)
            continue
        prompt = table.owed[0]
        if moves >= least_moves and prompt.actions[0].type.startswith(action):
            return session_id, prompt.actor
        move, draws = random_move(prompt, draws)
        seat = None if prompt.actor == DM else prompt.actor
        commands.submit(Access.dm(session_id), commands.Submission(move, seat=seat))
    raise RuntimeError(f"No seat was offered {action}")


def pad(session_id: UUID, seat: str, padding: Padding, length: int) -> None:
    from games.services import journal

    with journal.writing(session_id) as table:
        own = [row.event for row in table.session.events.all()]
        more = [padding(seat, number, own) for number in range(len(own), length)]
        journal.record(table, journal.Command(seat, seat, Move("PAD")), more)


def milliseconds(session_id: UUID, seat: str) -> float:
    from games.reads.projection import sight_for
    from games.reads.table import Table
    from games.registry import GAMES

    start = time.process_time()
    table = Table.read(session_id)
    bot, sight = GAMES[table.session.game].bot, sight_for(table, seat)
    move = bot.decide(sight, next(bot.turns(sight)), Draws("log"))
    if line := move.data.get("text"):
        bot.objection(sight, line)
    return 1000 * (time.process_time() - start)


def main() -> None:
    from games.services import site

    site.prepare()
    for name, game, padding in (
        ("Werewolf, lovers' whispers", WEREWOLF, whisper),
        ("Werewolf, wolves' suggestions", WEREWOLF, suggestion),
        ("Werewolf, speeches", WEREWOLF, speech),
        ("Smash Up, moves", SMASH_UP, repeat),
    ):
        session_id, seat = open_table(*game)
        for length in LENGTHS:
            pad(session_id, seat, padding, length)
            costs = [milliseconds(session_id, seat) for _turn in range(TURNS)]
            print(f"{name}, line {length}: {median(costs):.1f} ms, at first {costs[0]:.0f} ms")


if __name__ == "__main__":
    with scratch_site():
        main()
