"""What is wrong with a script or its file, and where."""

from rules.faults import Fault, Faulty, Unreadable

__all__ = ["Fault", "Faulty", "Unhostable", "Unreadable"]


class Unhostable(Faulty):
    """A draft that cannot be published."""
