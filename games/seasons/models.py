"""What a club keeps. None of it needs its table, so pruning leaves it whole."""

from decimal import Decimal

from django.conf import settings
from django.db import models

from games.models import NAME_LENGTH, Session
from rules.common.fields import JSONTextField
from rules.common.translation import word
from rules.engines.core.wording import Bilingual

SEASON_NAME_LENGTH = 60
REASON_LENGTH = 200


class Member(models.Model):
    """Someone on a host's roster. They have no account."""

    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="members")
    name = models.CharField(max_length=NAME_LENGTH)
    # The name with case, width and spacing evened out.
    key = models.TextField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["host", "key"], name="one_member_a_name")]

    def __str__(self) -> str:
        return self.name


class Alias(models.Model):
    """Another way to recognise a member."""

    class Kind(models.TextChoices):
        # The `Member.key` from before a rename or a merge.
        NAME = "name"
        # The digest of a phone's cookie.
        PHONE = "phone"

    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, related_name="aliases")
    kind = models.CharField(max_length=5, choices=Kind)
    key = models.TextField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["host", "kind", "key"], name="one_member_an_alias")
        ]

    def __str__(self) -> str:
        return f"{self.kind}: {self.key}"


class GameResult(models.Model):
    """A game that stands ended, and is not void."""

    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="results")
    # Null once the table has been deleted or pruned.
    session = models.OneToOneField(Session, models.SET_NULL, null=True, related_name="+")
    game = models.CharField(max_length=32)
    source = models.CharField(max_length=100, blank=True)
    title_zh = models.TextField()
    title_en = models.TextField()
    winner = models.TextField()
    winner_zh = models.TextField()
    winner_en = models.TextField()
    # The day that it ended, in the site's time zone.
    played_on = models.DateField()
    # False for a game that the host has left out, such as a practice.
    counts = models.BooleanField(default=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["host", "played_on", "id"], name="results_by_day")]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return word(Bilingual(self.title_zh, self.title_en))

    @property
    def winner_label(self) -> str:
        return word(Bilingual(self.winner_zh, self.winner_en))


class SeatResult(models.Model):
    """How one person did in one game. AI seats have none."""

    result = models.ForeignKey(GameResult, models.CASCADE, related_name="seats")
    seat = models.TextField()
    number = models.PositiveSmallIntegerField()
    # Null for a guest.
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="seats")
    # These three are the `Seat`'s own, from when the game ended.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    person = models.CharField(max_length=32, blank=True)
    phone = models.CharField(max_length=64, blank=True)
    side = models.TextField()
    side_zh = models.TextField()
    side_en = models.TextField()
    role = models.TextField()
    role_zh = models.TextField()
    role_en = models.TextField()
    won = models.BooleanField()
    awards = JSONTextField(default=list)
    penalties = JSONTextField(default=list)

    class Meta:
        default_permissions = ()
        ordering = ["number"]

    def __str__(self) -> str:
        return f"{self.number}: {self.name}"

    @property
    def side_label(self) -> str:
        return word(Bilingual(self.side_zh, self.side_en))

    @property
    def role_label(self) -> str:
        return word(Bilingual(self.role_zh, self.role_en))


class Season(models.Model):
    """The host's games between two days. Seasons may overlap."""

    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=SEASON_NAME_LENGTH)
    # Blank for every game.
    game = models.CharField(max_length=32, blank=True)
    starts_on = models.DateField()
    ends_on = models.DateField(null=True)
    # By the keys of `points.rules`.
    points = JSONTextField(default=dict)
    # Opens the standings on a screen that is not signed in. Blank while the host allows none.
    screen_key = models.CharField(max_length=16, blank=True, db_index=True)
    # A running count, like `Total`.
    games_played = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        ordering = ["-starts_on", "-id"]

    def __str__(self) -> str:
        return self.name


class Adjustment(models.Model):
    """Points given or taken by hand."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="adjustments")
    member = models.ForeignKey(Member, models.CASCADE, related_name="adjustments")
    points = models.DecimalField(max_digits=6, decimal_places=2)
    reason = models.CharField(max_length=REASON_LENGTH)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.reason


class Total(models.Model):
    """A member's running totals in a season, so that the standings never read a game."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="totals")
    member = models.ForeignKey(Member, models.CASCADE, related_name="totals")
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    awards = models.PositiveIntegerField(default=0)
    penalties = models.PositiveIntegerField(default=0)
    # From games, and by hand.
    earned = models.DecimalField(max_digits=14, decimal_places=2, default=Decimal(0))
    adjusted = models.DecimalField(max_digits=14, decimal_places=2, default=Decimal(0))

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["season", "member"], name="one_total_each")]

    def __str__(self) -> str:
        return str(self.points)

    @property
    def points(self) -> Decimal:
        return self.earned + self.adjusted
