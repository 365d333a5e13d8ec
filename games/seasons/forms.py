from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.registry import GAMES
from games.seasons import points
from games.seasons.models import REASON_LENGTH, SEASON_NAME_LENGTH
from rules.common.translation import word, word_lazy

DAY = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


def _points_field(label: Any) -> forms.FloatField:
    most = points.MOST_POINTS
    return forms.FloatField(label=label, min_value=-most, max_value=most)


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name of the season"), max_length=SEASON_NAME_LENGTH)
    game = forms.ChoiceField(
        label=_("Games that count"),
        required=False,
        choices=[
            ("", _("Every game")),
            *((name, word_lazy(game.engine.name)) for name, game in GAMES.items()),
        ],
    )
    starts_on = forms.DateField(label=_("First day"), widget=DAY)
    ends_on = forms.DateField(label=_("Last day, if it has one"), required=False, widget=DAY)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.about = list(self)
        for key, rule in points.rules().items():
            self.fields[key] = _points_field(word(rule.label))

    def points_by_game(self) -> list[tuple[str, list[forms.BoundField]]]:
        rules = points.rules().values()
        return [
            (word(game.engine.name), [self[rule.key] for rule in rules if rule.game == name])
            for name, game in GAMES.items()
        ]

    def values(self) -> dict[str, Any]:
        data = self.cleaned_data
        return data | {"points": {key: data[key] for key in points.rules()}}


class AdjustmentForm(forms.Form):
    member = forms.IntegerField()
    points = _points_field(_("Points to add, or to take with a minus sign"))
    reason = forms.CharField(label=_("Reason for the adjustment"), max_length=REASON_LENGTH)
