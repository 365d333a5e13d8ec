from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldBooleanSwitchWidget

from scripts_app.admin.fields import OpenChoiceField, help_for
from scripts_app.faults import Unreadable
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import ScriptFile, read_script
from scripts_app.format.schema import SCRIPT


class PartForm(forms.ModelForm[Any]):
    """Changes only what the editor changed."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field, OpenChoiceField):
                field.keep(getattr(self.instance, name))

    def clean(self) -> dict[str, Any]:
        for name in self.base_fields:
            if name in self.cleaned_data and name not in self.changed_data:
                self.cleaned_data[name] = getattr(self.instance, name)
        return self.cleaned_data


class ScriptForm(PartForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "truth_culprit" in self.fields:
            roles = self.instance.roles.only("script", "code", "name") if self.instance.pk else ()
            kind = SCRIPT.fields()["truth_culprit"]
            choices = {role.code: str(role) for role in roles if role.code}
            field = OpenChoiceField(
                choices, label=kind.label, help_text=help_for(kind), required=False
            )
            field.keep(self.instance.truth_culprit)
            self.fields["truth_culprit"] = field


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Script file"),
        help_text=_("YAML, saved as UTF-8, up to 1 MB."),
        allow_empty_file=True,
        widget=UnfoldAdminFileFieldWidget,
    )
    publish = forms.BooleanField(
        label=_("Publish it at once"), required=False, widget=UnfoldBooleanSwitchWidget
    )

    def clean_file(self) -> ScriptFile:
        upload: UploadedFile[bytes] = self.cleaned_data["file"]
        try:
            return read_script(upload.read(MAX_BYTES + 1))
        except Unreadable as refusal:
            raise forms.ValidationError([str(fault) for fault in refusal.faults]) from None
