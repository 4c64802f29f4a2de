#!/usr/bin/env python3
"""Writes the game's own models and their textures into assets/models. Needs numpy and Pillow.

One unit is a cube edge, and +y points away from Earth.
"""
import itertools
import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

OUT = Path(__file__).resolve().parent.parent / "assets" / "models"

# name: (diffuse sRGB, specular, emissive sRGB, texture)
MATERIALS = {
    "hull": ((0.95, 0.95, 0.97), 0.35, None, "hull.png"),
    "foil": ((1, 1, 1), 0.9, None, "foil.png"),
    "cells": ((1, 1, 1), 1.0, None, "cells.png"),
    "module": ((1, 1, 1), 0.4, None, "module.png"),
    "white": ((0.92, 0.93, 0.95), 0.3, None, None),
    "steel": ((0.58, 0.61, 0.67), 0.7, None, None),
    "dark": ((0.2, 0.22, 0.27), 0.4, None, None),
    "orange": ((0.98, 0.48, 0.13), 0.3, None, None),
    "rock": ((0.5, 0.43, 0.38), 0.05, None, None),
    "scorch": ((0.3, 0.24, 0.22), 0.05, None, None),
    "window": ((0.1, 0.1, 0.1), 0.2, (1.0, 0.86, 0.55), None),
    "beacon": ((0.1, 0.1, 0.1), 0.2, (0.35, 0.95, 1.0), None),
}


def rotation(axis, degrees):
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    i, j = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    matrix = np.eye(3)
    matrix[i, i], matrix[i, j], matrix[j, i], matrix[j, j] = c, -s, s, c
    return matrix


def unit(vector):
    return np.array(vector, float) / np.linalg.norm(vector)


UPRIGHT, ALONG_X, ALONG_Z = np.eye(3), rotation("z", -90), rotation("x", 90)
SQUARE_UVS = [(0, 0), (1, 0), (1, 1), (0, 1)]
# The six turns that take +z to each face of a box.
SIDES = [rotation("y", 90 * k) for k in range(4)] + [rotation("x", 90), rotation("x", -90)]


class Model:
    def __init__(self):
        self.faces = {}

    def face(self, material, points, uvs=None, normals=None, at=(0, 0, 0), turn=UPRIGHT):
        points = [np.array(p, float) for p in points]
        normals = normals or [unit(np.cross(points[1] - points[0], points[2] - points[0]))] * len(points)
        corners = zip(points, uvs or SQUARE_UVS, normals)
        self.faces.setdefault(material, []).append([(turn @ p + at, uv, turn @ n) for p, uv, n in corners])

    def box(self, material, size, at=(0, 0, 0), turn=UPRIGHT):
        for side in SIDES:
            corners = [side @ (2 * u - 1, 2 * v - 1, 1) * size / 2 for u, v in SQUARE_UVS]
            self.face(material, corners, at=at, turn=turn)

    def lathe(self, material, profile, at=(0, 0, 0), turn=UPRIGHT, steps=12, repeat=2):
        """Spins (radius, y) points, listed bottom to top, about y."""
        for (r0, y0), (r1, y1) in itertools.pairwise(profile):
            for step in range(steps):
                corners = [(step, r0, y0, 0), (step + 1, r0, y0, 0), (step + 1, r1, y1, 1), (step, r1, y1, 1)]
                if r0 == 0 or r1 == 0:
                    del corners[0 if r0 == 0 else 3]
                spins = [rotation("y", 360 * c[0] / steps) for c in corners]
                self.face(
                    material,
                    [spin @ (0, y, r) for spin, (_, r, y, _) in zip(spins, corners)],
                    [(k * repeat / steps, v) for k, _, _, v in corners],
                    [spin @ unit((0, r0 - r1, y1 - y0)) for spin in spins],
                    at,
                    turn,
                )

    def rod(self, material, radius, length, at, turn=UPRIGHT, steps=6):
        half = length / 2
        self.lathe(material, [(0, -half), (radius, -half), (radius, half), (0, half)], at, turn, steps)

    def save(self, name, library="models"):
        tables = {"v": {}, "vt": {}, "vn": {}}

        def index(kind, values):
            text = " ".join(f"{round(float(x), 4) + 0.0:g}" for x in values)
            return str(tables[kind].setdefault(text, len(tables[kind]) + 1))

        body = []
        for material, faces in self.faces.items():
            body.append(f"usemtl {material}")
            for face in faces:
                body.append("f " + " ".join("/".join(map(index, tables, corner)) for corner in face))
        head = [f"# Written by scripts/make_{library}.py", f"mtllib {library}.mtl", f"o {name}"]
        data = [f"{kind} {text}" for kind, table in tables.items() for text in table]
        (OUT / f"{name}.obj").write_text("\n".join(head + data + body) + "\n")


def block():
    model, flat = Model(), 0.45
    for side in SIDES:
        model.face("module", [((2 * u - 1) * flat, (2 * v - 1) * flat, 0.5) for u, v in SQUARE_UVS], turn=side)
    rim = [(0.01, 0.01)] * 4
    edge = [(flat, -flat, 0.5), (0.5, -flat, flat), (0.5, flat, flat), (flat, flat, 0.5)]
    for around in SIDES[:4]:
        for tilt in (0, 90, -90):
            model.face("module", edge, rim, turn=around @ rotation("z", tilt))
        for tilt in (0, -90):
            corner = [(flat, flat, 0.5), (0.5, flat, flat), (flat, 0.5, flat)]
            model.face("module", corner, rim, turn=around @ rotation("z", tilt))
    return model


def plain_block():
    """The block without its bevels, for when it is one of thousands."""
    model = Model()
    for side in SIDES:
        model.face("module", [(u - 0.5, v - 0.5, 0.5) for u, v in SQUARE_UVS], turn=side)
    return model


def heavy_block():
    model = block()
    for y in (-0.36, 0.36):
        model.box("dark", (1.03, 0.17, 1.03), (0, y, 0))
    for side in SIDES[:4]:
        for slant in (42, -42):
            model.box("dark", (1.05, 0.11, 0.02), side @ (0, 0, 0.5), side @ rotation("z", slant))
    return model


def debris():
    """What is left of a satellite."""
    model = Model()
    model.lathe("foil", [(0, -0.3), (0.2, -0.24), (0.22, 0.15), (0.1, 0.22), (0, 0.1)], steps=8)
    model.lathe("steel", [(0, -0.42), (0.18, -0.5), (0.06, -0.28)], steps=8)
    model.box("cells", (0.55, 0.025, 0.42), (0.45, 0.14, 0), rotation("z", 24) @ rotation("x", 50))
    model.box("cells", (0.3, 0.025, 0.36), (-0.33, 0.02, 0.06), rotation("z", 48))
    model.rod("white", 0.02, 0.6, (-0.08, 0.42, 0), rotation("z", 18), 4)
    return model


def climber():
    """A collar round the tower, with a cab on each side."""
    model = Model()
    for side in SIDES[:4]:
        model.box("orange", (1.62, 0.2, 0.14), side @ (0, -0.12, 0.74), side)
        model.box("hull", (0.72, 0.56, 0.3), side @ (0, 0.08, 0.88), side)
        model.box("window", (0.56, 0.16, 0.02), side @ (0, 0.17, 1.035), side)
        model.rod("dark", 0.13, 0.5, side @ (0, 0.42, 0.66), side @ ALONG_X, 8)
        model.box("beacon", (0.12, 0.26, 0.12), side @ (0.77, -0.12, 0.77), side)
    return model


def satellite():
    model = Model()
    model.box("foil", (0.86, 0.62, 0.86), (0, 0.03, 0))
    model.box("white", (0.94, 0.08, 0.94), (0, 0.38, 0))
    model.box("dark", (0.96, 0.1, 0.96), (0, -0.33, 0))
    model.rod("steel", 0.26, 0.12, (0, -0.44, 0), steps=10)
    model.rod("steel", 0.015, 0.7, (-0.36, 0.75, -0.3), steps=4)
    model.box("beacon", (0.07, 0.07, 0.07), (-0.36, 1.12, -0.3))
    for sign in (-1, 1):
        model.box("white", (0.26, 0.09, 0.2), (sign * 0.5, -0.4, 0))
        model.box("orange", (0.07, 0.5, 0.2), (sign * 0.6, -0.62, 0))
        model.box("dark", (0.1, 0.1, 0.24), (sign * 0.56, -0.86, 0))
        model.rod("dark", 0.19, 0.14, (0, 0.05, sign * 0.48), ALONG_Z, 12)
        model.rod("beacon", 0.11, 0.16, (0, 0.05, sign * 0.48), ALONG_Z, 10)
    return model


def solar_array(model, at, turn, length, width, panels):
    """Panels in a row along the turned x axis, starting at `at`."""
    pitch = length / panels
    model.box("steel", (length, 0.04, 0.05), at + turn @ (length / 2, -0.03, 0), turn)
    for panel in range(panels):
        model.box("cells", (pitch - 0.04, 0.025, width), at + turn @ ((panel + 0.5) * pitch, 0, 0), turn)


def wing():
    model = Model()
    model.rod("steel", 0.04, 0.3, (0.13, 0, 0), ALONG_X)
    solar_array(model, np.array((0.24, 0, 0)), UPRIGHT, 1.35, 0.78, 2)
    return model


def dish():
    model = Model()
    model.rod("steel", 0.04, 0.24, (0, 0.1, 0))
    at, tilt = np.array((0, 0.22, 0)), rotation("x", 40)
    bowl = [(0, -0.02), (0.18, 0.01), (0.36, 0.13), (0.34, 0.14), (0.17, 0.035), (0, 0.01)]
    model.lathe("white", bowl, at, tilt)
    model.rod("dark", 0.012, 0.3, at + tilt @ (0, 0.16, 0), tilt, 4)
    model.box("orange", (0.06, 0.06, 0.06), at + tilt @ (0, 0.32, 0), tilt)
    return model


def station():
    """The origin is the mouth of the docking collar."""
    model = Model()
    model.lathe("dark", [(0, 0.1), (0.72, 0), (0.8, 0.12), (0.5, 0.45)], steps=16)
    model.lathe("beacon", [(0.78, 0.04), (0.82, 0.1), (0.76, 0.18)], steps=16)
    model.lathe("hull", [(0.5, 0.45), (0.72, 0.7), (0.72, 2.1), (0.42, 2.4), (0.42, 3.1)], steps=16)
    model.lathe("foil", [(0.42, 3.1), (0.55, 3.2), (0.55, 3.7), (0, 3.95)], steps=16)
    model.rod("steel", 0.025, 1.0, (0, 4.4, 0), steps=4)
    model.box("beacon", (0.1, 0.1, 0.1), (0, 4.9, 0))
    tube = [(2.1, 1.2), (2.5, 1.2), (2.62, 1.32), (2.62, 1.6), (2.5, 1.72), (2.1, 1.72), (2.0, 1.46), (2.1, 1.2)]
    model.lathe("hull", tube, steps=32, repeat=10)
    for k in range(32):
        turn = rotation("y", 11.25 * (k + 0.5))
        model.face("window", [(0.26 * u - 0.13, 1.4 + 0.13 * v, 2.62) for u, v in SQUARE_UVS], turn=turn)
    for k in range(4):
        turn = rotation("y", 45 + 90 * k)
        model.rod("white", 0.12, 1.4, turn @ (1.38, 1.46, 0), turn @ ALONG_X, 8)
        model.box("orange", (0.72, 0.62, 0.3), turn @ (2.32, 1.46, 0), turn)
    model.box("steel", (8.6, 0.14, 0.14), (0, 2.8, 0))
    for x in (-3.9, -2.7, 2.7, 3.9):
        for side in (90, -90):
            solar_array(model, np.array((x, 2.85, 0)), rotation("x", 32) @ rotation("y", side), 2.0, 1.0, 2)
    for sign in (-1, 1):
        model.box("hull", (0.9, 0.9, 0.04), (sign * 1.3, 3.3, 0))
    return model


def meteor():
    """A lumpy rock of about unit radius."""
    random = np.random.default_rng(7)
    dents = [(unit(random.normal(size=3)), random.uniform(0.78, 0.95), random.uniform(-0.3, 0.16)) for _ in range(22)]

    def surface(point):
        direction = unit(point)
        lift = sum(depth * max(0, (direction @ centre - rim) / (1 - rim)) for centre, rim, depth in dents)
        return direction * (1.04 + lift) * (1.08, 0.92, 1.0)

    model, cells = Model(), 4
    for side in SIDES:
        for i, j in np.ndindex(cells, cells):
            quad = [surface(side @ (2 * (i + u) / cells - 1, 2 * (j + v) / cells - 1, 1)) for u, v in SQUARE_UVS]
            for triangle in (quad[:3], quad[2:] + quad[:1]):
                sunken = np.linalg.norm(sum(triangle)) / 3 < 0.88
                model.face("scorch" if sunken else "rock", triangle)
    return model


def textures():
    random = np.random.default_rng(3)

    cells = Image.new("RGB", (128, 128), (176, 184, 200))
    pen = ImageDraw.Draw(cells)
    for i, j in np.ndindex(4, 5):
        shade = int(random.integers(0, 22))
        pen.rectangle((5 + i * 30, 5 + j * 24, 32 + i * 30, 26 + j * 24), (26 + shade, 62 + shade, 158 + shade))
    cells.save(OUT / "cells.png", optimize=True)

    crinkle = Image.fromarray(random.integers(150, 256, (14, 14), dtype=np.uint8)).resize((64, 64), Image.BICUBIC)
    foil = np.array(crinkle)[..., None] / 255 * (255, 200, 84)
    Image.fromarray(foil.astype(np.uint8)).save(OUT / "foil.png", optimize=True)

    hull = Image.new("RGB", (128, 128), (150, 156, 168))
    pen = ImageDraw.Draw(hull)
    for i, j in np.ndindex(4, 2):
        shade = int(random.integers(218, 250))
        pen.rectangle((i * 32 + 1, j * 64 + 1, i * 32 + 31, j * 64 + 63), (shade, shade, shade + 5))
    hull.save(OUT / "hull.png", optimize=True)

    # Grey, so the game can tint it. Alpha is low where an anchored module lights up.
    module = Image.new("L", (512, 512), 255)
    pen = ImageDraw.Draw(module)
    pen.rounded_rectangle((34, 34, 477, 477), 30, 120)
    for x in (44, 292):
        pen.rounded_rectangle((x, 44, x + 175, 300), 20, 238)
        pen.rounded_rectangle((x, 310, x + 175, 467), 20, 214)
        for y in (345, 380, 415):
            pen.rounded_rectangle((x + 34, y, x + 141, y + 14), 7, 128)
        pen.rounded_rectangle((x + 34, 84, x + 141, 132), 12, 96)
    pen.rectangle((228, 0, 283, 511), 84)
    lights = Image.new("L", (512, 512), 255)
    pen = ImageDraw.Draw(lights)
    pen.rectangle((243, 0, 268, 511), 1)
    for x in (44, 292):
        pen.rounded_rectangle((x + 44, 94, x + 131, 122), 8, 1)
    bands = [band.filter(ImageFilter.GaussianBlur(1)).resize((128, 128), Image.LANCZOS) for band in (module, lights)]
    Image.merge("LA", bands).save(OUT / "module.png", optimize=True)


def material_library(materials=MATERIALS, library="models"):
    lines = [f"# Written by scripts/make_{library}.py"]
    for name, (diffuse, specular, emissive, texture) in materials.items():
        lines += ["", f"newmtl {name}", "Kd {:g} {:g} {:g}".format(*diffuse), f"Ks {specular:g} {specular:g} {specular:g}"]
        lines += ["Ke {:g} {:g} {:g}".format(*emissive)] if emissive else []
        lines += [f"map_Kd {texture}"] if texture else []
    (OUT / f"{library}.mtl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    textures()
    material_library()
    for build in (block, plain_block, heavy_block, satellite, wing, dish, station, meteor, debris, climber):
        build().save(build.__name__)
