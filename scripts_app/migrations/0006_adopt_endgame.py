from typing import Any

from django.db import migrations

from scripts_app.drafts import adopt
from scripts_app.format.rows import ROLES
from scripts_app.format.schema import SCRIPT


def adopt_keys(apps: Any, schema_editor: Any) -> None:
    adopt(apps.get_model("scripts_app", "Script"), SCRIPT, "cases", "endings", "reveal_choice")
    adopt(apps.get_model("scripts_app", "Role"), ROLES, "scored_goals", "questions", "optional")


class Migration(migrations.Migration):
    dependencies = [("scripts_app", "0005_endgame")]

    operations = [migrations.RunPython(adopt_keys, migrations.RunPython.noop)]
