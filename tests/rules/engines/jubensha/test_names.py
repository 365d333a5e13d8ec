import pytest

from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Role

NAMES = {"p1": "林默", "p10": "林默然", "p2": "Ann", "p3": "Anna", "p4": "Twin", "p5": "Twin"}
ROSTER = Roster([Role(id=seat, name=name) for seat, name in NAMES.items()], ["林默生"])


@pytest.mark.parametrize(
    ("line", "seats"),
    [
        ("p1 林默：你怕 Ann", ("p1",)),
        ("p1 小林：a nickname", ("p1",)),
        ("p10: not p1", ("p10",)),
        ("p11: no such seat", ()),
        ("p1-b: another id", ()),
        ("Ｐ１：full width", ("p1",)),
        ("**林默**：bold", ("p1",)),
        ("【林默然】longer name", ("p10",)),
        ("林默会回避这个词", ("p1",)),
        ("林默生是死者", ()),
        ("林默的母亲：someone else", ()),
        ("Ann's sister: someone else", ()),
        ("Anna: not Ann", ("p3",)),
        ("Annabel: not Anna", ()),
        ("Whoever asks about Ann: a mention", ()),
        ("p1 林默、p2 Ann：both", ("p1", "p2")),
        ("Ann and Anna: both", ("p2", "p3")),
        ("p1，Ann 问起时：a mention", ("p1",)),
        ("Twin: which one?", ()),
        ("", ()),
    ],
)
def test_a_line_is_addressed_to_the_role_that_it_starts_with(line, seats):
    assert ROSTER.addressees(line) == seats


def test_a_nickname_yields_to_a_name_and_a_shared_one_names_nobody():
    ann = Role(id="a", name="Ann", nicknames=("Boss", "Bo", "Red", "RED"))
    roster = Roster([ann, Role(id="b", name="Bo", nicknames=("Boss",))])
    assert [roster.seat_named(name) for name in ("red", "Bo", "Boss")] == ["a", "b", None]
