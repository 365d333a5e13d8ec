"""The page on which an editor mends the guesses about a kit, and publishes it."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.models import ModelServer
from games.reads.access import HOST_PERMISSION
from games.studio.kits import proposing
from rules.common.errors import Fault, Faulty
from rules.engines.jubensha.engine import Jubensha
from scripts_app import diff, pictures
from scripts_app.admin import frame
from scripts_app.drafts import find_script
from scripts_app.kits.plan import MAX_STAGES, Plan, Use
from scripts_app.models import Picture, Script
from scripts_app.uploads import mending, outline, proposals, receiving
from scripts_app.uploads.models import KitUpload
from scripts_app.uploads.sorting import Sorting

IMPORTER = ("scripts_app.add_script", "scripts_app.change_script")
THUMBNAIL_SIDE = 360
MOST_FINDINGS = 50
NEW_ROLE = "+"

View = Callable[..., HttpResponse]


def for_importers(view: View) -> View:
    return admin.site.admin_view(permission_required(IMPORTER, raise_exception=True)(view))


@for_importers
@require_http_methods(["PUT"])
def upload(request: HttpRequest) -> HttpResponse:
    """Not POST, whose files Django would take in before it had asked who sends them."""
    try:
        received = receiving.receive(request)
    except Faulty as refusal:
        return JsonResponse({"fault": str(refusal)}, status=422)
    into = find_script(request.GET.get("into", ""))
    made = receiving.begin(received, frame.editor(request), into)
    return JsonResponse({"url": reverse("studio-kit", args=[made.pk])}, status=201)


@for_importers
@require_http_methods(["GET", "HEAD", "POST"])
def kit(request: HttpRequest, kit_id: int) -> HttpResponse:
    faults: tuple[Fault, ...] = ()
    if request.method == "POST":
        try:
            return _act(request, get_object_or_404(KitUpload, pk=kit_id))
        except Faulty as refusal:
            faults = refusal.faults
    return _page(request, kit_id, faults)


@for_importers
@require_safe
def progress(request: HttpRequest, kit_id: int) -> HttpResponse:
    jobs = get_object_or_404(KitUpload.objects.only("pk"), pk=kit_id).jobs
    return JsonResponse({"jobs": list(jobs.values("kind", "done", "total"))})


@for_importers
@require_safe
def thumbnail(request: HttpRequest, digest: str) -> HttpResponse:
    get_object_or_404(Picture.objects.only("pk"), pk=digest)
    return HttpResponse(pictures.thumbnail(digest, THUMBNAIL_SIDE), "image/jpeg")


def _act(request: HttpRequest, upload: KitUpload) -> HttpResponse:
    form, action = request.POST, request.POST.get("do", "")
    if action == "discard":
        receiving.discard(upload)
        return redirect("admin:scripts_app_script_import")
    sorting = Sorting(upload)
    if action == "show":
        return _page(request, upload.pk)
    if form.get("version") != str(upload.version):
        raise mending.outdated()
    if action in ("publish", "import"):
        return _import(request, sorting, publish=action == "publish")
    if action == "propose":
        proposing.ask(sorting)
    else:
        with sorting.changing():
            _mend(sorting, action, form)
    return _page(request, upload.pk)


def _import(request: HttpRequest, sorting: Sorting, publish: bool) -> HttpResponse:
    target = find_script(request.POST.get("into", ""))
    done = sorting.import_script(publish=publish, by=frame.editor(request), into=target or "new")
    scripts = admin.site.get_model_admin(Script)
    if done.is_new:
        message = _("Imported “%(title)s” as a new script.") % {"title": done.script}
        scripts.log_addition(request, done.script, message)
    else:
        message = _("Replaced the draft of “%(title)s”.") % {"title": done.script}
        scripts.log_change(request, done.script, message)
    if publish:
        return redirect("studio-kit", sorting.upload.pk)
    return redirect(frame.script_url(done.script))


def _mend(sorting: Sorting, action: str, form: QueryDict) -> None:
    """`do` names the change, `of` what it is done to, and `value` is what the control holds."""
    plan, subject = sorting.plan, form.get("of", "")
    value = " ".join(form.get("value", "").replace("\0", "").split())
    if action == "title":
        plan.title = value
    elif action == "closed":
        plan.closed = bool(value)
    elif action == "guess":
        sorting.guess_again()
    elif action == "accept":
        proposal = {str(n): each for n, each in enumerate(sorting.proposals)}.get(subject)
        if proposal is None:
            raise mending.outdated()
        proposals.decide(proposal, plan, bool(value))
    elif action in ("name", "culprit", "optional", "remove"):
        _mend_role(plan, action, subject, value)
    else:
        _mend_parts(sorting, action, subject.split(), value)


def _mend_role(plan: Plan, action: str, role_id: str, value: str) -> None:
    role = next((role for role in plan.cast if role.id == role_id), None)
    if role is None:
        raise mending.outdated()
    if action == "name":
        role.name = value
    elif action == "optional":
        role.optional = bool(value)
    elif action == "culprit":
        plan.culprits = [each for each in plan.culprits if each != role.id]
        plan.culprits += [role.id] if value else []
    else:
        mending.remove_role(plan, role)


def _mend_parts(sorting: Sorting, action: str, keys: list[str], value: str) -> None:
    plan, places = sorting.plan, outline.places_of(keys, sorting.kit)
    if action in ("role", "book") and value.startswith(NEW_ROLE):
        value = mending.add_role(plan, value.removeprefix(NEW_ROLE)).id
    if action in ("use", "role", "act", "round", "place"):
        mending.change(plan, places, **{action: value})
    elif action == "book":
        mending.give_book(plan, places, value)
    elif action == "clue-title":
        mending.change(plan, places, title=value)
    elif action == "begin-act" and value in keys:
        mending.begin_act(plan, places[keys.index(value) :])
    elif action == "cut" and places and value.isdecimal() and len(value) < 9:
        mending.cut(plan, places[0], int(value))
    elif action == "join" and places:
        mending.join(plan, places[0])
    else:
        raise mending.outdated()


def _page(request: HttpRequest, kit_id: int, faults: tuple[Fault, ...] = ()) -> HttpResponse:
    # The jobs first: if one ends in between, the page asks again, where it would wait for ever.
    jobs = list(KitUpload(pk=kit_id).jobs.defer("data"))
    upload = get_object_or_404(KitUpload, pk=kit_id)
    context: dict[str, Any] = {
        **admin.site.each_context(request),
        "title": _("Sort a kit"),
        "opts": Script._meta,
        "upload": upload,
        "jobs": jobs,
        "faults": faults,
    }
    if upload.state == KitUpload.State.READY:
        sorting = Sorting(upload)
        context |= _parts(sorting) | _result(sorting)
        context |= {
            "opened": request.POST.get("opened", "").split(),
            "has_model": ModelServer.active() is not None,
            "is_asking": any(job.kind == job.Kind.PROPOSE for job in jobs),
            "game": Jubensha.id,
            "may_host": request.user.has_perm(HOST_PERMISSION),
        }
    return render(request, "games/studio/kit/page.html", context)


def _parts(sorting: Sorting) -> dict[str, Any]:
    plan = sorting.plan
    parts = [part for each in plan.files.values() for part in each]
    last_stage = max((max(part.act, part.round) for part in parts), default=1)
    places = [part.place for part in parts if part.place] + [role.name for role in plan.cast]
    return {
        "plan": plan,
        "cards": outline.cards(sorting.kit, plan),
        "damaged": sorting.damaged,
        "proposals": sorting.proposals,
        "stages": range(1, min(last_stage + 2, MAX_STAGES) + 1),
        "places": dict.fromkeys(places),
        "with_books": {part.role for part in parts if part.use is Use.BOOK},
        "has_pages": any(b.kind == "page" for file in sorting.kit.files for b in file.blocks),
        "bins": [(use, outline.USES[use]) for use in outline.BINS],
    }


def _result(sorting: Sorting) -> dict[str, Any]:
    """What the plan would give."""
    try:
        document, findings = sorting.built[0].document, sorting.findings()
    except Faulty as refusal:
        return {"unbuilt": refusal.faults, "cast": [(role, "") for role in sorting.plan.cast]}
    upload, target = sorting.upload, sorting.revises()
    findings.sort(key=lambda each: (each.severity != "error", "spoiler" not in each.rule))
    roles = [] if upload.export else document["roles"]
    return {
        "cast": list(zip(sorting.plan.cast, map(_public_text, roles), strict=True)),
        "findings": [
            (each, diff.label_of(each.path, document)) for each in findings[:MOST_FINDINGS]
        ],
        "more_findings": len(findings[MOST_FINDINGS:]),
        "blocked": any(each.severity == "error" for each in findings),
        "target": target,
        "is_published": upload.imported_version == upload.version
        and upload.script
        and frame.state_of(upload.script) == "published",
    }


def _public_text(role: dict[str, Any]) -> str:
    """Building takes this from the role's book, where no row would show that it is public."""
    sections = (each for each in role.get("sections", ()) if each.get("kind") == "public")
    texts = (role.get("public", ""), *(each.get("text", "") for each in sections))
    return " ".join(texts).replace("**", "").strip()
