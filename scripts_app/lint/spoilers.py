"""Public text that gives away a secret or the truth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.text.likeness import Passages
from rules.text.sentences import sentences
from rules.text.words import is_chinese, weight
from scripts_app.lint.draft import Draft, book_of, called, of_kind, secret_of
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.spots import Spot

# The share of a hidden sentence that must be repeated, and the least weight that counts.
ECHO_IN_CHARACTERS = ((0.35, 4),)
# Two English words in a row are often chance.
ECHO_IN_WORDS = ((0.35, 6), (0.6, 4))
COPY_OF_SECRET = (0.7, 6)
COPY_OF_GIST = (1.0, 4)
COPY_OF_TRUTH = (0.7, 8)
COPY_OF_BACKGROUND = (0.9, 16)
COPY_AMONG_FACTS = (0.9, 32)

_GUILTY = r"(?:凶手|真凶|犯人|(?:the )?(?:real )?(?:killer|murderer|culprit))"
_IS = r" ?(?:其实|就|正|才){0,2}(?:是|is|was) ?"
# Stands in for a name, so that "X is the killer" needs no pattern a person.
_SOMEONE = "\ue000"
_ACCUSES = re.compile(
    rf"{_GUILTY}{_IS}{_SOMEONE}(?!的|['’]s)|{_SOMEONE}{_IS}{_GUILTY}"
    rf"|{_SOMEONE} ?(?:杀[了死害]|害死|killed|murdered|poisoned)"
)
_IS_GUILTY = re.compile(rf"{_IS}(?:本案的?|真正的)?{_GUILTY}|^\W*{_GUILTY}\W*$", re.IGNORECASE)
_DOUBTS = re.compile(
    r"不是|谁|怀疑|认为|以为|是否|可能|如果|传言|都说|[吗?？]|\b(not|who|if|whether|thinks?|says?|believes?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class _Public:
    spot: Spot
    # The roles that this text introduces.
    about: tuple[Spot, ...] = ()
    # The cause of death and the rules of the world are meant to agree with the truth.
    states_facts: bool = False


@dataclass(frozen=True, slots=True)
class _Hidden:
    sentence: str
    bar: tuple[float, int]
    # Whose secret it is. None for the truth.
    owner: Spot | None = None


def spoiler_in_public(draft: Draft) -> Iterator[Finding]:
    hidden = Passages((each, each.sentence) for each in _hidden(draft))
    echoes = _Echoes(draft)
    for public in _public(draft):
        text = public.spot.text
        if accusation := _accusation(draft, public):
            message = _(
                "Every player is told who did it: “%(text)s”. Take that out of the public text."
            )
            yield warning("spoiler-in-public", public.spot, message, text=excerpt(accusation))
        elif leak := _copy(hidden, public) or echoes.within(public):
            if leak.owner is None:
                message = _(
                    "Every player is told “%(text)s”, which repeats the truth: “%(hidden)s”. "
                    "Keep to what all would know at the start."
                )
            else:
                message = _(
                    "Every player is told “%(text)s”, which gives away the secret of %(name)s: "
                    "“%(hidden)s”. Keep to what all would know at the start."
                )
            yield warning(
                "spoiler-in-public",
                public.spot.about(leak.sentence),
                message,
                text=excerpt(_closest(text, leak.sentence)),
                hidden=excerpt(leak.sentence),
                name="" if leak.owner is None else called(leak.owner),
            )


class _Echoes:
    """A role's introduction needs only a phrase of that role's own secret to give it away."""

    def __init__(self, draft: Draft) -> None:
        self._mask = draft.names.masked
        self._secrets = {
            role: Passages((each, self._mask(each)) for each in sentences(secret_of(role)))
            for role in draft.roles
        }

    def within(self, public: _Public) -> _Hidden | None:
        text = self._mask(public.spot.text) if public.about else ""
        bars = ECHO_IN_CHARACTERS if is_chinese(text) else ECHO_IN_WORDS
        for role in public.about:
            for sentence, each in self._secrets[role].repeated_in(text):
                if any(each.share >= share and each.shared >= least for share, least in bars):
                    return _Hidden(sentence, bars[0], role)
        return None


def _copy(hidden: Passages[_Hidden], public: _Public) -> _Hidden | None:
    for each, repeated in hidden.repeated_in(public.spot.text):
        is_background = public.states_facts and each.bar == COPY_OF_BACKGROUND
        share, least = COPY_AMONG_FACTS if is_background else each.bar
        if repeated.share >= share and repeated.shared >= least:
            return each
    return None


def _accusation(draft: Draft, public: _Public) -> str:
    for sentence in sentences(public.spot.text):
        if _DOUBTS.search(sentence):
            continue
        if any(map(draft.is_culprit, public.about)) and _IS_GUILTY.search(sentence):
            return sentence
        names_culprit = any(map(draft.is_culprit, draft.roles_named(sentence)))
        if names_culprit and _ACCUSES.search(draft.names.masked(sentence, _SOMEONE)):
            return sentence
    return ""


def _closest(text: str, hidden: str) -> str:
    repeated = Passages((each, each) for each in sentences(text)).repeated_in(hidden)
    return max(repeated, key=lambda pair: pair[1].shared)[0] if repeated else text


def _hidden(draft: Draft) -> Iterator[_Hidden]:
    for role in draft.roles:
        for number, each in enumerate(sentences(secret_of(role))):
            # A secret often opens with its gist, in very few words.
            is_gist = number == 0 and weight(each) < COPY_OF_SECRET[1]
            yield _Hidden(each, COPY_OF_GIST if is_gist else COPY_OF_SECRET, role)
    for role in draft.culprits:
        deeds = [book_of(role, ("private",)), *(m["doing"].text for m in draft.moments[role])]
        yield from (_Hidden(each, COPY_OF_BACKGROUND) for each in sentences("\n".join(deeds)))
    feelings = (line["setup"].text for line in draft.top["emotional"])
    told = [each["narrative"].text for each in (draft.truth, *draft.cases)]
    told += [page["text"].text for page in draft.truth["pages"]]
    for text in (*told, *draft.truth["key_facts"].texts(), *feelings):
        for each in sentences(text):
            yield _Hidden(each, COPY_OF_TRUTH if draft.roles_named(each) else COPY_OF_BACKGROUND)


def _public(draft: Draft) -> Iterator[_Public]:
    scene = draft.scene
    for spot in (draft.top["meta"]["title"], scene["place"], scene["setup"], scene["premise"]):
        yield _Public(spot)
    for spot in (*(dead["cause"] for dead in draft.victims), *draft.top["world_facts"]):
        yield _Public(spot, states_facts=True)
    yield from (_Public(case["title"]) for case in draft.cases)
    for role in draft.roles:
        yield from (_Public(spot, (role,)) for spot in of_kind(role, "public"))
    yield from (_Public(each["title"]) for each in (*scene["maps"], *draft.public_documents))
    for document in draft.public_documents:
        for each in (document, *document["pages"]):
            yield _Public(each["text"], states_facts=True)
    for line in scene["party"]:
        yield _Public(line, tuple(draft.roles_named(line.text)[:1]))
    for relation in scene["relations"]:
        ends = (draft.person(relation[end].text) for end in ("from", "to"))
        roles = tuple(end for end in ends if end is not None and end not in draft.victims)
        yield _Public(relation["label"], roles)
    # A phase's rule is shown once it begins, and from the reveal on it may tell all.
    rounds = draft.order.rounds
    after = {each.id for each in rounds[draft.order.reveal :]}
    for number, phase in enumerate(draft.top["phases"], 1):
        yield _Public(phase["name"])
        if (phase["id"].text or f"phase-{number}") not in after:
            yield _Public(phase["rule"])


RULES = (spoiler_in_public,)
