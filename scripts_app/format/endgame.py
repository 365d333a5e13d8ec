"""The parts of the script format that decide how a game ends: cases, points and endings."""

from django.utils.translation import gettext_lazy as _

from scripts_app.format.fields import (
    Age,
    Group,
    Keyword,
    Line,
    Number,
    Prose,
    RoleIds,
    Rows,
    Texts,
    Visibility,
    Window,
)

EVERYONE, SEAT, DM = Visibility.EVERYONE, Visibility.SEAT, Visibility.DM

VICTIM = Group(
    "victim",
    _("Victim"),
    (
        Line("name", _("Victim's name"), EVERYONE, _("Leave the victim blank if nobody has died.")),
        Texts(
            "nicknames",
            _("Victim's nicknames"),
            EVERYONE,
            _("What else people call the victim."),
        ),
        Age("age", _("Victim's age"), EVERYONE),
        Prose("cause", _("Cause of death"), EVERYONE, _("One sentence will do.")),
        Window(
            "time_window",
            _("Window of death"),
            EVERYONE,
            _("The earliest time, then the latest. Alibis are measured against it."),
        ),
    ),
    main="name",
)

CASES = Rows(
    "cases",
    _("Cases, if there are several"),
    (
        Line("id", _("Case id"), EVERYONE, _("Short and unique, such as case-1."), name="code"),
        Line("title", _("Case title"), EVERYONE, _("If blank, the victim names the case.")),
        VICTIM,
        RoleIds("culprit", _("Culprit"), DM, name="culprits"),
        Texts(
            "outside_culprits",
            _("Culprits who are not players"),
            DM,
            _("One name an item. Unless it is a listed suspect, “Someone else” is the right vote."),
        ),
        Texts(
            "suspects",
            _("Suspects who are not players"),
            EVERYONE,
            _("A ballot may name these too. List some innocents, or the list tells who did it."),
        ),
        Line("opens", _("Known from phase"), DM, _("If blank, the table knows of it at once.")),
        Line("phase", _("Voted on after phase"), DM, _("If blank, just before the reveal.")),
        Prose("narrative", _("The story of this case"), DM, _("Told with the truth.")),
    ),
    added=True,
)

MET_BY = {
    "right_vote": _("Voting for the culprit"),
    "not_accused": _("Not being accused"),
}

SCORED_GOALS = Rows(
    "scored_goals",
    _("Goals worth points"),
    (
        Prose("text", _("The goal"), SEAT),
        Number("points", _("Points"), SEAT, _("If blank, one.")),
        Keyword(
            "met_by",
            _("Met by"),
            DM,
            _("If blank, the player ticks it at the end."),
            choices=MET_BY,
        ),
        Line("case", _("In the case"), DM, _("A case's id. If blank, every case counts.")),
    ),
    main="text",
    added=True,
)

QUESTIONS = Rows(
    "questions",
    _("Questions for this role"),
    (
        Prose("text", _("The question"), SEAT, _("Asked just before the reveal.")),
        Texts("choices", _("Choices"), SEAT),
        Line("answer", _("The right answer"), DM, _("A choice's text, letter or number.")),
        Number("points", _("Points"), DM, _("If blank, one.")),
    ),
    main="text",
    added=True,
)

VERDICTS = {"caught": _("The culprit is caught"), "escaped": _("The culprit gets away")}

ENDINGS = Rows(
    "endings",
    _("Endings"),
    (
        Line("title", _("Title of the ending"), DM),
        Prose(
            "text",
            _("Text of the ending"),
            DM,
            _("The table is told the first ending whose conditions below all hold."),
        ),
        Keyword("verdict", _("Only if"), DM, choices=VERDICTS),
        Line("accused", _("Only if the table accuses"), DM),
        Line("case", _("In the case"), DM, _("A case's id. If blank, every case counts.")),
        Line(
            "choice",
            _("Only if the table chooses"),
            DM,
            _("After the truth, the table votes among the endings' choices."),
        ),
    ),
    main="text",
    added=True,
)
