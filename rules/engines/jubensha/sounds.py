"""Music and recordings on the big screen. Playing one on the DM's own tablet is no move."""

from collections.abc import Iterator
from dataclasses import replace

from rules.engines.core.actors import DM
from rules.engines.core.engine import Step
from rules.engines.core.events import DM_ONLY, Event
from rules.engines.core.fields import Choice, Choose
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves
from rules.engines.jubensha.state import State
from rules.engines.jubensha.story import Story


def title(story: Story, sound: str) -> Wording:
    return story.sounds[sound].title or _("Sound %(number)s", number=sound.removeprefix("s"))


def offer(story: Story, state: State) -> Iterator[Prompt]:
    if not story.sounds:
        return
    choices = tuple(Choice(sound, title(story, sound)) for sound in story.sounds)
    actions = [Action(moves.PLAY_SOUND, _("Play on the big screen"), (Choose("soundId", choices),))]
    if state.sound:
        actions.append(Action(moves.STOP_SOUND, _("Stop the big screen's sound"), minor=True))
    yield Prompt(DM, "sounds", _("Music and recordings"), tuple(actions), slot="sounds")


def play(state: State, sound: str) -> Step[State]:
    # The table hears the sound, but its title may tell more.
    event = Event("sound_played", {"sound": sound}, DM_ONLY)
    return Step(replace(state, sound=sound, sounds_played=state.sounds_played + 1), [event])


def stop(state: State) -> Step[State]:
    return Step(replace(state, sound=""), [Event("sound_stopped", {}, DM_ONLY)])
