"""Read all the rows of some drafts, with one query for each list of the format."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from scripts_app.format.fields import Group, Rows
from scripts_app.format.schema import SCRIPT
from scripts_app.models import FormatModel, Script

# The rows of each list, by its owner and its name, such as a role and "acts".
StoredRows: TypeAlias = defaultdict[tuple[FormatModel, str], list[FormatModel]]


def read_rows(scripts: Sequence[Script]) -> StoredRows:
    stored: StoredRows = defaultdict(list)
    _read_lists(stored, SCRIPT, scripts, [script.pk for script in scripts], "pk__in")
    return stored


def _read_lists(
    stored: StoredRows, group: Group, owners: Sequence[FormatModel], ids: list[int], lookup: str
) -> None:
    """`lookup` leads from an owner to its script's id, which is among `ids`."""
    by_id = {owner.pk: owner for owner in owners}
    for name, part in group.columns():
        if owners and isinstance(part, Rows):
            key = getattr(type(owners[0]), name).field
            inner = f"{key.name}__{lookup}"
            rows = list(key.model.objects.raw(_select(key.model, inner, len(ids)), ids))
            for row in rows:
                # An owner that was added after its own list was read is left out.
                if owner := by_id.get(getattr(row, key.attname)):
                    stored[owner, name].append(row)
            _read_lists(stored, part, rows, ids, inner)


@lru_cache(maxsize=128)
def _select(model: Any, lookup: str, count: int) -> str:
    """Building these queries takes several times as long as running them, so it is done once."""
    return str(model.objects.filter(**{lookup: range(count)}).query.sql_with_params()[0])
