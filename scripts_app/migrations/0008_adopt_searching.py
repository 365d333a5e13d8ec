from typing import Any

from django.db import migrations

from scripts_app.drafts import adopt
from scripts_app.format.rows import CLUES, ROLES
from scripts_app.format.schema import SCRIPT


def adopt_keys(apps: Any, schema_editor: Any) -> None:
    adopt(apps.get_model("scripts_app", "Script"), SCRIPT, "places")
    adopt(apps.get_model("scripts_app", "Role"), ROLES, "memories", "skills")
    adopt(apps.get_model("scripts_app", "Clue"), CLUES, "cost", "needs", "lock_code")


class Migration(migrations.Migration):
    dependencies = [("scripts_app", "0007_searching")]

    operations = [migrations.RunPython(adopt_keys, migrations.RunPython.noop)]
