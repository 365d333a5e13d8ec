import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError

from tests.databases import connect


@pytest.fixture
def writers(tmp_path, django_db_blocker):
    """Two connections to one file, which give up waiting at once."""
    with django_db_blocker.unblock():
        pair = [connect(tmp_path / "db") for _writer in range(2)]
        for writer in pair:
            writer.settings_dict["OPTIONS"]["timeout"] = 0.01
            writer.ensure_connection()
        yield pair
        for writer in pair:
            writer.close()


def begin(writer):
    writer.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_writer_asks_sqlite_only_when_the_one_before_has_ended(writers, ending):
    first, second = writers
    asked = []
    second.connection.set_trace_callback(asked.append)
    begin(first)
    with pytest.raises(OperationalError, match="locked"):
        begin(second)
    assert asked == []
    getattr(first, ending)()
    begin(second)
    assert asked == ["BEGIN IMMEDIATE"]


def test_a_writer_that_another_process_keeps_out_gives_up_its_turn(writers, tmp_path):
    first, second = writers
    with closing(sqlite3.connect(tmp_path / "db")) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            begin(first)
    begin(second)
    assert second.connection.in_transaction
