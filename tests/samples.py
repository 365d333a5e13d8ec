"""Other people's sample files, which lie beside the checkout when they are there at all."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
SAMPLE_SCRIPTS = sorted((SHARED / "samples" / "scripts").glob("*.yml"))

needs_samples = pytest.mark.skipif(
    not SHARED.is_dir(), reason="no sample files beside the checkout"
)
each_sample_script = pytest.mark.parametrize("sample", SAMPLE_SCRIPTS, ids=lambda path: path.stem)
