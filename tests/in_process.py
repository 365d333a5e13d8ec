"""The whole site as a WSGI app in the test's own process and transaction."""

import httpx
from django.core.wsgi import get_wsgi_application

from games.live.frames import changes
from games.live.watch import SCOPE_KEY, read_frames
from games.models import Job
from games.services.jobs import QUICK_KINDS, unclaimed
from games.tasks import run_job, run_slow_job


def run_jobs():
    """Stands in for the worker and the clock. tests/faults has the real ones."""
    jobs = list(unclaimed(Job.objects.order_by("pk")))
    for job in jobs:
        (run_job if job.kind in QUICK_KINDS else run_slow_job)(job.pk)
    return len(jobs)


class Browser(httpx.Client):
    """Keeps cookies, and sends the CSRF token as the pages' script does."""

    def __init__(self):
        django = get_wsgi_application()

        def app(environ, start_response):
            self.scope = environ["asgi.scope"] = {}
            return django(environ, start_response)

        super().__init__(
            transport=httpx.WSGITransport(app), base_url="http://venue.test", follow_redirects=True
        )

    def submit(self, url, headers=(), **form):
        headers = {"X-CSRFToken": self.cookies["csrftoken"], "HX-Request": "true", **dict(headers)}
        return self.post(url, data=form, headers=headers)

    def sign_in(self, username, password):
        self.get("/login/")
        self.submit("/login/", username=username, password=password)
        return self

    def open_stream(self, url, **request):
        assert self.get(url, **request).status_code == 200
        return Stream(self.scope[SCOPE_KEY])


class Stream:
    """What the ASGI wrapper would push on a stream that a view has handed to it."""

    def __init__(self, watch):
        self.watch, self.sent = watch, {}

    def news(self):
        frame = read_frames(self.watch.access.session_id, [self.watch])[self.watch]
        if frame is None:
            return None
        chunk, self.sent = changes(self.sent, frame), frame
        return chunk.decode()
