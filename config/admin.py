"""The admin's look, sidebar and front page, as django-unfold takes them."""

from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse_lazy
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

_static = lazy(static, str)
_WEIGHTS = ("50", "100", "200", "300", "400", "500", "600", "700", "800", "900", "950")
# The dark greys and the accent at 500 are those of games/base.css. On white, text takes 600.
_GREYS = "faf8f3 f4efe6 e7e0d3 d5cbb9 b3a997 665d4f 514a3f 3d372e 2a2620 1e1b17 14120f"
_ACCENTS = "fdf8ee f9eed6 f3dfb2 eecf92 e9c079 e5b463 85560a 6d4609 57390e 3a2e1a 241a08"


def _scale(colours: str) -> dict[str, str]:
    return {weight: f"#{each}" for weight, each in zip(_WEIGHTS, colours.split(), strict=True)}


def _link(title: object, icon: str, model: str, page: str = "changelist") -> dict[str, object]:
    app, name = model.split(".")
    return {
        "title": title,
        "icon": icon,
        "link": reverse_lazy(f"admin:{app}_{name}_{page}"),
        "permission": lambda request: request.user.has_perm(f"{app}.view_{name}"),
    }


def _is_of_an_audit(request: HttpRequest) -> bool:
    """The dashboard lies under the audits' path, and has a link of its own."""
    return "/rules/audit/" in request.path and not request.path.endswith("/dashboard/")


def _is_of_a_script(request: HttpRequest) -> bool:
    return request.path.startswith(("/admin/scripts_app/", "/studio/"))


_NAVIGATION = [
    {
        "items": [
            {"title": _("Needs attention"), "icon": "home", "link": reverse_lazy("admin:index")},
            {
                "title": _("Go to the tables"),
                "icon": "table_restaurant",
                "link": reverse_lazy("home"),
                # Unfold would find "/" in every path.
                "active": False,
            },
        ],
    },
    {
        "title": _("Jubensha"),
        "items": [
            _link(_("Scripts"), "menu_book", "scripts_app.script") | {"active": _is_of_a_script}
        ],
    },
    {
        "title": _("Werewolf"),
        "items": [
            _link(_("Werewolf boards"), "groups", "rules.board"),
            _link(_("Werewolf roles"), "domino_mask", "rules.roleconfig"),
            _link(_("Werewolf scenarios"), "checklist", "rules.scenario"),
            _link(_("Balance runs"), "balance", "rules.balancerun"),
        ],
    },
    {
        "title": _("Card audits"),
        "items": [
            _link(_("Audit dashboard"), "monitoring", "rules.audit", "dashboard"),
            _link(_("Audit reports"), "fact_check", "rules.audit") | {"active": _is_of_an_audit},
            _link(_("Audit findings"), "flag", "rules.finding"),
            _link(_("Cards and their texts"), "playing_cards", "rules.card"),
        ],
    },
    {
        "title": _("This site"),
        "items": [
            _link(_("Accounts"), "person", "auth.user"),
            # No group can be given these permissions, so only administrators have them.
            _link(_("AI model"), "smart_toy", "games.modelserver"),
            _link(_("Webhook addresses"), "webhook", "games.webhookaddress"),
            _link(_("Webhook log"), "outbox", "games.webhookdelivery"),
        ],
    },
]

UNFOLD = {
    "SITE_TITLE": "Tableside",
    "SITE_HEADER": "Tableside",
    "SITE_ICON": _static("games/icon.svg"),
    "SITE_FAVICONS": [{"rel": "icon", "href": _static("games/icon.svg")}],
    "SHOW_LANGUAGES": True,
    "COLORS": {"base": _scale(_GREYS), "primary": _scale(_ACCENTS)},
    "BORDER_RADIUS": "8px",
    "STYLES": [_static("rules/admin.css")],
    "DASHBOARD_CALLBACK": "games.admin.dashboard.fill",
    "SIDEBAR": {"navigation": _NAVIGATION},
}
