"""How `make test-slow` shares tests among workers. A group runs in order on one worker."""

import pytest

# Groups that take longest start first, so that no worker is left to finish alone.
LONGEST_FIRST = ["postgres", "sqlite", "tests/faults", "tests/games/api", "tests/browser"]


def group_of(item):
    """Tests that share a running site go together, so that it is started once."""
    return (getattr(item, "callspec", None) and _venue_of(item)) or item.nodeid.partition("::")[0]


def _venue_of(item):
    return item.nodeid.startswith("tests/faults/") and item.callspec.params.get("venue")


def _rank(item):
    group = group_of(item)
    starts = (n for n, start in enumerate(LONGEST_FIRST) if group.startswith(start))
    return next(starts, len(LONGEST_FIRST)), group


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))
    yield
    items.sort(key=_rank)
