"""A script as play needs it: tidy values in one shape, whatever its file looked like."""

from pydantic import BaseModel, ConfigDict


class ScriptValue(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Meta(ScriptValue):
    title: str = ""
    genre: str = ""
    difficulty: str = ""
    human_slots: int | None = None
    red_herrings: tuple[str, ...] = ()
    cover: str = ""
    closed: bool | None = None


class Page(ScriptValue):
    """A scanned or designed page, and what it says, if that is known."""

    picture: str = ""
    text: str = ""


class Map(ScriptValue):
    title: str = ""
    picture: str = ""


class Victim(ScriptValue):
    name: str = ""
    nicknames: tuple[str, ...] = ()
    age: str = ""
    cause: str = ""
    time_window: tuple[str, ...] = ()


class Relation(ScriptValue):
    """`source` and `target` are names: a file's `from` and `to`."""

    source: str = ""
    target: str = ""
    label: str = ""


class Scene(ScriptValue):
    place: str = ""
    setup: str = ""
    premise: str = ""
    victim: Victim = Victim()
    party: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
    maps: tuple[Map, ...] = ()


class Act(ScriptValue):
    """More of a book, opened when the phase with this id begins."""

    phase: str = ""
    title: str = ""
    text: str = ""
    pictures: tuple[str, ...] = ()


class Section(ScriptValue):
    """A part of a book under its own heading. `kind` is blank, or names a field of `Role`."""

    heading: str = ""
    kind: str = ""
    text: str = ""
    pictures: tuple[str, ...] = ()


class ScoredGoal(ScriptValue):
    text: str = ""
    points: int | None = None
    met_by: str = ""
    case: str = ""


class Question(ScriptValue):
    text: str = ""
    choices: tuple[str, ...] = ()
    answer: str = ""
    points: int | None = None


class Memory(ScriptValue):
    title: str = ""
    text: str = ""
    words: tuple[str, ...] = ()


class Skill(ScriptValue):
    name: str = ""
    text: str = ""
    uses: int | None = None


class Role(ScriptValue):
    id: str
    name: str = ""
    nicknames: tuple[str, ...] = ()
    # A picture's SHA-256 digest, never its file name, which may give something away.
    picture: str = ""
    player: str = ""
    public: str = ""
    now: str = ""
    private: str = ""
    secret: str = ""
    cover_story: str = ""
    knows: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    scored_goals: tuple[ScoredGoal, ...] = ()
    questions: tuple[Question, ...] = ()
    memories: tuple[Memory, ...] = ()
    skills: tuple[Skill, ...] = ()
    optional: bool | None = None
    play: str = ""
    sections: tuple[Section, ...] = ()
    pages: tuple[Page, ...] = ()
    acts: tuple[Act, ...] = ()


class Moment(ScriptValue):
    at: str = ""
    who: str = ""
    doing: str = ""
    witness: tuple[str, ...] = ()


class Truth(ScriptValue):
    culprits: tuple[str, ...] = ()
    dm_judges: bool | None = None
    accident: bool | None = None
    narrative: str = ""
    timeline: tuple[Moment, ...] = ()
    key_facts: tuple[str, ...] = ()
    misdirections: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    pages: tuple[Page, ...] = ()


class ScriptCase(ScriptValue):
    id: str = ""
    title: str = ""
    victim: Victim = Victim()
    culprits: tuple[str, ...] = ()
    outside_culprits: tuple[str, ...] = ()
    suspects: tuple[str, ...] = ()
    opens: str = ""
    phase: str = ""
    narrative: str = ""


class Ending(ScriptValue):
    title: str = ""
    text: str = ""
    verdict: str = ""
    accused: str = ""
    case: str = ""
    choice: str = ""


class Clue(ScriptValue):
    id: str
    title: str = ""
    text: str = ""
    supports: str = ""
    picture: str = ""
    place: str = ""
    phase: str = ""
    holder: str = ""
    cost: int | None = None
    needs: tuple[str, ...] = ()
    code: str = ""


class PlaceRule(ScriptValue):
    name: str = ""
    barred: tuple[str, ...] = ()
    open_to_all: bool | None = None
    within: str = ""


class EmotionalLine(ScriptValue):
    setup: str = ""
    channel: str = ""
    reveal_at: str = ""
    object: str = ""


class Phase(ScriptValue):
    id: str
    name: str = ""
    rule: str = ""
    action_points: int | None = None
    minutes: int | None = None
    private_talks: bool | None = None


class BriefingStep(ScriptValue):
    at: str = ""
    detail: str = ""


class Briefing(ScriptValue):
    steps: tuple[BriefingStep, ...] = ()
    limits: tuple[str, ...] = ()


class Style(ScriptValue):
    lines: tuple[str, ...] = ()


class Audit(ScriptValue):
    focus: tuple[str, ...] = ()
    authority: str = ""


class Reveal(ScriptValue):
    steps: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    choice: str = ""


class Document(ScriptValue):
    """For the DM alone, unless `audience` is "everyone"."""

    title: str = ""
    audience: str = ""
    text: str = ""
    pictures: tuple[str, ...] = ()
    pages: tuple[Page, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        return self.text, *(page.text for page in self.pages)


class Sound(ScriptValue):
    title: str = ""
    # A stored file's digest.
    file: str = ""


class Aside(ScriptValue):
    """A key that the format does not know, such as `briefing.tone`. For the DM alone."""

    path: str
    text: str


class Script(ScriptValue):
    meta: Meta = Meta()
    scene: Scene = Scene()
    roles: tuple[Role, ...] = ()
    truth: Truth = Truth()
    cases: tuple[ScriptCase, ...] = ()
    endings: tuple[Ending, ...] = ()
    clues: tuple[Clue, ...] = ()
    places: tuple[PlaceRule, ...] = ()
    emotional: tuple[EmotionalLine, ...] = ()
    phases: tuple[Phase, ...] = ()
    briefing: Briefing = Briefing()
    style: Style = Style()
    audit: Audit = Audit()
    reveal: Reveal = Reveal()
    world_facts: tuple[str, ...] = ()
    liberty_to_slip: tuple[str, ...] = ()
    documents: tuple[Document, ...] = ()
    sounds: tuple[Sound, ...] = ()
    asides: tuple[Aside, ...] = ()
