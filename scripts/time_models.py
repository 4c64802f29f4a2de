#!/usr/bin/env python3
"""Times the reading of OBJ files of two sizes, and prints the table in docs/performance.md. Linux only.

Usage: scripts/time_models.py [PROGRAM]
"""
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/space-elevator"
SIZES = [100_000, 1_000_000]
COMMANDS = {"inspect": ["inspect"], "--block": ["simulate", "sandbox", "--mash", "--max-ticks", "0", "--block"]}


def write_torus(path, triangles):
    """Quads with texture coordinates and normals, as a modelling tool exports them."""
    columns = round(math.sqrt(triangles))
    rows = round(triangles / 2 / columns)
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    with open(path, "w") as file:
        for row, column in cells:
            around, across = math.tau * column / columns, math.tau * row / rows
            normal = math.cos(across) * math.cos(around), math.sin(across), math.cos(across) * math.sin(around)
            position = 3 * math.cos(around) + normal[0], normal[1], 3 * math.sin(around) + normal[2]
            file.write("v {:.6f} {:.6f} {:.6f}\nvn {:.4f} {:.4f} {:.4f}\n".format(*position, *normal))
            file.write(f"vt {column / columns:.6f} {row / rows:.6f}\n")
        for row, column in cells:
            steps = (0, 0), (1, 0), (1, 1), (0, 1)
            corners = ((row + down) % rows * columns + (column + along) % columns + 1 for down, along in steps)
            file.write("f " + " ".join(f"{corner}/{corner}/{corner}" for corner in corners) + "\n")


def measure(arguments):
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    child = subprocess.Popen([PROGRAM, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - start, usage.ru_maxrss / 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        paths = [f"{folder}/{size}.obj" for size in SIZES]
        # In processes of their own, since a child's peak memory starts from its parent's.
        for path, size in zip(paths, SIZES):
            if os.fork() == 0:
                write_torus(path, size)
                os._exit(0)
            os.wait()
        print(f"| | {SIZES[0]:,} triangles | {SIZES[1]:,} | ratio |\n| --- | --- | --- | --- |")
        for name, command in COMMANDS.items():
            # Turn about, so that a busy moment falls on both.
            runs = [[measure([*command, path]) for path in paths] for _ in range(5)]
            for index, (what, unit, digits) in enumerate([("time", "s", 2), ("peak memory", "MB", 0)]):
                small, large = (statistics.median(run[size][index] for run in runs) for size in (0, 1))
                cells = f"{small:.{digits}f} {unit} | {large:.{digits}f} {unit} | {large / small:.1f}"
                print(f"| `{name}`, {what} | {cells} |")
