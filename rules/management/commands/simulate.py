import json
import secrets
import time
from argparse import ArgumentParser
from collections.abc import Mapping
from typing import Any

from django.core.management.base import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from rules.common.commands import (
    EXIT_FAULT_FOUND,
    EXIT_UNREADABLE,
    ContentCommand,
    migrate_if_needed,
)
from rules.common.translation import word
from rules.engines.core.fields import is_storable
from rules.engines.core.self_play import Stalled
from rules.engines.core.wording import Refused
from rules.werewolf.balance.simulation import Simulation, Totals
from rules.werewolf.bundled import bundled_boards, bundled_content
from rules.werewolf.models import BalanceRun, Board, RoleConfig
from rules.werewolf.provider import WerewolfProvider

MOST_GAMES = 1_000_000


class Command(ContentCommand):
    help = "Play a Werewolf board many times, and report how often each side wins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("board", help="a board's id, such as piper-12")
        parser.add_argument("--games", type=int, required=True, help=f"1 to {MOST_GAMES}")
        parser.add_argument("--seed", help="the same seed plays the same games")
        parser.add_argument("--players", choices=BalanceRun.Players.values, default="ai")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, board: str, games: int, players: str, **options: Any) -> None:
        seed = secrets.token_hex(4) if options["seed"] is None else str(options["seed"])
        if not 1 <= games <= MOST_GAMES:
            raise _refusal(_("Play from 1 to %(limit)s games") % {"limit": MOST_GAMES})
        if not is_storable(seed):
            raise _refusal("--seed: " + _("That is not plain text"))
        simulation, tally = Simulation(_content_of(board), players, seed), Totals()
        began = time.perf_counter()
        try:
            for number in range(games):
                simulation.play(number, tally)
        except Stalled:
            message = _("A game on this board never ended, so the run was stopped.")
            raise CommandError(message, returncode=EXIT_FAULT_FOUND) from None
        facts = {"board": board, "players": players, "seed": seed}
        figures = {**facts, "seconds": time.perf_counter() - began}
        figures |= tally.figures(simulation.engine.book)
        as_json = options["as_json"]
        self.stdout.write(json.dumps(figures, ensure_ascii=False) if as_json else _report(figures))


def _content_of(board_id: str) -> Mapping[str, Any]:
    """From the site's boards, or from those it would start with if there is no site yet."""
    has_tables = RoleConfig._meta.db_table in connection.introspection.table_names()
    if has_tables:
        migrate_if_needed()
    has_site = has_tables and RoleConfig.objects.exists()
    known = list(Board.objects.values_list("id", flat=True) if has_site else bundled_boards())
    if board_id not in known:
        missing = _("There is no board with the id %(id)s") % {"id": board_id[:40]}
        raise _refusal(missing + "\n" + _("The boards are: %(ids)s") % {"ids": ", ".join(known)})
    try:
        if has_site:
            return WerewolfProvider().freeze({"board": board_id}).content
        board = bundled_boards()[board_id]
        return bundled_content(board.cards, board.options)
    except Refused as refusal:
        why = {"board": board_id, "why": word(refusal.text)}
        raise _refusal(_("%(board)s cannot be played. %(why)s") % why) from None


def _report(figures: Mapping[str, Any]) -> str:
    lines = [_("%(board)s: %(games)s games in %(seconds).1f s, with seed %(seed)s") % figures]
    for side in figures["sides"]:
        shares = {key: f"{side[key]:.1%}" for key in ("rate", "low", "high")}
        line = _("%(name)s: %(rate)s (95%% interval %(low)s to %(high)s), %(wins)s won")
        lines.append("  " + line % (side | shares))
    lines.append(_("A game lasts %(mean_days).1f days on average.") % figures)
    if figures["players"] == BalanceRun.Players.AI:
        lines.append(_("These are AI players' figures. People will play the board differently."))
    else:
        lines.append(_("These are random players' figures. They say little of real play."))
    return "\n".join(lines)


def _refusal(message: str) -> CommandError:
    return CommandError(message, returncode=EXIT_UNREADABLE)
