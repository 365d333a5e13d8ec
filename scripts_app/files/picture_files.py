"""A script's pictures and sounds as files in one folder."""

import shutil
from pathlib import Path

from django.utils.translation import gettext as _

from rules.common.errors import Fault, Unreadable
from scripts_app import pictures, sounds
from scripts_app.files.reading import ScriptFile
from scripts_app.format.values import Document


def read_beside(
    file: ScriptFile, folder: Path, dry_run: bool = False
) -> dict[str, pictures.CleanPicture | str]:
    """The files that a script names and that lie in the folder. Raises Unreadable.

    A sound is too large to hold, so it is stored now, and given as its digest.
    One that is not there is no fault: the draft may have it already, or get it later.
    """
    found: dict[str, pictures.CleanPicture | str] = {}
    faults, sound_names = [], pictures.sounds_in(file.document)
    places = {name: place for place, name in pictures.named_in(file.document)}
    for name, place in places.items():
        path = folder / name
        # Neither a path nor a link may bring in a file from elsewhere on the machine.
        if not pictures.is_plain_name(name) or path.is_symlink() or not path.is_file():
            continue
        if len(found) == pictures.MAX_PICTURES:
            raise pictures.too_many()
        try:
            with path.open("rb") as stream:
                if name in sound_names:
                    found[name] = sounds.put(name, stream, dry_run)
                else:
                    found[name] = pictures.clean(name, stream.read(pictures.MAX_PICTURE_BYTES + 1))
        except OSError as error:
            message = _("The picture %(name)s cannot be opened (%(cause)s).")
            faults.append(Fault(message % {"name": name, "cause": error.strerror}, path=place))
        except Unreadable as refusal:
            faults.append(Fault(str(refusal), path=place))
    if faults:
        raise Unreadable(file.located(faults))
    return found


def write_to(folder: Path, document: Document, digests: dict[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, digest in pictures.in_use(document, digests).items():
        if picture := pictures.fetch(digest):
            (folder / name).write_bytes(picture[0])
        elif sound := sounds.fetch(digest):
            with (folder / name).open("wb") as copy:
                shutil.copyfileobj(sound.file, copy)
