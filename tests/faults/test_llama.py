"""Real processes against a real llama.cpp server."""

import json
import threading
from contextlib import suppress

import httpx
import pytest

from games.models import Entry, Session
from tests import needs
from tests.databases import site_on
from tests.faults.test_real_processes import new_game
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.mock_model import MockModel
from tests.running import DATABASE, eventually, served

pytestmark = pytest.mark.slow


def test_an_ai_seat_takes_real_turns_against_llama_cpp(tmp_path, django_db_blocker):
    url, answers = needs.service_url("TEST_LLAMA_URL"), []
    thinking = threading.Lock()

    def relay(request):
        """Passes both ways unchanged, and notes what the model chose."""
        with thinking:
            reply = httpx.post(
                f"{url}/chat/completions", json=request, timeout=300, trust_env=False
            )
        with suppress(ValueError):
            answers.append(json.loads(reply.json()["choices"][0]["message"]["content"])["move"])
        return reply.content

    with (
        served(tmp_path, TABLESIDE_LANGUAGE="en") as site,
        MockModel() as witness,
        django_db_blocker.unblock(),
        site_on(tmp_path / DATABASE),
    ):
        witness.replies = [relay]
        witness.configure(key="", time_limit=300, context_tokens=4096)
        game = new_game(site, **FIXED, ai_seats=["p2"])

        def next_person():
            def persons_turn():
                # Views are not fetched while the model needs the processor.
                with thinking:
                    turn = game.next_prompt()
                return turn[0] != "p2" and turn

            return eventually(persons_turn, seconds=320)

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
        entries = Entry.objects.filter(actor="p2").order_by("number")
        played = [{"actionType": entry.action_type} | entry.action_data for entry in entries]
        trouble, tokens = Session.objects.values_list("ai_trouble", "ai_tokens").get()

    # Its speech may have been stopped by the guard. Nothing can stop a night move or a vote.
    night, _speech, vote = played
    assert answers[0] == night
    assert answers[-1] == vote
    assert trouble == ""
    assert tokens > 500
