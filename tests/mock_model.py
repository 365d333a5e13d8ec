"""An OpenAI-compatible server on the loopback address, which does as a test tells it."""

import json
import random
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from games.models import ModelServer
from tests.rest import example

KEY = "sk-MOCK0KEY0NEVER0SHOWN"
TOKENS = 100
HANG, TRICKLE = object(), object()


def schema_of(request):
    """As a model in JSON mode finds it: on the last line."""
    return json.loads(request["messages"][-1]["content"].rpartition("\n")[2])


def text_of(request):
    return "\n".join(message["content"] for message in request["messages"])


def is_check(request):
    return "gives_away" in schema_of(request)["properties"]


def completion(content, finish_reason="stop", **usage):
    choice = {"message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}
    return json.dumps({"choices": [choice], "usage": {"total_tokens": TOKENS} | usage}).encode()


class Error(NamedTuple):
    status: int
    message: str = ""
    retry_after: str = ""


def legal(request, **fields):
    """The first action on offer, with `fields` where it has them. Other questions get `{}`."""
    offered = schema_of(request)["properties"].get("move")
    if offered is None:
        return {}
    move = example(offered.get("anyOf", [offered])[0], random.Random(0))
    return {"move": move | {name: fields[name] for name in fields if name in move}}


class MockModel(ThreadingHTTPServer):
    """Gives each of `replies` in turn, and the last for ever.

    A reply is a status, an Error, the model's words as a string or a dict, a whole body as bytes,
    HANG, TRICKLE, or a function from the request to one of these. A request to check a line
    against a secret gets `verdicts` in the same way.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.headers = [legal], [], []
        self.verdicts = [{"words": "", "gives_away": False}]
        self.redirect_to, self.closing = "", threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def configure(self, **settings):
        row = {"enabled": True, "base_url": self.url, "model": "mock", "key": KEY} | settings
        ModelServer.objects.update_or_create(defaults=row)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        mock.headers.append(self.headers)
        mock.requests.append(request)
        replies = mock.verdicts if is_check(request) else mock.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        with suppress(ConnectionError):
            self._give(reply(request) if callable(reply) else reply)

    def _give(self, reply):
        if reply is HANG:
            self.server.closing.wait()
        elif reply is TRICKLE:
            self._send(200, b"")
            while not self.server.closing.wait(0.05):
                self.wfile.write(b"\n")
        elif isinstance(reply, int):
            self._give(Error(reply))
        elif isinstance(reply, Error):
            # Real servers repeat the key in their errors.
            error = {"error": {"message": f"{reply.message} {self.headers['Authorization']}"}}
            self._send(reply.status, json.dumps(error).encode(), reply.retry_after)
        elif isinstance(reply, bytes):
            self._send(200, reply)
        else:
            self._send(200, completion(reply if isinstance(reply, str) else json.dumps(reply)))

    def _send(self, status, body, retry_after=""):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        if retry_after:
            self.send_header("Retry-After", retry_after)
        if self.server.redirect_to:
            self.send_header("Location", self.server.redirect_to)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
