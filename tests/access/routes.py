"""Who may pass each route. A new route is one line here.

A line gives the methods that do the route's work. A table's route also says which table of the
venue to try it at, and sends a body that is accepted there.
"""

from dataclasses import dataclass, field

# `stranger` has no token, and guesses at the table's id and code. `screen` has no token either, but
# knows both, as everyone after it does. `dm` is the DM's API token, and `host` the table's owner.
EVERYONE = {
    *("stranger", "screen", "seat", "other seat", "revoked seat", "dm"),
    *("host", "other host", "editor", "administrator"),
}
NOBODY = set()
IN_THE_ROOM = EVERYONE - {"stranger"}
SEAT, OWNER, DM = {"seat"}, {"host"}, {"dm", "host"}
ADMINISTRATOR = {"administrator"}
EDITORS = {"editor", "administrator"}
HOSTS = {"host", "other host", "administrator"}
ACCOUNTS = HOSTS | EDITORS
# The API refuses a dead token even where it needs none.
API_ROOM = IN_THE_ROOM - {"revoked seat"}


@dataclass(frozen=True)
class Policy:
    who: set
    methods: str = "GET"
    table: str = ""
    body: dict = field(default_factory=dict)


def under(prefix, policies):
    return {prefix + route: policy for route, policy in policies.items()}


def admin_model(name, who=EDITORS, reverts=True):
    policies = dict.fromkeys(
        ["", "add/", "<object_id>/delete/", "<object_id>/change/"], Policy(who)
    )
    policies["<object_id>/history/"] = Policy(who)
    # Django's redirect to the change page, for any member of staff.
    policies["<object_id>/"] = Policy(EDITORS)
    if reverts:
        policies["<object_id>/history/<version>/"] = Policy(who)
    return under(f"admin/{name}/", policies)


def api_rows(name):
    policies = {
        "": Policy(EDITORS, "GET POST"),
        "<pk>/": Policy(EDITORS, "GET PUT PATCH DELETE"),
        "<pk>/history/": Policy(EDITORS),
    }
    return under(f"api/v1/{name}/", policies)


def table_page(who):
    reads = ["", "stream/", "log/", "pictures/<digest>/"]
    return dict.fromkeys(reads, Policy(who, "GET", "story")) | sounds(who)


def sounds(who):
    """A seat's own view has no sound. The story's big screen is playing one."""
    return {"sounds/<digest>/": Policy(who if "screen" in who else who - SEAT, "GET", "story")}


def api_reads(who):
    reads = ["view/", "log/", "stream/", "pictures/<digest>/"]
    return dict.fromkeys(reads, Policy(who, "GET", "story")) | {
        "recap/": Policy(who, "GET", "ended"),
        **sounds(who),
    }


BOARD = {"game": "werewolf", "listing": "starter-6"}
# Stands for the lobby's options, filled in as the form shows them.
AS_THEY_STAND = {}
NOTES, UNDO = {"actionType": "SAVE_NOTES"}, {"actionType": "UNDO"}

SITE = {
    "": Policy(EVERYONE),
    "healthz": Policy(EVERYONE),
    "readyz": Policy(EVERYONE),
    # Only the operator's own token opens it, which tests/games/ops tries.
    "metrics": Policy(NOBODY),
    "login/": Policy(EVERYONE, "GET POST PUT"),
    "logout/": Policy(EVERYONE, "POST"),
    "password/": Policy(ACCOUNTS, "GET POST PUT"),
    "i18n/setlang/": Policy(EVERYONE, "GET POST PUT PATCH DELETE"),
    "new/": Policy(HOSTS, "GET POST", body=BOARD),
    "alone/": Policy(HOSTS, "POST", body=BOARD),
    "library/": Policy(HOSTS),
    "library/covers/<digest>/": Policy(HOSTS),
    "r/": Policy(IN_THE_ROOM, "GET", "lobby"),
    "r/<code>/": Policy(IN_THE_ROOM, "GET", "lobby"),
    "r/<scanned>/": Policy(IN_THE_ROOM, "GET", "lobby"),
    # Each brings the link made from its own token.
    "join/<secret>/": Policy({"seat", "other seat"}, "GET POST", "lobby"),
}

PAGES = under(
    "t/<session_id>/",
    {
        **under("dm/", table_page(OWNER)),
        **under("seat/", table_page(SEAT)),
        **under("screen/", table_page(IN_THE_ROOM)),
        **under("join/", table_page(IN_THE_ROOM)),
        "join/": Policy(IN_THE_ROOM, "GET", "lobby"),
        "join/take/": Policy(IN_THE_ROOM, "POST", "lobby", {"seat": "p3"}),
        "join/act/": Policy(NOBODY, "POST", "story", UNDO),
        "screen/act/": Policy(NOBODY, "POST", "story", UNDO),
        "seat/act/": Policy(SEAT, "POST", "story", NOTES),
        "seat/leave/": Policy(SEAT, "POST", "lobby"),
        "dm/act/": Policy(OWNER, "POST", "story", UNDO),
        "dm/address/": Policy(OWNER, "GET POST", "lobby"),
        "dm/content/": Policy(OWNER, "GET POST", "lobby", BOARD),
        "dm/options/": Policy(OWNER, "GET POST", "lobby", AS_THEY_STAND),
        "dm/seats/<number>/": Policy(OWNER, "GET POST", "lobby", {"do": "reissue"}),
        "dm/take-over/": Policy(OWNER, "POST", "no dm"),
        "dm/narration/on/": Policy(OWNER, "POST", "no dm"),
        "dm/narration/off/": Policy(OWNER, "POST", "no dm"),
        "dm/narration/heard/<number>/": Policy(OWNER, "POST", "no dm"),
        "dm/again/": Policy(OWNER, "POST", "ended"),
        "dm/close/": Policy(OWNER, "POST", "story"),
    },
)

HOSTING_API = under(
    "api/v1/",
    {
        "": Policy(NOBODY),
        "schema/": Policy(EVERYONE),
        "docs/": Policy(EVERYONE),
        "rooms/<code>/": Policy(API_ROOM, "GET", "lobby"),
        "games/": Policy(HOSTS),
        "games/<game>/listings/": Policy(HOSTS),
        "games/<game>/listings/<id>/": Policy(HOSTS),
        "games/<game>/listings/<id>/cover/": Policy(HOSTS),
        "tokens/": Policy(ACCOUNTS, "GET POST"),
        "tokens/current/": Policy(ACCOUNTS, "GET DELETE"),
        "tokens/<id>/": Policy(OWNER, "DELETE"),
        "sessions/": Policy(HOSTS, "GET POST"),
    },
) | under(
    "api/v1/sessions/<id>/",
    {
        **api_reads(DM | SEAT),
        **under("screen/", api_reads(API_ROOM)),
        "": Policy(DM, "GET DELETE", "story"),
        # A seat may send its own moves, but not this one.
        "actions/": Policy(DM, "POST", "story", UNDO),
        "again/": Policy(DM, "POST", "ended"),
        "content/": Policy(DM, "PUT", "lobby", {"game": "werewolf", "board": "starter-6"}),
        "options/": Policy(DM, "GET PATCH", "lobby"),
        "take-over/": Policy(DM, "POST", "no dm"),
        "narration/": Policy(DM, "PUT", "no dm", {"on": True}),
        "narration/heard/": Policy(DM, "POST", "no dm", {"number": 1}),
        "dm-token/": Policy(OWNER, "POST", "story"),
        "leave/": Policy(SEAT, "POST", "lobby"),
        "seats/<seat>/": Policy(DM, "PATCH", "lobby", {"name": "阿青"}),
        "seats/<seat>/free/": Policy(DM, "POST", "lobby"),
        "seats/<seat>/swap/": Policy(DM, "POST", "lobby", {"to": "p1"}),
        "seats/<seat>/reissue/": Policy(DM, "POST", "lobby"),
        "seats/<seat>/invite/": Policy(DM, "POST", "lobby"),
        "seats/<seat>/take/": Policy(API_ROOM, "POST", "lobby"),
    },
)

CLUB = {
    "seasons/": Policy(HOSTS),
    "seasons/new/": Policy(HOSTS, "GET POST"),
    "seasons/<id>/": Policy(OWNER, "GET POST"),
    "seasons/<id>/edit/": Policy(OWNER, "GET POST"),
    "seasons/<id>/screen/": Policy(OWNER),
    "seasons/<id>/export/": Policy(OWNER),
    "adjustments/<id>/withdraw/": Policy(OWNER, "POST"),
    "members/": Policy(HOSTS, "GET POST"),
    "members/<id>/": Policy(OWNER, "GET POST"),
    "results/": Policy(HOSTS),
    "results/<id>/": Policy(OWNER, "GET POST"),
    "board-records/": Policy(HOSTS),
    "t/<session_id>/join/greeting/": Policy(IN_THE_ROOM, "GET", "lobby"),
    # The stranger guesses at the key.
    "tv/<key>/": Policy(IN_THE_ROOM),
} | under(
    "api/v1/",
    {
        "members/": Policy(HOSTS, "GET POST"),
        "members/<id>/": Policy(OWNER, "GET PATCH DELETE"),
        "members/<id>/merge/": Policy(OWNER, "POST"),
        "season-points/": Policy(HOSTS),
        "seasons/": Policy(HOSTS, "GET POST"),
        "seasons/<id>/": Policy(OWNER, "GET PATCH DELETE"),
        "seasons/<id>/standings/": Policy(OWNER),
        "seasons/<id>/export/": Policy(OWNER),
        "seasons/<id>/adjustments/": Policy(OWNER, "GET POST"),
        "adjustments/<id>/": Policy(OWNER, "DELETE"),
        "results/": Policy(HOSTS),
        "results/<id>/": Policy(OWNER, "GET PATCH"),
        "board-records/": Policy(HOSTS),
    },
)

READ, SEND, FORM = Policy(EDITORS), Policy(EDITORS, "POST"), Policy(EDITORS, "GET POST")

CONTENT_API = {
    **api_rows("roles"),
    **api_rows("boards"),
    **api_rows("scenarios"),
    **api_rows("card-games"),
    **api_rows("card-factions"),
    **api_rows("cards"),
    **api_rows("audits"),
    **api_rows("audit-chains"),
    **api_rows("audit-cells"),
    **api_rows("audit-scenarios"),
    **api_rows("audit-findings"),
    **api_rows("audit-notes"),
    **api_rows("audit-layers"),
    **api_rows("audit-dimensions"),
} | under(
    "api/v1/",
    {
        "roles/<pk>/document/": Policy(EDITORS, "GET PUT"),
        "roles/<pk>/findings/": READ,
        "scenarios/run/": SEND,
        "scenarios/<pk>/run/": SEND,
        "balance-runs/": FORM,
        "balance-runs/<pk>/": READ,
        "balance-runs/<pk>/cancel/": SEND,
        "audits/dashboard/": READ,
        "audits/import/": SEND,
        "audits/draft/": SEND,
        "audits/<pk>/recheck/": SEND,
        "audit-chains/<pk>/recheck/": SEND,
        "audit-chains/<pk>/text-check/": READ,
        "audit-scenarios/bundled/": READ,
        "audit-scenarios/<pk>/run/": READ,
        "audits/<pk>/export/": READ,
        "audits/<pk>/summary/": READ,
        "schema/script/": Policy(EVERYONE),
        "scripts/": FORM,
        "scripts/import/": SEND,
        "scripts/<id>/": Policy(EDITORS, "GET PUT DELETE"),
        "scripts/<id>/export/": READ,
        "scripts/<id>/zip/": READ,
        "scripts/<id>/print/": READ,
        "scripts/<id>/map/": READ,
        "scripts/<id>/findings/": READ,
        "scripts/<id>/waivers/": Policy(EDITORS, "POST DELETE"),
        "scripts/<id>/reviews/": SEND,
        "scripts/<id>/publish/": SEND,
        "scripts/<id>/revisions/": READ,
        "scripts/<id>/revisions/<number>/": READ,
        "scripts/<id>/revisions/<number>/changes/": READ,
        "scripts/<id>/revisions/<number>/revert/": SEND,
        "scripts/<id>/snapshots/": READ,
        "scripts/<id>/snapshots/<snapshot>/": READ,
        "scripts/<id>/snapshots/<snapshot>/changes/": READ,
        "scripts/<id>/snapshots/<snapshot>/revert/": SEND,
        "scripts/<id>/duplicate/": SEND,
        "scripts/<id>/pictures/<name>/": Policy(EDITORS, "GET PUT DELETE"),
        "scripts/<id>/sounds/<name>/": Policy(EDITORS, "GET PUT DELETE"),
        "scripts/<id>/preview/": READ,
        "scripts/<id>/record/": READ,
        "scripts/<id>/plays/": READ,
        "kits/": FORM,
        "kits/<id>/": Policy(EDITORS, "GET DELETE"),
        "kits/<id>/files/": READ,
        "kits/<id>/pictures/<digest>/": READ,
        "kits/<id>/plan/": Policy(EDITORS, "GET PUT"),
        "kits/<id>/guess/": SEND,
        "kits/<id>/preview/": READ,
        "kits/<id>/import/": SEND,
        "kits/<id>/proposals/": FORM,
        "kits/<id>/proposals/<number>/": Policy(EDITORS, "PUT"),
    },
)

STUDIO = {
    "studio/kits/": Policy(EDITORS, "PUT"),
    "studio/kits/<kit_id>/": FORM,
    "studio/kits/<kit_id>/progress/": READ,
    "studio/thumbnails/<digest>/": READ,
    "studio/pictures/<digest>/": READ,
    "studio/scripts/<script_id>/print/pictures/<digest>/": READ,
    "studio/scripts/<script_id>/preview/frame/sounds/<digest>/": READ,
    "studio/scripts/<script_id>/preview/": READ,
    "studio/scripts/<script_id>/preview/frame/": READ,
    "studio/scripts/<script_id>/preview/frame/pictures/<digest>/": READ,
    "studio/scripts/<script_id>/books/": READ,
    "studio/scripts/<script_id>/map/": READ,
    "studio/scripts/<script_id>/print/": READ,
    "studio/scripts/<script_id>/plays/": READ,
}

ADMIN = {
    **admin_model("rules/cardgame"),
    **admin_model("rules/faction"),
    **admin_model("rules/card"),
    **admin_model("rules/layer"),
    **admin_model("rules/dimension"),
    **admin_model("rules/audit"),
    **admin_model("rules/chain"),
    **admin_model("rules/cell"),
    **admin_model("rules/chainscenario"),
    **admin_model("rules/finding"),
    **admin_model("rules/crossimpactnote"),
    **admin_model("rules/scenario"),
    **admin_model("rules/board"),
    **admin_model("rules/roleconfig"),
    **admin_model("rules/balancerun", reverts=False),
    **admin_model("scripts_app/role", reverts=False),
    **admin_model("scripts_app/script", reverts=False),
    **admin_model("auth/user", ADMINISTRATOR, reverts=False),
    **admin_model("auth/group", ADMINISTRATOR, reverts=False),
    **admin_model("games/modelserver", ADMINISTRATOR, reverts=False),
    **admin_model("games/webhookaddress", ADMINISTRATOR, reverts=False),
    **admin_model("games/webhookdelivery", ADMINISTRATOR, reverts=False),
} | under(
    "admin/",
    {
        "": READ,
        "login/": Policy(EVERYONE, "GET POST"),
        "logout/": SEND,
        "search/": READ,
        "password_change/": FORM,
        "password_change/done/": READ,
        "autocomplete/": READ,
        "jsi18n/": READ,
        "<app_label>/": READ,
        # No model has a page of its own on the site for this to lead to.
        "r/<content_type_id>/<object_id>/": Policy(NOBODY),
        "<url>": Policy(NOBODY),
        "rules/audit/import/": FORM,
        "rules/audit/dashboard/": READ,
        "rules/audit/draft/": FORM,
        "rules/audit/<audit_id>/recheck/": SEND,
        "rules/audit/rechecks/<chain_id>/": SEND,
        "rules/audit/runs/<chain_id>/": READ,
        "rules/audit/<audit_id>/": READ,
        "rules/audit/<audit_id>/changes/": READ,
        "rules/audit/<audit_id>/export.<extension>": READ,
        "rules/audit/<audit_id>/forget-stated/": SEND,
        "rules/audit/cells/<chain_id>/<layer_id>/<nth>/": FORM,
        "rules/audit/verdicts/<chain_id>/": FORM,
        "rules/audit/triage/<finding_id>/": SEND,
        "rules/balancerun/<run_id>/cancel/": SEND,
        "rules/scenario/try/": SEND,
        "rules/scenario/run/": READ,
        "rules/roleconfig/import/": FORM,
        "rules/roleconfig/<role_id>/document/": READ,
        "rules/roleconfig/<role_id>/document/edit/": FORM,
        "rules/roleconfig/<role_id>/export/": READ,
        "games/webhookdelivery/add/": Policy(NOBODY),
        "games/webhookdelivery/<object_id>/resend/": Policy(ADMINISTRATOR, "POST"),
        "games/modelserver/add/": Policy(NOBODY),
        "games/modelserver/<object_id>/delete/": Policy(NOBODY),
        "scripts_app/script/import/": FORM,
        "scripts_app/script/<script_id>/export/": READ,
        "scripts_app/script/<script_id>/zip/": READ,
        "scripts_app/script/<script_id>/revert/": SEND,
        "scripts_app/script/<script_id>/duplicate/": SEND,
        "auth/user/<object_id>/token/": Policy(ADMINISTRATOR, "GET POST"),
        "auth/user/<id>/password/": Policy(ADMINISTRATOR, "GET POST"),
    },
)

AT_THE_TABLE = SITE | PAGES | HOSTING_API | CLUB
FOR_EDITORS = CONTENT_API | STUDIO | ADMIN
POLICIES = AT_THE_TABLE | FOR_EDITORS
