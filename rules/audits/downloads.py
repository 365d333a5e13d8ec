"""An audit as a file to download, for the admin and the API alike."""

from typing import Final

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rules.audits.csv_export import write_csv
from rules.audits.import_export import document_of
from rules.audits.markdown.writing import write_audit
from rules.audits.models import Audit

FORMATS: Final = {"md": (write_audit, "text/markdown"), "csv": (write_csv, "text/csv")}


def download(audit: Audit, extension: str) -> HttpResponse:
    write, media_type = FORMATS[extension]
    name = slugify(audit.title, allow_unicode=True)[:60] or f"audit-{audit.pk}"
    return HttpResponse(
        write(document_of(audit)),
        content_type=f"{media_type}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")},
    )
