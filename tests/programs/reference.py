"""What a sound program prints, worked out from its lines with no compiler."""

import math
import random

from frames import STEP, STEPS
from steps import SPLIT_METHODS, TABLEAUS, Line, System, runge_kutta, split


def rates_of(system: System, at: list[list[float]], time: float) -> list[float]:
    values = {f"{role}{axis}": value for role, quantity in zip("xv", at) for axis, value in enumerate(quantity)}
    words = values | system.constants | {"t": time, "sin": math.sin, "cos": math.cos, "sqrt": math.sqrt, "cube": lambda x: x**3}
    return [eval(rate.replace("{", "").replace("}", ""), words) for rate in system.rates]


def end_state(system: System, lines: list[Line], before: list[Line]) -> list[float]:
    held = {"x": list(system.position), "v": list(system.velocity)}
    for step, taken in [(0, before)] + [(step, lines) for step in range(STEPS)]:
        for line in taken:
            if line.parts:
                terms = [[STEP**part.power * part.above / part.below * value for value in held[part.quantity]] for part in line.parts]
                held[line.target] = [sum(each) for each in zip(*terms)]
            else:
                held[line.target] = rates_of(system, [held[name] for name in line.at], (step + line.halves / 2) * STEP)
    return held["x"] + held["v"]


def sound_states(system: System) -> list[list[float]]:
    """One for each method. The forms of a method agree, so any will do."""
    forms: list[tuple[list[Line], list[Line]]] = [(runge_kutta(method, not system.velocity), []) for method in TABLEAUS]
    forms += [split(method, random.Random(0)) for method in SPLIT_METHODS if system.velocity]
    return [end_state(system, lines, before) for lines, before in forms]
