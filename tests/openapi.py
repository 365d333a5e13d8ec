"""Holds replies to the OpenAPI document, more strictly than a client would: no undeclared key."""

import json
import re
from functools import cache

from django.test import RequestFactory
from jsonschema import Draft202012Validator

from games.api.openapi import pages
from tests.in_process import Browser
from tests.rest import bearer


@cache
def document():
    return json.loads(pages.document(RequestFactory().get("/")).content, object_hook=_closed)


def _closed(schema):
    is_shape = schema.get("type") == "object" and "properties" in schema
    return {"additionalProperties": False} | schema if is_shape else schema


def validate(value, schema):
    Draft202012Validator(schema | {"components": document()["components"]}).validate(value)


def validate_view(view):
    validate(view, {"$ref": f"#/components/schemas/{view['game'].title()}View"})


def route_of(url, paths):
    sent = url.partition("?")[0]
    routes = [path for path in paths if re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), sent)]
    return min(routes, key=lambda path: path.count("{"), default=None)


def check_reply(response):
    response.read()
    paths, asked = document()["paths"], response.request
    operation = paths[route_of(asked.url.path, paths)][asked.method.lower()]
    status, documented = str(response.status_code), operation["responses"]
    reply = documented.get(status) or documented[f"{status[0]}XX"]
    kind = response.headers.get("Content-Type", "")
    if kind.endswith("json"):
        validate(response.json(), reply["content"][kind]["schema"])


def client(token=None):
    """Rooted at the API. Each reply that it gets is checked."""
    http = Browser()
    http.base_url = http.base_url.join("/api/v1/")
    http.headers.update({"Accept-Language": "en"} | (bearer(token) if token else {}))
    http.event_hooks = {"response": [check_reply]}
    return http


def refusal(response):
    return response.status_code, response.json()["type"].rpartition(":")[2]
