import pytest

from rules.common.errors import Unreadable
from rules.common.markdown import blocks_of, to_html

PADDED = "|a" * 300 + "|\n" + "|-" * 300 + "|\n" + "|<b>|\n" * 300


def test_the_blocks_join_into_the_whole_text():
    text = "\n\n# Title\n\n[ref]: x\n\ntext\n\n```\n# not a heading\n```\nlast"
    blocks = blocks_of(text)
    assert "".join(block.source for block in blocks) == text
    assert [(block.kind, block.line) for block in blocks] == [
        ("heading", 3),
        ("paragraph", 7),
        ("fence", 9),
        ("paragraph", 12),
    ]


def test_html_holds_no_markup_or_picture_of_the_authors():
    html = to_html("<script>x</script> ![a](/b.png) [c](javascript:d) **e**")
    assert "<script" not in html and "<img" not in html and 'href="javascript' not in html
    assert "<strong>e</strong>" in html


def test_a_table_that_padding_would_blow_up_is_refused_or_shown_as_text():
    with pytest.raises(Unreadable, match="50000"):
        blocks_of(PADDED)
    assert to_html(PADDED).startswith("<pre>|a|a") and "<b>" not in to_html(PADDED)
