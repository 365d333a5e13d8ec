"""Publishing: the draft becomes the revision that new games are dealt from."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max

from rules.common.errors import Fault, Faulty
from scripts_app import checking
from scripts_app.drafts import comments_of, document_of
from scripts_app.models import Picture, Revision, Script
from scripts_app.pictures import in_use
from scripts_app.signals import script_published


class Unhostable(Faulty):
    """A draft that cannot be published."""

    code = "not-publishable"


@transaction.atomic
def publish(script: Script, by: User | None = None) -> Revision:
    """Publish the draft as saved. If that is already live, nothing changes.

    Raises Unhostable for the checker's errors, unless an editor has waived them.
    """
    draft = Script.objects.select_for_update().get(pk=script.pk)
    document = document_of(draft)
    if errors := checking.report(draft).blocking:
        raise Unhostable(Fault(error.message, path=error.path) for error in errors)
    revision = draft.live
    pictures = in_use(document, draft.pictures)
    if revision is None or (revision.document, revision.pictures) != (document, pictures):
        cover = pictures.get(draft.meta_cover, "")  # Which may be the name of a sound.
        revision = draft.revisions.create(
            number=draft.revisions.aggregate(last=Max("number", default=0))["last"] + 1,
            document=document,
            pictures=pictures,
            comments=comments_of(draft),
            published_by=by,
            title=draft.meta_title,
            genre=draft.meta_genre,
            difficulty=draft.meta_difficulty,
            place=draft.scene_place.strip(),
            seats=draft.roles.count(),
            est_rounds=draft.meta_est_rounds,
            minutes=draft.meta_minutes,
            cover=cover if Picture.objects.filter(pk=cover).exists() else "",
        )
        Script.objects.filter(pk=draft.pk).update(live=revision)
        script_published.send(Script, revision=revision)
    script.live = revision
    return revision
