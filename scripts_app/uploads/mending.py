"""An editor's changes to a plan. Each alters the plan that it is given, or raises Unreadable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, TypeAlias

from django.utils.translation import gettext as _
from pydantic import ValidationError

from rules.common.errors import Fault, Unreadable
from scripts_app.kits import limits
from scripts_app.kits.blocks import heading_of
from scripts_app.kits.plan import MAX_STAGES, Block, Kit, KitFile, Part, Plan, Role, Use

MAX_NAME_LENGTH = 200
OWNED = (Use.BOOK, Use.INTRODUCTION, Use.PORTRAIT)

# A file, and the block at which one of its parts starts.
Place: TypeAlias = tuple[KitFile, int]


def plan_from(data: object) -> Plan:
    try:
        return Plan.model_validate(data)
    except ValidationError as error:
        found = error.errors()[:10]
        faults = (Fault(f"{'.'.join(map(str, each['loc']))}: {each['msg']}") for each in found)
        raise Unreadable(faults) from None


def check(plan: Plan, kit: Kit) -> None:
    if len(plan.cast) > limits.MAX_ROLES:
        raise limits.too_many_roles()
    if fault := next(_faults(plan, kit), None):
        raise Unreadable.at(None, fault)


def _faults(plan: Plan, kit: Kit) -> Iterator[str]:
    ids, files = {role.id for role in plan.cast}, {file.path: file for file in kit.files}
    if len(ids) < len(plan.cast) or not all(role.id and role.name.strip() for role in plan.cast):
        yield _("Each role needs a name, and an id of its own.")
    names = [plan.title, *(n for role in plan.cast for n in (role.id, role.name, *role.nicknames))]
    names += (part.place for parts in plan.files.values() for part in parts)
    if max(map(len, names)) > MAX_NAME_LENGTH:
        yield _("Keep it within %(limit)s characters.") % {"limit": MAX_NAME_LENGTH}
    named = {part.role for parts in plan.files.values() for part in parts if part.role}
    for role in sorted({*named, *plan.culprits} - ids):
        yield _("The cast has no role with the id “%(id)s”.") % {"id": role[:40]}
    for path, parts in plan.files.items():
        starts = [part.start for part in parts]
        if path not in files:
            yield _("The kit has no file called “%(path)s”.") % {"path": path[:200]}
        elif len(set(starts)) < len(starts) or max(starts, default=0) >= (
            len(files[path].blocks) or 1
        ):
            message = _("Each part of “%(path)s” must start at a different one of its blocks.")
            yield message % {"path": path}


def add_role(plan: Plan, name: str) -> Role:
    taken = {role.id for role in plan.cast}
    role = Role(id=next(f"p{n}" for n in count(1) if f"p{n}" not in taken), name=name)
    plan.cast.append(role)
    return role


def remove_role(plan: Plan, role: Role) -> None:
    """What was the role's goes to the DM."""
    plan.cast.remove(role)
    plan.culprits = [each for each in plan.culprits if each != role.id]
    for part in (part for parts in plan.files.values() for part in parts if part.role == role.id):
        part.role, part.use = "", Use.DM if part.use in OWNED else part.use


def change(plan: Plan, places: Sequence[Place], **values: Any) -> None:
    for file, start in places:
        parts, index = _find(plan, (file, start))
        try:
            part = Part.model_validate(parts[index].model_dump() | values)
        except ValidationError:
            raise outdated() from None
        if part.use is not parts[index].use and "role" not in values:
            # A page of a book that turns out to be a clue is not thereby dealt to that role.
            part.role *= part.use in OWNED
        if values.get("use") == Use.CLUE and not part.title and file.blocks[start:]:
            part.title = _heading(file.blocks[start])
        if values.get("place"):
            part.role = ""
        parts[index] = part


def give_book(plan: Plan, places: Sequence[Place], role: str) -> None:
    """A role's first book opens at the start, even if it was cut from another's second act."""
    books = {p.role for parts in plan.files.values() for p in parts if p.use is Use.BOOK}
    change(plan, places, use=Use.BOOK, role=role, **({} if role in books else {"act": 1}))


def cut(plan: Plan, place: Place, at: int) -> None:
    """Begin a new part at this block: a book's next act, or else another of the same use."""
    file, start = place
    parts, index = _find(plan, place)
    end = parts[index + 1].start if index + 1 < len(parts) else len(file.blocks)
    if not start < at < end:
        raise outdated()
    title = _heading(file.blocks[at])
    parts.insert(index + 1, parts[index].model_copy(update={"start": at, "title": title}))
    if parts[index].use is Use.BOOK:
        _shift_acts(parts[index + 1 :], parts[index].role, 1)


def begin_act(plan: Plan, places: Sequence[Place]) -> None:
    """For a book with a file to each page: these pages, its last, open one act later."""
    for place in places:
        parts, index = _find(plan, place)
        _shift_acts([parts[index]], parts[index].role, 1)


def join(plan: Plan, place: Place) -> None:
    """The part becomes more of the one before it."""
    parts, index = _find(plan, place)
    if not index:
        raise outdated()
    part, before = parts.pop(index), parts[index - 1]
    if part.use is before.use is Use.BOOK and part.act == before.act + 1:
        _shift_acts((each for each in parts[index:] if each.act > part.act), part.role, -1)


def _heading(block: Block) -> str:
    return heading_of(block) if block.level else ""


def _shift_acts(parts: Iterable[Part], role: str, by: int) -> None:
    for part in parts:
        if part.use is Use.BOOK and part.role == role:
            part.act = min(part.act + by, MAX_STAGES)


def _find(plan: Plan, place: Place) -> tuple[list[Part], int]:
    file, start = place
    parts = plan.files[file.path] = [part for part, _blocks in plan.pieces(file)]
    for index, part in enumerate(parts):
        if part.start == start:
            return parts, index
    raise outdated()


def outdated() -> Unreadable:
    return Unreadable.at(None, _("The kit has changed since you saw it. Look it over again."))
