"""A region is rendered when its arguments change, and sent when its markup does."""

import random
import re

import pytest
from django.template import engines

from games.web.regions import Rendering, live, rendering
from rules.common.translation import Worder
from tests.dom import Dom

MACROS = """
{% macro page(title, rows, draft="") %}
  <h1>{{ title }}</h1>
  {{ live("rows", listed, rows) }}
  {{ live_once("draft", text, draft) }}
{% endmacro %}
{% macro listed(rows) %}
  {{ live_list("all", "plain", row, rows) }}
  {{ live_element("count", row, rows | length) }}
{% endmacro %}
{% macro row(value) %}<li>{{ spy(value) }}</li>{% endmacro %}
{% macro text(value) %}<textarea>{{ value }}</textarea>{% endmacro %}
"""


@pytest.fixture
def rendered():
    return []


@pytest.fixture
def frame(rendered):
    spy = {"spy": lambda value: rendered.append(value) or value}
    macros = engines["jinja2"].env.from_string(MACROS, spy).module

    def frame(last, *arguments, shared=None):
        now = Rendering(Worder(), {} if shared is None else shared, {"page": last} if last else {})
        outer = rendering.set(now)
        live("page", macros.page, *arguments)
        rendering.reset(outer)
        return now.inner["page"]

    return frame


def test_only_a_new_row_is_rendered_and_sent(frame, rendered):
    rows = [f"row {number}" for number in range(20)]
    first = frame(None, "title", rows)
    rendered.clear()
    changes = frame(first, "title", ["new", *rows]).changes_since(first).decode()
    assert rendered == ["new", 21]
    assert re.findall(r"<li.*?>(.*?)</li>", changes) == ["new", "21"]


def test_viewers_share_a_region_only_when_their_arguments_are_equal(frame, rendered):
    shared = {}
    frame(None, "one", ["secret"], shared=shared)
    frame(None, "two", ["secret"], shared=shared)
    other = frame(None, "three", ["public"], shared=shared)
    assert rendered.count("secret") == 1
    assert b"secret" not in other.markup()


def test_the_echo_of_a_saved_text_is_not_sent_but_a_whole_page_has_it(frame):
    first = frame(None, "title", [], "a")
    saved = frame(first, "title", [], "ab")
    assert saved.changes_since(first) == b""
    assert b">ab<" in frame(saved, "another", [], "ab").changes_since(saved)


def test_text_stays_text_and_keeps_its_line_breaks(frame):
    markup = frame(None, "<!--region 0-->\n  <b>", ["x"]).markup().decode()
    assert "<h1>&lt;!--region 0--&gt;\n  &lt;b&gt;</h1>" in markup


def test_any_run_of_changes_leaves_the_page_as_a_fresh_one_would_be(frame):
    rng, rows = random.Random(0), []
    sent = last = frame(None, "title", rows)
    page = Dom(sent.markup())
    for _move in range(300):
        rows = [row for row in rows if rng.random() < 0.95]
        for _row in range(rng.randrange(3)):
            rows.insert(rng.randint(0, len(rows)), "a long line, number " + rng.choice("1234"))
        last = frame(last, rng.choice(["title"] * 20 + ["other"]), rows)
        # A slow phone misses frames.
        if rng.random() < 0.7:
            page.swap(last.changes_since(sent))
            sent = last
            assert page == Dom(last.markup())
