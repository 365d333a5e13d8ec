import pytest

from tests.browser.accessibility import faults_of
from tests.browser.room import PHONE

pytestmark = pytest.mark.slow


def test_the_audit_finds_each_kind_of_fault(browser):
    page = browser.new_page(viewport=PHONE)
    page.set_content('<button></button><div style="width: 900px">wide</div>')
    faults = "\n".join(faults_of(page))
    page.close()
    for kind in ("button-name", "small target", "scrolls sideways"):
        assert kind in faults
