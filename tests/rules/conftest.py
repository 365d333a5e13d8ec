import pytest

from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import WerewolfProvider
from tests.stocking import stock


def load_roles_and_boards():
    for name, load in WerewolfProvider().bundles():
        if name.startswith(("role:", "board:")):
            load()


@pytest.fixture
def provider(db):
    provider = WerewolfProvider()
    stock(load_roles_and_boards, "werewolf", RoleConfig)
    return provider
