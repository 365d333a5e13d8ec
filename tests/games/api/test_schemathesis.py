"""Generated requests, well and badly formed, against a running site.

For a longer search: SCHEMATHESIS_ARGUMENTS="--phases coverage,fuzzing -n 50 --seed 2".
That tries SQLite too. The usual run is on PostgreSQL alone, which refuses more values.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs
from tests.games.api.stocked_site import Stock
from tests.openapi import route_of
from tests.running import served

ARGUMENTS = os.environ.get("SCHEMATHESIS_ARGUMENTS", "--phases examples,fuzzing -n 4 --seed 1")
DATABASES = ["postgres", "sqlite"] if "SCHEMATHESIS_ARGUMENTS" in os.environ else ["postgres"]
# The rules refuse much that has the right shape.
CONFIG = """
[checks]
positive_data_acceptance.enabled = false
negative_data_rejection.expected-statuses = ["4xx"]
missing_required_header.expected-statuses = [401, 428]
"""
# As first released, these take 1 for true and 5 for "5".
LENIENT = ("sessions/", "sessions/{id}/actions/", "scripts/{id}/waivers/", "scripts/{id}/reviews/")


@pytest.fixture(params=DATABASES)
def site(request, tmp_path):
    services = {}
    if request.param == "postgres":
        services["REDIS_URL"] = needs.service_url("TEST_REDIS_URL")
        services["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    with served(tmp_path, **services) as site:
        if services:
            site.spawn("worker")
        yield site


def settings_for(method, path, stock):
    parameters = {f"path.{name}": value for name, value in stock.path_parameters(path).items()}
    if method in ("POST", "PUT"):
        parameters |= {f"body.{name}": value for name, value in stock.references(path).items()}
    parameters["header.If-Match"] = "*"
    pairs = ", ".join(f'"{name}" = {json.dumps(value)}' for name, value in parameters.items())
    lines = ["[[operations]]", f'include-name = "{method} {path}"', f"parameters = {{ {pairs} }}"]
    route, token = path.removeprefix("/api/v1/"), stock.token
    if route.endswith("/leave/"):
        token = stock.seat_token
    elif route == "tokens/current/" and method == "DELETE":
        token = stock.site.run("issue_token", "leaver")
    if method == "POST" and route in LENIENT:
        lines.append("checks.negative_data_rejection.enabled = false")
    return "\n".join([*lines, f'headers = {{ Authorization = "Bearer {token}" }}', ""])


@pytest.mark.slow
def test_no_request_meets_a_server_error_or_a_departure_from_the_schema(site, tmp_path):
    kept, doomed = Stock(site, site.token, "kept"), Stock(site, site.token, "doomed")
    paths = site.http.get("/api/v1/schema/").json()["paths"]
    # A stream never ends.
    operations = [
        (m.upper(), path) for path in paths for m in paths[path] if "/stream/" not in path
    ]
    settings = [
        settings_for(m, p, doomed if m == "DELETE" and p.endswith("{id}/") else kept)
        for m, p in operations
    ]
    (tmp_path / "schemathesis.toml").write_text("\n".join([CONFIG, *settings]))
    command = [Path(sys.executable).with_name("st"), "run", f"{site.url}/api/v1/schema/"]
    command += ["--exclude-path-regex", "/stream/", "--report-har-path", "sent.har"]
    command += ["--no-shrink", "--continue-on-failure", "--suppress-health-check", "all"]
    run = subprocess.run(
        [*command, *ARGUMENTS.split()],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        text=True,
    )
    print(run.stdout, run.stderr)
    assert run.returncode == 0
    assert "Traceback" not in site.output.read_text()

    reached = {
        (sent["request"]["method"], route_of(sent["request"]["url"].removeprefix(site.url), paths))
        for sent in json.loads((tmp_path / "sent.har").read_text())["log"]["entries"]
        if sent["response"]["status"] not in (401, 403, 404, 405)
    }
    assert set(operations) - reached == set()
