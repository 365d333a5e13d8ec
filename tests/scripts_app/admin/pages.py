"""Post an admin page back as a browser would."""

import json
import re
from html.parser import HTMLParser

from django.urls import reverse


def page_of(instance):
    return reverse(f"admin:scripts_app_{instance._meta.model_name}_change", args=[instance.pk])


class _Form(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values = {}
        self.box, self.select = None, []

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "option" and ("selected" in attrs or not self.select):
            self.select[:] = [attrs["value"]]
        elif not name or "disabled" in attrs:
            return
        elif attrs.get("type") == "checkbox":
            if "checked" in attrs:
                self.values.setdefault(name, []).append(attrs.get("value", "on"))
        elif attrs.get("type") == "hidden":
            self.values.setdefault(name, []).append(attrs.get("value") or "")
        elif tag == "input" and attrs.get("type") != "file":
            self.values[name] = [re.sub(r"[\r\n]", "", attrs.get("value") or "")]
        elif tag == "select":
            self.select = self.values[name] = []
        elif tag == "textarea":
            self.box = self.values.setdefault(name, [])
            self.box.append("")

    def handle_data(self, data):
        if self.box is not None:
            self.box[-1] += data

    def handle_endtag(self, tag):
        if tag == "textarea" and self.box is not None:
            self.box[-1] = re.sub(r"\r\n?|\n", "\r\n", self.box[-1].removeprefix("\n"))
            self.box = None


def values_of(response):
    form = _Form()
    form.feed(re.sub(r"<template.*?</template>", "", response.text, flags=re.S))
    return form.values


def post(client, url, values, changes=None, packed=False, status=302):
    values = values | {
        name: value if isinstance(value, list) else [value]
        for name, value in (changes or {}).items()
    }
    if packed:
        pairs = [(name, value) for name, many in values.items() for value in many]
        values = {"_packed": json.dumps(pairs)}
    response = client.post(url, values)
    assert response.status_code == status
    return response


def save(client, url, changes=None, **options):
    return post(client, url, values_of(client.get(url)), changes, **options)
