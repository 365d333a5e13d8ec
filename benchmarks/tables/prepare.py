"""Prints what the client cannot get over the API: the tablet's sign-in, and a script's id."""

import json
import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.contrib.auth.models import User  # noqa: E402
from django.test import Client  # noqa: E402

from games.registry import GAMES  # noqa: E402

STORY_SEATS = 6

if __name__ == "__main__":
    tablet = Client()
    tablet.force_login(User.objects.get(username="bench"))
    scripts = GAMES["jubensha"].provider.listings()
    script = next(item.id for item in scripts if item.seats == STORY_SEATS)
    print(json.dumps({"signIn": tablet.cookies["sessionid"].value, "script": script}))
