"""Time in which nobody could move does not count, and a clock set back stalls nothing."""

from datetime import datetime

import pytest
from django.utils import timezone

from games import workers
from games.models import Job
from games.reads import offers
from games.reads.table import Table
from games.services import clock
from games.tasks import run_job
from tests.games.tables import FIXED
from tests.games.test_narration import SEER, WOLF, Night, narrated  # noqa: F401

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def serving():
    clock.serving.set()
    yield
    clock.serving.clear()


def stay_up(night, seconds):
    """A second at a time, with the sweeper and the worker both running."""
    for _second in range(seconds):
        night.wait(1)
        workers.keep_time()
        for job in Job.objects.filter(not_before__lte=timezone.now()):
            run_job(job.pk)


def seconds_until_passed(night, seat):
    for seconds in range(100):
        if not offers.owed(Table.read(night.game.id), seat):
            return seconds
        stay_up(night, 1)
    raise AssertionError("the table has stalled")


@pytest.fixture
def wolves_awake(narrated):  # noqa: F811
    clock.serving.clear()
    night = narrated()
    night.until_called("狼人请睁眼")
    night.speak()
    clock.serving.set()
    stay_up(night, 10)
    return night


@pytest.mark.parametrize("gap", [12, 33, 8 * 3600, -40, -3600])
@pytest.mark.parametrize("first_back", ["sweeper", "worker"])
def test_the_wolves_keep_the_time_that_they_had_left(wolves_awake, gap, first_back):
    wolves_awake.wait(gap)
    if first_back == "worker":
        run_job(Job.objects.get().pk)
    else:
        workers.keep_time()
    assert seconds_until_passed(wolves_awake, WOLF) == 20


def test_a_worker_passes_for_nobody_while_no_phone_is_served(wolves_awake):
    clock.serving.clear()
    for _job in range(5):
        wolves_awake.run_next_job()
    assert wolves_awake.game.view(WOLF)["prompts"]


@pytest.mark.parametrize("gap", [3600, -3600])
def test_a_move_straight_after_the_gap_leaves_the_usual_silence(wolves_awake, gap):
    wolves_awake.wait(gap)
    wolves_awake.game.act(WOLF, "NIGHT_SKIP")
    stay_up(wolves_awake, 2)
    assert "女巫请睁眼" not in str(wolves_awake.call)
    stay_up(wolves_awake, 2)
    assert "女巫请睁眼" in str(wolves_awake.call)


def test_an_outage_straight_after_the_deal_costs_nothing(start_game, monkeypatch):
    night = Night(None, monkeypatch)
    night.game = start_game(**FIXED, auto_host=True)
    night.wait(100)
    workers.keep_time()
    assert seconds_until_passed(night, SEER) == 12 + 30


@pytest.mark.parametrize(("gap", "left"), [(20, 9), (-3600, 29)])
def test_a_dms_timer_runs_through_an_outage_but_gains_no_hour(start_game, monkeypatch, gap, left):
    night = Night(None, monkeypatch)
    night.game = start_game(**FIXED)
    stay_up(night, 1)
    night.wait(gap)
    workers.keep_time()
    deadline = night.game.view("dm")["timer"]["deadline"]
    assert (datetime.fromisoformat(deadline) - night.now).total_seconds() == pytest.approx(
        left, abs=0.01
    )
