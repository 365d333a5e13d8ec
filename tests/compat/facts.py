"""What must still be true of a saved game. Wording and new keys are free to change."""


def facts(game):
    return {who: _seen_by(game, who) for who in game.tokens}


def _seen_by(game, who):
    view, log = game.view(who), game.get(who, "log/?limit=500").json()
    result = view["result"]
    return {
        "stage": f"{view['status']} {view['phase']}",
        "result": result and f"{result['winner']} {result['reason']}",
        "names": "|".join(seat["name"] for seat in view["seats"]),
        "notes": view.get("notes"),
        # A phone that shows a prompt during an upgrade answers it by this id afterwards.
        "prompts": " ".join(prompt["id"] for prompt in view["prompts"]),
        "log": " ".join(line["kind"] for line in log["results"]),
        "pictures": " ".join(sorted(set(_values(view, "picture")))),
    }


def _values(part, key):
    if isinstance(part, dict):
        if part.get(key):
            yield part[key]
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            yield from _values(item, key)
