"""The names that games are won under."""

from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.role import Role
from rules.engines.werewolf.rulebook import Rulebook
from rules.engines.werewolf.teams import NEUTRAL, TEAM_LABELS, VILLAGE, WOLVES
from rules.engines.werewolf.victory import NOBODY


def sides_of(book: Rulebook) -> list[str]:
    """The sides known before the deal. Others, such as the lovers, form in play."""
    alone = (
        role_id
        for role_id, role in book.roles.items()
        if book.configs[role_id].team == NEUTRAL and type(role).wins is not Role.wins
    )
    return [VILLAGE, WOLVES, *alone]


def survivors_of(book: Rulebook) -> list[str]:
    """The roles that end no game, but share any win that they live to see."""
    roles = book.roles.values()
    return [r.id for r in roles if r.wins_by_surviving and book.configs[r.id].team == NEUTRAL]


def side_name(book: Rulebook, winner: str) -> Wording:
    names: dict[str, Wording] = {role_id: card.name for role_id, card in book.configs.items()}
    others = {"lovers": _("The lovers"), NOBODY: _("Nobody (a void game)")}
    return {**others, **names, **TEAM_LABELS}.get(winner, winner)
