"""Pictures, for the viewers whose projection shows them."""

from games.reads.access import Access
from games.reads.projection import project_for
from games.registry import GAMES

# A view holds a picture's digest under this key, at any depth.
KEY = "picture"


def picture_for(access: Access, digest: str) -> tuple[bytes, str] | None:
    """Bytes and content type. A hidden picture is None like a missing one, and is not looked up."""
    view = project_for(access)
    return GAMES[view["game"]].shelf.picture(digest) if _shows(view, digest) else None


def _shows(part: object, digest: str) -> bool:
    if isinstance(part, dict):
        return part.get(KEY) == digest or any(_shows(value, digest) for value in part.values())
    return isinstance(part, list) and any(_shows(item, digest) for item in part)
