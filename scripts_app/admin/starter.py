"""What the page of a new script starts with."""

from django.utils.translation import gettext as _

from scripts_app.admin.sheets import Sheet, sheet_of
from scripts_app.format.schema import SCRIPT


def new_script() -> Sheet:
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
    return sheet_of(SCRIPT, document).as_new()
