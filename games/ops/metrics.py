"""The site's figures for Prometheus.

Each web process counts for itself and leaves a copy in Redis, so that whichever one the proxy picks
answers for all. prometheus-client's own multiprocess mode needs one machine's folder and pids.
"""

import json
import logging
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from django.conf import settings
from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client import CollectorRegistry, Gauge, Histogram, Metric, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.models import Job
from games.ops.health import database_answers
from games.redis_client import redis_client, redis_errors

logger = logging.getLogger(__name__)

SHARE_SECONDS = 2
# A process that has been silent for this long is taken for dead.
FORGET_SECONDS = 10
PROCESSES_KEY = "tableside:metrics"

this_process = CollectorRegistry()
ProcessCollector(registry=this_process)
REQUEST_SECONDS = Histogram(
    "tableside_request_seconds",
    "From a request's arrival to the start of its reply.",
    ["method", "route", "status"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=this_process,
)
OPEN_STREAMS = Gauge("tableside_open_streams", "Live streams held open.", registry=this_process)

# A metric's name, help and type, and its samples' names, labels and values.
Figures = list[tuple[str, str, str, list[tuple[str, dict[str, str], float]]]]


class WholeSite(Collector):
    def collect(self) -> Iterator[Metric]:
        processes = _shared_figures() | {_process_name(): _own_figures()}
        merged: dict[str, Metric] = {}
        for process, figures in sorted(processes.items()):
            for name, documentation, kind, samples in figures:
                metric = merged.setdefault(name, Metric(name, documentation, kind))
                for sample, labels, value in samples:
                    metric.add_sample(sample, labels | {"process": process}, value)
        yield from merged.values()
        yield GaugeMetricFamily("tableside_web_processes", "Those counted here.", len(processes))
        is_up = database_answers()
        yield GaugeMetricFamily("tableside_database_up", "1 if the database answers.", is_up)
        if is_up:
            yield from _job_figures()


@contextmanager
def sharing() -> Iterator[None]:
    """Keeps this process's copy in Redis fresh, and takes it away at the end."""
    stopped = threading.Event()
    name = _process_name()

    def share() -> None:
        client = redis_client(settings.REDIS_URL)
        while not stopped.is_set():
            # The bus says so when Redis is away.
            with suppress(*redis_errors()):
                client.set(_key(name), json.dumps(_own_figures()), ex=FORGET_SECONDS)
                client.sadd(PROCESSES_KEY, name)
            stopped.wait(SHARE_SECONDS)
        with suppress(*redis_errors()):
            client.delete(_key(name))
            client.srem(PROCESSES_KEY, name)

    thread = threading.Thread(target=share, name="metrics", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(timeout=1)


def _process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def _key(process: str) -> str:
    return f"{PROCESSES_KEY}:{process}"


def _own_figures() -> Figures:
    return [
        (
            metric.name,
            metric.documentation,
            metric.type,
            [each[:3] for each in metric.samples if not each.name.endswith("_created")],
        )
        for metric in this_process.collect()
    ]


def _shared_figures() -> dict[str, Figures]:
    if not settings.REDIS_URL:
        return {}
    client, shared = cast(Any, redis_client(settings.REDIS_URL)), {}
    try:
        for process in map(bytes.decode, client.smembers(PROCESSES_KEY)):
            if figures := client.get(_key(process)):
                shared[process] = json.loads(figures)
            else:
                client.srem(PROCESSES_KEY, process)
    except redis_errors() as error:
        logger.warning("Metrics cover only this process, since Redis is away: %s", error)
    return shared


def _job_figures() -> Iterator[Metric]:
    """A job that waits for its time, or for the DM's approval, is not late."""
    now = timezone.now()
    due = Job.objects.filter(not_before__lte=now, held=None).values_list("kind")
    found = {row[0]: row[1:] for row in due.annotate(Count("pk"), Min("not_before"))}
    counts = GaugeMetricFamily("tableside_jobs_due", "Jobs due and not done.", labels=["kind"])
    ages = GaugeMetricFamily(
        "tableside_job_age_seconds", "How long the oldest has been due.", labels=["kind"]
    )
    for kind in Job.Kind.values:
        count, oldest = found.get(kind, (0, now))
        counts.add_metric([kind], count)
        ages.add_metric([kind], (now - oldest).total_seconds())
    yield from (counts, ages)
