"""The hunter shoots one seat on dying."""

from collections.abc import Iterable
from typing import Annotated

from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action, Move
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import LOVER_DEATH, WITCH_POISON, Attack
from rules.engines.werewolf.game import TARGET, Game, Role
from rules.engines.werewolf.powers.shoot import has_other_guns, is_disarmed
from rules.engines.werewolf.state import Player

SHOOT = "HUNTER_SHOOT"
HUNTER_SHOT = "hunter_shoot"


class HunterOptions(Options):
    hunter_shoot_on_poison: Annotated[
        bool, About(_("A poisoned hunter may still shoot"), _("Hunter"), "hunter")
    ] = False


class Hunter(Role[None]):
    id = "hunter"
    is_armed = True
    options = HunterOptions
    lines = {"hunter_shot": _("%(seat)s is the hunter, and shoots %(target)s dead.")}
    phrases = {HUNTER_SHOT: _("shot by the hunter")}

    def dying_actions(self, game: Game, me: Player[None]) -> tuple[Action, ...]:
        if me.causes == (LOVER_DEATH,) or is_disarmed(game, me):
            return ()
        if WITCH_POISON in me.causes and not game.options_of(HunterOptions).hunter_shoot_on_poison:
            return ()
        return game.aim(SHOOT, _("Shoot"))

    def act_dying(self, game: Game, me: Player[None], move: Move) -> Iterable[Attack]:
        if has_other_guns(game.book) and not game.options.shot_shows_card:
            # Were he named, a shot with no name would give the wolf king away.
            game.announce("shot_fired", seat=me.id, targets=[move.data[TARGET]])
        else:
            game.update_player(me.id, role_is_public=True)
            game.announce("hunter_shot", seat=me.id, target=move.data[TARGET])
        return [Attack(move.data[TARGET], HUNTER_SHOT)]


ROLE = Hunter()
