"""Real processes against a model that hangs, and against a real llama.cpp server."""

import json
import signal
from contextlib import suppress

import httpx
import pytest
from django.conf import settings

from tests import needs
from tests.faults.test_real_processes import assert_the_night_resolves_once, new_game, start
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.mock_model import HANG, KEY, MockModel
from tests.running import RunningSite, eventually

pytestmark = pytest.mark.slow


def configure(site, url, **more):
    row = {"enabled": True, "base_url": url, "model": "test", "key": KEY, "time_limit": 300} | more
    site.run("shell", "-c", f"ModelServer(**{row!r}).save()")


@pytest.fixture
def hanging(site):
    """A running site, every AI thread of which waits for the model."""
    with MockModel() as model:
        model.replies = [HANG]
        configure(site, model.url)
        start(site)
        for _table in range(settings.AI_THREADS + 2):
            new_game(site, **FIXED, ai_seats=["p2"])
        eventually(lambda: len(model.requests) == settings.AI_THREADS)
        yield model


def test_a_night_resolves_while_every_ai_thread_hangs(site, hanging):
    game = new_game(site)
    play(game, FIRST_NIGHT)
    assert_the_night_resolves_once(game)
    assert len(hanging.requests) == settings.AI_THREADS


def test_ctrl_c_stops_server_and_worker_while_calls_hang(site, hanging):
    for process in reversed(site.processes):
        process.send_signal(signal.SIGINT)
        process.wait(timeout=15)
    assert site.processes[0].returncode == 0
    assert "Traceback" not in site.output.read_text()
    assert KEY not in site.output.read_text()


PRINT_MOVES = """
import json
from games.models import Entry, Session
entries = Entry.objects.filter(actor="p2").order_by("number")
moves = [{"actionType": entry.action_type} | entry.action_data for entry in entries]
print(json.dumps([moves, *Session.objects.values_list("ai_trouble", "ai_tokens").get()]))
"""


def test_an_ai_seat_takes_real_turns_against_llama_cpp(tmp_path):
    url, answers = needs.service_url("TEST_LLAMA_URL"), []

    def relay(request):
        """Passes both ways unchanged, and notes what the model chose."""
        reply = httpx.post(f"{url}/chat/completions", json=request, timeout=300, trust_env=False)
        with suppress(ValueError):
            answers.append(json.loads(reply.json()["choices"][0]["message"]["content"])["move"])
        return reply.content

    with RunningSite(tmp_path, TABLESIDE_LANGUAGE="en") as site, MockModel() as witness:
        witness.replies = [relay]
        configure(site.past_set_up(), witness.url, context_tokens=4096)
        site.serve()
        game = new_game(site, **FIXED, ai_seats=["p2"])

        def next_person():
            return eventually(lambda: (t := game.next_prompt())[0] != "p2" and t, seconds=320)

        next_person()
        play(game, FIRST_NIGHT[1:])
        people_yet_to_vote = {"p1", "p3", "p4", "p6", "p7"}
        while people_yet_to_vote:
            who, prompt = next_person()
            kinds = [action["actionType"] for action in prompt["actions"]]
            if "DAY_VOTE" in kinds:
                people_yet_to_vote.remove(who)
            game.act(who, "DAY_SKIP_VOTE" if "DAY_VOTE" in kinds else kinds[0])
        next_person()
        played, trouble, tokens = json.loads(site.run("shell", "-v0", "-c", PRINT_MOVES))

    # Its speech may have been stopped by the guard. Nothing can stop a night move or a vote.
    night, _speech, vote = played
    assert answers[0] == night
    assert answers[-1] == vote
    assert trouble == ""
    assert tokens > 500
