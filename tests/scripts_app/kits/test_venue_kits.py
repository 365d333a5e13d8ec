import io
import json

import pytest
from django.core.management import call_command
from PIL import Image

from rules.engines.core.actors import DM, SCREEN
from scripts_app.provider import DIGEST, ScriptProvider
from tests.rules.engines.jubensha.table import Table
from tests.scripts_app.kits import venues
from tests.scripts_app.kits.forms import written
from tests.scripts_app.kits.steps import letters

pytestmark = pytest.mark.slow


def published(kit):
    out = io.StringIO()
    call_command("import_content", str(kit), "--publish", "--json", stdout=out)
    (row,) = json.loads(out.getvalue())
    return ScriptProvider().freeze({"script": row["id"]}).content["script"]


def shown_before_the_reveal(table, viewers):
    """Plays to the end, with every clue given out and every page turned."""
    shown = {viewer: set() for viewer in viewers}
    while table.phase not in ("reveal", "ended"):
        for viewer in viewers:
            shown[viewer].add(table.sees(viewer))
        offered = (*table.engine.owed_by(table.state, DM), *table.engine.extras(table.state, DM))
        actions = {action.type for prompt in offered for action in prompt.actions}
        if more := actions & {"TURN_PAGE", "RELEASE_ALL_CLUES"}:
            table.do(DM, min(more))
        else:
            table.step()
    table.until("ended")
    return shown


def owners_in(views, script):
    """Whose private words or pages the views hold."""
    private = {venues.SOLUTION: venues.solution(script)}
    private[venues.HANDBOOK] = [step["detail"] for step in script["briefing"]["steps"]]
    for owner, role in enumerate(script["roles"]):
        private[owner] = [role["now"], *role["secret"].splitlines()]
    text = letters([json.loads(view) for view in views])
    owners = {owner for owner, lines in private.items() if any(letters(x) in text for x in lines)}
    for digest in set(DIGEST.findall("".join(views))):
        if picture := ScriptProvider().picture(digest):
            owners.add(venues.owner_of(Image.open(io.BytesIO(picture[0]))))
    return owners - {venues.OTHER}


@pytest.mark.parametrize("make", venues.KITS, ids=lambda make: make.__name__)
def test_a_venues_kit_plays_with_its_cast_and_keeps_its_secrets(make, db, tmp_path):
    source = venues.source(venues.KITS[make])
    (kit,) = written(tmp_path / "kit", make(source)).iterdir()
    script = published(kit)

    assert script["meta"]["title"].startswith(source["meta"]["title"])
    cast = [role["name"] for role in source["roles"]]
    seats = {role["name"]: role["id"] for role in script["roles"]}
    assert sorted(role["name"] for role in script["roles"]) == sorted(cast)

    table = Table(script)
    shown = shown_before_the_reveal(table, [DM, SCREEN, *seats.values()])
    assert table.engine.result(table.state)
    for owner, name in enumerate(cast):
        assert owners_in(shown[seats[name]], source) == {owner}, name
    assert owners_in(shown[SCREEN], source) == set()
    assert owners_in(shown[DM], source) >= {venues.SOLUTION, venues.HANDBOOK}
