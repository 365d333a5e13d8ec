"""Questions that no program can judge, each tied to the text that its answer rests on."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scripts_app.format.values import KeyPath
from scripts_app.lint.draft import Draft, book_of, called
from scripts_app.lint.findings import excerpt
from scripts_app.lint.spots import Spot, digest


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    text: str
    path: KeyPath
    # A digest of what is asked about, a colon, and a digest of the text that the answer rests on.
    basis: str


def subject_of(basis: str) -> str:
    return basis.partition(":")[0]


def questions_on(draft: Draft) -> Iterator[Question]:
    truth = _gist(draft.truth["narrative"].text)
    yield from _hard_evidence(draft)
    yield from _second_truths(draft, truth)
    yield from _motives(draft, truth)
    yield from _red_herrings(draft, truth)


def _hard_evidence(draft: Draft) -> Iterator[Question]:
    text = _(
        "Which clue puts %(name)s at the scene? Catching a lie is not enough: "
        "a liar can say “I remembered wrong”."
    )
    clues = [clue[key].text for clue in draft.clues for key in ("title", "text", "supports")]
    proof = _gist(*clues, *draft.truth["key_facts"].texts(), draft.victim["time_window"].text)
    for role in draft.culprits:
        key = f"hard-evidence:{_handle(role)}"
        basis = _basis(key, proof, *(moment.text for moment in draft.moments[role]))
        yield Question(key, text % {"name": called(role)}, ("clues",), basis)


def _second_truths(draft: Draft, truth: str) -> Iterator[Question]:
    text = _(
        "Could this false trail really have caused what happened? What rules it out? “%(text)s”"
    )
    stories = {role: _gist(book_of(role, ("private", "secret"))) for role in draft.roles}
    cause = _gist(draft.victim["cause"].text, draft.victim["time_window"].text)
    for number, item in enumerate(filter(None, draft.truth["misdirections"]), 1):
        books = (stories[role] for role in draft.roles_named(item.text))
        basis = _basis(f"second-truth {item.text}", truth, cause, *books)
        yield Question(
            f"second-truth:{number}", text % {"text": excerpt(item.text)}, item.path, basis
        )


def _motives(draft: Draft, truth: str) -> Iterator[Question]:
    text = _(
        "Follow what %(name)s wants to its end: “%(goals)s”. "
        "Where does it lead, and what does winning look like there?"
    )
    ending = _gist(*draft.top["reveal"]["steps"].texts())
    for role in reversed(draft.role_by_id.values()):
        if motive := " / ".join(role["goals"].texts()) or role["secret"].text:
            key = f"motive:{_handle(role)}"
            basis = _basis(key, truth, ending, role["secret"].text, *role["goals"].texts())
            values = {"name": called(role), "goals": excerpt(motive)}
            yield Question(key, text % values, role["goals"].path, basis)


def _red_herrings(draft: Draft, truth: str) -> Iterator[Question]:
    text = _("Where does a player who digs at this red herring end up? “%(text)s”")
    for number, item in enumerate(filter(None, draft.top["meta"]["red_herrings"]), 1):
        basis = _basis(f"red-herring {item.text}", truth)
        yield Question(
            f"red-herring:{number}", text % {"text": excerpt(item.text)}, item.path, basis
        )


def _handle(role: Spot) -> str:
    return role.anchor.removeprefix("roles.")


def _gist(*texts: str) -> str:
    """Neither reordering nor rewrapping changes what a text says."""
    return digest(sorted("".join(text.split()) for text in texts))


def _basis(subject: str, *texts: str) -> str:
    return f"{_gist(subject)}:{_gist(*texts)}"
