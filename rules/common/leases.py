"""Keeping a job's lease while slow work runs, so that no other worker takes the job."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import DatabaseError, InterfaceError, connection

logger = logging.getLogger(__name__)


@contextmanager
def renewing(renew: Callable[[], object], every: float) -> Iterator[None]:
    """Call `renew` from a thread, `every` so many seconds, for as long as the block runs."""
    done = threading.Event()

    def keep_renewing() -> None:
        while not done.wait(every):
            try:
                renew()
            except (DatabaseError, InterfaceError) as error:
                logger.warning("Could not renew a job's lease: %s", error)
            finally:
                connection.close()

    thread = threading.Thread(target=keep_renewing, name="lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
