"""From scores to chances."""

import math
from collections.abc import Sequence


def shares(scores: Sequence[float], spread: float) -> list[float]:
    """Chances to win from expected scores. Leading one rival by `spread` wins 73% of the time."""
    top = max(scores)
    weights = [math.exp((score - top) / spread) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
