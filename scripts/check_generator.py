#!/usr/bin/env python3
"""Makes the missions of seeds 1 to COUNT, puts each to its three tests and to a careless player, and prints a census.

Usage: scripts/check_generator.py [PROGRAM [COUNT [FOLDER]]]. The missions are kept in FOLDER if one is given.
It exits with 1 if a mission fails a test.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/space-elevator"
COUNT = int(sys.argv[2]) if len(sys.argv) > 2 else 100
# The careless player knows the solution, but each drop is off by a normal error of this many cubes.
CARELESS_ERROR = 0.25
CARELESS_RUNS = 10


@dataclass
class Made:
    seed: int
    world: str
    level: int
    goal: str
    line: str
    moves: int
    passes: bool
    seconds: float
    cpu_seconds: float
    careless_stars: list[int]


def output(*arguments: object) -> str:
    return subprocess.check_output([PROGRAM, "mission", *map(str, arguments)], text=True)


def cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def careless_stars(file: Path, solution: list[dict[str, float]], errors: random.Random) -> int:
    moves = file.with_name("moves.json")
    slipped = [move | {"at": move["at"] + errors.gauss(0, CARELESS_ERROR)} for move in solution]
    moves.write_text(json.dumps(slipped), encoding="utf-8")
    return int(json.loads(output("run", file, "--moves", moves))["stars"])


def make(seed: int, folder: Path) -> Made:
    file = folder / f"{seed}.toml"
    start, cpu_start = time.monotonic(), cpu_seconds()
    made = json.loads(output("make", "--seed", seed, "--out", file))
    seconds, cpu = time.monotonic() - start, cpu_seconds() - cpu_start
    checked, mission = json.loads(output("check", file)), tomllib.loads(file.read_text(encoding="utf-8"))
    passes = checked["possible"] and checked["fair"] and checked["needs_thought"]
    errors = random.Random(seed)
    stars = [careless_stars(file, mission["solution"], errors) for _ in range(CARELESS_RUNS)]
    return Made(
        seed, made["world"], made["level"], made["goal"], mission["line"], made["moves"], passes, seconds, cpu, stars
    )


def tally(names: list[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in Counter(names).most_common())


def print_levels(missions: list[Made]) -> None:
    print("| level | missions | moves | careless wins | careless three stars | median CPU seconds |")
    print("| --- " * 6 + "|")
    for level in sorted({made.level for made in missions}):
        group = [made for made in missions if made.level == level]
        stars = [stars for made in group for stars in made.careless_stars]
        cells = [level, len(group), f"{statistics.mean(made.moves for made in group):g}"]
        cells += [f"{statistics.mean(each >= least for each in stars):.0%}" for least in (1, 3)]
        cells += [f"{statistics.median(made.cpu_seconds for made in group):.1f}"]
        print("| " + " | ".join(map(str, cells)) + " |")


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[3] if len(sys.argv) > 3 else scratch)
        folder.mkdir(exist_ok=True)
        missions = [make(seed, folder) for seed in range(1, COUNT + 1)]
    failed = [str(made.seed) for made in missions if not made.passes]
    print(f"{COUNT - len(failed)} of {COUNT} pass the three tests. Failed: {', '.join(failed) or 'none'}.")
    print(f"Worlds: {tally([made.world for made in missions])}.")
    print(f"Goals: {tally([made.goal for made in missions])}.")
    print(f"Ideas: {len({made.line for made in missions})}.")
    for name, times in [
        ("Seconds", [made.seconds for made in missions]),
        ("CPU seconds", [made.cpu_seconds for made in missions]),
    ]:
        print(f"{name} to make one: a median of {statistics.median(times):.1f}, and at most {max(times):.1f}.")
    print()
    print_levels(missions)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
