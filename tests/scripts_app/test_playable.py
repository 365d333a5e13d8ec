from scripts_app.playable import playable
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, UNTIDY, read


def test_the_engine_gets_each_value_under_its_own_name():
    script = playable(read(LIGHTHOUSE))
    assert script.scene.victim.age == "60"
    assert script.scene.relations[0].model_dump() == {
        "source": "守塔人",
        "target": "阿海",
        "label": "师徒",
    }
    assert [role.id for role in script.roles] == ["p0", "p1"]
    assert (script.truth.culprits, script.truth.timeline[0].at) == (("p1",), "22:10")
    assert script.asides == ()


def test_other_shapes_become_the_one_that_play_needs():
    script = playable(read(UNTIDY))
    role = script.roles[0]
    assert (script.meta.genre, script.meta.difficulty, role.player) == (
        "drama",
        "standard",
        "human",
    )
    assert (role.now, role.secret, role.knows) == ("", "欠债\n偷油", ("只有一条",))
    assert role.goals == ("目标: 活下去", "two\nlines\n")
    assert script.clues[0].text == "   21:00   进\n21:30      出\n"
    assert [moment.witness for moment in script.truth.timeline] == [("一只猫",)]
    assert [line.object for line in script.emotional] == ["旧船票"]
    assert [(phase.id, phase.name) for phase in script.phases] == [("phase-1", "自述")]
    assert [step.detail for step in script.briefing.steps] == ["入座: 先寒暄", "念信"]
    assert script.style.lines == ("雾大得很",)


def test_slips_written_as_one_block_or_mapping_are_parted_by_seat():
    assert playable(read(UNTIDY)).liberty_to_slip == ("p0 会多嘴", "p1 会沉默")
    by_role = read(LIGHTHOUSE + "liberty_to_slip: {p0: 多嘴, p1: 沉默}")
    assert playable(by_role).liberty_to_slip == ("p0: 多嘴", "p1: 沉默")


def test_unknown_keys_are_set_aside_for_the_dm_and_reach_no_public_field():
    script = playable(read(UNTIDY))
    assert {aside.path: aside.text for aside in script.asides} == {
        "scene.relations.1": "两人是旧识",
        "roles.p0.nickname": "海哥",
        "emotional.object_text": "单程",
        "briefing.tone": "轻一点",
        "world_facts.2": "fact: 灯塔有后门\nnote: SECRET-door",
        "house_rules": "seats:\n1\n2.5\ntrue\ndeep:\ner: kept",
    }
    assert script.world_facts == ("渡船九点停",)


def test_the_keys_of_format_1_1_reach_the_engine_with_digests_for_file_names():
    script = playable(read(HARBOUR), {"rope.png": "d1"})
    role, phase = script.roles[0], script.phases[0]
    assert (role.nicknames, role.cover_story, role.picture) == (("海哥",), "一直在船上", "")
    assert [(act.phase, act.title) for act in role.acts] == [("hunt", "第二幕"), ("last", "第三幕")]
    assert [(clue.picture, clue.place, clue.phase, clue.holder) for clue in script.clues] == [
        ("d1", "码头", "hunt", ""),
        ("", "", "", "p1"),
    ]
    assert (phase.action_points, phase.minutes, phase.private_talks) == (2, 10, True)
    assert (script.truth.culprits, script.scene.victim.nicknames) == (("p0", "p1"), ("老大",))
    assert [aside.path for aside in script.asides] == ["roles.p0.acts.1.mood"]
