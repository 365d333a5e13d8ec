"""What a booking system adds to a table: its own `metadata`, and its players' names."""

from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.models import NAME_LENGTH, MetadataItem, Session
from rules.engines.core.fields import is_storable

METADATA = "metadata"
NAME = {"type": "string", "maxLength": NAME_LENGTH}


@extend_schema_field(
    {
        "type": "object",
        "maxProperties": MetadataItem.MOST,
        "additionalProperties": {"type": "string", "maxLength": MetadataItem.VALUE_LENGTH},
    }
)
class MetadataField(s.JSONField):
    """Kept exactly as sent: nothing is trimmed, and no number is made a string."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict) or len(data) > MetadataItem.MOST:
            message = _('Give an object of at most %(most)s strings, such as {"booking": "A12"}.')
            raise s.ValidationError(message % {"most": MetadataItem.MOST})
        for key, value in data.items():
            if not 1 <= len(key) <= MetadataItem.KEY_LENGTH:
                message = _("A key must have from 1 to %(most)s characters.")
                raise s.ValidationError(message % {"most": MetadataItem.KEY_LENGTH})
            _check_string(key, value, MetadataItem.VALUE_LENGTH)
        return data


@extend_schema_field(
    {"oneOf": [{"type": "array", "items": NAME}, {"type": "object", "additionalProperties": NAME}]}
)
class PlayerNamesField(s.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, list | dict):
            raise s.ValidationError(_("Give a list of names, or an object of names by seat."))
        for place, name in data.items() if isinstance(data, dict) else enumerate(data):
            _check_string(str(place), name, NAME_LENGTH)
        return data


def _check_string(place: str, value: object, longest: int) -> None:
    if not isinstance(value, str) or len(value) > longest:
        message = _("This must be a string of at most %(most)s characters.") % {"most": longest}
        raise s.ValidationError({place: message})


def filter_by_metadata(sessions: QuerySet[Session], query: QueryDict) -> QuerySet[Session]:
    """Keeps those that match every `metadata.KEY=VALUE` and `metadata=KEY=VALUE`."""
    wanted = [
        _pair(name, value)
        for name, values in query.lists()
        for value in values
        if name.startswith(METADATA) and (name, value) != (METADATA, "")
    ]
    if len(wanted) > MetadataItem.MOST:
        message = _("Filter by at most %(most)s keys.") % {"most": MetadataItem.MOST}
        raise s.ValidationError({METADATA: message})
    for key, value in wanted:
        items = MetadataItem.objects.filter(key=key, value=value)
        sessions = sessions.filter(pk__in=items.values("session"))
    return sessions


def _pair(name: str, value: str) -> tuple[str, str]:
    """Any other spelling is refused: passed over, it would answer with other bookings' tables."""
    if not is_storable(name + value):
        raise s.ValidationError({METADATA: _("That is not plain text")})
    if name.startswith(f"{METADATA}."):
        return name.removeprefix(f"{METADATA}."), value
    if name == METADATA and "=" in value:
        key, _sign, value = value.partition("=")
        return key, value
    raise s.ValidationError({METADATA: _("Write the filter as metadata.KEY=VALUE.")})
