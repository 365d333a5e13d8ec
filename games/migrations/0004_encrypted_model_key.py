from typing import Any

from django.db import migrations, models

from games.models import decrypt, encrypt


def encrypt_key(apps: Any, schema_editor: Any) -> None:
    for server in apps.get_model("games", "ModelServer").objects.all():
        server.encrypted_key = encrypt(server.key)
        server.save()


def decrypt_key(apps: Any, schema_editor: Any) -> None:
    for server in apps.get_model("games", "ModelServer").objects.all():
        server.key = decrypt(server.encrypted_key)
        server.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0003_evenings_and_tokens")]

    operations = [
        migrations.AddField(
            model_name="modelserver",
            name="encrypted_key",
            field=models.TextField(blank=True, default="", editable=False),
        ),
        migrations.RunPython(encrypt_key, decrypt_key),
        migrations.RemoveField(model_name="modelserver", name="key"),
    ]
