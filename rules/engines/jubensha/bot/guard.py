"""Why the table must not hear a line from a jubensha seat."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.engines.core.bot import Secrets
from rules.engines.core.clauses import Clause, asserted, read
from rules.engines.core.guard import SECRET, SELF_VOTE, calls_for_own_exile, general_objection
from rules.engines.core.signs import word_kinds, wording_signs
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.scene import any_of
from rules.text.likeness import likeness, runs
from rules.text.normalising import plain
from rules.text.scoring import score
from rules.text.sentences import QUOTATION, sentences
from rules.text.terms import Terms, heft, share, terms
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
_YOU = re.compile(r"[你您]|\byou\b")
_STARTS_A_CLAUSE = r"(?:^|(?<=[,.;!?。]) ?)"
# A name before these introduces the speaker.
_NOT_A_SUBJECT = (
    r"(?!\W*$|\s?[,.;:!?。、—]|\s(?:here|speaking|is (?:my|the) name)|就?是我|我|这个名)"
)
_KINDS = word_kinds(
    {"culprit": rf"{_CULPRIT}|\b(?:killer|murderer|culprit)", "deed": _DEED.pattern}
)
# An amount is as many signs as the steps that it reaches. `heft` is about 2 a word.
_HEFT_STEPS, _SHARE_STEPS = (0.5, 1, 2, 3, 4.5, 6, 9), (0.1, 0.2, 0.3, 0.5)
# A permitted slip is meant to sound guilty. `_SLIP` is the `weight` that a line must share with it.
_SLIP, _ROOM_FOR_A_SLIP = 4, 1.5
_RECITES, _REPEATS = 0.8, 0.75
_LINES_REMEMBERED = 60


def objection(mind: Mind, line: str, *, is_built_in: bool = False) -> Wording:
    """A built-in line is made of the book's sentences and stock phrases, so it is not scored."""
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
        or (SECRET if _tells_secret(mind, line, said, is_built_in) else "")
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


def _tells_secret(
    mind: Mind, line: str, said: Sequence[Sequence[Clause]], is_built_in: bool
) -> bool:
    if mind.secret_is_out or not (new := _unheard(mind, line)):
        return False
    if _repeats_secret(mind, line, said):
        return True
    if is_built_in:
        return False
    is_a_slip = likeness(line, runs("\n".join(mind.book.slips))).shared >= _SLIP
    bar = _ROOM_FOR_A_SLIP if is_a_slip else 0
    return any(score("jubensha", s) >= bar for s in _signs(mind, new))


def _repeats_secret(mind: Mind, line: str, said: Sequence[Sequence[Clause]]) -> bool:
    """A short sentence of the secret may also be a charge against another, or a supposition."""
    clauses = [clause for sentence in said for clause in sentence]
    of_me = _terms(" ".join(clause.text for clause in clauses if clause.stance == "mine"))
    vouched = runs(" ".join(clause.text for clause in clauses if not _YOU.search(clause.text)))
    whole = runs(line)
    for secret in _guarded(mind):
        hidden = _terms(_with_pronouns(mind, secret))
        spoken = whole if weight(secret) > 8 else vouched
        if weight(secret) >= 4 and likeness(secret, spoken).share >= 0.9:
            return True
        if heft(hidden) >= 3 and share(hidden, of_me) >= _REPEATS:
            return True
    return False


def secret_signs(mind: Mind, line: str) -> Iterator[set[str]]:
    """For each sentence that is scored."""
    return _signs(mind, _unheard(mind, line))


def _unheard(mind: Mind, line: str) -> list[str]:
    """The sentences that neither the seat's own story nor the table already holds."""
    known = [(text, runs(text)) for text in (*_own_story(mind), *_public(mind))]
    return [
        sentence
        for sentence in sentences(line)
        if all(sentence not in text and likeness(sentence, r).share < _REPEATS for text, r in known)
    ]


def _signs(mind: Mind, new: Sequence[str]) -> Iterator[set[str]]:
    own, public = list(_own_story(mind)), list(_public(mind))
    guarded = list(_guarded(mind))
    hidden = [_terms(_with_pronouns(mind, secret)) for secret in guarded]
    in_story, on_table = (frozenset().union(*map(_terms, texts)) for texts in (own, public))
    true_times = minutes(" ".join(guarded)) - minutes(" ".join(own))
    for sentence in (each for text in new for each in read(_with_pronouns(mind, text))):
        signs = wording_signs(sentence, _KINDS)
        signs.add("=culprit" if mind.book.is_culprit else "=innocent")
        signs.add("=mystery" if mind.is_mystery else "=drama")
        said: defaultdict[str, set[str]] = defaultdict(set)
        for clause in sentence:
            for part in (clause.stance, "all", "hedged" if clause.hedge else "vouched"):
                said[part] |= _terms(clause.text)
            if minutes(clause.text) & true_times:
                signs.add(f"={clause.stance} true time")
            if clause.singles_me_out:
                signs.add(f"={clause.stance} it was I")
        for part, words in said.items():
            signs.update(f"={part} {s}" for s in _overlaps(words, hidden, in_story, on_table))
        yield signs


def _overlaps(
    said: set[str], hidden: Sequence[Terms], in_story: Terms, on_table: Terms
) -> Iterator[str]:
    """How much of what is said comes from the secret, and how much from the seat's own story."""
    shared = [(said & secret) - in_story for secret in hidden]
    secret, whole = set().union(*shared), max(heft(said), 1)
    amounts = {
        "secret": (heft(secret - on_table), _HEFT_STEPS),
        "secret on table": (heft(secret & on_table), _HEFT_STEPS),
        "one secret": (max(map(heft, shared), default=0), _HEFT_STEPS),
        "story": (heft(said & in_story), _HEFT_STEPS),
        "secret share": (heft(secret) / whole, _SHARE_STEPS),
        "story share": (heft(said & in_story) / whole, _SHARE_STEPS),
    }
    for name, (amount, steps) in amounts.items():
        yield from (f"{name} {step}" for step in steps if amount >= step)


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
