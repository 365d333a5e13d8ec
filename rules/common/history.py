"""The history of content rows, and bringing back what was deleted together."""

import uuid
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any

from django.db import models
from simple_history.models import HistoricalRecords
from simple_history.utils import bulk_create_with_history

# Deletions recorded by 0.2.0 and before have no mark, so they are matched by time.
ONE_DELETION = timedelta(seconds=10)


class History(HistoricalRecords):  # type: ignore[misc]
    """Gives the rows that one deletion takes the same mark, as their reason for the change."""

    def post_delete(self, instance: Any, using: str | None = None, **kwargs: Any) -> None:
        mark = vars(kwargs["origin"]).setdefault("_deletion", f"deletion {uuid.uuid4().hex}")
        instance._change_reason = mark
        super().post_delete(instance, using, **kwargs)


def deleted_with(row: Any) -> list[list[Any]]:
    """The rows that went when this one was deleted: a list for each model, parents first.

    Empty unless the row is deleted now.
    """
    last = type(row).history.filter(id=row.pk).order_by("history_id").last()
    if last is None or last.history_type != "-":
        return []
    return list(_parts_deleted(type(row), {row.pk}, last))


def _parts_deleted(model: Any, ids: set[Any], deletion: Any) -> Iterator[list[Any]]:
    for relation in model._meta.related_objects:
        part = relation.related_model
        if relation.on_delete is not models.CASCADE or not hasattr(part, "history"):
            continue
        records = part.history.filter(
            history_type="-",
            history_change_reason=deletion.history_change_reason,
            **{f"{relation.field.attname}__in": ids},
        ).exclude(id__in=part.objects.values("pk"))
        if deletion.history_change_reason is None:
            records = records.filter(history_date__gte=deletion.history_date - ONE_DELETION)
        if rows := {record.id: record.instance for record in records.order_by("history_id")}:
            yield list(rows.values())
            yield from _parts_deleted(part, set(rows), deletion)


def first_missing(groups: list[list[Any]]) -> Any:
    """A deleted row that these refer to, and that is not among them. None if there is none."""
    coming = {type(rows[0]): {row.pk for row in rows} for rows in groups}
    for rows in groups:
        for field in _references(rows[0]):
            # A link that no editor chooses, such as a chain's card, is made afresh.
            if field.editable:
                target = field.related_model
                for pk in _absent(field, rows) - coming.get(target, set()):
                    return target.history.filter(id=pk).first().instance
    return None


def restore(groups: list[list[Any]]) -> None:
    """Store what `deleted_with` found, under the same ids."""
    for rows in groups:
        for field in _references(rows[0]):
            absent = _absent(field, rows)
            for row in rows:
                if getattr(row, field.attname) in absent:
                    setattr(row, field.attname, None)
        bulk_create_with_history(rows, type(rows[0]))


def _references(row: Any) -> list[Any]:
    return [field for field in row._meta.fields if field.is_relation]


def _absent(field: Any, rows: Iterable[Any]) -> set[Any]:
    wanted = {getattr(row, field.attname) for row in rows} - {None}
    present = field.related_model.objects.filter(pk__in=wanted).values_list("pk", flat=True)
    return wanted - set(present)
