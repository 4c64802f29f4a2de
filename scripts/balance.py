#!/usr/bin/env python3
"""Prints the table of bot runs in docs/playing.md. Usage: scripts/balance.py [PROGRAM]"""
import json
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/space-elevator"
SEEDS = range(20)
PLAYS = [
    *(f"ascent --bot {error}" for error in (20, 40, 60, 150)),
    *(f"ascent --bot {error} --bank {bank}" for error in (15, 70) for bank in (5, 13)),
    "ascent --bot 0 --bank 16",
    *(f"ascent --bot 40 --tier {tier}" for tier in (2, 3)),
    "ascent --bot 60 --tier 2",
    "endless --bot 20",
    *(f"versus --bot {error} --no-attack --opponent {level}" for error, level in ((35, "hard"), (75, "medium"), (120, "easy"))),
]


def simulate(play: str, seed: int) -> dict[str, Any]:
    return json.loads(subprocess.check_output([PROGRAM, "simulate", *play.split(), "--seed", str(seed)]))


print("| `simulate` | won of 20 | seconds | mean payload | mean greatest height |\n| --- | --- | --- | --- | --- |")
for play in PLAYS:
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(simulate, [play] * len(SEEDS), SEEDS))
    wins = [run for run in runs if run["outcome"] == "won"]
    seconds = [run["seconds"] for run in wins or runs]
    payload, height = (statistics.mean(run[field] for run in runs) for field in ("payload", "peak_height"))
    print(f"| `{play}` | {len(wins)} | {min(seconds):.0f} to {max(seconds):.0f} | {payload:,.0f} t | {height:.1f} |", flush=True)
