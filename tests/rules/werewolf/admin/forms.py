"""Filling in the admin's forms as a browser would."""

from django.urls import reverse


def url(name, *args):
    return reverse(f"admin:rules_{name}", args=args)


def shown(client, page):
    form = client.get(page).context["adminform"].form
    return {field.name: field.value() for field in form}


def post(client, page, values):
    return client.post(page, {k: v for k, v in values.items() if v is not None and v is not False})


def save(client, page, **changes):
    """Posts the form as it is shown, with these changes."""
    return post(client, page, shown(client, page) | changes)


def compose(client, **values):
    usual = {"name_zh": "夜巡人", "name_en": "Night Watch", "team": "village"}
    return post(client, url("roleconfig_add"), usual | values)
