import io
import tracemalloc
from datetime import timedelta

import pytest
from django.test import RequestFactory
from django.utils import timezone

from games.studio.kits import tasks
from rules.common.errors import Unreadable
from scripts_app.files import archives
from scripts_app.kits import limits
from scripts_app.models import Chunk, Script, StoredFile
from scripts_app.uploads import jobs, ocr, receiving
from scripts_app.uploads.models import KitJob, KitUpload
from tests.games.studio.kits.uploads import WRITTEN, parts, scanned, work
from tests.mock_model import MockModel, text_of
from tests.scripts_app.kits import forms


@pytest.mark.slow
def test_a_kit_is_read_mended_and_published(api):
    kit = api.upload(WRITTEN, then=lambda: None)
    assert api.get(f"{kit}plan/").json()["type"].endswith("not-ready")
    work()
    assert api.get(kit).json()["state"] == "ready" and not Chunk.objects.exists()
    preview = api.get(f"{kit}preview/").json()
    assert list(preview["damaged"]) == ["坏了.docx"]
    audiences = {part["path"]: part["audience"] for part in preview["parts"]}
    assert audiences["杂记.txt"] == "Seen by the DM alone"
    assert audiences["人物剧本/周岚.txt"] == "Seen by 周岚"

    read = api.get(f"{kit}plan/")
    plan, seen = read.json(), {"If-Match": read.headers["ETag"]}
    plan["files"]["杂记.txt"] = [{"use": "clue"}, {"start": 1, "use": "clue"}, {"start": 2}]
    assert api.put(f"{kit}plan/", json=plan, headers=seen).status_code == 200
    assert api.put(f"{kit}plan/", json=plan, headers=seen).status_code == 412
    imported = api.post(f"{kit}import/?publish=true")
    assert imported.status_code == 201, imported.text
    clues = Script.objects.get().live.document["clues"]
    assert [clue["text"] for clue in clues] == WRITTEN["雨夜/杂记.txt"].splitlines()[:2]
    assert api.post(f"{kit}import/").json()["id"] == imported.json()["id"]


def test_a_plan_that_does_not_fit_its_kit_changes_nothing(api):
    kit = api.upload(WRITTEN)
    plan = api.get(f"{kit}plan/").json()
    for change, said in (
        ({"culprits": ["p9"]}, "no role with the id"),
        ({"cast": plan["cast"] * 2}, "an id of its own"),
        ({"files": {"无.txt": []}}, "no file called"),
        ({"files": {"杂记.txt": [{"start": 3}]}}, "must start at"),
        ({"files": {"杂记.txt": [{"use": "secret"}]}}, "杂记.txt.0.use"),
    ):
        refused = api.put(f"{kit}plan/", json=plan | change, headers={"If-Match": "*"})
        assert refused.status_code == 422 and said in refused.json()["detail"]
    assert api.get(f"{kit}plan/").json() == plan


def test_a_zip_sent_twice_with_one_key_is_one_upload_named_by_its_zip(api):
    books = {path.removeprefix("雨夜/"): text for path, text in WRITTEN.items()}
    request = {"content": forms.zipped(books, "gbk"), "headers": {"Idempotency-Key": "a"}}
    first, again = (api.post("kits/?name=长街", **request).json() for _time in range(2))
    assert first == again and StoredFile.objects.count() == 1
    work()
    assert api.get(f"kits/{first['id']}/plan/").json()["title"] == "长街"


@pytest.mark.slow
def test_our_own_export_comes_back_as_it_was(api):
    script = Script.objects.get(pk=api.post(f"{api.upload(scanned())}import/").json()["id"])
    archives.write(script, exported := io.BytesIO())
    kit = api.upload({"script.zip": exported.getvalue()})
    copy = api.post(f"{kit}import/?into=new").json()["id"]
    assert api.document(copy) == api.document(script.pk)
    assert Script.objects.get(pk=copy).pictures == script.pictures


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_BYTES"])
def test_an_upload_past_a_limit_stores_nothing(api, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 4)
    refused = api.post("kits/", files=parts(WRITTEN))
    assert refused.status_code == 422 and "at most" in refused.text
    assert not StoredFile.objects.exists() and not KitUpload.objects.exists()


def test_the_site_lets_through_the_largest_kit(settings):
    assert settings.KIT_BODY_BYTES >= limits.MAX_BYTES + 1024 * limits.MAX_FILES
    assert settings.DATA_UPLOAD_MAX_NUMBER_FILES >= limits.MAX_FILES


def sent(body, **more):
    more = {
        "CONTENT_TYPE": "multipart/form-data; boundary=b",
        "wsgi.input": io.BytesIO(body),
    } | more
    return RequestFactory().request(**{"CONTENT_LENGTH": str(len(body))} | more)


def test_a_large_file_is_never_whole_in_memory_and_one_cut_short_is_refused(db):
    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n'
    body = head + bytes(12 * limits.MB) + b"\r\n--b--\r\n"
    with pytest.raises(Unreadable):
        receiving.receive(sent(body[:5000], CONTENT_LENGTH=str(len(body))))
    request = sent(body)
    tracemalloc.start()
    try:
        received = receiving.receive(request)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert StoredFile.objects.get(pk=received.archive).size > 12 * limits.MB > 3 * peak


def test_a_damaged_zip_says_so_and_is_not_kept(api):
    status = api.get(api.upload({"a.zip": b"PK not a zip"})).json()
    assert status["state"] == "failed" and "damaged" in status["faults"]["read"]
    assert not StoredFile.objects.exists()


def test_a_killed_worker_s_job_is_sent_again_but_not_for_ever(api, monkeypatch):
    def killed(job):
        raise SystemExit

    messages = []
    monkeypatch.setattr(jobs, "_send", lambda: messages.append(1))
    for deaths, state in ((1, "ready"), (jobs.MOST_ATTEMPTS, "failed")):
        kit = api.upload(WRITTEN, then=messages.clear)
        for death in range(deaths):
            with pytest.raises(SystemExit):
                jobs.take_step({"read": killed})
            jobs.resend_stalled()
            assert len(messages) == death
            KitJob.objects.update(leased_until=timezone.now() - 2 * jobs.OVERDUE_AFTER)
            jobs.resend_stalled()
            assert len(messages) == death + 1
        work()
        assert api.get(kit).json()["state"] == state


def test_old_uploads_are_pruned_with_their_files(api):
    old, new = (api.upload(WRITTEN, then=lambda: None) for _each in range(2))
    KitUpload.objects.filter(pk=old.split("/")[1]).update(updated_at=timezone.now() - timedelta(8))
    receiving.prune()
    assert [api.get(kit).status_code for kit in (old, new)] == [404, 200]
    assert StoredFile.objects.count() == 1


@pytest.mark.slow
def test_ocr_does_not_hold_up_publishing_and_its_text_reaches_the_script(api, monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: True)
    numbers = iter(range(6))
    monkeypatch.setattr(ocr, "text_in", lambda picture: f"第{next(numbers)}页")
    kit = api.upload(scanned(), then=tasks.work_on_kits)
    tasks.work_on_kits()
    assert api.get(kit).json()["jobs"] == [{"kind": "ocr", "done": 1, "total": 6}]
    assert api.post(f"{kit}import/?publish=true").status_code == 201
    work()
    roles = Script.objects.get().live.document["roles"]
    texts = [page["text"] for role in roles for page in role["pages"]]
    assert texts == [f"第{number}页" for number in range(6)]


@pytest.mark.slow
def test_the_model_is_asked_only_on_request_and_only_what_the_text_bears_out_is_offered(api):
    deed = "许川在九点半把毒下进了茶壶"
    victim = {"at": "22:00", "who": "掌柜", "text": "喝了茶", "passage": "那天夜里"}
    with MockModel() as model:
        kit = api.upload(WRITTEN)
        assert api.post(f"{kit}proposals/").status_code == 422
        model.configure()
        model.replies = [
            500,
            {
                "culprit": [{"text": "许川", "passage": deed}, {"text": "管家", "passage": deed}],
                "cast": [{"text": "周岚", "passage": "你是周岚"}, "junk"],
                "timeline": [
                    {"at": "21:30", "who": "许川", "text": "下毒", "passage": deed},
                    victim,
                ],
                "fact": [{"text": "周岚买了毒药", "passage": "周岚在药铺买了毒药"}],
            },
        ]
        api.get(f"{api.upload(WRITTEN)}preview/")
        assert model.requests == []
        for faults in (["propose"], []):
            assert api.post(f"{kit}proposals/").status_code == 202
            work()
            assert list(api.get(kit).json()["faults"]) == faults
        assert deed in text_of(model.requests[-1])
    offered = [(p["kind"], p["text"], p["path"]) for p in api.get(f"{kit}proposals/").json()]
    assert offered[:2] == [("culprit", "许川", "真相.txt"), ("timeline", "下毒", "真相.txt")]
    assert len(offered) == 3
    assert "timeline" not in api.get(f"{kit}preview/").json()["document"]["truth"]
    for number in (1, 2, 3):
        api.put(f"{kit}proposals/{number}/", json={"accepted": True})
    document = api.document(api.post(f"{kit}import/?publish=true").json()["id"])
    [culprit] = [role["id"] for role in document["roles"] if role["name"] == "许川"]
    assert document["truth"]["culprit"] == culprit
    assert document["truth"]["timeline"] == [
        {"at": "21:30", "who": culprit, "doing": "下毒"},
        {"at": "22:00", "doing": "掌柜 喝了茶"},
    ]
