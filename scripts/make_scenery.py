#!/usr/bin/env python3
"""Writes the sea platform and the landmarks of the climb into assets/models. Needs numpy, scipy and Pillow."""
import numpy as np
from make_models import (
    ALONG_X,
    ALONG_Z,
    OUT,
    SQUARE_UVS,
    Model,
    material_library,
    rotation,
    unit,
)
from noise import Field, blurred, fractal, to_bytes, warped
from palette import save_with_palette
from PIL import Image, ImageDraw
from terrain import mix, step

# name: (diffuse sRGB, specular, emissive sRGB, texture)
MATERIALS = {
    "white": ((0.92, 0.93, 0.95), 0.3, None, None),
    "steel": ((0.56, 0.6, 0.66), 0.5, None, None),
    "dark": ((0.2, 0.23, 0.29), 0.2, None, None),
    "yellow": ((0.98, 0.76, 0.14), 0.3, None, None),
    "red": ((0.78, 0.18, 0.13), 0.3, None, None),
    "teal": ((0.1, 0.55, 0.6), 0.3, None, None),
    "foam": ((0.5, 0.74, 0.86), 0, None, None),
    "window": ((0.1, 0.1, 0.1), 0.2, (1, 0.82, 0.5), None),
    "deck": ((1, 1, 1), 0.1, None, "sea_deck.png"),
    "copper": ((0.78, 0.5, 0.24), 0.9, None, None),
    "bronze": ((0.56, 0.33, 0.18), 0.9, None, None),
    "violet": ((0.4, 0.33, 0.58), 0.9, None, None),
    # The glow stands for the air between the peak and the eye.
    "peak": ((1, 1, 1), 0, (0.1, 0.17, 0.29), "peak.jpg"),
}
# The platform's origin is at sea level. Its deck is this high, and its picture reaches this far from the middle.
DECK_HEIGHT, DECK_REACH = 0.24, 3.0
HELIPAD, YARD = (-2.15, 0.75), (2.1, 0.35)
EARTH_RADIUS = 20
PEAK_SIDE = 512


def sea_level(x: float, z: float) -> float:
    return -(x * x + z * z) / (2 * EARTH_RADIUS)


def deck_picture() -> None:
    side = 1024
    picture = Image.new("RGB", (side, side), (96, 104, 118))
    pen = ImageDraw.Draw(picture)

    def pixel(x: float, z: float) -> tuple[float, float]:
        return (0.5 + x / DECK_REACH / 2) * side, (0.5 + z / DECK_REACH / 2) * side

    def square(x: float, z: float, half: float) -> list[tuple[float, float]]:
        return [pixel(x - half, z - half), pixel(x + half, z + half)]

    random = np.random.default_rng(2)
    for x, z in np.ndindex(20, 20):
        shade = int(random.integers(0, 16))
        pen.rectangle(square(x * 0.3 - 2.85, z * 0.3 - 2.85, 0.14), (122 + shade, 130 + shade, 142 + shade))
    for stripe in range(48):
        colour = (250, 196, 40) if stripe % 2 else (36, 40, 50)
        pen.arc(square(0, 0, 1.42), stripe * 7.5, stripe * 7.5 + 7.5, colour, 26)
    pen.ellipse(square(0, 0, 1.15), (62, 70, 86), (235, 238, 242), 6)
    x, z = HELIPAD
    pen.ellipse(square(x, z, 0.64), (26, 104, 84))
    pen.ellipse(square(x, z, 0.47), None, (250, 206, 60), 10)
    for ends in ((-0.15, -0.24, -0.15, 0.24), (0.15, -0.24, 0.15, 0.24), (-0.15, 0, 0.15, 0)):
        pen.line([pixel(x + ends[0], z + ends[1]), pixel(x + ends[2], z + ends[3])], (245, 245, 245), 14)
    save_with_palette(picture.resize((256, 256), Image.LANCZOS), OUT / "sea_deck.png")


def deck(model: Model, centre: tuple[float, float], radius: float, legs: int) -> None:
    """An octagon on legs, each of which stands in a ring of foam."""
    middle = np.array((centre[0], DECK_HEIGHT, centre[1]))
    corners = [middle + rotation("y", 45 * corner) @ (0, 0, radius) for corner in range(8)]
    model.face("deck", corners, [(0.5 + x / DECK_REACH / 2, 0.5 - z / DECK_REACH / 2) for x, _, z in corners])
    model.lathe("white", [(radius - 0.03, -0.1), (radius, 0)], middle, steps=8)
    for leg in range(legs):
        x, _, z = middle + rotation("y", 360 * leg / legs) @ (0, 0, radius - 0.17)
        model.lathe("yellow", [(0.12, -0.9), (0.12, DECK_HEIGHT - 0.08)], (x, 0, z), steps=6)
        model.lathe("foam", [(0.22, sea_level(x, z) - 0.02), (0.1, sea_level(x, z) + 0.03)], (x, 0, z), steps=6)


def sea_platform() -> Model:
    """Whatever is tall stands behind the tower or well to its side."""
    model, top = Model(), DECK_HEIGHT
    deck(model, (0, 0), 1.65, 8)
    for x, z in (HELIPAD, YARD):
        deck(model, (x, z), 0.68, 3)
    for material, x, level, z in (("red", 0, 0, 0.22), ("teal", 0.05, 0, 0), ("white", 0.02, 1, 0.1)):
        model.box(material, (0.46, 0.17, 0.18), (YARD[0] + x, top + 0.085 + 0.17 * level, YARD[1] + z))
    # The crane.
    foot = np.array((YARD[0] + 0.05, top, YARD[1] - 0.38))
    model.box("yellow", (0.09, 0.8, 0.09), foot + (0, 0.4, 0))
    model.box("red", (0.24, 0.15, 0.17), foot + (0, 0.8, 0))
    model.box("yellow", (1.0, 0.05, 0.06), foot + (0.4, 1.03, 0), rotation("z", 27))
    model.box("dark", (0.02, 0.5, 0.02), foot + (0.82, 1.0, 0))
    # The control tower.
    deck(model, (-1.75, -0.95), 0.55, 3)
    foot = np.array((-1.75, top, -0.95))
    model.box("white", (0.62, 0.26, 0.5), foot + (0, 0.13, 0))
    model.box("window", (0.5, 0.05, 0.52), foot + (0, 0.16, 0))
    model.lathe("white", [(0.13, 0.26), (0.11, 0.62), (0.24, 0.72)], foot, steps=6)
    model.lathe("window", [(0.23, 0.72), (0.26, 0.82)], foot, steps=6)
    model.lathe("red", [(0.29, 0.82), (0.03, 0.92), (0, 1.3)], foot, steps=6)
    return model


def ship() -> Model:
    """It sails along x, with its waterline at the origin."""
    model = Model()
    outline = [(-0.6, 0.13), (0.35, 0.13), (0.68, 0), (0.35, -0.13), (-0.6, -0.13)]
    model.face("steel", [(x, 0.1, z) for x, z in outline], [(0, 0)] * 5)
    for (x0, z0), (x1, z1) in zip(outline, outline[1:] + outline[:1]):
        model.face("red", [(x0 * 0.9, -0.1, z0), (x1 * 0.9, -0.1, z1), (x1, 0.1, z1), (x0, 0.1, z0)])
    model.box("white", (0.17, 0.24, 0.24), (-0.45, 0.22, 0))
    for material, x in (("teal", -0.2), ("yellow", 0.02), ("white", 0.24)):
        model.box(material, (0.2, 0.11, 0.2), (x, 0.155, 0))
    for side in (1, -1):
        wake = [(0.66, 0.01, 0), (-1.5, -0.03, side * 0.42), (-0.3, 0.01, side * 0.14)]
        model.face("foam", wake[::-side])
    model.face("foam", [(-0.55, 0.01, 0.1), (-0.55, 0.01, -0.1), (-1.7, -0.05, 0)])
    return model


def iss() -> Model:
    """Its truss runs along x, and its modules along z."""
    model = Model()
    model.box("steel", (5.6, 0.13, 0.13))
    for x in (-2.65, -1.95, 1.95, 2.65):
        tilt = rotation("x", 18)
        model.box("white", (0.5, 0.05, 0.3), (x, 0, 0), tilt)
        for side, strip, cell in np.ndindex(2, 2, 4):
            middle = (strip * 0.29 - 0.145, 0, (0.4 + cell * 0.44) * (2 * side - 1))
            corners = [np.add(middle, ((u - 0.5) * 0.25, 0, (0.5 - v) * 0.42)) for u, v in SQUARE_UVS]
            for face in (corners, corners[::-1]):
                model.face("bronze" if (cell + strip) % 2 else "copper", face, at=(x, 0, 0), turn=tilt)
    for x in (-1.2, -0.98, -0.76, 0.76, 0.98, 1.2):
        model.box("white", (0.18, 0.02, 1.05), (x, 0, -0.62), rotation("x", -14))
    modules = (("white", 0.17, 1.3, 0.55), ("steel", 0.12, 0.7, -0.45), ("white", 0.14, 1.2, -1.35), ("dark", 0.09, 0.4, 1.4))
    for material, radius, length, z in modules:
        model.rod(material, radius, length, (0, -0.16, z), ALONG_Z, 8)
    model.rod("white", 0.15, 1.3, (0.1, -0.16, 1.0), ALONG_X, 8)
    model.rod("steel", 0.13, 0.6, (-0.35, -0.16, 0.3), ALONG_X, 8)
    model.box("violet", (1.4, 0.02, 0.2), (0, -0.16, -1.7))
    return model


def gps() -> Model:
    """It is slim and silver, unlike the satellites that bring cargo. Its aerials point down."""
    model = Model()
    model.rod("white", 0.2, 0.6, (0, 0, 0), steps=6)
    model.lathe("steel", [(0, -0.36), (0.3, -0.42), (0.16, -0.3)], steps=6)
    for aerial in range(4):
        model.lathe("copper", [(0, -0.75), (0.04, -0.4)], rotation("y", 90 * aerial) @ (0.16, 0, 0), steps=3)
    model.box("steel", (2.9, 0.03, 0.03))
    for x in (-1.3, -0.92, -0.54, 0.54, 0.92, 1.3):
        model.box("violet", (0.34, 0.04, 0.36), (x, 0, 0), rotation("x", 35))
    return model


def peak_heights() -> Field:
    """A massif from -1 to 1 each way, whose summit is 1 high: pyramids, with gullies cut down their faces."""
    random, shape = np.random.default_rng(21), (PEAK_SIDE, PEAK_SIDE)
    x, z = np.meshgrid(np.linspace(-1, 1, PEAK_SIDE), np.linspace(-1, 1, PEAK_SIDE))
    height = np.zeros(shape)
    summits = ((0, -0.1, 1), (0.3, 0.02, 0.74), (-0.36, 0, 0.66), (0.58, 0.1, 0.46), (-0.62, 0.14, 0.42), (-0.1, 0.36, 0.46), (0.28, 0.45, 0.34), (0.05, -0.5, 0.5))
    for across, back, tall in summits:
        bearing = np.arctan2(z - back, x - across) + random.uniform(0, 6)
        out = np.hypot(x - across, z - back) * (1 + 0.32 * abs(np.sin(2 * bearing)))
        height = np.maximum(height, tall * np.exp(-1.1 * out / tall**0.8) * 1.65 - 0.65 * tall)
    height = warped(height, *(fractal(random, shape, (25, 120), 1.8) * 4 for _ in range(2)))
    gullies = sum(size * abs(fractal(random, shape, (size / 2, size), 1)) for size in (110, 52, 25, 12))
    return (height - (gullies - gullies.mean()) * 0.00042) * step(1, 0.8, np.hypot(x, z))


def peak_picture(height: Field) -> None:
    """Forest, rock and snow, with the light and shade of the relief that the mesh is too coarse for."""
    toward, right = np.gradient(height, 2 / PEAK_SIDE)
    normal = np.dstack([-right, np.ones_like(height), -toward])
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    grain = fractal(np.random.default_rng(1), height.shape, (2, 40), 0.9)
    rock = mix((0.3, 0.27, 0.27), (0.56, 0.48, 0.42), 0.5 + 0.2 * grain)
    colour = mix((0.2, 0.32, 0.14), rock, step(0.12, 0.3, height + 0.02 * grain))
    snow = height + 0.75 * (normal[..., 1] - 0.5) + 7 * (blurred(height, 5) - height) + 0.025 * grain
    colour = mix(colour, (1, 1, 1), step(0.36, 0.42, snow) * step(0.17, 0.3, height))
    light = mix((0.3, 0.39, 0.62), (1, 0.96, 0.9), step(0.15, 0.8, normal @ unit((-0.85, 0.45, 0.2))))
    Image.fromarray(to_bytes(colour * light)).save(OUT / "peak.jpg", quality=75, optimize=True)


def peak() -> Model:
    height, model, cells = peak_heights(), Model(), 18
    peak_picture(height)
    smooth = blurred(height, 2)

    def corner(column: int, row: int) -> tuple[tuple[float, float, float], tuple[float, float]]:
        # The mesh is finest round the summit.
        x, z = ((2 * index / cells - 1) * (0.6 + 0.4 * abs(2 * index / cells - 1)) for index in (column, row))
        z -= 0.1 * (1 - z * z)
        u, v = (x + 1) / 2, (z + 1) / 2
        return (x, smooth[round(v * (PEAK_SIDE - 1)), round(u * (PEAK_SIDE - 1))], z), (u, 1 - v)

    for column, row in np.ndindex(cells, cells):
        quad = [corner(column + u, row + 1 - v) for u, v in SQUARE_UVS]
        if max(point[1] for point, _ in quad) > 0.03:
            points, uvs = zip(*quad)
            model.face("peak", points, uvs, [unit((-0.5, 0.8, 0.6))] * 4)
    return model


if __name__ == "__main__":
    material_library(MATERIALS, "scenery")
    deck_picture()
    for build in (sea_platform, ship, iss, gps, peak):
        build().save(build.__name__, "scenery")
