"""The options that belong to no role."""

from typing import Annotated, Literal

from pydantic import Field

from rules.engines.core.options import About, Options
from rules.engines.core.text import _

DAY = _("Votes and deaths")
CAPTAIN = _("Captain")
LAST_WORDS = _("Last words")
TIMERS = _("Timers, in seconds")

Seconds = Annotated[int, Field(ge=5, le=3600)]


class TableOptions(Options):
    day_vote_majority: Annotated[
        bool, About(_("An execution needs more votes than there are abstentions"), DAY)
    ] = True
    reveal_roles_on_death: Annotated[bool, About(_("Show the roles of the dead"), DAY)] = False

    captain_enabled: Annotated[bool, About(_("Elect a captain on day 1"), CAPTAIN)] = True
    # A Literal cannot hold a float for the type checker, so the two values are stated as bounds.
    captain_vote_weight: Annotated[
        float,
        Field(ge=1.5, le=2, multiple_of=0.5),
        About(
            _("The captain's vote counts as"),
            CAPTAIN,
            choices={1.5: _("1.5 votes"), 2.0: _("2 votes")},
        ),
    ] = 1.5
    captain_tie_breaker: Annotated[
        Literal["none", "random"],
        About(
            _("After a second tie in the election"),
            CAPTAIN,
            choices={"none": _("No captain"), "random": _("Draw lots among the tied")},
        ),
    ] = "none"

    last_words_mode: Annotated[
        Literal["none", "all", "limit_by_initial_wolves"],
        About(
            _("How many last words"),
            LAST_WORDS,
            choices={
                "none": _("No last words"),
                "all": _("No limit on last words"),
                "limit_by_initial_wolves": _("As many as there are starting wolves"),
            },
        ),
    ] = "limit_by_initial_wolves"
    last_words_scope: Annotated[
        Literal["day_only", "day_and_night"],
        About(
            _("Who has last words"),
            LAST_WORDS,
            choices={
                "day_only": _("Only the executed"),
                "day_and_night": _("All who die, by day or night"),
            },
        ),
    ] = "day_only"
    last_words_order: Annotated[
        Literal["seating_order", "death_resolution"],
        About(
            _("Order of last words"),
            LAST_WORDS,
            choices={
                "seating_order": _("Clockwise from a random seat"),
                "death_resolution": _("In order of death"),
            },
        ),
    ] = "seating_order"

    night_action_time: Annotated[Seconds, About(_("Each night step"), TIMERS)] = 30
    discussion_time: Annotated[Seconds, About(_("A round of speeches"), TIMERS)] = 300
    vote_time: Annotated[Seconds, About(_("Casting a vote"), TIMERS)] = 30
    last_words_time: Annotated[Seconds, About(_("Each speaker's last words"), TIMERS)] = 30
    captain_register_time: Annotated[Seconds, About(_("Standing for captain"), TIMERS)] = 30
    captain_transfer_time: Annotated[Seconds, About(_("Handing over the badge"), TIMERS)] = 30
