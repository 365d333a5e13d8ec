import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rules.common.errors import Unreadable
from scripts_app.format.json_schema import json_schema
from scripts_app.provider import BUNDLED
from tests.samples import SAMPLE_SCRIPTS
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, UNTIDY, load, read

validator = Draft202012Validator(json_schema())


@pytest.mark.slow
def test_the_published_schema_is_valid_and_current():
    published = json.loads((Path(__file__).parents[3] / "docs/script.schema.json").read_bytes())
    Draft202012Validator.check_schema(published)
    assert published == json_schema(), "Run: manage.py script_schema > docs/script.schema.json"


@pytest.mark.parametrize(
    "path", [*SAMPLE_SCRIPTS, *sorted(BUNDLED.glob("*.yml"))], ids=lambda path: path.stem
)
def test_each_sample_and_bundled_script_validates(path):
    validator.validate(read(path.read_text("utf-8")))


@pytest.mark.parametrize("text", [LIGHTHOUSE, HARBOUR, UNTIDY], ids=["1.0", "1.1", "untidy"])
def test_every_shape_that_the_importer_takes_validates(text):
    validator.validate(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "meta: {players: four}",
        "meta: {title: [a]}",
        "roles: [a]",
        "roles: [{acts: [{phase: [a]}]}]",
        "roles: []\nphases: [{action_points: -1}]",
        "roles: []\nphases: {private_talks: maybe}",
        "roles: []\ntruth: {culprit: {p0: a}}",
        "name: a web service",
    ],
)
def test_a_wrong_type_fails_the_schema_as_it_fails_the_importer(text):
    assert not validator.is_valid(load(text))
    with pytest.raises(Unreadable):
        read(text)
