"""The cards and options that a game is played with: building, checking and reading them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from pydantic import TypeAdapter, create_model

from rules.engines.core.wording import Bilingual, Refused, _
from rules.engines.werewolf.cards import (
    PACK,
    TEAM_LABELS,
    VILLAGE,
    WOLVES,
    RoleCard,
    RoleCards,
    check_abilities,
)
from rules.engines.werewolf.game import Role, Rulebook
from rules.engines.werewolf.options import TableOptions
from rules.engines.werewolf.powers.composed import Composed
from rules.engines.werewolf.powers.shoot import has_other_guns
from rules.engines.werewolf.roles import ROLES

MIN_SEATS: Final = 6
MAX_SEATS: Final = 20


ROLE_CARDS: Final = TypeAdapter(dict[str, RoleCard])
# Calls and orders the pack's step where no config of the plain wolf is given.
_PACK_CARD: Final = RoleCard(Bilingual("狼人", "Werewolf"), WOLVES, 8, Bilingual("", ""))


def behaviour(role_id: str, card: RoleCard) -> Role[Any]:
    """The code that plays this role. The card must have passed `check_card`."""
    if card.abilities is None:
        return ROLES[role_id]
    return Composed(role_id, card.team, card.abilities)


def roles_in_play(cards: Sequence[str], roles: RoleCards) -> dict[str, RoleCard]:
    """The deck's roles, those of any cards that they add, and the pack's if any of them hunts."""
    in_play = {card: _config(card, roles) for card in dict.fromkeys(cards)}
    for role in [behaviour(role_id, card) for role_id, card in in_play.items()]:
        in_play |= {card: _config(card, roles) for card in role.extra_cards + role.other_cards}
        if role.hunts:
            in_play[PACK] = roles.get(PACK, _PACK_CARD)
    return in_play


def _config(role_id: str, roles: RoleCards) -> RoleCard:
    if role_id not in roles:
        raise Refused(_("There is no role with the id %(id)s", id=role_id[:40]))
    check_card(role_id, roles[role_id])
    return roles[role_id]


def build_content(
    cards: Sequence[str], roles: RoleCards, options: Mapping[str, object]
) -> dict[str, Any]:
    """Raises Refused. The cards are sorted, so the content tells nothing of the deal."""
    check_playable(cards, roles)
    ordered = in_public_order(cards, roles)
    return {
        "options": WerewolfOptions.read(options).model_dump(mode="json"),
        "cards": ordered,
        "roles": ROLE_CARDS.dump_python(roles_in_play(ordered, roles), mode="json"),
    }


def read_rulebook(content: Mapping[str, Any]) -> Rulebook:
    """Reads what `build_content` wrote. Raises Refused."""
    options = WerewolfOptions.read(content["options"])
    cards, configs = tuple(content["cards"]), ROLE_CARDS.validate_python(content["roles"])
    check_playable(cards, configs)
    in_play = roles_in_play(cards, configs)
    roles = {role_id: behaviour(role_id, card) for role_id, card in in_play.items()}
    return Rulebook(options, cards, configs | in_play, roles)


def in_public_order(cards: Sequence[str], roles: RoleCards) -> list[str]:
    """By team, then in the order woken, with the plain villagers last of theirs."""
    teams = list(TEAM_LABELS)

    def place(card: str) -> tuple[int, bool, int, bool, str]:
        role = roles[card]
        sleeps = role.priority is None
        return teams.index(role.team), sleeps, role.priority or 0, card == "villager", card

    return sorted(cards, key=place)


def check_playable(cards: Sequence[str], roles: RoleCards) -> None:
    check_size(len(cards))
    in_play = roles_in_play(cards, roles)
    if not any(roles[card].team == WOLVES for card in cards):
        raise Refused(_("A game needs at least one wolf"))
    check_night_order(in_play)


def check_size(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Refused(
            _(
                "A game has %(least)s to %(most)s seats, not %(count)s",
                least=MIN_SEATS,
                most=MAX_SEATS,
                count=seats,
            )
        )


def check_board(cards: Sequence[str], roles: RoleCards) -> None:
    """A board is offered to every host, so it must also be a contest."""
    check_playable(cards, roles)
    teams = [roles[card].team for card in cards]
    if teams.count(WOLVES) >= teams.count(VILLAGE):
        raise Refused(
            _(
                "The wolves would have won already: %(wolves)s against a village of %(village)s",
                wolves=teams.count(WOLVES),
                village=teams.count(VILLAGE),
            )
        )


def check_night_order(roles: RoleCards) -> None:
    for role_id, card in roles.items():
        check_card(role_id, card)
    for role_id, card in roles.items():
        role = behaviour(role_id, card)
        for earlier in (roles[other] for other in role.wakes_after if other in roles):
            if card.priority is not None and card.priority <= (earlier.priority or 0):
                raise Refused(
                    _(
                        "%(role)s must be woken after %(earlier)s, whose choice it is shown",
                        role=card.name,
                        earlier=earlier.name,
                    )
                )


def check_card(role_id: str, card: RoleCard) -> None:
    """Raises Refused for a role that could not be played on any board."""
    if card.abilities is None:
        if role_id not in ROLES:
            raise Refused(_("There is no role with the id %(id)s", id=role_id[:40]))
    elif role_id == PACK:
        raise Refused(_("The id %(id)s is the pack's own, so give this role another", id=PACK))
    else:
        check_abilities(card.name, card.team, card.abilities)
    role = behaviour(role_id, card)
    if role_id != PACK and role.only_hunts:
        return  # It is woken with the pack, whatever its own priority.
    if role.question and card.priority is None:
        raise Refused(_("%(role)s acts at night, so needs a night priority", role=card.name))
    if not role.question and not role.hunts and card.priority is not None:
        raise Refused(_("%(role)s is never woken, so takes no night priority", role=card.name))


def _all_options() -> type[TableOptions]:
    """One model with the table's options and those that each role's file declares."""
    parts = dict.fromkeys(role.options for role in ROLES.values())
    # A class that another extends is already among that one's bases.
    leaves = [a for a in parts if not any(b is not a and issubclass(b, a) for b in parts)]
    # Pydantic lists the fields of the last base first.
    bases: tuple[Any, ...] = (*leaves[::-1], TableOptions)
    return create_model("WerewolfOptions", __base__=bases)


WerewolfOptions: Final = _all_options()


def options_held_by(role_id: str) -> list[str]:
    """The fields whose defaults this role's config holds."""
    return [
        name for name in WerewolfOptions.model_fields if WerewolfOptions.about(name).role == role_id
    ]


def option_matters(name: str, roles: Iterable[Role[Any]]) -> bool:
    """Whether the option changes a game that is played with these roles."""
    return name in TableOptions.model_fields or any(name in r.options.model_fields for r in roles)


def has_its_subject(name: str, book: Rulebook) -> bool:
    """False for an option about a shot, poison or antidote that no card of this board has."""
    match name:
        case "dying_shot_optional" | "win_check_before_shots" | "shot_signal":
            return any(role.is_armed for role in book.roles.values())
        case "shot_shows_card":
            return has_other_guns(book)
        case "protect_against_poison" | "hunter_shoot_on_poison":
            kinds = (a.kind for card in book.configs.values() for a in card.abilities or ())
            return "witch" in book.roles or "poison" in kinds
        case "guard_witch_interaction":
            return "witch" in book.roles
        case "protect_against_vigilante":
            return "vigilante" in book.roles
    return True
