import json
from typing import Any

from scripts_app.format.json_schema import json_schema
from scripts_app.management.base import ContentCommand


class Command(ContentCommand):
    help = "Print the JSON Schema of the script format."

    def handle(self, *args: str, **options: Any) -> None:
        self.stdout.write(json.dumps(json_schema(), ensure_ascii=False, indent=2))
