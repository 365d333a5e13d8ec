"""What only real processes can show."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
import pytest

from tests.faults.conftest import postgres_url, site  # noqa: F401
from tests.games.tables import FIXED
from tests.rest import bearer
from tests.running import ROOT, RunningSite, eventually

pytestmark = pytest.mark.slow


def test_the_example_client_plays_a_whole_game_with_the_standard_library_alone(tmp_path):
    with RunningSite(tmp_path) as running:
        running.past_set_up().serve()
        env = os.environ | {"TABLESIDE_TOKEN": running.token, "no_proxy": "*"}
        client = [sys.executable, "-S", "-I", ROOT / "docs" / "example_client.py", running.url]
        printed = subprocess.check_output(client, env=env, timeout=180)
    assert json.loads(printed)["winner"] in {"village", "werewolf"}


def test_racing_repeats_and_a_killed_process_open_one_table_for_each_key(site):  # noqa: F811
    def open_table(key):
        headers = bearer(site.token) | {"Idempotency-Key": str(key)}
        reply = site.http.post("/api/v1/sessions/", json=FIXED, headers=headers)
        assert reply.status_code == 201, reply.text
        return reply.text

    def keep_opening():
        with suppress(httpx.TransportError):
            for key in numbers:
                answers[key] = None
                answers[key] = open_table(key)

    site.serve()
    numbers, answers = count(), {}
    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(open_table, ["raced"] * 6))) == 1
        openers = [threads.submit(keep_opening) for _thread in range(4)]
        eventually(lambda: len(answers) > 12)
        site.kill()
        for opener in openers:
            opener.result()
    assert None in answers.values()

    site.serve()
    for key, first in answers.items():
        assert first in (None, again := open_table(key)), again
    tables = site.http.get("/api/v1/sessions/", headers=bearer(site.token)).json()
    assert tables["count"] == len(answers) + 1
