"""A Rasch model: each answer is a contest between a player's skill and a question's difficulty.

    log-odds of a right answer = ease + skill + study_effect * doublings - difficulty

Every term has a normal prior, and the fit is the posterior's peak, found by Newton's method.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stare_tools.playtest.trial import Floats, Model

Indices = NDArray[np.intp]

# In log-odds. A rating counts for about as much as three answers.
RATING_SD = 1.2
_SKILL_SD, _EASE_SD, _STUDY_SD = 1.5, 3.0, 0.3
_MOST_STEPS, _SETTLED = 60, 1e-6


class Responses(NamedTuple):
    """One entry for each answer. `doublings` is log2 of its study time over the usual."""

    player: Indices
    question: Indices
    doublings: Floats
    correct: Floats


class Fit(NamedTuple):
    difficulty: Floats
    error: Floats
    """The standard error of each difficulty, allowing for the doubt about every skill."""
    skill: Floats
    ease: float
    study_effect: float


def fit(responses: Responses, expected: Floats) -> Fit:
    """`expected` is the difficulty that each question's rating suggests, in log-odds."""
    player, question, doublings, correct = responses
    players, questions, usual = int(player.max(initial=-1)) + 1, len(expected), Model()
    # The abilities are every skill, then the ease, then the study effect.
    abilities = players + 2
    centre = np.r_[np.zeros(players), usual.ease, usual.study_effect]
    firmness = 1 / np.r_[np.full(players, _SKILL_SD), _EASE_SD, _STUDY_SD] ** 2
    ones = np.ones(len(player))
    terms = [(player, ones), (np.full_like(player, players), ones)]
    terms += [(np.full_like(player, players + 1), doublings)]

    def table(rows: Indices, columns: Indices, weights: Floats, height: int) -> Floats:
        cells = np.bincount(rows * abilities + columns, weights, height * abilities)
        return cells.reshape(height, abilities).astype(np.float64, copy=False)

    ability, difficulty = centre.copy(), expected.copy()
    for _ in range(_MOST_STEPS):
        log_odds = sum(ability[index] * load for index, load in terms) - difficulty[question]
        chance = 0.5 + 0.5 * np.tanh(log_odds / 2)
        surprise, weight = correct - chance, chance * (1 - chance)
        pull = firmness * (centre - ability)
        pull += sum(np.bincount(index, surprise * load, abilities) for index, load in terms)
        drag = (expected - difficulty) / RATING_SD**2 - np.bincount(question, surprise, questions)

        # Questions do not meet one another, so they can be eliminated, leaving a small system.
        own = np.bincount(question, weight, questions) + 1 / RATING_SD**2
        shared = np.zeros((questions, abilities))
        information = np.diag(firmness)
        for index, load in terms:
            shared += table(question, index, weight * load, questions)
            for other, other_load in terms:
                information += table(index, other, weight * load * other_load, abilities)
        passed_on = shared / own[:, np.newaxis]
        information -= shared.T @ passed_on
        ability_step = np.linalg.solve(information, pull + passed_on.T @ drag)
        difficulty_step = drag / own + passed_on @ ability_step
        longest = max(np.abs(ability_step).max(), np.abs(difficulty_step).max())
        # Far from the peak a whole step may overshoot.
        ability += ability_step / max(1, longest)
        difficulty += difficulty_step / max(1, longest)
        if longest < _SETTLED:
            break

    # Only differences are measured, so the doubt that all the questions share is left out.
    answered = np.bincount(question, minlength=questions) > 0
    relative = passed_on - passed_on[answered].mean(axis=0) * answered[:, np.newaxis]
    variance = 1 / own + np.vecdot(relative, np.linalg.solve(information, relative.T).T)
    return Fit(
        difficulty, np.sqrt(variance), ability[:players], float(ability[-2]), float(ability[-1])
    )
