"""Records every byte that one viewer is sent, by channel."""

import hashlib
import re

from games.reads.access import Access
from games.web.pages import Page
from tests.in_process import Browser
from tests.rest import bearer

SCREEN = "screen"
ALL_CHANNELS = {"html", "json", "html stream", "json stream", "long poll"}
PUSHED_CHANNELS = {"html stream", "json stream", "long poll"}
RANDOM_TOKEN = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|\b[0-9a-f]{16,20}\b")
# Not a picture's digest, which is as long but all hex.
CSRF_TOKEN = re.compile(r"\b(?![0-9a-f]{64})[A-Za-z0-9]{64}\b")


class Observer:
    def __init__(self, game, viewer):
        self.game, self.viewer, self.browser = game, viewer, Browser()
        self.room_code = game.overview()["room_code"]
        self.page = f"/t/{game.id}/{'screen' if viewer == SCREEN else 'seat'}/"
        self.streams, self.seen, self.tokens = {}, {}, {}
        self.last_view = None
        if viewer == SCREEN:
            self.polls = self.browser.open_long_poll(f"{game.url}/screen/view/")
        else:
            self.browser.get(game.join_urls[viewer])
            self.polls = self.browser.open_long_poll(
                f"{game.url}/view/", bearer(game.tokens[viewer])
            )
            self.streams["json stream"] = self.browser.open_stream(
                f"{game.url}/stream/", headers=bearer(game.tokens[viewer])
            )
        neighbour = next(seat for seat in game.seats if seat != viewer)
        beside = [
            (Access.dm(game.id), Page("dm", "")),
            (Access.seat(game.id, game.tokens[neighbour]), Page("seat", "")),
        ]
        self.streams["html stream"] = self.browser.open_stream(f"{self.page}stream/", beside)

    def look(self):
        """Call after every move. A reload that shows nothing new is not recorded."""
        for channel, stream in self.streams.items():
            if news := stream.news():
                self.seen.setdefault(channel, []).append(self._scrub(news))
        if news := self.polls.news():
            text = _name_the_digest(news, of=news.partition(" ")[2])
            self.seen.setdefault("long poll", []).append(self._scrub(text))
        for channel, text in self._fetch().items():
            seen, text = self.seen.setdefault(channel, []), self._scrub(text)
            if text not in seen[-1:]:
                seen.append(text)

    def channels_showing(self, text):
        return {channel for channel, seen in self.seen.items() if any(text in s for s in seen)}

    def channels_differing_from(self, twin):
        return {channel for channel, seen in self.seen.items() if seen != twin.seen[channel]}

    def _fetch(self):
        fetched = {
            "html": self.browser.get(self.page).text + self.browser.get(f"{self.page}log/").text
        }
        if self.viewer != SCREEN:
            game, viewer = self.game, self.viewer
            refusal = game.attempt(viewer, "NIGHT_VIGILANTE_KILL", {"targetId": "p0"})
            replies = (self._revalidated_view(), game.get(viewer, "log/"), refusal)
            text = "\n".join(f"{r.status_code} {r.headers} {r.text}" for r in replies)
            fetched["json"] = _name_the_digest(text, of=self.last_view.text)
        return fetched

    def _revalidated_view(self):
        headers = bearer(self.game.tokens[self.viewer])
        if self.last_view:
            headers["If-None-Match"] = self.last_view.headers["ETag"]
        reply = self.browser.get(f"{self.game.url}/view/", headers=headers)
        if reply.status_code == 304:
            assert reply.headers["ETag"] == headers["If-None-Match"]
        else:
            assert not self.last_view or reply.headers["ETag"] != headers["If-None-Match"]
            self.last_view = reply
        return self.last_view

    def _scrub(self, text):
        """Random tokens are numbered, not blanked, so that a change of token still shows."""
        text = CSRF_TOKEN.sub("csrf", text.replace(self.room_code, "ROOM"))
        return RANDOM_TOKEN.sub(
            lambda m: f"#{self.tokens.setdefault(m[0], len(self.tokens))}", text
        )


def _name_the_digest(text, of):
    """An ETag that the viewer could work out from the view tells nothing. Any other is compared."""
    return text.replace(hashlib.sha256(of.encode()).hexdigest()[:32], "digest of the view")
