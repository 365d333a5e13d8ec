"""A seat in a real browser, whose moves go in the game's ledger."""

from urllib.parse import parse_qs

from tests.browser.room import PHONE, open_night


def phone_for(room, game, seat):
    phone = room.device(PHONE)
    phone.context.add_cookies([{"name": "seat", "value": game.tokens[seat], "url": room.url}])

    def note(request, status):
        form = parse_qs(request.post_data or "")
        if form.get("actionType", [""])[0].startswith("NIGHT_"):
            key = request.headers["idempotency-key"]
            game.ledger.note(seat, key, form["actionType"][0], status)

    phone.on("request", lambda request: note(request, None))
    phone.on("response", lambda response: note(response.request, response.status))
    phone.goto(game.page_path(seat))
    return phone


def choose(phone, action_type, value):
    """Pick and tap, whatever comes of it."""
    open_night(phone)
    phone.locator(f'[data-for="{action_type}"] [value="{value}"]:visible').first.check()
    phone.locator(f'button[value="{action_type}"]:visible').first.click()
