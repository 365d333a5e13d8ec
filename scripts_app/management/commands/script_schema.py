import json
from typing import Any

from rules.common.commands import ContentCommand
from scripts_app.format.json_schema import json_schema


class Command(ContentCommand):
    help = "Print the JSON Schema of the script format."

    def handle(self, *args: str, **options: Any) -> None:
        self.stdout.write(json.dumps(json_schema(), ensure_ascii=False, indent=2))
