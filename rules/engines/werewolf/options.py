"""Every option of the game: the table's, and those that each role's file declares."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from pydantic import create_model

from rules.engines.werewolf.role import Role
from rules.engines.werewolf.roles import ROLES
from rules.engines.werewolf.table_options import TableOptions

if TYPE_CHECKING:
    WerewolfOptions = TableOptions
else:
    _parts = dict.fromkeys(role.options for role in ROLES.values())
    # A class that another extends is already among that one's bases.
    _leaves = [a for a in _parts if not any(b is not a and issubclass(b, a) for b in _parts)]
    # Pydantic lists the fields of the last base first.
    WerewolfOptions = create_model("WerewolfOptions", __base__=(*_leaves[::-1], TableOptions))


def options_held_by(role_id: str) -> list[str]:
    """The fields whose defaults this role's config holds."""
    return [
        name for name in WerewolfOptions.model_fields if WerewolfOptions.about(name).role == role_id
    ]


def option_matters(name: str, role_ids: Iterable[str]) -> bool:
    """A composed role counts only if it comes with its behaviour, as in `Rulebook.roles`."""
    if name in TableOptions.model_fields:
        return True
    given = role_ids if isinstance(role_ids, Mapping) else {}
    known = {**ROLES, **{key: role for key, role in given.items() if isinstance(role, Role)}}
    return any(name in known[key].options.model_fields for key in role_ids if key in known)
