"""One of everything on a running site, so that generated requests get past 404."""

import re
from functools import cached_property

from tests.games.tables import FIXED
from tests.rest import RestGame, bearer
from tests.running import eventually
from tests.scripts_app.scripts import picture, sound


class Stock:
    def __init__(self, site, token, name):
        self.site, self.token, self.name = site, token, name
        self.ids = {"games": "piper-12"}
        self.names = {"name_zh": name, "name_en": name}
        self.add("tokens", name=name, scopes=["host"])
        self._add_script()
        self.ids["kits"] = self.new_kit()
        self._add_tables()
        self._add_werewolf()
        self._add_audit()
        self._add_club()

    def call(self, method, route, **request):
        headers = bearer(self.token) | ({"If-Match": "*"} if method == "PUT" else {})
        reply = self.site.http.request(method, f"/api/v1/{route}", headers=headers, **request)
        assert reply.is_success, reply.text
        return reply.json()

    def add(self, kind, /, **body):
        made = self.call("POST", f"{kind}/", json=body)
        self.ids[kind] = made["id"]
        return made

    def path_parameters(self, path):
        kind, *rest = path.removeprefix("/api/v1/").split("/")
        if kind == "results" and kind not in self.ids:
            self.ids[kind] = self.result_of(self.ended)
        assert "{id}" not in path or kind in self.ids, f"Add one of {kind}/ to the stock"
        values = {"id": self.ids.get(kind), "game": "werewolf", "seat": "p2", "code": self.code}
        values |= {"number": 1, "snapshot": self.snapshot, "name": "a.png", "digest": self.digest}
        if "sounds" in rest:
            values |= {"name": "a.wav", "digest": self.sound}
        if "cover" in rest:
            values |= {"game": "jubensha", "id": self.ids["scripts"]}
        if kind == "kits" and "pictures" in rest:
            values["digest"] = self.kit_picture()
        elif kind == "sessions" and {"recap", "again"} & set(rest):
            values["id"] = self.ended
        elif kind == "sessions" and {"view", "log", "actions", "pictures", "sounds"} & set(rest):
            values["id"] = self.playing
        elif kind == "sessions" and {"narration", "take-over"} & set(rest):
            values["id"] = self.with_no_dm
        return {name: values[name] for name in re.findall(r"{(\w+)}", path)}

    def references(self, path):
        """Keys of a body that must name something, for the rest of it to be looked at."""
        audit, game = {"audit": self.ids["audits"]}, {"game": self.ids["card-games"]}
        return {
            "audit-cells": {"chain": self.ids["audit-chains"], "layer": self.name},
            "audit-scenarios": {"chain": self.ids["audit-chains"]},
            "audit-chains": audit,
            "audit-findings": audit,
            "audit-notes": audit,
            "card-factions": game,
            "cards": game,
            "balance-runs": {"board": "starter-6", "games": 1},
            "scenarios": {"role": "seer"},
        }.get(path.split("/")[3], {})

    @cached_property
    def ended(self):
        game = RestGame(self.site.http, self.token, game="werewolf", board="starter-6")
        game.play_out()
        return game.id

    def result_of(self, session):
        return self.call("GET", f"results/?session={session}")["results"][0]["id"]

    def _add_club(self):
        self.add("members", name=self.name)
        # In a season and of a member that are not deleted before it.
        kept = self.call("POST", "seasons/", json={"name": "旧赛季"})["id"]
        member = self.call("POST", "members/", json={"name": f"{self.name} 2"})["id"]
        body = {"member": member, "points": 1, "reason": self.name}
        self.ids["adjustments"] = self.call("POST", f"seasons/{kept}/adjustments/", json=body)["id"]
        season = self.add("seasons", name=self.name, shared=True)
        self.screen_key = season["screen_path"].split("/")[2]

    def kit_picture(self):
        kit = f"kits/{self.ids['kits']}/"
        eventually(lambda: self.call("GET", kit)["state"] == "ready")
        files = self.call("GET", f"{kit}files/")["files"]
        return next(digest for file in files for digest in file["assets"])

    def _add_script(self):
        document = self.call("GET", "scripts/1/")["document"]
        document["roles"][0]["picture"] = "a.png"
        document["meta"]["cover"] = "a.png"
        document["sounds"] = [{"file": "a.wav"}]
        url = f"scripts/{self.add('scripts', document=document)['id']}"
        self.digest = self.call("PUT", f"{url}/pictures/a.png/", content=picture())["digest"]
        self.sound = self.call("PUT", f"{url}/sounds/a.wav/", content=sound())["digest"]
        self.call("POST", f"{url}/publish/")
        self.snapshot = self.call("GET", f"{url}/snapshots/")["results"][0]["id"]

    def new_kit(self):
        books = {f"{self.name}/角色/{name}.txt": ("a", name.encode()) for name in ("周岚", "许川")}
        books[f"{self.name}/地图.png"] = ("a", picture())
        return self.call("POST", "kits/", files=books)["id"]

    def _add_tables(self):
        story = self.add("sessions", game="jubensha", script=self.ids["scripts"], ai_seats=[])
        self.playing, self.code = story["id"], story["room_code"]
        play = {"actionType": "PLAY_SOUND", "actionData": {"soundId": "s1"}}
        self.call("POST", f"sessions/{self.playing}/actions/", json=play)
        self.with_no_dm = self.add("sessions", **FIXED, auto_host=True)["id"]
        lobby = self.add("sessions", game="werewolf", board="starter-6", lobby=True)["id"]
        self.seat_token = self.call("POST", f"sessions/{lobby}/seats/p5/reissue/")["token"]

    def _add_werewolf(self):
        self.add("roles", id=self.name, team="village", abilities=[], **self.names)
        self.add("boards", **self.call("GET", "boards/starter-6/") | {"id": self.name})
        self.add("balance-runs", board="starter-6", games=1, players="random")
        scenario = self.call("GET", "scenarios/")["results"][0]
        self.add("scenarios", **scenario | {"role": "seer", "number": len(self.name)})

    def _add_audit(self):
        game = self.add("card-games", engine_id=self.name, **self.names)["id"]
        self.add("card-factions", game=game, engine_id="faction", **self.names)
        self.add("cards", game=game, engine_id="card", **self.names)
        audit = self.add("audits", title=self.name)["id"]
        self.add("audit-layers", name=self.name)
        self.add("audit-dimensions", code=f"D9{len(self.name)}", **self.names)
        chain = self.add("audit-chains", audit=audit, card_key="card", title="链")["id"]
        self.add("audit-cells", chain=chain, layer=self.name)
        source = self.call("GET", "audit-scenarios/bundled/")[0]["source"]
        # Of a chain of its own, which is not deleted before it.
        other = self.call("POST", "audit-chains/", json={"audit": audit, "card_key": "other"})["id"]
        self.add("audit-scenarios", chain=other, source=source)
        self.add("audit-findings", audit=audit, problem="问题")
        self.add("audit-notes", audit=audit, title="备注")
