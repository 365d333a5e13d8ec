import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import simple_history.models
from django.conf import settings
from django.db import migrations, models

import rules.werewolf.models


class Migration(migrations.Migration):
    dependencies = [
        ("rules", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CardGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_zh", models.CharField(max_length=100, verbose_name="Chinese name")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=100, verbose_name="English name"),
                ),
                (
                    "engine_id",
                    models.CharField(
                        max_length=100,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\Z",
                                "Use lower-case letters, digits and underscores, starting with a letter.",
                            )
                        ],
                        verbose_name="id in the engine",
                    ),
                ),
            ],
            options={
                "verbose_name": "card game",
                "verbose_name_plural": "card games",
                "ordering": ["engine_id"],
            },
        ),
        migrations.CreateModel(
            name="Dimension",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(max_length=200, unique=True, verbose_name="name in files"),
                ),
                (
                    "name_zh",
                    models.CharField(blank=True, max_length=200, verbose_name="Chinese name"),
                ),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=200, verbose_name="English name"),
                ),
            ],
            options={
                "verbose_name": "audit dimension",
                "verbose_name_plural": "audit dimensions",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Layer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(max_length=200, unique=True, verbose_name="name in files"),
                ),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=200, verbose_name="English name"),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        default=100, verbose_name="place in the order"
                    ),
                ),
            ],
            options={
                "verbose_name": "audit layer",
                "verbose_name_plural": "audit layers",
                "ordering": ["position", "id"],
            },
        ),
        migrations.AddField(
            model_name="roleconfig",
            name="abilities",
            field=models.JSONField(
                default=None, editable=False, null=True, verbose_name="abilities"
            ),
        ),
        migrations.AddField(
            model_name="roleconfig",
            name="document",
            field=models.TextField(
                blank=True, default="", editable=False, verbose_name="role document"
            ),
        ),
        migrations.AddField(
            model_name="roleconfig",
            name="seen_as",
            field=models.CharField(
                blank=True,
                choices=rules.werewolf.models.team_choices,
                default="",
                max_length=20,
                verbose_name="checks report it as",
            ),
        ),
        migrations.AlterField(
            model_name="board",
            name="options",
            field=models.JSONField(
                default=dict, editable=False, verbose_name="options of the board"
            ),
        ),
        migrations.AlterField(
            model_name="board",
            name="role_counts",
            field=models.JSONField(default=dict, editable=False, verbose_name="Cards of each role"),
        ),
        migrations.AlterField(
            model_name="roleconfig",
            name="name_en",
            field=models.CharField(blank=True, max_length=60, verbose_name="English name"),
        ),
        migrations.AlterField(
            model_name="roleconfig",
            name="option_defaults",
            field=models.JSONField(default=dict, editable=False, verbose_name="Option defaults"),
        ),
        migrations.AlterField(
            model_name="roleconfig",
            name="rules_en",
            field=models.TextField(blank=True, max_length=2000, verbose_name="rules in English"),
        ),
        migrations.AlterField(
            model_name="roleconfig",
            name="rules_zh",
            field=models.TextField(blank=True, max_length=2000, verbose_name="rules in Chinese"),
        ),
        migrations.CreateModel(
            name="BalanceRun",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "options",
                    models.JSONField(blank=True, default=dict, verbose_name="options changed"),
                ),
                (
                    "other_options",
                    models.JSONField(blank=True, default=dict, verbose_name="options to compare"),
                ),
                (
                    "games",
                    models.PositiveIntegerField(default=400, verbose_name="games for each board"),
                ),
                (
                    "players",
                    models.CharField(
                        choices=[("ai", "AI players"), ("random", "Random players")],
                        default="ai",
                        max_length=10,
                        verbose_name="played by",
                    ),
                ),
                (
                    "seed",
                    models.CharField(
                        blank=True,
                        help_text="The same seed plays the same games. Leave it empty for new ones.",
                        max_length=40,
                        verbose_name="seed of the deals",
                    ),
                ),
                ("setups", models.JSONField(default=list, editable=False)),
                ("tallies", models.JSONField(default=list, editable=False)),
                ("played", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting its turn"),
                            ("running", "Games under way"),
                            ("done", "All games played"),
                            ("cancelled", "Run cancelled"),
                            ("failed", "Run failed"),
                        ],
                        default="waiting",
                        editable=False,
                        max_length=10,
                        verbose_name="state of the run",
                    ),
                ),
                ("failure", models.TextField(blank=True, editable=False)),
                (
                    "created_at",
                    models.DateTimeField(auto_now_add=True, verbose_name="run started at"),
                ),
                ("leased_until", models.DateTimeField(editable=False, null=True)),
                (
                    "stirred_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "board",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="balance_runs",
                        to="rules.board",
                        verbose_name="Werewolf board",
                    ),
                ),
                (
                    "other_board",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rules.board",
                        verbose_name="board to compare",
                    ),
                ),
            ],
            options={
                "verbose_name": "balance run",
                "verbose_name_plural": "balance runs",
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_zh", models.CharField(max_length=100, verbose_name="Chinese name")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=100, verbose_name="English name"),
                ),
                (
                    "engine_id",
                    models.CharField(
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\Z",
                                "Use lower-case letters, digits and underscores, starting with a letter.",
                            )
                        ],
                        verbose_name="id in the engine",
                    ),
                ),
                (
                    "text_zh",
                    models.TextField(
                        blank=True, max_length=2000, verbose_name="card text in Chinese"
                    ),
                ),
                (
                    "text_en",
                    models.TextField(
                        blank=True, max_length=2000, verbose_name="card text in English"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cards",
                        to="rules.cardgame",
                        verbose_name="card game",
                    ),
                ),
            ],
            options={
                "verbose_name": "game card",
                "verbose_name_plural": "game cards",
                "ordering": ["game_id", "engine_id"],
            },
        ),
        migrations.CreateModel(
            name="Audit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(verbose_name="title")),
                ("date", models.CharField(blank=True, verbose_name="date of the audit")),
                ("source", models.CharField(blank=True, verbose_name="source of the card texts")),
                (
                    "stated",
                    models.JSONField(default=list, editable=False, verbose_name="stated figures"),
                ),
                ("preface", models.TextField(blank=True, verbose_name="text before the summary")),
                (
                    "summary_note",
                    models.TextField(blank=True, verbose_name="text under the summary"),
                ),
                (
                    "findings_note",
                    models.TextField(blank=True, verbose_name="text under the findings"),
                ),
                ("appendix", models.TextField(blank=True, verbose_name="text at the end")),
                (
                    "game",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="audits",
                        to="rules.cardgame",
                        verbose_name="card game",
                    ),
                ),
            ],
            options={
                "verbose_name": "card audit",
                "verbose_name_plural": "card audits",
                "ordering": ["title", "id"],
            },
        ),
        migrations.CreateModel(
            name="Chain",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                (
                    "number",
                    models.CharField(
                        blank=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A(?:[0-9]{1,4}(?:[.-][0-9]{1,3}){0,3}[A-Za-z]?|[A-Z][0-9]{0,3}|[一二三四五六七八九十]{1,3})\\Z",
                                "Use a number such as 3, 3.1 or 3a.",
                            )
                        ],
                        verbose_name="chain number",
                    ),
                ),
                (
                    "card_key",
                    models.CharField(
                        blank=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[A-Za-z][A-Za-z0-9_]{0,99}+(?:[-.][A-Za-z0-9_]{1,99}+){0,9}+(?: ?[/+,、&] ?[A-Za-z][A-Za-z0-9_]{0,99}+(?:[-.][A-Za-z0-9_]{1,99}+){0,9}+){0,19}\\Z",
                                "Use an id such as trickster_gnome.",
                            )
                        ],
                        verbose_name="card id",
                    ),
                ),
                ("title", models.CharField(blank=True, verbose_name="title")),
                ("group", models.CharField(blank=True, verbose_name="heading above the chain")),
                ("text", models.TextField(blank=True, verbose_name="authoritative text")),
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[("pass", "Pass"), ("warn", "Deviates"), ("missing", "Missing")],
                        help_text="It overrides the layers. With none, the chain takes its worst mark.",
                        max_length=20,
                        verbose_name="written verdict",
                    ),
                ),
                (
                    "verdict_note",
                    models.TextField(blank=True, verbose_name="reason for the verdict"),
                ),
                ("notes", models.TextField(blank=True, verbose_name="other text of the chain")),
                (
                    "checked_text",
                    models.CharField(
                        default="", editable=False, verbose_name="text when last checked"
                    ),
                ),
                (
                    "checked_effect",
                    models.CharField(
                        default="", editable=False, verbose_name="effect when last checked"
                    ),
                ),
                (
                    "drafted",
                    models.JSONField(
                        default=dict, editable=False, verbose_name="record of the checks"
                    ),
                ),
                (
                    "audit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chains",
                        to="rules.audit",
                        verbose_name="card audit",
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(
                        blank=True,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="chains",
                        to="rules.card",
                        verbose_name="game card",
                    ),
                ),
            ],
            options={
                "verbose_name": "interaction chain",
                "verbose_name_plural": "interaction chains",
                "ordering": ["position", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ChainScenario",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                (
                    "source",
                    models.TextField(
                        help_text="“given” lays out the table, “moves” are played in order, and “expect” is compared with the end. “kind” is firing, non-firing or edge.",
                        max_length=10000,
                        verbose_name="the scenario in YAML",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("firing", "Firing"),
                            ("non-firing", "Non-firing"),
                            ("edge", "Edge case"),
                        ],
                        editable=False,
                        max_length=20,
                        verbose_name="kind of scenario",
                    ),
                ),
                ("title_zh", models.CharField(editable=False, verbose_name="title in Chinese")),
                ("title_en", models.CharField(editable=False, verbose_name="title in English")),
                (
                    "chain",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenarios",
                        to="rules.chain",
                        verbose_name="interaction chain",
                    ),
                ),
            ],
            options={
                "verbose_name": "card scenario",
                "verbose_name_plural": "card scenarios",
                "ordering": ["position", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CrossImpactNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                ("title", models.CharField(blank=True, verbose_name="title")),
                ("body", models.TextField(blank=True, verbose_name="text of the note")),
                (
                    "audit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="rules.audit",
                        verbose_name="card audit",
                    ),
                ),
            ],
            options={
                "verbose_name": "cross-impact note",
                "verbose_name_plural": "cross-impact notes",
                "ordering": ["position", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Faction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_zh", models.CharField(max_length=100, verbose_name="Chinese name")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=100, verbose_name="English name"),
                ),
                (
                    "engine_id",
                    models.CharField(
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\Z",
                                "Use lower-case letters, digits and underscores, starting with a letter.",
                            )
                        ],
                        verbose_name="id in the engine",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="factions",
                        to="rules.cardgame",
                        verbose_name="card game",
                    ),
                ),
            ],
            options={
                "verbose_name": "card faction",
                "verbose_name_plural": "card factions",
                "ordering": ["game_id", "engine_id"],
                "unique_together": {("game", "engine_id")},
            },
        ),
        migrations.AddField(
            model_name="card",
            name="faction",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="cards",
                to="rules.faction",
                verbose_name="card faction",
            ),
        ),
        migrations.AddField(
            model_name="audit",
            name="faction",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="audits",
                to="rules.faction",
                verbose_name="card faction",
            ),
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                ("priority", models.CharField(blank=True, verbose_name="priority")),
                (
                    "subject",
                    models.CharField(
                        blank=True,
                        help_text="One or more card ids, a chain's number, or “all”.",
                        verbose_name="chains concerned",
                    ),
                ),
                ("problem", models.TextField(verbose_name="problem")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("to_confirm", "To confirm"),
                            ("fixed", "Fixed"),
                        ],
                        default="open",
                        max_length=20,
                        verbose_name="status",
                    ),
                ),
                ("remark", models.TextField(blank=True, verbose_name="remark")),
                (
                    "audit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="findings",
                        to="rules.audit",
                        verbose_name="card audit",
                    ),
                ),
                (
                    "dimension",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="findings",
                        to="rules.dimension",
                        verbose_name="audit dimension",
                    ),
                ),
            ],
            options={
                "verbose_name": "audit finding",
                "verbose_name_plural": "audit findings",
                "ordering": ["position", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HistoricalAudit",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(verbose_name="title")),
                ("date", models.CharField(blank=True, verbose_name="date of the audit")),
                ("source", models.CharField(blank=True, verbose_name="source of the card texts")),
                (
                    "stated",
                    models.JSONField(default=list, editable=False, verbose_name="stated figures"),
                ),
                ("preface", models.TextField(blank=True, verbose_name="text before the summary")),
                (
                    "summary_note",
                    models.TextField(blank=True, verbose_name="text under the summary"),
                ),
                (
                    "findings_note",
                    models.TextField(blank=True, verbose_name="text under the findings"),
                ),
                ("appendix", models.TextField(blank=True, verbose_name="text at the end")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.faction",
                        verbose_name="card faction",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.cardgame",
                        verbose_name="card game",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical card audit",
                "verbose_name_plural": "historical card audits",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalBoard",
            fields=[
                ("name_zh", models.CharField(max_length=60, verbose_name="Chinese name")),
                ("name_en", models.CharField(max_length=60, verbose_name="English name")),
                (
                    "id",
                    models.SlugField(
                        help_text="What API clients call this board, such as piper-12. It cannot be changed.",
                        max_length=40,
                        verbose_name="board id",
                    ),
                ),
                (
                    "role_counts",
                    models.JSONField(
                        default=dict, editable=False, verbose_name="Cards of each role"
                    ),
                ),
                (
                    "options",
                    models.JSONField(
                        default=dict, editable=False, verbose_name="options of the board"
                    ),
                ),
                (
                    "seats",
                    models.PositiveSmallIntegerField(
                        editable=False, verbose_name="number of seats"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical Werewolf board",
                "verbose_name_plural": "historical Werewolf boards",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalCard",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                ("name_zh", models.CharField(max_length=100, verbose_name="Chinese name")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=100, verbose_name="English name"),
                ),
                (
                    "engine_id",
                    models.CharField(
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\Z",
                                "Use lower-case letters, digits and underscores, starting with a letter.",
                            )
                        ],
                        verbose_name="id in the engine",
                    ),
                ),
                (
                    "text_zh",
                    models.TextField(
                        blank=True, max_length=2000, verbose_name="card text in Chinese"
                    ),
                ),
                (
                    "text_en",
                    models.TextField(
                        blank=True, max_length=2000, verbose_name="card text in English"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.faction",
                        verbose_name="card faction",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.cardgame",
                        verbose_name="card game",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical game card",
                "verbose_name_plural": "historical game cards",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalCardGame",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                ("name_zh", models.CharField(max_length=100, verbose_name="Chinese name")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=100, verbose_name="English name"),
                ),
                (
                    "engine_id",
                    models.CharField(
                        db_index=True,
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\Z",
                                "Use lower-case letters, digits and underscores, starting with a letter.",
                            )
                        ],
                        verbose_name="id in the engine",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical card game",
                "verbose_name_plural": "historical card games",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalChain",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                (
                    "number",
                    models.CharField(
                        blank=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A(?:[0-9]{1,4}(?:[.-][0-9]{1,3}){0,3}[A-Za-z]?|[A-Z][0-9]{0,3}|[一二三四五六七八九十]{1,3})\\Z",
                                "Use a number such as 3, 3.1 or 3a.",
                            )
                        ],
                        verbose_name="chain number",
                    ),
                ),
                (
                    "card_key",
                    models.CharField(
                        blank=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[A-Za-z][A-Za-z0-9_]{0,99}+(?:[-.][A-Za-z0-9_]{1,99}+){0,9}+(?: ?[/+,、&] ?[A-Za-z][A-Za-z0-9_]{0,99}+(?:[-.][A-Za-z0-9_]{1,99}+){0,9}+){0,19}\\Z",
                                "Use an id such as trickster_gnome.",
                            )
                        ],
                        verbose_name="card id",
                    ),
                ),
                ("title", models.CharField(blank=True, verbose_name="title")),
                ("group", models.CharField(blank=True, verbose_name="heading above the chain")),
                ("text", models.TextField(blank=True, verbose_name="authoritative text")),
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[("pass", "Pass"), ("warn", "Deviates"), ("missing", "Missing")],
                        help_text="It overrides the layers. With none, the chain takes its worst mark.",
                        max_length=20,
                        verbose_name="written verdict",
                    ),
                ),
                (
                    "verdict_note",
                    models.TextField(blank=True, verbose_name="reason for the verdict"),
                ),
                ("notes", models.TextField(blank=True, verbose_name="other text of the chain")),
                (
                    "checked_text",
                    models.CharField(
                        default="", editable=False, verbose_name="text when last checked"
                    ),
                ),
                (
                    "checked_effect",
                    models.CharField(
                        default="", editable=False, verbose_name="effect when last checked"
                    ),
                ),
                (
                    "drafted",
                    models.JSONField(
                        default=dict, editable=False, verbose_name="record of the checks"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "audit",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.audit",
                        verbose_name="card audit",
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.card",
                        verbose_name="game card",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical interaction chain",
                "verbose_name_plural": "historical interaction chains",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalChainScenario",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                (
                    "source",
                    models.TextField(
                        help_text="“given” lays out the table, “moves” are played in order, and “expect” is compared with the end. “kind” is firing, non-firing or edge.",
                        max_length=10000,
                        verbose_name="the scenario in YAML",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("firing", "Firing"),
                            ("non-firing", "Non-firing"),
                            ("edge", "Edge case"),
                        ],
                        editable=False,
                        max_length=20,
                        verbose_name="kind of scenario",
                    ),
                ),
                ("title_zh", models.CharField(editable=False, verbose_name="title in Chinese")),
                ("title_en", models.CharField(editable=False, verbose_name="title in English")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "chain",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.chain",
                        verbose_name="interaction chain",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical card scenario",
                "verbose_name_plural": "historical card scenarios",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalCrossImpactNote",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                ("title", models.CharField(blank=True, verbose_name="title")),
                ("body", models.TextField(blank=True, verbose_name="text of the note")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "audit",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.audit",
                        verbose_name="card audit",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical cross-impact note",
                "verbose_name_plural": "historical cross-impact notes",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalDimension",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(db_index=True, max_length=200, verbose_name="name in files"),
                ),
                (
                    "name_zh",
                    models.CharField(blank=True, max_length=200, verbose_name="Chinese name"),
                ),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=200, verbose_name="English name"),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical audit dimension",
                "verbose_name_plural": "historical audit dimensions",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalFaction",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                ("name_zh", models.CharField(max_length=100, verbose_name="Chinese name")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=100, verbose_name="English name"),
                ),
                (
                    "engine_id",
                    models.CharField(
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\Z",
                                "Use lower-case letters, digits and underscores, starting with a letter.",
                            )
                        ],
                        verbose_name="id in the engine",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.cardgame",
                        verbose_name="card game",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical card faction",
                "verbose_name_plural": "historical card factions",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalFinding",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                ("priority", models.CharField(blank=True, verbose_name="priority")),
                (
                    "subject",
                    models.CharField(
                        blank=True,
                        help_text="One or more card ids, a chain's number, or “all”.",
                        verbose_name="chains concerned",
                    ),
                ),
                ("problem", models.TextField(verbose_name="problem")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("to_confirm", "To confirm"),
                            ("fixed", "Fixed"),
                        ],
                        default="open",
                        max_length=20,
                        verbose_name="status",
                    ),
                ),
                ("remark", models.TextField(blank=True, verbose_name="remark")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "audit",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.audit",
                        verbose_name="card audit",
                    ),
                ),
                (
                    "dimension",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.dimension",
                        verbose_name="audit dimension",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical audit finding",
                "verbose_name_plural": "historical audit findings",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalLayer",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(db_index=True, max_length=200, verbose_name="name in files"),
                ),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=200, verbose_name="English name"),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        default=100, verbose_name="place in the order"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical audit layer",
                "verbose_name_plural": "historical audit layers",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalRoleConfig",
            fields=[
                ("name_zh", models.CharField(max_length=60, verbose_name="Chinese name")),
                ("id", models.SlugField(max_length=40, verbose_name="role id")),
                (
                    "name_en",
                    models.CharField(blank=True, max_length=60, verbose_name="English name"),
                ),
                (
                    "team",
                    models.CharField(
                        choices=rules.werewolf.models.team_choices,
                        max_length=20,
                        verbose_name="team",
                    ),
                ),
                (
                    "night_priority",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Lower numbers are woken first. Leave it empty for a role that is never woken.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="night priority",
                    ),
                ),
                (
                    "rules_zh",
                    models.TextField(blank=True, max_length=2000, verbose_name="rules in Chinese"),
                ),
                (
                    "rules_en",
                    models.TextField(blank=True, max_length=2000, verbose_name="rules in English"),
                ),
                (
                    "option_defaults",
                    models.JSONField(default=dict, editable=False, verbose_name="Option defaults"),
                ),
                (
                    "abilities",
                    models.JSONField(
                        default=None, editable=False, null=True, verbose_name="abilities"
                    ),
                ),
                (
                    "seen_as",
                    models.CharField(
                        blank=True,
                        choices=rules.werewolf.models.team_choices,
                        default="",
                        max_length=20,
                        verbose_name="checks report it as",
                    ),
                ),
                (
                    "document",
                    models.TextField(
                        blank=True, default="", editable=False, verbose_name="role document"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical Werewolf role",
                "verbose_name_plural": "historical Werewolf roles",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalScenario",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Its number in the role's document, if it has one.",
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                        verbose_name="scenario number",
                    ),
                ),
                (
                    "title_zh",
                    models.CharField(blank=True, max_length=200, verbose_name="title in Chinese"),
                ),
                (
                    "title_en",
                    models.CharField(blank=True, max_length=200, verbose_name="title in English"),
                ),
                ("seats", models.JSONField(default=list, verbose_name="seats of the scenario")),
                (
                    "options",
                    models.JSONField(blank=True, default=dict, verbose_name="options changed"),
                ),
                (
                    "steps",
                    models.JSONField(
                        blank=True, default=list, verbose_name="steps of the scenario"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "role",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.roleconfig",
                        verbose_name="filed under",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical Werewolf scenario",
                "verbose_name_plural": "historical Werewolf scenarios",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalCell",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                (
                    "mark",
                    models.CharField(
                        choices=[
                            ("pass", "Pass"),
                            ("warn", "Deviates"),
                            ("missing", "Missing"),
                            ("test_gap", "Untested"),
                            ("not_applicable", "Does not apply"),
                            ("unreviewed", "Unreviewed"),
                        ],
                        default="unreviewed",
                        max_length=20,
                        verbose_name="mark",
                    ),
                ),
                ("remark", models.CharField(blank=True, verbose_name="words beside the mark")),
                ("evidence", models.TextField(blank=True, verbose_name="evidence")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "chain",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.chain",
                        verbose_name="interaction chain",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "layer",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="rules.layer",
                        verbose_name="audit layer",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical matrix cell",
                "verbose_name_plural": "historical matrix cells",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="Cell",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True, default=0, verbose_name="place in the order"
                    ),
                ),
                (
                    "mark",
                    models.CharField(
                        choices=[
                            ("pass", "Pass"),
                            ("warn", "Deviates"),
                            ("missing", "Missing"),
                            ("test_gap", "Untested"),
                            ("not_applicable", "Does not apply"),
                            ("unreviewed", "Unreviewed"),
                        ],
                        default="unreviewed",
                        max_length=20,
                        verbose_name="mark",
                    ),
                ),
                ("remark", models.CharField(blank=True, verbose_name="words beside the mark")),
                ("evidence", models.TextField(blank=True, verbose_name="evidence")),
                (
                    "chain",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cells",
                        to="rules.chain",
                        verbose_name="interaction chain",
                    ),
                ),
                (
                    "layer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cells",
                        to="rules.layer",
                        verbose_name="audit layer",
                    ),
                ),
            ],
            options={
                "verbose_name": "matrix cell",
                "verbose_name_plural": "matrix cells",
                "ordering": ["position", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scenario",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Its number in the role's document, if it has one.",
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                        verbose_name="scenario number",
                    ),
                ),
                (
                    "title_zh",
                    models.CharField(blank=True, max_length=200, verbose_name="title in Chinese"),
                ),
                (
                    "title_en",
                    models.CharField(blank=True, max_length=200, verbose_name="title in English"),
                ),
                ("seats", models.JSONField(default=list, verbose_name="seats of the scenario")),
                (
                    "options",
                    models.JSONField(blank=True, default=dict, verbose_name="options changed"),
                ),
                (
                    "steps",
                    models.JSONField(
                        blank=True, default=list, verbose_name="steps of the scenario"
                    ),
                ),
                (
                    "role",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenarios",
                        to="rules.roleconfig",
                        verbose_name="filed under",
                    ),
                ),
            ],
            options={
                "verbose_name": "Werewolf scenario",
                "verbose_name_plural": "Werewolf scenarios",
                "ordering": ["role_id", models.OrderBy(models.F("number"), nulls_last=True), "id"],
            },
        ),
        migrations.AlterUniqueTogether(
            name="card",
            unique_together={("game", "engine_id")},
        ),
    ]
