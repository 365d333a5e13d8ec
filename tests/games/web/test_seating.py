import re

import pytest
from django.template.loader import render_to_string

from games.templatetags.seating import ring_cell, ring_grid, to_anyone_without_a_phone


@pytest.mark.parametrize("count", range(6, 21))
def test_every_seat_has_a_cell_of_its_own_on_the_rings_edge(count):
    halves, rows = map(int, re.findall(r"\d+", ring_grid(count)))
    cells = [tuple(map(int, re.findall(r"\d+", ring_cell(n, count))[:2])) for n in range(count)]
    assert len({(row, half + step) for row, half in cells for step in (0, 1)}) == 2 * count
    assert all(1 <= row <= rows and 1 <= half < halves for row, half in cells)
    assert all(row in (1, rows) or half in (1, halves - 1) for row, half in cells)
    assert cells[0][0] == 1 and cells[count // 4][1] > halves / 2


def test_a_role_with_no_drawing_is_marked_by_its_team_and_first_character():
    def emblem(role_id):
        card = {"name": "摄梦人", "team": "village"}
        return render_to_string("games/werewolf/emblem.html", {"card": card, "role_id": role_id})

    assert re.search(r'class="emblem village".*>摄<', emblem("dreamer"))
    assert "<path" in emblem("seer") and "摄" not in emblem("seer")


def test_the_dm_signs_only_to_people_with_no_phone():
    seats = [
        {"id": "phone", "taken": True, "ai": False},
        {"id": "ai", "taken": False, "ai": True},
        {"id": "none", "taken": False, "ai": False},
    ]
    signals = [{"to": ["phone"]}, {"to": ["ai"]}, {"to": ["phone", "none"]}]
    assert to_anyone_without_a_phone(signals, seats) == signals[2:]
