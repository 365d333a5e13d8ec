"""How a script has gone at real tables. Of a running game, only that it began is counted."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.models import LoggedEvent, Session
from games.reads.table import Table
from rules.common.translation import word
from rules.engines.jubensha.engine import Jubensha
from scripts_app.models import Script
from scripts_app.studio.base import of_script, page

PLAYS_A_PAGE = 30


@dataclass(frozen=True, slots=True)
class PlayStatistics:
    begun: int
    finished: int
    # Finished games that had a culprit to catch.
    accusations: int
    caught: int


@dataclass(frozen=True, slots=True)
class ClosingAnswer:
    role: str
    text: str
    played_at: datetime


@of_script
def plays(request: HttpRequest, script: Script) -> HttpResponse:
    newest_first = _finished(script).order_by("-created_at")
    shown = Paginator(newest_first, PLAYS_A_PAGE).get_page(request.GET.get("page"))
    questions = list(answers(list(shown)).items())
    context = {"record": record(script), "questions": questions, "shown": shown}
    return page(request, script, "games/studio/plays.html", **context)


def record(script: Script) -> PlayStatistics:
    finished = _finished(script)
    endings = LoggedEvent.objects.filter(session__in=finished, kind="game_ended", undone=False)
    reasons = [ending["reason"] for ending in endings.values_list("data", flat=True)]
    return PlayStatistics(
        begun=_sessions(script).exclude(status=Session.Status.LOBBY).count(),
        finished=finished.count(),
        accusations=len(reasons) - reasons.count("story_told"),
        caught=reasons.count("culprit_caught"),
    )


def answers(sessions: list[Session]) -> dict[str, list[ClosingAnswer]]:
    """By question. Roles are named as they were in that game, and players not at all."""
    events = LoggedEvent.objects.filter(session__in=sessions, kind="closing_answers", undone=False)
    sheets: dict[UUID, list[LoggedEvent]] = {}
    for event in events.order_by("id"):
        sheets.setdefault(event.session_id, []).append(event)
    found: dict[str, list[ClosingAnswer]] = {}
    for session in sessions:
        roles = {place.id: word(place.label) for place in Table(session).places}
        for sheet in sheets.get(session.id, ()):
            for given in sheet.data["answers"]:
                if given["answer"]:
                    answer = ClosingAnswer(
                        roles[sheet.data["seat"]], given["answer"], session.created_at
                    )
                    found.setdefault(given["question"], []).append(answer)
    return found


def _sessions(script: Script) -> QuerySet[Session]:
    return Session.objects.filter(game=Jubensha.id, source=str(script.pk))


def _finished(script: Script) -> QuerySet[Session]:
    return _sessions(script).filter(status=Session.Status.ENDED)
