"""Puts the bundled roles, boards and scenarios into a site's rows."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any
from zlib import crc32

from django.db import transaction
from simple_history.utils import bulk_create_with_history

from rules.common.providers import Bundle
from rules.engines.werewolf.cards import RoleCard
from rules.werewolf.bundled import bundled_boards, bundled_roles, bundled_scenarios
from rules.werewolf.models import Board, RoleConfig, Scenario

# The CRC-32 of the Chinese and English texts that first shipped, which club rules make untrue.
_SUPERSEDED_TEXTS = {"werewolf": 0xB70953DF, "witch": 0x4D1BCF38, "idiot": 0x6E311480}
# Options that the club boards first shipped without.
_CLUB_RULINGS = ("wolvesWinTies", "winCheckBeforeShots", "idiotLeavesTheVote", "idiotLosesBadge")
_JUDGES_AIDS = ("shotSignal", "explainNights", "voidAtDay20")


def bundles() -> Iterator[Bundle]:
    for role_id in bundled_roles():
        yield f"role:{role_id}", partial(_load_role, role_id)
    for board_id in bundled_boards():
        yield f"board:{board_id}", partial(_load_board, board_id)
    yield "texts:club", _reword_unedited_roles
    yield "texts:club-rulings", _reword_unedited_roles
    yield "options:club-rulings", partial(_add_club_options, _CLUB_RULINGS)
    yield "options:judges-aids", partial(_add_club_options, _JUDGES_AIDS)
    yield "scenarios:piper", load_bundled_scenarios


def _load_role(role_id: str) -> None:
    """A row that was only a document has no rules text, and its other columns were guesses."""
    columns = _columns(bundled_roles()[role_id])
    config, _created = RoleConfig.objects.get_or_create(id=role_id, defaults=columns)
    if config.is_built_in and not (config.rules_zh or config.rules_en):
        RoleConfig.objects.update_or_create(id=role_id, defaults=columns)


def _load_board(board_id: str) -> None:
    board = bundled_boards()[board_id]
    names = {"name_zh": board.name.zh, "name_en": board.name.en}
    held = {"role_counts": board.roles, "options": board.options}
    Board.objects.get_or_create(id=board_id, defaults=names | held)


def bundled_config(role_id: str) -> RoleConfig | None:
    """The config as it ships, unsaved."""
    card = bundled_roles().get(role_id)
    return RoleConfig(id=role_id, **_columns(card)) if card else None


@transaction.atomic
def load_bundled_scenarios() -> None:
    """Call it once the roles are loaded. A role's number that the site has is left alone."""
    roles = set(RoleConfig.objects.values_list("id", flat=True))
    present = set(Scenario.objects.values_list("role_id", "number"))
    missing = [
        Scenario(
            role_id=role_id,
            number=each.number,
            title_zh=each.title.zh,
            title_en=each.title.en,
            seats=each.deal,
            options=each.options,
            steps=each.steps,
        )
        for role_id, scenarios in bundled_scenarios().items()
        for each in scenarios
        if role_id in roles and (role_id, each.number) not in present
    ]
    bulk_create_with_history(missing, Scenario)


def _columns(card: RoleCard) -> dict[str, Any]:
    return {
        "name_zh": card.name.zh,
        "name_en": card.name.en,
        "team": card.team,
        "night_priority": card.priority,
        "rules_zh": card.rules.zh,
        "rules_en": card.rules.en,
        "abilities": None if card.abilities is None else [asdict(a) for a in card.abilities],
        "seen_as": card.seen_as or "",
    }


def _reword_unedited_roles() -> None:
    for config in RoleConfig.objects.filter(id__in=_SUPERSEDED_TEXTS):
        if crc32((config.rules_zh + config.rules_en).encode()) == _SUPERSEDED_TEXTS[config.id]:
            rules = bundled_roles()[config.id].rules
            config.rules_zh, config.rules_en = rules.zh, rules.en
            config.save()


def _add_club_options(names: tuple[str, ...]) -> None:
    """An editor's own value stands, and so does a board that an editor has turned to parity."""
    for board in Board.objects.filter(id__in=bundled_boards()):
        shipped = bundled_boards()[board.id].options
        rulings = {name: shipped[name] for name in names if name in shipped}
        options = rulings | board.options
        if options != board.options and options.get("wolvesWinBy", "parity") != "parity":
            board.options = options
            board.save()
