"""The search stays as good as docs/reference.md says. A failure shows totals only."""

import pytest

from tests.reference.asking import OFF_TOPIC, totals


@pytest.mark.parametrize(("half", "found", "declined"), [("tuning", 99, 13), ("held-out", 96, 7)])
def test_the_measured_level_holds(half, found, declined):
    scores = totals(half)
    assert scores.pop(OFF_TOPIC)[0] >= declined
    assert sum(right for right, _ in scores.values()) >= found, scores
