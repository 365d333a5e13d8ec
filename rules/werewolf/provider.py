"""The one bridge from role configs and boards to the Werewolf engine's values."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from django.db.models import Q

from rules.common.providers import CASUAL, CLUB, Bundle, Frozen, IdList, Listing, WithoutFiles
from rules.engines.core.fields import is_storable
from rules.engines.core.wording import Bilingual, Refused, Wording, _
from rules.engines.werewolf.cards import TEAM_LABELS, Ability, RoleCard, RoleCards, Team
from rules.engines.werewolf.content import (
    WerewolfOptions,
    build_content,
    check_board,
    check_night_order,
    in_public_order,
    options_held_by,
)
from rules.engines.werewolf.roles import ROLES
from rules.engines.werewolf.victory import NOBODY
from rules.werewolf import initial_data
from rules.werewolf.models import Board, RoleConfig
from rules.werewolf.suggested_rules import suggested_rules

# Enough for a few days of play, and few enough to follow.
SEATS_TO_TRY = 9
MAX_USES = 99
PLAYABLE = Q(id__in=list(ROLES)) | Q(abilities__isnull=False)
# A result's winner is one of these or a role's id.
RESERVED_IDS = frozenset({*TEAM_LABELS, "lovers", NOBODY})


class WerewolfProvider(WithoutFiles):
    listing_key = "board"
    id_lists: Sequence[IdList] = (IdList("roles", "Werewolf: a role id a seat, for no board."),)

    def listings(self) -> Sequence[Listing]:
        roles = role_cards(playable_configs())
        return [
            Listing(
                board.id, board.name, board.seats, composition(board, roles), style=style_of(board)
            )
            for board in Board.objects.all()
        ]

    def first_to_try(self) -> str | None:
        boards = Board.objects.all()
        return min(boards, key=lambda board: abs(board.seats - SEATS_TO_TRY)).id if boards else None

    def freeze(self, request: Mapping[str, Any]) -> Frozen:
        shuffle, asked = _shuffle(request), _options(request)
        configs = playable_configs()
        roles, options = role_cards(configs), option_defaults(configs)
        if (request.get("board") is None) == (request.get("roles") is None):
            raise Refused(_("Give either a board or a list of roles"))
        title: Wording
        if request.get("board") is not None:
            board = _board(request["board"])
            source, title, cards = board.id, board.name, cards_of(board.role_counts)
            check_board(cards, roles)
            options |= board.options
        else:
            cards = _role_ids(request["roles"])
            source, title = "", _("Werewolf for %(count)s", count=len(cards))
        content = build_content(cards, roles, options | asked)
        return Frozen(source, title, content, deal=None if shuffle else tuple(cards))

    def bundles(self) -> Iterable[Bundle]:
        return initial_data.bundles()


def playable_configs() -> list[RoleConfig]:
    return list(RoleConfig.objects.filter(PLAYABLE).defer("document"))


def role_cards(configs: Iterable[RoleConfig]) -> dict[str, RoleCard]:
    return {config.id: _card(config) for config in configs}


def option_defaults(configs: Iterable[RoleConfig]) -> dict[str, object]:
    return {name: value for config in configs for name, value in config.option_defaults.items()}


def cards_of(role_counts: Mapping[str, int]) -> list[str]:
    return list(Counter(role_counts).elements())


def composition(board: Board, roles: RoleCards) -> Wording:
    """Such as "Werewolf ×3, Seer, Villager ×4"."""
    parts: list[Wording] = []
    for role_id in in_public_order([held for held in board.role_counts if held in roles], roles):
        name, count = roles[role_id].name, board.role_counts[role_id]
        parts.append(name if count == 1 else _("%(role)s ×%(count)s", role=name, count=count))
    return _("%(roles)s", roles=tuple(parts))


def style_of(board: Board) -> str:
    return CASUAL if board.options.get("wolvesWinBy", "parity") == "parity" else CLUB


def boards_holding(role_id: str) -> list[Board]:
    return [board for board in Board.objects.all() if role_id in board.role_counts]


def check_new_role_id(role_id: str) -> None:
    if role_id in ROLES or role_id in RESERVED_IDS:
        raise Refused(_("The game itself uses the id %(id)s", id=role_id))
    if not re.fullmatch(r"[a-z0-9]+([_-][a-z0-9]+)*", role_id):
        raise Refused(_("A role's id is lower-case letters and digits, joined by _ or -"))


def check_role_change(changed: RoleConfig) -> None:
    """Refuse a config that cannot be played, or would break the night order or a board."""
    # A composed role keeps an id that a later release gives to one of its own.
    composed = RoleConfig.objects.filter(abilities__isnull=False)
    if changed.abilities is not None and not composed.filter(id=changed.id).exists():
        check_new_role_id(changed.id)
    if changed.is_built_in and not (changed.rules_zh or changed.rules_en):
        raise Refused(_("%(role)s needs rules text for its card", role=changed.name))
    _check_defaults(changed)
    configs = [config for config in playable_configs() if config.id != changed.id]
    if changed.abilities is not None:
        _check_name_is_free(changed, configs)
    configs += [changed] if changed.is_playable else []
    roles, defaults = role_cards(configs), option_defaults(configs)
    check_night_order(roles)
    for board in boards_holding(changed.id):
        try:
            _check_board(board, roles, defaults)
        except Refused as refusal:
            text = _("This would break %(board)s. %(why)s", board=board.name, why=refusal.text)
            raise Refused(text) from None


def _check_name_is_free(changed: RoleConfig, others: Sequence[RoleConfig]) -> None:
    name = changed.name_zh or changed.name_en
    taken = {other.name_zh for other in others}
    # Beside a Chinese name of its own, a role may share its English one.
    if not changed.name_zh:
        taken |= {other.name_en for other in others}
    if name and name in taken:
        raise Refused(_("Another role is already called %(name)s", name=name))


def check_board_change(changed: Board) -> None:
    """Refuse a board from which no game could be started."""
    configs = playable_configs()
    _check_board(changed, role_cards(configs), option_defaults(configs))


def _check_board(board: Board, roles: RoleCards, defaults: Mapping[str, object]) -> None:
    cards = cards_of(board.role_counts)
    check_board(cards, roles)
    build_content(cards, roles, {**defaults, **board.options})


def _check_defaults(config: RoleConfig) -> None:
    WerewolfOptions.read(config.option_defaults)
    held = {WerewolfOptions.model_fields[name].alias for name in options_held_by(config.id)}
    for name in config.option_defaults:
        if name not in held:
            raise Refused(_("%(name)s is not an option of %(role)s", name=name, role=config.name))


def _card(config: RoleConfig) -> RoleCard:
    team, seen_as = cast(Team, config.team), cast(Team | None, config.seen_as or None)
    rules = Bilingual(config.rules_zh, config.rules_en)
    if config.abilities is None:
        return RoleCard(config.name, team, config.night_priority, rules, seen_as=seen_as)
    abilities = tuple(Ability(**ability) for ability in config.abilities)
    card = RoleCard(config.name, team, config.night_priority, rules, abilities, seen_as)
    suggested = suggested_rules(card)
    return replace(card, rules=Bilingual(rules.zh or suggested.zh, rules.en or suggested.en))


def _board(board_id: object) -> Board:
    if not isinstance(board_id, str) or not is_storable(board_id):
        raise Refused(_("“board” must be the id of a board"))
    board = Board.objects.filter(id=board_id).first()
    if board is None:
        raise Refused(_("There is no board with the id %(id)s", id=board_id[:40]))
    return board


def _role_ids(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(v, str) and is_storable(v) for v in value):
        raise Refused(_("“roles” must be a list of role ids"))
    return value


def _shuffle(request: Mapping[str, Any]) -> bool:
    shuffle = request.get("shuffle", True)
    if not isinstance(shuffle, bool):
        raise Refused(_("“shuffle” must be true or false"))
    return shuffle


def _options(request: Mapping[str, Any]) -> dict[str, object]:
    options = request.get("options")
    if options is not None and not isinstance(options, Mapping):
        raise Refused(_("“options” must be an object of option names and values"))
    return dict(options or {})
