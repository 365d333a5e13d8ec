"""A live page without a browser: it holds the real stream, and reconnects when that ends."""

import socket
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from deploy.stack import LOOPBACK
from tests.dom import Dom

VIEW = b"event: view\ndata: "
RETRY_SECONDS = 0.5


class OpenPage:
    """`shown` is what it shows now. It never reloads: only its stream changes that."""

    def __init__(self, site, path, cookies):
        self.site, self.path = site, path
        self.headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
        self.shown, self.connections = Dom(b'<div id="live-page"></div>'), 0
        self._closed, self._socket = threading.Event(), None
        threading.Thread(target=self._keep_listening, daemon=True).start()

    def is_current(self):
        fresh = self.site.http.get(self.path, headers=self.headers)
        found = Dom(fresh.content).root.find("live-page")
        return bool(found) and found[0] == self.shown.root.find("live-page")[0]

    def close(self):
        self._closed.set()
        with suppress(OSError, AttributeError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _keep_listening(self):
        while not self._closed.is_set():
            with suppress(OSError, HTTPException):
                self._listen()
            self._closed.wait(RETRY_SECONDS)

    def _listen(self):
        with closing(HTTPConnection(LOOPBACK, self.site.port)) as link:
            link.request("GET", f"{self.path}stream/", headers=self.headers)
            self._socket = link.sock
            response, event = link.getresponse(), b""
            if response.status != 200:
                return
            self.connections += 1
            while not self._closed.is_set() and (line := response.readline()):
                event += line
                if line == b"\n":
                    if event.startswith(VIEW):
                        self.shown.swap(event[len(VIEW) : -2].replace(b"\ndata: ", b"\n"))
                    event = b""
