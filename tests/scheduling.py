"""A plugin for `make test-slow`. Tests are put in groups, and each group runs on one worker."""

import pytest

ADMIN_IN_A_BROWSER = "tests/browser/admin/"
# So that no worker is left to finish alone. The first two are the fault tests' venues.
LONGEST_FIRST = [
    "postgres",
    "sqlite",
    ADMIN_IN_A_BROWSER,
    "tests/faults/",
    "tests/games/api/",
    "tests/access/",
    "tests/deploy/",
    "tests/browser/",
    "tests/compat/",
    "tests/games/",
]
# Seed sweeps share nothing, so any worker that is free takes the next.
UNGROUPED = ("tests/leaks/", "tests/rules/")


def group_of(item):
    """Its venue, its folder or its file, so that what tests share is started once."""
    if item.nodeid.startswith("tests/faults/") and "venue" in item.fixturenames:
        return item.callspec.params["venue"]
    if item.nodeid.startswith(ADMIN_IN_A_BROWSER):
        return ADMIN_IN_A_BROWSER
    return item.nodeid.partition("::")[0]


def place_of(item):
    group = group_of(item)
    ranks = (rank for rank, start in enumerate(LONGEST_FIRST) if group.startswith(start))
    return next(ranks, len(LONGEST_FIRST)), group


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Marks before xdist reads the marks, and sorts after pytest-django has sorted."""
    for item in items:
        if not item.nodeid.startswith(UNGROUPED):
            item.add_marker(pytest.mark.xdist_group(group_of(item)))
    yield
    items.sort(key=place_of)
