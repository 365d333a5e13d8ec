import uuid

import psycopg
import pytest

from tests import needs
from tests.running import RunningSite


@pytest.fixture
def postgres_url():
    server, name = needs.service_url("TEST_POSTGRES_URL"), f"tableside_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres and redis"])
def site(request, tmp_path):
    """A site that is not yet running."""
    settings = {}
    if request.param != "sqlite":
        settings["REDIS_URL"] = needs.service_url("TEST_REDIS_URL")
        settings["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    with RunningSite(tmp_path, **settings) as site:
        site.token = site.run("issue_token", "integrator")
        yield site
