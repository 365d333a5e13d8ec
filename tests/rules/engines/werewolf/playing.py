"""A game driven through `prompts` and `apply`, in a table's own terms."""

import pytest
from django.utils import translation

from rules.common.translation import to_json, word
from rules.engines.core.actors import DM, SCREEN, SYSTEM
from rules.engines.core.prompts import FORCE_STEP, Move
from rules.engines.core.wording import Bilingual, Refused
from rules.engines.werewolf.cards import Ability, RoleCard
from rules.engines.werewolf.content import build_content
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.bundled import bundled_content, bundled_roles

OUT_OF_TURN = "现在不能这样做"

AIMED = {
    "kill": "NIGHT_WOLF_KILL",
    "check": "NIGHT_SEER_CHECK",
    "heal": "NIGHT_DOCTOR_PROTECT",
    "guard": "NIGHT_BODYGUARD_PROTECT",
    "fire": "NIGHT_VIGILANTE_KILL",
    "poison": "NIGHT_WITCH_POISON",
}


def in_chinese(wording):
    with translation.override("zh-hans"):
        return word(wording)


class Table:
    """`roles` are dealt from p1, and villagers fill the other seats. No captain unless asked."""

    def __init__(self, roles, seats=8, seed="test", **options):
        deal = roles.split()
        deal += ["villager"] * (seats - len(deal))
        self.engine = Werewolf(bundled_content(deal, {"captainEnabled": False, **options}))
        self.seats = [place.id for place in self.engine.places()]
        self.viewers = [*self.seats, SCREEN]
        step = self.engine.setup(seed, deal)
        self.state, self.events = step.state, list(step.events)

    # Moving

    def do(self, actor, action, **data):
        step = self.engine.apply(self.state, actor, Move(action, data))
        self.state = step.state
        self.events += step.events
        return self

    def refusal(self, actor, action, **data):
        with pytest.raises(Refused) as refused:
            self.do(actor, action, **data)
        return in_chinese(refused.value.text)

    def move_on(self):
        """One step in which nobody does anything."""
        if due := self.engine.due(self.state):
            return self.do(SYSTEM, due.move.type)
        return self.do(DM, "NEXT_STEP" if self.owing == [DM] else FORCE_STEP)

    def until(self, wanted):
        """Move on until a phase is reached or an action is owed."""
        for _ in range(200):
            if self.phase == wanted or self.offered(wanted):
                return self
            self.move_on()
        raise AssertionError(f"{wanted} never came")

    def night(self, link=None, charm=None, save=False, **aimed):
        """Play the next night: each seat offered one of these moves makes it, and others pass."""
        plan = [("NIGHT_WITCH_SAVE", {})] if save else []
        plan += [(AIMED[name], {"targetId": target}) for name, target in aimed.items()]
        plan += [("NIGHT_CUPID_LINK", {"lovers": link.split()})] if link else []
        plan += [("NIGHT_PIPER_CHARM", {"targetIds": charm.split()})] if charm else []
        unmade = {action for action, _data in plan}
        self.until("night")
        while self.phase == "night":
            for action, data in plan:
                for seat in self.offered(action):
                    self.do(seat, action, **data)
                    unmade.discard(action)
            if self.phase == "night" and not any(self.offered(action) for action, _data in plan):
                self.move_on()
        assert not unmade, f"nobody was offered {unmade}"
        return self

    def vote(self, everyone=None, **ballots):
        """One round of the day's vote. Seats not named vote for `everyone`, or abstain."""
        self.until("DAY_VOTE")
        while voters := self.offered("DAY_VOTE"):
            if target := ballots.get(voters[0], everyone):
                self.do(voters[0], "DAY_VOTE", targetId=target)
            else:
                self.do(voters[0], "DAY_SKIP_VOTE")
        return self

    def stand(self, *candidates):
        self.until("CAPTAIN_REGISTER")
        for seat in self.offered("CAPTAIN_REGISTER"):
            self.do(seat, "CAPTAIN_REGISTER" if seat in candidates else "CAPTAIN_WITHDRAW")
        return self

    def put_out(self, *seats):
        for seat in seats:
            self.do(DM, "DM_KILL", targetId=seat)
        return self

    def speakers(self):
        """Let the running speeches finish, and say who spoke."""
        self.until("SPEECH_DONE")
        spoke, phase = [], self.phase
        while self.phase == phase and (seats := self.offered("SPEECH_DONE")):
            spoke += seats
            self.do(seats[0], "SPEECH_DONE")
        return spoke

    # Looking

    @property
    def owing(self):
        return [prompt.actor for prompt in self.engine.prompts(self.state)]

    def offered(self, action):
        prompts = self.engine.prompts(self.state)
        return [p.actor for p in prompts if any(a.type == action for a in p.actions)]

    def actions(self, seat):
        prompts = self.engine.prompts(self.state)
        return {a.type: a for p in prompts if p.actor == seat for a in p.actions}

    def extras(self, actor):
        return {a.type: p.slot for p in self.engine.extras(self.state, actor) for a in p.actions}

    def extras_short_of_ending(self, actor):
        """For random play, which a declared result would cut short."""
        return [p for p in self.engine.extras(self.state, actor) if p.slot != "declarations"]

    @property
    def phase(self):
        return self.engine.view(self.state, SCREEN).phase

    @property
    def timer(self):
        return self.engine.timer(self.state)

    @property
    def dead(self):
        return [seat.id for seat in self.engine.view(self.state, DM).table.seats if not seat.alive]

    @property
    def result(self):
        result = self.engine.result(self.state)
        return result and (result.winner, result.reason)

    @property
    def winners(self):
        return list(self.engine.result(self.state).winning_seats)

    def view(self, viewer):
        with translation.override("en"):
            return to_json(self.engine.view(self.state, viewer))

    def table(self, viewer):
        return self.view(viewer)["table"]

    def marked(self, mark, viewer=DM):
        seats = self.table(viewer)["seats"]
        return [s["id"] for s in seats for m in s["marks"] + s["secret_marks"] if m["id"] == mark]

    def roles_known(self, viewer):
        return {s["id"]: s["role"]["id"] for s in self.table(viewer)["seats"] if s["role"]}

    def charmed(self, viewer=DM):
        return self.table(viewer)["roleStates"]["piperCharmedIds"]

    def log(self, viewer):
        with translation.override("en"):
            seen = (event for event in self.events if event.audience.includes(viewer))
            return [word(self.engine.describe(event)) for event in seen]

    def events_of(self, kind):
        return [event for event in self.events if event.kind == kind]

    def all_seen_by(self, viewer):
        """Everything that the host could send this viewer."""
        timer = self.timer
        return {
            "view": self.view(viewer),
            "prompts": [p for p in self.engine.prompts(self.state) if p.actor == viewer],
            "extras": list(self.engine.extras(self.state, viewer)),
            "timer": (timer.key, timer.seconds) if timer and timer.audience.includes(viewer) else 0,
            "events": [(e.kind, e.data) for e in self.events if e.audience.includes(viewer)],
        }


def composed(*abilities, team="village", priority=None, seen_as=None):
    """A role's card. Each ability is an `Ability`, or just its kind."""
    held = tuple(Ability(a) if isinstance(a, str) else a for a in abilities)
    return RoleCard(Bilingual("新角色", "Novice"), team, priority, Bilingual("", ""), held, seen_as)


class NightTable(Table):
    """Takes `cards` of its own by id, and the board's cards that are left as a thief's `spares`."""

    def __init__(self, roles, seats=8, seed="test", cards=None, spares="", **options):
        deal = roles.split()
        deal += ["villager"] * (seats - len(deal))
        board = [*deal, *spares.split()]
        for _spare in spares.split():
            board.remove("villager")
        options = {"captainEnabled": False, **options}
        self.engine = Werewolf(build_content(board, {**bundled_roles(), **(cards or {})}, options))
        self.seats = [place.id for place in self.engine.places()]
        self.viewers = [*self.seats, SCREEN]
        step = self.engine.setup(seed, deal)
        self.state, self.events = step.state, list(step.events)

    def moves(self, **plans):
        """Play the next night. A seat aims the first action offered at "p2 p3", or at each of a
        list of such in turn; None in a list passes. Other seats pass."""
        left = {s: list(plan) if isinstance(plan, list) else [plan] for s, plan in plans.items()}
        self.until("night")
        while self.phase == "night":
            if seat := next((seat for seat in left if left[seat] and seat in self.owing), None):
                self.aim(seat, left[seat].pop(0))
            else:
                self.move_on()
        assert not any(left.values()), f"never asked for {left}"
        return self

    def aim(self, seat, targets):
        if targets is None:
            return self.do(seat, "NIGHT_SKIP")
        action = next(iter(self.actions(seat).values()))
        data = {f.name: targets.split() if f.kind == "seats" else targets for f in action.fields}
        return self.do(seat, action.type, **data)

    def learned(self, seat):
        return self.table(seat)["me"]["learned"]

    def signals(self):
        return [(signal["to"], signal["text"]) for signal in self.table(DM)["signals"]]

    def calls(self):
        """All that the DM says from now to daybreak."""
        said = []
        while True:
            said += self.view(DM)["cue"]
            if self.phase != "night":
                return said
            self.move_on()
