"""What a model has proposed about a kit, and what accepting a proposal does."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from rules.text.normalising import plain
from scripts_app.format.values import Document
from scripts_app.kits.plan import Plan, Role
from scripts_app.uploads.mending import add_role
from scripts_app.uploads.models import KitUpload


class Proposal(BaseModel):
    kind: Literal["cast", "culprit", "timeline", "fact"]
    # A name, a deed or a fact.
    text: str
    # The time and the doer of a deed.
    at: str = ""
    who: str = ""
    # The words that it rests on, and the file that has them.
    passage: str
    path: str
    accepted: bool = False


def proposals_of(upload: KitUpload) -> list[Proposal]:
    return [Proposal.model_validate(each) for each in upload.proposals]


def role_named(plan: Plan, name: str) -> Role | None:
    named = (role for role in plan.cast if plain(name) in map(plain, (role.name, *role.nicknames)))
    return next(named, None)


def decide(proposal: Proposal, plan: Plan, accepted: bool) -> None:
    """A name goes into the plan at once. Deeds and facts join the script as it is built."""
    if accepted == proposal.accepted:
        return
    proposal.accepted = accepted
    if proposal.kind not in ("cast", "culprit"):
        return
    role = role_named(plan, proposal.text)
    if accepted:
        role = role or add_role(plan, proposal.text)
    if role and proposal.kind == "culprit":
        plan.culprits = [each for each in plan.culprits if each != role.id] + [role.id] * accepted
    elif role and not accepted:
        has_files = any(part.role == role.id for parts in plan.files.values() for part in parts)
        if not has_files and role.id not in plan.culprits:
            plan.cast.remove(role)


def with_accepted(document: Document, plan: Plan, proposals: Iterable[Proposal]) -> Document:
    """They go into the truth, which only the DM sees before the reveal."""
    accepted = [each for each in proposals if each.accepted]
    deeds = [each for each in accepted if each.kind == "timeline"]
    more = {
        "timeline": [_deed(each, plan) for each in deeds],
        "key_facts": [each.text for each in accepted if each.kind == "fact"],
    }
    truth = document.get("truth", {}) | {key: items for key, items in more.items() if items}
    return document | {"truth": truth}


def _deed(proposal: Proposal, plan: Plan) -> dict[str, str]:
    """The checker takes a doer who is no role for a slip, so that name goes into the text."""
    if role := role_named(plan, proposal.who):
        return {"at": proposal.at, "who": role.id, "doing": proposal.text}
    is_named = proposal.who in proposal.text
    doing = proposal.text if is_named else f"{proposal.who} {proposal.text}"
    return {"at": proposal.at, "doing": doing}
