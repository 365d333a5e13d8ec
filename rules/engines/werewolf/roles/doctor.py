"""The doctor protects one seat a night, and never clashes with the antidote."""

from rules.engines.core.wording import _
from rules.engines.werewolf.powers.protect import Protector


class Doctor(Protector):
    id = "doctor"
    action = "NIGHT_DOCTOR_PROTECT"
    pick_marks = {action: _("Doctor's care")}


ROLE = Doctor()
