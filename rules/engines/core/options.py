"""A game's typed options. Admin and lobby forms are built from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from rules.engines.core.wording import Refused, Text, _


@dataclass(frozen=True)
class About:
    """Goes in a field's `Annotated`."""

    label: Text
    group: Text
    # The role whose config holds this option's default; none for a rule of the whole table.
    role: str = ""
    # A label for each value of a Literal.
    choices: Mapping[str | float, Text] = field(default_factory=dict, hash=False)


class Options(BaseModel):
    """Fields are snake_case in Python and camelCase in JSON."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", strict=True, alias_generator=to_camel, serialize_by_alias=True
    )

    @classmethod
    def read(cls, values: Mapping[str, object]) -> Self:
        try:
            return cls.model_validate(dict(values))
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0]) if fault["loc"] else ""
            if fault["type"] == "extra_forbidden":
                raise Refused(_("There is no option named %(name)s", name=name)) from None
            raise Refused(_("The option %(name)s cannot take that value", name=name)) from None

    @classmethod
    def about(cls, name: str) -> About:
        return next(note for note in cls.model_fields[name].metadata if isinstance(note, About))
