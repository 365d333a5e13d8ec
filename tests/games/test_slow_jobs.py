"""AI turns and audits: leases, shared threads, and how much of the log a turn reads."""

import threading
from datetime import timedelta

from django.utils import timezone

from games.models import Job
from games.reads import projection
from games.reads.table import Table
from games.services import jobs, journal
from games.services.slow_queue import SlowQueue
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.prompts import Move
from tests.games.tables import FIXED, publish
from tests.games.test_auditor import SCRIPT


def queue_of(*tables):
    queue = SlowQueue()
    for number, table in enumerate(tables):
        queue.add(Job(pk=number, session_id=table))
    return queue


def test_a_busy_table_leaves_the_last_thread_for_another():
    queue = queue_of(*"aaaaa")
    assert [bool(queue.take(4)) for _ in range(4)] == [True, True, True, False]
    queue.add(Job(pk=9, session_id="b"))
    queue.add(Job(pk=10, session_id="c"))
    assert (queue.take(4).pk, queue.take(4)) == (9, None)


def test_tables_take_turns_on_a_single_thread():
    queue, served = queue_of(*"aaabbc"), ""
    while job := queue.take(1):
        served += job.session_id
        queue.finish(job)
    assert served == "abcaba"


def test_a_job_delivered_again_while_it_runs_is_not_started():
    queue = queue_of("a")
    queue.add(queue.take(4))
    assert queue.take(4) is None


def test_a_lease_is_renewed_while_the_work_goes_on(monkeypatch):
    renewed = threading.Semaphore(0)
    monkeypatch.setattr(jobs, "RENEW_SECONDS", 0.001)
    monkeypatch.setattr(jobs, "renew", lambda job, seconds: renewed.release())
    with jobs.renewing(Job(), 10):
        assert renewed.acquire(timeout=5)
        assert renewed.acquire(timeout=5)


def test_only_its_holder_can_renew_a_lease(start_game):
    start_game(**FIXED, ai_seats=["p2"])
    job = jobs.claim(Job.objects.get().pk, seconds=-1)
    jobs.renew(job, 60)
    assert jobs.claim(job.pk, seconds=60) is None
    assert jobs.still_ours(job).exists()
    Job.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
    jobs.renew(job, 60)
    assert jobs.claim(job.pk, seconds=60)


def test_a_seat_is_shown_its_latest_talk_and_all_else(start_game, tmp_path, monkeypatch):
    third = SCRIPT.replace("truth:", "  - {id: p3, name: 小满}\ntruth:")
    third += "phases: [{id: tea, private_talks: true}, {id: reveal}]"
    (tmp_path / "script.yml").write_text(third, "utf-8")
    game = start_game(game="jubensha", script=publish(tmp_path / "script.yml"))
    monkeypatch.setattr(projection, "REMEMBERED_LINES", 2)
    game.act("dm", "NEXT_STEP")
    game.act("dm", "RELEASE_CLUE", {"clueId": "c1", "to": "everyone"})
    game.act("p1", "SAY", {"text": "一"})
    game.act("p1", "SAY", {"text": "二"})
    game.act("p1", "WHISPER", {"targetId": "p2", "text": "三"})
    for seat, heard in (("p2", ["二", "三"]), ("p3", ["一", "二"])):
        *rest, first, second = projection.sight_for(Table.read(game.id), seat).events
        assert [event.kind for event in rest] == ["phase_began", "phase_began", "clue_released"]
        assert [first.data["text"], second.data["text"]] == heard


def logged(game, events):
    with journal.writing(game.id) as table:
        journal.record(table, journal.Command("p1", "p1", Move("SAY")), events)


def test_whispers_do_not_push_speeches_out_of_a_werewolf_seats_memory(start_game, monkeypatch):
    game = start_game(game="werewolf", board="starter-6")
    monkeypatch.setattr(projection, "REMEMBERED_LINES", 1)
    monkeypatch.setattr(projection, "REMEMBERED_SPEECHES", 2)
    before = projection.sight_for(Table.read(game.id), "p1").events
    speeches = [Event("speech", {"seat": "p2", "text": text}, EVERYONE) for text in "abc"]
    whispers = [Event("lovers_chat", {"seat": "p1", "text": text}, only("p1")) for text in "xyz"]
    logged(game, speeches + whispers)
    after = projection.sight_for(Table.read(game.id), "p1").events
    assert after == [*before, *speeches[1:], whispers[-1]]


def test_a_smash_up_seat_is_shown_only_the_end_of_its_own_log(start_game, monkeypatch):
    game = start_game(game="smashup", players=2)
    monkeypatch.setattr(projection, "REMEMBERED_LINES", 2)
    audiences = (EVERYONE, EVERYONE, only("p1"), only("p2"), EVERYONE)
    logged(game, [Event("DREW", {"n": n}, audience) for n, audience in enumerate(audiences)])
    seen = projection.sight_for(Table.read(game.id), "p1").events
    assert [event.data["n"] for event in seen] == [1, 2, 4]
