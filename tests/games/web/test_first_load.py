import re

import pytest
from django.contrib.staticfiles import finders

from tests.games.tables import FIXED
from tests.in_process import Browser


@pytest.fixture
def page(start_game):
    return Browser().get(start_game(**FIXED).join_urls["p1"])


def linked_files(page):
    return set(re.findall(r'(?:src|href)="/static/([^"#]+)', page.text))


def test_a_phones_first_load_is_under_150_kb(page, client):
    files = linked_files(page)
    assert "vendor/nosleep.js/NoSleep.min.js" in files
    sent = (client.get(f"/static/{name}", headers={"Accept-Encoding": "gzip"}) for name in files)
    assert len(page.content) + sum(len(file.getvalue()) for file in sent) < 150_000


def test_each_stylesheet_has_a_twin_for_old_browsers(page):
    sheets = [name for name in linked_files(page) if name.endswith(".css")]
    assert len(sheets) == 3
    assert all(finders.find(name.replace("games/", "legacy/")) for name in sheets)
