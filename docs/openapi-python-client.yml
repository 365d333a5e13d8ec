# For `openapi-python-client generate --config`. See "Generated clients" in api.md.
post_hooks:
  # A jubensha table and a kit's plan have a key `cast`. The generator's variable for it hides the
  # `typing.cast` that the same function calls, so this imports that under another name.
  - >-
    python -c "import pathlib, re;
    [p.write_bytes(re.sub(rb'\bcast\(', b'typing_cast(',
    p.read_bytes().replace(b'from typing import cast', b'from typing import cast as typing_cast')))
    for where in ('models/*.py', '*/models/*.py') for p in pathlib.Path().glob(where)
    if b'    cast: ' in p.read_bytes()]"
  # The generator's usual hooks, which this list replaces.
  - ruff check --fix-only .
  - ruff format .
