"""Balance runs: starting one, cancelling it and reading it. `workers` plays them."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rules.common.translation import word
from rules.engines.core.wording import Bilingual, Refused, _
from rules.engines.werewolf.content import read_rulebook
from rules.werewolf.balance.simulation import Totals
from rules.werewolf.models import MOST_GAMES, BalanceRun, Board
from rules.werewolf.option_labels import setting
from rules.werewolf.provider import WerewolfProvider

TASK = "rules.play_balance_slice"
# The queue for slow work. Nights are resolved on another.
QUEUE = "ai"
OVERDUE_AFTER = timedelta(seconds=5)
MOST_UNFINISHED = 10
STALLED = "stalled"

Status = BalanceRun.Status


def prepare(run: BalanceRun) -> None:
    """Freeze an unsaved run's boards as they are now. Raises Refused."""
    if not 1 <= run.games <= MOST_GAMES:
        raise Refused(_("Play from 1 to %(limit)s games", limit=MOST_GAMES))
    if run.board is None:
        raise Refused(_("Choose a board to play"))
    if unfinished().count() >= MOST_UNFINISHED:
        raise Refused(
            _("%(count)s runs are unfinished. Wait, or cancel one.", count=MOST_UNFINISHED)
        )
    run.setups = [_frozen(run.board, run.options)]
    if run.other_board or run.other_options:
        run.setups.append(_frozen(run.other_board or run.board, run.other_options))
    run.tallies = [Totals().dump() for _setup in run.setups]
    run.seed = run.seed or secrets.token_hex(4)


def start(run: BalanceRun) -> None:
    """Save a prepared run, and wake a worker."""
    run.save()
    transaction.on_commit(wake_a_worker, robust=True)


def cancel(run: BalanceRun) -> None:
    """The games counted so far are kept. A finished run is left as it is."""
    unfinished().filter(pk=run.pk).update(status=Status.CANCELLED)
    run.batches.all().delete()
    run.refresh_from_db()


def resend_stalled_runs() -> None:
    """Cover for a message lost with a broker or a worker. Cheap enough to call every second."""
    now = timezone.now()
    oldest = unfinished().values_list("pk", "stirred_at").first()
    if oldest is None:
        return
    run_id, stirred_at = oldest
    if stirred_at < now - OVERDUE_AFTER:
        BalanceRun.objects.filter(pk=run_id).update(stirred_at=now)
        wake_a_worker()


def results(run: BalanceRun) -> list[dict[str, Any]]:
    """Each setup's figures so far, as JSON in the active language."""
    return [
        {
            "name": word(Bilingual(**setup["name"])),
            "changes": [word(setting(*option)) for option in setup["options"].items()],
            **Totals.load(tally).figures(read_rulebook(setup["content"])),
        }
        for setup, tally in zip(run.setups, run.tallies, strict=True)
    ]


def latest_figures(board_id: str) -> dict[str, Any] | None:
    """Of the latest run that AI players finished on the board's present cards and own options."""
    finished = BalanceRun.objects.filter(board_id=board_id, status=Status.DONE, options={})
    run = finished.filter(players=BalanceRun.Players.AI).select_related("board").first()
    if run is None or run.board is None:
        return None
    is_unchanged = Counter(run.setups[0]["content"]["cards"]) == Counter(run.board.role_counts)
    return results(run)[0] if is_unchanged else None


def failure_in_words(run: BalanceRun) -> str:
    if run.failure == STALLED:
        return word(_("A game on this board never ended, so the run was stopped."))
    return run.failure and word(_("A game could not be played (%(error)s).", error=run.failure))


def _frozen(board: Board, options: Mapping[str, object]) -> dict[str, Any]:
    try:
        content = WerewolfProvider().freeze({"board": board.id, "options": options}).content
    except Refused as refusal:
        text = _("%(board)s cannot be played. %(why)s", board=board.name, why=refusal.text)
        raise Refused(text, "unplayable-board") from None
    return {"name": asdict(board.name), "options": options, "content": content}


def unfinished() -> QuerySet[BalanceRun]:
    return BalanceRun.objects.filter(status__in=BalanceRun.ACTIVE).order_by("pk")


def wake_a_worker() -> None:
    """The task names no run: whoever takes it plays what is next."""
    current_app.send_task(TASK, queue=QUEUE, ignore_result=True)
