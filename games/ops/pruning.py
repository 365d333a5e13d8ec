"""Deleting tables that nobody has played at for a while, and content and files left unused."""

import time
from dataclasses import dataclass
from datetime import datetime

from django.db import OperationalError, connection, transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet

from games.models import Content, Entry, Session
from games.registry import GAMES
from games.services import sessions

BATCH = 200
LOCK_ATTEMPTS = 20


@dataclass(frozen=True)
class Pruned:
    sessions: int
    contents: int
    files: int


def idle_sessions(since: datetime, unfinished: bool) -> QuerySet[Session]:
    """An evening's games stay as long as one of them does, since its scores add them all up."""
    moves = Entry.objects.filter(session=OuterRef("pk"), created_at__gte=since)
    stays = Q(Exists(moves)) | Q(created_at__gte=since)
    if not unfinished:
        stays |= ~Q(status=Session.Status.ENDED)
    same_evening = Session.objects.filter(stays, evening=OuterRef("evening"))
    return Session.objects.filter(~stays, ~Exists(same_evening))


def count(idle: QuerySet[Session]) -> Pruned:
    """What `prune` would delete."""
    unused = _unused_content(without=idle)
    kept = Content.objects.exclude(pk__in=unused)
    return Pruned(idle.count(), unused.count(), _delete_unused_files(kept, dry_run=True))


def prune(idle: QuerySet[Session]) -> Pruned:
    """One short transaction for each session, so that running tables get their turn."""
    deleted = 0
    while batch := list(idle.values_list("pk", flat=True)[:BATCH]):
        for session_id in batch:
            with transaction.atomic():
                # Asked again under the table's lock, in case someone has just come back to it.
                Session.objects.filter(pk=session_id).select_for_update().exists()
                if idle.filter(pk=session_id).exists():
                    sessions.close(session_id)
                    deleted += 1
    contents = _delete_unused_content()
    return Pruned(deleted, contents, _delete_unused_files(Content.objects.all(), dry_run=False))


def _delete_unused_files(kept: QuerySet[Content], dry_run: bool) -> int:
    """A game outlives its script, and still needs the pictures and sounds."""
    deleted = 0
    for name, game in GAMES.items():
        frozen = kept.filter(game=name).values_list("data", flat=True).iterator(chunk_size=20)
        deleted += game.provider.delete_unused_files(frozen, dry_run)
    return deleted


def _unused_content(without: QuerySet[Session]) -> QuerySet[Content]:
    unused = Content.objects.all()
    for relation in Content._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            users = relation.field.model._base_manager.filter(
                **{relation.field.name: OuterRef("pk")}
            )
            if users.model is Session:
                users = users.exclude(pk__in=without)
            unused = unused.filter(~Exists(users))
    return unused


def _delete_unused_content() -> int:
    unused, deleted = _unused_content(without=Session.objects.none()), 0
    while batch := list(unused.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            if not _have_content_alone():
                break
            deleted += unused.filter(pk__in=batch).only("pk").delete()[0]
    return deleted


def _have_content_alone() -> bool:
    """A table being opened may have found its content and not yet stored its session.

    On SQLite the transaction already excludes it. Queueing for PostgreSQL's lock, perhaps behind a
    backup, would make tables queue too; so if it is not to be had, the next run does the work.
    """
    if connection.vendor == "sqlite":
        return True
    for _attempt in range(LOCK_ATTEMPTS):
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {Content._meta.db_table} NOWAIT")
            return True
        except OperationalError:
            time.sleep(0.05)
    return False
