"""Long work on a thread of the process that also serves the tables."""

import time

# More than the idle worker's polling uses between two looks.
BUSY_SECONDS = 0.0005
REST_SECONDS = 0.02


class GiveWay:
    """Call it every millisecond or so.

    A thread that only computes keeps Python's lock for 5 ms at a time, and a request would wait
    that long after each of its queries. So this lets go often, and rests while others work.
    """

    def __init__(self) -> None:
        self._others = _others_time()

    def __call__(self) -> None:
        time.sleep(0)
        before, self._others = self._others, _others_time()
        if self._others - before > BUSY_SECONDS:
            time.sleep(REST_SECONDS)


def _others_time() -> float:
    return time.process_time() - time.thread_time()
