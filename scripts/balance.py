#!/usr/bin/env python3
"""Prints the table of Ascent bot runs in docs/playing.md. Usage: scripts/balance.py [PROGRAM]"""
import json
import statistics
import subprocess
import sys

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/space-elevator"
SEEDS = range(20)
PLAYERS = ["--bot 0", "--bot 20", "--bot 40", "--bot 60", "--bot 90", "--bot 150", "--mash", "--bot 20 --no-zap"]

print("| player | won of 20 | seconds to win | mean height | mean perfects |\n| --- | --- | --- | --- | --- |")
for player in PLAYERS:
    calls = ([PROGRAM, "simulate", "ascent", "--seed", str(seed), *player.split()] for seed in SEEDS)
    runs = [json.loads(subprocess.check_output(call)) for call in calls]
    wins = [run["seconds"] for run in runs if run["outcome"] == "won"]
    seconds = f"{min(wins):.0f} to {max(wins):.0f}" if wins else ""
    height, perfects = (statistics.mean(run[field] for run in runs) for field in ("height", "perfects"))
    print(f"| `{player}` | {len(wins)} | {seconds} | {height:.1f} | {perfects:.1f} |", flush=True)
