"""What a task can know of the Celery worker that runs it."""

from celery.worker import state


def worker_is_stopping() -> bool:
    """Ctrl-C sets one of these to an exit code, and then waits for the tasks that are running."""
    return state.should_stop is not None or state.should_terminate is not None
