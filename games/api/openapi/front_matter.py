"""What the document says before its routes: how to send a token, and where to start."""

from typing import Any

BEARER = "bearer"
# A browser of the document shows these groups first, and the content's groups after them.
FIRST_GROUPS = {
    "sessions": "Open a table, read its view, answer its prompts and follow its stream.",
    "games": "What can be played.",
    "rooms": "Find a table by its room code.",
    "tokens": "An account's tokens.",
}


def add_front_matter(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """A postprocessing hook."""
    result["components"]["securitySchemes"] = {
        BEARER: {
            "type": "http",
            "scheme": "bearer",
            "description": "An account's token, from `tableside issue_token NAME`,"
            " or a DM's or a seat's, from `POST sessions/`.",
        }
    }
    result["tags"] = [{"name": name, "description": about} for name, about in FIRST_GROUPS.items()]
    return result
