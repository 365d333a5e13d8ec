import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import translation
from pydantic import ValidationError

from rules.common.commands import EXIT_FAULT_FOUND, EXIT_UNREADABLE
from rules.common.errors import Unreadable
from rules.common.files import text_of
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.werewolf.replay import Disagreement, RecordedGame, replay
from rules.werewolf.bundled import bundled_content

MAX_MEGABYTES = 64


class Command(BaseCommand):
    help = "Replay recorded Werewolf games on the engine, and report those that disagree."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="JSON Lines, one game a line")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with translation.override("en"):
            games = _read_games(file)
            faults = [
                f"{game.id} (line {number}): {fault}"
                for number, game in games.items()
                if (fault := _fault_in(game))
            ]
        for fault in faults:
            self.stdout.write(fault)
        self.stdout.write(f"{len(games) - len(faults)} of {len(games)} games agree")
        if faults:
            raise SystemExit(EXIT_FAULT_FOUND)


def _fault_in(game: RecordedGame) -> str:
    try:
        replay(game, bundled_content([seat.role for seat in game.seats], game.options))
    except Refused as refusal:
        return f"cannot be set up: {word(refusal.text)}"
    except Disagreement as fault:
        return f"{fault.what}: {word(fault.refusal)}" if fault.refusal else fault.what
    return ""


def _read_games(file: Path) -> dict[int, RecordedGame]:
    """By line number."""
    games = {}
    # Not splitlines(), which also splits at characters that a JSON string may hold.
    for number, line in enumerate(re.split(r"\r\n?|\n", _read_text(file)), start=1):
        if not line.strip():
            continue
        try:
            games[number] = RecordedGame.model_validate_json(line)
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            cause = fault["msg"].replace("at line 1 column", "at column")
            if fault["type"] == "json_invalid":
                cause += "; each line must be one whole game"
            raise _unreadable(
                file, f"line {number}: {place}{': ' if place else ''}{cause}"
            ) from None
    if not games:
        raise _unreadable(file, "it holds no games")
    return games


def _read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_MEGABYTES * 2**20:
            raise _unreadable(file, f"it is larger than {MAX_MEGABYTES} MB")
        return text_of(file.read_bytes())
    except OSError as error:
        raise _unreadable(file, error.strerror or str(error)) from None
    except Unreadable as error:
        raise _unreadable(file, str(error)) from None


def _unreadable(file: Path, cause: str) -> CommandError:
    return CommandError(f"{file}: {cause}", returncode=EXIT_UNREADABLE)
