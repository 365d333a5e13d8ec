"""Rules on where an effect reaches, and which cards."""

from collections.abc import Iterator

from rules.audits.checks.card_text.case import Case
from rules.audits.checks.card_text.findings import TextFinding, both_ways, effect_only
from rules.audits.checks.card_text.passage import Passage
from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.core.wording import _
from rules.engines.smashup.cards import Base, PlayOn
from rules.engines.smashup.effects import Destination, Move, ShuffleDeck
from rules.engines.smashup.selectors import (
    Actions,
    AtEachBase,
    Kind,
    Minions,
    Player,
    Weakest,
    Where,
)
from rules.engines.smashup.tree import walk
from rules.engines.smashup.triggers import Scoring

_ONE_BASE = (Where.HERE, Where.THAT_BASE)


def places(case: Case) -> Iterator[TextFinding]:
    for rule in (_base_reached, _base_counted, _base_scoring, _other_bases, _each_base):
        yield from rule(case)


def _beside_scoring(text: Passage) -> list[int]:
    """Each "here" or "there" that says which base scores."""
    return [at for at in text.find(S.HERE, S.THERE) if text.has(S.SCORE, among=[at - 1, at + 1])]


def _moves_to_scoring(case: Case) -> bool:
    return any(move.to is Destination.SCORING_BASE for move in case.parts(Move))


def _base_reached(case: Case) -> Iterator[TextFinding]:
    text, counting, scoring = case.text, case.bounds.counting, _beside_scoring(case.text)
    rest = [at for at in text.find(S.HERE, S.THERE) if at not in scoring and at not in counting]
    others = [n for n in case.nodes if n not in case.counted and not isinstance(n, Scoring)]
    reached = {getattr(node, "at", None) for node in others}
    if any(getattr(node, "who", None) is Player.WITH_MINION_HERE for node in others):
        reached.add(Where.HERE)
    # A bare "there" may only say where a minion moves to, or where a chosen one is.
    needs_no_filter = _moves_to_scoring(case) or (scoring and not case.has(Minions))
    yield from both_ways(
        "place",
        _("a limit to one base"),
        said=bool(rest) and not needs_no_filter,
        done=not reached.isdisjoint(_ONE_BASE),
        implied=bool(rest) or (Where.HERE not in reached and text.has(S.BASE, S.BREAKPOINT)),
    )
    card = case.card
    stays = isinstance(card, Base) or card.power is not None or card.play_on is not None
    if Where.HERE in reached and not stays and not text.has(S.HERE):
        yield effect_only("place", _("a limit to this card's own base"))


def _base_counted(case: Case) -> Iterator[TextFinding]:
    text, counting = case.text, case.bounds.counting
    if counting and case.counted:
        yield from both_ways(
            "place",
            _("counting only the minions at one base"),
            said=text.has(S.HERE, S.THERE, among=counting),
            done=any(minions.at in _ONE_BASE for minions in case.counted),
        )


def _base_scoring(case: Case) -> Iterator[TextFinding]:
    text, scoring = case.text, _beside_scoring(case.text)
    if case.has(Scoring):
        yield from both_ways(
            "place",
            _("a limit to the scoring of this base"),
            said=text.has(S.HERE, among=scoring),
            done=any(trigger.at is Where.HERE for trigger in case.parts(Scoring)),
            implied=bool(scoring) or isinstance(case.card, Base),
        )


def _other_bases(case: Case) -> Iterator[TextFinding]:
    text, to_scoring = case.text, _moves_to_scoring(case)
    is_elsewhere = any(getattr(node, "at", None) is Where.ELSEWHERE for node in case.nodes)
    # A move is to another base, whether or not the text says so.
    moves_away = case.has(Move) and not to_scoring
    yield from both_ways(
        "place",
        _("a limit to other bases"),
        said=text.has(S.ELSEWHERE) and not moves_away,
        done=is_elsewhere,
        implied=to_scoring or len(text.find(S.ELSEWHERE)) > moves_away,
    )


def _each_base(case: Case) -> Iterator[TextFinding]:
    text = case.text
    yield from both_ways(
        "place",
        _("acting once at each base"),
        said=any(text.sense(at + 1) is S.BASE for at in text.find(S.ALL)) and case.has(Weakest),
        done=case.has(AtEachBase),
        implied=text.has(S.ALL, S.PER),
    )


def kinds(case: Case) -> Iterator[TextFinding]:
    words = list(walk(case.card.abilities))
    yield from both_ways(
        "card-kind",
        _("a limit to action cards"),
        said=case.text.has(S.ACTION),
        done=case.has(Actions) or any(word is Kind.ACTION for word in words),
    )
    if any(word is Kind.MINION for word in words):
        what = _("a limit to minion cards")
        yield from both_ways("card-kind", what, said=case.text.has(S.MINION), done=True)


def qualifiers(case: Case) -> Iterator[TextFinding]:
    text = case.text
    is_counted_by_name = any(text.noun_after(at) is S.THIS for at in text.find(S.PER))
    for what, said, done in (
        (
            _("a limit to the named faction"),
            text.has(S.FACTION),
            any(getattr(node, "of_named_faction", False) for node in case.nodes),
        ),
        (
            _("a limit to minions of the same name"),
            text.has(S.SAME_NAME) or is_counted_by_name,
            any(minions.same_name for minions in case.parts(Minions)),
        ),
        (_("a limit to the weakest minions"), text.has(S.WEAKEST), case.has(Weakest)),
        (_("a limit to the strongest minions"), text.has(S.STRONGEST), False),
    ):
        yield from both_ways("restriction", what, said=said, done=done)
    for said_step, done_step in case.pairs():
        if isinstance(done_step.effect, ShuffleDeck):
            yield from both_ways(
                "step",
                _("shuffling the hand into the deck"),
                said=text.has(S.HAND, among=text.around(said_step.at)),
                done=done_step.effect.with_hand,
            )


def attachment(case: Case) -> Iterator[TextFinding]:
    """Where a card is played is often printed apart from its text, so silence is no fault."""
    for sense, play_on, what in (
        (S.ON_BASE, PlayOn.BASE, _("being played on a base")),
        (S.ON_MINION, PlayOn.MINION, _("being played on a minion")),
    ):
        said, done = sense in case.text.asides, getattr(case.card, "play_on", None) is play_on
        yield from both_ways("attachment", what, said=said, done=done, implied=True)


RULES = (places, kinds, qualifiers, attachment)
