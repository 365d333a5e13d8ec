from typing import Any

from django.db import migrations

FIRST_BOARDS = [
    *(f"starter-{seats}" for seats in (6, 7)),
    *(f"witch-{seats}" for seats in range(8, 12)),
    *(f"piper-{seats}" for seats in range(12, 15)),
    "jester-12",
    *(f"cupid-{seats}" for seats in range(15, 21)),
]


def note_each_board(apps: Any, schema_editor: Any) -> None:
    """The first boards were loaded as one bundle. Any that an editor has deleted must stay so."""
    loaded = apps.get_model("games", "LoadedBundle").objects.using(schema_editor.connection.alias)
    if loaded.filter(name="werewolf").exists():
        for board in FIRST_BOARDS:
            loaded.get_or_create(name=f"board:{board}")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(note_each_board, migrations.RunPython.noop)]
