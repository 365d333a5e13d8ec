"""Shares one worker's threads for AI turns and audits fairly among the tables."""

import threading
from collections import Counter
from uuid import UUID

from games.models import Job


class SlowQueue:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        # Each table's jobs by id. The table that has waited longest comes first.
        self._waiting: dict[UUID, dict[int, Job]] = {}
        self._running: dict[int, UUID] = {}

    def add(self, job: Job) -> None:
        """A second delivery of a job that is waiting or running here is dropped."""
        with self._lock:
            if job.pk not in self._running:
                self._waiting.setdefault(job.session_id, {})[job.pk] = job

    def take(self, threads: int) -> Job | None:
        """The next job of the table with the fewest running, if a thread is free for it.

        The last free thread is kept for a table that has none.
        """
        with self._lock:
            busy, free = Counter(self._running.values()), threads - len(self._running)
            table = min(self._waiting, key=busy.__getitem__, default=None)
            if table is None or free < (2 if busy[table] else 1):
                return None
            jobs = self._waiting.pop(table)
            job = jobs.pop(next(iter(jobs)))
            if jobs:
                self._waiting[table] = jobs
            self._running[job.pk] = table
            return job

    def finish(self, job: Job) -> None:
        with self._lock:
            del self._running[job.pk]
