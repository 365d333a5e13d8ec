"""Form data as the boxes and lists that the templates draw."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.html import format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scripts_app.admin.form_data import FormData, columns, form_data_of, shown
from scripts_app.admin.references import NEW_IDS, free_ids
from scripts_app.format import endgame, fields, media, searching
from scripts_app.format.fields import Visibility
from scripts_app.format.rows import ACTS, CLUES, EMOTIONAL, PHASES, ROLES, TIMELINE
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import KeyPath

SEEN_BY = {
    Visibility.EVERYONE: _("Everyone sees this"),
    Visibility.FINDERS: _("Seen by those who get the clue"),
    Visibility.READERS: _("Seen by those who read the document"),
    Visibility.SEAT: _("Only this seat and the DM"),
    Visibility.NAMED_SEAT: _("Only the seat it names and the DM"),
    Visibility.AI_SEATS: _("Only AI seats and the DM"),
    Visibility.DM: _("Only the DM"),
    Visibility.EDITORS: _("Only editors"),
}
# No phone shows these, and yet the whole table hears them.
READ_ALOUD = {(SCRIPT, "scene_party")}
# The fields that name a row of one of the script's lists.
PICKS: dict[tuple[fields.Group, str], str] = {
    (SCRIPT, "truth_culprits"): "roles",
    (TIMELINE, "who"): "roles",
    (CLUES, "holder"): "roles",
    (CLUES, "phase"): "phases",
    (ACTS, "phase"): "phases",
    (EMOTIONAL, "reveal_at"): "phases",
    (searching.PLACES, "barred"): "roles",
    (endgame.CASES, "culprits"): "roles",
    (endgame.CASES, "opens"): "phases",
    (endgame.CASES, "phase"): "phases",
    (endgame.ENDINGS, "accused"): "roles",
}
ADD_A_ROW = _("Add a row")
ADD_LABELS = {
    ROLES: _("Add a role"),
    CLUES: _("Add a clue"),
    PHASES: _("Add a phase"),
    ACTS: _("Add an act"),
    endgame.CASES: _("Add a case"),
    endgame.ENDINGS: _("Add an ending"),
    endgame.SCORED_GOALS: _("Add a goal"),
    endgame.QUESTIONS: _("Add a question"),
    media.SECTIONS: _("Add a section"),
    media.MAPS: _("Add a map"),
    media.DOCUMENTS: _("Add a document"),
    media.SOUNDS: _("Add a sound"),
    **dict.fromkeys((media.BOOK_PAGES, media.TRUTH_PAGES, media.DOCUMENT_PAGES), _("Add a page")),
}
# The first that fits a field decides.
WIDGETS = (
    (fields.RoleIds, "ticks"),
    (fields.Window, "window"),
    (fields.PictureNames, "pictures"),
    (fields.Texts, "texts"),
    (fields.SoundName, "sound"),
    (fields.PictureName, "picture"),
    (fields.Keyword, "select"),
    (fields.Flag, "select"),
    (fields.Number, "number"),
    (fields.Prose, "prose"),
    (fields.Field, "line"),
)
FILE_WIDGETS = ("picture", "pictures", "sound")
# What the script's page shows of a role. The rest is on the role's own page.
CAST_COLUMNS = ("code", "name")
HEADING_COLUMNS = (
    *("code", "name", "at", "who", "phase", "title"),
    *("source", "target", "label", "doing", "detail", "object", "setup"),
)


@dataclass
class Anchor:
    """Something on a page that findings can stand beside."""

    notes: list[Any] = field(default_factory=list, kw_only=True)
    within: "Anchor | None" = field(default=None, kw_only=True)
    # Its own open findings, and those of everything in it.
    errors: int = field(default=0, kw_only=True)
    warnings: int = field(default=0, kw_only=True)


@dataclass
class FieldBox(Anchor):
    name: str
    column: str
    label: str
    help: str
    audience: str
    seen_by: str
    widget: str
    texts: list[str]
    picks: str
    options: list[tuple[str, str]]
    # The digest of each file that `texts` names, or a blank if the draft lacks it.
    files: list[tuple[str, str]]
    clashes: bool

    @property
    def digest(self) -> str:
        return self.files[0][1]

    def option_tags(self) -> str:
        """Not a template loop: a long script has thousands of options."""
        return format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((value, " selected" * (value in self.texts), text) for value, text in self.options),
        )


@dataclass
class RowEditor(Anchor):
    prefix: str
    form_data: FormData
    heading: str
    parts: "list[FieldBox | RowList]" = field(default_factory=list)
    book_url: str = ""

    @property
    def clashes(self) -> int:
        return self.form_data.disputed + sum(part.clashes for part in self.parts)


@dataclass
class RowList(Anchor):
    name: str
    label: str
    add_label: str
    # For lists.js: how a new row's id begins, and the first number that is free.
    new_id: tuple[str, str] | None
    rows: list[RowEditor] = field(default_factory=list)
    pattern: RowEditor | None = None
    widget = "rows"

    @property
    def clashes(self) -> int:
        return sum(row.clashes for row in self.rows)


class Layout:
    def __init__(
        self, script: FormData, pictures: Mapping[str, str], ids_in_use: Collection[str] = ()
    ) -> None:
        self.pictures, self.ids_in_use = pictures, ids_in_use
        self.places: dict[KeyPath, Anchor] = {}
        self.choices = {name: _named(script.lists[name]) for name in ("roles", "phases")}
        self._words: dict[fields.Field, tuple[str, str, str, str]] = {}

    def parts(
        self,
        form_data: FormData,
        names: Collection[str],
        within: Anchor,
        path: KeyPath | None,
        prefix: str = "",
    ) -> list[FieldBox | RowList]:
        """`path` is where the form data is in the saved draft, if it is there yet."""
        parts: list[FieldBox | RowList] = []
        for name in names:
            keys, part = columns(form_data.group)[name]
            own_path = None if path is None else (*path, *keys)
            if isinstance(part, fields.Rows):
                parts.append(self._list(part, form_data.lists[name], prefix + name, own_path))
            else:
                parts.append(self._box(part, form_data, name, prefix))
            self._put(parts[-1], within, own_path)
        return parts

    def _put(self, place: Anchor, within: Anchor, path: KeyPath | None) -> None:
        place.within = within
        if path is not None:
            self.places[path] = place

    def _list(
        self, rows: fields.Rows, row_data: list[FormData], name: str, path: KeyPath | None
    ) -> RowList:
        listed = RowList(
            name, str(rows.label), str(ADD_LABELS.get(rows, ADD_A_ROW)), self._new_id(name)
        )
        names = CAST_COLUMNS if rows is ROLES else columns(rows)
        for number, form_data in [*enumerate(row_data), ("__prefix__", form_data_of(rows, {}))]:
            own_path = (
                None if path is None or form_data.origin is None else (*path, form_data.origin)
            )
            row = RowEditor(f"{name}-{number}-", form_data, heading(form_data, self.choices))
            row.parts = self.parts(form_data, names, row, own_path, row.prefix)
            self._put(row, listed, own_path)
            listed.rows.append(row)
        listed.pattern = listed.rows.pop()
        return listed

    def _new_id(self, name: str) -> tuple[str, str] | None:
        if name not in NEW_IDS:
            return None
        stem = NEW_IDS[name][0]
        return stem, next(free_ids(name, self.ids_in_use)).removeprefix(stem)

    def _box(self, kind: fields.Field, form_data: FormData, column: str, prefix: str) -> FieldBox:
        if kind not in self._words:  # A long script repeats each of them hundreds of times.
            audience, seen_by = kind.audience.name.lower(), str(SEEN_BY[kind.audience])
            if (form_data.group, column) in READ_ALOUD:
                audience, seen_by = "aloud", gettext("The DM reads this to everyone")
            self._words[kind] = str(kind.label), str(kind.help), audience, seen_by
        texts, picks = (
            shown(kind, form_data.values[column]),
            PICKS.get((form_data.group, column), ""),
        )
        widget = next(widget for fits, widget in WIDGETS if isinstance(kind, fits))
        if picks == "phases" and not self.choices[picks]:
            picks = ""  # The table then follows the briefing or a standard order: let them type.
        if picks and widget != "ticks":
            widget = "select"
        return FieldBox(
            prefix + column,
            column,
            *self._words[kind],
            widget=widget,
            texts=texts,
            picks=picks,
            options=self._options(kind, picks, texts) if widget in ("select", "ticks") else [],
            files=[(name, self.pictures.get(name, "")) for name in texts if widget in FILE_WIDGETS],
            clashes=column in form_data.clashes,
        )

    def _options(self, kind: fields.Field, picks: str, chosen: list[str]) -> list[tuple[str, str]]:
        """A value from outside the list stays on offer, so that saving does not lose it."""
        if picks:
            options = self.choices[picks]
        elif isinstance(kind, fields.Keyword):
            options = {word: str(label) for word, label in kind.choices.items()}
        else:
            options = {"true": gettext("Yes"), "false": gettext("No")}
        return [
            *options.items(),
            *((text, text) for text in chosen if text and text not in options),
        ]


def heading(form_data: FormData, choices: Mapping[str, Mapping[str, str]] | None = None) -> str:
    """With `choices`, a role or phase that the row picks goes by its name."""
    texts = []
    for column in HEADING_COLUMNS:
        names = (choices or {}).get(PICKS.get((form_data.group, column), ""), {})
        text = form_data.values.get(column) or ""
        texts.append(names.get(text, text))
    # A page has only its picture to go by, and a goal its text.
    own = form_data.values.get("picture") or form_data.values.get("text") or ""
    joined = " · ".join(filter(None, texts)) or own
    return Truncator(joined[:200]).chars(80)


def _named(rows: list[FormData]) -> dict[str, str]:
    """By id. The id is shown only where the name does not tell a row from the others."""
    names = {row.values["code"]: row.values["name"] for row in rows if row.values["code"]}
    uses = Counter(names.values())
    return {
        code: name if name and uses[name] == 1 else " · ".join(filter(None, (code, name)))
        for code, name in names.items()
    }
