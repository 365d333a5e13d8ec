import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts_app.files.writing import write_script
from tests.scripts_app.scripts import load, read

AWKWARD = st.text(" \n\r\t#:-?'\"|>[{*&!.01e_~雾\x85\u2028\u00a0\u3000\ufeff😀", max_size=8)
WORDS = st.sampled_from(["22:30", "07", "no", "On", "null", "1e3", "0x1f", "2026-01-01", "<<", "="])
VALUES = st.recursive(
    AWKWARD | WORDS | st.none() | st.booleans() | st.integers(-999, 999),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(text=AWKWARD | WORDS, extra=VALUES)
@pytest.mark.slow
def test_what_is_written_reads_back_the_same_in_either_version_of_yaml(text, extra):
    document = {"meta": {"title": text}, "extra": extra, "world_facts": [text]}
    written = write_script(document)
    assert read(written) == load(written, (1, 1)) == load(written, (1, 2)) == document


def test_prose_is_written_as_a_readable_block_in_the_documents_own_order():
    document = {"scene": {"setup": "起雾了。\n灯灭了。\n"}, "meta": {"id": "07"}}
    assert write_script(document) == (
        'scene:\n  setup: |\n    起雾了。\n    灯灭了。\nmeta:\n  id: "07"\n'
    )
