"""Time the auditor's job and an AI seat's turn, with no model, early and late in a long game.

    python -m benchmarks.long_table

A table is filled with talk. Then a seat asks an AI seat the same questions at each length.
"""

import io
import json
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from uuid import UUID

from benchmarks.scratch import scratch_site

ROOT = Path(__file__).resolve().parents[1]
STEM = "first-of-summer"
LENGTHS = (100, 3000)
QUESTIONS = 15
ASKER, AI_SEAT = "p0", "p1"


def open_table() -> UUID:
    from django.contrib.auth.models import User
    from django.core.management import call_command

    from games.services import sessions

    call_command("migrate", verbosity=0)
    output, file = io.StringIO(), ROOT / "scripts_app" / "bundled" / f"{STEM}.yml"
    call_command("import_content", str(file), "--publish", "--json", stdout=output)
    request = {"script": json.loads(output.getvalue())[0]["id"], "ai_seats": [AI_SEAT]}
    return sessions.start(User.objects.create_user("host"), "jubensha", request).id


def fill(session_id: UUID, rows: list[dict[str, str]], length: int) -> None:
    """Remarks by the AI seat's neighbours, numbered so that none is skipped as a repeat."""
    from games.services import journal
    from rules.engines.core.events import EVERYONE, Event
    from rules.engines.core.prompts import Move

    with journal.writing(session_id) as table:
        for number in range(table.session.events.count(), length):
            row = rows[number % len(rows)]
            said = {"seat": row["seat"], "text": f"{row['text']} #{number}"}
            command = journal.Command(row["seat"], row["seat"], Move("SAY", said))
            journal.record(table, command, [Event("said", said, EVERYONE)])


def run_jobs() -> dict[str, float]:
    """Runs jobs until none is left. Returns the CPU seconds that each kind took."""
    from games.models import Job
    from games.tasks import run_slow_job

    spent: dict[str, float] = defaultdict(float)
    while job := Job.objects.order_by("pk").first():
        start = time.process_time()
        run_slow_job(job.pk)
        spent[job.kind] += time.process_time() - start
    return spent


def main() -> None:
    from games.reads.access import Access
    from games.services import commands
    from rules.engines.core.prompts import Move

    text = (ROOT / "tests" / "data" / "transcripts" / f"{STEM}.jsonl").read_text("utf-8")
    rows = [row for row in map(json.loads, text.splitlines()) if row["seat"] != AI_SEAT]
    session_id = open_table()
    for length in LENGTHS:
        fill(session_id, rows, length - QUESTIONS)
        backlog, rounds = run_jobs(), []
        for row in rows[:QUESTIONS]:
            question = {"targetId": AI_SEAT, "text": f"{row['text']}你当时在哪里？ #{length}"}
            commands.submit(
                Access.dm(session_id), commands.Submission(Move("ASK", question), seat=ASKER)
            )
            rounds.append(run_jobs())
        audit, turn = (1000 * median(each[kind] for each in rounds) for kind in ("audit", "turn"))
        print(f"line {length}: auditor {audit:.1f} ms, AI seat {turn:.1f} ms")
        print(f"  the talk before it, audited in one go: {backlog['audit']:.1f} s")


if __name__ == "__main__":
    with scratch_site():
        main()
