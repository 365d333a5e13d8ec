from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from rules.audits.checks.consistency import check_audit
from rules.audits.markdown.reading import read_audit
from rules.audits.summary import PASS_RATE, stated_numbers, summarise
from rules.common.commands import ContentCommand, read_or_exit
from rules.common.markdown import MAX_BYTES


class Command(ContentCommand):
    help = "Add up a card audit's matrix, and list where the file disagrees with it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", help='print {"computed", "stated", "findings"}'
        )

    def handle(self, *args: str, **options: Any) -> None:
        document = read_or_exit(options["file"], read_audit, MAX_BYTES)
        summary = summarise(document.chains)
        if not options["json"]:
            figures = _(
                "Chains: %(total)s. Pass: %(pass)s. Deviate: %(warn)s. Missing: %(missing)s. "
                "Untested: %(test_gap)s. Pass rate: %(rate)s."
            )
            self.stdout.write(figures % {**summary.counts, "rate": summary.shown(PASS_RATE)})
        facts = {
            "title": document.title,
            "computed": summary.counts,
            "pass_rate": summary.pass_rate,
            "stated": stated_numbers(document.stated),
        }
        self.report(options["file"], facts, check_audit(document), options["json"])
