"""A script made ready to play: its options, and when each act and clue comes into play.

A phase or a holder that the script misspells must not let a secret out early: such an act waits
for the reveal, and such a clue for the DM.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rules.engines.core.actors import SeatId, is_seat
from rules.engines.core.options import About, Options
from rules.engines.core.wording import Refused, Wording, _
from rules.engines.jubensha.cases import SOMEONE_ELSE, cases_of
from rules.engines.jubensha.names import Roster, by_title
from rules.engines.jubensha.running_order import Round, RunningOrder, running_order
from rules.engines.jubensha.script import Act, Clue, Role, ScoredGoal, Script
from rules.engines.jubensha.sections import all_folded
from rules.engines.jubensha.state import WHOLE_TABLE, State
from rules.text.normalising import plain

TieRule: TypeAlias = Literal["revote", "nobody", "all"]


class JubenshaOptions(Options):
    tie_rule: Annotated[
        TieRule,
        About(
            label=_("When the accusation is tied"),
            group=_("The accusation"),
            choices={
                "revote": _("One revote among the tied, then nobody is accused"),
                "nobody": _("Nobody is accused"),
                "all": _("All of the tied are accused"),
            },
        ),
    ] = "revote"
    roles_left_out: Annotated[
        int,
        Field(ge=0, le=20),
        About(label=_("Optional roles to leave out, from the last"), group=_("The cast")),
    ] = 0


@dataclass(frozen=True, slots=True)
class TimedAct:
    # An index into the running order.
    opens: int
    act: Act


@dataclass(frozen=True, slots=True)
class Source:
    # One spelling for each place.
    place: str
    # The role that is dealt it.
    holder: SeatId | None
    # Whether it lies in its place's pile, for a search to find.
    in_pile: bool
    # The round from which it is in play. None leaves it to the DM.
    due: int | None


def timed_acts(role: Role, order: RunningOrder) -> tuple[TimedAct, ...]:
    def opens(act: Act) -> int:
        index = order.index_of(act.phase) if act.phase.strip() else 0
        return order.reveal if index is None else index

    acts = (TimedAct(opens(act), act) for act in role.acts if act.title or act.text or act.pictures)
    return tuple(sorted(acts, key=lambda timed: timed.opens))


def sources(clues: Mapping[str, Clue], order: RunningOrder, roster: Roster) -> dict[str, Source]:
    searches = [index for index, round_ in enumerate(order.rounds) if round_.action_points]
    rounds = {phase: order.index_of(phase) for phase in {clue.phase for clue in clues.values()}}
    spellings: dict[str, str] = {}
    found = {}
    for key, clue in clues.items():
        place = spellings.setdefault(plain(clue.place), clue.place.strip())
        due = rounds[clue.phase] if clue.phase.strip() else 0
        if clue.needs or clue.code:
            found[key] = Source(place, None, False, due)
        elif clue.holder.strip():
            holder = roster.seat_named(clue.holder)
            found[key] = Source(place, holder, False, due if holder else None)
        elif place and due is not None and (later := [i for i in searches if i >= due]):
            found[key] = Source(place, None, True, later[0])
        else:
            found[key] = Source(place, None, False, due)
    return found


@dataclass(frozen=True, slots=True)
class RevealPart:
    kind: Literal["timeline", "truth", "secret", "emotional"]
    # Whose secret it is.
    seat: SeatId = ""


class Story:
    def __init__(self, script: Script, options: JubenshaOptions) -> None:
        script, self.left_out = _as_played(script, options.roles_left_out)
        # Only a book's own view wants its sections apart from its fields.
        self.written_roles = {role.id: role for role in script.roles}
        self.script = script = all_folded(script)
        self.options = options
        self.roles = _by_seat(script.roles)
        self.seats = tuple(self.roles)
        scene = script.scene
        related = (name for tie in scene.relations for name in (tie.source, tie.target))
        victims = (scene.victim, *(case.victim for case in script.cases))
        dead = (name for victim in victims for name in (victim.name, *victim.nicknames))
        self.roster = Roster(script.roles, bystanders=(*dead, *related))
        self.order = running_order(script)
        self.cases = cases_of(script, self.order, self.roster)
        self.cases_by_vote = sorted(self.cases, key=lambda case: case.voted_after)
        self.culprits = tuple(s for s in self.seats if any(s in c.culprits for c in self.cases))
        self.is_judged_by_dm = any(not case.culprits for case in self.cases)
        # By its index in the role's goals. These are the last that its book lists.
        self.scored_goals = {
            role.id: dict(enumerate(role.scored_goals, len(role.goals) - len(role.scored_goals)))
            for role in self.written_roles.values()
        }
        self.questions = {
            role.id: tuple(each for each in role.questions if each.choices) for role in script.roles
        }
        self.is_scored = any(self.scored_goals.values()) or any(self.questions.values())
        self.acts = {seat: timed_acts(role, self.order) for seat, role in self.roles.items()}
        self.clues = _by_clue_id(script.clues)
        self.sources = sources(self.clues, self.order, self.roster)
        # The clues that seats open for themselves, each with the round from which they may.
        self.locked = {
            key: due
            for key, clue in self.clues.items()
            if (clue.needs or clue.code) and (due := self.sources[key].due) is not None
        }
        places = {source.place for source in self.sources.values() if source.in_pile}
        self.barred = {place: _barred_from(place, script, self.roster) for place in places}
        words = (memory.words for role in script.roles for memory in role.memories)
        self.has_words = any(words) or any(clue.code for clue in script.clues)
        self.emotional = {
            f"e{number}": line
            for number, line in enumerate(script.emotional, 1)
            if line.setup or line.channel or line.object
        }
        self.most_pages = max(len(role.pages) for role in script.roles)
        self.sounds = {f"s{n}": sound for n, sound in enumerate(script.sounds, 1) if sound.file}
        self.reveal_parts = self._reveal_parts()

    def round(self, state: State) -> Round:
        return self.order.rounds[state.phase]

    def name(self, seat: SeatId) -> str:
        return self.roles[seat].name or seat

    def suspect_name(self, suspect: str) -> Wording:
        """Of whomever a ballot names."""
        if suspect == SOMEONE_ELSE:
            return _("Someone else")
        return self.name(suspect) if suspect in self.roles else suspect

    def is_decided_by_votes(self, goal: ScoredGoal) -> bool:
        """Otherwise its player ticks it."""
        if goal.met_by == "right_vote":
            return bool(self.cases) and not self.is_judged_by_dm
        return goal.met_by == "not_accused" and bool(self.cases)

    def others(self, seat: SeatId) -> tuple[SeatId, ...]:
        return tuple(other for other in self.seats if other != seat)

    def cite(self, text: str) -> str:
        """Names clues that may still be hidden, so it is for the DM and the reveal only."""
        return by_title(text, self.clues)

    def _reveal_parts(self) -> tuple[RevealPart, ...]:
        truth = self.script.truth
        told = (truth.narrative, truth.key_facts, truth.misdirections, truth.after, truth.pages)
        parts = (
            (RevealPart("timeline"), truth.timeline),
            (RevealPart("truth"), self.cases or any(told)),
            *((RevealPart("secret", role.id), role.secret) for role in self.script.roles),
            (RevealPart("emotional"), self.emotional),
        )
        return tuple(part for part, content in parts if content)


def _as_played(script: Script, leave_out: int) -> tuple[Script, dict[str, str]]:
    """The script for this table, and the names of the roles left out, by id."""
    optional = [role for role in script.roles if role.optional]
    if leave_out > len(optional):
        raise Refused(_("This script has only %(count)s optional roles", count=len(optional)))
    absent = {role.id: role.name or role.id for role in optional[len(optional) - leave_out :]}
    roles = tuple(
        role.model_copy(update={"goals": (*role.goals, *(g.text for g in role.scored_goals))})
        for role in script.roles
        if role.id not in absent
    )
    scene = script.scene
    # The first case that is known from the start gives the scene its victim.
    if known := [case.victim for case in script.cases if not case.opens.strip()]:
        scene = scene.model_copy(update={"victim": known[0]})
    return script.model_copy(update={"roles": roles, "scene": scene}), absent


def _barred_from(place: str, script: Script, roster: Roster) -> set[SeatId | None]:
    for rule in script.places:
        if plain(rule.name) == plain(place) and (rule.barred or rule.open_to_all):
            return set() if rule.open_to_all else set(map(roster.seat_named, rule.barred))
    return set(roster.named_in(place))


def _by_seat(roles: Sequence[Role]) -> dict[SeatId, Role]:
    if not roles:
        raise Refused(_("This script has no roles"))
    found: dict[SeatId, Role] = {}
    for role in roles:
        if not role.id.strip():
            raise Refused(_("Every role needs an id"))
        if role.id in found:
            raise Refused(_("Two roles have the id %(id)s", id=role.id))
        if role.id == WHOLE_TABLE or not is_seat(role.id):
            raise Refused(_("A role cannot have the id %(id)s", id=role.id))
        found[role.id] = role
    return found


def _by_clue_id(clues: Sequence[Clue]) -> dict[str, Clue]:
    """A blank or repeated id must not cost the table a clue."""
    found: dict[str, Clue] = {}
    for number, clue in enumerate(clues, 1):
        key = clue.id
        while not key or key in found:
            key = f"{key or 'clue'}-{number}"
        found[key] = clue
    return found
