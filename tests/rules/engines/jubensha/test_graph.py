from itertools import combinations

import pytest

from rules.engines.core.draws import Draws
from rules.engines.jubensha.graph import Person, Tie, lay_out, wrap
from tests.rules.engines.jubensha.table import Table, case

LABELS = ("叔侄", "欠了他一大笔钱", "同门，去年当众翻了脸", "old business partners")


def crowd(size, name="某某人"):
    return tuple(
        Person(f"{name}{'甲乙丙丁戊己庚辛壬癸'[i % 10]}{i // 10 or ''}", "role")
        for i in range(size)
    )


def assert_legible(graph, ties):
    labelled = [edge for edge in graph.edges if edge.label]
    boxes = [node.box for node in graph.nodes] + [edge.label for edge in labelled]
    assert not any(one.touches(two, margin=0) for one, two in combinations(boxes, 2))
    for box in boxes:
        assert 0 <= box.x <= graph.width - box.width
        assert 0 <= box.y <= graph.height - box.height
    assert len(labelled) + len(graph.footnotes) == len(ties)


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("size", range(4, 11))
def test_ties_to_one_victim_are_all_labelled_in_the_picture(size, label):
    people = (Person("死者", "victim"), *crowd(size - 1, name="某某"))
    ties = tuple(Tie("死者", person.name, label) for person in people[1:])
    graph = lay_out(people, ties)
    assert_legible(graph, ties)
    assert graph.footnotes == ()


@pytest.mark.parametrize("name", ["某", "A very long name indeed "])
@pytest.mark.parametrize("size", [2, 4, 5, 7, 10, 20])
def test_in_a_tangle_nothing_collides_and_no_label_is_lost(size, name):
    people = crowd(size, name)
    pairs, _draws = Draws("tangle").shuffled(list(combinations(people, 2)))
    ties = tuple(Tie(a.name, b.name, LABELS[i % 4]) for i, (a, b) in enumerate(pairs[: 2 * size]))
    assert_legible(lay_out(people, ties), ties)


def test_a_pair_shares_one_line_and_a_tie_to_oneself_is_a_footnote():
    people = (Person("A", "role"), Person("B", "role"))
    graph = lay_out(people, (Tie("A", "B", "x"), Tie("B", "A", "y"), Tie("A", "A", "z")))
    assert [row.text for edge in graph.edges for row in edge.label.rows] == ["x / y"]
    assert graph.footnotes == (Tie("A", "A", "z"),)


def test_the_graph_holds_roles_the_victim_and_outsiders():
    script = case()
    script["scene"]["relations"].append({"source": "Bram", "target": "His aunt"})
    nodes = Table(script).view("p1")["table"]["setting"]["graph"]["nodes"]
    kinds = {node["person"]["name"]: node["person"]["kind"] for node in nodes}
    roles = dict.fromkeys(("Ada", "Bram", "Cleo"), "role")
    assert kinds == {**roles, "The Keeper": "victim", "His aunt": "other"}


def test_wrapping_keeps_words_whole_and_commas_off_the_start_of_a_line():
    assert wrap("old business partners", 5) == ("old", "business", "partners")
    assert wrap("一二三，四", 3) == ("一二", "三，四")


def test_a_crowded_picture_grows_taller_rather_than_drop_a_label():
    people = (Person("死者", "victim"), *crowd(6, name="某"))
    star = tuple(Tie("死者", person.name, "师徒，昨晚大吵过一架") for person in people[1:])
    ties = (*star, Tie("某甲", "某乙", "从小一起长大的"), Tie("某丙", "某丁", "合伙开过一家店"))
    graph = lay_out(people, ties)
    assert graph.footnotes == ()
    assert graph.height > lay_out(people, star).height
