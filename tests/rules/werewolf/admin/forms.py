"""Filling in the admin's forms as a browser would."""

from unittest.mock import patch

from django.template.response import SimpleTemplateResponse
from django.urls import reverse


def url(name, *args):
    return reverse(f"admin:rules_{name}", args=args)


def shown(client, page):
    """The form's values. Drawing the page would take most of the time, so it is left blank."""
    with patch.object(SimpleTemplateResponse, "rendered_content", ""):
        reply = client.get(page)
    form = (reply.context or reply.context_data)["adminform"].form
    return {field.name: field.value() for field in form}


def post(client, page, values):
    return client.post(page, {k: v for k, v in values.items() if v is not None and v is not False})


def save(client, page, **changes):
    """Posts the form as it is shown, with these changes."""
    return post(client, page, shown(client, page) | changes)


def compose(client, **values):
    usual = {"name_zh": "夜巡人", "name_en": "Night Watch", "team": "village"}
    return post(client, url("roleconfig_add"), usual | values)
