"""The public names of a source tree and how each is called, as a release's `names.txt` holds them.

    python -m tests.compat.names 0.2.0 COMMIT

A line is a module or, indented, one of its names. `=` marks a parameter that may be left out.
"""

import argparse
import ast
import inspect
import subprocess
import sys
import tempfile
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path

import django

PACKAGES = ("config", "games", "rules", "scripts_app")
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
# Instructions to Django, and a module's own logger.
NOT_FOR_PROGRAMS = ("Meta", "Media", "logger")


def listing(root):
    for path in sorted(path for name in PACKAGES for path in (root / name).rglob("*.py")):
        if "migrations" in path.parts:
            continue
        dotted = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        module = import_module(dotted)
        yield dotted
        for name in dict.fromkeys(_defined(ast.parse(path.read_bytes()))):
            if has(module, name):
                yield f" {name}{_spelled(_signature(module, name))}"


def broken(lines):
    """Whatever in a listing is gone today, or no longer takes every call that it took."""
    for line in lines:
        if not line.startswith(" "):
            module = import_module(line)
            continue
        name, is_called, parameters = line.strip().partition("(")
        if not has(module, name):
            yield f"{module.__name__}.{name} is gone"
        elif is_called and not takes_every_call(f"({parameters}", now := _signature(module, name)):
            yield f"{module.__name__}.{line.strip()} is now {_spelled(now) or 'not a function'}"


def has(module, name):
    owner, _dot, member = name.rpartition(".")
    if not owner:
        return hasattr(module, name)
    return any(
        member in vars(kind) or member in inspect.get_annotations(kind)
        for kind in getattr(getattr(module, owner, None), "__mro__", ())
    )


def takes_every_call(spelled, now):
    """Tries the shortest call and the longest, each by position and by name."""
    if now is None:
        return False
    source = f"lambda {spelled[1:-1].replace('=', '=None')}: None"
    then = inspect.signature(eval(source)).parameters.values()
    if {each.kind for each in then if each.kind in VARIADIC} - _kinds(now):
        return False
    named = [each for each in then if each.kind not in VARIADIC]
    for given in (named, [each for each in named if each.default is each.empty]):
        for by_position in (POSITIONAL, POSITIONAL[:1]):
            ordered = [each.name for each in given if each.kind in by_position]
            keywords = {each.name: each.name for each in given if each.kind not in by_position}
            try:
                bound = now.bind(*ordered, **keywords).arguments
            except TypeError:
                return False
            if any(isinstance(value, str) and value != name for name, value in bound.items()):
                return False
    return True


def _kinds(signature):
    return {each.kind for each in signature.parameters.values()}


def _defined(tree):
    for node in tree.body:
        for name in _public_names(node):
            yield name
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                yield from (f"{name}.{each}" for each in _public_names(member))


def _public_names(node):
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            names = [node.name]
        case ast.Assign(value=ast.Call(func=ast.Name(id="TypeVar"))):
            names = []
        case ast.Assign() | ast.AnnAssign():
            targets = getattr(node, "targets", None) or [node.target]
            names = [n.id for t in targets for n in ast.walk(t) if _is_assigned(n)]
        case _:
            names = []
    return [name for name in names if not name.startswith("_") and name not in NOT_FOR_PROGRAMS]


def _is_assigned(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _signature(module, name):
    found = module
    for part in name.split("."):
        found = getattr(found, part, None)
    is_class = inspect.isclass(found) and found.__module__.startswith(PACKAGES)
    if is_class:
        found = next(kind for kind in found.__mro__ if not _has_stand_in_init(kind))
    try:
        is_called = is_class or (inspect.isroutine(found) and callable(found))
        return inspect.signature(found) if is_called else None
    except ValueError:
        return None


def _has_stand_in_init(kind):
    """Under a Protocol, until the first instance is made."""
    return getattr(kind.__init__, "__module__", "") == "typing"


def _spelled(signature):
    if signature is None:
        return ""
    bare = [
        Parameter(each.name, each.kind, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
    ]
    return str(Signature(bare)).replace("Ellipsis", "")


def write(commit, destination):
    """Lists that commit's names in a process that imports its code, and not today's."""
    from tests.compat.make import environment, unpack

    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        unpack(commit, source)
        command = [sys.executable, "-P", __file__]
        env = environment(source, Path(scratch, "data"))
        destination.write_bytes(subprocess.check_output(command, env=env, cwd=source))


if __name__ == "__main__" and not __package__:
    django.setup()
    print(*listing(Path.cwd()), sep="\n")
elif __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="a folder under releases/")
    parser.add_argument("commit")
    arguments = parser.parse_args()
    write(arguments.commit, Path(__file__).parent / "releases" / arguments.release / "names.txt")
