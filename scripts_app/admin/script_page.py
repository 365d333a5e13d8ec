"""A script's own page: everything but the role books."""

from dataclasses import replace

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from scripts_app import diff
from scripts_app.admin import frame, waivers
from scripts_app.admin.editing import Edit, Editor, Version
from scripts_app.admin.form_data import FormData, form_data_of
from scripts_app.admin.layout import CAST_COLUMNS, Anchor, Layout, RowEditor
from scripts_app.admin.merging import merged, merged_script
from scripts_app.admin.posting import Posting
from scripts_app.admin.references import ids_in_use
from scripts_app.admin.tabs import UNUSED_BY_GENRE, tabs_of
from scripts_app.format.schema import SCRIPT
from scripts_app.playable import playable

NOTHING = Version({}, form_data_of(SCRIPT, {}))


class ScriptEditor(Editor):
    # The new role whose book the editor asked to go on to.
    book_wanted: int | None = None

    def show(self) -> HttpResponse:
        return super().show() if self.script.pk else self.page(Version({}, new_script()))

    def read(self, posting: Posting, base: Version, now: Version) -> Edit:
        mine = posting.form_data(self.script, base.form_data)
        if _in_the_way(base.form_data, mine, now.form_data):
            in_use = ids_in_use(self.script, base.form_data, mine, now.form_data)
            form_data = merged_script(base.form_data, mine, now.form_data, in_use)
            return Edit(form_data, outdated=True, changes=diff.changes(base.document, now.document))
        cast = [row for row in mine.lists["roles"] if not row.removed]
        wanted = posting.row_data.get(self.request.POST.get("_book") or "-")
        self.book_wanted = next((n for n, row in enumerate(cast) if row is wanted), None)
        return Edit(_with_present_books(base.form_data, mine, now.form_data))

    def next_url(self) -> str:
        books = self._book_urls()
        return (
            frame.script_url(self.script) if self.book_wanted is None else books[self.book_wanted]
        )

    def page(self, now: Version, refused: Edit | None = None) -> HttpResponse:
        form_data, whole = refused.form_data if refused else now.form_data, Anchor()
        layout = Layout(
            form_data, self.script.pictures, ids_in_use(self.script, now.form_data, form_data)
        )
        layout.places[()] = whole
        tabs = tabs_of(form_data, layout, whole)
        report, books = self.report(), dict(enumerate(self._book_urls()))
        notes = waivers.notes_on(report.findings, now.document, self.request.POST)
        waivers.pin(notes, layout.places)
        for index, url in books.items():
            if isinstance(row := layout.places.get(("roles", index)), RowEditor):
                row.book_url = url
                for note in row.notes:
                    note.page_url = url
        reviews = waivers.asked(report.reviews, refused.answers if refused else {})
        return self.render(
            "script/edit",
            now,
            refused,
            title=str(self.script) if self.script.pk else _("New script"),
            whole=whole,
            ids_in_use=" ".join(sorted(layout.ids_in_use)),
            tabs=tabs,
            notes=notes,
            reviews=reviews,
            review_clashes=sum(each.clashes for each in reviews),
            reviews_owed=sum(each.stale or not each.answer for each in report.reviews),
            unused_by_genre=UNUSED_BY_GENRE,
            asides=playable(now.document).asides,
        )

    def _book_urls(self) -> list[str]:
        roles = self.script.roles.values_list("pk", flat=True) if self.script.pk else ()
        return [reverse("admin:scripts_app_role_change", args=[pk]) for pk in roles]


def _in_the_way(base: FormData, mine: FormData, theirs: FormData) -> bool:
    """Work on a book does not outdate this page, unless the page would remove that book."""
    if _without_books(base).content() != _without_books(theirs).content():
        return True
    was, now = base.lists["roles"], theirs.lists["roles"]
    removed = (row.origin for row in mine.lists["roles"] if row.removed)
    return any(was[n].content() != now[n].content() for n in removed if n is not None)


def _with_present_books(base: FormData, mine: FormData, now: FormData) -> FormData:
    """The cast is as it was, but others may have written in the books since."""
    cast = []
    for role in mine.lists["roles"]:
        if role.origin is None:
            cast.append(role)
        else:
            cast.append(
                merged(base.lists["roles"][role.origin], role, now.lists["roles"][role.origin])
            )
    return replace(mine, lists=mine.lists | {"roles": cast})


def _without_books(script: FormData) -> FormData:
    cast = [
        replace(role, values={name: role.values[name] for name in CAST_COLUMNS}, lists={})
        for role in script.lists["roles"]
    ]
    return replace(script, lists=script.lists | {"roles": cast})


def new_script() -> FormData:
    phases = [
        ("self-intro", _("Introductions"), _("Each player in turn introduces their character.")),
        ("inquiry", _("Questioning"), _("Anyone may ask anyone anything.")),
        ("search", _("The search"), _("Read the clues and talk over what they mean.")),
        ("final", _("Final statements"), _("Each player in turn has a last say.")),
        ("reveal", _("Reveal"), _("The DM tells the whole story.")),
    ]
    document = {
        "meta": {"genre": "deduction"},
        "phases": [{"id": code, "name": name, "rule": rule} for code, name, rule in phases],
    }
    return form_data_of(SCRIPT, document).as_new()
