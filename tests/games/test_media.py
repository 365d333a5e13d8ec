"""Pages, documents and sound, from a script's files to a table, and out again as a zip."""

import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.services import site
from scripts_app.drafts import export_script
from scripts_app.models import Picture, Script, StoredFile
from tests.games.tables import publish
from tests.in_process import Browser, run_jobs
from tests.rest import bearer
from tests.scripts_app.kit_script import write_scanned

PUBLIC = {"cover.png", "map.png"}


@pytest.fixture
def script(new_site, tmp_path):
    return Script.objects.get(pk=publish(write_scanned(tmp_path)))


@pytest.fixture
def game(start_game, script):
    return start_game(game="jubensha", script=script.pk, ai_seats=[])


def served(game, script, who, prefix=""):
    def route(name, digest):
        return f"{prefix}{'sounds' if name.endswith('wav') else 'pictures'}/{digest}/"

    return {n for n, d in script.pictures.items() if game.get(who, route(n, d)).is_success}


@pytest.mark.slow
def test_a_file_is_served_only_to_those_who_may_have_it_now(game, script):
    assert served(game, script, "dm") == set(script.pictures)
    assert served(game, script, "p1") == PUBLIC | {"key.png", "阿海1.jpg"}
    assert served(game, script, "p1", "screen/") == PUBLIC
    game.act("dm", "TURN_PAGE")
    game.act("dm", "PLAY_SOUND", {"soundId": "s1"})
    assert served(game, script, "p1") == PUBLIC | {"key.png", "阿海1.jpg", "阿海2.jpg"}
    assert served(game, script, "p1", "screen/") == PUBLIC | {"horn.wav"}
    url = f"/t/{game.id}/screen/sounds/{script.pictures['horn.wav']}/"
    part = Browser().get(url, headers={"Range": "bytes=0-3"})
    assert (part.status_code, part.headers["Content-Type"], part.text) == (206, "audio/wav", "RIFF")
    game.act("dm", "STOP_SOUND")
    assert Browser().get(url).status_code == 404


def test_a_phone_shows_the_book_in_its_own_order(game):
    page = Browser().get(game.join_urls["p1"]).text
    parts = ["【你的夜晚】", "<strong>注意：</strong>", "<td>灯塔</td>", "【随身物品】"]
    parts += ["<li>&lt;b&gt;半张船票", "住在船上", "雾从海上来", "港务告示"]
    assert sorted(parts, key=page.index) == parts
    assert page.count("你九点上过塔") == 1
    assert not any(hidden in page for hidden in ("钟声", "主持人手册", "雾笛"))


@pytest.mark.slow
def test_a_table_with_no_dm_reads_to_the_end_before_the_vote(start_game, script):
    game = start_game(game="jubensha", script=script.pk, ai_seats=[], auto_host=True)
    for _move in range(40):
        run_jobs()
        for seat in game.seats:
            view = game.view(seat)
            if view["table"]["stage"] == "vote":
                assert len(game.view("p1")["table"]["book"]["pages"]) == 3
                return
            for prompt in view["prompts"]:
                game.act(seat, prompt["actions"][0]["actionType"])
    pytest.fail("The table never came to the vote.")


def test_hosts_see_the_cover_and_the_length(script, signed_in, host_token):
    host, cover = signed_in("host", site.HOSTS), f"/library/covers/{script.live.cover}/"
    for url in ("/library/?length=medium", "/new/"):
        page = host.get(url, headers={"Accept-Language": "en"}).text
        assert cover in page and "150 minutes" in page
    assert host.get(cover).headers["Content-Type"] == "image/jpeg"
    assert host.get(f"/library/covers/{script.pictures['truth.png']}/").status_code == 404
    listings = host.get("/api/v1/games/jubensha/listings/", headers=bearer(host_token)).json()
    assert listings["results"][0]["minutes"] == 150


def test_a_printed_book_has_all_its_own_pages_and_no_others(script, signed_in):
    page = signed_in("editor", site.EDITORS).get(f"/studio/scripts/{script.pk}/print/?part=book-p1")
    printed = {name for name, digest in script.pictures.items() if digest in page.text}
    assert printed == {"map.png", "key.png", "阿海1.jpg", "阿海2.jpg", "阿海3.jpg"}


@pytest.mark.slow
def test_a_game_keeps_the_files_of_a_deleted_script_until_it_is_pruned(game, script):
    def prune():
        output = io.StringIO()
        call_command("prune", "--days=1", "--unfinished", "--json", stdout=output)
        return json.loads(output.getvalue())["files"]

    Script.objects.all().delete()
    for model in (Picture, StoredFile):
        model.objects.update(saved_at=timezone.now() - timedelta(days=2))
    assert prune() == 0
    game.http.delete(f"{game.url}/", headers=bearer(game.tokens["dm"])).raise_for_status()
    assert prune() == len(script.pictures)


@pytest.mark.slow
def test_a_zip_imports_into_another_site_with_nothing_lost(script, tmp_path, host_token):
    def state(script):
        notes = script.waivers.values_list("rule", "anchor", "reason")
        answers = script.review_answers.values_list("key", "answer", "basis")
        return export_script(script), script.pictures, [*notes, *answers]

    script.waivers.create(rule="player-count", anchor="meta.players", reason="扫描本")
    script.review_answers.create(key="hard-evidence:p1", answer="钥匙", basis="a:b")
    before, path = state(script), tmp_path / "out.zip"
    call_command("export_content", "script", str(script.pk), "--zip", str(path))
    reply = Browser().get(f"/api/v1/scripts/{script.pk}/zip/", headers=bearer(host_token))
    with ZipFile(path) as archive, ZipFile(io.BytesIO(reply.content)) as by_rest:
        assert [e.CRC for e in archive.infolist()] == [e.CRC for e in by_rest.infolist()]
    for model in (Script, Picture, StoredFile):
        model.objects.all().delete()
    call_command("import_content", str(path), "--dry-run", stdout=io.StringIO())
    assert not Picture.objects.exists() and not StoredFile.objects.exists()
    assert state(Script.objects.get(pk=publish(path))) == before
    assert {*Picture.objects.values_list("pk", flat=True), StoredFile.objects.get().pk} == {
        *script.pictures.values()
    }
