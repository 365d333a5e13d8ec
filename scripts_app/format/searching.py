"""The parts of the script format for what seats find and open: places, memories and skills."""

from django.utils.translation import gettext_lazy as _

from scripts_app.format.fields import Flag, Line, Number, Prose, RoleIds, Rows, Texts, Visibility

EVERYONE, SEAT, DM = Visibility.EVERYONE, Visibility.SEAT, Visibility.DM

PLACES = Rows(
    "places",
    _("Rules for places"),
    (
        Line("name", _("Name of the place"), EVERYONE, _("As the clues spell it.")),
        RoleIds(
            "barred",
            _("Who may not search it"),
            EVERYONE,
            _("If nobody is ticked, it is barred to the roles whose names it bears."),
        ),
        Flag("open_to_all", _("Anyone may search it"), EVERYONE),
        Line(
            "within",
            _("Lies within"),
            DM,
            _("A larger place that contains it. The auditor then takes the two for no conflict."),
        ),
    ),
    main="name",
    added=True,
)

MEMORIES = Rows(
    "memories",
    _("Memories"),
    (
        Line("title", _("Title of the memory"), SEAT),
        Prose("text", _("What comes back"), SEAT, _("Sealed until the DM or a word opens it.")),
        Texts(
            "words",
            _("Words that open it"),
            DM,
            _("It opens when this seat enters one, or reads one in typed talk."),
        ),
    ),
    main="text",
    added=True,
)

SKILLS = Rows(
    "skills",
    _("Skills"),
    (
        Line("name", _("Name of the skill"), SEAT),
        Prose("text", _("What it does"), SEAT, _("Using it tells the DM, who carries it out.")),
        Number("uses", _("Number of uses"), SEAT, _("If blank, it can be used once.")),
    ),
    main="text",
    added=True,
)
