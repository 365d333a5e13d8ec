"""A small case, and a table to play it at without a host."""

import copy
import json

from django.utils import translation

from rules.common.translation import to_json, word
from rules.engines.core.actors import DM
from rules.engines.core.prompts import Move
from rules.engines.jubensha.engine import Jubensha

SEATS = ("p1", "p2", "p10")


def _role(seat, name, public):
    return {
        "id": seat,
        "name": name,
        "public": public,
        "now": f"<now {seat}>",
        "private": f"<private {seat}>",
        "secret": f"<secret {seat}>",
        "knows": [f"<knows {seat}>"],
        "goals": [f"<goal {seat} a>", f"<goal {seat} b>"],
        "play": f"<play {seat}>",
    }


# Every field that is not public from the start holds a <marker>.
CASE = {
    "meta": {"title": "The Lighthouse", "genre": "deduction", "red_herrings": ["<herring>"]},
    "scene": {
        "setup": "The lamp went out at nine.",
        "premise": "Nobody has left the rock.",
        "victim": {"name": "The Keeper"},
        "party": ["<party>"],
        "relations": [{"source": "The Keeper", "target": "p1", "label": "niece"}],
    },
    "roles": [
        _role("p1", "Ada", "The niece"),
        _role("p2", "Bram", "The boatman"),
        _role("p10", "Cleo", "The inspector"),
    ],
    "truth": {
        "culprits": ["p2"],
        "narrative": "<narrative>",
        "timeline": [{"at": "<at>", "who": "p2", "doing": "<doing>", "witness": ["<witness>"]}],
        "key_facts": ["<key fact>"],
        "misdirections": ["<misdirection>"],
        "after": ["<after>"],
    },
    "clues": [
        {"id": f"<id {n}>", "title": f"<title {n}>", "text": f"<text {n}>", "supports": "<proves>"}
        for n in (1, 2, 3)
    ],
    "emotional": [{"setup": "<heart>", "channel": "<channel>", "object": "<object>"}],
    "phases": [
        {"id": phase, "name": phase.title(), "rule": f"<rule {phase}>"}
        for phase in ("self-intro", "inquiry", "search", "final", "reveal")
    ],
    "briefing": {"steps": [{"at": "Inquiry", "detail": "<detail>"}], "limits": ["<limit>"]},
    "style": {"lines": ["<style>"]},
    "audit": {"focus": ["<focus>"], "authority": "<authority>"},
    "reveal": {"steps": ["<reveal step>"], "questions": ["<question 1>", "<question 2>"]},
    "world_facts": ["The tide turns at ten."],
    "liberty_to_slip": [
        "p1 Ada: <slip p1>",
        "Bram: <slip p2>, above all near Ada or p10",
        "p10: <slip p10>",
        "<slip for nobody> about p1",
    ],
    "asides": [{"path": "briefing.tone", "text": "<aside>"}],
}


def case(**changes):
    return {**copy.deepcopy(CASE), **changes}


class Table:
    def __init__(self, script=CASE, **options):
        self.engine = Jubensha({"script": script, "options": options})
        step = self.engine.setup("seed")
        self.state, self.events = step.state, list(step.events)

    def do(self, actor, action, **data):
        step = self.engine.apply(self.state, actor, Move(action, data))
        self.state = step.state
        self.events += step.events
        return self

    @property
    def prompts(self):
        return self.engine.prompts(self.state)

    @property
    def owing(self):
        return [prompt.actor for prompt in self.prompts]

    @property
    def phase(self):
        return self.engine.view(self.state, DM).phase

    def step(self):
        """The least eventful move: seats say nothing and abstain, and the DM gives no clue."""
        prompt = self.prompts[0]
        return self.do(prompt.actor, prompt.actions[-1].type)

    def until(self, phase_or_stage):
        while phase_or_stage not in (self.phase, self.state.stage):
            self.step()
        return self

    def vote(self, **targets):
        for seat, target in targets.items():
            self.do(seat, "VOTE", targetId=target)
        return self.do(DM, "NEXT_STEP")

    def view(self, viewer):
        return to_json(self.engine.view(self.state, viewer))

    def clues(self, viewer):
        return {clue["title"]: clue for clue in self.view(viewer)["table"]["clues"]}

    def search(self, seat, *places):
        for place in places:
            self.do(seat, "SEARCH", place=place)
        return self

    def share(self, seat, action, title, target=None):
        return self.do(seat, action, clueId=self.clues(seat)[title]["id"], targetId=target)

    @translation.override("en")
    def sees(self, viewer):
        """All that a host could send this viewer."""
        events = [event for event in self.events if event.audience.includes(viewer)]
        own = [prompt for prompt in self.prompts if prompt.actor == viewer]
        offered = [*own, *self.engine.extras(self.state, viewer)]
        log = [(event.kind, event.data, word(self.engine.describe(event))) for event in events]
        return json.dumps([self.view(viewer), to_json(offered), log], ensure_ascii=False)


def venue_case():
    """The case with every key of format 1.1."""
    script = case()
    for role in script["roles"]:
        seat = role["id"]
        role["cover_story"] = f"<cover {seat}>"
        role["acts"] = [
            {"phase": phase, "title": f"<act {phase} {seat}>", "text": f"<more {phase} {seat}>"}
            for phase in ("two", "one")
        ]
    script["roles"][0] |= {"nicknames": ["Addy"], "picture": "portrait"}
    script["scene"]["victim"]["nicknames"] = ["Old Tom"]
    script["phases"] = [
        {"id": "one", "name": "Morning", "action_points": 2, "minutes": 10},
        {"id": "chat", "name": "Noon", "private_talks": True},
        {"id": "two", "name": "Evening", "action_points": 1, "minutes": 10},
        {"id": "reveal", "name": "Night"},
    ]
    sources = {
        "rope": {"place": "Jetty", "picture": "<picture rope>"},
        "oar": {"place": " JETTY "},
        "log": {"place": "Tower"},
        "fuse": {"place": "Tower"},
        "lamp": {"place": "Tower"},
        "key": {"place": "Tower", "phase": "two"},
        "note": {"place": "<cellar>", "phase": "two"},
        "will": {"holder": "p1"},
        "debt": {"holder": "Bram", "phase": "chat"},
        "report": {},
    }
    script["clues"] = [
        {"id": f"<id {key}>", "title": f"<{key}>", "text": f"<text {key}>"} | source
        for key, source in sources.items()
    ]
    return script


def two_deaths():
    """Bram killed the Keeper. Cleo killed the Cook, who is found in the search."""
    script = case(truth={"narrative": "<narrative>"}, scene={})
    script["cases"] = [
        {"id": "cook", "victim": {"name": "<cook>"}, "culprits": ["p10"], "opens": "search"},
        {"id": "keeper", "victim": {"name": "The Keeper"}, "culprits": ["p2"], "phase": "inquiry"},
    ]
    script["cases"][0] |= {"narrative": "<cook story>", "suspects": ["The Pilot"]}
    script["roles"][0]["scored_goals"] = [
        {"text": "<name him>", "points": 3, "met_by": "right_vote", "case": "keeper"},
        {"text": "<keep the ring>", "points": 2},
    ]
    script["roles"][0]["questions"] = [
        {"text": "<who lied>", "choices": ["Bram", "Cleo"], "answer": "B", "points": 4}
    ]
    script["roles"][1]["scored_goals"] = [{"text": "<stay free>", "met_by": "not_accused"}]
    script["endings"] = [
        {"title": "<burn>", "text": "<ashes>", "choice": "Burn the log"},
        {"title": "<justice>", "text": "<gaol>", "verdict": "caught", "choice": "Send the log"},
        {"title": "<doubt>", "text": "<fog>"},
    ]
    return script


def locked_case():
    """The case with rules for searching, a memory and a skill."""
    script = case(phases=[{"id": "one", "action_points": 3}])
    sources = {
        "key": {"place": "Jetty"},
        "box": {"place": "Bram's hut"},
        "boot": {"place": "Bramble Lane"},
        "gold": {"place": "Vault", "cost": 2},
        "letter": {"needs": ["box", "key"]},
        "mud": {"needs": ["boot"], "cost": 2, "place": "<cellar>"},
        "deed": {"code": "1907"},
    }
    script["clues"] = [{"id": key, "title": f"<{key}>"} | more for key, more in sources.items()]
    script["roles"][0]["memories"] = [{"text": "<memory>", "words": ["silver ring"]}]
    script["roles"][1]["skills"] = [{"name": "<pickpocket>", "text": "<how>", "uses": 2}]
    return script
