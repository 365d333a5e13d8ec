import io
import random
import re

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command
from drf_spectacular.drainage import GENERATOR_STATS
from jsonschema import ValidationError

from games.registry import GAMES
from tests.games.tables import FIXED
from tests.in_process import Browser
from tests.openapi import client, document, validate_view

pytestmark = pytest.mark.slow


def test_the_document_is_made_with_no_warning():
    document()
    assert not GENERATOR_STATS


def test_the_document_defines_the_security_scheme_and_the_groups_that_it_names(db):
    whole = Browser().get("/api/v1/schema/").json()
    operations = [each for path in whole["paths"].values() for each in path.values()]
    needed = {name for each in operations for way in each.get("security", ()) for name in way}
    assert needed == whole["components"]["securitySchemes"].keys()
    assert {tag["name"] for tag in whole["tags"]} <= {each["tags"][0] for each in operations}


@pytest.mark.parametrize(("route", "hint"), [("games", "slash"), ("", "/api/v1/docs/")])
def test_an_unknown_route_says_what_to_try(db, route, hint):
    reply = Browser().get(f"/api/v1/{route}", headers={"Accept-Language": "en"})
    assert reply.status_code == 404
    assert hint in reply.json()["detail"]


def test_the_document_is_valid_openapi():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def check_action_data(view):
    """A key that `ActionData` names has the same type in every action."""
    named = document()["components"]["schemas"]["ActionData"]["properties"]
    for prompt in view["prompts"] + view["extras"] + view.get("dm", {}).get("waiting", []):
        for action in prompt["actions"]:
            for key, value in action["schema"]["properties"].items():
                assert value["type"] == named.get(key, value)["type"], key


@pytest.mark.parametrize("moves", [2, pytest.param(3000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GAMES)
def test_real_views_fit_their_games_schema(start_game, request, name, moves):
    provider, rng = GAMES[name].provider, random.Random(0)
    if not provider.listings():
        request.getfixturevalue("bundled_scripts")
    game = start_game(game=name, ai_seats=[], **{provider.listing_key: provider.first_to_try()})
    for move in range(moves):
        goes_on = game.step(rng)
        if move % 5 == 0 or not goes_on:
            for view in (game.view("dm"), game.view(rng.choice(game.seats))):
                validate_view(view)
                check_action_data(view)
            validate_view(game.get("dm", "screen/view/").json())
        if not goes_on:
            validate_view(client(game.tokens["dm"]).post(f"sessions/{game.id}/again/").json())
            break


def test_the_schema_reaches_into_the_games_own_part(start_game):
    view = start_game(**FIXED).view("p1")
    validate_view(view)
    view["table"]["me"]["alive"] = "yes"
    with pytest.raises(ValidationError):
        validate_view(view)


def test_the_docs_page_uses_only_this_sites_files_and_no_inline_script(db):
    page = Browser().get("/api/v1/docs/").text
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert files and all(finders.find(file.removeprefix("/static/")) for file in files)
    assert not re.search(r"<style|<script(?! src)", page)


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PATCH", "boards/starter-6/", '{"name_en": 5}'),
        ("PATCH", "boards/starter-6/", '{"role_counts": {"seer": "1"}}'),
        ("POST", "balance-runs/", '{"board": "starter-6", "games": "1"}'),
        ("POST", "audit-notes/", '{"audit": 1e999}'),
        ("POST", "tokens/", '{"name": 5, "scopes": ["host"]}'),
        ("GET", "boards/?offset=-1", ""),
        ("GET", "balance-runs/?players=cats", ""),
    ],
)
def test_a_request_outside_the_schema_is_refused_and_not_guessed_at(api, method, route, body):
    reply = api.request(method, route, content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 400


def test_an_empty_string_does_not_stand_for_no_row(api):
    finding = {"audit": api.post("audits/", json={"title": "审查"}).json()["id"], "problem": "问题"}
    sent = [api.post("audit-findings/", json=finding | {"dimension": none}) for none in ("", None)]
    assert [reply.status_code for reply in sent] == [400, 201]
