"""The committed code, installed as users install it, and run away from the checkout."""

import subprocess
import sys
import time

import pytest

from tests import needs
from tests.rest import RestGame
from tests.running import ROOT, RunningSite

pytestmark = pytest.mark.slow


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_installed_site_hosts_a_game(tmp_path):
    """pip builds the wheel, from a clone.

    A build in the checkout would rewrite the translations while other tests are reading them.
    """
    needs.program("git")
    programs, package = tmp_path / "venv" / "bin", f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "requirements/site.txt", package)

    with RunningSite(tmp_path, command=[programs / "tableside"]) as site:
        site.serve()
        token = site.run("issue_token", "integrator")
        game = RestGame(
            site.http, token, lambda: time.sleep(0.05), game="werewolf", board="starter-6"
        )
        assert "按住查看身份" in site.http.get(game.join_urls["p1"], follow_redirects=True).text
        assert site.http.get("/static/games/table.js").is_success
        assert game.play_out()
