"""Every variant, as parameters of a test."""

import pytest

from tesoro_server.game.odds import VARIANTS

EVERY_VARIANT = [
    pytest.param(variant, id=str(variant), marks=[pytest.mark.slow] if variant[0] > 2 else [])
    for variant in VARIANTS
]
"""Solving for two takes a moment, and for more it is slow."""
