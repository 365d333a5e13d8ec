"""The lists of the script format that hold a book's own layout, pictures and sound."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from scripts_app.format.fields import (
    Keyword,
    Line,
    PictureName,
    PictureNames,
    Prose,
    Rows,
    SoundName,
    Visibility,
)

EVERYONE, SEAT, DM = Visibility.EVERYONE, Visibility.SEAT, Visibility.DM

SECTION_KINDS = {
    "public": _("Public identity"),
    "now": _("Life at present"),
    "private": _("Own story"),
    "secret": _("What to hide"),
    "cover_story": _("Cover story"),
    "knows": _("Known facts"),
    "goals": _("Own goals"),
    "play": _("How to play the part"),
}
AUDIENCES = {"dm": _("Only the DM"), "everyone": _("Everyone sees this")}


def _pages(label: StrOrPromise, audience: Visibility) -> Rows:
    return Rows(
        "pages",
        label,
        (
            PictureName("picture", _("Picture of the page"), audience),
            Prose(
                "text",
                _("Text of the page"),
                audience,
                _("What the picture says, for AI seats, the auditor and screen readers."),
            ),
        ),
        added=True,
    )


BOOK_PAGES = _pages(_("Scanned or designed pages"), SEAT)
TRUTH_PAGES = _pages(_("Pages of the solution"), DM)
DOCUMENT_PAGES = _pages(_("Pages of the document"), Visibility.READERS)

SECTIONS = Rows(
    "sections",
    _("The book in its own order"),
    (
        Line("heading", _("Heading of the section"), SEAT, name="title"),
        Keyword(
            "kind",
            _("Kind of section"),
            SEAT,
            _("With no text below, the field of this name is shown here, under this heading."),
            choices=SECTION_KINDS,
        ),
        Prose(
            "text",
            _("Text of the section"),
            SEAT,
            _("Markdown. If its kind is the public identity, everyone sees it."),
        ),
        PictureNames("pictures", _("Pictures of the section"), SEAT),
    ),
    added=True,
)

MAPS = Rows(
    "maps",
    pgettext_lazy("pictures of the scene", "Maps"),
    (
        Line("title", _("Map title"), EVERYONE),
        PictureName("picture", _("Picture of the map"), EVERYONE),
    ),
    added=True,
)

DOCUMENTS = Rows(
    "documents",
    _("Documents"),
    (
        Line("title", _("Document title"), Visibility.READERS),
        Keyword(
            "audience",
            _("Who reads it"),
            DM,
            _("If blank, only the DM."),
            choices=AUDIENCES,
        ),
        Prose("text", _("Text of the document"), Visibility.READERS, _("Markdown.")),
        PictureNames("pictures", _("Pictures of the document"), Visibility.READERS),
        DOCUMENT_PAGES,
    ),
    added=True,
)

SOUNDS = Rows(
    "sounds",
    _("Music and recordings"),
    (
        Line("title", _("Title of the sound"), DM),
        SoundName(
            "file",
            _("Sound file"),
            DM,
            _("MP3, M4A, AAC, WAV, Ogg or FLAC. The DM plays it on the tablet or the big screen."),
        ),
    ),
    added=True,
)
