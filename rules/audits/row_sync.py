"""Making stored rows match wanted ones, so that a row which is still wanted keeps its history."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from simple_history.utils import bulk_create_with_history, bulk_update_with_history

from rules.models.audits import Listed

Row = TypeVar("Row", bound=Listed)


def sync_rows(
    model: type[Row],
    stored: Iterable[Row],
    wanted: Sequence[Row],
    fields: Sequence[str],
    identities: Sequence[Callable[[Row], Hashable]],
) -> list[Row]:
    """Turn the stored rows into the wanted ones, pairing them by each identity in turn."""
    unpaired = {row.pk: row for row in stored}
    paired: dict[int, Row] = {}
    for identity in identities:
        waiting: dict[Hashable, deque[Row]] = defaultdict(deque)
        for row in unpaired.values():
            waiting[identity(row)].append(row)
        for place, row in enumerate(wanted):
            if place not in paired and (same := waiting[identity(row)]):
                paired[place] = unpaired.pop(same.popleft().pk)
    fields = [*fields, "position"]
    changed = [
        row for place, row in paired.items() if assign(row, values_of(wanted[place], fields))
    ]
    if unpaired:
        model._default_manager.filter(pk__in=unpaired).delete()
    if changed:
        bulk_update_with_history(changed, model, fields, batch_size=100)
    if new := [row for place, row in enumerate(wanted) if place not in paired]:
        bulk_create_with_history(new, model)
    return [paired.get(place, row) for place, row in enumerate(wanted)]


def values_of(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def assign(row: object, values: dict[str, Any]) -> bool:
    """Whether anything changed."""
    changed = values_of(row, values) != values
    for name, value in values.items():
        setattr(row, name, value)
    return changed
