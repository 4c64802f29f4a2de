#!/usr/bin/env python3
"""Puts every built-in mission to its three tests and to the solver, and prints a table and its summary.

Usage: scripts/missions.py [PROGRAM]. It exits with 1 if a mission fails a test.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/space-elevator"
FILES = Path(__file__).parent.parent / "assets" / "missions"


def output(*arguments: str) -> str:
    return subprocess.check_output([PROGRAM, *arguments], text=True)


def seconds_to_solve(mission: str) -> float | None:
    """The solver is never shown the mission's own solution."""
    start = time.monotonic()
    search = subprocess.run([PROGRAM, "mission", "solve", mission, "--seconds", "60"], capture_output=True, check=False)
    return time.monotonic() - start if search.returncode == 0 else None


def main() -> int:
    print("| mission | title | goal | pieces | round | stars | won with errors | at random | centred | solved in |")
    print("| --- " * 10 + "|")
    failed: list[str] = []
    times: list[float] = []
    rows = [line.split("\t") for line in output("missions").splitlines()]
    round_count = 0
    for mission, _, title in rows:
        shown, checked = (json.loads(output("mission", verb, mission)) for verb in ("show", "check"))
        is_exempt = mission.endswith("-1")
        if not (checked["possible"] and checked["fair"] and (checked["needs_thought"] or is_exempt)):
            failed.append(mission)
        # Such a mission says why in its first comment: "# Needs a round world: …".
        is_round = "\n# Needs a " in (FILES / f"{mission}.toml").read_text(encoding="utf-8")
        round_count += is_round
        seconds = seconds_to_solve(mission)
        times += [] if seconds is None else [seconds]
        cells = [mission, title, shown["goal"], len(shown["pieces"]), "yes" if is_round else "", checked["stars"]]
        cells += [checked["won_with_errors"], checked["won_at_random"], "won" if checked["won_centred"] else "lost"]
        cells += ["not found" if seconds is None else f"{seconds:.1f} s"]
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    print(f"\n{len(rows) - len(failed)} of {len(rows)} pass the three tests. Failed: {', '.join(failed) or 'none'}.")
    print(f"{round_count} need a round, spinning or double world.")
    print(f"The solver wins {len(times)}, in a median of {statistics.median(times):.1f} s and at most {max(times):.1f} s.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
