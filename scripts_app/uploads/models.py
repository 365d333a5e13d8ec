from django.conf import settings
from django.db import models
from django.utils import timezone

from rules.common.fields import JSONTextField


class KitUpload(models.Model):
    """A kit between its upload and its import. Every editor may open it."""

    class State(models.TextChoices):
        READING = "reading"
        READY = "ready"
        FAILED = "failed"

    name = models.TextField()
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    updated_at = models.DateTimeField(auto_now=True)
    state = models.CharField(max_length=10, choices=State, default=State.READING)
    # The files as they came, in one zip. It is deleted once they have been read.
    archive = models.ForeignKey(
        "scripts_app.StoredFile", models.SET_NULL, null=True, related_name="+"
    )
    # A `Kit` and its `Plan`, as JSON. One of our own exports has `export` instead.
    kit = models.TextField(default="")
    plan = models.TextField(default="")
    export = JSONTextField(null=True)
    # Counts the changes to the plan and to which proposals are accepted.
    version = models.PositiveIntegerField(default=0)
    proposals = JSONTextField(default=list)
    # By the kind of job: why it stopped short, in words for the editor.
    faults = JSONTextField(default=dict)
    sounds = models.ManyToManyField("scripts_app.StoredFile", related_name="+")
    # The script that it is to revise, or was imported as.
    script = models.ForeignKey("scripts_app.Script", models.SET_NULL, null=True, related_name="+")
    imported_version = models.PositiveIntegerField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class KitPicture(models.Model):
    """Keeps a picture stored while its upload lasts."""

    upload = models.ForeignKey(KitUpload, models.CASCADE, related_name="pictures")
    picture = models.ForeignKey("scripts_app.Picture", models.CASCADE, related_name="+")
    awaits_ocr = models.BooleanField(default=False)
    text = models.TextField(default="")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.picture_id


class KitJob(models.Model):
    """Work on an upload that is still to do. The row goes when the work is done."""

    # In order of urgency.
    class Kind(models.TextChoices):
        READ = "read"
        PROPOSE = "propose"
        OCR = "ocr"

    upload = models.ForeignKey(KitUpload, models.CASCADE, related_name="jobs")
    kind = models.CharField(max_length=10, choices=Kind)
    # The editor's, for the messages that the job leaves.
    language = models.CharField(max_length=10)
    data = JSONTextField(default=dict)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    # How many workers have begun the present step. Only the last may store its result.
    attempts = models.PositiveSmallIntegerField(default=0)
    leased_until = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["upload", "kind"], name="one_kit_job")]

    def __str__(self) -> str:
        return f"{self.kind} {self.upload_id}"
