import os
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django = get_wsgi_application()

from games.live.streams import LiveStreams  # noqa: E402
from games.middleware.body_limits import SmallBodies  # noqa: E402  (needs the apps loaded)
from games.middleware.moves import PooledDjango  # noqa: E402
from games.middleware.stream_limits import LimitedStreams  # noqa: E402
from games.ops.measuring import Measured  # noqa: E402

# Django runs on a fixed pool, so that threads and connections do not grow with the streams.
pooled: Any = PooledDjango(django, workers=settings.WEB_THREADS)
if settings.TRUSTED_PROXIES:
    pooled = ProxyHeadersMiddleware(pooled, settings.TRUSTED_PROXIES)
application = LimitedStreams(Measured(LiveStreams(SmallBodies(pooled))))
