"""The committed code, installed as users install it, and run away from the checkout."""

import subprocess
import sys
import time

import pytest
from PIL import Image, ImageDraw

from tests import needs
from tests.games.studio.kits.uploads import parts
from tests.rest import RestGame, bearer
from tests.running import ROOT, RunningSite, eventually
from tests.scripts_app.kits import forms

pytestmark = pytest.mark.slow

SCANNED = "The key is under the lamp"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """Both are built from a clone: a build here would rewrite translations that tests read."""
    needs.program("git")
    # Older pips refuse a named requirement whose URL has no host.
    repository = "git+" + ROOT.as_uri().replace("://", "://localhost", 1)
    wheels = tmp_path_factory.mktemp("wheels")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", wheels, repository)
    return {"git": repository, "wheel": next(wheels.glob("*.whl")).as_uri()}


def kit():
    """A Word file, a PDF and a scan, so that each reader's library must have been installed."""
    page = Image.new("L", (900, 300), "white")
    ImageDraw.Draw(page).text((40, 100), SCANNED, font_size=56)
    return {
        "雨夜/人物剧本/周岚.docx": forms.docx(["你是周岚，茶馆的老板。", "九点你去过后院。"]),
        "雨夜/人物剧本/许川.pdf": forms.saved(page, "PDF"),
        "雨夜/线索/当票.txt": "半张当票，日期是昨天。",
        "雨夜/真相.txt": "凶手是许川。他在九点半把毒下进了茶壶。",
    }


@pytest.mark.parametrize("extra", ["", "[ocr]"], ids=["plain", "ocr"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_site_hosts_a_kit(tmp_path, sources, source, extra):
    programs, package = tmp_path / "venv" / "bin", f"tableside{extra} @ {sources[source]}"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "requirements/site.txt", package)

    with RunningSite(tmp_path, command=[programs / "tableside"]) as site:
        site.serve()
        token = site.run("issue_token", "integrator")

        def api(method, route, **request):
            response = site.http.request(
                method, f"/api/v1/{route}", headers=bearer(token), **request
            )
            assert response.is_success, response.text
            return response.json()

        upload = f"kits/{api('POST', 'kits/', files=parts(kit()))['id']}/"
        eventually(lambda: (now := api("GET", upload))["state"] == "ready" and not now["jobs"], 120)
        script = api("POST", f"{upload}import/?publish=true")["id"]
        roles = api("GET", f"scripts/{script}/")["document"]["roles"]
        [page] = next(role["pages"] for role in roles if role["name"] == "许川")
        assert page.get("text", "") == (SCANNED if extra else "")

        game = RestGame(
            site.http, token, lambda: time.sleep(0.05), game="jubensha", script=str(script)
        )
        phones = [site.http.get(url, follow_redirects=True).text for url in game.join_urls.values()]
        assert sum("九点你去过后院" in phone for phone in phones) == 1
        assert all('lang="zh-hans"' in phone and "线索" in phone for phone in phones)
        assert site.http.get("/static/games/table.js").is_success
        assert game.play_out()
