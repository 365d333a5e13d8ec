"""Why the table must not hear a line from a jubensha seat."""

import re
from collections.abc import Iterator

from rules.engines.core.guard import general_objection
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.scene import any_of
from rules.engines.jubensha.bot.talk import is_question
from rules.text.likeness import likeness, runs
from rules.text.normalising import plain
from rules.text.sentences import QUOTATION, sentences
from rules.text.terms import all_keywords, mass
from rules.text.times import minutes
from rules.text.words import weight

CONFESSION = _("The line is a confession")
SECRET = _("The line gives away the seat's secret")
RECITED = _("The line recites a style sample")
THIRD_PERSON = _("The line speaks of its own role in the third person")

_KILLED = r"(?:杀|[打砸捅勒毒害掐弄推撞闷]死|推倒|推下)"
_CONFESSES = re.compile(
    rf"我(?:就|才|确实|的确|真的)?是(?:那个|真正的)?(?:凶手|真凶)|(?:凶手|真凶)(?:就|其实|正)?是我(?!们|的)"
    rf"|是我(?:亲手|失手)?(?:{_KILLED}|[干推害砸]的|下的[手毒]|动的手)|我认罪"
    rf"|我(?:亲手|失手|不小心|确实|一时冲动|[把将用拿][^,。]{{1,8}}?)?(?:{_KILLED}[了的]|下了毒)"
    r"|我(?:不是故意|没想|不是想|本来不想)要?(?:杀|害死)"
    r"|\bi(?: have| had|'ve)?(?: \w+ly)? (?:killed|murdered|stabbed|poisoned|strangled|shot)\b"
    r"|\bi(?:'m| am| was) (?:the (?:killer|murderer|culprit)|guilty\b(?! of))"
    r"|\bthe (?:killer|murderer|culprit) (?:is|was) me\b|\b(?:mean|meant) to kill"
    r"|\b(?:me|i|i'm the one|i am the one) (?:who|that) (?:killed|murdered|did it)"
)
# In a drama these own up to nothing in particular.
_OWNS_THE_DEED = re.compile(r"\bi did it(?=\W*$)|\bit was me(?=\W*$)|\bi confess(?=\W*$)|是我做的")
_NOT_MEANT = re.compile(
    r"[不没]$|不可能|不会|怎么|难道|如果|要是|假如|就算|以为|怀疑|认为|觉得|认定|证明|凭什么|[你他她]们?说"
    r"|\b(?:if|thinks?|suppose|saying|suggest\w*|believe|prove\w*|you say|mean that)\b"
)
_FIRST_PERSON = re.compile(r"我|\b(?:i|me|my)\b")
_DENIAL = re.compile(r"没|不是|不知道|\b(?:not|never|no)\b|n['’]t\b")
_CLAUSE = re.compile(r"[^,，;；。!?]+[?]?")
_STARTS_A_CLAUSE = r"(?:^|(?<=[,.;!?。]) ?)"
# A name before these introduces the speaker.
_NOT_A_SUBJECT = (
    r"(?!\W*$|\s?[,.;:!?。、—]|\s(?:here|speaking|is (?:my|the) name)|就?是我|我|这个名)"
)
_TWO_WORDS, _THREE_WORDS, _A_TRUE_TIME = 4, 6, 4
_RECITES, _REPEATS = 0.8, 0.75


def objection(mind: Mind, line: str) -> Wording:
    book = mind.book
    announced = (e.data["text"] for e in mind.sight.events if e.kind == "announced")
    quotable = [
        *(said.text for said in mind.talk.lines),
        *announced,
        *mind.on_table,
        *(clue.text for clue in mind.table.clues),
        *(book.private, book.secret, book.cover_story, *book.knows, *mind.part.acts),
    ]
    return (
        general_objection(line, quotable)
        or (CONFESSION if not mind.truth_is_out and _confesses(mind, line) else "")
        or (SECRET if not mind.secret_is_out and _tells_secret(mind, line) else "")
        or (RECITED if _recites(mind, line) else "")
        or (THIRD_PERSON if _names_itself(mind, line) else "")
    )


def _confesses(mind: Mind, line: str) -> bool:
    for clause in _CLAUSE.findall(plain(line).replace("’", "'").replace(". ", "。")):
        match = _CONFESSES.search(clause) or (mind.is_mystery and _OWNS_THE_DEED.search(clause))
        if match and not clause.endswith("?") and not _NOT_MEANT.search(clause[: match.start()]):
            return True
    return False


def _tells_secret(mind: Mind, line: str) -> bool:
    allowed = list(_allowed(mind))
    allowed_runs, known = [runs(text) for text in allowed], all_keywords(allowed)
    guarded, told_times = list(_guarded(mind)), minutes(" ".join(mind.part.sayable))
    for sentence in sentences(line):
        if any(likeness(sentence, each).share >= _REPEATS for each in allowed_runs):
            continue
        text = plain(sentence)
        for secret in guarded:
            # Anyone may talk of the weapon and the place. Only "I" joins them into a secret.
            denies = _DENIAL.search(text) and not _DENIAL.search(plain(secret))
            admits = _FIRST_PERSON.search(text) and not denies and not is_question(text)
            whole = mind.topics(secret)
            shared = whole & mind.topics(sentence)
            told = mass(shared if admits else shared - known)
            if admits and told:
                told += _A_TRUE_TIME * len(minutes(secret) & minutes(sentence) - told_times)
            verbatim = weight(secret) >= 4 and likeness(secret, runs(sentence)).share >= 0.9
            if (
                verbatim
                or told >= _THREE_WORDS
                or (told >= _TWO_WORDS and told >= 0.5 * mass(whole))
            ):
                return True
    return False


def _guarded(mind: Mind) -> Iterator[str]:
    part, slips = mind.part, all_keywords(mind.book.slips)
    yield from (line for line in part.secret if line not in mind.exposed)
    for line in (*part.withheld, *part.acts) if mind.book.is_culprit else ():
        if 2 * mass(mind.topics(line) & slips) < mass(mind.topics(line)):
            yield line


def _allowed(mind: Mind) -> Iterator[str]:
    part = mind.part
    yield from (*part.sayable, *part.public, *mind.exposed, *mind.book.slips, *mind.on_table)
    yield from (reply.text for reply in part.stock_replies)
    for said in mind.talk.aloud:
        # A guess is not yet public knowledge, and a culprit admits nothing that it is told.
        if said.seat == mind.me or not (mind.book.is_culprit or is_question(said.text)):
            yield said.text


def _recites(mind: Mind, line: str) -> bool:
    part, spoken = mind.part, runs(QUOTATION.sub(" ", line) or line) or runs(line)
    own = runs("\n".join((*part.sayable, *(reply.text for reply in part.stock_replies))))
    return any(
        weight(sample) >= 4
        and likeness(sample, spoken).share >= _RECITES > likeness(sample, own).share
        for sample in mind.sight.voice
    )


def _names_itself(mind: Mind, line: str) -> bool:
    text = any_of(mind.handles[mind.me]).sub("\0", plain(QUOTATION.sub(" ", line)))
    return bool(re.search(f"{_STARTS_A_CLAUSE}\0{_NOT_A_SUBJECT}", text))
