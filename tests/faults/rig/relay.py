"""The wire between the site and its PostgreSQL."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from deploy.stack import LOOPBACK


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, upstream_port):
        super().__init__((LOOPBACK, 0), _Wire)
        self.upstream, self.port = (LOOPBACK, upstream_port), self.server_address[1]
        self.doomed = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def cut_after_committing(self, text):
        """The next transaction that mentions `text` commits, and the site never hears so."""
        self.doomed = text.encode()


class _Wire(BaseRequestHandler):
    def handle(self):
        self.is_doomed = self.has_committed = False
        with suppress(OSError), socket.create_connection(self.server.upstream) as database:
            for end in (self.request, database):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._pass_replies, args=[database], daemon=True).start()
            self._pass_queries(database)
            database.shutdown(socket.SHUT_RDWR)

    def _pass_queries(self, database):
        # A killed site may reset the connection, and PostgreSQL must still hear that it has gone.
        with suppress(OSError):
            while query := self.request.recv(1 << 16):
                if (doomed := self.server.doomed) and doomed in query:
                    self.server.doomed, self.is_doomed = None, True
                self.has_committed = self.is_doomed and b"COMMIT" in query
                database.sendall(query)

    def _pass_replies(self, database):
        with suppress(OSError):
            while (reply := database.recv(1 << 16)) and not self.has_committed:
                self.request.sendall(reply)
        with suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)
