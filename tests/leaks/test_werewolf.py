"""Twin games: the same deaths and votes, but other cards and other moves in the night."""

import random
from itertools import count

import pytest

from tests.in_process import run_jobs
from tests.leaks.observer import ALL_CHANNELS, PUSHED_CHANNELS, SCREEN, Observer
from tests.rest import example, turn_in

DECK = [
    *["werewolf"] * 3,
    *["seer", "witch", "doctor", "bodyguard", "cupid", "piper", "hunter", "idiot", "villager"],
]
SEATS = [f"p{number}" for number in range(1, len(DECK) + 1)]
ME, KILLED, EXECUTED, KILLED_LATER, CHECKED = "p1", "p4", "p7", "p9", "p12"
DOOMED = (KILLED, EXECUTED, KILLED_LATER)


def deal(my_role, hidden):
    """Any deal in which the doomed die quietly, a wolf outlives them, and I learn the same."""
    while True:
        cards = dict(zip(SEATS, hidden.sample(DECK, len(DECK)), strict=True))
        pack = [seat for seat in SEATS if cards[seat] == "werewolf"]
        if (
            cards[ME] == my_role
            and not {"hunter", "idiot"} & {cards[seat] for seat in DOOMED}
            and len(set(pack) & set(DOOMED)) < 2
            and (my_role != "werewolf" or pack == [ME, "p2", "p3"])
            and (my_role != "seer" or cards[CHECKED] == "werewolf")
        ):
            return list(cards.values())


def choose(seat, prompt, night, my_role, hidden):
    actions = {action["actionType"]: action for action in prompt["actions"]}
    victim = KILLED if night == 1 else KILLED_LATER
    if "DAY_VOTE" in actions:
        return "DAY_VOTE", {"targetId": EXECUTED}
    if "NIGHT_WOLF_KILL" in actions:
        return "NIGHT_WOLF_KILL", {"targetId": victim}
    if seat == ME and my_role == "seer" and "NIGHT_SEER_CHECK" in actions:
        return "NIGHT_SEER_CHECK", {"targetId": CHECKED}
    if "NIGHT_WITCH_POISON" in actions and seat != ME and hidden.random() < 0.5:
        return "NIGHT_WITCH_POISON", {"targetId": victim}
    if any("WITCH" in action for action in actions):
        return "NIGHT_SKIP", {}
    # Whatever else is done at night spares the doomed, and ties nobody to them or to me.
    rng = random.Random(night) if seat == ME else hidden
    action = prompt["actions"][0]
    while True:
        data = example(action["schema"], rng)
        barred = (*DOOMED, ME) if "lovers" in data else DOOMED
        if not any(f"'{other}'" in str(data) for other in barred):
            return action["actionType"], data


def watch(start_game, viewer, my_role, seed, dawns=2, moves=None):
    """Until that dawn, or for so many moves."""
    hidden = random.Random(seed)
    game = start_game(
        game="werewolf",
        roles=deal(my_role, hidden),
        shuffle=False,
        options={"captainEnabled": False},
    )
    observer = Observer(game, viewer)
    for made in count():
        observer.look()
        while not (turn := turn_in(view := game.overview())):
            assert run_jobs()
        night = view["table"]["round"]
        if made == moves or (night == dawns and view["phase"] != "night"):
            break
        if view["phase"] == "day_discussion":
            game.act("dm", view["extras"][1]["actions"][0]["actionType"])
            continue
        game.act(turn[0], *choose(*turn, night, my_role, hidden))
    observer.look()
    return observer


@pytest.mark.parametrize(
    ("seed", "viewer", "my_role"),
    [
        (1, ME, "villager"),
        (2, ME, "werewolf"),
        pytest.param(3, ME, "seer", marks=pytest.mark.slow),
        pytest.param(4, ME, "witch", marks=pytest.mark.slow),
        pytest.param(5, ME, "piper", marks=pytest.mark.slow),
        (6, SCREEN, "villager"),
    ],
)
@pytest.mark.slow
def test_twin_games_give_a_viewer_the_same_bytes(start_game, seed, viewer, my_role):
    one, twin = (watch(start_game, viewer, my_role, f"{seed}{side}") for side in "ab")
    assert one.game.view("dm")["table"]["seats"] != twin.game.view("dm")["table"]["seats"]
    assert len(one.seen["html stream"]) > 10
    assert one.channels_differing_from(twin) == set()


@pytest.mark.parametrize(
    ("fault", "caught_in"),
    [
        ("show_the_dms_table", ALL_CHANNELS),
        ("ignore_audiences", ALL_CHANNELS),
        ("share_private_lines", {"html", "html stream"}),
        ("share_a_private_region", {"html stream"}),
        ("push_on_every_move", PUSHED_CHANNELS),
        pytest.param("count_moves_in_the_etag", {"json", "long poll"}, marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_twin_games_catch_a_planted_leak(start_game, plant, fault, caught_in):
    plant(fault)
    # These show only at dawn, when one night has had more moves than the other.
    tells_of_moves = fault in ("push_on_every_move", "count_moves_in_the_etag")
    until = {"dawns": 1} if tells_of_moves else {"moves": 4}
    one, twin = (watch(start_game, ME, "villager", seed, **until) for seed in (1, 2))
    assert one.channels_differing_from(twin) == caught_in


def marked_night(start_game, *viewers):
    """The only private text is whispers and notes, so keys and event kinds serve as markers too."""
    roles = ["cupid", "villager", "werewolf", "piper", "seer", "villager", "villager"]
    game = start_game(
        game="werewolf", roles=roles, shuffle=False, options={"loversNightChat": True}
    )
    observers = [Observer(game, viewer) for viewer in viewers]
    game.act("p2", "SAVE_NOTES", {"text": "MARK-notes"})
    game.act("p1", "NIGHT_CUPID_LINK", {"lovers": ["p2", "p3"]})
    for move in [
        ("p5", "NIGHT_SEER_CHECK", {"targetId": "p3"}),
        ("p3", "NIGHT_WOLF_KILL", {"targetId": "p7"}),
        ("p2", "LOVERS_CHAT", {"text": "MARK-whisper"}),
        ("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p1", "p6"]}),
    ]:
        game.act(*move)
        for observer in observers:
            observer.look()
    game.next_prompt()
    for observer in observers:
        observer.look()
    return observers


MAY_SEE = {
    "MARK-notes": {"p2"},
    "MARK-whisper": {"p2", "p3"},
    "piperCharmedIds": {"p4"},
    "piperLastCharmedIds": {"p4"},
    "piper_charm_applied": {"p4"},
    "wolf_voted": {"p3"},
    "wolf_kill": set(),
    "seer_checked": {"p5"},
}


def test_each_marker_reaches_its_own_seats_and_no_other(start_game):
    observers = marked_night(start_game, "p1", "p2", "p3", "p4", "p5", "p6", SCREEN)
    for marker, seats in MAY_SEE.items():
        assert {o.viewer for o in observers if o.channels_showing(marker)} == seats, marker


@pytest.mark.slow
def test_markers_catch_a_planted_leak(start_game, plant):
    plant("ignore_audiences")
    [bystander] = marked_night(start_game, "p6")
    assert bystander.channels_showing("MARK-whisper") == ALL_CHANNELS
