"""A site with one of everything, and a way to send at it as each kind of visitor."""

import json
import re
from dataclasses import dataclass
from types import SimpleNamespace
from urllib.parse import urlencode
from uuid import uuid4

from django.apps import apps
from django.contrib.auth.models import Group, User
from django.db import connection, transaction
from django.test import Client, RequestFactory
from django.test.client import ClientHandler

from games.models import ModelServer, Seat, Session
from games.reads.table import Table
from games.services import api_tokens, seating, site
from games.tokens import digest, new_token
from games.web.converters import ScannedCode
from games.webhooks import events
from games.webhooks.models import WebhookAddress
from tests.access.routes import AS_THEY_STAND
from tests.games.api.stocked_site import Stock
from tests.games.tables import FIXED
from tests.in_process import Browser, LocalGame
from tests.scripts_app.studio.scripts import marked, published

PLAYER_NAME, CONTENT_NAME = "暗记阿青", "backstage"
CSRF_TOKEN = "a" * 32
# Those that take a query to say what is wanted.
QUERIES = {
    "r/": "code=<code>",
    "admin/autocomplete/": "app_label=rules&model_name=chain&field_name=card",
}


@dataclass
class Reply:
    response: object
    text: str
    changed: bool


class Venue:
    def __init__(self, token):
        self.handler = ClientHandler(enforce_csrf_checks=True)
        # The stock copies the first script, and a bundled one takes a second to check.
        published(marked())
        self.stock = Stock(SimpleNamespace(http=Browser()), token, CONTENT_NAME)
        ModelServer.objects.get_or_create(pk=1)
        events.send_test(WebhookAddress.objects.create(url=f"http://venue.test/{CONTENT_NAME}"))
        host = User.objects.get()
        ended = LocalGame(token, **FIXED)
        ended.finish()
        self.stock.ids["results"] = self.stock.result_of(ended.id)
        ids = {
            "lobby": self.stock.ids["sessions"],
            "story": self.stock.playing,
            "no dm": self.stock.with_no_dm,
            "ended": ended.id,
        }
        self.tables = {name: Session.objects.get(pk=pk) for name, pk in ids.items()}
        self.tokens = {name: _seat_people(table) for name, table in self.tables.items()}
        options = Table.read(ids["lobby"]).options.model_dump(mode="json")
        self.options = {name: value for name, value in options.items() if value is not None}
        host.groups.set(Group.objects.filter(name=site.HOSTS))
        User.objects.update(is_staff=False)
        accounts = {
            "host": host,
            "other host": _account("rival", site.HOSTS),
            "editor": _account("editor", site.EDITORS, is_staff=True),
            "administrator": User.objects.create_superuser("root"),
        }
        self.accounts = {who: credentials_of(account) for who, account in accounts.items()}

    def secrets(self):
        codes = [table.room_code for table in self.tables.values()]
        return [PLAYER_NAME, json.dumps(PLAYER_NAME)[1:-1], *codes]

    def body(self, policy):
        return self.options if policy.body is AS_THEY_STAND else policy.body

    def credentials(self, who, table):
        """A token and cookies."""
        if who in self.accounts:
            return self.accounts[who]
        if who == "other seat":
            who, table = "seat", "story" if table == "ended" else "ended"
        token = self.tokens[table or "story"].get(who, "")
        return token, {"seat": token} if token else {}

    def url(self, route, who, table):
        if route in QUERIES:
            route += f"?{QUERIES[route]}"
        return "/" + re.sub(r"<(\w+)>", lambda m: str(self._value(m[1], route, who, table)), route)

    def send(self, method, url, credentials, body=None, csrf=CSRF_TOKEN):
        """Whatever the request does is undone."""
        token, cookies = credentials
        cookies = {"csrftoken": CSRF_TOKEN, **cookies}
        headers = {"X-CSRFToken": csrf, "Cookie": "; ".join(map("=".join, cookies.items()))}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if url.startswith("/api/"):
            data, kind = json.dumps(body or {}), "application/json"
        else:
            data, kind = urlencode(body or {}), "application/x-www-form-urlencoded"
        request = RequestFactory().generic(method, url, data, kind, headers=headers)
        with transaction.atomic():
            before = connection.connection.total_changes
            response = self.handler(request.environ)
            text = response.getvalue().decode(errors="replace")
            changed = connection.connection.total_changes != before
            transaction.set_rollback(True)
        return Reply(response, text, changed)

    def _value(self, name, route, who, table):
        ids, kind = self.stock.ids, route.removeprefix("api/v1/").partition("/")[0]
        if table and name in ("id", "session_id"):
            return uuid4() if who == "stranger" else self.tables[table].id
        if name in ("code", "scanned"):
            code = "00000" if who == "stranger" else self.tables[table].room_code
            return code if name == "code" else ScannedCode().to_url(code)
        if "sounds/" in route and name in ("digest", "name"):
            return self.stock.sound if name == "digest" else "a.wav"
        if route.endswith("/cover/"):
            return {"game": "jubensha", "id": ids["scripts"]}[name]
        if name == "key":
            return "GUESS" if who == "stranger" else self.stock.screen_key
        if name == "secret":
            return self.credentials(who, table)[0] or "nothing"
        if name in ("id", "pk") and kind != "admin":
            return ids[kind]
        if name in ("id", "object_id", "version") and not route.startswith("admin/r/"):
            row = apps.get_model(*route.split("/")[1:3]).objects.order_by("pk")
            row = row.filter(pk=CONTENT_NAME).first() if "roleconfig" in route else row.last()
            return row.history.first().pk if name == "version" else row.pk
        return {
            "digest": self.stock.digest,
            "snapshot": self.stock.snapshot,
            "script_id": ids["scripts"],
            "kit_id": ids["kits"],
            "audit_id": ids["audits"],
            "chain_id": ids["audit-chains"],
            "layer_id": ids["audit-layers"],
            "finding_id": ids["audit-findings"],
            "run_id": ids["balance-runs"],
            **dict.fromkeys(("number", "content_type_id", "object_id"), 1),
            **{"game": "werewolf", "seat": "p3", "role_id": "seer", "name": "a.png", "nth": 0},
            **{"extension": "md", "app_label": "rules", "url": "nowhere"},
        }[name]


def _seat_people(table):
    tokens = {who: new_token() for who in ("dm", "seat", "revoked seat")}
    Session.objects.filter(pk=table.pk).update(dm_token_digest=digest(tokens["dm"]))
    for who, seat in zip(("seat", "revoked seat"), table.seats.order_by("pk"), strict=False):
        held = {"name": PLAYER_NAME, "token_digest": digest(tokens[who]), "is_ai": False}
        Seat.objects.filter(pk=seat.pk).update(**held)
    # With no DM, seats cannot be changed until somebody takes over.
    Session.objects.filter(pk=table.pk).update(auto_host=False)
    seating.reissue(table.id, list(Table.read(table.id).seats)[1])
    Session.objects.filter(pk=table.pk).update(auto_host=table.auto_host)
    return tokens


def _account(name, group, **more):
    account = User.objects.create_user(name, **more)
    account.groups.set(Group.objects.filter(name=group))
    return account


def credentials_of(account):
    """Its token has every scope, so that only the account's own rights hold it back."""
    browser = Client()
    browser.force_login(account)
    return api_tokens.issue(account)[1], {"sessionid": browser.cookies["sessionid"].value}
