import os
from typing import Any

from celery import Celery, signals
from kombu.transport import TRANSPORT_ALIASES

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

TRANSPORT_ALIASES["memory"] = "games.memory_broker:Transport"

app = Celery("tableside")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.autodiscover_tasks(["games.studio.kits"])
# The default app is what threads other than this one fall back on.
app.set_default()


@signals.setup_logging.connect
def keep_site_logging(**_details: Any) -> None:
    """With a receiver here Celery adds no handlers, whose lines would go round the formatter."""
