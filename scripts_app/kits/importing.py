"""A kit's steps in order, for a caller that asks nothing, and storing what they give."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation import gettext as _

from rules.common.errors import Fault, Unreadable
from scripts_app import pictures, storage
from scripts_app.kits.building import Built, build
from scripts_app.kits.guessing import guess
from scripts_app.kits.plan import Kit, Plan, Use
from scripts_app.kits.reading import read_kit
from scripts_app.kits.unpacking import Unpacked


@dataclass(frozen=True)
class Guessed:
    kit: Kit
    plan: Plan
    built: Built
    # The folder of its pictures and sounds, which are not stored yet.
    assets: Path

    @property
    def faults(self) -> list[Fault]:
        return _faults(self.kit, self.plan)

    def summary(self) -> Iterator[str]:
        """What was guessed, without the culprit's name: whoever imports a kit may yet play it."""
        yield _("Roles: %(names)s") % {"names": ", ".join(role.name for role in self.plan.cast)}
        yield _("Clues: %(count)s") % {"count": len(self.built.document.get("clues", []))}
        if not self.plan.culprits:
            yield _("No culprit is marked, so the DM judges the vote.")
        for use, message in (
            (Use.PUBLIC, _("Shown to everyone: %(names)s")),
            (Use.DM, _("Not understood, so shown to the DM alone: %(names)s")),
            (Use.LITTER, _("Left out: %(names)s")),
        ):
            test = any if use is Use.PUBLIC else all
            read = (file.path for file in self.kit.files if not file.fault)
            if paths := [p for p in read if test(part.use is use for part in self.plan.files[p])]:
                yield message % {"names": ", ".join(paths)}


def guessed_from(unpacked: Unpacked, work: Path) -> Guessed:
    assets = work / "assets"
    assets.mkdir()
    kit = read_kit(unpacked, assets)
    plan = guess(kit)
    try:
        return Guessed(kit, plan, build(kit, plan), assets)
    except Unreadable as refusal:
        raise Unreadable([*refusal.faults, *_faults(kit, plan)]) from None


def _faults(kit: Kit, plan: Plan) -> list[Fault]:
    return [Fault(f"{file.path}: {file.fault}") for file in plan.damaged(kit)]


def store_assets(kit: Kit, assets: Path, only: Container[str] | None = None) -> None:
    """Copy the kit's pictures and sounds, or `only` these digests, to the database.

    Call this outside any transaction, so that no table waits for it.
    """
    for digest, kind in kit.asset_types().items():
        if only is not None and digest not in only:
            continue
        if kind.startswith("image/"):
            pictures.put(pictures.CleanPicture((assets / digest).read_bytes(), kind))
        else:
            with (assets / digest).open("rb") as file:
                storage.save(file, kind)
