"""Generated requests, well and badly formed, against a running site.

For a longer search: SCHEMATHESIS_ARGUMENTS="--phases coverage,fuzzing -n 50 --seed 2".
That tries SQLite too. The usual run is on PostgreSQL alone, which refuses more values.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs
from tests.access.routes import POLICIES
from tests.games.api.stocked_site import Stock
from tests.openapi import document, route_of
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
# What schemathesis is not given, and why. It must reach every other operation.
LEFT_OUT = {
    "GET /api/v1/sessions/{id}/stream/": "A stream never ends.",
    "GET /api/v1/sessions/{id}/screen/stream/": "A stream never ends.",
}
# The routes under /api/v1/ that the document leaves out, and why.
UNDOCUMENTED = {
    "": "It answers 404 for an unknown route.",
    "schema/": "It is the document.",
    "docs/": "It is a page that shows the document.",
}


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
    if method == "PUT" and path.endswith("/plan/"):
        # A generated plan has no cast, and would leave nothing to preview.
        parameters["path.id"] = stock.new_kit()
    parameters["header.If-Match"] = "*"
    if path.endswith("/view/"):
        # With `If-None-Match: *` a longer one would outlast schemathesis's patience.
        parameters["query.wait"] = 1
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


def operations_of(paths):
    return [(method.upper(), path) for path in paths for method in paths[path]]


@pytest.mark.slow
def test_every_route_and_method_of_the_api_is_in_the_document():
    """The route walk holds `POLICIES` to the site's real routes and methods."""

    def shape(path):
        return re.sub(r"<\w+>|{\w+}", "*", path.strip("/"))

    served = {
        (method, shape(route))
        for route, policy in POLICIES.items()
        if route.startswith("api/v1/") and route.removeprefix("api/v1/") not in UNDOCUMENTED
        for method in policy.methods.split()
    }
    documented = operations_of(document()["paths"])
    assert {(method, shape(path)) for method, path in documented} == served
    assert LEFT_OUT.keys() <= set(map(" ".join, documented))


@pytest.mark.slow
def test_no_request_meets_a_server_error_or_a_departure_from_the_schema(site, tmp_path):
    kept, doomed = Stock(site, site.token, "kept"), Stock(site, site.token, "doomed")
    paths = site.http.get("/api/v1/schema/").json()["paths"]
    operations = [each for each in operations_of(paths) if " ".join(each) not in LEFT_OUT]
    settings = [
        settings_for(m, p, doomed if m == "DELETE" and p.endswith("{id}/") else kept)
        for m, p in operations
    ]
    (tmp_path / "schemathesis.toml").write_text("\n".join([CONFIG, *settings]))
    command = [Path(sys.executable).with_name("st"), "run", f"{site.url}/api/v1/schema/"]
    command += [f"--exclude-name={name}" for name in LEFT_OUT] + ["--report-har-path", "sent.har"]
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

    statuses = {operation: set() for operation in operations}
    for sent in json.loads((tmp_path / "sent.har").read_text())["log"]["entries"]:
        route = route_of(sent["request"]["url"].removeprefix(site.url), paths)
        statuses.get((sent["request"]["method"], route), set()).add(sent["response"]["status"])
    assert [each for each, got in statuses.items() if not got - {401, 403, 404, 405}] == []
    # A write may get no further than the check of its body, but each read must show its reply.
    assert [path for (m, path), got in statuses.items() if m == "GET" and 200 not in got] == []
