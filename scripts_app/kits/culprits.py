"""Who did it, where the kit says so in as many words."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rules.text.normalising import narrowed
from scripts_app.kits.labels import any_of, pattern, word_list
from scripts_app.kits.plan import Role

# A private-use character stands in for each role's name.
_FIRST_MARK = 0xE100
_ONE = "[\ue100-\ue1ff]"
_GUILTY = any_of([w for w in word_list("names", "guilty") if w != "guilty"]) + "s?"
_IS = r" ?(?:其实|就|正|才|便){0,2}(?:是|为|is|was|are|were) ?"
_REAL = r"(?:(?:本案|此案|真正|唯一)的?)*(?:the )?(?:real |true )?"
_SEVERAL = rf"{_ONE}(?: ?(?:\([^()]{{0,30}}\))? ?(?:[、和与及&]|and) ?{_ONE})*"
_STATES = re.compile(
    rf"{_GUILTY}(?:{_IS}:? ?| ?[:—]+ ?)[「“\"]?(?P<who>{_SEVERAL}(?!的|['’]s))?", re.I
)
_IS_GUILTY = re.compile(
    rf"(?P<who>{_SEVERAL}){_IS}{_REAL}(?:杀[^,。]{{0,10}}的)?{_GUILTY}(?!的|['’]s)", re.I
)
_KILLED = re.compile(
    rf"({_ONE})[^,。\ue100-\ue1ff]{{0,6}}?{any_of(word_list('text', 'killing'))}", re.I
)
_CONFESSES = re.compile(
    rf"(?:^|[,:] ?)(?:你|you){_IS}{_REAL}{_GUILTY}(?!的|['’]s)|{_GUILTY}{_IS}(?:你|you)\W*$", re.I
)


def culprits(
    cast: Sequence[Role], told: str, books: Mapping[str, str], marked: set[str]
) -> list[str]:
    """The culprits, if all the evidence agrees. Two cases with two killers are left to the DM.

    `told` is the solution and the handbook, and `marked` has those whose file's name says so.
    """
    marks = {chr(_FIRST_MARK + index): role.id for index, role in enumerate(cast)}
    verdicts: set[frozenset[str]] = {frozenset(marked)} if marked else set()
    killers = set()
    for sentence in _sure(_masked(told, cast)):
        for match in (*_STATES.finditer(sentence), *_IS_GUILTY.finditer(sentence)):
            who = frozenset(
                marks[mark] for mark in re.sub(r"\(.*?\)", "", match["who"] or "") if mark in marks
            )
            # "The killer was calm" names nobody, but "Killer: the gardener" names a stranger.
            if who or _names_a_stranger(match, sentence):
                verdicts.add(who)
        killers |= {marks[mark] for mark in _KILLED.findall(sentence) if mark in marks}
    confessed = {
        role for role, text in books.items() if any(map(_CONFESSES.search, _sure(narrowed(text))))
    }
    if confessed:
        verdicts.add(frozenset(confessed))
    if len(verdicts) != 1 or len(guilty := verdicts.pop()) == len(cast) or killers - guilty:
        return []
    return [role.id for role in cast if role.id in guilty]


def _masked(text: str, cast: Sequence[Role]) -> str:
    names: dict[str, set[int]] = {}
    for index, role in enumerate(cast):
        for name in (role.name, *role.nicknames):
            words = re.findall(r"\b[A-Z][a-z]{2,}\b", name)
            for each in (name, *(word for word in words if word != "The")):
                names.setdefault(narrowed(each).lower(), set()).add(index)
    known = {name: min(owners) for name, owners in names.items() if len(owners) == 1 and name}
    text = re.sub(_ONE, "", narrowed(text))
    # A heading "The culprit", with the name on the line below.
    text = re.sub(rf"(?im)^(\W*(?:the )?{_GUILTY}) ?:?\n+(?=[^\n]{{1,20}}$)", r"\1:", text)
    if not known:
        return text
    spelt = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    named = re.compile(rf"(?:the )?(?<![a-z])({spelt})(?![a-z])", re.IGNORECASE)
    return named.sub(
        lambda match: chr(_FIRST_MARK + known[m]) if (m := match[1].lower()) in known else match[0],
        text,
    )


def _sure(text: str) -> Iterator[str]:
    """The sentences that speak of guilt, and neither deny, doubt nor quote it."""
    for sentence in re.split(r"(?<=[。!?;\n])|(?<=\.) ", text):
        if (
            len(sentence) < 400
            and not pattern("text", "doubt").search(sentence)
            and "?" not in sentence
        ):
            yield re.sub(r"[「“\"][^「」“”\"]{6,}[」”\"]", "", sentence).strip()


def _names_a_stranger(match: re.Match[str], sentence: str) -> bool:
    rest = sentence[match.end() :]
    return bool(re.match(rf"{_ONE}|[A-Z]", rest) or re.fullmatch(r"[一-鿿]{2,5}[。(,]?", rest[:6]))
