"""The watcher learns who visited one seat."""

from rules.engines.werewolf.powers.visits import WatchVisits


class Watcher(WatchVisits):
    id = "watcher"


ROLE = Watcher()
