"""A form field for each kind of value. Each can tell an edit from what a browser does to text."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold import widgets

from scripts_app.format import kinds
from scripts_app.format.kinds import Audience

SEEN_BY = {
    Audience.EVERYONE: _("Everyone sees this"),
    Audience.FINDERS: _("Seen by those who get the clue"),
    Audience.SEAT: _("Only this seat and the DM"),
    Audience.NAMED_SEAT: _("Only the seat it names and the DM"),
    Audience.AI_SEATS: _("Only AI seats and the DM"),
    Audience.DM: _("Only the DM"),
    Audience.EDITORS: _("Only editors"),
}
LINE_END = re.compile(r"\r\n?|\n")


def help_for(field: kinds.Field) -> str:
    return format_html(
        '<span class="seen-by seen-by-{}">{}</span> {}',
        field.audience.name.lower(),
        SEEN_BY[field.audience],
        field.help,
    )


def form_field(field: kinds.Field) -> forms.Field:
    common: dict[str, Any] = {"label": field.label, "help_text": help_for(field), "required": False}
    match field:
        case kinds.Keyword():
            return OpenChoiceField(field.choices, **common)
        case kinds.Line():
            return LineField(**common)
        case kinds.Number():
            widget = widgets.UnfoldAdminIntegerFieldWidget
            return forms.IntegerField(min_value=0, max_value=10**9 - 1, widget=widget, **common)
        case kinds.Flag():
            choose = widgets.UnfoldAdminNullBooleanSelectWidget
            return forms.NullBooleanField(widget=choose, **common)
        case kinds.Range():
            return RangeField(field, **common)
        case kinds.Window():
            return WindowField(**common)
        case kinds.Texts():
            return TextsField(**common)
    return ProseField(**common)


class GrowingTextarea(forms.Textarea):
    def __init__(self) -> None:
        super().__init__({"rows": 1, "class": " ".join([*widgets.TEXTAREA_CLASSES, "growing"])})


class ProseField(forms.CharField):
    widget = GrowingTextarea

    def to_python(self, value: Any) -> str:
        return LINE_END.sub("\n", value or "")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


class LineField(ProseField):
    widget = widgets.UnfoldAdminTextInputWidget

    def to_python(self, value: Any) -> str:
        return LINE_END.sub("", value or "").strip()  # As an <input> drops line ends.


class OpenChoiceField(LineField):
    """A list to choose from, which also keeps a value from outside the list."""

    widget = widgets.UnfoldAdminSelectWidget

    def __init__(self, choices: Mapping[str, StrOrPromise], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.offer(choices)

    def offer(self, choices: Mapping[str, StrOrPromise]) -> None:
        self.widget.choices = [("", "—"), *choices.items()]

    def keep(self, current: str) -> None:
        if current not in dict(self.widget.choices):
            self.widget.choices = [*self.widget.choices, (current, current)]


class RangeField(forms.Field):
    widget = widgets.UnfoldAdminTextInputWidget

    def __init__(self, kind: kinds.Range, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kind = kind

    def prepare_value(self, value: Any) -> Any:
        return "-".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[int]:
        return self.kind.tidy(value)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return (initial or []) != self.to_python(data)


class TextsWidget(GrowingTextarea):
    """A box for each item, so that an item may have several lines."""

    template_name = "scripts_app/texts_widget.html"
    boxes_at_least = 0

    def format_value(self, value: Any) -> Any:
        texts = list(value or [])
        return texts + [""] * (self.boxes_at_least - len(texts))

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.getlist(name)

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return False  # A list with every item removed posts nothing.

    def id_for_label(self, id_: str) -> str:
        return ""


class TextsField(forms.Field):
    widget = TextsWidget

    def to_python(self, value: Any) -> list[str]:
        return self.without_blanks([ProseField(required=False).clean(text) for text in value or []])

    def without_blanks(self, texts: list[str]) -> list[str]:
        return [text for text in texts if text.strip()]

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return self.to_python(initial) != self.to_python(data)
        except forms.ValidationError:
            return True


class WindowField(TextsField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget.boxes_at_least = 2

    def without_blanks(self, texts: list[str]) -> list[str]:
        return texts if any(texts) else []
