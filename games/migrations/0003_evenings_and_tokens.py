from django.db import migrations, models

import rules.common.fields


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_loaded_boards"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptAnswer",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sealed", models.BinaryField()),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="apitoken",
            name="name",
            field=models.CharField(
                blank=True, default="", max_length=100, verbose_name="token name"
            ),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="scopes",
            field=models.JSONField(default=None, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="person",
            field=models.CharField(blank=True, default="", max_length=32),
        ),
        migrations.AddField(
            model_name="session",
            name="evening",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="session",
            name="narration",
            field=rules.common.fields.JSONTextField(null=True),
        ),
        migrations.AddField(
            model_name="session",
            name="number",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="session",
            name="scores",
            field=rules.common.fields.JSONTextField(null=True),
        ),
        migrations.AlterField(
            model_name="job",
            name="kind",
            field=models.CharField(
                choices=[
                    ("rules", "Rules"),
                    ("host", "Host"),
                    ("turn", "Turn"),
                    ("audit", "Audit"),
                    ("call", "Call"),
                ],
                default="rules",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="session",
            name="dm_token_digest",
            field=models.CharField(db_index=True, max_length=64),
        ),
    ]
