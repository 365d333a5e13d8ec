from typing import Any

from celery import current_app
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from games.ops.locks import serving
from games.ops.logs import log_what_would_be_printed
from games.services import outages
from games.webhooks.sending import sender
from games.workers import EDITORS_THREADS


class Command(BaseCommand):
    help = "Run a Celery worker for a site that has REDIS_URL set."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--threads", type=int, default=settings.WORKER_THREADS, help="for quick jobs"
        )

    def handle(self, *args: Any, threads: int, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(_("Set REDIS_URL first. Without it, serve runs its own worker."))
        log_what_would_be_printed()
        threads += settings.AI_THREADS + EDITORS_THREADS
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        pool = ["--pool=threads", f"--concurrency={threads}"]
        # Before the sender's first query, which may come before Celery has started.
        outages.limit_waits()
        with serving(), sender():
            current_app.worker_main(["worker", *pool, *alone])
