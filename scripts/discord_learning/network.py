"""The network of `tablekit_discord.analysis.network`, in a form that can learn."""

import numpy as np
from numba import njit

from tablekit_discord.analysis.features import HERD_FEATURES, PONY_FEATURES

PONY_UNITS, HERD_UNITS, LAST_UNITS = 64, 96, 32
DECAY = 0.02


def sparse_layer(units):
    """Sums of rows, and their slopes. With `units` fixed, the inner loops are unrolled."""

    @njit(fastmath=True)
    def forwards(lists, rows):
        sums = np.empty((len(lists), lists.shape[1], units), np.float32)
        total = np.empty(units, np.float32)
        for index in range(len(lists)):
            for part in range(lists.shape[1]):
                total[:] = 0
                for entry in range(1, 1 + lists[index, part, 0]):
                    feature = np.uint64(lists[index, part, entry])
                    for unit in range(units):
                        total[unit] += rows[feature, unit]
                for unit in range(units):
                    sums[index, part, unit] = total[unit]
        return sums.reshape(len(lists), -1)

    @njit(fastmath=True)
    def backwards(lists, errors, features):
        slopes = np.zeros((features, units), np.float32)
        for index in range(len(lists)):
            for part in range(lists.shape[1]):
                error = errors[index, part * units : (part + 1) * units]
                for entry in range(1, 1 + lists[index, part, 0]):
                    feature = np.uint64(lists[index, part, entry])
                    for unit in range(units):
                        slopes[feature, unit] += error[unit]
        return slopes

    return forwards, backwards


pony_sums, pony_slopes = sparse_layer(PONY_UNITS)
herd_sums, herd_slopes = sparse_layer(HERD_UNITS)


@njit(fastmath=True)
def adam(weights, slopes, drift, square, rate):
    for index in range(len(weights)):
        slope = slopes[index] + np.float32(1e-12)  # Or rare features' moments turn subnormal.
        drift[index] += np.float32(0.1) * (slope - drift[index])
        square[index] += np.float32(0.002) * (slope * slope - square[index])
        step = drift[index] / (np.sqrt(square[index]) + np.float32(1e-7))
        weights[index] -= rate * (step + np.float32(DECAY) * weights[index])


class Network:
    def __init__(self, random: np.random.Generator) -> None:
        shapes = {
            "pony": (0.1, PONY_FEATURES, PONY_UNITS),
            "herd": (0.05, HERD_FEATURES, HERD_UNITS),
            "joining": (0.05, 6 * PONY_UNITS, HERD_UNITS),
            "last": (0.12, HERD_UNITS, LAST_UNITS),
            "bias": (0.1, 1, LAST_UNITS),
            "output": (0.2, 1, LAST_UNITS),
        }
        self.weights = {
            name: random.normal(0, spread, shape).astype(np.float32)
            for name, (spread, *shape) in shapes.items()
        }
        self.weights["joining"][:] = np.tile(self.weights["joining"][:PONY_UNITS], (6, 1))
        self.moments = {name: np.zeros((2, w.size), np.float32) for name, w in self.weights.items()}
        self.lessons = 0

    def layers(self, positions: np.ndarray):
        w = self.weights
        ponies = pony_sums(positions[:, :6], w["pony"])
        np.maximum(ponies, 0, out=ponies)
        herd = np.maximum(ponies @ w["joining"] + herd_sums(positions[:, 6:], w["herd"]), 0)
        last = np.maximum(herd @ w["last"] + w["bias"], 0)
        return ponies, herd, last, (1 + np.tanh(last @ w["output"][0] / 2)) / 2

    def chances(self, positions: np.ndarray) -> np.ndarray:
        return self.layers(positions)[-1] if len(positions) else np.empty(0, np.float32)

    def learn(self, positions: np.ndarray, targets: np.ndarray, rate: float) -> None:
        """One step of AdamW on the cross-entropy."""
        w = self.weights
        ponies, herd, last, chances = self.layers(positions)
        errors = ((chances - targets) / np.float32(len(positions)))[:, None]
        at_last = errors * w["output"] * (last > 0)
        at_herd = at_last @ w["last"].T * (herd > 0)
        at_ponies = at_herd @ w["joining"].T * (ponies > 0)
        slopes = {
            "pony": pony_slopes(positions[:, :6], at_ponies, PONY_FEATURES),
            "herd": herd_slopes(positions[:, 6:], at_herd, HERD_FEATURES),
            "joining": ponies.T @ at_herd,
            "last": herd.T @ at_last,
            "bias": at_last.sum(axis=0),
            "output": errors.T @ last,
        }
        self.lessons += 1
        rate *= (1 - 0.998**self.lessons) ** 0.5
        for name, slope in slopes.items():
            adam(w[name].ravel(), slope.ravel(), *self.moments[name], np.float32(rate))
