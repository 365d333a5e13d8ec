"""Keeps an AI seat in mid-turn for as long as a test needs."""

import threading
from contextlib import contextmanager

from tests.mock_model import legal


@contextmanager
def answers_held_back(model):
    """Yields the requests that are waiting, all of which are answered on leaving."""
    waiting, released = [], threading.Event()

    def answer_later(request):
        waiting.append(request)
        released.wait()
        return legal(request)

    model.replies = [answer_later]
    try:
        yield waiting
    finally:
        model.replies = [legal]
        released.set()
