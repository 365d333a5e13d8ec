from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def date_endings(apps: Any, schema_editor: Any) -> None:
    """A finished game ended with its last step."""
    heads = apps.get_model("games", "Entry").objects.filter(pk=OuterRef("head_id"))
    ended = apps.get_model("games", "Session").objects.filter(status="ended")
    ended.update(ended_at=Subquery(heads.values("created_at")))


class Migration(migrations.Migration):
    # Apart from the new column: PostgreSQL alters no table that has deferred checks outstanding.
    dependencies = [("games", "0011_bookings")]

    operations = [migrations.RunPython(date_endings, migrations.RunPython.noop)]
