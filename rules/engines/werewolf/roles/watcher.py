"""The watcher learns who visited one seat."""

from rules.engines.werewolf.powers.visits import Watch


class Watcher(Watch):
    id = "watcher"


ROLE = Watcher()
