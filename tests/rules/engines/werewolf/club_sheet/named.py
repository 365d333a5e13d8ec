"""A club table whose seats go by name: a role's id, `wolf` to `wolf3`, or a villager's letter."""

from rules.engines.core.actors import DM
from rules.engines.core.wording import Refused
from tests.rules.engines.werewolf.club import CLUB
from tests.rules.engines.werewolf.playing import NightTable

KILL, SAVE, POISON = "NIGHT_WOLF_KILL", "NIGHT_WITCH_SAVE", "NIGHT_WITCH_POISON"
SKIP, SHOOT, REVEAL = "NIGHT_SKIP", "HUNTER_SHOOT", "WOLF_SELF_REVEAL"
ASK, MASK = "NIGHT_ASK_DANCING", "NIGHT_MASK"
# A night's plan gives these moves by name. Any other key is a seat, which makes its own move.
BY_MOVE = {"kill": KILL, "save": SAVE, "poison": POISON, "ask": ASK, "mask": MASK}
# What a check or the gravekeeper is told.
GOOD, WOLF = "village", "werewolf"


def card(name):
    role = name.rstrip("23")
    return "villager" if len(role) == 1 else "werewolf" if role == "wolf" else role


def club(names="", **options):
    """These seats, and enough others that a few deaths decide nothing."""
    return Named(f"{names} wolf wolf2 knight a b c d", **options)


class Named(NightTable):
    def __init__(self, names, **options):
        names = names.split()
        super().__init__(" ".join(map(card, names)), len(names), **{**CLUB, **options})
        self.ids = dict(zip(names, self.seats, strict=True))

    def names(self, seats):
        return {name for name, seat in self.ids.items() if seat in seats}

    # The night

    def night(self, stop_at=None, **plan):
        """Play the next night, or the rest of this one. Seats with no part in the plan pass."""
        self.until("night")
        while self.phase == "night":
            if stop_at and self.asked(stop_at):
                return self
            if key := next((key for key in plan if self.asked(key)), None):
                targets = plan.pop(key)
                for seat, action in self.asked(key):
                    self._make(seat, action, targets)
            else:
                self.move_on()
        assert not plan and not stop_at, f"never asked: {stop_at or plan}"
        return self

    def asked(self, key):
        def wanted(seat, kind):
            if key in BY_MOVE:
                return kind == BY_MOVE[key]
            return seat == self.ids[key] and kind not in (KILL, SKIP)

        prompts = self.engine.prompts(self.state)
        return [(p.actor, a) for p in prompts for a in p.actions if wanted(p.actor, a.type)]

    def _make(self, seat, action, targets):
        seats = [self.ids[name] for name in targets.split()] if action.fields else []
        data = {f.name: seats if f.kind == "seats" else seats[0] for f in action.fields}
        self.do(seat, action.type, **data)

    def may_name(self, key, **plan):
        """Play on to this move, and try it on every seat. Nothing is kept of the tries."""
        self.night(stop_at=key, **plan)
        return {name for name in self.ids if self.accepts(key, name)}

    def accepts(self, key, targets):
        seat, action = self.night(stop_at=key).asked(key)[0]
        state, events = self.state, list(self.events)
        try:
            self._make(seat, action, targets)
        except Refused:
            return False
        self.state, self.events = state, events
        return True

    def barred(self, key, **plan):
        return set(self.ids) - self.may_name(key, **plan)

    def offers(self, name):
        """Let the night pass, and list the moves other than a pass that this seat is offered."""
        found = []
        self.until("night")
        while self.phase == "night":
            found += [kind for kind in self.actions(self.ids[name]) if kind != SKIP]
            self.move_on()
        return list(dict.fromkeys(found))

    # The day

    def ballot(self, everyone=None, **ballots):
        cast = {self.ids[voter]: self.ids[target] for voter, target in ballots.items()}
        return self.vote(everyone and self.ids[everyone], **cast)

    def exile(self, name):
        return self.ballot(name)

    def remove(self, names):
        return self.put_out(*(self.ids[name] for name in names.split()))

    def shoot(self, name):
        return self.until(SHOOT).do(self.offered(SHOOT)[0], SHOOT, targetId=self.ids[name])

    def duel(self, name):
        self.until("day_discussion")
        return self.do(self.ids["knight"], "KNIGHT_DUEL", targetId=self.ids[name])

    def reveal(self, name):
        return self.until("day_discussion").do(self.ids[name], REVEAL)

    def may(self, extra):
        return {name for name, seat in self.ids.items() if extra in self.extras(seat)}

    def shooters(self):
        """Let the day pass, and say who was offered a shot."""
        found = []
        while self.phase != "night" and not self.result:
            found += self.offered(SHOOT)
            self.move_on()
        return self.names(found)

    # Looking

    @property
    def out(self):
        return self.names(self.dead)

    @property
    def winner(self):
        return self.result and self.result[0]

    @property
    def won(self):
        return self.names(self.winners)

    def told(self, name, *kinds):
        seat = self.ids.get(name, name)
        return [e for e in self.events if e.kind in kinds and e.audience.includes(seat)]

    def heard(self, name):
        """The answers to this seat's checks, oldest first."""
        answers = self.told(name, "seer_checked", "card_checked", "grave_read")
        return [e.data["role" if e.kind == "card_checked" else "team"] for e in answers]

    def thumbs(self, name):
        signals = self.told(name, "may_shoot", "may_not_shoot")
        return ["up" if e.kind == "may_shoot" else "down" for e in signals]

    def knows(self, name):
        """The other seats on which this one sees a card, or a mark that the public does not."""
        seats = self.table(self.ids[name])["seats"]
        return self.names([s["id"] for s in seats if s["role"] or s["secret_marks"]]) - {name}

    def seen_by(self, name):
        return self.all_seen_by(self.ids[name])

    def card_of(self, name, viewer=DM):
        return self.roles_known(self.ids.get(viewer, viewer)).get(self.ids[name])
