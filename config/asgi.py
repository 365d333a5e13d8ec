import os

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django = get_wsgi_application()

from games.live.streams import LiveStreams  # noqa: E402  (needs the apps loaded)

# Django runs on a fixed pool, so that threads and connections do not grow with the streams.
application = LiveStreams(WSGIMiddleware(django, workers=settings.WEB_THREADS))  # type: ignore[arg-type]
