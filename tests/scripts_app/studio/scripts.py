"""A script with a marker, MARK_owner_field, in everything that is not for everyone."""

import io
import re

from PIL import Image

from scripts_app import drafts
from scripts_app.publishing import publish
from tests.scripts_app.scripts import attach

SEATS = ["p0", "p1", "p2"]
EDITOR_PAGES = ["preview", "preview/frame", "books", "map", "print", "plays"]


def marked(**meta):
    def dm(*fields):
        return {field: f"MARK_dm_{field}" for field in fields}

    def dm_lists(*fields):
        return {field: [f"MARK_dm_{field}"] for field in fields}

    roles = [
        {"id": seat, "name": f"角色{seat}", "public": f"人人知道的{seat}"}
        | {f: f"MARK_{seat}_{f}" for f in ("now", "private", "secret", "play", "cover_story")}
        | {f: [f"MARK_{seat}_{f}"] for f in ("knows", "goals")}
        | {"acts": [{"phase": "search", "title": "第二幕", "text": f"MARK_{seat}_act"}]}
        for seat in SEATS
    ]
    return {
        "meta": {"title": "记号", "genre": "deduction", **meta} | dm_lists("red_herrings"),
        "scene": {
            "place": "一间屋",
            "setup": "有人死在 Lighthouse 里。",
            "victim": {"name": "老周", "time_window": ["23:30", "00:30"]},
            "relations": [{"from": "角色p0", "to": "老周", "label": "师徒"}],
        }
        | dm_lists("party"),
        "roles": roles,
        "truth": {"culprit": "p2"}
        | dm("narrative")
        | dm_lists("key_facts", "misdirections", "after")
        | {"timeline": [{"who": "p2", "at": "23:50"} | dm("doing") | dm_lists("witness")]},
        "clues": [
            {"id": "c1", "title": "钥匙", "text": "MARK_clue_key"} | dm("supports"),
            {"id": "c2", "title": "字条", "text": "MARK_p1_note", "holder": "p1"} | dm("supports"),
        ],
        "emotional": [{"reveal_at": "reveal"} | dm("setup", "channel", "object")],
        "phases": [
            {"id": "self-intro", "name": "自述", "rule": "各自说说", "minutes": 5},
            {"id": "search", "name": "搜证", "rule": "找找看"},
            {"id": "reveal", "name": "复盘"} | dm("rule"),
        ],
        "briefing": {"steps": [dm("at", "detail")]} | dm_lists("limits") | dm("tone"),
        "audit": dm_lists("focus"),
        "reveal": dm_lists("steps") | {"questions": ["你会原谅他吗？"]},
        "liberty_to_slip": [f"{seat}：MARK_{seat}_slip" for seat in SEATS],
    }


def owners(html):
    return set(re.findall(r"MARK_([a-z0-9]+)_", html))


def published(document):
    script = drafts.store(document)
    publish(script)
    return script


def with_pictures(document):
    """The first role and the first clue each get one."""
    document["roles"][0]["picture"], document["clues"][0]["picture"] = "face.png", "key.png"
    script = drafts.store(document)
    for name, colour in (("face.png", "teal"), ("key.png", "orange")):
        data = io.BytesIO()
        Image.new("RGB", (400, 300), colour).save(data, "PNG")
        attach(script, name, data.getvalue())
    script.refresh_from_db()
    return script


def url(script, page):
    return f"/studio/scripts/{script.pk}/{page}/"
