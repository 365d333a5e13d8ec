"""How large a kit may be. The largest real one that we know of has 300 files and 96 MB."""

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable

MB = 2**20

# Past one of these, the kit is refused.
MAX_FILES = 3000
# Of the files as they are given, and again of what their zips hold.
MAX_BYTES = 1024 * MB
MAX_FOLDER_DEPTH = 16
MAX_ZIP_DEPTH = 3
# Scanned pages, pictures and sounds together.
MAX_PAGES = 3000
MAX_TEXT_BYTES = 4 * MB
MAX_BLOCKS = 100_000
MAX_ROLES = 100

# Past one of these, the file is named and the rest go on.
MAX_FILE_TEXT_BYTES = MB
MAX_DOCUMENT_BYTES = 100 * MB
MAX_XML_BYTES = 16 * MB
MAX_PIXELS = 40_000_000


class TooLarge(Unreadable):
    """The whole kit is past a limit."""


def refusal(message: str, limit: int) -> TooLarge:
    return TooLarge(Unreadable.at(None, message % {"limit": limit}).faults)


def too_many_files() -> TooLarge:
    return refusal(_("A kit may have at most %(limit)s files."), MAX_FILES)


def too_many_bytes() -> TooLarge:
    return refusal(_("A kit may be at most %(limit)s MB, packed or unpacked."), MAX_BYTES // MB)


def too_deep() -> TooLarge:
    return refusal(_("A kit's folders may be nested at most %(limit)s deep."), MAX_FOLDER_DEPTH)


def too_many_pages() -> TooLarge:
    return refusal(_("A kit may have at most %(limit)s pages, pictures and sounds."), MAX_PAGES)


def too_much_text(limit: int) -> TooLarge:
    return refusal(_("This kit has over %(limit)s MB of text. Is it several scripts?"), limit // MB)


def large_file() -> Unreadable:
    return Unreadable.at(None, _("This file is too large to read. Split it into smaller ones."))


def damaged() -> Unreadable:
    return Unreadable.at(None, _("This file is damaged. Open it and save it again."))


def encrypted() -> Unreadable:
    return Unreadable.at(None, _("This file is encrypted. Save a copy with no password."))


def too_many_roles() -> TooLarge:
    return refusal(_("A kit may have at most %(limit)s books. Is it several scripts?"), MAX_ROLES)
