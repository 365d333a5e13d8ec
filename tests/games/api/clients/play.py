"""Runs beside a client that openapi-python-client made, and makes every request through it.

It imports script.yml with cover.png, uploads a kit, plays each game, and prints the winners.
"""

import io
import json
import os
import random
import sys
import time
import zipfile
from pathlib import Path

import attrs
from tableside_client import AuthenticatedClient, models
from tableside_client.api.kits import (
    kits_create,
    kits_plan_retrieve,
    kits_plan_update,
    kits_retrieve,
)
from tableside_client.api.scripts import (
    scripts_export_retrieve,
    scripts_import_create,
    scripts_map_retrieve,
    scripts_pictures_retrieve,
    scripts_pictures_update,
    scripts_print_retrieve,
    scripts_publish_create,
)
from tableside_client.api.sessions import (
    sessions_actions_create,
    sessions_create,
    sessions_view_retrieve,
)
from tableside_client.types import File

BOOKS = {f"雨夜/角色/{name}.txt": f"你是{name}。".encode() for name in ("周岚", "许川")}
rng = random.Random(1)


def client_for(token):
    return AuthenticatedClient(sys.argv[1], token, raise_on_unexpected_status=True)


def call(operation, *path, client, **arguments):
    reply = operation.sync_detailed(*path, client=client, **arguments)
    assert reply.status_code < 300, reply.content.decode()
    check_typed(reply.parsed)
    return reply.parsed


def check_typed(value):
    """The client silently keeps a plain dict where no class fits, and keys that its class lacks."""
    assert not isinstance(value, dict), value
    if isinstance(value, list):
        for item in value:
            check_typed(item)
    elif attrs.has(type(value)) and not isinstance(value, models.ActionSchema):
        fields = attrs.asdict(value, recurse=False)
        others = fields.pop("additional_properties", None)
        assert not (fields and others), (type(value), others)
        check_typed(list(fields.values()))


def file_of(data, name=None):
    return File(io.BytesIO(data), name)


def import_script(host):
    text, cover = Path("script.yml").read_bytes(), Path("cover.png").read_bytes()
    script = call(scripts_import_create, client=host, body=file_of(text), into="new").id
    call(scripts_pictures_update, script, "cover.png", client=host, body=file_of(cover))
    stored = call(scripts_pictures_retrieve, script, "cover.png", client=host)
    assert stored.payload.read().startswith(b"\x89PNG")
    assert b"cover.png" in call(scripts_export_retrieve, script, client=host).payload.read()
    sheets = call(scripts_print_retrieve, script, client=host)
    assert [each.name for each in sheets.public.cast] == [each.book.name for each in sheets.roles]
    call(scripts_map_retrieve, script, client=host)
    call(scripts_publish_create, script, client=host)
    return script


def upload_kits(host):
    zipped, loose = io.BytesIO(), models.KitsCreateFilesBody()
    with zipfile.ZipFile(zipped, "w") as archive:
        for path, text in BOOKS.items():
            archive.writestr(path, text)
            loose[path] = file_of(text, "book.txt")
    for body in (file_of(zipped.getvalue()), loose):
        kit = call(kits_create, client=host, body=body).id
        while call(kits_retrieve, kit, client=host).state == "reading":
            time.sleep(0.1)
        plan = call(kits_plan_retrieve, kit, client=host)
        assert {role.name for role in plan.cast} == {"周岚", "许川"}
        plan.culprits = [plan.cast[0].id]
        assert call(kits_plan_update, kit, client=host, body=plan, if_match="*") == plan


def choose(schema):
    if schema.items:
        return rng.sample(schema.items.enum, rng.randint(schema.min_items, schema.max_items))
    return rng.choice(schema.enum) if schema.enum else "我没有什么可隐瞒的。"


def play(host, game, **content):
    body = models.NewSessionRequest(models.NewSessionRequestGame(game), ai_seats=[], **content)
    session = call(sessions_create, client=host, body=body)
    dm = client_for(session.dm_token)
    seats = {seat.id: client_for(seat.token) for seat in session.seats}
    while not (view := call(sessions_view_retrieve, session.id, client=dm)).result:
        if view.dm.waiting:
            prompt = view.dm.waiting[0]
            mover = seats[prompt.seat]
        elif view.prompts:
            prompt, mover = view.prompts[0], dm
        else:  # A worker is resolving the night.
            time.sleep(0.05)
            continue
        action = rng.choice([each for each in prompt.actions if not each.minor] or prompt.actions)
        blanks = action.schema.properties.additional_properties
        data = models.ActionData.from_dict({key: choose(each) for key, each in blanks.items()})
        move = models.MoveRequest(action.action_type, data, prompt_id=prompt.id)
        call(sessions_actions_create, session.id, client=mover, body=move)
    return view.result.winner


if __name__ == "__main__":
    host = client_for(os.environ["TABLESIDE_TOKEN"])
    upload_kits(host)
    winners = {
        "werewolf": play(host, "werewolf", board="starter-6"),
        "jubensha": play(host, "jubensha", script=import_script(host)),
        "smashup": play(host, "smashup", players=2),
    }
    print(json.dumps(winners))
