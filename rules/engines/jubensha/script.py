"""A script as play needs it: tidy values in one shape, whatever its file looked like."""

from pydantic import BaseModel, ConfigDict


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Meta(Part):
    title: str = ""
    genre: str = ""
    difficulty: str = ""
    red_herrings: tuple[str, ...] = ()


class Victim(Part):
    name: str = ""
    age: str = ""
    cause: str = ""
    time_window: tuple[str, ...] = ()


class Relation(Part):
    """`source` and `target` are names: a file's `from` and `to`."""

    source: str = ""
    target: str = ""
    label: str = ""


class Scene(Part):
    place: str = ""
    setup: str = ""
    premise: str = ""
    victim: Victim = Victim()
    party: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()


class Role(Part):
    id: str
    name: str = ""
    player: str = ""
    public: str = ""
    now: str = ""
    private: str = ""
    secret: str = ""
    knows: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    play: str = ""


class Moment(Part):
    at: str = ""
    who: str = ""
    doing: str = ""
    witness: tuple[str, ...] = ()


class Truth(Part):
    culprit: str = ""
    accident: bool | None = None
    narrative: str = ""
    timeline: tuple[Moment, ...] = ()
    key_facts: tuple[str, ...] = ()
    misdirections: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


class Clue(Part):
    id: str
    title: str = ""
    text: str = ""
    supports: str = ""


class EmotionalLine(Part):
    setup: str = ""
    channel: str = ""
    reveal_at: str = ""
    object: str = ""


class Phase(Part):
    id: str
    name: str = ""
    rule: str = ""


class BriefingStep(Part):
    at: str = ""
    detail: str = ""


class Briefing(Part):
    steps: tuple[BriefingStep, ...] = ()
    limits: tuple[str, ...] = ()


class Style(Part):
    lines: tuple[str, ...] = ()


class Audit(Part):
    focus: tuple[str, ...] = ()
    authority: str = ""


class Reveal(Part):
    steps: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()


class Aside(Part):
    """A key that the format does not know, such as `briefing.tone`. For the DM alone."""

    path: str
    text: str


class Script(Part):
    meta: Meta = Meta()
    scene: Scene = Scene()
    roles: tuple[Role, ...] = ()
    truth: Truth = Truth()
    clues: tuple[Clue, ...] = ()
    emotional: tuple[EmotionalLine, ...] = ()
    phases: tuple[Phase, ...] = ()
    briefing: Briefing = Briefing()
    style: Style = Style()
    audit: Audit = Audit()
    reveal: Reveal = Reveal()
    world_facts: tuple[str, ...] = ()
    liberty_to_slip: tuple[str, ...] = ()
    asides: tuple[Aside, ...] = ()
