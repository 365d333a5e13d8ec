from typing import Any

from django.db import migrations

from scripts_app.drafts import adopt
from scripts_app.format.rows import ACTS, ROLES
from scripts_app.format.schema import SCRIPT


def adopt_keys(apps: Any, schema_editor: Any) -> None:
    script, role, act = (apps.get_model("scripts_app", name) for name in ("Script", "Role", "Act"))
    adopt(script, SCRIPT, "meta_minutes", "meta_cover", "meta_closed", "scene_maps")
    adopt(script, SCRIPT, "truth_dm_judges", "truth_pages", "documents", "sounds")
    adopt(role, ROLES, "sections", "pages")
    adopt(act, ACTS, "pictures")


class Migration(migrations.Migration):
    dependencies = [("scripts_app", "0003_media")]

    operations = [migrations.RunPython(adopt_keys, migrations.RunPython.noop)]
