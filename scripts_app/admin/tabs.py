"""The tabs of a script's page, and the sections that each genre can do without."""

from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from scripts_app.admin.form_data import FormData, columns
from scripts_app.admin.layout import Anchor, FieldBox, Layout, RowList

# Each tab's id, its label, and the top-level keys of the format that it edits.
TABS = (
    ("basics", _("Basics"), ("meta",)),
    ("scene", _("Scene"), ("scene", "world_facts")),
    ("roles", pgettext_lazy("script tab", "Roles"), ("roles", "liberty_to_slip", "style")),
    ("truth", _("Truth"), ("truth", "cases", "emotional")),
    ("clues", _("Clues"), ("clues", "places")),
    ("hosting", pgettext_lazy("script tab", "Hosting"), ("phases", "briefing", "audit")),
    ("documents", _("Documents and sound"), ("documents", "sounds")),
    ("reveal", pgettext_lazy("script tab", "Reveal"), ("reveal", "endings")),
)

_PROOF = ("scene_victim_time_window", "truth_key_facts", "truth_misdirections")
# The page hides these while they are empty.
UNUSED_BY_GENRE = {
    "drama": (*_PROOF, "meta_red_herrings", "truth_culprits", "truth_accident", "clues", "places"),
    "mechanic": (*_PROOF, "emotional"),
}


@dataclass
class Tab(Anchor):
    id: str
    label: StrOrPromise
    parts: list[FieldBox | RowList] = field(default_factory=list)

    @property
    def clashes(self) -> int:
        return sum(part.clashes for part in self.parts)


def tabs_of(script: FormData, layout: Layout, page: Anchor) -> list[Tab]:
    tabs = []
    for tab_id, label, keys in TABS:
        tab = Tab(tab_id, label, within=page)
        for key in keys:
            layout.places[key,] = tab
            names = [
                name for name, (path, _part) in columns(script.group).items() if path[0] == key
            ]
            tab.parts += layout.parts(script, names, tab, ())
        tabs.append(tab)
    return tabs
