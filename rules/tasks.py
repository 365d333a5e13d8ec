from celery import shared_task
from celery.worker import state

from rules.werewolf.balance import runs, workers


@shared_task(name=runs.TASK)
def play_balance_runs() -> None:
    workers.play(_is_stopping)


def _is_stopping() -> bool:
    return (state.should_stop, state.should_terminate) != (None, None)
