from typing import Any

from django.db import migrations
from django.db.models import Count, Max

import rules.common.fields


def forget_earlier_deals(apps: Any, schema_editor: Any) -> None:
    """Undoing a deal used to leave its whispers and notes to each seat's next holder."""
    entries, seats, audits = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("Entry", "Seat", "TableAudit")
    )
    deals = entries.filter(parent=None, state__isnull=False)
    tables = deals.values_list("session", "session__head").annotate(Count("id"), Max("number"))
    for session, head, deal_count, last_deal in list(tables):
        if head is None:
            entries.filter(session=session).delete()
            seats.filter(session=session).update(notes="", ready_for="")
            audits.filter(session=session).delete()
        elif deal_count > 1:
            entries.filter(session=session, number__lt=last_deal).delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0005_erase_clear_model_key")]
    operations = [
        migrations.AddField("session", "departed", rules.common.fields.JSONTextField(default=dict)),
        migrations.RunPython(forget_earlier_deals, migrations.RunPython.noop),
    ]
