"""The whole site as a WSGI app in the test's own process and transaction."""

import random
from dataclasses import replace

import httpx
from django.core.handlers.wsgi import WSGIHandler

from games.live.frames import view_event
from games.live.watch import SCOPE_KEY, read_frames
from games.models import Job, Session
from games.reads import offers
from games.reads.access import Access
from games.reads.projection import project_for
from games.services import commands, journal
from games.services.jobs import QUICK_KINDS, unclaimed
from games.tasks import run_job, run_slow_job
from rules.engines.core.actors import DM
from rules.engines.core.prompts import Move
from tests.rest import RestGame, example


def run_jobs():
    """Stands in for the worker and the clock. tests/faults has the real ones."""
    jobs = list(unclaimed(Job.objects.order_by("pk")))
    for job in jobs:
        (run_job if job.kind in QUICK_KINDS else run_slow_job)(job.pk)
    return len(jobs)


class LocalGame(RestGame):
    """Makes no request where a test only needs to get somewhere."""

    def __init__(self, token, **request):
        super().__init__(Browser(), token, while_waiting=run_jobs, **request)

    def overview(self):
        return project_for(Access.dm(self.id)).as_json()

    def finish(self, seed=0, until=lambda state: False):
        """As `play_out`, with the DM answering for everyone and no view made on the way."""
        rng = random.Random(seed)
        for _move in range(3000):
            with journal.writing(self.id) as table:
                if table.session.status == Session.Status.ENDED or until(table.state):
                    return self.view("dm")["result"]
                if owed := table.owed or [offer.prompt for offer in offers.owed(table, DM)]:
                    action = rng.choice(owed[0].actions)
                    move = Move(action.type, example(action.schema(), rng))
                    commands.submit_as(table, DM, commands.Submission(move, seat=owed[0].actor))
            if not owed:
                run_jobs()
        raise AssertionError("the game does not end")


class Browser(httpx.Client):
    """Keeps cookies, and sends the CSRF token as the pages' script does."""

    def __init__(self):
        django = WSGIHandler()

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

    def open_stream(self, url, beside=(), **request):
        assert self.get(url, **request).status_code == 200
        return Stream(self.scope[SCOPE_KEY], beside)

    def open_long_poll(self, url, headers=()):
        headers = dict(headers) | {"If-None-Match": "*"}
        assert self.get(url, params={"wait": 30}, headers=headers).status_code == 304
        return LongPolls(self.scope[SCOPE_KEY])


class LongPolls:
    """What the ASGI wrapper would answer a client that always has a long poll waiting."""

    def __init__(self, watch):
        self.watch, self.poll = watch, replace(watch.poll, etag="")

    def news(self):
        """The ETag and the view, or nothing while it goes on waiting."""
        frames = read_frames(self.watch.access.session_id, {self.watch: None})
        frame = self.poll.news_in(frames[self.watch])
        if frame is None:
            return ""
        self.poll = replace(self.poll, etag=frame.etag)
        return f"{frame.etag} {frame.data.decode()}"


class Stream:
    """What the ASGI wrapper would push on a stream that a view has handed to it.

    `beside` holds the access and page of others who watch. They are served first, and their
    regions are there to be shared.
    """

    def __init__(self, watch, beside=()):
        self.watch, self.sent = watch, None
        others = [replace(watch, access=access, present=page) for access, page in beside]
        self.frames = dict.fromkeys([*others, watch])

    def news(self):
        self.frames = read_frames(self.watch.access.session_id, self.frames)
        frame = self.frames[self.watch]
        if frame is None:
            return None
        chunk, self.sent = view_event(self.sent, frame), frame
        return chunk.decode()
