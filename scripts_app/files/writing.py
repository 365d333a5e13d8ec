"""Write a document as YAML that readers of version 1.1 and 1.2 both take the same way."""

import io
import re

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.representer import SafeRepresenter

from scripts_app.files.slips import COMMA, FIELD_KEYS, KEYS, NAME_LISTS, starts_with_key
from scripts_app.format.values import Document, key_spelling, unquoted_text

# Some reader may take these for a number, a time, a date, a boolean or a merge.
LOOKS_TYPED = re.compile(r"[-+.0-9][-+.:,\w ]*|y|n|yes|no|on|off|=|<<|\?.*", re.I | re.ASCII)
# A block cannot hold these: they are line ends or control characters to YAML.
NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=_style(text))

    def represent_entries(self, entries: Document) -> Node:
        if text := unquoted_text(entries):
            # With the tag that a reader would give it anyway, it needs neither tag nor quotes.
            tag = self.serializer.resolver.resolve(ScalarNode, text, (True, False))
            return ScalarNode(tag, text)
        node: Node = self.represent_dict(entries)
        for key, value in node.value:
            _quote_slips(key_spelling(key.value), value)
        return node


_Representer.add_representer(dict, _Representer.represent_entries)
_Representer.add_representer(str, _Representer.represent_text)


def _quote_slips(key: str, value: Node) -> None:
    """Quote what the reader would take for a slip of the keyboard under this key."""
    if isinstance(value, ScalarNode) and key in NAME_LISTS and COMMA.search(value.value):
        value.style = '"'
    if isinstance(value, MappingNode) and key in FIELD_KEYS:
        for inner, _ in value.value:
            if key_spelling(inner.value) in KEYS:
                inner.style = '"'


def _style(text: str) -> str | None:
    if any(map(starts_with_key, set(text.split("\n")))):
        return '"'
    if NEEDS_ESCAPE.search(text) or LOOKS_TYPED.fullmatch(text) or not text.strip():
        return '"'
    if "\n" in text:
        return '"' if text[0] in "\n\t" else "|"
    return None


def write_script(document: Document) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.Representer = _Representer
    yaml.default_flow_style = False
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 2**30
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.dump(document, text)
    return text.getvalue()
