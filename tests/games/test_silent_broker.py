import pytest
from kombu.exceptions import OperationalError

from games.models import Job, Session
from games.services import jobs
from tests.games.tables import FIXED


@pytest.mark.parametrize(("rest", "tries"), [(3600, 1), (0, 3)])
def test_a_move_waits_for_a_silent_broker_once_however_many_jobs_it_queues(
    start_game, monkeypatch, django_capture_on_commit_callbacks, rest, tries
):
    sent = []

    def time_out(task, **options):
        sent.append(task)
        raise OperationalError("Timeout reading from socket")

    session = Session.objects.get(pk=start_game(**FIXED).id)
    monkeypatch.setattr(jobs.current_app._get_current_object(), "send_task", time_out)
    monkeypatch.setattr(jobs, "BROKER_REST_SECONDS", rest)
    monkeypatch.setattr(jobs, "_broker_rests_until", 0.0)
    with django_capture_on_commit_callbacks(execute=True):
        for seat in ("p1", "p2", "p3"):
            jobs.add(session, Job.Kind.TURN, seat)
    assert len(sent) == tries
    assert session.jobs.filter(kind=Job.Kind.TURN).count() == 3
