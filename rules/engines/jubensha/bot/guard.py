"""Why the table must not hear a line from a jubensha seat."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.engines.core.bot import Secrets
from rules.engines.core.clauses import Clause, asserted
from rules.engines.core.guard import SECRET, SELF_VOTE, calls_for_own_exile, general_objection
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.scene import any_of
from rules.text.likeness import likeness, runs
from rules.text.normalising import plain
from rules.text.sentences import QUOTATION, sentences
from rules.text.terms import Terms, heft, terms
from rules.text.times import minutes, without_times
from rules.text.words import weight

CONFESSION = _("The line is a confession")
RECITED = _("The line recites a style sample")
THIRD_PERSON = _("The line speaks of its own role in the third person")

_DEED = re.compile(
    r"杀|[打砸捅勒毒害掐弄推撞闷冻敲刺烧淹熏捂整]死|[砸捅勒掐刺](?=了?[他下过向])|推[倒下]|害(?=了他|的$)"
    r"|[下投]了?的?毒|毒(?=药?[就也正]?是)|[下动][了的]?[狠毒重死]?手(?![表机电术])|灭了?口|行凶|认罪|去自首"
    r"|要了他的命|命(?=[就也正]?是我)|送他上路|(?:结果|了结)了他|[干除]掉|偿命"
    r"|\b(?:kill(?:ed|ing)?|murdered|stabbed|poison(?:ed)?|strangled|shot|smothered|drowned)\b"
    r"|\b(?:ended|took) (?:his|her) life|\bfinished (?:him|her) off"
)
_ADVERBS = (
    r"(?:[就才正也都]|确实|的确|真的|其实|本人|自己|那个|这个|真正的|你们要找的|杀[人他]的?)*"
)
_CULPRIT = "(?:凶手|真凶|杀人犯|罪魁祸首)"
_IS_THE_CULPRIT = re.compile(
    rf"我{_ADVERBS}(?:是|作为|身为|这个){_ADVERBS}{_CULPRIT}(?!的|要|想)|^[作身]为{_CULPRIT}"
    rf"|{_CULPRIT}{_ADVERBS}是我(?![们的])|(?:死|断送)[在于]了?我的?手"
    r"|我手上.{0,4}(?:他的血|人命)|人命.{0,3}我"
    r"|\b(?:i'm|i am|i was|^as) (?:\w+ly )?(?:(?:the|your|a) (?:real )?(?:killer|murderer|culprit)"
    r"(?!')|guilty\b(?! of))|\b(?:killer|murderer|culprit)\b.{0,25} (?:is|was) me\b|\bby my hand"
)
# In a drama these own up to nothing in particular.
_OWNS_THE_DEED = re.compile(
    r"^(?:i did it|it was me|i confess|[就都]?是?我[干做]的)$"
    r"|(?:事儿?|案子?|一切|这)[就都]?是我[干做]的"
    r"|人是我[推害砸打]的|\b(?:me|i|one) (?:who|that) did it"
)
_STARTS_A_CLAUSE = r"(?:^|(?<=[,.;!?。]) ?)"
# A name before these introduces the speaker.
_NOT_A_SUBJECT = (
    r"(?!\W*$|\s?[,.;:!?。、—]|\s(?:here|speaking|is (?:my|the) name)|就?是我|我|这个名)"
)
# In `heft`, which is about 2 a word: what a sentence must share with a sentence of the secret.
_ADMITS, _DESCRIBES = 3.0, 6.0
# What adds to that: a time that only the secret has, "it was I who", and being the culprit.
_A_TRUE_TIME, _IT_WAS_I, _GUILT = 2.0, 0.75, 0.5
# How much a term counts if the table has it already, or if the seat's own story does.
_ON_TABLE, _IN_OWN_STORY = 0.6, 0.3
_RECITES, _REPEATS = 0.8, 0.75
_LINES_REMEMBERED = 60


def objection(mind: Mind, line: str) -> Wording:
    book = mind.book
    announced = (e.data["text"] for e in mind.sight.events if e.kind == "announced")
    quotable = [
        *(said.text for said in mind.talk.lines),
        *announced,
        *mind.on_table,
        *(clue.text for clue in mind.table.clues),
        *(book.private, book.secret, book.cover_story, *book.knows, *_later_pages(mind)),
    ]
    said = list(asserted(_with_pronouns(mind, line)))
    return (
        general_objection(line, quotable)
        or (CONFESSION if not mind.truth_is_out and _confesses(mind, said) else "")
        or (SECRET if not mind.secret_is_out and _tells_secret(mind, line) else "")
        or (SELF_VOTE if not mind.truth_is_out and any(map(calls_for_own_exile, said)) else "")
        or (RECITED if _recites(mind, line) else "")
        or (THIRD_PERSON if _names_itself(mind, line) else "")
    )


def secrets(mind: Mind) -> Secrets:
    if mind.secret_is_out:
        return Secrets()
    deed = ["The player is the culprit."] if mind.book.is_culprit else []
    allowed = (mind.book.cover_story, *mind.book.slips, *mind.exposed)
    return Secrets([*deed, *_guarded(mind)], list(filter(None, allowed)))


def _with_pronouns(mind: Mind, text: str) -> str:
    """Who is named matters less than whether it is the speaker."""
    ties = mind.table.setting.relations
    related = {plain(name) for tie in ties for name in (tie.source, tie.target)}
    own = mind.handles[mind.me]
    names = any_of(mind.victim_names.union(related, *mind.handles.values()) - {""})

    def pronoun(name: re.Match[str]) -> str:
        return ("he", "i")[name[0] in own] if name[0].isascii() else "他我"[name[0] in own]

    return names.sub(pronoun, plain(text).replace("’", "'"))


def _confesses(mind: Mind, said: Sequence[Sequence[Clause]]) -> bool:
    return any(
        clause.owns(_DEED, by_default=clause.follows_me)
        or clause.affirms(_IS_THE_CULPRIT)
        or (mind.is_mystery and clause.affirms(_OWNS_THE_DEED))
        for sentence in said
        for clause in sentence
    )


def _tells_secret(mind: Mind, line: str) -> bool:
    own, public = list(_own_story(mind)), list(_public(mind))
    allowed = [runs(text) for text in (*own, *public)]
    new = [s for s in sentences(line) if all(likeness(s, a).share < _REPEATS for a in allowed)]
    if not new:
        return False
    guarded = list(_guarded(mind))
    if any(weight(g) >= 4 and likeness(g, runs(line)).share >= 0.9 for g in guarded):
        return True
    in_story, on_table = (frozenset().union(*map(_terms, texts)) for texts in (own, public))
    secret_terms = {secret: _terms(_with_pronouns(mind, secret)) for secret in guarded}
    told_times, is_culprit = minutes(" ".join(own)), bool(mind.book.is_culprit)
    # The weapon is no less telling in a culprit's hand for being on the table.
    on_table_counts = 1 if is_culprit else _ON_TABLE
    for sentence in asserted(_with_pronouns(mind, " ".join(new))):
        affirmed = [clause for clause in sentence if not clause.is_denial]
        mine = " ".join(clause.text for clause in affirmed if clause.is_about_me)
        whole = " ".join(clause.text for clause in affirmed)
        stress = _GUILT * is_culprit + _IT_WAS_I * any(c.singles_me_out for c in affirmed)
        for secret, hidden in secret_terms.items():
            shared = hidden & _terms(whole)
            told = heft(fresh := shared - in_story - on_table)
            if told >= _DESCRIBES:
                return True
            # Anyone may talk of the weapon and the place. Only "I" joins them into a secret.
            if mine and shared:
                known = (shared - fresh) & _terms(mine)
                told += on_table_counts * heft(known - in_story)
                told += stress + _IN_OWN_STORY * heft(known & in_story)
                told += _A_TRUE_TIME * len(minutes(secret) & minutes(whole) - told_times)
                if told >= _ADMITS or (fresh and heft(shared) >= _REPEATS * heft(hidden)):
                    return True
    return False


@lru_cache(maxsize=4096)
def _terms(text: str) -> Terms:
    return terms(without_times(text))


def _later_pages(mind: Mind) -> list[str]:
    return [*(act.text for act in mind.book.acts), *mind.book.other_texts]


def _guarded(mind: Mind) -> Iterator[str]:
    """The secret, and whatever else a culprit's book does not let it say."""
    book = mind.book
    exposed, sayable = runs("\n".join(mind.exposed)), runs("\n".join(_own_story(mind)))
    yield from (s for s in sentences(book.secret) if likeness(s, exposed).share < _REPEATS)
    slips = frozenset().union(*map(_terms, book.slips))
    for text in (book.private, *book.knows, *_later_pages(mind)) if book.is_culprit else ():
        for sentence in sentences(text):
            may_slip = 2 * heft(_terms(sentence) & slips) >= heft(_terms(sentence))
            if not may_slip and likeness(sentence, sayable).share < _REPEATS:
                yield sentence


def _own_story(mind: Mind) -> Iterator[str]:
    book = mind.book
    yield from (*mind.part.sayable, book.cover_story, book.public, *mind.exposed, *book.slips)


def _public(mind: Mind) -> Iterator[str]:
    yield from mind.on_table
    for said in mind.talk.lines[-_LINES_REMEMBERED:]:
        # A guess is not yet public knowledge, and a culprit admits nothing that it is told.
        is_told = not mind.book.is_culprit and said.kind != "asked" and "?" not in plain(said.text)
        if not said.is_private and (said.seat == mind.me or is_told):
            yield said.text


def _recites(mind: Mind, line: str) -> bool:
    spoken = runs(QUOTATION.sub(" ", line) or line) or runs(line)
    own = runs("\n".join((*mind.part.sayable, mind.book.play)))
    return any(
        weight(sample) >= 4
        and likeness(sample, spoken).share >= _RECITES > likeness(sample, own).share
        for sample in mind.sight.voice
    )


def _names_itself(mind: Mind, line: str) -> bool:
    text = any_of(mind.handles[mind.me]).sub("\0", plain(QUOTATION.sub(" ", line)))
    return bool(re.search(f"{_STARTS_A_CLAUSE}\0{_NOT_A_SUBJECT}", text))
