#!/usr/bin/env python3
"""Writes the game's own models and their textures into assets/models. Needs numpy and Pillow.

One unit is a cube edge, and +y points away from Earth.
"""
import itertools
import math
from pathlib import Path

import make_model_textures
import numpy as np

OUT = Path(__file__).resolve().parent.parent / "assets" / "models"

# name: (diffuse sRGB, specular, emissive sRGB, texture)
MATERIALS = {
    "hull": ((0.95, 0.95, 0.97), 0.35, None, "hull.png"),
    "foil": ((1, 1, 1), 0.9, None, "foil.png"),
    "cells": ((1, 1, 1), 1.0, None, "cells.png"),
    "module": ((1, 1, 1), 0.4, None, "module.png"),
    "tank": ((1, 1, 1), 0.9, None, "tank.png"),
    "cabin": ((1, 1, 1), 0.4, None, "cabin.png"),
    "cabin_window": ((1, 1, 1), 0.2, (0.85, 0.74, 0.48), "cabin.png"),
    "machinery": ((1, 1, 1), 0.5, None, "machinery.png"),
    "heavy": ((1, 1, 1), 0.5, None, "heavy.png"),
    "narrow": ((1, 1, 1), 0.4, None, "narrow.png"),
    "reflector": ((1, 1, 1), 0.3, None, "reflector.png"),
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
# A module's texture has its side on the left and its end on the right. Plain parts take one spot of the end.
SIDE_UVS = [(0.004 + 0.492 * u, 0.008 + 0.984 * v) for u, v in SQUARE_UVS]
END_UVS = [(0.5 + u, v) for u, v in SIDE_UVS]
PALE, DARK = [(0.75, 0.96)] * 16, [(0.75, 0.5)] * 16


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

    def walls(self, material, width, bottom, top, uvs):
        """The four upright faces of a box about y."""
        for side in SIDES[:4]:
            self.face(material, [((u - 0.5) * width, (bottom, top)[v], width / 2) for u, v in SQUARE_UVS], uvs, turn=side)

    def plate(self, material, width, bottom, top):
        """A square slab that looks like a module's end."""
        self.walls(material, width, bottom, top, PALE)
        for side, reach in ((SIDES[4], -bottom), (SIDES[5], top)):
            self.face(material, [((u - 0.5) * width, (v - 0.5) * width, reach) for u, v in SQUARE_UVS], END_UVS, turn=side)

    def strut(self, material, start, end, radius):
        """A thin three-sided bar."""
        start, end = np.array(start, float), np.array(end, float)
        along = unit(end - start)
        across = unit(np.cross(along, (0.3, 0.1, 1)))
        around = [across * math.cos(k * math.tau / 3) + np.cross(along, across) * math.sin(k * math.tau / 3) for k in range(4)]
        for a, b in itertools.pairwise(around):
            self.face(material, [start + a * radius, start + b * radius, end + b * radius, end + a * radius], normals=[a, b, b, a])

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


def bevelled_cube(material, flat, side_uvs, end_uvs, rim):
    model = Model()
    for side, uvs in zip(SIDES, [side_uvs] * 4 + [end_uvs] * 2):
        model.face(material, [((2 * u - 1) * flat, (2 * v - 1) * flat, 0.5) for u, v in SQUARE_UVS], uvs, turn=side)
    edge = [(flat, -flat, 0.5), (0.5, -flat, flat), (0.5, flat, flat), (flat, flat, 0.5)]
    for around in SIDES[:4]:
        for tilt in (0, 90, -90):
            model.face(material, edge, rim, turn=around @ rotation("z", tilt))
        for tilt in (0, -90):
            corner = [(flat, flat, 0.5), (0.5, flat, flat), (flat, 0.5, flat)]
            model.face(material, corner, rim, turn=around @ rotation("z", tilt))
    return model


def block():
    return bevelled_cube("module", 0.45, SQUARE_UVS, SQUARE_UVS, [(0.01, 0.01)] * 4)


def plain_block():
    """The block without its bevels, for when it is one of thousands."""
    model = Model()
    for side in SIDES:
        model.face("module", [(u - 0.5, v - 0.5, 0.5) for u, v in SQUARE_UVS], turn=side)
    return model


def between_plates(material, thickness=0.09):
    """The start of a module. Its square ends show the player just where the cube's edges are.

    A tower shows dozens of modules, so each has few triangles and one texture.
    """
    model = Model()
    model.plate(material, 1, -0.5, thickness - 0.5)
    model.plate(material, 1, 0.5 - thickness, 0.5)
    return model


def tank():
    model, steps = between_plates("tank"), 12
    for step in range(steps):
        spins = [rotation("y", 360 * (step + u) / steps - 45) for u, _ in SQUARE_UVS]
        corners = [spin @ (0, 0.82 * v - 0.41, 0.5) for spin, (_, v) in zip(spins, SQUARE_UVS)]
        uvs = [(0.004 + 0.492 * (step % 3 + u) / 3, v) for u, v in SQUARE_UVS]
        model.face("tank", corners, uvs, [spin @ (0, 0, 1) for spin in spins])
    return model


def cabin():
    """A habitat, with lit windows."""
    model = bevelled_cube("cabin", 0.41, SIDE_UVS, END_UVS, PALE)
    for side in SIDES[:4]:
        for left in (-0.335, -0.1, 0.135):
            model.face("cabin_window", [(left + 0.2 * u, 0.04 + 0.23 * v, 0.504) for u, v in SQUARE_UVS], DARK, turn=side)
    return model


def truss():
    model = between_plates("machinery")
    model.walls("machinery", 0.56, -0.41, 0.41, SIDE_UVS)
    for side in SIDES[:4]:
        bars = [(-0.5, -0.5, 0.1, 0.5), (0.4, 0.4, 0.1, 0.5), (-0.44, 0.32, 0.12, 0.495), (0.32, -0.44, 0.12, 0.49)]
        for foot, head, width, z in bars:
            model.face("machinery", [((foot, head)[v] + width * u, 0.82 * v - 0.41, z) for u, v in SQUARE_UVS], PALE, turn=side)
    return model


def radiator():
    model = between_plates("machinery")
    model.walls("machinery", 0.7, -0.41, 0.41, SIDE_UVS)
    for y in (-0.215, 0, 0.215):
        # Each fin is a wedge that thins to the cube's edge.
        for side in SIDES[:4]:
            model.face("machinery", [(-0.5, y, 0.5), (0.5, y, 0.5), (0.35, y + 0.05, 0.35), (-0.35, y + 0.05, 0.35)], PALE, turn=side)
            model.face("machinery", [(0.5, y, 0.5), (-0.5, y, 0.5), (-0.35, y - 0.05, 0.35), (0.35, y - 0.05, 0.35)], PALE, turn=side)
    return model


def heavy_block():
    return bevelled_cube("heavy", 0.46, SIDE_UVS, END_UVS, DARK)


def narrow_block():
    """It fills the unit cube like the rest, and the game scales it to its width."""
    model = between_plates("narrow")
    model.walls("narrow", 0.88, -0.41, 0.41, SIDE_UVS)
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
    # The cab's outline from the side, as (z, y), and what each edge of it is made of.
    outline = [(0.72, -0.24), (0.98, -0.24), (1.08, -0.1), (1.08, 0.1), (0.96, 0.34), (0.72, 0.38)]
    skins = ["dark", "orange", "hull", "dark", "white", "dark"]
    for side in SIDES[:4]:
        model.box("orange", (1.62, 0.2, 0.14), side @ (0, -0.12, 0.74), side)
        for skin, start, end in zip(skins, outline, outline[1:] + outline[:1]):
            model.face(skin, [(0.76 * u - 0.38, (start, end)[v][1], (start, end)[v][0]) for u, v in SQUARE_UVS], turn=side)
        for x, rim in ((-0.38, outline), (0.38, outline[::-1])):
            model.face("white", [(x, y, z) for z, y in rim], PALE, turn=side)
        for left in (-0.33, -0.1, 0.13):
            model.face("window", [(left + 0.2 * u, 0.13 + 0.18 * v, 1.07 - 0.09 * v) for u, v in SQUARE_UVS], turn=side)
        model.rod("dark", 0.13, 0.5, side @ (0, 0.46, 0.63), side @ ALONG_X, 6)
        model.box("beacon", (0.12, 0.26, 0.12), side @ (0.77, -0.12, 0.77), side)
    return model


def satellite():
    model = Model()
    model.box("foil", (0.86, 0.62, 0.86), (0, 0.03, 0))
    model.box("white", (0.94, 0.08, 0.94), (0, 0.38, 0))
    model.box("dark", (0.96, 0.1, 0.96), (0, -0.33, 0))
    model.lathe("steel", [(0, -0.5), (0.26, -0.5), (0.26, -0.38)], steps=8)
    model.strut("steel", (-0.36, 0.4, -0.3), (-0.36, 1.1, -0.3), 0.018)
    model.box("beacon", (0.07, 0.07, 0.07), (-0.36, 1.12, -0.3))
    for sign in (-1, 1):
        model.box("white", (0.26, 0.09, 0.2), (sign * 0.5, -0.4, 0))
        model.box("orange", (0.07, 0.5, 0.2), (sign * 0.6, -0.62, 0))
        model.box("dark", (0.1, 0.1, 0.24), (sign * 0.56, -0.86, 0))
        model.lathe("dark", [(0.21, 0.43), (0.12, 0.54)], (0, 0.05, 0), rotation("x", 90 * sign))
        model.lathe("beacon", [(0.12, 0.54), (0, 0.56)], (0, 0.05, 0), rotation("x", 90 * sign))
    return model


def solar_array(model, at, turn, length, width, panels):
    """Panels in a row along the turned x axis, starting at `at`."""
    pitch = length / panels
    model.box("steel", (length, 0.04, 0.05), at + turn @ (length / 2, -0.03, 0), turn)
    for panel in range(panels):
        for side in SIDES[4:]:
            corners = [side @ ((u - 0.5) * (pitch - 0.04), (v - 0.5) * width, 0.012) for u, v in SQUARE_UVS]
            model.face("cells", corners, at=at + turn @ ((panel + 0.5) * pitch, 0, 0), turn=turn)


def wing():
    model = Model()
    model.strut("steel", (-0.02, 0, 0), (0.28, 0, 0), 0.05)
    solar_array(model, np.array((0.24, 0, 0)), UPRIGHT, 1.35, 0.78, 2)
    return model


def dish():
    model, steps = Model(), 15
    model.strut("steel", (0, -0.02, 0), (0, 0.22, 0), 0.05)
    at, tilt, radius, curve = np.array((0, 0.22, 0)), rotation("x", 40), 0.38, 0.95

    def on_bowl(r, step):
        x, z = r * math.sin(step * math.tau / steps), r * math.cos(step * math.tau / steps)
        return (x, curve * r * r, z), (0.5 + 0.49 * x / radius, 0.5 + 0.49 * z / radius), unit((-2 * curve * x, 1, -2 * curve * z))

    for step in range(steps):
        middle = [(0, 0), (0.2, step), (0.2, step + 1)]
        for corners in (middle, [(0.2, step), (radius, step), (radius, step + 1), (0.2, step + 1)]):
            points, uvs, normals = zip(*(on_bowl(*corner) for corner in corners))
            model.face("reflector", points, uvs, normals, at, tilt)
            model.face("reflector", points[::-1], uvs[::-1], [-normal for normal in normals[::-1]], at, tilt)
    feed = at + tilt @ (0, 0.36, 0)
    for step in (2.5, 7.5, 12.5):
        model.strut("steel", at + tilt @ on_bowl(0.33, step)[0], feed, 0.012)
    model.box("orange", (0.06, 0.08, 0.06), feed, tilt)
    return model


def station():
    """The origin is the mouth of the docking collar."""
    model = Model()
    model.lathe("dark", [(0, 0.1), (0.72, 0), (0.8, 0.12), (0.5, 0.45)], steps=18)
    model.lathe("beacon", [(0.78, 0.04), (0.82, 0.1), (0.76, 0.18)], steps=18)
    model.lathe("hull", [(0.5, 0.45), (0.72, 0.7), (0.72, 2.1), (0.42, 2.4), (0.42, 3.1)], steps=18, repeat=3)
    model.lathe("orange", [(0.72, 0.72), (0.74, 0.74), (0.74, 0.86), (0.72, 0.88)], steps=18)
    model.lathe("foil", [(0.42, 3.1), (0.55, 3.2), (0.55, 3.7), (0.36, 3.88), (0, 3.95)], steps=16, repeat=4)
    for k in range(9):
        turn = rotation("y", 40 * k + 10)
        model.face("window", [(0.16 * u - 0.08, 1.86 + 0.14 * v, 0.725) for u, v in SQUARE_UVS], turn=turn)
    for side in SIDES[:4]:
        # The arms that guide the top cube into the collar.
        model.box("orange", (0.16, 0.5, 0.07), side @ (0, -0.1, 0.72), side @ rotation("x", -14))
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
    chords = [np.array(chord) for chord in ((0, 2.82, 0), (0, 2.58, 0.14), (0, 2.58, -0.14))]
    for chord, next_chord in zip(chords, chords[1:] + chords[:1]):
        model.strut("white", chord - (4.3, 0, 0), chord + (4.3, 0, 0), 0.035)
        for bay in range(16):
            ends = [(chord, next_chord)[k % 2] + (k * 8.6 / 16 - 4.3, 0, 0) for k in (bay, bay + 1)]
            model.strut("steel", *ends, 0.02)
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


def material_library(materials=MATERIALS, library="models"):
    lines = [f"# Written by scripts/make_{library}.py"]
    for name, (diffuse, specular, emissive, texture) in materials.items():
        lines += ["", f"newmtl {name}", "Kd {:g} {:g} {:g}".format(*diffuse), f"Ks {specular:g} {specular:g} {specular:g}"]
        lines += ["Ke {:g} {:g} {:g}".format(*emissive)] if emissive else []
        lines += [f"map_Kd {texture}"] if texture else []
    (OUT / f"{library}.mtl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    make_model_textures.save_all(OUT)
    material_library()
    cargo = (block, plain_block, tank, cabin, truss, radiator, heavy_block, narrow_block)
    for build in (*cargo, satellite, wing, dish, station, meteor, debris, climber):
        build().save(build.__name__)
