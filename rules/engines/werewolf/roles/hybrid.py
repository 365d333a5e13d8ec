"""The hybrid (混血儿) takes a model on night 1, and wins if the model does."""

from rules.engines.werewolf.powers.bonds import WinWithModel


class Hybrid(WinWithModel):
    id = "hybrid"
    order = 0.1
    is_plain = True


ROLE = Hybrid()
