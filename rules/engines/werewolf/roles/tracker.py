"""The tracker learns whom one seat visited."""

from rules.engines.werewolf.powers.visits import TrackVisits


class Tracker(TrackVisits):
    id = "tracker"


ROLE = Tracker()
