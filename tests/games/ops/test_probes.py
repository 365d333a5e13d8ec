import socket
from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from games.models import Job
from tests.databases import site_on
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.in_process import Browser
from tests.rest import bearer


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def scrape(settings):
    settings.METRICS_TOKEN = "for-prometheus"

    def scrape():
        text = Browser().get("/metrics", headers=bearer("for-prometheus")).text
        return {
            (sample.name, sample.labels.get("kind")): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    return scrape


def test_a_site_is_ready_when_its_database_answers(db):
    response = Browser().get("/readyz")
    assert (response.status_code, response.json()) == (200, {"database": True})


def test_without_redis_a_site_is_alive_but_not_ready(db, settings, closed_port, scrape):
    settings.REDIS_URL = f"redis://127.0.0.1:{closed_port}/0"
    response = Browser().get("/readyz")
    assert (response.status_code, response.json()) == (503, {"database": True, "redis": False})
    assert Browser().get("/healthz").status_code == 200
    assert scrape()["tableside_web_processes", None] == 1


def test_without_its_database_a_site_says_so(django_db_blocker, tmp_path, scrape):
    with django_db_blocker.unblock(), site_on(tmp_path / "gone" / "site.sqlite3"):
        response = Browser().get("/readyz")
        assert (response.status_code, response.json()) == (503, {"database": False})
        assert scrape()["tableside_database_up", None] == 0


def test_metrics_are_for_the_holder_of_their_token_alone(host_token, settings):
    http = Browser()
    assert http.get("/metrics", headers={"Authorization": "Bearer"}).status_code == 404
    settings.METRICS_TOKEN = "for-prometheus"
    for headers in ({}, bearer("for"), bearer(host_token)):
        assert http.get("/metrics", headers=headers).status_code == 401
    assert http.get("/metrics", headers=bearer("for-prometheus")).status_code == 200


def test_a_job_ages_from_when_it_is_due(start_game, scrape):
    play(start_game(**FIXED), FIRST_NIGHT)
    Job.objects.update(not_before=timezone.now() + timedelta(hours=1))
    assert scrape()["tableside_job_age_seconds", "rules"] == 0
    Job.objects.update(not_before=timezone.now() - timedelta(hours=1))
    figures = scrape()
    assert figures["tableside_jobs_due", "rules"] == 1
    assert 3600 <= figures["tableside_job_age_seconds", "rules"] < 7200
    Job.objects.update(held={"waits for": "the DM"})
    assert scrape()["tableside_jobs_due", "rules"] == 0
