"""Pictures for editors, who may read every script."""

from django.http import Http404, HttpRequest, HttpResponse

from games.studio.permissions import for_editors
from scripts_app.provider import ScriptProvider


@for_editors
def picture(request: HttpRequest, digest: str, script_id: int | None = None) -> HttpResponse:
    found = ScriptProvider().picture(digest)
    if found is None:
        raise Http404
    data, content_type = found
    return HttpResponse(data, content_type=content_type)
