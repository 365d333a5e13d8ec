import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("tableside")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.autodiscover_tasks(["games.studio.kits"])
# The default app is what threads other than this one fall back on.
app.set_default()


@signals.setup_logging.connect
def keep_site_logging(**_details: Any) -> None:
    """With a receiver here Celery adds no handlers, whose lines would go round the formatter."""
