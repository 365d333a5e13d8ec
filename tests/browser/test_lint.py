import subprocess
from pathlib import Path

import pytest

from tests import needs

pytestmark = pytest.mark.slow

TOO_NEW = {
    "syntax.js": "let a; a ||= 1;",
    "global.js": "structuredClone({});",
    "method.js": "const last = (list) => list.at(-1);",
    "element.js": "const empty = (box) => box.replaceChildren();",
    "lookbehind.js": "/(?<=a)b/.test('');",
    "has.css": "a:has(b) { color: red; }",
    "is.css": ":is(a, b) { color: red; }",
    "not.css": "a:not(b + a) { color: red; }",
    "not-list.css": "a:not(.b,.c) { color: red; }",
    "property.css": "a { inset: 0; }",
    "unit.css": "a { height: 100dvh; }",
}
OLD_ENOUGH = {"old.js": "document.body?.append('a');", "old.css": "a:not([b=c]) { top: 0; }"}


def test_the_linter_refuses_only_what_the_oldest_browsers_lack(tmp_path):
    files = TOO_NEW | OLD_ENOUGH
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    command = [needs.program("node"), Path(__file__).with_name("lint.mjs"), *files]
    linted = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert linted.returncode == 1
    assert {line.split(":")[0] for line in linted.stderr.splitlines()} == set(TOO_NEW)
