import json
import os
import subprocess
import sys

import pytest

from tests.running import ROOT, served


@pytest.mark.slow
def test_the_example_client_plays_a_whole_game_with_the_standard_library_alone(tmp_path):
    with served(tmp_path) as site:
        env = os.environ | {"TABLESIDE_TOKEN": site.token, "no_proxy": "*"}
        client = [sys.executable, "-S", "-I", ROOT / "docs" / "example_client.py", site.url]
        printed = subprocess.check_output(client, env=env, timeout=180)
    assert json.loads(printed)["winner"] in {"village", "werewolf"}
