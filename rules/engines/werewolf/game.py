"""The hooks that a role can override (`Role`), and the game that they are handed (`Game`).

`Game` asks roles and roles ask `Game`, so they share this file with the `Rulebook` that joins them.
Each role's own rule is in `roles/`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import isfunction
from typing import Any, ClassVar, Final, Generic, TypeVar, cast

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.events import EVERYONE, Audience, Event, only
from rules.engines.core.fields import PickSeat
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed, latest, rebuilt
from rules.engines.core.wording import Text, Wording, _
from rules.engines.werewolf.attacks import WOLF_KILL, Attack, Shield
from rules.engines.werewolf.cards import PACK, WOLVES, RoleCards
from rules.engines.werewolf.facts import Fact, Signal
from rules.engines.werewolf.options import TableOptions
from rules.engines.werewolf.state import (
    NO_NIGHT_MOVE,
    AgendaItem,
    Exile,
    News,
    NightMove,
    Player,
    State,
    Win,
)

M = TypeVar("M")

NIGHT_SKIP: Final = "NIGHT_SKIP"


@dataclass(frozen=True, slots=True)
class DayMoveEffect:
    """What a move that breaks into the speeches does."""

    # SELF_REVEAL or DUEL.
    kind: str
    attacks: tuple[Attack, ...]
    # Night follows with no vote. Otherwise the speeches go on.
    ends_day: bool


class Role(Generic[M]):
    """A role's behaviour: it overrides the hooks that it needs. The rest is in its `RoleCard`.

    `M` is the frozen dataclass that each holder remembers. A hook that takes `me` is called
    for each holder, dead or alive unless it says otherwise.
    """

    id: str
    blank_memory: ClassVar[Any] = None
    options: type[Options] = Options
    # What the DM and the phone ask at night. A role with no question is never woken.
    question: Wording = ""
    # Roles whose step must be over before this one's.
    wakes_after: ClassVar[tuple[str, ...]] = ()
    # Less than 1 either way. It gives the role a step of its own, before or after its priority's.
    order: float = 0
    moves_a_night: int = 1
    # Whether it votes in the pack's step. See `pack`.
    hunts: bool = False
    # Whether that is its only step, whatever its own priority.
    only_hunts: ClassVar[bool] = False
    # A wolf apart does not know the pack, nor the pack it, and hunts only once the pack is dead.
    apart: bool = False
    may_self_reveal: bool = True
    is_barred_to_pack: bool = False
    # Whether it is a plain villager (民) rather than a power role (神).
    is_plain: bool = False
    # Whether its card can bring a dying shot.
    is_armed: bool = False
    may_void_a_vote: bool = False
    # The role that its holder is told it has, and is called as.
    dealt_as: str = ""
    # Roles that it may turn into or pass for, whose cards a game with it must know.
    other_cards: ClassVar[tuple[str, ...]] = ()
    # What it is asked instead of `question`, when a night calls it for the second time.
    second_question: Wording = ""
    # Redirections apply in this order.
    redirect_rank: int = 0
    # Whether, alive at the end, it wins along with whoever ended the game.
    wins_by_surviving: bool = False
    # Shuffled in for each card of this role, so that as many are left over. See `dealing`.
    extra_cards: ClassVar[tuple[str, ...]] = ()
    # Of two wins at once, the lower rank stands. Every role's win comes before the teams'.
    win_rank: ClassVar[int] = 0
    # The log line of each kind of event. See `log` for how data fills the places.
    lines: Mapping[str, Text] = {}
    # Words for the causes of death and the reasons for winning that the role brings.
    phrases: Mapping[str, Text] = {}
    # By action type, the mark that its targets wear tonight for the actor and the DM.
    pick_marks: Mapping[str, Text] = {}

    # The night's step, for living holders

    def is_called(self, night: int) -> bool:
        return bool(self.question)

    def priorities(self, book: Rulebook, night: int) -> list[float]:
        """When it is called tonight, the pack's step aside."""
        priority = book.configs[self.id].priority
        return [priority + self.order] if priority is not None and self.is_called(night) else []

    def must_act(self, game: Game) -> bool:
        """Then it cannot pass, and a seat that runs out of time moves at random."""
        return False

    def wake(self, game: Game, me: Player[M]) -> None:
        """Show what the role sees on opening its eyes."""

    def night_actions(self, game: Game, me: Player[M]) -> tuple[Action, ...]:
        """The legal moves besides passing. With none, the seat owes nothing."""
        return ()

    def night_hint(self, game: Game, me: Player[M]) -> Wording:
        return ""

    def witnesses(self, game: Game, me: Player[M]) -> Audience:
        """Who sees this seat's night move."""
        return only(me.id)

    def act(self, game: Game, me: Player[M], pick: NightMove) -> None:
        """Carry out what happens at once. A pass does not come here."""

    def end_step(self, game: Game) -> None:
        """Called once, when every woken seat has moved."""

    def signals(self, game: Game, me: Player[M]) -> Iterable[Signal]:
        """What the DM shows in silence: in this step, the next one, and after `closing_cue`."""
        return ()

    def knows_pack(self, game: Game, me: Player[M]) -> bool:
        return not self.apart

    # Changing other seats' night moves

    def redirect(
        self, game: Game, me: Player[M], mover: SeatId, action: str, target: SeatId
    ) -> SeatId:
        """Where a move that names `target` lands."""
        return target

    def fears(self, game: Game, me: Player[M], seat: SeatId) -> bool:
        """Whether `seat` can only pass tonight, and is told so."""
        return False

    # Moves that are never owed

    def extras(self, game: Game, seat: SeatId) -> tuple[Prompt, ...]:
        """Optional moves for `seat`. Called for every seat, not only this role's holders."""
        return ()

    def play_extra(self, game: Game, seat: SeatId, move: Move) -> None:
        raise NotImplementedError

    # Settling the night. `attacks` and `shields` are not shown the moves that were blocked.

    def gets_past_block(self, game: Game, me: Player[M], pick: NightMove) -> bool:
        """Whether this move counts although the seat is blocked."""
        return False

    def attacks(self, game: Game, me: Player[M]) -> Iterable[Attack]:
        return ()

    def shields(self, game: Game, me: Player[M]) -> Iterable[Shield]:
        return ()

    def spares(self, game: Game, me: Player[M]) -> Iterable[SeatId]:
        """Seats that no attack kills tonight."""
        return ()

    def is_immune(self, cause: str) -> bool:
        """Whether its holder survives this at night."""
        return False

    def retaliation(self, game: Game, me: Player[M], landed: Sequence[Attack]) -> Iterable[Attack]:
        """Attacks that nothing can stop, in answer to those that landed."""
        return ()

    def end_night(self, game: Game, me: Player[M], landed: Sequence[Attack]) -> None:
        """Called once it is known who will die, and before anyone has."""

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        """What the DM says just before daybreak, to give `signals` that had to wait till then."""
        return ()

    def after_deaths(self, game: Game, me: Player[M], landed: Sequence[Attack]) -> None:
        """Called once the night's victims and their lovers are dead."""

    # Breaking into the day's speeches

    def day_actions(self, game: Game, me: Player[M]) -> tuple[Action, ...]:
        """What a living holder may do out of turn during the speeches."""
        return ()

    def act_by_day(self, game: Game, me: Player[M], move: Move) -> DayMoveEffect:
        """Announce the move. The caller carries out the effect that comes back."""
        raise NotImplementedError

    def self_reveal(self, game: Game, me: Player[M]) -> None:
        """Called as the seat self-reveals, before it dies."""

    # Votes and deaths

    def extra_votes(self, game: Game, me: Player[M]) -> Iterable[SeatId]:
        """Seats that have one more vote against them today."""
        return ()

    def after_exile(self, game: Game, me: Player[M], exiled: SeatId) -> None:
        """Called once a seat has died by the vote, before the win check."""

    def may_vote(self, me: Player[M]) -> bool:
        return True

    def may_be_voted_out(self, game: Game, me: Player[M]) -> bool:
        return True

    def may_hold_badge(self, game: Game, me: Player[M]) -> bool:
        return True

    def escapes_execution(self, game: Game, me: Player[M]) -> bool:
        return False

    def deaths_following(self, game: Game, me: Player[M], dead: SeatId) -> Iterable[Attack]:
        """Deaths that nothing can stop, now that `dead` has died."""
        return ()

    def night_deaths_following(self, game: Game, me: Player[M], dead: SeatId) -> Iterable[Attack]:
        """The same, where only a death in the night has them follow."""
        return ()

    def has_gun(self, me: Player[M]) -> bool:
        return self.is_armed

    def bequeath(self, game: Game, me: Player[M]) -> None:
        """Called once the table has been told of this seat's death."""

    def dying_actions(self, game: Game, me: Player[M]) -> tuple[Action, ...]:
        """The moves that the seat must choose from on dying, such as the hunter's shot."""
        return ()

    def act_dying(self, game: Game, me: Player[M], move: Move) -> Iterable[Attack]:
        return ()

    # Winning

    def wins(self, game: Game, me: Player[M]) -> Win | None:
        return None

    def defectors(self, game: Game, me: Player[M]) -> Iterable[SeatId]:
        """Seats that no longer share their own team's win."""
        return ()

    def steals_win(self, game: Game, me: Player[M], fallen: Sequence[SeatId]) -> Win | None:
        """What stands in place of a win by the village or the wolves."""
        return None

    def sides_with(self, game: Game, me: Player[M]) -> SeatId | None:
        """The seat whose fortune it shares, whatever its own team's."""
        return None

    # Views

    def shown_as(self, me: Player[M]) -> str:
        """The card that a check finds."""
        return me.role

    def facts(self, game: Game, me: Player[M]) -> Iterable[Fact]:
        return ()


def answer_call(name: Wording) -> tuple[Wording, ...]:
    return (
        _("%(role)s, open your eyes, and I will show you what you learn.", role=name),
        _("%(role)s, close your eyes.", role=name),
    )


class Rulebook:
    """What stays fixed through one game. `content.read_rulebook` builds it."""

    def __init__(
        self,
        options: TableOptions,
        cards: tuple[str, ...],
        configs: RoleCards,
        roles: Mapping[str, Role[Any]],
    ) -> None:
        self.options, self.cards, self.configs, self.roles = options, cards, configs, roles
        self.hunters = frozenset(role.id for role in self.roles.values() if role.hunts)
        self.apart = frozenset(role.id for role in roles.values() if role.apart)
        self._other_hunters = self.hunters - {PACK}
        self.wolves = frozenset(role for role, card in configs.items() if card.team == WOLVES)
        self._steps: dict[int, dict[float, list[Role[Any]]]] = {}
        self.seats = tuple(f"p{number}" for number in range(1, len(self.cards) + 1))
        # By action type, what `Game.aim` was last asked and what it answered.
        self.recent_aims: dict[str, tuple[object, tuple[Action, ...]]] = {}
        self.seat_index = {seat: index for index, seat in enumerate(self.seats)}
        self.pack = self.wolves - self.apart
        self.barred_to_pack = frozenset(r.id for r in roles.values() if r.is_barred_to_pack)
        # For each hook of `Role`, the roles that override it.
        self.overriding: Mapping[object, Mapping[str, Role[Any]]] = {
            hook: {
                role_id: role
                for role_id, role in roles.items()
                if getattr(type(role), name) is not hook
            }
            for name, hook in vars(Role).items()
            if isfunction(hook)
        }

    def is_plain(self, role_id: str) -> bool:
        """Whether it is a plain villager (民) rather than a power role (神)."""
        abilities = self.configs[role_id].abilities
        if abilities is not None:
            return not abilities
        return role_id == "villager" or self.roles[role_id].is_plain

    def night_steps(self, night: int) -> dict[float, list[Role[Any]]]:
        """The roles called at each priority, in order, whether or not their holders live."""
        if night not in self._steps:
            steps: dict[float, list[Role[Any]]] = {}
            for role in self.roles.values():
                for priority in self._priorities(role, night):
                    steps.setdefault(priority, []).append(role)
            self._steps[night] = dict(sorted(steps.items()))
        return self._steps[night]

    def _priorities(self, role: Role[Any], night: int) -> list[float]:
        own = role.priorities(self, night)
        if not role.hunts:
            return own
        hunt = self.configs[PACK].priority or 0
        # An ability of its own is never asked in front of the pack.
        return [hunt, *(each + (each == hunt) for each in own if not role.only_hunts)]

    def callers(self, step: Sequence[str]) -> list[Role[Any]]:
        """The roles of a step that the DM calls by name: one call wakes every kind of wolf."""
        with_the_pack = self._other_hunters if PACK in step else ()
        roles = (self.roles[role_id] for role_id in step if role_id not in with_the_pack)
        return [role for role in roles if role.dealt_as not in step]

    def last_step(self, night: int) -> tuple[str, ...]:
        steps = list(self.night_steps(night).values())
        return tuple(role.id for role in steps[-1]) if steps else ()

    def closing_cue(self, role: Role[Any], night: int) -> tuple[Wording, ...]:
        if role.is_armed and self.options.shot_signal:
            name = self.configs[role.id].name
            return (
                _("%(role)s, open your eyes. This is whether you could shoot.", role=name),
                _("%(role)s, close your eyes.", role=name),
            )
        return role.closing_cue(self, night)

    def last_called(self, night: int) -> tuple[str, ...]:
        """The roles that the DM may still have to answer as day breaks."""
        recalled = (role.id for role in self.roles.values() if self.closing_cue(role, night))
        return tuple(dict.fromkeys((*self.last_step(night), *recalled)))


AnyOptions = TypeVar("AnyOptions", bound=Options)

TARGET: Final = "targetId"
DEAD_TARGET: Final = _("The target player is dead")
NO_BARS: Final[Mapping[SeatId, Wording]] = {}


@latest
def _living(players: tuple[Player[Any], ...]) -> tuple[SeatId, ...]:
    return tuple([player.id for player in players if not player.causes])


class Game:
    """A state and its rulebook during one move. The state handed in is never changed."""

    __slots__ = ("book", "events", "options", "state")

    def __init__(self, book: Rulebook, state: State) -> None:
        self.book = book
        self.options = book.options
        self.state = state
        self.events: list[Event] = []

    # Reading

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def at_night(self) -> bool:
        return self.state.win is None and self.state.agenda[0].at_night

    @property
    def living(self) -> tuple[SeatId, ...]:
        return _living(self.state.players)

    def options_of(self, part: type[AnyOptions]) -> AnyOptions:
        """The game's options, typed as the class that a role declares."""
        return cast(AnyOptions, self.options)

    def player(self, seat: SeatId) -> Player[Any]:
        return self.state.players[self.book.seat_index[seat]]

    def is_alive(self, seat: SeatId) -> bool:
        return not self.state.players[self.book.seat_index[seat]].causes

    def role(self, seat: SeatId) -> Role[Any]:
        return self.book.roles[self.state.players[self.book.seat_index[seat]].role]

    def team(self, seat: SeatId) -> str:
        return self.book.configs[self.player(seat).role].team

    def seen_team(self, seat: SeatId) -> str:
        """The team that a check reports for this seat, which may not be its real one."""
        card = self.book.configs[self.shown_card(seat)]
        return card.seen_as or card.team

    def shown_card(self, seat: SeatId) -> str:
        return self.role(seat).shown_as(self.player(seat))

    def dealt_as(self, seat: SeatId) -> str:
        """The role that the seat believes it has."""
        return self.role(seat).dealt_as or self.player(seat).role

    def hunts(self, seat: SeatId) -> bool:
        """Whether it has a vote on tonight's kill."""
        if not self.role(seat).apart:
            return self.role(seat).hunts
        pack = self.book.hunters - self.book.apart
        return not any(player.role in pack and player.alive for player in self.state.players)

    def cast(self) -> list[tuple[Role[Any], Player[Any]]]:
        return [(self.book.roles[player.role], player) for player in self.state.players]

    def cast_with(self, hook: Callable[..., object]) -> list[tuple[Role[Any], Player[Any]]]:
        """The part of `cast` whose roles override a hook, such as `Role.attacks`."""
        if roles := self.book.overriding[hook]:
            return [(roles[me.role], me) for me in self.state.players if me.role in roles]
        return []

    def holders(self, role: Role[Any]) -> list[Player[Any]]:
        return [player for player in self.state.players if player.role == role.id]

    def in_seat_order(self, seats: Iterable[SeatId]) -> tuple[SeatId, ...]:
        return tuple(sorted(set(seats), key=self.book.seat_index.__getitem__))

    def clockwise_from(self, index: int) -> tuple[SeatId, ...]:
        return self.book.seats[index:] + self.book.seats[:index]

    def picked(self, seat: SeatId, action: str) -> tuple[SeatId, ...] | None:
        """The targets of this seat's move tonight, or None if it has not made that move."""
        for pick in self.state.night.picks:
            if pick.seat == seat and pick.action == action:
                return pick.targets
        return None

    def is_blocked(self, seat: SeatId) -> bool:
        return seat in self.state.night.blocked

    def is_feared(self, seat: SeatId) -> bool:
        return any(role.fears(self, me, seat) for role, me in self.cast_with(Role.fears))

    def must_pass(self, seat: SeatId) -> bool:
        """Whether the seat can make no move tonight, and is told so."""
        return self.is_feared(seat) or self.state.bars(seat, NO_NIGHT_MOVE)

    def redirected(self, mover: SeatId, action: str, target: SeatId, below: int = 99) -> SeatId:
        """Where a move lands, after the redirections whose rank is below the one given."""
        for role, me in sorted(self.cast_with(Role.redirect), key=lambda r: r[0].redirect_rank):
            if role.redirect_rank < below:
                target = role.redirect(self, me, mover, action, target)
        return target

    def real_victim(self) -> SeatId | None:
        """The seat that the pack's attack lands on."""
        named = self.state.night.victim
        return named and self.redirected("", WOLF_KILL, named)

    def aimed_at(self, seat: SeatId, role: str, action: str) -> list[SeatId]:
        """The holders of a role whose move of this kind has landed on the seat tonight."""
        picks = (p for p in self.standing_picks() if p.action == action and seat in p.lands_on)
        return [pick.seat for pick in picks if self.player(pick.seat).role == role]

    def targets_of(self, action: str) -> list[SeatId]:
        """Every seat on which a move of this kind has landed tonight."""
        return [s for pick in self.standing_picks() if pick.action == action for s in pick.lands_on]

    def standing_picks(self) -> tuple[NightMove, ...]:
        """Tonight's moves, without those that a block has stopped."""
        night = self.state.night
        if not night.blocked:
            return night.picks
        return tuple(
            pick
            for pick in night.picks
            if pick.seat not in night.blocked
            or self.role(pick.seat).gets_past_block(self, self.player(pick.seat), pick)
        )

    def carried_out(self, seat: SeatId, action: str) -> tuple[SeatId, ...]:
        """Where this seat's move tonight lands, if it was made and not stopped."""
        for pick in self.standing_picks():
            if pick.seat == seat and pick.action == action:
                return pick.lands_on
        return ()

    def aside(self, purpose: str) -> Draws:
        """Secret random draws. The game's counter does not move, so public draws betray nothing."""
        return Draws(f"{self.state.draws.seed}:{purpose}")

    def targets(
        self, barred: Mapping[SeatId, Wording] = NO_BARS
    ) -> tuple[tuple[SeatId, ...], dict[SeatId, Wording]]:
        """The seats that can be named, and for each other seat the reason why it cannot."""
        seats, reasons = [], dict(barred)
        for player in self.state.players:
            if player.causes:
                reasons[player.id] = DEAD_TARGET
            elif player.id not in barred:
                seats.append(player.id)
        return tuple(seats), reasons

    def aim(
        self, action: str, label: Wording, barred: Mapping[SeatId, Wording] = NO_BARS
    ) -> tuple[Action, ...]:
        """An action on one living seat, or nothing when no seat can be named."""
        known = self.book.recent_aims.get(action)
        asked = (self.living, label, dict(barred))
        if known is None or known[0] != asked:
            seats, reasons = self.targets(barred)
            blank = PickSeat(TARGET, seats, reasons)
            known = asked, (Action(action, label, (blank,)),) if seats else ()
            self.book.recent_aims[action] = known
        return known[1]

    # Writing

    def update(self, **changes: Any) -> None:
        # A void game has no win for survivors to share.
        if changes.get("win") and changes["win"].seats:
            changes["win"] = self._with_followers(self._with_survivors(changes["win"]))
        self.state = changed(self.state, **changes)

    def _with_survivors(self, win: Win) -> Win:
        cast = self.cast()
        gone = [seat for role, me in cast for seat in role.defectors(self, me)]
        left = (me.id for role, me in cast if role.wins_by_surviving and me.alive)
        if survivors := [seat for seat in left if seat not in gone]:
            return replace(win, seats=self.in_seat_order((*win.seats, *survivors)))
        return win

    def _with_followers(self, win: Win) -> Win:
        models = {me.id: role.sides_with(self, me) for role, me in self.cast_with(Role.sides_with)}
        seats = (seat for seat in self.book.seats if (models.get(seat) or seat) in win.seats)
        return replace(win, seats=tuple(seats))

    def note_exile(self, seat: SeatId) -> None:
        self.update(exile=Exile(self.round, seat))

    def update_night(self, **changes: Any) -> None:
        self.state = changed(self.state, night=changed(self.state.night, **changes))

    def update_player(self, seat: SeatId, **changes: Any) -> None:
        players = list(self.state.players)
        index = self.book.seat_index[seat]
        players[index] = changed(players[index], **changes)
        self.state = changed(self.state, players=tuple(players))

    def remember(self, me: Player[Any], **changes: Any) -> None:
        self.update_player(me.id, memory=rebuilt(self.player(me.id).memory, **changes))

    def do_next(self, *stages: AgendaItem) -> None:
        self.state = changed(self.state, agenda=stages + self.state.agenda)

    def draw(self, seats: tuple[SeatId, ...]) -> SeatId:
        seat, draws = self.state.draws.pick(seats)
        self.update(draws=draws)
        return seat

    def emit(self, kind: str, audience: Audience, **data: Any) -> None:
        self.events.append(Event(kind, data, audience))

    def emit_off_record(self, kind: str, audience: Audience, **data: Any) -> None:
        self.events.append(Event(kind, data, audience, off_record=True))

    def announce(self, kind: str, **data: Any) -> None:
        """A public event, which also goes into the DM's cue."""
        self.events.append(Event(kind, data, EVERYONE))
        self.state = changed(self.state, news=(*self.state.news, News(kind, data)))
