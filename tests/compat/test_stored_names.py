"""Saved games and queued jobs hold some Python names, so those names may not change.

At a release, write `sorted(stored_names())` to stored_names.txt, one to a line.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

from celery import current_app

from games.models import Job
from rules.engines.jubensha.state import State as Jubensha
from rules.engines.smashup import tree
from rules.engines.smashup.state import State as SmashUp
from rules.engines.werewolf.roles import ROLES
from rules.engines.werewolf.state import State as Werewolf
from rules.engines.werewolf.storage import STAGES


def names_in(kind, path):
    """The paths of the fields and enum values that a value of this type is stored under."""
    if isinstance(kind, type) and issubclass(kind, Enum):
        yield from (f"{path}={member.value}" for member in kind)
    elif is_dataclass(kind) and isinstance(kind, type):
        hints = get_type_hints(kind)
        for field in fields(kind):
            yield f"{path}.{field.name}"
            if not path.startswith("node "):
                yield from names_in(hints[field.name], f"{path}.{field.name}")
    else:
        for part in (getattr(kind, "__origin__", None), *get_args(kind)):
            if part is not None and part is not kind:
                yield from names_in(part, path)


def stored_names():
    roots = {"werewolf": Werewolf, "jubensha": Jubensha, "smashup": SmashUp, "job": Job.Kind}
    roots |= {f"stage {name}": stage for name, stage in STAGES.items()}
    roots |= {f"role {name}": type(role.blank_memory) for name, role in ROLES.items()}
    roots |= {f"node {name}": node for name, node in tree._NODES.items()}
    roots |= {f"word {name}": word for name, word in tree._WORDS.items()}
    current_app.loader.import_default_modules()
    tasks = {f"task {name}" for name in current_app.tasks if not name.startswith("celery.")}
    return {*roots, *tasks, *(n for path, kind in roots.items() for n in names_in(kind, path))}


def test_every_name_that_a_release_stored_is_still_read():
    released = Path(__file__).with_name("stored_names.txt").read_text().splitlines()
    assert released
    assert set(released) - stored_names() == set()
