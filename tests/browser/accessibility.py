"""What every page must pass: axe-core, targets fit for a finger, and no sideways scrolling."""

from pathlib import Path

from tests import needs

AXE = Path(__file__).with_name("node_modules") / "axe-core" / "axe.min.js"
LEAST_TARGET = 44

_SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(each => ["serious", "critical"].includes(each.impact))
  .flatMap(each => each.nodes.map(node => `${each.id}: ${node.html.slice(0, 160)}`))"""
# A box or radio button is tapped by its label, and a link in a sentence is exempt.
_SMALL = """least => [...document.querySelectorAll("a, button, summary, select, input, textarea")]
  .filter(each => each.checkVisibility() && getComputedStyle(each).display !== "inline")
  .map(each => (each.matches("[type=radio], [type=checkbox]") && each.labels[0]) || each)
  .filter(each => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < least)
  .map(each => `${each.offsetWidth}x${each.offsetHeight}: ${each.outerHTML.slice(0, 160)}`)"""
_TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


def faults_of(page, touch=True):
    """Each as a line. A page for a mouse, such as the admin's, leaves `touch` off."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the page's own policy would refuse a script tag.
        page.evaluate(needs.file(AXE, "`npm ci` in tests/browser").read_text() + ";0")
    # Colours are read where a transition ends.
    page.evaluate("""document.getAnimations()
      .filter(each => each.effect.getTiming().iterations !== Infinity)
      .forEach(each => each.finish())""")
    faults = page.evaluate(_SERIOUS)
    if touch:
        faults += [f"small target {each}" for each in page.evaluate(_SMALL, LEAST_TARGET)]
    if page.evaluate(_TOO_WIDE):
        faults.append("the page scrolls sideways")
    return faults
