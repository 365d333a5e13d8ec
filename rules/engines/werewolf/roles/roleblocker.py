"""The roleblocker makes one seat's move fail, and wins by surviving."""

from rules.engines.werewolf.powers.block import Block


class Roleblocker(Block):
    id = "roleblocker"
    wins_by_surviving = True


ROLE = Roleblocker()
