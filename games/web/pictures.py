"""A table's pictures, under each of its pages."""

from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from games.reads.access import Access
from games.reads.pictures import picture_for
from games.web.doors import at_table


@require_safe
@at_table
def picture(request: HttpRequest, access: Access, page: str, digest: str) -> HttpResponse:
    found = picture_for(access, digest)
    if found is None:
        return HttpResponseNotFound()
    data, content_type = found
    return HttpResponse(data, content_type=content_type)


@require_safe
@at_table
def enlarged(request: HttpRequest, access: Access, page: str, digest: str) -> HttpResponse:
    """Markup for the page's sheet, which outlives the region that the small picture is in."""
    if picture_for(access, digest) is None:
        return HttpResponseNotFound()
    markup = '<img class="enlarged" src="pictures/{}/" alt="" data-close>'
    return HttpResponse(format_html(markup, digest))
