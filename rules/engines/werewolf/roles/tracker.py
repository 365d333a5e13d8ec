"""The tracker learns whom one seat visited."""

from rules.engines.werewolf.powers.visits import Track


class Tracker(Track):
    id = "tracker"


ROLE = Tracker()
