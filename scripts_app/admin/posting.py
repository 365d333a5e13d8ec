"""Read a posted page into form data."""

import json
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app import pictures, sounds
from scripts_app.admin.form_data import FormData, columns, edited, form_data_of
from scripts_app.format.fields import Field, PictureName, PictureNames, Rows, SoundName
from scripts_app.models import Script

# Twice the items that a file's list may have, since removed rows are posted too.
MAX_ROWS = 2000


def unpack(request: HttpRequest) -> None:
    """Undo editor.js's packing of a form into one field.

    Django refuses a post of over 1,000 fields, which a script with 80 clues would reach. The
    field comes as a file, since Django also refuses over 2.5 MB of text.
    """
    upload: Any = request.FILES.get("_packed")
    packed = upload.read() if upload else request.POST.get("_packed")
    if packed is None:
        return
    posted = QueryDict(mutable=True)
    try:
        for name, value in json.loads(packed):
            posted.appendlist(_storable(name), _storable(value))
    except (ValueError, TypeError, RecursionError) as error:
        raise BadRequest("_packed must be a JSON list of name and value pairs.") from error
    request.POST = posted  # type: ignore[assignment]


def _storable(value: object) -> str:
    return str(value).encode(errors="replace").decode().replace("\0", "")


def whole_number(data: QueryDict, name: str) -> int | None:
    text = data.get(name) or ""
    if text and not (text.isascii() and text.isdigit() and len(text) < 19):
        raise BadRequest(f"{name} must be a whole number.")
    return int(text) if text else None


def _stored(upload: Any, is_sound: bool) -> tuple[str, str]:
    name = upload.name if pictures.is_plain_name(upload.name) else "file"
    if is_sound:
        return name, sounds.put(name, upload.file)
    return name, pictures.put(pictures.clean(name, upload.read(pictures.MAX_PICTURE_BYTES + 1)))


class Posting:
    """A value that cannot be stored is left as it was, so that it costs none of the others."""

    def __init__(self, request: HttpRequest) -> None:
        self.data = request.POST
        self.refusals: list[str] = []
        # By the prefix of their fields' names.
        self.row_data: dict[str, FormData] = {}
        # Stored now: inside the save's transaction, every table would wait for it on SQLite.
        # By field, each file's name and digest.
        self.uploads: dict[str, list[tuple[str, str]]] = {}
        for name in request.FILES.keys() - {"_packed"}:
            for upload in request.FILES.getlist(name):
                try:
                    stored = _stored(upload, is_sound=name.endswith("-sound"))
                    self.uploads.setdefault(name.rpartition("-")[0], []).append(stored)
                except Unreadable as refusal:
                    self.refusals.append(str(refusal))

    def form_data(self, script: Script, base: FormData, prefix: str = "") -> FormData:
        values, lists = dict(base.values), dict(base.lists)
        for column, (_path, part) in columns(base.group).items():
            name = prefix + column
            if isinstance(part, Rows):
                lists[column] = self._rows(script, part, lists[column], name)
            elif name in self.data:
                values[column] = self._value(part, values[column], name)
            if isinstance(part, PictureName | SoundName):
                values[column] = self._file(script, values[column], name)
            elif isinstance(part, PictureNames):
                values[column] = self._pictures(script, values[column], name)
        removed = f"{prefix}DELETE" in self.data
        self.row_data[prefix] = replace(base, values=values, lists=lists, removed=removed)
        return self.row_data[prefix]

    def _rows(self, script: Script, rows: Rows, base: list[FormData], name: str) -> list[FormData]:
        total = whole_number(self.data, f"{name}-TOTAL_FORMS") or 0
        if total > MAX_ROWS:
            raise BadRequest(f"{name} has over {MAX_ROWS} rows.")
        unposted, blank, placed = dict(enumerate(base)), form_data_of(rows, {}), []
        for number in range(total):
            prefix = f"{name}-{number}-"
            origin = whole_number(self.data, f"{prefix}origin")
            if origin is not None and origin not in unposted:
                raise BadRequest(f"{prefix}origin is not a row of this script.")
            row = self.form_data(script, blank if origin is None else unposted.pop(origin), prefix)
            if origin is not None or not (row.removed or row.content() == blank.content()):
                position = whole_number(self.data, f"{prefix}position")
                placed.append((number if position is None else position, number, row))
        return [row for _position, _number, row in sorted(placed)] + list(unposted.values())

    def _value(self, field: Field, before: Any, name: str) -> Any:
        posted = self.data.getlist(name)
        try:
            return edited(field, before, posted)
        except ValueError:
            message = _("“%(typed)s” was not saved: %(label)s should be %(expected)s.")
            typed = Truncator(posted[0]).chars(40)
            self.refusals.append(
                message % {"typed": typed, "label": field.label, "expected": field.expected}
            )
            return before

    def _file(self, script: Script, named: str, name: str) -> str:
        if name not in self.uploads:
            return "" if f"{name}-clear" in self.data else named
        file_name, digest = self.uploads[name][-1]
        if pictures.is_plain_name(named) and named not in script.pictures:
            file_name = named  # An imported file's name for it, which other rows may share.
        return self._kept(script, file_name, digest) or named

    def _pictures(self, script: Script, named: list[str], name: str) -> list[str]:
        removed = self.data.getlist(f"{name}-clear")
        names = [each for each in named if each not in removed]
        added = (self._kept(script, *upload) for upload in self.uploads.get(name, ()))
        return names + [each for each in added if each and each not in names]

    def _kept(self, script: Script, file_name: str, digest: str) -> str:
        """The name that the draft has the file under, or a blank if it has no room for it."""
        if script.pictures.get(file_name, digest) != digest:
            # Cameras repeat names, and another clue's picture must not be replaced.
            path = PurePath(file_name)
            file_name = f"{path.stem[:40]}-{digest[:8]}{path.suffix[:5]}"
        try:
            pictures.keep(script, file_name, digest)
        except Unreadable as refusal:
            self.refusals.append(str(refusal))
            return ""
        return file_name
