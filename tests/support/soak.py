"""Long samples are left to `python3 build.py soak`."""

import pytest


def mostly_soak(cases, *always):
    """Parameters, of which an ordinary run has only those named. It keeps each kind of check."""
    assert always and all(case in cases for case in always)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if case in always else pytest.mark.soak,
        )
        for case in cases
    ]
