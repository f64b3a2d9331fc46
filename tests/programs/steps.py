"""Integrators in no particular language, each with at most one planted fault."""

import random
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class System:
    """Formulas name the state as {x0}, {v0} and so on, and constants and functions in braces too."""

    name: str
    rates: tuple[str, ...]
    constants: dict[str, float]
    position: tuple[float, ...]
    velocity: tuple[float, ...] = ()  # Empty for first-order equations.
    attracts: bool = False  # Every rate starts with a minus, without which the force would repel.
    is_plain: bool = True  # The force reads only the position.


SYSTEMS = (
    System("spring", ("-{k}*{x0}/{m}",), {"k": 6.5, "m": 1.5}, (0.8,), (0.3,), attracts=True),
    System("pendulum", ("-{g}/{len}*{sin}({x0})",), {"g": 9.81, "len": 1.7}, (0.9,), (0.1,)),
    System("well", ("{c1}*{x0} - {c3}*{x0}*{x0}*{x0}",), {"c1": 1.2, "c3": 0.7}, (1.9,), (0.2,)),
    System("drag", ("-{k}*{x0} - {c1}*{v0}",), {"k": 4.5, "c1": 0.3}, (1.1,), (-0.4,), is_plain=False),
    System("driven", ("-{k}*{x0} + {c1}*{cos}({c3}*{t})",), {"k": 3.5, "c1": 0.8, "c3": 1.3}, (0.6,), (0.2,), is_plain=False),
    System(
        "orbit",
        tuple("-{gm}*{x%d}/{cube}({sqrt}({x0}*{x0} + {x1}*{x1}))" % axis for axis in range(2)),
        {"gm": 2.5}, (1.5, 0.2), (0.1, 1.1), attracts=True,
    ),
    System(
        "spring3", tuple("-{k}*{x%d}" % axis for axis in range(3)), {"k": 2.5}, (0.5, -0.3, 0.7), (0.1, 0.9, -0.2), attracts=True
    ),
    System("predators", ("{x0}*({c1} - {x1})", "{x1}*({x0} - {c3})"), {"c1": 1.1, "c3": 0.6}, (1.4, 0.7)),
    System(
        "lorenz",
        ("{c1}*({x1} - {x0})", "{x0}*({k} - {x2}) - {x1}", "{x0}*{x1} - {c3}*{x2}"),
        {"c1": 10.0, "k": 28.0, "c3": 2.5}, (1.2, 0.8, 1.5),
    ),
)


@dataclass(frozen=True)
class Part:
    """A weight times a power of the step times a quantity. The weight is a fraction, so that it can be written as one."""

    quantity: str
    power: int = 0
    above: int = 1
    below: int = 1


@dataclass(frozen=True)
class Line:
    """The target becomes a sum of parts or, if there are none, the force at the given quantities."""

    target: str
    parts: tuple[Part, ...] = ()
    at: tuple[str, ...] = ()
    halves: int = 0  # How many half steps ahead the force's time is.
    fault: str = ""


@dataclass
class Program:
    system: System
    method: str
    lines: list[Line]
    before: list[Line] = field(default_factory=list)  # They run once, before the first step.
    fault: str = ""


def move(target: str, start: str, *parts: Part) -> Line:
    return Line(target, (Part(start), *parts))


def force(target: str, x: str = "x", v: str = "v", halves: int = 0) -> Line:
    return Line(target, at=(x, v), halves=halves)


TABLEAUS = {
    "explicit-euler": ((), (1,), 1),
    "midpoint": ((1,), (0, 1), 1),
    "heun": ((2,), (1, 1), 2),
    "rk4": ((1, 1, 2), (1, 2, 2, 1), 6),
}
SPLIT_METHODS = ("symplectic-euler", "symplectic-euler-drift-first", "position-verlet", "verlet")


def runge_kutta(method: str, is_first_order: bool) -> list[Line]:
    halves, weights, total = TABLEAUS[method]
    names = ("x",) if is_first_order else ("x", "v")
    lines = []
    for stage in range(1, len(weights) + 1):
        ahead = halves[stage - 2] if stage > 1 else 0
        at = [name if stage == 1 else f"{name}{stage}" for name in names]
        lines += [move(own, name, Part(f"k{stage - 1}{name}", 1, 1, 2 // ahead)) for name, own in zip(names, at) if stage > 1]
        if not is_first_order:
            lines.append(move(f"k{stage}x", at[1]))
        lines.append(Line(f"k{stage}{names[-1]}", at=tuple(at), halves=ahead))
    for name in names:
        lines.append(move(name, name, *(Part(f"k{i + 1}{name}", 1, w, total) for i, w in enumerate(weights) if w)))
    return lines


def split(method: str, chance: random.Random) -> tuple[list[Line], list[Line]]:
    """The lines of a method that treats the position and the velocity apart, and those that start it."""
    kick, drift = move("v", "v", Part("a", 1)), move("x", "x", Part("v", 1))
    half_kick, half_drift = move("v", "v", Part("a", 1, 1, 2)), move("x", "x", Part("v", 1, 1, 2))
    glide = move("x", "x", Part("v", 1), Part("a", 2, 1, 2))
    mean_kick = move("v", "v", Part("a", 1, 1, 2), Part("b", 1, 1, 2))
    forms: dict[str, list[tuple[list[Line], list[Line]]]] = {
        "symplectic-euler": [([force("a"), kick, drift], [])],
        "symplectic-euler-drift-first": [([drift, force("a", halves=2), kick], [])],
        "position-verlet": [([half_drift, force("a", halves=1), kick, half_drift], [])],
        "verlet": [
            ([force("a"), half_kick, drift, force("a", halves=2), half_kick], []),
            ([force("a"), glide, force("b", halves=2), mean_kick], []),
            ([glide, force("b", halves=2), mean_kick, move("a", "b")], [force("a")]),
            ([half_kick, drift, force("a", halves=2), half_kick], [force("a")]),
        ],
    }
    return chance.choice(forms[method])


def plant(program: Program, fault: str, chance: random.Random) -> None:
    """Changes one line, if the program has one that suits that fault."""

    def suits(line: Line) -> bool:
        parts = line.parts[1:]
        return {
            "half": any(part.below == 2 for part in parts) and program.method != "explicit-euler",
            "stage": len(parts) == 1 and parts[0].quantity[:2] in ("k2", "k3") and program.method == "rk4",
            "weight": len(parts) == 4,
            "step": line.target in ("x", "v") and len(parts) == 1 and "euler" in program.method and bool(program.system.velocity),
            "damping": line.target == "v" and bool(parts),
            "whole": any(part.below > 1 for part in parts) and line.target in ("x", "v"),
            "alias": line.target == "x2",
        }[fault]

    places = [i for i, line in enumerate(program.lines) if suits(line)]
    if not places:
        return
    place = chance.choice(places)
    line = program.lines[place]
    first, last = line.parts[0], line.parts[-1]
    parts = {
        "half": (*line.parts[:-1], replace(last, below=1)),
        "stage": (first, replace(last, quantity=f"k{int(last.quantity[1]) - 1}{last.quantity[2:]}")) if fault == "stage" else (),
        "weight": tuple(replace(part, above=1) if i == 2 else part for i, part in enumerate(line.parts)),
        "step": (first, replace(last, power=0)),
    }.get(fault, line.parts)
    program.lines[place] = replace(line, parts=parts, fault=fault)
    program.fault = fault


def some_program(chance: random.Random, faults: list[str]) -> Program:
    system = chance.choice(SYSTEMS)
    methods = list(TABLEAUS)
    if system.velocity:
        methods += ["symplectic-euler", "symplectic-euler", "symplectic-euler-drift-first"]
        methods += ["verlet"] * 3 + ["position-verlet"] if system.name != "drag" else []
    method = chance.choice(methods)
    lines, before = (runge_kutta(method, not system.velocity), []) if method in TABLEAUS else split(method, chance)
    program = Program(system, method, lines, before)
    while faults and not program.fault:
        fault = faults.pop(chance.randrange(len(faults)))
        if fault in ("sign", "lost"):
            is_possible = system.attracts if fault == "sign" else bool(system.velocity) and "euler" in method
            program.fault = fault if is_possible else ""
        else:
            plant(program, fault, chance)
    return program
