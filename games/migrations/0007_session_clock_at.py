from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_earlier_deals")]

    operations = [
        migrations.AddField(
            model_name="session", name="clock_at", field=models.DateTimeField(null=True)
        ),
    ]
