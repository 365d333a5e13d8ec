"""What the host needs from the app that keeps a game's content."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from rules.common.downloads import Download
from rules.engines.core.wording import Wording, _

# A piece of bundled content: its name, and what loads it. A site loads each piece once, so an
# upgrade brings the new ones, and what an editor deleted stays deleted.
Bundle = tuple[str, Callable[[], object]]

CLUB, CASUAL = "club", "casual"
STYLES = {CLUB: _("Club rules"), CASUAL: _("Casual rules")}


@dataclass(frozen=True)
class Listing:
    """Something to play, described with no spoilers."""

    id: str
    title: Wording
    seats: int
    summary: Wording = ""
    tags: tuple[Wording, ...] = ()
    minutes: int | None = None
    # A picture's digest.
    cover: str = ""
    # A key of `STYLES`, in a game that is played both ways.
    style: str = ""


@dataclass(frozen=True)
class Frozen:
    """A copy of content for one session to keep. Later edits do not touch it."""

    # The listing that it came from, if any.
    source: str
    title: Wording
    content: dict[str, Any]
    # Cards in seat order, where the request fixed them.
    deal: tuple[str, ...] | None = None


@dataclass(frozen=True)
class IdList:
    """A request's list of ids, for content that is no listing."""

    key: str
    meaning: str
    # 2 for a list of lists.
    depth: int = 1


class ContentProvider(Protocol):
    # The key of a request that holds a listing's id, such as "board".
    listing_key: str
    id_lists: Sequence[IdList]

    def listings(self) -> Sequence[Listing]: ...

    def first_to_try(self) -> str | None:
        """The id of a listing that suits one newcomer playing alone, in the active language."""

    def freeze(self, request: Mapping[str, Any]) -> Frozen:
        """Content for a request shaped like the body of `POST sessions/`. Raises Refused."""

    def picture(self, digest: str) -> tuple[bytes, str] | None:
        """A picture's bytes and content type. The caller decides who may see it."""

    def sound(self, digest: str) -> Download | None:
        """The caller decides who may hear it."""

    def delete_unused_files(self, frozen: Iterable[Mapping[str, Any]], dry_run: bool) -> int:
        """How many pictures and sounds went. `frozen` is the content that sessions still have."""

    def bundles(self) -> Iterable[Bundle]:
        """The content that ships, in order. Sites store these names, so never change one."""


class WithoutFiles:
    """For a provider whose content has no pictures or sounds."""

    def picture(self, digest: str) -> tuple[bytes, str] | None:
        return None

    def sound(self, digest: str) -> None:
        return None

    def delete_unused_files(self, frozen: Iterable[Mapping[str, Any]], dry_run: bool) -> int:
        return 0
