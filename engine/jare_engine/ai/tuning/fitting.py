"""Fits the networks to labelled positions, in floating point, and rounds them for the kernel."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jare_engine import Variant
from jare_engine.ai.encoding import union_table
from jare_engine.ai.kernel import layout
from jare_engine.ai.kernel.evaluation import SCORE_SCALE, list_features, material, phase_of
from jare_engine.ai.kernel.jit import inner, offline
from jare_engine.ai.kernel.layout import (
    ACTIVATION_SCALE,
    FEATURE_ROWS,
    FIRST_LAYER,
    PHASES,
    PIECE,
    SECOND_LAYER,
    Game,
    Node,
)
from jare_engine.ai.kernel.lines import look_up

BATCH = 1_024
WEIGHT_SCALE = 1 << layout.WEIGHT_SHIFT
# Keeps the first layer's sum of rows within 16 bits.
MAX_WEIGHT = 32_000 / ACTIVATION_SCALE / layout.MAX_FEATURES
WEIGHT_DECAY = 0.02

WEIGHTS = np.dtype(
    [
        ("first", np.float32, (FEATURE_ROWS, FIRST_LAYER)),
        ("second", np.float32, (SECOND_LAYER, FIRST_LAYER)),
        ("second_bias", np.float32, (SECOND_LAYER,)),
        ("output", np.float32, (SECOND_LAYER,)),
    ]
)
SCRATCH = np.dtype(
    [
        ("first", np.float32, (FIRST_LAYER,)),
        ("blame", np.float32, (FIRST_LAYER,)),
        ("second", np.float32, (SECOND_LAYER,)),
        ("features", np.int32, (layout.MAX_FEATURES,)),
    ]
)
ZERO = np.float32(0)


@inner
def _learn(game: Game, node: Node, label: float, weights: Any, slopes: Any, scratch: Any) -> float:
    """Add one position's gradient to `slopes`, and return its squared error."""
    first, second, blame = scratch.first, scratch.second, scratch.blame
    count = list_features(game, node, scratch.features)

    # 1. Forwards, as the kernel does.
    for unit in range(FIRST_LAYER):
        first[unit] = blame[unit] = ZERO
    for index in range(count):
        row = weights.first[scratch.features[index]]
        for unit in range(FIRST_LAYER):
            first[unit] += row[unit]
    for unit in range(FIRST_LAYER):
        first[unit] = max(first[unit], ZERO)
    output = PIECE * material(node) / SCORE_SCALE
    for upper in range(SECOND_LAYER):
        total = weights.second_bias[upper]
        for unit in range(FIRST_LAYER):
            total += weights.second[upper, unit] * first[unit]
        second[upper] = max(total, ZERO)
        output += weights.output[upper] * second[upper]
    guess = math.tanh(output)

    # 2. Backwards, for the cross-entropy, whose slope does not vanish in lopsided positions.
    error = np.float32(guess - label)
    for upper in range(SECOND_LAYER):
        if second[upper] > 0:
            share = error * weights.output[upper]
            slopes.output[upper] += error * second[upper]
            slopes.second_bias[upper] += share
            for unit in range(FIRST_LAYER):
                slopes.second[upper, unit] += share * first[unit]
            for unit in range(FIRST_LAYER):
                blame[unit] += share * weights.second[upper, unit]
    for unit in range(FIRST_LAYER):
        blame[unit] = blame[unit] if first[unit] > 0 else ZERO
    for index in range(count):
        row = slopes.first[scratch.features[index]]
        for unit in range(FIRST_LAYER):
            row[unit] += blame[unit]
    return (guess - label) ** 2


@offline
def _gradient(
    game: Game,
    batch: Any,
    labels: Any,
    turns: Any,
    images: Any,
    weights: Any,
    slopes: Any,
    pad: Any,
) -> float:
    total = 0.0
    for index in range(len(labels)):
        us, them, our_hand, their_hand, step, first_jare, quiet, side = batch[index]
        image = images[turns[index]]
        us, them = look_up(image, us), look_up(image, them)
        node = Node(us, them, our_hand, their_hand, step, first_jare, quiet, side)
        phase = phase_of(game, node)
        total += _learn(game, node, labels[index], weights[phase], slopes[phase], pad)
    return total


@offline
def _adam_step(weights: Any, slopes: Any, momentum: Any, variance: Any, rate: Any) -> None:
    tiny, bound = np.float32(1e-6), np.float32(MAX_WEIGHT)
    for index in range(len(weights)):
        # The tiny terms keep unused rows from decaying into slow subnormal numbers.
        slope = slopes[index] + tiny * tiny
        momentum[index] += np.float32(0.1) * (slope - momentum[index])
        variance[index] += np.float32(0.005) * (slope * slope + tiny - variance[index])
        step = momentum[index] / np.sqrt(variance[index])
        weight = weights[index] - rate * (step + np.float32(WEIGHT_DECAY) * weights[index])
        weights[index] = min(max(weight, -bound), bound)
        slopes[index] = ZERO


class Fitter:
    """One variant's networks in training. Each position is shown in a random mirror image."""

    def __init__(self, variant: Variant, game: Game, random: np.random.Generator) -> None:
        self._game, self._random = game, random
        self._weights, self._slopes = np.zeros(PHASES, WEIGHTS), np.zeros(PHASES, WEIGHTS)
        self._momentum = np.zeros_like(self._weights.view(np.float32))
        self._variance = np.ones_like(self._momentum)
        self._scratch = layout.allocate(SCRATCH)
        self._images = np.array(
            [union_table([1 << point for point in each]) for each in variant.board.symmetries]
        )

    def start_afresh(self) -> None:
        # The first layer starts near zero, so that rows which are never used round to nothing.
        weights, normal = self._weights, self._random.normal
        weights["first"] = normal(0, 0.001, weights["first"].shape).clip(-0.0015, 0.0015)
        weights["second"] = normal(0, FIRST_LAYER**-0.5, weights["second"].shape)
        weights["second_bias"] = 0.1
        weights["output"] = np.resize([0.2, -0.2], SECOND_LAYER)

    def start_from_game(self) -> None:
        weights, networks = self._weights, self._game["networks"]
        weights["first"] = networks["first"] / ACTIVATION_SCALE
        weights["second"] = networks["second"] / WEIGHT_SCALE
        weights["second_bias"] = networks["second_bias"] / (WEIGHT_SCALE * ACTIVATION_SCALE)
        weights["output"] = networks["output"] / WEIGHT_SCALE

    def fit(
        self, positions: NDArray[np.int32], labels: NDArray[np.float32], samples: int, rate: float
    ) -> float:
        """Learn from `samples` draws, update the game's networks and return the mean error²."""
        batches, total = max(1, samples // BATCH), 0.0
        flat = self._weights.view(np.float32), self._slopes.view(np.float32)
        for batch in range(batches):
            drawn = self._random.integers(len(labels), size=BATCH)
            turns = self._random.integers(len(self._images), size=BATCH)
            total += _gradient(
                self._game,
                positions[drawn].astype(np.int64),
                labels[drawn],
                turns,
                self._images,
                self._weights,
                self._slopes,
                self._scratch,
            )
            # Easing off lets the weights settle before they are used.
            eased = np.float32(rate * (1 - 0.9 * batch / batches))
            _adam_step(*flat, self._momentum, self._variance, eased)
        self._round_into_game()
        return total / (batches * BATCH)

    def _round_into_game(self) -> None:
        weights, networks = self._weights, self._game["networks"]
        networks["first"] = np.rint(weights["first"] * ACTIVATION_SCALE)
        networks["second"] = np.rint(weights["second"] * WEIGHT_SCALE)
        networks["second_bias"] = np.rint(weights["second_bias"] * WEIGHT_SCALE * ACTIVATION_SCALE)
        networks["output"] = np.rint(weights["output"] * WEIGHT_SCALE)
