"""What the host does when an editor publishes."""

from django.dispatch import receiver

from games.webhooks import events
from scripts_app.models import Revision
from scripts_app.signals import script_published


@receiver(script_published)
def tell_webhooks(revision: Revision, **_details: object) -> None:
    events.script_published(revision.script_id, revision.title, revision.number)
