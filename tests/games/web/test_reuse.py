"""Kept markup, on templates small enough to see what they read."""

import re
from itertools import count

import pytest
from django.template import TemplateSyntaxError
from django.utils import translation
from django.utils.safestring import mark_safe

from games.web.pages import Page


@pytest.fixture
def page(settings):
    """Makes a function from parts of a view to the page's text, without its regions' wrappers."""

    def make(source, **others):
        sources = {"games/g/player.html": source, **others}
        options = {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    [("django.template.loaders.locmem.Loader", sources)],
                )
            ],
            "builtins": ["games.templatetags.table", "django.templatetags.i18n"],
        }
        settings.TEMPLATES = [
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "OPTIONS": options}
        ]
        base = {"game": "g", "viewer": "seat", "status": "playing", "log": []}
        return lambda **view: re.sub("</?div.*?>", "", Page("seat", "").body(base | view))

    return make


WRAPPERS = [
    "%s",
    '{%% live "a" %%}%s{%% endlive %%}',
    '{%% live "a" %%}{%% reuse %%}%s{%% endreuse %%}{%% endlive %%}',
    '{%% reuse %%}{%% each n in "x" %%}{%% reuse %%}%s{%% endreuse %%}'
    "{%% endeach %%}{%% endreuse %%}",
]
READINGS = [
    "{{ view.table.secret }}",
    '{{ view.table|key:"secret" }}',
    "{% for value in view.table.values %}{{ value }}{% endfor %}",
    "{% with t=view.table %}{% reuse %}{{ t.secret }}{% endreuse %}{% endwith %}",
    "{% with s=view.table.secret %}{% reuse %}{{ s }}{% endreuse %}{% endwith %}",
    "{% with s=view.table.secret %}{% reuse %}{% blocktranslate %}{{ s }}{% endblocktranslate %}"
    "{% endreuse %}{% endwith %}",
    "{% each letter in view.table.secret %}{{ letter }}{% endeach %}",
]


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("reading", READINGS)
def test_a_viewer_never_gets_markup_made_from_another_value(page, wrapper, reading):
    render = page(wrapper % reading)
    for secret in ["wolf", "seer", "wolf", "witch", "seer"]:
        assert render(table={"secret": secret}) == secret


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_branch_not_taken_before_is_noticed(page, wrapper):
    render = page(wrapper % "{% if view.dm %}{{ view.table.a }}{% else %}{{ view.b }}{% endif %}")
    assert render(b="1", table={"a": "x"}) == "1"
    assert render(b="1", table={"a": "x"}, dm={"on": 1}) == "x"
    assert render(b="1", table={"a": "y"}, dm={"on": 1}) == "y"
    assert render(b="1", table=None, dm={"on": 1}) == ""
    assert render(b="2", table={"a": "y"}, dm={}) == "2"


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_nothing_is_rendered_again_for_a_change_that_it_did_not_read(page, wrapper, monkeypatch):
    renders = count()
    monkeypatch.setattr("games.templatetags.table._ring", lambda: [(next(renders), 0)])
    render = page(wrapper % "{{ view.table.a }}{% ring_position 0 1 %}")
    first = render(table={"a": 1, "b": 1}, seat="p1")
    assert render(table={"a": 1, "b": 2}, seat="p2") == first
    assert render(table={"a": 2, "b": 2}, seat="p2")[1:] != first[1:]


def test_each_language_has_its_own_markup(page):
    render = page('{% live "a" %}{% reuse %}{% translate "Log" %}{% endreuse %}{% endlive %}')
    with translation.override("en"):
        assert render() == "Log"
    with translation.override("zh-hans"):
        assert render() == translation.gettext("Log") != "Log"


def test_typed_text_does_not_pass_for_markup_that_reads_the_same(page):
    render = page("{% each text in view.texts %}{{ text }}{% endeach %}")
    assert render(texts=[mark_safe("<b>"), "<b>"]) == "<b>&lt;b&gt;"


def test_a_value_that_is_not_json_is_rendered_every_time(page):
    render = page("{% reuse %}{{ view.odd|length }}{% endreuse %}")
    assert [render(odd=set(range(size))) for size in (1, 2)] == ["1", "2"]


def test_a_region_keeps_its_loop_and_blocks_but_not_its_first_viewer(page):
    render = page(
        '{% extends "shell" %}{% block inner %}{% with t=view.table %}{% for n in "ab" %}'
        "{% live n %}{{ forloop.counter }}{{ t.x }}{{ block.super }} {% endlive %}"
        "{% endfor %}{% endwith %}{% endblock %}{% block held %}{{ view.y }}{% endblock %}",
        shell='{% block inner %}{{ view.y }}{% endblock %}{% live "c" %}{% block held %}'
        "{% endblock %}{% endlive %}",
    )
    assert render(table={"x": "p"}, y="q") == "1pq 2pq q"
    assert render(table={"x": "r"}, y="s") == "1rs 2rs s"


@pytest.mark.parametrize("outer", ['live "b"', "reuse"])
def test_a_region_inside_kept_markup_is_refused(page, outer):
    inner = '{% live "a" %}{% endlive %}'
    with pytest.raises(TemplateSyntaxError, match="inside"):
        page(f"{{% {outer} %}}{inner}{{% end{outer.split()[0]} %}}")()
