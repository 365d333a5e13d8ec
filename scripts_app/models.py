"""A script's draft, as rows that editors change, and its published revisions.

`with_columns` adds a column for each field of the format. A bare annotation only types one of
those for the code that names it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules.common.fields import JSONTextField
from scripts_app.format import endgame, fields, media, rows, schema, searching

M = TypeVar("M", bound=type[models.Model])


def with_columns(group: fields.Group) -> Callable[[M], M]:
    """Give a model a column for each field of a group. Any may be blank: drafts always save."""

    def add_columns(model: M) -> M:
        for name, field in group.fields().items():
            _column(field).contribute_to_class(model, name)
        return model

    return add_columns


def _column(field: fields.Field) -> models.Field[Any, Any]:
    match field:
        case fields.Texts() | fields.Range():
            return models.JSONField(field.label, blank=True, default=list)
        case fields.Number():
            return models.PositiveIntegerField(field.label, blank=True, null=True)
        case fields.Flag():
            return models.BooleanField(field.label, blank=True, null=True)
    return models.TextField(field.label, blank=True, default="")


class FormatModel(models.Model):
    # This part of the imported file. Export takes from it whatever no editor has changed:
    # unknown keys, absent keys, key order and unusual shapes.
    as_written = JSONTextField(default=dict, editable=False)

    class Meta:
        abstract = True


@with_columns(schema.SCRIPT)
class Script(FormatModel):
    """The draft."""

    live = models.OneToOneField(
        "Revision", models.SET_NULL, null=True, editable=False, related_name="live_for"
    )
    # File name to digest, for sounds as well as pictures.
    pictures = models.JSONField(default=dict, editable=False)
    # The author's YAML comments, at their paths in `as_written`.
    comments = JSONTextField(default=list, editable=False)
    updated_at = models.DateTimeField(_("Last saved"), auto_now=True)
    meta_title: str
    meta_genre: str
    meta_difficulty: str
    scene_place: str
    truth_culprits: list[str]
    meta_est_rounds: list[int]
    meta_minutes: int | None
    meta_cover: str

    class Meta:
        verbose_name = _("Script")
        verbose_name_plural = _("Scripts")

    def __str__(self) -> str:
        return self.meta_title or gettext("Untitled script")


class Revision(models.Model):
    """A published document, which never changes."""

    script = models.ForeignKey(Script, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    document = JSONTextField()
    pictures = models.JSONField(default=dict)
    # Only for a revert to this revision. Games never read them.
    comments = JSONTextField(default=list)
    published_at = models.DateTimeField(auto_now_add=True)
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # Copied out so that a list of scripts need not load their documents.
    title = models.TextField()
    genre = models.TextField()
    difficulty = models.TextField()
    place = models.TextField()
    seats = models.PositiveIntegerField()
    est_rounds = models.JSONField()
    minutes = models.PositiveIntegerField(null=True)
    # A picture's digest.
    cover = models.CharField(max_length=64, default="")

    class Meta:
        verbose_name = _("Script revision")
        verbose_name_plural = _("Script revisions")
        constraints = [
            models.UniqueConstraint(fields=["script", "number"], name="revision_number_is_unique")
        ]

    def __str__(self) -> str:
        return f"{self.title} #{self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A revision cannot be changed. Publish a new one.")
        super().save(*args, **kwargs)


class Picture(models.Model):
    """Named by the SHA-256 of its bytes, so it never changes, and running games can rely on it."""

    digest = models.CharField(primary_key=True, max_length=64)
    content_type = models.CharField(max_length=20)
    data = models.BinaryField()
    saved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.digest


class StoredFile(models.Model):
    """A large file, named like a picture. `storage.py` reads and writes its chunks."""

    digest = models.CharField(primary_key=True, max_length=64)
    content_type = models.CharField(max_length=100)
    size = models.PositiveBigIntegerField()
    # False until its last chunk is in.
    is_whole = models.BooleanField(default=False)
    saved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.digest


class Chunk(models.Model):
    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="chunks", db_index=False)
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["file", "number"], name="chunk_number_is_unique")
        ]

    def __str__(self) -> str:
        return f"{self.file_id} #{self.number}"


class Signed(models.Model):
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class Snapshot(Signed):
    """The draft as it stood after a save, an import or a revert."""

    script = models.ForeignKey(Script, models.CASCADE, related_name="snapshots")
    document = JSONTextField()
    pictures = models.JSONField(default=dict)
    comments = JSONTextField(default=list)
    reason = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.reason


class Waiver(Signed):
    """An editor's reason to let a finding stand."""

    script = models.ForeignKey(Script, models.CASCADE, related_name="waivers")
    rule = models.TextField()
    anchor = models.TextField()
    reason = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["script", "rule", "anchor"], name="one_waiver_a_finding"
            )
        ]

    def __str__(self) -> str:
        return f"{self.rule} {self.anchor}"


class ReviewAnswer(Signed):
    script = models.ForeignKey(Script, models.CASCADE, related_name="review_answers")
    key = models.TextField()
    answer = models.TextField()
    # A digest of the text that the answer rests on.
    basis = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["script", "key"], name="one_answer_a_review")
        ]

    def __str__(self) -> str:
        return self.key


class Row(FormatModel):
    """An item of one of a script's lists. Its related_name is that list's column in the format."""

    position = models.PositiveIntegerField(_("Position in the list"), default=0, db_index=True)

    class Meta:
        abstract = True
        ordering = ["position", "pk"]

    def heading(self, *texts: str) -> str:
        joined = " · ".join(filter(None, texts))
        return Truncator(joined).chars(40) or str(self._meta.verbose_name)


@with_columns(rows.ROLES)
class Role(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="roles")
    code: str
    name: str
    picture: str
    culprit: bool | None

    class Meta(Row.Meta):
        verbose_name = _("Role book")
        verbose_name_plural = rows.ROLES.label

    def __str__(self) -> str:
        return self.heading(self.code, self.name)


@with_columns(rows.ACTS)
class Act(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="acts")
    phase: str
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Act of a book")
        verbose_name_plural = rows.ACTS.label

    def __str__(self) -> str:
        return self.heading(self.phase, self.title)


@with_columns(rows.CLUES)
class Clue(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="clues")
    code: str
    picture: str
    holder: str
    phase: str
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Clue")
        verbose_name_plural = rows.CLUES.label

    def __str__(self) -> str:
        return self.heading(self.code, self.title)


@with_columns(rows.RELATIONS)
class Relation(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="scene_relations")
    source: str
    target: str
    label: str

    class Meta(Row.Meta):
        verbose_name = _("Relation")
        verbose_name_plural = rows.RELATIONS.label

    def __str__(self) -> str:
        return self.heading(self.source, self.target, self.label)


@with_columns(rows.TIMELINE)
class Moment(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="truth_timeline")
    at: str
    who: str
    doing: str

    class Meta(Row.Meta):
        verbose_name = _("Timeline entry")
        verbose_name_plural = rows.TIMELINE.label

    def __str__(self) -> str:
        return self.heading(self.at, self.who, self.doing)


@with_columns(rows.EMOTIONAL)
class EmotionalLine(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="emotional")
    object: str
    reveal_at: str
    setup: str

    class Meta(Row.Meta):
        verbose_name = _("Emotional line")
        verbose_name_plural = rows.EMOTIONAL.label

    def __str__(self) -> str:
        return self.heading(self.object or self.setup)


@with_columns(rows.PHASES)
class Phase(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="phases")
    code: str
    name: str

    class Meta(Row.Meta):
        verbose_name = _("Phase")
        verbose_name_plural = rows.PHASES.label

    def __str__(self) -> str:
        return self.heading(self.code, self.name)


@with_columns(rows.BRIEFING_STEPS)
class BriefingStep(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="briefing_steps")
    at: str
    detail: str

    class Meta(Row.Meta):
        verbose_name = _("Briefing step")
        verbose_name_plural = rows.BRIEFING_STEPS.label

    def __str__(self) -> str:
        return self.heading(self.at, self.detail)


@with_columns(media.SECTIONS)
class Section(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="sections")
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Section of a book")
        verbose_name_plural = media.SECTIONS.label

    def __str__(self) -> str:
        return self.heading(self.title)


@with_columns(media.BOOK_PAGES)
class BookPage(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="pages")
    picture: str

    class Meta(Row.Meta):
        verbose_name = _("Page of a book")
        verbose_name_plural = media.BOOK_PAGES.label

    def __str__(self) -> str:
        return self.heading(self.picture)


@with_columns(media.TRUTH_PAGES)
class TruthPage(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="truth_pages")
    picture: str

    class Meta(Row.Meta):
        verbose_name = _("Page of the solution")
        verbose_name_plural = media.TRUTH_PAGES.label

    def __str__(self) -> str:
        return self.heading(self.picture)


@with_columns(media.MAPS)
class Map(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="scene_maps")
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Map of the scene")
        verbose_name_plural = media.MAPS.label

    def __str__(self) -> str:
        return self.heading(self.title)


@with_columns(media.DOCUMENTS)
class ScriptDocument(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="documents")
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Document of a script")
        verbose_name_plural = media.DOCUMENTS.label

    def __str__(self) -> str:
        return self.heading(self.title)


@with_columns(media.DOCUMENT_PAGES)
class DocumentPage(Row):
    document = models.ForeignKey(ScriptDocument, models.CASCADE, related_name="pages")
    picture: str

    class Meta(Row.Meta):
        verbose_name = _("Page of a document")
        verbose_name_plural = media.DOCUMENT_PAGES.label

    def __str__(self) -> str:
        return self.heading(self.picture)


@with_columns(media.SOUNDS)
class Sound(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="sounds")
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Sound of a script")
        verbose_name_plural = media.SOUNDS.label

    def __str__(self) -> str:
        return self.heading(self.title)


@with_columns(endgame.CASES)
class Case(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="cases")
    code: str
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Case of a script")
        verbose_name_plural = endgame.CASES.label

    def __str__(self) -> str:
        return self.heading(self.code, self.title)


@with_columns(endgame.ENDINGS)
class Ending(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="endings")
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Ending of a script")
        verbose_name_plural = endgame.ENDINGS.label

    def __str__(self) -> str:
        return self.heading(self.title)


@with_columns(endgame.SCORED_GOALS)
class ScoredGoal(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="scored_goals")
    text: str

    class Meta(Row.Meta):
        verbose_name = _("Goal worth points")
        verbose_name_plural = endgame.SCORED_GOALS.label

    def __str__(self) -> str:
        return self.heading(self.text)


@with_columns(endgame.QUESTIONS)
class Question(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="questions")
    text: str

    class Meta(Row.Meta):
        verbose_name = _("Question for a role")
        verbose_name_plural = endgame.QUESTIONS.label

    def __str__(self) -> str:
        return self.heading(self.text)


@with_columns(searching.PLACES)
class PlaceRule(Row):
    script = models.ForeignKey(Script, models.CASCADE, related_name="places")
    name: str

    class Meta(Row.Meta):
        verbose_name = _("Rule for a place")
        verbose_name_plural = searching.PLACES.label

    def __str__(self) -> str:
        return self.heading(self.name)


@with_columns(searching.MEMORIES)
class Memory(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="memories")
    title: str

    class Meta(Row.Meta):
        verbose_name = _("Memory of a role")
        verbose_name_plural = searching.MEMORIES.label

    def __str__(self) -> str:
        return self.heading(self.title)


@with_columns(searching.SKILLS)
class Skill(Row):
    role = models.ForeignKey(Role, models.CASCADE, related_name="skills")
    name: str

    class Meta(Row.Meta):
        verbose_name = _("Skill of a role")
        verbose_name_plural = searching.SKILLS.label

    def __str__(self) -> str:
        return self.heading(self.name)
