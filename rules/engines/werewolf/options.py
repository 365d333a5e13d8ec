"""The options that belong to no role. `content.WerewolfOptions` adds the roles' own."""

from typing import Annotated, Literal

from pydantic import Field

from rules.engines.core.options import About, Options
from rules.engines.core.wording import _

WINNING = _("Winning")
DAY = _("Votes and deaths")
CAPTAIN = _("Captain")
LAST_WORDS = _("Last words")
JUDGE = _("The judge's aids")
TIMERS = _("Timers, in seconds")

Seconds = Annotated[int, Field(ge=5, le=3600)]


class TableOptions(Options):
    wolves_win_by: Annotated[
        Literal["parity", "either_group", "both_groups"],
        About(
            _("The wolves win by"),
            WINNING,
            choices={
                "parity": _("Matching the village in number"),
                "either_group": _("Killing all villagers or all power roles"),
                "both_groups": _("Killing the whole village"),
            },
        ),
    ] = "parity"
    wolves_win_ties: Annotated[
        bool, About(_("The wolves win if the same deaths meet both sides' goals"), WINNING)
    ] = False
    win_check_before_shots: Annotated[
        bool, About(_("A death that decides the game brings no shot"), WINNING)
    ] = False
    void_at_day_20: Annotated[bool, About(_("A game that reaches day 20 is void"), WINNING)] = False

    wolf_self_reveal: Annotated[
        bool, About(_("A wolf may self-reveal during the speeches"), DAY)
    ] = False
    day_vote_sealed: Annotated[bool, About(_("All cast the day's vote at once"), DAY)] = False
    day_vote_majority: Annotated[
        bool, About(_("An execution needs more votes than there are abstentions"), DAY)
    ] = True
    dying_shot_optional: Annotated[bool, About(_("A dying player may hold their fire"), DAY)] = (
        False
    )
    shot_shows_card: Annotated[bool, About(_("Whoever shoots on dying shows their card"), DAY)] = (
        False
    )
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
    captain_before_deaths: Annotated[
        bool, About(_("The election comes before the night's deaths are told"), CAPTAIN)
    ] = False
    captain_voters: Annotated[
        Literal["everyone", "never_stood"],
        About(
            _("Who votes for captain"),
            CAPTAIN,
            choices={"everyone": _("All the living"), "never_stood": _("Those who never stood")},
        ),
    ] = "everyone"
    captain_picks_direction: Annotated[
        bool, About(_("The captain picks the speaking direction"), CAPTAIN)
    ] = False
    captain_lost_on_self_reveal: Annotated[
        Literal["first", "second"],
        About(
            _("Self-reveals in the election"),
            CAPTAIN,
            choices={"first": _("One loses the badge"), "second": _("Two lose the badge")},
        ),
    ] = "first"

    shot_signal: Annotated[
        bool, About(_("Each night, a seat with a gun is shown whether it would fire"), JUDGE)
    ] = False
    explain_nights: Annotated[
        bool, About(_("At dawn, the DM is told why each seat died or lived"), JUDGE)
    ] = False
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
        Literal["day_only", "day_and_night", "day_and_first_night"],
        About(
            _("Who has last words"),
            LAST_WORDS,
            choices={
                "day_only": _("Only the executed"),
                "day_and_night": _("All who die, by day or night"),
                "day_and_first_night": _("All who die by day or on night 1"),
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
    speaker_time: Annotated[
        int,
        Field(ge=0, le=3600),
        About(_("Seconds for each speaker (0 times the round as a whole)"), TIMERS),
    ] = 0
    vote_time: Annotated[Seconds, About(_("Casting a vote"), TIMERS)] = 30
    last_words_time: Annotated[Seconds, About(_("Each speaker's last words"), TIMERS)] = 30
    captain_register_time: Annotated[Seconds, About(_("Standing for captain"), TIMERS)] = 30
    captain_transfer_time: Annotated[Seconds, About(_("Handing over the badge"), TIMERS)] = 30
