"""The example client, and clients generated as docs/api.md says, against one running site."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs
from tests.running import ROOT, served
from tests.scripts_app.scripts import LIGHTHOUSE, picture

pytestmark = pytest.mark.slow

PROGRAMS = Path(__file__).with_name("clients")
NODE_MODULES = ROOT / "tests" / "browser" / "node_modules"
WINNERS = {
    "werewolf": {"village", "werewolf"},
    "jubensha": {"innocents", "culprit", "split"},
    "smashup": {"p1", "p2"},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with served(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def run(site, tmp_path):
    """Runs a program in the test's folder, and returns all that it printed."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"TABLESIDE_TOKEN": site.token, "no_proxy": "*", "PATH": path}

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=180
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def operation_ids(site):
    paths = site.http.get("/api/v1/schema/").json()["paths"]
    return {operation["operationId"] for path in paths.values() for operation in path.values()}


def check_results(printed):
    results = json.loads(printed)
    assert results.keys() == WINNERS.keys()
    for game, winner in results.items():
        assert winner in WINNERS[game]


def test_the_example_client_plays_a_whole_game_with_the_standard_library_alone(site, run):
    played = run(sys.executable, "-S", "-I", ROOT / "docs" / "example_client.py", site.url)
    assert json.loads(played.stdout)["winner"] in WINNERS["werewolf"]


def test_a_generated_python_client_imports_a_script_and_plays_every_game(
    site, run, operation_ids, tmp_path
):
    generated = run(
        *(sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"),
        *("--url", f"{site.url}/api/v1/schema/"),
        *("--config", ROOT / "docs" / "openapi-python-client.yml"),
    )
    assert not generated.stderr
    project = tmp_path / "tableside-client"
    modules = {each.stem for each in project.glob("tableside_client/api/*/*.py")}
    assert modules - {"__init__"} == operation_ids

    script = LIGHTHOUSE.replace("\nscene:", "\n  cover: cover.png\nscene:", 1)
    (tmp_path / "script.yml").write_text(script, encoding="utf-8")
    (tmp_path / "cover.png").write_bytes(picture())
    program = shutil.copy(PROGRAMS / "play.py", project)
    check_results(run(sys.executable, "-B", program, site.url).stdout)


def test_a_generated_typescript_client_plays_every_game(site, run, operation_ids, tmp_path):
    node = needs.program("node")
    generator = needs.file(NODE_MODULES / ".bin" / "openapi-typescript", "npm ci")
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    generated = run(node, generator, f"{site.url}/api/v1/schema/", "-o", "tableside.ts")
    assert not generated.stderr
    assert not re.search("warn|⚠", generated.stdout, re.IGNORECASE)
    types = (tmp_path / "tableside.ts").read_text(encoding="utf-8")
    assert set(re.findall(r'operations\["(\w+)"\]', types)) == operation_ids

    shutil.copy(PROGRAMS / "play.mts", tmp_path)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    options = ["--strict", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"]
    run(node, NODE_MODULES / ".bin" / "tsc", *options, "play.mts")
    check_results(run(node, "play.mjs", site.url).stdout)
