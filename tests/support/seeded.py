"""Settings that make a Hypothesis test repeatable, and patient on a busy machine."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgpack import ExtType, Timestamp


def seeded(examples, **more):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        **more,
    )


anything = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        st.integers(-2, 7),
        st.integers(-(2**63), 2**64 - 1),
        st.floats(),
        st.text(max_size=8),
        st.binary(max_size=33),
        st.sampled_from([ExtType(1, b"x"), Timestamp(1), "\x1b[2J\x9b\u202e"]),
    ),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
"""Whatever MessagePack can carry."""
