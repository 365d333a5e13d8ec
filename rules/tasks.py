from celery import shared_task

from rules.common.workers import worker_is_stopping
from rules.werewolf.balance import runs, workers


@shared_task(name=runs.TASK)
def play_balance_runs() -> None:
    workers.play(worker_is_stopping)
