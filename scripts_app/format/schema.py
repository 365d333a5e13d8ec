"""The script format. Reading, columns, admin forms, export and play all follow from this.

A new optional key is one entry here, or in `rows`, and `makemigrations`. Play gets it once
`rules.engines.jubensha.script` has a field of the same name.

Mark a new key of a released mapping `added=True`, and call `drafts.adopt` in its migration.
"""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from scripts_app.format.endgame import CASES, ENDINGS, VICTIM
from scripts_app.format.fields import (
    Flag,
    Group,
    Keyword,
    Line,
    Number,
    PictureName,
    Prose,
    Range,
    RoleIds,
    SeatLines,
    Texts,
    Visibility,
)
from scripts_app.format.media import DOCUMENTS, MAPS, SOUNDS, TRUTH_PAGES
from scripts_app.format.rows import (
    BRIEFING_STEPS,
    CLUES,
    EMOTIONAL,
    PHASES,
    RELATIONS,
    ROLES,
    TIMELINE,
)
from scripts_app.format.searching import PLACES
from scripts_app.format.values import folded

EVERYONE, DM, EDITORS = Visibility.EVERYONE, Visibility.DM, Visibility.EDITORS

GENRES = {
    "deduction": pgettext_lazy("genre", "Deduction"),
    "drama": pgettext_lazy("genre", "Drama"),
    "mechanic": pgettext_lazy("genre", "Mechanics"),
    "horror": pgettext_lazy("genre", "Horror"),
}
DIFFICULTIES = {
    "beginner": pgettext_lazy("difficulty", "Beginner"),
    "normal": pgettext_lazy("difficulty", "Normal"),
    "hard": pgettext_lazy("difficulty", "Hard"),
}
# What authors write for those. A script keeps its own word, and lists show and filter by ours.
SYNONYMS = {
    "deduction": ("推理", "mystery", "detective", "whodunit", "whodunnit"),
    "drama": ("情感", "emotion", "emotional"),
    "mechanic": ("机制", "mechanics", "mechanism"),
    "horror": ("恐怖",),
    "beginner": ("新手", "easy", "novice", "simple"),
    "normal": ("进阶", "standard", "medium", "intermediate", "moderate"),
    "hard": ("硬核", "difficult", "advanced", "expert", "hardcore"),
}


def listed_as(word: str, choices: Mapping[str, object]) -> str:
    """The one of `choices` that an author's word means, or else the word itself."""
    return next((key for key in choices if folded(word) in (key, *SYNONYMS[key])), word)


def label_of(word: str, choices: Mapping[str, object]) -> str:
    return str(choices.get(listed_as(word, choices), word))


META = Group(
    "meta",
    _("Basics"),
    (
        Keyword(
            "genre",
            _("Genre"),
            EVERYONE,
            _("Choose it first. Deduction needs a culprit and hard proof; drama needs neither."),
            choices=GENRES,
        ),
        Line(
            "id",
            _("Script number"),
            EDITORS,
            _("A file with this number and title replaces this draft when imported."),
        ),
        Line("title", _("Script title"), EVERYONE),
        Number("players", _("Number of players"), EVERYONE, _("Should equal the number of roles.")),
        Number(
            "human_slots",
            _("Seats for people"),
            DM,
            _("How many seats should not be left to an AI."),
        ),
        Range(
            "est_rounds", _("Rounds of talk"), DM, _("Such as 12-20. Hosts see it as the length.")
        ),
        Number(
            "minutes",
            _("Length in minutes"),
            EVERYONE,
            _("Hosts see this in the library, in place of the rounds of talk."),
            added=True,
        ),
        PictureName("cover", _("Cover picture"), EVERYONE, _("Shown in the library."), added=True),
        Flag(
            "closed",
            _("Closed script"),
            DM,
            _("The DM turns the scanned pages of every book, one page at a time."),
            added=True,
        ),
        Keyword("difficulty", _("Difficulty"), EVERYONE, choices=DIFFICULTIES),
        Texts("tags", _("Tags"), EDITORS),
        Texts(
            "red_herrings",
            _("Red herrings"),
            DM,
            _("Players dig at whatever stands out. Say where each such detail leads, or cut it."),
        ),
    ),
)

SCENE = Group(
    "scene",
    _("Scene"),
    (
        Prose(
            "place", _("Setting"), EVERYONE, _("Also describes the script when a host picks one.")
        ),
        Prose("setup", _("Opening situation"), EVERYONE, _("What has happened, in a few lines.")),
        Prose(
            "premise",
            _("Premise"),
            EVERYONE,
            _("What the table has come to do. If there is no case to solve, say so here."),
        ),
        VICTIM,
        Texts(
            "party",
            _("Who is present"),
            DM,
            _("One person an item. The DM reads these aloud, so keep secrets out."),
        ),
        RELATIONS,
        MAPS,
    ),
)

TRUTH = Group(
    "truth",
    _("Truth"),
    (
        RoleIds(
            "culprit",
            _("Culprit"),
            DM,
            _("With no culprit there is no vote. Each culprit is told so, but not who else is."),
            name="culprits",
        ),
        Flag(
            "dm_judges",
            _("The DM judges the vote"),
            DM,
            _("With no culprit marked, the vote is still held, and the DM says who won."),
            added=True,
        ),
        Flag("accident", _("Was it an accident?"), DM, _("Sets the tone of the reveal.")),
        Prose("narrative", _("The whole story"), DM, _("Why, how, and what was done to hide it.")),
        TIMELINE,
        Texts(
            "key_facts",
            _("Chain of proof"),
            DM,
            _("In order. One link should put the culprit at the scene: a lie alone proves little."),
        ),
        Texts(
            "misdirections",
            _("False trails"),
            DM,
            _("Who is wrongly suspected. A role may feel guilty, but not be a second answer."),
        ),
        Texts(
            "after",
            _("What came after"),
            DM,
            _("The weeks or years since, in order. A drama often rests on these."),
        ),
        TRUTH_PAGES,
    ),
    main="narrative",
)

SCRIPT = Group(
    "",
    _("Script"),
    (
        META,
        SCENE,
        ROLES,
        TRUTH,
        CASES,
        ENDINGS,
        CLUES,
        PLACES,
        EMOTIONAL,
        PHASES,
        Group(
            "briefing",
            _("Briefing"),
            (
                BRIEFING_STEPS,
                Texts(
                    "limits",
                    _("What the DM must not do"),
                    DM,
                    _("Such as dropping hints, preaching, or telling players what they feel."),
                ),
            ),
            main="steps",
        ),
        Group(
            "style",
            _("Voice"),
            (
                Texts(
                    "lines",
                    _("Sample lines"),
                    Visibility.AI_SEATS,
                    _("A taste of how people here speak, for an AI to echo and never to quote."),
                ),
            ),
            main="lines",
        ),
        Group(
            "audit",
            _("Audit"),
            (
                Texts(
                    "focus",
                    _("What the auditor watches for"),
                    DM,
                    _("Without this, even a drama is audited as if it were a murder case."),
                ),
                Prose(
                    "authority",
                    _("What the auditor may decide"),
                    DM,
                    _("Usually nothing: it reports, and the DM judges."),
                ),
            ),
            main="focus",
        ),
        Group(
            "reveal",
            _("Reveal"),
            (
                Texts(
                    "steps",
                    _("Steps of the reveal"),
                    DM,
                    _("What the DM does to close this story, in order."),
                ),
                Texts(
                    "questions",
                    _("Closing questions"),
                    DM,
                    _("Put to each player at the end. The answers show the weak spots."),
                ),
                Prose(
                    "choice",
                    _("The choice put to the table"),
                    DM,
                    _("The question that the endings' choices answer."),
                    added=True,
                ),
            ),
            main="steps",
        ),
        Texts(
            "world_facts",
            _("Common knowledge"),
            EVERYONE,
            _("Facts of this world that let a player test what others claim."),
        ),
        SeatLines(
            "liberty_to_slip",
            _("Permitted slips"),
            Visibility.NAMED_SEAT,
            _("One role an item, starting with its id or name. Give a tendency, not a line."),
        ),
        DOCUMENTS,
        SOUNDS,
    ),
)
