"""Other people's recordings and judged data, which are read from beside the checkout and never copied in."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def shared_file(name):
    if not (path := SHARED / name).exists():
        pytest.skip(f"needs ../shared/{name}, which is not part of this repository")
    return path
