import pytest

from games.models import Session


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        ("werewolf werewolf werewolf seer doctor villager", "多了：狼人×1。少了：村民×1。"),
        ("seer seer seer doctor villager villager", "多了：预言家×2。少了：狼人×2。"),
    ],
)
def test_a_miscounted_hand_deal_says_which_cards_are_off(start_game, cards, fault):
    game = start_game(game="werewolf", board="starter-6", lobby=True)
    deal = {f"p{number}": card for number, card in enumerate(cards.split(), 1)}
    refusal = game.attempt("dm", "DEAL_BY_HAND", deal)
    assert fault in refusal.json()["detail"]
    assert Session.objects.get(pk=game.id).status == "lobby"
