"""Rules on whose cards an effect reaches, and who takes each step."""

from collections.abc import Iterator
from typing import Final

from rules.audits.checks.card_text.case import STEP_NAMES, Case
from rules.audits.checks.card_text.done import Done
from rules.audits.checks.card_text.findings import (
    Direction,
    TextFinding,
    both_ways,
    differs,
    effect_only,
    finding,
    text_only,
)
from rules.audits.checks.card_text.passage import JOINS, Passage
from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.core.wording import _
from rules.engines.smashup.cards import Base
from rules.engines.smashup.effects import Forbid
from rules.engines.smashup.selectors import Actions, Bases, It, Minions, Per, Player
from rules.engines.smashup.tree import Node, walk
from rules.engines.smashup.triggers import Destroyed, MinionPlayed

_SUBJECTS: Final = (S.YOU, S.OTHER, S.THAT_PLAYER, S.THEY, S.PLAYER, S.OWNER, S.WINNER)
# How a text may name each set of players. ALL is "each opponent", and SO_MANY "an opponent".
_CALLED: Final = {
    Player.YOU: {S.YOU},
    Player.OTHER: {S.OTHER, S.ALL, S.THEY},
    Player.ANY: {S.PLAYER, S.THEY},
    Player.WITH_MINION_HERE: {S.PLAYER, S.THEY},
    Player.OWNER: {S.OWNER, S.THAT_PLAYER, S.THEY},
    Player.WINNER: {S.WINNER, S.THEY},
    Player.THAT: {S.THAT_PLAYER, S.THEY, S.PLAYER, S.OTHER, S.SO_MANY, S.OWNER},
}
_NAMES: Final = {
    Player.YOU: _("the card's own player"),
    Player.OTHER: _("each other player"),
    Player.ANY: _("every player"),
    Player.WITH_MINION_HERE: _("each player with a minion here"),
    Player.OWNER: _("the minion's owner"),
    Player.WINNER: _("the base's winner"),
    Player.THAT: _("the one player concerned"),
}


def players(case: Case) -> Iterator[TextFinding]:
    # A wrong subject is most often the same fault again.
    yield from list(_other_player(case)) or _subjects(case)


def _other_player(case: Case) -> Iterator[TextFinding]:
    text = case.text
    filters = [node for node in case.nodes if _filter_of(node) is Player.OTHER]
    is_subject = any(getattr(node, "who", None) is Player.OTHER for node in case.nodes)
    mentions = text.find(S.OTHER)
    waits_for_one = text.has(S.OTHER, among=text.conditions)
    if (mentions and not filters and not is_subject) or (waits_for_one and not filters):
        message = _("The text speaks of other players, but the effect has no such filter.")
        yield finding("other-player", Direction.TEXT_ONLY, message)
    elif len(filters) + is_subject > len(mentions):
        message = _("The effect is limited to other players where the text sets no such limit.")
        yield finding("other-player", Direction.EFFECT_ONLY, message)


def _filter_of(node: Node) -> Player | None:
    fields = ("controller", "by", "among", "with_minion_of", "on_turns_of")
    return next((v for name in fields if isinstance(v := getattr(node, name, None), Player)), None)


def _subjects(case: Case) -> Iterator[TextFinding]:
    for said, done in case.pairs():
        who = getattr(done.effect, "who", None)
        if who is None or not said.sure:
            continue
        named = _subjects_of(case.text, said.at)
        if isinstance(case.card, Base) and len(named) > 1:
            # A base has no player of its own.
            named.pop(S.YOU, None)
        if not _called(case, done, who) & set(named):
            what = _("Who takes the step of %(step)s", step=STEP_NAMES[done.step])
            words = next(iter(named.values())) or _NAMES[Player.YOU]
            doer = done.each if who is Player.THAT and done.each else who
            yield differs("subject", what, words, _NAMES[doer])


def winner(case: Case) -> Iterator[TextFinding]:
    is_done = any(word is Player.WINNER for word in walk(case.card.abilities))
    what = _("a limit to the base's winner")
    yield from both_ways("restriction", what, said=case.text.has(S.WINNER), done=is_done)


def _called(case: Case, done: Done, who: Player) -> set[S]:
    if who is Player.THAT and done.each:
        return _CALLED[done.each] | {S.THAT_PLAYER}
    if who in (Player.YOU, Player.OWNER) and Destroyed(It.THIS) in case.nodes:
        return _CALLED[Player.YOU] | _CALLED[Player.OWNER]
    return _CALLED[who]


def _subjects_of(text: Passage, verb: int) -> dict[S, str]:
    """Each player that could be the verb's subject, with the words that name them."""
    if near := [at for at in text.find(*_SUBJECTS, among=text.before(verb)) if _is_free(text, at)]:
        return {_subject(text, at): text.tokens[at].words for at in near}
    earlier = text.before(verb, {S.STOP})
    # Chinese carries a condition's subject on, where English would turn to "you".
    carried = [at for at in earlier if text.is_chinese or at not in text.conditions]
    carried += [at for at in earlier[:2] if text.sense(at) in _SUBJECTS]
    further = text.find(*_SUBJECTS, among=[*carried, *text.after(verb, JOINS)])
    return {S.YOU: ""} | {_subject(text, at): text.tokens[at].words for at in further}


def _is_free(text: Passage, at: int) -> bool:
    """Not part of a condition, unless it is that condition's last word."""
    return at not in text.conditions or at + 1 not in text.conditions


def _subject(text: Passage, at: int) -> S:
    if text.sense(at) is not S.OTHER or at in text.conditions:
        return text.sense(at)
    if text.has(S.ALL, among=[at - 1, at + 1]):
        return S.ALL
    is_one = text.sense(at - 1) is S.SO_MANY or text.tokens[at].words.startswith(("another", "另"))
    return S.SO_MANY if is_one else S.OTHER


def own_side(case: Case) -> Iterator[TextFinding]:
    yield from _your_cards(case)
    yield from _their_cards(case)


def _your_cards(case: Case) -> Iterator[TextFinding]:
    text, counting = case.text, case.bounds.counting
    owners = (S.YOUR, S.YOU) if text.is_chinese else (S.YOUR,)
    yours = [*text.find(S.YOURS), *_owning(text, *owners)]
    might_be = [
        *yours,
        *_owning(text, S.OWN),
        *(a for a in text.find(S.YOUR) if _of_power(text, a)),
    ]
    yours_done = _limited_to(case, Player.YOU)
    for is_counted, what in (
        (False, _("a limit to your own cards")),
        (True, _("counting only your own minions")),
    ):
        done = [node for node in yours_done if (node in case.counted) == is_counted]
        said = [at for at in yours if (at in counting) == is_counted]
        allowed = {at for at in might_be if (at in counting) == is_counted}
        # "When one of your minions is played" is a limit on who plays it.
        by_you = not is_counted and any(getattr(n, "by", None) is Player.YOU for n in case.nodes)
        if said and not done and not by_you:
            yield text_only("own-side", what)
        elif len(done) > len(allowed):
            yield effect_only("own-side", what)


def _their_cards(case: Case) -> Iterator[TextFinding]:
    text = case.text
    theirs = _owning(text, S.OWN, S.THAT_PLAYER)
    theirs += [at for at in text.find(S.OWN) if text.sense(at - 1) is S.MINION and case.has(Per)]
    # "Their" may be anyone's, and 自己 is yours unless the card is a base.
    could_be = {Player.THAT, Player.OTHER, Player.OWNER, Player.WINNER}
    if not (text.has(S.THAT_PLAYER, among=theirs) or isinstance(case.card, Base)):
        could_be.add(Player.YOU)
    cards = (*case.parts(Minions), *case.parts(Actions))
    anyones = any(_filter_of(node) in could_be for node in cards)
    yield from both_ways(
        "own-side",
        _("a limit to one player's cards"),
        said=bool(theirs) and not anyones,
        done=bool(_limited_to(case, Player.THAT)),
        implied=text.has(*_SUBJECTS[1:], S.OWN),
    )


def _limited_to(case: Case, who: Player) -> list[Node]:
    selectors = (node for node in case.nodes if isinstance(node, Minions | Actions | Bases))
    return [node for node in selectors if _filter_of(node) is who]


def _owning(text: Passage, *owners: S) -> list[int]:
    return [at for at in text.find(*owners) if text.noun_after(at) in (S.MINION, S.ACTION)]


def _of_power(text: Passage, at: int) -> bool:
    return text.has(S.POWER, among=text.after(at)[:2])


def only_you(case: Case) -> Iterator[TextFinding]:
    text = case.text
    you_play = any(
        text.has(S.PLAY, among=text.after(at)[:2]) and text.has(S.MINION, among=text.around(at))
        for at in text.find(S.YOU, among=text.conditions)
    )
    bars = [text.around(said.at) for said in case.says(S.FORBID)]
    binds_you = any(text.has(S.YOU, among=clause) for clause in bars)
    who = (getattr(node, name, None) for node in case.nodes for name in ("by", "among"))
    yield from both_ways(
        "own-side",
        _("a limit to what you yourself do"),
        said=(you_play and case.has(MinionPlayed)) or (binds_you and not case.has(Forbid)),
        done=any(each is Player.YOU for each in who),
        implied=text.has(S.YOU, among=text.conditions)
        or (case.has(MinionPlayed) and text.has(S.YOUR, S.YOURS, among=text.conditions)),
    )


RULES = (players, winner, own_side, only_you)
