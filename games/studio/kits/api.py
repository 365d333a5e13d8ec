"""Uploading a kit, mending its plan and importing it, over REST."""

from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.studio.kits import proposing
from rules.common.api.exceptions import Problem
from rules.common.api.headers import ETAG, check_etag, if_match
from rules.common.api.validation import BINARY, file_body, validated
from rules.common.api.views import Pages, account_of, paginated
from scripts_app import pictures
from scripts_app.api import base
from scripts_app.api.findings import report_of
from scripts_app.api.serializers import DocumentField, ImportedSerializer, PathField
from scripts_app.kits.plan import Kit, Plan
from scripts_app.uploads import mending, outline, proposals, receiving
from scripts_app.uploads.models import KitUpload
from scripts_app.uploads.sorting import Sorting

IMPORTER = ("add", "change")
FILES = {
    "type": "object",
    "properties": {"file": {"type": "array", "items": BINARY}},
    "additionalProperties": BINARY,
    "description": "A part with a name other than `file` is a file at that path in the kit.",
}
COMPONENTS = "#/components/schemas/"
MODELS: dict[str, type[BaseModel]] = {
    "KitPlan": Plan,
    "KitContents": Kit,
    "KitProposal": proposals.Proposal,
}
PLAN = {"$ref": f"{COMPONENTS}KitPlan"}
CONTENTS = {"$ref": f"{COMPONENTS}KitContents"}
PROPOSALS = {"type": "array", "items": {"$ref": f"{COMPONENTS}KitProposal"}}


def add_models(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """A postprocessing hook for the OpenAPI document, where names such as `Role` are taken."""
    for name, model in MODELS.items():
        whole = model.model_json_schema(ref_template=f"{COMPONENTS}{name}{{model}}")
        for part, schema in (whole.pop("$defs", {}) | {"": whole}).items():
            result["components"]["schemas"][name + part] = schema | {"title": name + part}
    return result


class KitJobSerializer(s.Serializer[Any]):
    kind = s.CharField(help_text="`read`, `ocr` or `propose`.")
    done = s.IntegerField()
    total = s.IntegerField()


class KitSerializer(s.Serializer[Any]):
    id = s.CharField(source="pk")
    name = s.CharField()
    state = s.CharField(help_text="`reading`, `ready` or `failed`.")
    jobs = KitJobSerializer(many=True, help_text="What a worker has still to finish.")
    faults = s.DictField(child=s.CharField(), help_text="By kind of job: why it stopped short.")
    script = s.CharField(source="script_id", allow_null=True)
    updated_at = s.DateTimeField()


class KitNameSerializer(s.Serializer[Any]):
    name = s.CharField(default="", max_length=200, help_text="Of a zip. It may give the title.")


class KitImportSerializer(s.Serializer[Any]):
    into = s.CharField(required=False, help_text="The id of the script to revise, or `new`.")
    publish = s.BooleanField(default=False)


class KitPartSerializer(s.Serializer[Any]):
    path = s.CharField()
    start = s.IntegerField()
    use = s.CharField(help_text="The part's use or, if that cannot apply, what it gets instead.")
    audience = s.CharField(help_text="Who will see it, in words.")


class KitFindingSerializer(s.Serializer[Any]):
    rule = s.CharField()
    severity = s.CharField()
    message = s.CharField()
    path = PathField()


class KitPreviewSerializer(s.Serializer[Any]):
    parts = KitPartSerializer(many=True)
    damaged = s.DictField(child=s.CharField(), help_text="By path: why it could not be read.")
    findings = KitFindingSerializer(many=True)
    document = DocumentField()


class KitDecisionSerializer(s.Serializer[Any]):
    accepted = s.BooleanField()


class KitView(base.EditorView):
    needs = dict.fromkeys(("POST", "PUT", "DELETE"), IMPORTER)


class KitsView(KitView):
    pagination_class = Pages

    @extend_schema(
        operation_id="kits_list",
        summary="List the uploaded kits, oldest first",
        responses={200: KitSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        uploads = KitUpload.objects.defer("kit", "plan", "export").prefetch_related("jobs")
        return paginated(request, uploads.order_by("pk"), KitSerializer)

    @extend_schema(
        summary="Upload a kit, as a zip or as files. A worker reads it and guesses a plan",
        parameters=[KitNameSerializer],
        request=file_body("A zip.") | {"multipart/form-data": FILES},
        responses={202: KitSerializer},
    )
    def post(self, request: Request) -> Response:
        upload = receiving.begin(self.received, account_of(request))
        location = {"Location": reverse("api-kit", args=[upload.pk])}
        return Response(KitSerializer(upload).data, 202, headers=location)

    @cached_property
    def received(self) -> receiving.Received:
        name = validated(KitNameSerializer, self.request.query_params.dict())["name"]
        return receiving.receive(self.request._request, name)

    def digest_of(self, request: Request) -> str:
        """The body may not fit in memory, and must be stored before the key's transaction."""
        return self.received.fingerprint

    def finalize_response(self, *args: Any, **kwargs: Any) -> Any:
        """A repeated request has stored a copy that nothing will read."""
        received = vars(self).get("received")
        if received and not KitUpload.objects.filter(archive=received.archive).exists():
            receiving.delete_archive(received.archive)
        return super().finalize_response(*args, **kwargs)


class OneKitView(KitView):
    @extend_schema(summary="How far the work on a kit has got", responses={200: KitSerializer})
    def get(self, request: Request, id: str) -> Response:
        return Response(KitSerializer(_upload(id)).data)

    @extend_schema(summary="Discard a kit. A script made from it stays", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        receiving.discard(_upload(id))
        return Response(status=204)


class KitFilesView(KitView):
    @extend_schema(summary="What each of a kit's files holds", responses={200: CONTENTS})
    def get(self, request: Request, id: str) -> Response:
        return Response(Sorting(_upload(id)).kit_with_texts().model_dump(mode="json"))


class KitPictureView(KitView):
    @extend_schema(summary="A picture of a kit", responses={(200, "image/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: str, digest: str) -> HttpResponse:
        is_its = Sorting(_upload(id)).upload.pictures.filter(picture=digest).exists()
        if not is_its or not (picture := pictures.fetch(digest)):
            raise NotFound
        return HttpResponse(picture[0], content_type=picture[1])


class PlanView(KitView):
    @extend_schema(summary="Read a kit's plan", parameters=[ETAG], responses={200: PLAN})
    def get(self, request: Request, id: str) -> Response:
        return _plan_of(Sorting(_upload(id)))

    @extend_schema(
        summary="Replace a kit's plan",
        parameters=[if_match(required=True), ETAG],
        request={"application/json": PLAN},
        responses={200: PLAN},
    )
    def put(self, request: Request, id: str) -> Response:
        sorting = _to_change(request, id, needs_etag=True)
        with sorting.changing():
            sorting.plan = mending.plan_from(request.data)
        return _plan_of(sorting)


class GuessView(KitView):
    @extend_schema(
        summary="Guess the plan afresh, with any text that OCR has read",
        parameters=[if_match(), ETAG],
        request=None,
        responses={200: PLAN},
    )
    def post(self, request: Request, id: str) -> Response:
        sorting = _to_change(request, id)
        with sorting.changing():
            sorting.guess_again()
        return _plan_of(sorting)


class KitPreviewView(KitView):
    @extend_schema(
        summary="The script that the plan gives, who sees each part, and the checker's findings",
        responses={200: KitPreviewSerializer},
    )
    def get(self, request: Request, id: str) -> Response:
        sorting = Sorting(_upload(id))
        parts = [
            {
                "path": piece.file.path,
                "start": piece.part.start,
                "use": piece.in_effect.value,
                "audience": outline.audience(piece.part, piece.in_effect, sorting.plan),
            }
            for piece in outline.pieces(sorting.kit, sorting.plan)
            if not piece.file.fault
        ]
        body = {"parts": parts, "damaged": dict(sorting.damaged), "findings": sorting.findings()}
        return Response(KitPreviewSerializer(body | {"document": sorting.built[0].document}).data)


class KitImportView(KitView):
    @extend_schema(
        summary="Import the script that the plan gives",
        parameters=[KitImportSerializer, if_match()],
        request=None,
        responses={200: ImportedSerializer, 201: ImportedSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        options = validated(KitImportSerializer, request.query_params.dict())
        sorting, into = _to_change(request, id), options.get("into")
        target = None if into == "new" else base.script_or_404(into) if into else sorting.revises()
        by, publish = account_of(request), options["publish"]
        done = sorting.import_script(publish=publish, by=by, into=target or "new")
        body = {"id": done.script.pk, "is_new": done.is_new, "changes": done.changes}
        body |= report_of(done.script, sorting.built[0])
        return Response(ImportedSerializer(body).data, 201 if done.is_new else 200)


class ProposalsView(KitView):
    @extend_schema(
        operation_id="kits_proposals_list",
        summary="What the model has proposed so far",
        responses={200: PROPOSALS},
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(_upload(id).proposals)

    @extend_schema(
        summary="Send the kit's text to the site's model, and ask for proposals",
        request=None,
        responses={202: KitSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        proposing.ask(Sorting(_upload(id)))
        return Response(KitSerializer(_upload(id)).data, 202)


class ProposalView(KitView):
    @extend_schema(
        summary="Accept a proposal, or withdraw that. They are numbered from 1",
        parameters=[if_match(), ETAG],
        request=KitDecisionSerializer,
        responses={200: PLAN},
    )
    def put(self, request: Request, id: str, number: int) -> Response:
        sorting = _to_change(request, id)
        if not 1 <= number <= len(sorting.proposals):
            raise Problem(422, "no-such-proposal", _("There is no proposal of that number."))
        accepted = validated(KitDecisionSerializer, request.data, strict=True)["accepted"]
        with sorting.changing() as plan:
            proposals.decide(sorting.proposals[number - 1], plan, accepted)
        return _plan_of(sorting)


def _upload(kit_id: str) -> KitUpload:
    is_number = kit_id.isdecimal() and len(kit_id) < 10
    if upload := KitUpload.objects.filter(pk=kit_id if is_number else 0).first():
        return upload
    raise NotFound(_("There is no kit with the id “%(id)s”.") % {"id": kit_id[:40]})


def _etag_of(sorting: Sorting) -> str:
    return f'"{sorting.upload.version}"'


def _to_change(request: Request, kit_id: str, *, needs_etag: bool = False) -> Sorting:
    sorting = Sorting(_upload(kit_id))
    check_etag(request, _etag_of(sorting), required=needs_etag)
    return sorting


def _plan_of(sorting: Sorting) -> Response:
    return Response(sorting.plan.model_dump(mode="json"), headers={"ETag": _etag_of(sorting)})


urlpatterns = [
    path("kits/", KitsView.as_view()),
    path("kits/<slug:id>/", OneKitView.as_view(), name="api-kit"),
    path("kits/<slug:id>/files/", KitFilesView.as_view()),
    path("kits/<slug:id>/pictures/<slug:digest>/", KitPictureView.as_view()),
    path("kits/<slug:id>/plan/", PlanView.as_view()),
    path("kits/<slug:id>/guess/", GuessView.as_view()),
    path("kits/<slug:id>/preview/", KitPreviewView.as_view()),
    path("kits/<slug:id>/import/", KitImportView.as_view()),
    path("kits/<slug:id>/proposals/", ProposalsView.as_view()),
    path("kits/<slug:id>/proposals/<int:number>/", ProposalView.as_view()),
]
