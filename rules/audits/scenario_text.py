"""A chain's scenario as the YAML that an editor types."""

import json
from functools import lru_cache
from typing import Final

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from rules.engines.core.wording import Refused, _
from rules.engines.smashup.scenario import Scenario, read_scenario

MAX_LENGTH: Final = 10_000
MAX_DEPTH: Final = 12


@lru_cache(maxsize=256)
def read_source(source: str) -> Scenario:
    """Raises Refused."""
    try:
        _check_shape(source)
        # Unlike PyYAML, ruamel refuses a repeated key.
        data = YAML(typ="safe").load(source)
        if b"\\u0000" in json.dumps(data, ensure_ascii=False).encode():
            raise ValueError
    except (yaml.YAMLError, YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        message = _(
            "Line %(line)s is not valid YAML. Look for a repeated key, uneven indentation, an "
            "unclosed bracket or full-width punctuation.",
            line=mark.line + 1 if mark else 1,
        )
        raise Refused(message, "bad-scenario") from None
    except (TypeError, ValueError):
        message = _("A scenario holds only text, numbers and lists. Put a date in quotes.")
        raise Refused(message, "bad-scenario") from None
    # As copied from the bundled file, it is a list of one.
    data = data[0] if isinstance(data, list) and len(data) == 1 else data
    if not isinstance(data, dict):
        raise Refused(_("Write one scenario, with given, moves and expect."), "bad-scenario")
    return read_scenario(data)


def write_source(scenario: Scenario) -> str:
    data = scenario.model_dump(mode="json", exclude_unset=True, exclude={"id"})
    return yaml.dump(
        data,
        Dumper=yaml.CSafeDumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=100,
    ).strip()


def _check_shape(source: str) -> None:
    depth = 0
    for event in yaml.parse(source, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            message = _(
                "A scenario may nest %(limit)s deep at most, and may use no YAML aliases.",
                limit=MAX_DEPTH,
            )
            raise Refused(message, "bad-scenario")
