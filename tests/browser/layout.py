"""Checks of how a table's pages are laid out, and a count of taps."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.accessibility import faults_of
from tests.browser.room import LAPTOP, PHONE, SMALL_TABLET, TV, UPRIGHT_TABLET

_RING_FAULTS = """() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const seats = [...document.querySelectorAll(".ring .at")]
    .map(seat => [seat.dataset.pick, seat.getBoundingClientRect()]);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return seats.flatMap(([id, box], index) => [
    ...(box.bottom > stage.bottom || box.right > stage.right ? [`${id} runs off the stage`] : []),
    ...seats.slice(0, index).filter(other => meet(box, other[1]))
      .map(([it]) => `${id} covers ${it}`),
  ]);
}"""
# Its distance from the right and from the bottom of the screen.
_MAIN_STEP = """() => {
  const step = [...document.querySelectorAll("#live-step :is(.primary, .on-phones)")]
    .find(each => each.checkVisibility());
  const box = step.getBoundingClientRect();
  return [Math.round(innerWidth - box.right), Math.round(innerHeight - box.bottom)];
}"""
_CUT_OFF = """() => [...document
  .querySelectorAll(".to-do, .tabs, .tabs button, .heading h1, .pick b")]
  .filter(each => each.scrollWidth > each.clientWidth + 1
    || (each.matches(".to-do") && each.scrollHeight > each.clientHeight + 1))
  .map(each => each.outerHTML.slice(0, 80))"""
_CUT_NAMES = """() => [...document.querySelectorAll(".token .name, .pick small, .heading small")]
  .filter(each => each.scrollWidth > each.clientWidth + 1
    || each.scrollHeight > each.clientHeight + 4)
  .map(each => each.textContent)"""
CORNER = [16, 16]
_COUNT_TAPS = """document.addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps || 0) + 1;
}, true)"""


def check_page(*pages):
    for page in pages:
        faults = faults_of(page, touch=page.viewport_size != TV)
        if page.locator(".ring").count():
            faults += page.evaluate(_RING_FAULTS)
        assert not faults, faults


def check_tablet(dm):
    """Both ways up. The main step must be in the bottom right corner."""
    for size in (UPRIGHT_TABLET, SMALL_TABLET):
        dm.set_viewport_size(size)
        check_page(dm)
        if dm.locator("#live-step").count():
            assert (found := dm.evaluate(_MAIN_STEP)) == CORNER, found


def check_uncut(page):
    """The tabs, the heading and the whole of the DM's step show with no scrolling."""
    assert not (cut := page.evaluate(_CUT_OFF)), (page.viewport_size, cut)


def check_names(phone):
    """Every player's name that is on show can be read to its end."""
    expect(phone.locator(".token .name.long").last).to_be_attached()
    assert not (cut := phone.evaluate(_CUT_NAMES)), cut


def check_step_fits(dm):
    """On whatever the DM may host from."""
    for size in (PHONE, LAPTOP, UPRIGHT_TABLET, SMALL_TABLET):
        dm.set_viewport_size(size)
        check_uncut(dm)
        assert (found := dm.evaluate(_MAIN_STEP)) == CORNER, (size, found)


def count_taps(page):
    page.add_init_script(_COUNT_TAPS)
    page.evaluate(_COUNT_TAPS)
    return page


@contextmanager
def taking(page, taps):
    """Asserts how often the page, which `count_taps` has prepared, is touched meanwhile."""
    page.evaluate("sessionStorage.taps = 0")
    yield
    assert (counted := int(page.evaluate("sessionStorage.taps"))) == taps, counted
