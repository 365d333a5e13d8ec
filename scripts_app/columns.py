"""Database columns for the format's fields."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db import models

from scripts_app.format import kinds

M = TypeVar("M", bound=type[models.Model])


def with_columns(group: kinds.Group) -> Callable[[M], M]:
    """Give a model a column for each field of a group. Any may be blank: drafts always save."""

    def add_columns(model: M) -> M:
        for name, field in group.fields().items():
            _column(field).contribute_to_class(model, name)
        return model

    return add_columns


def _column(field: kinds.Field) -> models.Field[Any, Any]:
    match field:
        case kinds.Texts() | kinds.Range():
            return models.JSONField(field.label, blank=True, default=list)
        case kinds.Number():
            return models.PositiveIntegerField(field.label, blank=True, null=True)
        case kinds.Flag():
            return models.BooleanField(field.label, blank=True, null=True)
    return models.TextField(field.label, blank=True, default="")
