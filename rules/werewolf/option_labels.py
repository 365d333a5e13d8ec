"""The engine's options for pickers, and a chosen value as a phrase."""

from collections.abc import Mapping
from typing import Any

from rules.common.translation import word
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.content import WerewolfOptions

_NAMES = {info.alias or name: name for name, info in WerewolfOptions.model_fields.items()}


def catalogue() -> list[dict[str, Any]]:
    """An option with no choices takes a whole number."""
    return [
        {
            "id": alias,
            "label": word(WerewolfOptions.about(name).label),
            "group": word(WerewolfOptions.about(name).group),
            "initial": WerewolfOptions.model_fields[name].default,
            "choices": [{"value": v, "label": word(label)} for v, label in _choices(name).items()],
        }
        for alias, name in _NAMES.items()
    ]


def setting(alias: str, value: object) -> Wording:
    label: Wording = alias
    shown: Wording = str(value)
    if name := _NAMES.get(alias):
        label, shown = WerewolfOptions.about(name).label, _choices(name).get(value, shown)
    return _("%(option)s: %(setting)s", option=label, setting=shown)


def _choices(name: str) -> Mapping[Any, Wording]:
    if WerewolfOptions.model_fields[name].annotation is bool:
        return {True: _("Yes"), False: _("No")}
    return WerewolfOptions.about(name).choices
