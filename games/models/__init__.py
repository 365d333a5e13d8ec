from games.models.audit import TableAudit
from games.models.job import Job
from games.models.kept_answer import KeptAnswer
from games.models.log import Entry, LoggedEvent
from games.models.model_server import ModelServer
from games.models.session import NAME_LENGTH, Content, Seat, Session
from games.models.site import ApiToken, LoadedBundle, Scope

__all__ = [
    "NAME_LENGTH",
    "ApiToken",
    "Content",
    "Entry",
    "Job",
    "KeptAnswer",
    "LoadedBundle",
    "LoggedEvent",
    "ModelServer",
    "Scope",
    "Seat",
    "Session",
    "TableAudit",
]
