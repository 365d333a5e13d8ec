"""Several programs with one output, which stop together."""

import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

START_SECONDS = 180
STOP_SECONDS = 15


class Failed(Exception):
    """Its text is for the operator."""


class Interrupted(Exception):
    pass


class Processes(ExitStack):
    """On leaving, stops each program in the reverse of the order in which they started."""

    def __init__(self) -> None:
        super().__init__()
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._interrupted = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._interrupt)

    def start(
        self, name: str, command: Sequence[Any], stop_with: int = signal.SIGTERM, **options: Any
    ) -> None:
        process = subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Otherwise Ctrl-C would reach the database before those who are using it.
            start_new_session=True,
            **options,
        )
        relay = threading.Thread(target=_relay, args=[name, process], daemon=True)
        relay.start()
        self._running[name] = process
        self.callback(relay.join, 1)
        self.callback(_stop, process, stop_with)

    def wait_for(self, what: str, is_ready: Callable[[], object]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not is_ready():
            if time.monotonic() > deadline:
                raise Failed(f"Gave up waiting for {what}.")
            self._pause()

    def watch(self) -> None:
        """Until Ctrl-C, or until one of them ends."""
        while True:
            self._pause()

    def _pause(self) -> None:
        time.sleep(0.2)
        if self._interrupted:
            raise Interrupted
        for name, process in self._running.items():
            if process.poll() is not None:
                raise Failed(f"{name} ended with status {process.returncode}.")

    def _interrupt(self, *_signal: object) -> None:
        self._interrupted = True


def _relay(name: str, process: subprocess.Popen[bytes]) -> None:
    for line in process.stdout or ():
        sys.stdout.buffer.write(f"{name:8} | ".encode() + line)
        sys.stdout.buffer.flush()


def _stop(process: subprocess.Popen[bytes], stop_with: int) -> None:
    process.send_signal(stop_with)
    try:
        process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
