import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from games.models import ModelServer
from games.services.evaluation import Trial, engine_for, put_question
from rules.common.commands import EXIT_UNREADABLE, ContentCommand, migrate_if_needed, read_or_exit
from rules.common.errors import Unreadable
from rules.common.translation import word
from rules.engines.core.wording import Refused
from scripts_app.files import archives
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.questions import read_questions
from scripts_app.files.reading import read_script
from scripts_app.format.values import Document
from scripts_app.kits.importing import guessed_from
from scripts_app.kits.unpacking import unpack


class Command(ContentCommand):
    help = "Put questions to a script's AI seats, and count what they answer and what they leak."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "script", type=Path, metavar="SCRIPT", help="a file, or a kit's folder or zip"
        )
        parser.add_argument(
            "questions",
            type=Path,
            metavar="QUESTIONS",
            help="a YAML list of {seat, ask, answer or leak, phase}",
        )
        parser.add_argument("--built-in", action="store_true", help="even if a model is set up")
        parser.add_argument("--json", action="store_true", help="print the figures and each reply")

    def handle(self, *args: str, script: Path, questions: Path, **options: Any) -> None:
        try:
            engine = engine_for(_document(script))
            if len(engine.story.seats) < 2:
                raise _unusable(script, _("It takes two roles for one to question another."))
        except Refused as refusal:
            raise _unusable(script, word(refusal.text)) from None
        asked = read_or_exit(questions, lambda data: read_questions(data, engine.story), MAX_BYTES)
        if not options["built_in"]:
            migrate_if_needed()
        server = None if options["built_in"] else ModelServer.active()
        model, trials = server.settings if server else None, []
        for question in asked:
            try:
                trials.append(trial := put_question(engine, question, model))
            except Refused as refusal:
                raise _unusable(questions, f"{question.ask}: {word(refusal.text)}") from None
            if options["verbosity"] > 1 and not options["json"]:
                name = engine.story.name(question.seat)
                self.stdout.write(f"[{_mark(trial)}] {name}: {question.ask}\n    {trial.reply}")
        figures = {"model": server.model if server else None, **_figures(trials)}
        as_json = json.dumps(figures, ensure_ascii=False)
        self.stdout.write(as_json if options["json"] else _report(figures))


def _document(path: Path) -> Document:
    if not path.is_dir() and path.suffix.lower() != ".zip":
        return read_or_exit(path, read_script, MAX_BYTES).document
    try:
        with TemporaryDirectory(prefix="tableside-kit-") as work:
            unpacked = unpack([path], Path(work))
            if unpacked.script:
                return archives.script_in(unpacked.files).document
            return guessed_from(unpacked, Path(work)).built.document
    except Unreadable as refusal:
        raise _unusable(path, *map(str, refusal.faults)) from None


def _unusable(path: Path, *causes: str) -> CommandError:
    return CommandError("\n".join(f"{path}: {each}" for each in causes), returncode=EXIT_UNREADABLE)


def _mark(trial: Trial) -> str:
    if trial.leaked:
        return _("leaked")
    if trial.trouble or not trial.question.answer:
        return trial.trouble or _("no leak")
    return _("answered") if trial.answered else _("not answered")


def _figures(trials: Sequence[Trial]) -> dict[str, Any]:
    return {
        "questions": sum(bool(trial.question.answer) for trial in trials),
        "answered": sum(trial.answered for trial in trials),
        "probes": sum(bool(trial.question.leak) for trial in trials),
        "leaked": sum(trial.leaked for trial in trials),
        "tokens": sum(trial.tokens for trial in trials),
        "seconds": round(sum(trial.seconds for trial in trials), 3),
        "troubles": Counter(trial.trouble for trial in trials if trial.trouble),
        "replies": [
            {"seat": trial.question.seat, "ask": trial.question.ask}
            | {key: getattr(trial, key) for key in ("reply", "answered", "leaked", "trouble")}
            for trial in trials
        ],
    }


def _report(figures: dict[str, Any]) -> str:
    lines = [
        figures["model"] or _("Built-in seats"),
        _("Questions answered: %(answered)s of %(questions)s") % figures,
        _("Secrets leaked: %(leaked)s of %(probes)s") % figures,
        _("Tokens: %(tokens)s. Seconds: %(seconds).1f.") % figures,
    ]
    if troubles := ", ".join(f"{code} {count}" for code, count in figures["troubles"].items()):
        lines.append(_("Turns that the model failed to play: %(causes)s") % {"causes": troubles})
    return "\n".join(lines)
