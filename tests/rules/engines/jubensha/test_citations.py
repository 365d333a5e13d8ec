import re

import pytest

from rules.engines.core.actors import DM
from rules.engines.jubensha.names import by_title
from rules.engines.jubensha.script import Clue
from tests.rules.engines.jubensha.bot.stage import FERRY, SUMMER, Stage

TITLES = {"c1": "地磅", "c2": "红纸", "k1": "Rope", "c3": "", "knife": "Blade", "3": "Third"}
CLUES = {key: Clue(id=key, title=title) for key, title in TITLES.items()}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("按 c2、c1 的顺序念", "按「红纸」、「地磅」的顺序念"),
        ("见c1。", "见「地磅」。"),
        ("Read k1 first (k1).", "Read “Rope” first (“Rope”)."),
    ],
)
def test_a_clue_cited_by_id_is_shown_by_title(written, shown):
    assert by_title(written, CLUES) == shown


@pytest.mark.parametrize("text", ["c12 abc1 c1x", "c3 has no title", "a knife at 3"])
def test_what_only_looks_like_a_citation_is_left(text):
    assert by_title(text, CLUES) == text


@pytest.mark.parametrize("path", [SUMMER, FERRY], ids=lambda path: path.stem)
def test_the_dms_notes_and_the_proof_show_no_clue_id(path):
    stage = Stage(path)
    desk = stage.engine.view(stage.state, DM).table.desk
    prose = (desk.briefing, desk.truth, desk.reveal_steps, [clue.supports for clue in desk.clues])
    assert "「" in desk.truth.key_facts[0]
    assert not re.search(r"c\d", str(prose))
