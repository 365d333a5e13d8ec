from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from games.models import Scope
from games.services import api_tokens, site
from rules.common.commands import EXIT_UNREADABLE


class Command(BaseCommand):
    help = "Print an API token for an account. Only a new account is given the rights it needs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--label", default="", help="What to call the token in lists.")
        parser.add_argument(
            "--scope",
            action="append",
            choices=Scope.values,
            help="Limit the token to this. May be repeated. By default it has every scope.",
        )

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        site.prepare()
        try:
            self.stdout.write(site.issue_token(name, options["label"], options["scope"]))
        except ValidationError as error:
            raise CommandError(" ".join(error.messages), returncode=EXIT_UNREADABLE) from None
        allowed = api_tokens.scopes_of(User.objects.get(username=User.normalize_username(name)))
        if lacking := [scope for scope in options["scope"] or Scope.values if scope not in allowed]:
            note = _("This account's groups do not allow %(scopes)s, so neither does the token.")
            self.stderr.write(note % {"scopes": ", ".join(lacking)})
