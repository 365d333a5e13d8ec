import io
import random
import tracemalloc
from datetime import timedelta

import pytest
from django.test import RequestFactory
from django.utils import timezone

from rules.common import downloads
from rules.common.errors import Unreadable
from scripts_app import pictures, sounds, storage
from scripts_app.models import Chunk, Picture, StoredFile
from tests.scripts_app.scripts import attach, imported, picture, sound

pytestmark = pytest.mark.django_db
DATA = random.Random(0).randbytes(downloads.PART_BYTES + 1000)


def fetch(digest, span=None):
    request = RequestFactory().get("/", headers={"Range": span} if span else {})
    return downloads.respond(request, sounds.fetch(digest))


def test_a_file_is_stored_once_and_reads_back_from_any_place():
    [digest] = {storage.save(io.BytesIO(DATA), "audio/wav") for _twice in range(2)}
    assert (Chunk.objects.count(), storage.size(digest)) == (5, len(DATA))
    file, edge = storage.open(digest), storage.CHUNK_BYTES
    file.seek(edge - 3)
    assert file.read(6) == DATA[edge - 3 : edge + 3]
    file.seek(-5, io.SEEK_END)
    assert (file.read(), file.read()) == (DATA[-5:], b"")


def test_a_half_written_file_is_absent_until_it_is_saved_again():
    digest = storage.save(io.BytesIO(DATA), "audio/wav")
    StoredFile.objects.update(is_whole=False)
    Chunk.objects.filter(number__gt=1).delete()
    with pytest.raises(FileNotFoundError):
        storage.open(digest)
    assert storage.open(storage.save(io.BytesIO(DATA), "audio/wav")).read() == DATA


@pytest.mark.slow
def test_a_large_file_is_never_whole_in_memory(tmp_path):
    with (tmp_path / "large").open("w+b") as file:
        file.truncate(16 * 2**20)
        tracemalloc.start()
        response = fetch(storage.save(file, "audio/wav"))
        assert sum(map(len, response)) == 16 * 2**20
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    response._resource_closers[0]()
    assert peak < 4 * 2**20


def test_ranges():
    digest, size = storage.save(io.BytesIO(DATA), "audio/wav"), len(DATA)
    for span, first, last in [
        ("bytes=0-1", 0, 1),
        ("bytes=0-", 0, downloads.PART_BYTES - 1),
        ("bytes=-10", size - 10, size - 1),
        (f"bytes={size - 2}-{size + 50}", size - 2, size - 1),
    ]:
        reply = fetch(digest, span)
        assert (reply.status_code, reply["Content-Range"]) == (206, f"bytes {first}-{last}/{size}")
        assert reply.content == DATA[first : last + 1]
    assert [fetch(digest, span).status_code for span in (f"bytes={size}-", "bytes=-0")] == [416] * 2


def test_only_two_whole_files_are_streamed_at_once():
    digest = storage.save(io.BytesIO(DATA), "audio/wav")
    for _again in range(2):
        replies = [fetch(digest, span) for span in (None, "bytes=9-1", "lines=1")]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert replies[0].getvalue() == DATA
        for reply in replies[:2]:
            reply._resource_closers[0]()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("a.mp3", b"<html>", "not MP3"), ("a.mp3", b"", "not MP3"), ("../a.wav", sound(), "plain")],
)
def test_what_is_not_sound_is_refused(name, data, cause):
    with pytest.raises(Unreadable, match=cause):
        sounds.put(name, io.BytesIO(data))
    assert not StoredFile.objects.exists()


def test_only_old_files_that_nothing_names_are_deleted():
    script = imported()
    attach(script, "a.png", picture())
    named, playing, unused = (sounds.put("a.wav", io.BytesIO(sound(seed=n))) for n in range(3))
    pictures.keep(script, "a.wav", named)
    pictures.put(pictures.clean("b.png", picture(colour="blue")))
    assert storage.delete_unused() == 0
    for model in (Picture, StoredFile):
        model.objects.update(saved_at=timezone.now() - timedelta(days=2))
    assert storage.delete_unused([playing], dry_run=True) == storage.delete_unused([playing]) == 2
    assert set(Chunk.objects.values_list("file", flat=True)) == {named, playing}
    assert Picture.objects.get().pk == script.pictures["a.png"]
    assert storage.find(unused) is None
