#!/usr/bin/env python3
"""Checks the reading of code against real compilers and interpreters.

It writes integrators in varied styles, half of them with a planted fault, and runs each. Driftlab then has to refuse a
program, or else give a rule that reaches the same state, name a sound program's method, and find a faulty one's fault.
The changes that it proposes are made and run too.
"""

import argparse
import collections
import json
import math
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from frames import STEPS, Source, source_of
from languages import LANGUAGES, Language
from reference import sound_states
from steps import Program, some_program
from writer import Writer


@dataclass
class Sample:
    path: Path
    language: Language
    program: Program
    source: Source
    state: list[float]

    @property
    def method(self) -> str:
        return "" if self.program.fault else self.program.method


def sample_of(seed: int, folder: Path) -> Sample:
    chance = random.Random(seed)
    language = LANGUAGES[seed % len(LANGUAGES)]
    faults = ["half", "stage", "weight", "step", "damping", "sign"]
    faults += ["whole"] * language.divides_whole + ["alias"] * (language.name == "Python") + ["lost"] * (language.name != "Fortran")
    program = some_program(chance, faults if chance.random() < 0.5 else [])
    source = source_of(Writer(program, language, chance), f"p{seed}")
    path = folder / f"p{seed}.{language.ending}"
    path.write_text(source.text, encoding="utf-8")
    return Sample(path, language, program, source, [])


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout


def run(sample: Sample) -> None:
    path, ending = sample.path, sample.language.ending
    compiler = {"c": "gcc", "cpp": "g++", "f90": "gfortran"}.get(ending)
    if compiler:
        output_of(compiler, *["-ffree-line-length-none"] * (ending == "f90"), path, "-o", path.with_suffix(""), "-lm")
    runners: dict[str, list[str | Path]] = {
        "py": [sys.executable, path],
        "js": ["node", path],
        "m": ["octave-cli", "--quiet", "--no-history", path],
        "java": ["java", "-cp", path.parent, path.stem],
    }
    numbers = output_of(*runners.get(ending, [path.with_suffix("")])).split()
    system = sample.program.system
    sample.state = [float(number) for number in numbers[-len(system.position + system.velocity):]]


def state_of(driftlab: str, scene: str, path: Path, is_body: bool) -> list[float]:
    """Where the rule takes the scene's start, in order of size, since variables may be in any order."""
    path.write_text(scene, encoding="utf-8")
    rows = output_of(driftlab, "simulate", path, "--device", "cpu", "--frames", str(STEPS), "--every", str(STEPS)).splitlines()
    last = [row for row in rows if row.startswith("1,")][-1].split(",")
    values = last[5:11] if "vx" in rows[0] and is_body else last[5: rows[0].split(",").index("invariant" if "invariant" in rows[0] else "energy")]
    return sorted(float(value) for value in values if float(value) != 0)


def with_change(text: str, change: dict[str, str], fault_lines: set[int]) -> str:
    """Of several places that read the same, the one with a fault is meant."""
    lines, old = text.split("\n"), [line.strip() for line in change["from"].split("\n")]
    places = [i for i in range(len(lines)) if [line.strip() for line in lines[i: i + len(old)]] == old]
    first = min(places, key=lambda i: fault_lines.isdisjoint(range(i + 1, i + 1 + len(old))))
    indent = min(len(line) - len(line.lstrip()) for line in lines[first: first + len(old)])
    lines[first: first + len(old)] = [" " * indent + line for line in change["to"].split("\n")]
    return "\n".join(lines)


def is_mended(sample: Sample, changes: list[dict[str, str]], fault_lines: set[int]) -> bool:
    """Whether the changed program takes a sound method's steps on the right force, or keeps its damping."""
    text = sample.source.text
    for change in changes:
        text = with_change(text, change, fault_lines)
    changed = replace(sample, path=sample.path.parent / "changed" / sample.path.name)
    changed.path.parent.mkdir(exist_ok=True)
    changed.path.write_text(text, encoding="utf-8")
    if sample.language.name == "Java":
        output_of("javac", changed.path)
    run(changed)
    wanted = [sample.state] if sample.program.fault == "damping" else sound_states(sample.program.system)
    return any(all(math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12) for a, b in zip(state, changed.state)) for state in wanted)


def verdict_on(driftlab: str, sample: Sample) -> str:
    result = subprocess.run([driftlab, "analyse", "--code", sample.path], capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        return "refused" if result.returncode == 2 else "false: crashed"
    answer = json.loads(result.stdout)
    lines = {fault["line"] for fault in answer["faults"]}
    size = max(abs(value) for value in sample.state)
    if answer["scene"] and size < 1e6:
        theirs = state_of(driftlab, answer["scene"], sample.path.with_suffix(".toml"), bool(sample.program.system.velocity))
        if len(theirs) != len(sample.state) or any(abs(a - b) > 1e-9 * size for a, b in zip(theirs, sorted(sample.state))):
            return "false: another state"
    # Advice on the method may follow the changes for the faults, and quotes the program without them.
    causes = {fault["cause"] for fault in answer["faults"]}
    changes = [each for each in answer["changes"] if each["from"] and (not causes or each["reason"] in causes)]
    if changes and not is_mended(sample, changes, lines):
        return "false: a change that does not mend it"
    if not sample.program.fault:
        return "false: a fault in a sound program" if lines else "right" if answer["behaves_as"] == sample.method else "false: another method"
    return "false: a fault was missed" if not lines else "right" if lines & set(sample.source.fault_lines) else "right, but another line"


def record(samples: list[Sample], path: Path) -> None:
    """Each heading has the file, its method if it is sound, the lines of its fault, and the state that it printed."""
    text = f"Written by tests/programs/compare.py, which ran each program for {STEPS} steps.\n"
    for sample in samples:
        lines, state = " ".join(map(repr, sample.source.fault_lines)), " ".join(map(repr, sample.state))
        text += f"\n=== {sample.path.name} | {sample.method} | {lines} | {state}\n{sample.source.text}"
    path.write_text(text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("driftlab", help="the program to check")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the programs")
    parser.add_argument("--record", type=Path, help="a file to write the programs and their states to, for the tests")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        folder = options.keep or Path(scratch)
        samples = [sample_of(seed, folder) for seed in range(options.first, options.first + options.count)]
        if java := [sample.path for sample in samples if sample.language.name == "Java"]:
            output_of("javac", *java)
        list(pool.map(run, samples))
        verdicts = list(pool.map(lambda sample: verdict_on(options.driftlab, sample), samples))
    for sample, verdict in zip(samples, verdicts):
        if verdict != "right":
            print(f"{sample.path.name}: {verdict} ({sample.program.system.name}, {sample.program.method}, {sample.program.fault or 'sound'})")
    print(dict(collections.Counter(verdicts)))
    if options.record:
        record(samples, options.record)
    return int(any(verdict.startswith("false") for verdict in verdicts) or verdicts.count("refused") > len(verdicts) / 10)


if __name__ == "__main__":
    sys.exit(main())
