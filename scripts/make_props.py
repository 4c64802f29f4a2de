#!/usr/bin/env python3
"""Writes the campaign's props into assets/models. Needs numpy and Pillow.

They have no textures, and a material library of their own, so that loading one decodes no image.
"""
import math
from collections.abc import Sequence

import numpy as np
from make_models import ALONG_X, ALONG_Z, SIDES, Model, material_library, rotation

# This is `PIECE_DEPTH` in src/assets/pieces.rs.
DEPTH = 1.5
FRONT_AND_BACK = (SIDES[0], SIDES[2])

# name: (diffuse sRGB, specular, emissive sRGB, texture)
MATERIALS = {
    "white": ((0.92, 0.93, 0.95), 0.3, None, None),
    "steel": ((0.6, 0.63, 0.69), 0.6, None, None),
    "plate": ((0.44, 0.47, 0.54), 0.3, None, None),
    "dark": ((0.2, 0.22, 0.28), 0.3, None, None),
    "orange": ((0.98, 0.48, 0.13), 0.3, None, None),
    "yellow": ((1, 0.82, 0.2), 0.3, (0.2, 0.15, 0), None),
    "red": ((0.6, 0.13, 0.11), 0.4, None, None),
    "deep_red": ((0.33, 0.07, 0.07), 0.2, None, None),
    "ice": ((0.6, 0.82, 0.96), 1.0, None, None),
    "frost": ((0.88, 0.96, 1), 0.8, (0.1, 0.14, 0.18), None),
    "gold": ((1, 0.78, 0.16), 1.0, (0.36, 0.25, 0.02), None),
    "old_gold": ((0.92, 0.6, 0.08), 1.0, (0.28, 0.17, 0), None),
    "window": ((0.1, 0.1, 0.1), 0.2, (1, 0.8, 0.42), None),
    "lamp": ((0.1, 0.1, 0.1), 0.2, (0.35, 0.95, 1), None),
    # The game's tint multiplies only the diffuse colour, so the bulb gives off little light of its own.
    "bulb": ((1, 1, 1), 0.8, (0.2, 0.2, 0.2), None),
}


def patch(
    model: Model, material: str, size: tuple[float, float], at: Sequence[float], turn: np.ndarray
) -> None:
    """A rectangle that faces +z from `at`, and is then turned about the origin."""
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    model.face(material, [(at[0] + x * size[0] / 2, at[1] + y * size[1] / 2, at[2]) for x, y in corners], turn=turn)


def strut(
    model: Model, material: str, start: Sequence[float], end: Sequence[float], width: float, turn: np.ndarray
) -> None:
    """A square bar between two points of equal z, which is then turned about the origin."""
    along = np.subtract(end, start)
    slant = rotation("z", math.degrees(math.atan2(along[1], along[0])))
    model.box(material, (np.linalg.norm(along), width, width), turn @ np.add(start, end) / 2, turn @ slant)


def deck_body(lamp: str) -> Model:
    model, face = Model(), DEPTH / 2 - 0.04
    model.box("dark", (1, 0.3, 2 * face), (0, -0.04, 0))
    model.box("steel", (1, 0.07, DEPTH), (0, -0.215, 0))
    for side in FRONT_AND_BACK:
        patch(model, lamp, (0.3, 0.09), (0, -0.05, face + 0.01), side)
        for x in (-0.45, 0.45):
            patch(model, "plate", (0.1, 0.3), (x, -0.04, face + 0.01), side)
    return model


def deck() -> Model:
    model = deck_body("lamp")
    model.box("steel", (1, 0.14, DEPTH - 0.3), (0, 0.175, 0))
    patch(model, "plate", (0.88, DEPTH - 0.5), (0, 0, 0.25), SIDES[5])
    for side in FRONT_AND_BACK:
        for x, material, width in ((-0.4, "white", 0.2), (0, "yellow", 0.6), (0.4, "white", 0.2)):
            model.box(material, (width, 0.15, 0.15), side @ (x, 0.175, DEPTH / 2 - 0.075))
    return model


def ice_deck() -> Model:
    model = deck_body("lamp")
    model.box("ice", (1, 0.12, DEPTH), (0, 0.14, 0))
    model.box("frost", (1, 0.05, DEPTH), (0, 0.225, 0))
    icicles = [(-0.41, 0.09, 0.3), (-0.24, 0.08, 0.17), (-0.07, 0.09, 0.09)]
    icicles += [(0.1, 0.08, 0.13), (0.26, 0.08, 0.33), (0.42, 0.08, 0.2)]
    for side in FRONT_AND_BACK:
        for x, half, length in icicles:
            tip, ridge = (x, 0.08 - length, DEPTH / 2), (x, 0.08, DEPTH / 2 + 0.015)
            model.face("frost", [(x - half, 0.08, DEPTH / 2 - 0.02), tip, ridge], turn=side)
            model.face("ice", [ridge, tip, (x + half, 0.08, DEPTH / 2 - 0.02)], turn=side)
    return model


def pylon() -> Model:
    model, out = Model(), 0.255
    for side in SIDES[:4]:
        model.box("white", (0.09, 1, 0.09), side @ (out, 0, out))
        model.box("orange", (0.44, 0.08, 0.07), side @ (0, 0.46, out), side)
        strut(model, "steel", (-out, -0.47, out), (out, 0.43, out), 0.055, side)
    return model


def pivot() -> Model:
    model, out = Model(), DEPTH / 2 + 0.06
    model.rod("steel", 0.1, DEPTH + 0.3, (0, 0, 0), ALONG_Z, 10)
    model.box("dark", (1.4, 0.12, DEPTH + 0.28), (0, -0.94, 0))
    for side in FRONT_AND_BACK:
        for x in (-0.56, 0.56):
            strut(model, "orange", (0, 0, out), (x, -0.92, out), 0.13, side)
        strut(model, "white", (-0.36, -0.6, out), (0.36, -0.6, out), 0.08, side)
        model.rod("white", 0.22, 0.15, side @ (0, 0, out), ALONG_Z, 14)
        model.rod("dark", 0.11, 0.19, side @ (0, 0, out), ALONG_Z, 10)
    return model


def girder() -> Model:
    model, face = Model(), DEPTH / 2 - 0.05
    model.box("deep_red", (0.9, 0.9, 2 * face - 0.04))
    for quarter in range(4):
        turn = rotation("z", 90 * quarter)
        model.box("red", (0.89, 0.11, DEPTH), turn @ (0.055, 0.445, 0), turn)
    for side in FRONT_AND_BACK:
        for x in (-0.42, 0.42):
            strut(model, "red", (x, -0.42, face - 0.02), (-x, 0.42, face - 0.02), 0.11, side)
        model.box("red", (0.26, 0.26, 0.04), side @ (0, 0, face + 0.02), side @ rotation("z", 45))
        for x, y in ((-0.44, -0.44), (-0.44, 0.44), (0.44, -0.44), (0.44, 0.44), (0, 0)):
            patch(model, "steel", (0.055, 0.055), (x, y, DEPTH / 2 + 0.005), side)
    return model


def habitat() -> Model:
    model = Model()
    model.lathe("dark", [(0, -0.45), (0.7, -0.45), (0.7, -0.37), (0.65, -0.34)], steps=16)
    model.lathe("white", [(0.65, -0.34), (0.65, -0.05)], steps=16)
    model.lathe("orange", [(0.65, -0.07), (0.68, -0.05), (0.68, 0), (0.64, 0.02)], steps=16)
    dome = [(0.64 * math.cos(angle), 0.02 + 0.38 * math.sin(angle)) for angle in np.radians([0, 18, 36, 54, 72])]
    model.lathe("white", dome, steps=16)
    model.lathe("steel", [dome[-1], (0.17, 0.42), (0.07, 0.42)], steps=16)
    model.lathe("lamp", [(0.07, 0.42), (0.05, 0.45), (0, 0.45)], steps=8)
    for step in range(16):
        turn = rotation("y", 22.5 * (step + 0.5))
        if step not in (0, 15):
            patch(model, "dark", (0.21, 0.19), (0, -0.2, 0.642), turn)
            patch(model, "window", (0.15, 0.13), (0, -0.2, 0.648), turn)
        if step % 2:
            (low, bottom), (high, top) = dome[1:3]
            pane = [(-0.09, bottom, low), (0.09, bottom, low), (0.075, top, high), (-0.075, top, high)]
            model.face("window", pane, turn=turn)
    model.box("steel", (0.34, 0.38, 0.2), (0, -0.22, 0.59))
    patch(model, "orange", (0.22, 0.29), (0, -0.235, 0.695), SIDES[0])
    patch(model, "window", (0.1, 0.08), (0, -0.17, 0.7), SIDES[0])
    return model


def beacon() -> Model:
    model = Model()
    globe = [(round(0.24 * math.sin(angle), 6), -0.24 * math.cos(angle)) for angle in np.radians(range(0, 181, 30))]
    model.lathe("bulb", globe)
    for flip in (SIDES[0], ALONG_X @ ALONG_X):
        model.lathe("steel", [(0, 0.22), (0.15, 0.22), (0.15, 0.3), (0.08, 0.35), (0, 0.35)], turn=flip, steps=8)
    hoop = [(0.31, -0.018), (0.35, -0.018), (0.35, 0.018), (0.31, 0.018), (0.31, -0.018)]
    model.lathe("steel", hoop)
    for degrees in (0, 60, 120):
        model.lathe("white", hoop, turn=rotation("y", degrees) @ ALONG_Z)
    return model


def pickup() -> Model:
    model = Model()
    rim = [rotation("z", 36 * step) @ (0, 0.21 if step % 2 else 0.4, 0) for step in range(10)]
    shoulder = [point * 0.66 + (0, 0, 0.11) for point in rim]
    for side in FRONT_AND_BACK:
        for step in range(10):
            after, material = (step + 1) % 10, "old_gold" if step % 2 else "gold"
            model.face(material, [rim[step], rim[after], shoulder[after], shoulder[step]], turn=side)
            model.face(material, [shoulder[step], shoulder[after], (0, 0, 0.17)], turn=side)
    return model


if __name__ == "__main__":
    material_library(MATERIALS, "props")
    for build in (deck, ice_deck, pylon, pivot, girder, habitat, beacon, pickup):
        build().save(build.__name__, "props")
