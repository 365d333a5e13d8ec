"""A host's members: recognising, adding, renaming, merging and removing them."""

from games.models import NAME_LENGTH
from games.seasons import totals
from games.seasons.models import Alias, GameResult, Member, Season
from rules.engines.core.fields import Say
from rules.engines.core.wording import Refused, _
from rules.text.normalising import plain


def named(host_id: int, name: str) -> Member | None:
    """By their present name, or else by an earlier one."""
    key = plain(name)
    present = Member.objects.filter(host_id=host_id, key=key).first()
    return present or _by_alias(host_id, Alias.Kind.NAME, key)


def named_or_new(host_id: int, name: str) -> Member | None:
    """None for a blank name."""
    return (named(host_id, name) or add(host_id, name)) if plain(name) else None


def with_phone(host_id: int, phone: str) -> Member | None:
    return _by_alias(host_id, Alias.Kind.PHONE, phone)


def learn_phone(member: Member, phone: str) -> None:
    """A phone belongs to whoever last finished a game on it."""
    if phone:
        _point(Alias.Kind.PHONE, phone, member)


def names(host_id: int) -> list[str]:
    return list(
        Member.objects.filter(host_id=host_id).order_by("key").values_list("name", flat=True)
    )


def former_names(member: Member) -> list[str]:
    aliases = member.aliases.filter(kind=Alias.Kind.NAME)
    return list(aliases.order_by("pk").values_list("key", flat=True))


def add(host_id: int, name: str) -> Member:
    with totals.writing(host_id):
        return _save_as(Member(host_id=host_id), name)


def rename(member: Member, name: str) -> None:
    """The old name still leads to them, until someone else is given it."""
    with totals.writing(member.host_id):
        member.refresh_from_db()
        old = member.key
        if _save_as(member, name).key != old:
            _point(Alias.Kind.NAME, old, member)


def merge(member: Member, into: Member) -> None:
    """`into` gets the games, adjustments, names and phones of `member`, who is then deleted."""
    with totals.writing(member.host_id):
        member.refresh_from_db()
        into.refresh_from_db()
        if member == into:
            raise Refused(_("Choose another member to merge with"))
        shared = GameResult.objects.filter(seats__member=member).filter(seats__member=into).first()
        if shared:
            message = _(
                "%(one)s and %(other)s both played on %(day)s, in %(title)s. "
                "If they are one person, first correct who sat where in that game.",
                one=member.name,
                other=into.name,
                day=shared.played_on.isoformat(),
                title=shared.title,
            )
            raise Refused(message)
        seasons = list(Season.objects.filter(totals__member=member))
        member.seats.update(member=into)
        member.adjustments.update(member=into)
        member.aliases.update(member=into)
        _point(Alias.Kind.NAME, member.key, into)
        member.delete()
        for season in seasons:
            totals.rebuild(season, into)


def remove(member: Member) -> None:
    """Their games stay, with a nameless guest in the seat."""
    with totals.writing(member.host_id):
        member.seats.update(name="", phone="")
        Member.objects.filter(pk=member.pk).delete()


def _save_as(member: Member, name: str) -> Member:
    name = Say("name", required=False, max_length=NAME_LENGTH).check(" ".join(name.split()))
    key = plain(name)
    if not key:
        raise Refused(_("A member needs a name"))
    if Member.objects.filter(host_id=member.host_id, key=key).exclude(pk=member.pk).exists():
        message = _(
            "%(name)s is already on the roster. Merge them, or use another name.", name=name
        )
        raise Refused(message, code="name-taken")
    Alias.objects.filter(host_id=member.host_id, kind=Alias.Kind.NAME, key=key).delete()
    member.name, member.key = name, key
    member.save()
    return member


def _by_alias(host_id: int, kind: str, key: str) -> Member | None:
    aliases = Alias.objects.filter(host_id=host_id, kind=kind, key=key)
    return next((alias.member for alias in aliases.select_related("member")), None)


def _point(kind: str, key: str, member: Member) -> None:
    Alias.objects.bulk_create(
        [Alias(host_id=member.host_id, kind=kind, key=key, member=member)],
        update_conflicts=True,
        update_fields=["member"],
        unique_fields=["host", "kind", "key"],
    )
