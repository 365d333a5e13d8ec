import io
import json
import uuid
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import Content, Entry, Seat, Session
from games.ops import pruning
from tests.compat.saved import RELEASES, unpack_database
from tests.databases import connect, site_on
from tests.games.tables import FIXED


@pytest.fixture
def table(start_game):
    def table(days_ago, status="ended", **request):
        game, then = start_game(**(request or FIXED)), timezone.now() - timedelta(days=days_ago)
        Session.objects.filter(pk=game.id).update(status=status, created_at=then)
        Entry.objects.filter(session=game.id).update(created_at=then)
        return game.id

    return table


def prune(*flags):
    output = io.StringIO()
    call_command("prune", "--days=30", "--json", *flags, stdout=output)
    return json.loads(output.getvalue())


def left():
    return {str(pk) for pk in Session.objects.values_list("pk", flat=True)}


def test_old_finished_games_go_with_the_content_that_only_they_used(table):
    kept = {table(29), table(31, "playing")}
    gone = {table(31), table(31, game="werewolf", board="starter-6")}
    assert prune("--dry-run") == {"sessions": 2, "contents": 1, "files": 0}
    assert (left(), Content.objects.count()) == (kept | gone, 2)
    assert prune() == {"sessions": 2, "contents": 1, "files": 0}
    assert (left(), Content.objects.count()) == (kept, 1)
    assert not Seat.objects.filter(session__in=gone).exists()


def test_age_is_counted_from_the_last_move(table):
    table(31, "playing")
    taken_up = table(31, "playing")
    Entry.objects.filter(session=taken_up).update(created_at=timezone.now())
    assert prune("--unfinished")["sessions"] == 1
    assert left() == {taken_up}


def test_an_evening_is_kept_whole(table):
    going_on, over = {table(31), table(29)}, {table(32), table(31)}
    for evening in (going_on, over):
        Session.objects.filter(pk__in=evening).update(evening=uuid.uuid4())
    prune()
    assert left() == going_on


@pytest.mark.parametrize("days", [0, -1, 10**9])
def test_days_that_make_no_sense_are_refused(days):
    with pytest.raises(CommandError, match="36500"):
        call_command("prune", f"--days={days}")


@pytest.mark.slow
def test_content_that_a_table_is_about_to_use_is_left_for_the_next_run(
    postgres_url,
    tmp_path,
    django_db_blocker,
    monkeypatch,
):
    monkeypatch.setattr(pruning, "LOCK_ATTEMPTS", 2)
    backup, quiet = tmp_path / "backup.zip", {"stdout": io.StringIO()}
    with django_db_blocker.unblock():
        with site_on(unpack_database(RELEASES[0], tmp_path / "old")):
            call_command("backup", backup, **quiet)
        with site_on(postgres_url):
            call_command("restore", backup, **quiet)
            for model in (Session, Entry):
                model.objects.update(created_at=timezone.now() - timedelta(days=31))
            sessions, contents = Session.objects.count(), Content.objects.count()
            opener = connect(postgres_url)
            opener.set_autocommit(False)
            opener.cursor().execute("SELECT digest FROM games_content")
            assert prune("--unfinished") == {"sessions": sessions, "contents": 0, "files": 0}
            opener.close()
            assert prune() == {"sessions": 0, "contents": contents, "files": 0}
