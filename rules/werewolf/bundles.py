"""Bundled content in named pieces. A site loads each piece once, so what is deleted stays so."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from zlib import crc32

from rules.audits.bundled import load_bundled_audit, load_bundled_cards
from rules.audits.import_export import load_standard_lists
from rules.werewolf.bundled import bundled_boards, bundled_roles
from rules.werewolf.models import Board, RoleConfig
from rules.werewolf.provider import load_board, load_role
from rules.werewolf.scenarios import load_bundled_scenarios

Bundle = tuple[str, Callable[[], object]]

# The CRC-32 of the Chinese and English texts that first shipped, which club rules make untrue.
_SUPERSEDED_TEXTS = {"werewolf": 0xB70953DF, "witch": 0x4D1BCF38, "idiot": 0x6E311480}
# Options that the club boards first shipped without.
_CLUB_RULINGS = ("wolvesWinTies", "winCheckBeforeShots", "idiotLeavesTheVote", "idiotLosesBadge")


def _werewolf() -> Iterator[Bundle]:
    for role_id in bundled_roles():
        yield f"role:{role_id}", partial(load_role, role_id)
    for board_id in bundled_boards():
        yield f"board:{board_id}", partial(load_board, board_id)
    yield "texts:club", _reword_unedited_roles
    yield "texts:club-rulings", _reword_unedited_roles
    yield "options:club-rulings", _add_club_rulings
    yield "scenarios:piper", load_bundled_scenarios


def _smashup() -> Iterator[Bundle]:
    yield "lists:audits", load_standard_lists
    yield "cards:smashup", load_bundled_cards
    yield "audit:tricksters", load_bundled_audit


def _reword_unedited_roles() -> None:
    for config in RoleConfig.objects.filter(id__in=_SUPERSEDED_TEXTS):
        if crc32((config.rules_zh + config.rules_en).encode()) == _SUPERSEDED_TEXTS[config.id]:
            rules = bundled_roles()[config.id].rules
            config.rules_zh, config.rules_en = rules.zh, rules.en
            config.save()


def _add_club_rulings() -> None:
    """An editor's own value stands, and so does a board that an editor has turned to parity."""
    for board in Board.objects.filter(id__in=bundled_boards()):
        shipped = bundled_boards()[board.id].options
        rulings = {name: shipped[name] for name in _CLUB_RULINGS if name in shipped}
        options = rulings | board.options
        if options != board.options and options.get("wolvesWinBy", "parity") != "parity":
            board.options = options
            board.save()


# A game that is not here has one piece, under the game's id: its provider's `load_bundled`.
BUNDLES: Mapping[str, Callable[[], Iterator[Bundle]]] = {"werewolf": _werewolf, "smashup": _smashup}
