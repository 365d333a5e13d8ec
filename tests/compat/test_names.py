"""A program written against a release must find its names, and call them as it did."""

import inspect

import pytest

from tests.compat.names import broken, takes_every_call
from tests.compat.saved import RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_released_name_is_there_and_takes_the_calls_it_took(release):
    assert list(broken((release / "names.txt").read_text().splitlines())) == []


def test_a_name_or_member_that_is_gone_is_reported():
    listed = ["rules.wording", " word(wording, names=)", " shout(text)", " Worder.shout(self)"]
    assert list(broken(listed)) == [
        "rules.wording.shout is gone",
        "rules.wording.Worder.shout is gone",
    ]


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (lambda a, b=0, *, c=0: None, True),
        (lambda a, b=0, c=0, d=0: None, True),
        (lambda a, b, *, c=0: None, False),
        (lambda a, b=0, *, c=0, d: None, False),
        (lambda a, d=0, b=0, *, c=0: None, False),
        (lambda a, *, b=0, c=0: None, False),
        (lambda renamed, b=0, *, c=0: None, False),
        (lambda a, b=0: None, False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters_at_its_end(now, is_kept):
    assert takes_every_call("(a, b=, *, c=)", inspect.signature(now)) == is_kept
