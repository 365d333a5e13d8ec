"""The lists of the script format whose items are stored as rows."""

from django.utils.translation import gettext_lazy as _

from scripts_app.format.endgame import QUESTIONS, SCORED_GOALS
from scripts_app.format.fields import (
    Flag,
    Keyword,
    Line,
    Number,
    PictureName,
    PictureNames,
    Prose,
    Rows,
    Texts,
    Visibility,
)
from scripts_app.format.media import BOOK_PAGES, SECTIONS
from scripts_app.format.searching import MEMORIES, SKILLS

EVERYONE, SEAT, DM, EDITORS = (
    Visibility.EVERYONE,
    Visibility.SEAT,
    Visibility.DM,
    Visibility.EDITORS,
)

PLAYERS = {"human": _("A person"), "ai": _("An AI")}

RELATIONS = Rows(
    "relations",
    _("Relations"),
    (
        Line(
            "from",
            _("One person"),
            EVERYONE,
            _("A name, not a role id, so the victim can be one. One line covers both directions."),
            name="source",
        ),
        Line("to", _("The other person"), EVERYONE, name="target"),
        Prose(
            "label",
            _("How they are related"),
            EVERYONE,
            _("A word or two for the graph. Leave secret ties to the books."),
        ),
    ),
    main="label",
)

ACTS = Rows(
    "acts",
    _("Later acts of the book"),
    (
        Line(
            "phase", _("Opens at phase"), SEAT, _("The act stays sealed until this phase begins.")
        ),
        Line("title", _("Act title"), SEAT),
        Prose(
            "text",
            _("Text of the act"),
            SEAT,
            _("What this person now learns or recalls. Give every role about as much."),
        ),
        PictureNames("pictures", _("Pictures of the act"), SEAT, added=True),
    ),
    main="text",
)

ROLES = Rows(
    "roles",
    _("Roles and their books"),
    (
        Line("id", _("Role id"), EVERYONE, _("Short and unique, such as p0."), name="code"),
        Line("name", _("Role name"), EVERYONE),
        Texts(
            "nicknames",
            _("Nicknames"),
            EVERYONE,
            _("What else people call this person. A secret alias belongs in the book."),
        ),
        PictureName("picture", _("Portrait"), EVERYONE, _("PNG, JPEG, WebP or GIF, up to 10 MB.")),
        Keyword(
            "player",
            _("Usually played by"),
            DM,
            _("The lobby's default for this seat."),
            choices=PLAYERS,
        ),
        Prose(
            "public",
            _("Public identity"),
            EVERYONE,
            _("Read out at the opening: only what the others already know."),
        ),
        Prose(
            "now",
            _("Life at present"),
            SEAT,
            _("Work, home and habits. Every book needs this, or its player has to make it up."),
        ),
        Prose(
            "private",
            _("Own story"),
            SEAT,
            _("What this person did and saw, with times. Give a human no less than an AI."),
        ),
        Prose(
            "secret",
            _("What to hide"),
            SEAT,
            _("Name the secret. Whether to lie about it is up to the player."),
        ),
        Prose(
            "cover_story",
            _("Cover story"),
            SEAT,
            _("What this person tells the others they did. It need not be true."),
        ),
        Texts(
            "knows",
            _("Known facts"),
            SEAT,
            _("One fact an item. An auditor compares what the seat says with these and the book."),
        ),
        Texts(
            "goals",
            _("Own goals"),
            SEAT,
            _("Follow each motive to its end: the story needs a way to win there, not a dead end."),
        ),
        SCORED_GOALS,
        QUESTIONS,
        MEMORIES,
        SKILLS,
        Flag(
            "optional",
            _("Optional role"),
            EVERYONE,
            _("A smaller table may leave it out. Let no proof rest on it."),
            added=True,
        ),
        Flag(
            "culprit",
            _("Marked as the culprit"),
            EDITORS,
            _("Kept for export. Play reads the culprit from the truth alone."),
        ),
        Prose(
            "play",
            _("How to play the part"),
            SEAT,
            _("How the past makes this person behave, and where they crack. No lines to recite."),
        ),
        SECTIONS,
        BOOK_PAGES,
        ACTS,
    ),
)

TIMELINE = Rows(
    "timeline",
    _("True timeline"),
    (
        Prose("at", _("Time or span"), DM, _("Such as 21:40 or 21:40-22:05.")),
        Prose("who", _("Whose deed"), DM),
        Prose(
            "doing", _("What really happened"), DM, _("The deed itself, whatever is claimed later.")
        ),
        Texts(
            "witness",
            _("Who or what saw it"),
            DM,
            _("Bystanders and devices count. Leave it empty if nothing did."),
        ),
    ),
    main="doing",
)

CLUES = Rows(
    "clues",
    _("Clues"),
    (
        Line("id", _("Clue id"), DM, _("Short and unique, such as c1."), name="code"),
        Line("title", _("Clue title"), Visibility.FINDERS),
        Prose(
            "text",
            _("What is found"),
            Visibility.FINDERS,
            _("Give the evidence and leave the conclusion to the players. Spacing is kept."),
        ),
        Prose(
            "supports",
            _("What it proves"),
            DM,
            _("The reasoning goes here, out of the players' sight."),
        ),
        PictureName(
            "picture",
            _("Picture of the clue"),
            Visibility.FINDERS,
            _("PNG, JPEG, WebP or GIF, up to 10 MB."),
        ),
        Line(
            "place",
            _("Where it is found"),
            EVERYONE,
            _("Players pick a place by this name in a search round, and find its clues in order."),
        ),
        Line(
            "phase",
            _("Available from phase"),
            DM,
            _("If blank: the first search round or, for a held clue, the opening."),
        ),
        Line(
            "holder",
            _("Dealt privately to"),
            DM,
            _("This player may show the clue, give it away or publish it."),
        ),
        Number(
            "cost",
            _("Cost in action points"),
            EVERYONE,
            _("If blank: one for a search, and none for opening a clue that needs others."),
            added=True,
        ),
        Texts(
            "needs",
            _("Lies behind these clues"),
            DM,
            _("Their ids. A seat that has seen them all can open this one."),
            added=True,
        ),
        Line(
            "code",
            _("Code that opens it"),
            DM,
            _("A seat must type this to get the clue."),
            name="lock_code",
            added=True,
        ),
    ),
)

EMOTIONAL = Rows(
    "emotional",
    _("Emotional lines"),
    (
        Prose(
            "setup",
            _("The feeling behind it"),
            DM,
            _("Keep it apart from the clues, or players will test it as evidence."),
        ),
        Prose(
            "channel",
            _("How it surfaces"),
            DM,
            _("Some way other than the search. In a drama it carries the game, so be exact."),
        ),
        Line("reveal_at", _("When it is told"), DM, _("Usually the reveal.")),
        Prose("object", _("Keepsake"), DM, _("Something to hold, which the DM can hand over.")),
    ),
    main="setup",
)

PHASES = Rows(
    "phases",
    _("Phases"),
    (
        Line(
            "id",
            _("Phase id"),
            EVERYONE,
            _("Such as self-intro, inquiry, search, final or reveal."),
            name="code",
        ),
        Line("name", _("Phase name"), EVERYONE),
        Prose(
            "rule",
            _("Rule of the phase"),
            EVERYONE,
            _("Shown once the phase begins. It must not hint at the solution."),
        ),
        Number(
            "action_points",
            _("Action points"),
            EVERYONE,
            _("Makes this a search round: each seat may search this many times."),
        ),
        Number("minutes", _("Minutes on the timer"), EVERYONE, _("Leave blank for no timer.")),
        Flag(
            "private_talks",
            _("Private talks allowed"),
            EVERYONE,
            _("Lets seats whisper to one another in this phase."),
        ),
    ),
    main="name",
)

BRIEFING_STEPS = Rows(
    "steps",
    _("Briefing steps"),
    (
        Prose(
            "at",
            _("Step name"),
            DM,
            _("With no phases, these steps stand in, and players see their names."),
        ),
        Prose(
            "detail",
            _("What the DM does"),
            DM,
            _("How to run this particular story, beyond the phase's general rule."),
        ),
    ),
    main="detail",
)
