"""Rewrites the manual's reference tables from the code. `make docs` runs it."""

import argparse
import importlib
import json
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import django
from django.core.management import get_commands, load_command_class
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.options import Options
from rules.engines.jubensha.story import JubenshaOptions
from rules.engines.smashup.options import SmashUpOptions
from rules.engines.werewolf import pack
from rules.engines.werewolf.cards import ABILITY_KINDS, HUNT, WOLVES, Ability
from rules.engines.werewolf.content import WerewolfOptions
from rules.engines.werewolf.game import NIGHT_SKIP, Role
from rules.engines.werewolf.powers import POWERS
from rules.engines.werewolf.roles import ROLES
from rules.werewolf.bundled import bundled_boards, bundled_roles
from rules.werewolf.suggested_rules import suggested_priority

DOCS = Path(__file__).parent
BLOCK = re.compile(r"<!-- generated: ([a-z-]+) -->\n.*?<!-- end -->", re.DOTALL)
ACTION_TYPE = re.compile(r"[A-Z]+(_[A-Z]+)+")
# Shared by many roles, and described once in the text.
LEFT_OUT = (NIGHT_SKIP, pack.TENTATIVE)
OUR_APPS = ("games", "rules", "scripts_app")

# The first row is the heading.
Rows = Iterator[tuple[object, ...]]


def roles() -> Rows:
    yield "id", "Name", "Team", "Priority", "Does", "Moves"
    cards = bundled_roles()
    for role_id in sorted(cards, key=lambda key: (cards[key].priority or float("inf"), key)):
        card, role = cards[role_id], ROLES[role_id]
        module = importlib.import_module(f"rules.engines.werewolf.roles.{role_id}")
        # A move is a constant of the module, or the `action` of the role or of a power held there.
        named = [
            getattr(each, "action", "") if isinstance(each, Role) else each
            for each in (role, *vars(module).values())
        ]
        moves = _action_types([pack.KILL, *named] if role.hunts else named)
        summary = (module.__doc__ or "").partition("\n")[0]
        yield f"`{role_id}`", card.name.zh, card.team, card.priority or "", summary, moves


def abilities() -> Rows:
    yield "`kind`", "Ability", "Targets", "Uses can be limited", "Usual priority", "Move"
    for name, kind in ABILITY_KINDS.items():
        least, most = kind.targets[0], kind.targets[-1]
        yield (
            f"`{name}`",
            word(kind.label),
            least if least == most else f"{least} to {most}",
            "Yes" if kind.counts_uses else "No",
            suggested_priority([Ability(name)]) or "",
            _action_types([pack.KILL if name == HUNT else POWERS[name](least, None).action]),
        )


def boards() -> Rows:
    yield "id", "Name", "Wolves", "Others", "Villagers"
    for board_id, board in bundled_boards().items():
        wolves, others = list[str](), list[str]()
        for role_id, count in board.roles.items():
            if role_id != "villager":
                side = wolves if bundled_roles()[role_id].team == WOLVES else others
                side.append(role_id if count == 1 else f"{role_id} ×{count}")
        villagers = board.roles.get("villager", 0)
        yield f"`{board_id}`", board.name.zh, ", ".join(wolves), ", ".join(others), villagers


def options(kind: type[Options]) -> Rows:
    yield "Option", "Meaning", "Default", "Values"
    schemas = kind.model_json_schema()["properties"]
    for name, field in kind.model_fields.items():
        about, schema = kind.about(name), schemas[field.alias]
        values = "; ".join(f"{_code(value)}: {word(text)}" for value, text in about.choices.items())
        if not values and "minimum" in schema:
            values = f"{schema['minimum']} to {schema['maximum']}"
        meaning = f"{word(about.group)}: {word(about.label)}"
        yield f"`{field.alias}`", meaning, _code(field.default), values


def club_options() -> Rows:
    yield "Option", "Set to", "On"
    clubs = {key: board.options for key, board in bundled_boards().items() if board.options}
    set_by = defaultdict(list)
    for board_id, chosen in clubs.items():
        for name, value in chosen.items():
            set_by[name, _code(value)].append(board_id)
    for (name, value), ids in sorted(set_by.items()):
        rest = [board_id for board_id in clubs if board_id not in ids]
        where = f"All but {_codes(rest)}" if len(rest) < len(ids) else _codes(ids)
        yield f"`{name}`", value, where if rest else "All"


def commands() -> Rows:
    yield "Command", "Does"
    for name, app in sorted(get_commands().items()):
        # Our makemessages is Django's own, extended for translators.
        if app in OUR_APPS and name != "makemessages":
            command = load_command_class(app, name)
            parser: Any = argparse.ArgumentParser(name, add_help=False)
            command.add_arguments(parser)
            yield f"`{' '.join(parser.format_usage().split()[1:])}`", command.help


TABLES: Mapping[str, Callable[[], Rows]] = {
    "roles": roles,
    "abilities": abilities,
    "boards": boards,
    "werewolf-options": partial(options, WerewolfOptions),
    "club-options": club_options,
    "jubensha-options": partial(options, JubenshaOptions),
    "smashup-options": partial(options, SmashUpOptions),
    "commands": commands,
}


def refreshed(page: str) -> str:
    """The page, with what lies between each pair of markers made afresh."""
    with translation.override("en"):
        return BLOCK.sub(lambda found: _block(found[1]), page)


def _block(name: str) -> str:
    heading, *rows = (
        "| " + " | ".join(str(cell).replace("|", r"\|") for cell in row) + " |"
        for row in TABLES[name]()
    )
    rule = "|" + "---|" * (heading.count(" | ") + 1)
    return "\n".join([f"<!-- generated: {name} -->", "", heading, rule, *rows, "", "<!-- end -->"])


def _action_types(values: Iterable[object]) -> str:
    found = (each for each in values if isinstance(each, str) and ACTION_TYPE.fullmatch(each))
    return _codes(each for each in dict.fromkeys(found) if each not in LEFT_OUT)


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _codes(values: Iterable[str]) -> str:
    return ", ".join(map(_code, values))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    for path in DOCS.glob("*.md"):
        if (fresh := refreshed(text := path.read_text("utf-8"))) != text:
            path.write_text(fresh, "utf-8")
            print(f"Updated docs/{path.name}")
