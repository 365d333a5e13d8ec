"""The white wolf king (白狼王) hunts with the pack, and takes a seat along when he self-reveals."""

from dataclasses import replace

from rules.engines.core.prompts import Action, Move
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import SELF_REVEAL, Attack
from rules.engines.werewolf.game import TARGET, DayMoveEffect, Game
from rules.engines.werewolf.pack import Leaning, Wolf
from rules.engines.werewolf.state import Player

TAKE = "WHITE_WOLF_KING_REVEAL"
TAKEN = "white_wolf_king_take"


class WhiteWolfKing(Wolf):
    id = "white_wolf_king"
    lines = {
        **Wolf.lines,
        "white_wolf_king_revealed": _(
            "%(seat)s self-reveals as the white wolf king, and takes %(target)s along."
        ),
    }
    phrases = {
        **Wolf.phrases,
        SELF_REVEAL: _("self-revealed"),
        TAKEN: _("taken by the white wolf king"),
    }

    def day_actions(self, game: Game, me: Player[Leaning]) -> tuple[Action, ...]:
        barred = {me.id: _("The white wolf king must take someone else")}
        aimed = game.aim(TAKE, _("Self-reveal and take along"), barred)
        confirm = _("Self-reveal and take this seat along? Night falls with no vote.")
        return tuple(replace(action, confirm=confirm) for action in aimed)

    def act_by_day(self, game: Game, me: Player[Leaning], move: Move) -> DayMoveEffect:
        target = move.data[TARGET]
        game.update_player(me.id, role_is_public=True)
        game.announce("white_wolf_king_revealed", seat=me.id, target=target)
        blows = (Attack(me.id, SELF_REVEAL), Attack(target, TAKEN))
        return DayMoveEffect(SELF_REVEAL, blows, ends_day=True)


ROLE = WhiteWolfKing()
