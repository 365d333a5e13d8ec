"""The detective learns whether two seats share a team."""

from rules.engines.werewolf.powers.inquiry import Compare


class Detective(Compare):
    id = "detective"


ROLE = Detective()
