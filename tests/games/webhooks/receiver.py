"""A receiver on loopback that can be down, slow or in error, and checks each signature."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook, WebhookVerificationError


class Receiver(ThreadingHTTPServer):
    """It holds its port from the start, and refuses connections until `up`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.url = f"http://127.0.0.1:{self.server_port}/hook?key=1"
        self.secret, self.status, self.is_up = "", 204, False
        # Ids and events, of every request and of those answered with 2xx.
        self.heard, self.accepted = [], {}
        self.forged = 0
        self.answering = threading.Event()
        self.answering.set()

    def up(self):
        self.server_activate()
        self.is_up = True
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        if self.is_up:
            self.shutdown()
        self.server_close()

    def answer(self, handler):
        handler.send_response(self.status)
        handler.send_header("Location", f"{self.url}&moved")
        handler.end_headers()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        try:
            event = Webhook(receiver.secret).verify(body, dict(self.headers))
        except WebhookVerificationError:
            receiver.forged += 1
            self.send_error(401)
            return
        is_on_time = receiver.answering.is_set()
        receiver.heard.append((self.headers["webhook-id"], event))
        receiver.answering.wait()
        if is_on_time and receiver.status < 300:
            receiver.accepted[self.headers["webhook-id"]] = event
        with suppress(OSError):
            receiver.answer(self)

    def log_message(self, *args):
        pass
