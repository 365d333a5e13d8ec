"""The order prince (定序王子) may once void a day's first vote, and speak before the next."""

from rules.engines.werewolf.game import Role


class OrderPrince(Role[None]):
    id = "order_prince"
    may_void_a_vote = True


ROLE = OrderPrince()
