"""One module a role. Each names its behaviour `ROLE`, and is found without being listed."""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import Any, Final

from rules.engines.werewolf.game import Role


def _discover() -> dict[str, Role[Any]]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    roles = [importlib.import_module(f"{__name__}.{name}").ROLE for name in names]
    return {role.id: role for role in roles}


ROLES: Final[Mapping[str, Role[Any]]] = _discover()
