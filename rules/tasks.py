from celery import shared_task

from rules.werewolf.balance import runs


@shared_task(name=runs.TASK)
def play_balance_slice() -> None:
    runs.play_slice()
