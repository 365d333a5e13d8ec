import re

from scripts_app import drafts
from tests.scripts_app.studio.scripts import url


def test_lengths_count_neither_spaces_nor_bold_marks(editor):
    roles = [
        {"id": "a", "now": "**一二** 三\n四", "goals": ["五六", "七八"]},
        {"id": "b", "now": "一", "acts": [{"phase": "x", "title": "幕", "text": "二三"}]},
    ]
    html = editor.get(url(drafts.store({"roles": roles}), "books")).text
    measured = re.findall(r'<b>(\d+)</b><span><i style="width:(\d+)%"', html)
    whole, now, acts, goals = (measured[n : n + 2] for n in range(0, len(measured), 2))
    assert whole == [("8", "100"), ("4", "50")]
    assert now == [("4", "100"), ("1", "25")]
    assert acts == [("0", "0"), ("3", "100")]
    assert goals == [("4", "100"), ("0", "0")]
