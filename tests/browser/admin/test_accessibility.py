"""No main page of the admin has a serious axe-core finding, or scrolls sideways."""

import re

import pytest
from playwright.sync_api import expect

from tests.audits import GARDEN_FILE
from tests.browser.accessibility import faults_of
from tests.rules.werewolf.documents.writing import document
from tests.scripts_app.lint.cases import TEAHOUSE

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1366, "height": 768}
FLAWED_SCRIPT = TEAHOUSE.replace("players: 3", "players: 9").replace("now: ", "lately: ", 1)


class Tour:
    """Gathers the faults of every page, so that one run shows them all."""

    def __init__(self, page):
        self.page, self.faults = page, []

    def audit(self, path=None, showing="#content"):
        if path:
            assert self.page.goto(path).ok
        # Unfold hides the whole page until its script has run, and what is hidden has no faults.
        self.page.wait_for_selector(f"html:not([x-cloak]) {showing}")
        self.faults += [f"{self.page.url} {each}" for each in faults_of(self.page, touch=False)]

    def upload(self, path, text):
        self.page.goto(path)
        file = {"name": "upload.txt", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.set_input_files("[name=file]", file)
        self.page.click("#script-file button" if "script" in path else ".button-main")


def sign_in(tour, password):
    tour.audit(showing="[name=password]")
    tour.page.fill("[name=username]", "admin")
    tour.page.fill("[name=password]", password)
    tour.page.keyboard.press("Enter")
    tour.page.wait_for_selector(".front")


def visit_a_script(tour):
    page = tour.page
    tour.upload("/admin/scripts_app/script/import/", FLAWED_SCRIPT)
    tour.audit(showing=".note-error:not([hidden])")
    page.click("[name=_import]")
    tour.audit(showing=".findings")
    script = re.search(r"script/(\d+)/", page.url)[1]
    page.click("[data-tab=roles]")
    page.locator(".book-link").first.click()
    tour.audit(showing="[name=secret]")
    tour.audit("/admin/", showing=".tag-error")
    tour.audit(f"/studio/scripts/{script}/print/", showing="main")
    page.evaluate("() => { window.print = () => { document.title = 'printed' } }")
    page.get_by_role("button", name="打印").click()
    expect(page).to_have_title("printed")


def visit_werewolf(tour):
    page = tour.page
    tour.upload("/admin/rules/roleconfig/import/", document("fifer", scenarios=None))
    page.click("[name=_import]")
    tour.audit(showing=".ww-reader")
    tour.audit("/admin/rules/roleconfig/piper/change/")
    tour.audit("/admin/rules/roleconfig/add/")
    tour.audit("/admin/rules/board/piper-12/change/", showing=".ww-tally")
    tour.audit("/admin/rules/scenario/3/change/", showing=".bench-trace")
    page.goto("/admin/rules/board/piper-12/history/")
    page.locator("#change-history a").last.click()
    tour.audit(showing="#board_form")
    tour.audit("/admin/rules/balancerun/add/?board=piper-12")
    page.fill("[name=games]", "10")
    page.click("[name=_save]")
    tour.audit(showing="[data-status=done]")


def visit_an_audit(tour):
    page = tour.page
    tour.upload("/admin/rules/audit/import/", GARDEN_FILE.read_text(encoding="utf-8"))
    page.click("[name=into][value=new]")
    tour.audit(showing=".audit-matrix")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("button", name="清除原文件的数字").click()
    assert "重新导入" in asked.value.message
    page.reload()
    expect(page.locator("#audit-summary")).to_contain_text("原文件：")
    tour.audit("/admin/rules/audit/dashboard/")


def visit_each_list(tour):
    links = tour.page.locator('#nav-sidebar-apps a[href^="/admin/"]').all()
    paths = [link.get_attribute("href") for link in links]
    lists = [path for path in paths if path.count("/") == 4]
    assert len(lists) >= 10
    for path in lists:
        tour.audit(path)


def test_no_main_page_of_the_admin_has_a_fault(room):
    tour = Tour(room.device(LAPTOP, "/admin/"))
    sign_in(tour, room.site.admin_password)
    visit_a_script(tour)
    visit_werewolf(tour)
    visit_an_audit(tour)
    visit_each_list(tour)
    assert tour.faults == []
