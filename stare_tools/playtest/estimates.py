"""Figures with 95% confidence intervals, worked out from counts."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z = 1.959964


class Estimate(NamedTuple):
    """A part is NaN where there were too few games to give it."""

    value: float
    low: float = math.nan
    high: float = math.nan

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(*(part * factor for part in self))


def mean(counts: NDArray[Any], values: ArrayLike | None = None) -> Estimate:
    """The mean of `values` (by default 0, 1, 2...), each seen as often as `counts` says."""
    seen = np.arange(len(counts)) if values is None else np.asarray(values, float)
    if not (total := int(counts.sum())):
        return Estimate(math.nan)
    centre = float((counts * seen).sum() / total)
    if total == 1:
        return Estimate(centre)
    error = math.sqrt((counts * (seen - centre) ** 2).sum() / (total - 1) / total)
    # The first terms of Student's t, which widens the interval of a small sample.
    t = Z + 2.372 / (total - 1) + 2.823 / (total - 1) ** 2
    return Estimate(centre, centre - t * error, centre + t * error)


def share(hits: int, total: int) -> Estimate:
    """Wilson's interval, which stays within 0 and 1 and is sound for rare events."""
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    centre = (hits + Z**2 / 2) / (total + Z**2)
    margin = Z * math.sqrt(hits * ((total - hits) / total) + Z**2 / 4) / (total + Z**2)
    value = hits / total
    return Estimate(value, min(value, max(0, centre - margin)), max(value, min(1, centre + margin)))


def quantile(counts: NDArray[Any], fraction: float) -> Estimate:
    """A quantile of a histogram, between the order statistics that bound it."""
    below = np.cumsum(counts)
    total = int(below[-1])
    rank, margin = total * fraction, Z * math.sqrt(total * fraction * (1 - fraction))
    ranks = math.ceil(rank), math.floor(rank - margin), math.ceil(rank + margin)
    return Estimate(
        *(float(np.searchsorted(below, r)) if 1 <= r <= total else math.nan for r in ranks)
    )
