"""Small kits, and a REST client that uploads them."""

from django.utils import timezone

from games.studio.kits.tasks import work_on_kits
from scripts_app.uploads.models import KitJob
from tests.in_process import Browser
from tests.rest import bearer
from tests.scripts_app.kits import forms

WRITTEN = {
    "雨夜/人物剧本/周岚.txt": "你是周岚，茶馆的老板。\n九点你去过后院。\n十点你回到了柜台。",
    "雨夜/人物剧本/许川.txt": "你是许川，账房先生。\n你改过账本，不想让人知道。",
    "雨夜/真相.txt": "那天夜里，许川在九点半把毒下进了茶壶。\n茶壶上留着他的墨迹。",
    "雨夜/杂记.txt": "一把铜钥匙，齿上有泥。\n半张当票，日期是昨天。\n这两样都在后院。",
    "雨夜/坏了.docx": "PK\x03\x04 cut short",
}


def scanned():
    pages = ((name, page) for name in ("周岚", "许川") for page in (1, 2, 3))
    return {f"雨夜/人物剧本/{n}/{p}.jpg": forms.photograph(f"{n}{p}") for n, p in pages}


def parts(files):
    return {
        path: ("file", data.encode() if isinstance(data, str) else data)
        for path, data in files.items()
    }


def work():
    """Stands in for the worker."""
    while KitJob.objects.filter(leased_until__lte=timezone.now()).exists():
        work_on_kits()


class Api(Browser):
    def __init__(self, token):
        super().__init__()
        self.base_url = "http://venue.test/api/v1/"
        self.headers.update(bearer(token) | {"Accept-Language": "en"})

    def upload(self, files, then=work):
        sent = self.post("kits/", files=parts(files))
        assert sent.status_code == 202, sent.text
        then()
        return f"kits/{sent.json()['id']}/"

    def document(self, script_id):
        return self.get(f"scripts/{script_id}/").json()["document"]
