from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from games.ops.health import database_answers, redis_answers
from games.ops.metrics import WholeSite
from rules.common.api.headers import bearer_token


@require_safe
def readyz(request: HttpRequest) -> HttpResponse:
    answers = {"database": database_answers()}
    if settings.REDIS_URL:
        answers["redis"] = redis_answers()
    return JsonResponse(answers, status=200 if all(answers.values()) else 503)


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    """For the operator alone: at a lone table, a count of moves tells who is awake."""
    if not settings.METRICS_TOKEN:
        raise Http404
    if not constant_time_compare(bearer_token(request) or "", settings.METRICS_TOKEN):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(WholeSite()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
