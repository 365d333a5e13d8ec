"""The committed code, installed the ways that users install it, and run away from the checkout."""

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


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A new environment. The first install fetches the libraries, and the second finds them."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_an_installed_site_hosts_a_game(tmp_path, programs, source):
    needs.program("git")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    run(programs / "pip", "uninstall", "--yes", "tableside")
    run(programs / "pip", "install", "--no-compile", "-c", ROOT / "requirements/site.txt", package)

    with RunningSite(tmp_path, command=[programs / "tableside"]) as site:
        site.serve()
        token = site.run("issue_token", "integrator")
        game = RestGame(
            site.http, token, lambda: time.sleep(0.05), game="werewolf", board="witch-8"
        )
        assert "按住查看身份" in site.http.get(game.join_urls["p1"], follow_redirects=True).text
        assert site.http.get("/static/games/table.js").is_success
        assert game.play_out()
