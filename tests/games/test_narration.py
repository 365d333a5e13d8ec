"""The tablet as narrator: what it is told to say, when, and what it is never shown."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.models import Job, Session
from games.reads.table import Table
from games.services import automation, commands, narrator, seating, sessions
from games.services.jobs import QUICK_KINDS
from games.tasks import run_job, run_slow_job
from rules.engines.core.actors import SCREEN
from rules.engines.core.wording import Who, _
from rules.engines.werewolf.stages.night import NightStep
from tests.games.evenings import SHORT, again, owners_tablet, wolf_wins
from tests.games.tables import FIXED, kinds

SPEECH_SECONDS = 4
WOLF, SEER = "p1", "p2"


class Night:
    """A narrated table on a clock of its own, with a tablet that takes a while over each call."""

    def __init__(self, game, monkeypatch):
        self.game, self.now = game, timezone.now()
        self.said, self.began = [], []
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    @property
    def call(self):
        return self.game.overview()["narration"]["call"]

    def run_next_job(self):
        job = Job.objects.filter(session=self.game.id).earliest("not_before", "pk")
        self.now = max(self.now, job.not_before)
        (run_job if job.kind in QUICK_KINDS else run_slow_job)(job.pk)

    def speak(self):
        call = self.call
        self.said.append(call["lines"])
        self.began.append(self.now)
        self.wait(SPEECH_SECONDS)
        automation.report_heard(self.game.id, call["number"])

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def until_called(self, words):
        """Stops with the call on the tablet, and not yet spoken."""
        for _turn in range(300):
            call = self.call
            if call["heard"]:
                self.run_next_job()
            elif words in "".join(call["lines"]):
                return
            else:
                self.speak()
        raise AssertionError(f"never called: {words}")

    @property
    def phase(self):
        table = Table.read(self.game.id)
        return table.engine.view(table.state, SCREEN).phase

    @property
    def is_speaking(self):
        narration = Table.read(self.game.id).narration
        return bool(narration) and narration.calls[0].heard_at is None

    def until(self, has_happened):
        """Lets time pass, narrated or not, and returns how many seconds did."""
        start = self.now
        for _turn in range(300):
            if has_happened():
                return (self.now - start).total_seconds()
            if self.is_speaking:
                self.speak()
            else:
                self.run_next_job()
        raise AssertionError("it never happened")

    def silence_before(self, words):
        """From the end of the last call spoken."""
        began = self.began[-1]
        self.until_called(words)
        return (self.now - began).total_seconds() - SPEECH_SECONDS


@pytest.fixture
def narrated(start_game, monkeypatch):
    def start(request=FIXED, **options):
        game = start_game(**request)
        cards = Table.read(game.id).state.players
        game.act("dm", "UNDO")
        game.act("dm", "NARRATE")
        sessions.set_options(game.id, options)
        seating.rename(game.id, SEER, "阿青")
        with monkeypatch.context() as patch:
            deal = commands.deal
            patch.setattr(commands, "deal", lambda *to: deal(*to, [card.role for card in cards]))
            game.act("dm", "DEAL")
        return Night(game, monkeypatch)

    monkeypatch.setattr(narrator, "chance", Random(1))
    return start


def test_a_table_where_nobody_moves_hears_each_line_once_and_in_order(narrated):
    night = narrated()
    night.until_called("天亮")
    night.speak()
    lines = [line for call in night.said for line in call]
    opened = [line.split("请睁眼")[0] for line in lines[:-2] if "请睁眼" in line]
    assert opened == ["预言家", "狼人", "女巫", "魔笛手"]
    assert [line for line in lines if line.endswith("请闭眼。")][-4:] == [
        f"{role}请闭眼。" for role in opened
    ]
    assert len(set(lines)) == len(lines)


def test_an_instant_answer_cuts_no_call_short_and_wakes_nobody_early(narrated):
    night = narrated()
    game = night.game
    assert game.view(SEER)["prompts"] == []
    night.until_called("预言家请睁眼")
    tablet = game.view("dm")
    game.act(SEER, "NIGHT_SEER_CHECK", {"targetId": WOLF})
    assert game.view("dm") == tablet
    assert (game.view(WOLF)["prompts"], game.view(WOLF)["timer"]) == ([], None)
    assert game.attempt(WOLF, "NIGHT_SKIP").status_code == 409
    night.speak()
    assert 6 <= night.silence_before("狼人请睁眼") <= 12
    assert game.view(WOLF)["prompts"]


@pytest.mark.slow
def test_a_dead_role_sounds_and_lasts_like_a_living_one(narrated):
    night = narrated()
    night.until_called("预言家请睁眼")
    night.speak()
    alive = night.said[-1][-1]
    night.wait(20)
    night.game.act(SEER, "NIGHT_SKIP")
    assert night.silence_before("狼人请睁眼") == pytest.approx(23)
    for seat, call, move in [
        (WOLF, "狼人请睁眼", ("NIGHT_WOLF_KILL", {"targetId": SEER})),
        ("p3", "女巫请睁眼", ("NIGHT_SKIP",)),
        ("p4", "魔笛手请睁眼", ("NIGHT_SKIP",)),
    ]:
        night.until_called(call)
        night.speak()
        night.wait(20)
        night.game.act(seat, *move)
    night.until_called("预言家请睁眼")
    night.speak()
    assert night.said[-1][-1] == alive
    assert night.silence_before("狼人请睁眼") == pytest.approx(23, rel=0.1)
    assert "2号" in str(night.said)
    assert "阿青" not in str(night.said)


def death_of_seat_three(narrated, monkeypatch, cards):
    """Stops once the dawn's call has been spoken."""
    request = FIXED | {"roles": ["werewolf", "seer", *cards, "villager", "villager"]}
    Session.objects.all().delete()
    monkeypatch.setattr(narrator, "chance", Random(1))
    night = narrated(request, captainEnabled=False, dyingShotOptional=True)
    night.until_called("狼人请睁眼")
    night.game.act(WOLF, "NIGHT_WOLF_KILL", {"targetId": "p3"})
    night.until_called("天亮")
    night.speak()
    return night


def test_the_tablet_wakes_nobody_for_a_hand_signal(narrated):
    request = FIXED | {"roles": ["werewolf", "seer", "hunter", "wolf_king", "villager", "villager"]}
    night = narrated(request, shotSignal=True)
    night.until_called("天亮")
    assert night.call["lines"][0].startswith("天亮")
    assert "开枪状态" not in str(night.said)


@pytest.mark.slow
def test_a_hunter_who_holds_fire_sounds_looks_and_lasts_like_a_villager(narrated, monkeypatch):
    def seen_by_the_table(*cards):
        night = death_of_seat_three(narrated, monkeypatch, cards)
        night.wait(8)
        views = [night.game.view("dm")]
        if cards[0] == "hunter":
            night.game.act("p3", "HUNTER_HOLD_FIRE")
        views.append(night.game.view("dm"))
        shown = [[v[key] for key in ("phase_label", "timer", "narration", "log")] for v in views]
        return night.said[-1], shown, round(night.silence_before("发言"), 3)

    said, _shown, silence = hunter = seen_by_the_table("hunter", "villager")
    assert hunter == seen_by_the_table("villager", "hunter")
    assert said[-1] == "3号，是否发动技能？"
    assert silence >= 10


def test_a_shot_is_announced_without_waiting_out_the_silence(narrated, monkeypatch):
    night = death_of_seat_three(narrated, monkeypatch, ["hunter", "villager"])
    night.game.act("p3", "HUNTER_SHOOT", {"targetId": "p5"})
    assert night.silence_before("猎人") == 0


def test_roles_that_share_a_step_each_get_a_silence(narrated, monkeypatch):
    lines = ("all sleep", "first wakes", "first sleeps", "second wakes")
    monkeypatch.setattr(NightStep, "cue", lambda *_: lines)
    night = narrated()
    night.until_called("first wakes")
    night.speak()
    assert night.game.view(SEER)["prompts"]
    assert night.silence_before("second wakes") == pytest.approx(15)


def test_a_night_line_that_names_a_seat_is_not_spoken(narrated, monkeypatch):
    lines = ("wake", _("%(seat)s, please speak.", seat=Who(SEER)))
    monkeypatch.setattr(NightStep, "cue", lambda *_: lines)
    night = narrated()
    night.until_called("wake")
    assert night.call["lines"] == ["wake"]


def test_a_seat_has_its_whole_time_after_its_call(narrated):
    night = narrated(nightActionTime=20)
    night.until_called("预言家请睁眼")
    night.speak()
    assert night.silence_before("狼人请睁眼") == pytest.approx(20 + 3)


def test_a_move_with_no_timer_does_not_stall_the_table(narrated, monkeypatch):
    monkeypatch.setattr(NightStep, "timer", lambda *_: None)
    night = narrated()
    night.until_called("预言家请睁眼")
    night.speak()
    assert night.silence_before("狼人请睁眼") == pytest.approx(60 + 3)


@pytest.mark.slow
def test_ai_seats_finish_a_game_though_the_tablet_has_gone(narrated):
    night = narrated(SHORT)
    Session.objects.get().seats.update(is_ai=True)
    while Job.objects.exists():
        night.run_next_job()
    assert night.game.view("dm")["result"]
    lobby = again(night.game).view("dm")
    assert (lobby["auto_host"], lobby["narration"]) == (True, {"call": None})


def test_a_repeated_report_skips_no_call(narrated):
    night = narrated()
    first = night.call["number"]
    night.until_called("预言家请睁眼")
    automation.report_heard(night.game.id, first)
    assert not night.call["heard"]


@pytest.mark.slow
def test_the_narrating_tablet_has_no_way_to_a_secret(narrated):
    night, tablet = narrated(), owners_tablet()
    night.until_called("预言家请睁眼")
    page = f"/t/{night.game.id}/dm/"
    assert "dm" not in night.game.view("dm")
    assert 'class="role ' not in tablet.get(page).text
    assert "is-private" not in tablet.get(f"{page}log/").text
    assert tablet.submit(f"{page}seats/1/", do="free").status_code == 422
    assert night.game.view(WOLF)["narration"] == {"call": None}
    # A code for a new phone cannot be made unnoticed.
    assert "狼人" not in tablet.submit(f"{page}seats/1/", do="reissue").text
    assert night.game.get(WOLF, "view/").status_code == 401
    assert "phone_replaced" in kinds(night.game.view(SEER)["log"])


@pytest.mark.parametrize(("way_out", "viewer"), [("narration/off", "screen"), ("take-over", "dm")])
def test_either_way_out_lets_the_waiting_step_begin(narrated, way_out, viewer):
    game = narrated().game
    owners_tablet().submit(f"/t/{game.id}/dm/{way_out}/")
    assert (game.view("dm")["viewer"], game.view("dm")["narration"]) == (viewer, None)
    assert ("dm_took_over" in kinds(game.view(SEER)["log"])) == (viewer == "dm")
    assert game.view(SEER)["prompts"]
    assert not Job.objects.filter(kind=Job.Kind.CALL).exists()


def test_a_dm_who_has_seen_the_cards_cannot_turn_narration_on(start_game):
    game = start_game(**FIXED)
    assert owners_tablet().submit(f"/t/{game.id}/dm/narration/on/").status_code == 422


def test_undoing_the_end_of_a_game_with_no_dm_makes_the_owner_its_dm(start_game):
    game = wolf_wins(start_game(**SHORT))
    Session.objects.update(auto_host=True)
    assert game.act("dm", "UNDO")["prompts"][0]["actions"][0]["actionType"] == "RESUME"
