#!/usr/bin/env python3
"""Writes the maps of the worlds named, or of all, into assets/worlds. Needs numpy, SciPy and Pillow.

Missions are built at +y and seen from +z, so each world's landmarks lie between those two.
"""
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree
from terrain import Field, Terrain, mix, step, unit

OUT = Path(__file__).resolve().parent.parent / "assets" / "worlds"


def grain(land: Terrain, strength: float) -> Field:
    """A factor near 1 that mottles a picture."""
    return (1 + strength * land.fractal(26, 5, 0.8))[..., None]


def rays(land: Terrain, centre: tuple[float, float, float], reach: float) -> Field:
    """The pale streaks round a young crater."""
    across = unit(np.cross(centre, (1, 0, 0)))
    angle = np.arctan2(land.points @ across, land.points[..., 0] - unit(centre)[0])
    lengths = np.interp(angle, np.linspace(-np.pi, np.pi, 90), land.random.uniform(0.5, 1, 90) ** 3)
    return step(1, 0, land.distance(centre) / (reach * lengths)).astype(np.float32)


def moon(land: Terrain) -> Field:
    shore = 0.13 * land.fractal(4, 6, 0.58)
    seas = (((-0.42, 0.8, 0.42), 0.27), ((0.5, 0.62, 0.6), 0.22), ((-0.05, 0.35, 0.9), 0.3), ((0.2, 1, -0.1), 0.16))
    sea = np.max([step(0.05, -0.05, land.distance(at) - size + shore) for at, size in seas], axis=0)
    land.height += (0.014 * land.fractal(5, 3) + 0.005 * land.ridges(18, 4)) * (1 - 0.85 * sea)
    land.craters(land.sizes(330, 0.025, 0.2))
    land.height *= 1 - 0.8 * sea
    young = (0.2, 0.87, 0.44)
    named = [((-0.2, 0.96, 0.2), 0.085), ((0.5, 0.85, 0.18), 0.12), ((-0.12, 0.74, 0.66), 0.1), (young, 0.06)]
    pale = land.craters(land.sizes(2300, 0.005, 0.06), named) + rays(land, young, 0.5)
    land.rocks(land.sizes(700, 0.0018, 0.005))
    land.height += 0.0004 * land.fractal(90, 3)
    colour = mix((0.66, 0.645, 0.62), (0.39, 0.4, 0.43), sea)
    return land.lit(mix(colour, (0.86, 0.85, 0.83), 0.42 * pale) * grain(land, 0.04))


def mars(land: Terrain) -> Field:
    x, _, z = np.moveaxis(land.points, -1, 0)
    wander = land.fractal(6, 6, 0.52)
    to_dunes = np.minimum(land.distance((0.27, 0.92, 0.24)), land.distance((-0.5, 0.5, 0.7)))
    sand = step(0.3, 0.14, to_dunes + 0.08 * wander)
    upland = land.fractal(6, 5, 0.42) + 0.6 * step(0.5, 0.1, land.distance((-0.4, 0.9, 0))) - 1.5 * sand
    land.height += 0.005 * step(0.3, 0.42, upland) + 0.005 * step(0.72, 0.84, upland) + 0.003 * wander
    land.height += 0.0011 * land.ridges(30, 4) * (1 - sand)
    pale = land.craters(land.sizes(330, 0.008, 0.09), [((-0.17, 0.96, 0.2), 0.06), ((0.52, 0.84, 0.08), 0.08)])
    across = abs(z - 0.44 - 0.3 * x + 0.035 * wander) / (0.003 + 0.075 * step(0.62, 0.1, abs(x + 0.2)))
    canyon = step(1, 0.45, across + 0.15 * land.fractal(34, 3, 0.4)) * step(0.62, 0.5, abs(x + 0.2))
    land.height -= 0.022 * canyon
    phase = ((x + 0.45 * z) * 46 + 1.5 * land.noise(12) + 0.6 * land.noise(42)) % 1
    dunes = np.minimum(phase / 0.68, (1 - phase) / 0.32)
    land.height += 0.002 * dunes * sand * (1 + 0.6 * land.noise(30)) * (1 - canyon)
    rocks = land.rocks(land.sizes(1700, 0.0016, 0.007))
    colour = mix((0.74, 0.4, 0.22), (0.85, 0.6, 0.41), 0.45 + 0.55 * land.fractal(5, 6, 0.62) + 0.3 * pale)
    colour = mix(colour, (0.4, 0.27, 0.22), 0.8 * step(0.15, 0.9, land.fractal(3.5, 7, 0.66)) * (1 - sand))
    colour = mix(colour, mix((0.66, 0.33, 0.19), (0.86, 0.56, 0.34), dunes), 0.8 * sand)
    colour = mix(colour, (0.44, 0.25, 0.18), 0.65 * np.maximum(canyon, rocks))
    return land.lit(colour * grain(land, 0.03))


def europa(land: Terrain) -> Field:
    bent = land.points + 0.012 * np.stack([land.fractal(5, 3, 0.4) for _ in range(3)], axis=-1)
    colour = mix((0.9, 0.88, 0.83), (0.72, 0.82, 0.9), 0.45 + 0.7 * land.fractal(3, 5, 0.6))
    chaos = step(0.45, 0.95, land.fractal(4.5, 7, 0.68))
    colour = mix(colour, (0.72, 0.54, 0.38), 0.7 * chaos)
    land.height += 0.004 * land.fractal(6, 2) + 0.0022 * chaos * step(-0.15, 0.15, land.fractal(45, 2))
    broken = 0.8 + 0.4 * land.fractal(30, 4, 0.7)
    # Each crack is a pair of ridges along an arc, with a brown stain. The fine, old ones come first.
    for width in land.sizes(190, 0.0018, 0.016)[::-1]:
        through = land.somewhere()
        axis = unit(np.cross(through, land.random.normal(size=3)) + through * land.random.uniform(-0.4, 0.4))
        offset = abs(bent @ axis - through @ axis)
        close = np.nonzero(offset < 3.2 * width)
        out = offset[close] / width
        fade = step(1, 0.6, np.linalg.norm(bent[close] - through, axis=-1) / (0.4 + 130 * width))
        land.height[close] += 0.3 * width * fade * np.exp(-(((out - 0.7) / 0.45) ** 2))
        stain = step(3.2, 0.5, out) * fade * broken[close] * min(0.14 + 105 * width, 1)
        colour[close] = mix(colour[close], (0.55, 0.34, 0.22), stain)
        colour[close] = mix(colour[close], (0.88, 0.8, 0.7), 0.6 * fade * step(0.35, 0.1, out) * (width > 0.006))
    land.craters(land.sizes(25, 0.006, 0.03))
    land.height += 0.00022 * land.fractal(110, 2)
    return land.lit(colour * grain(land, 0.018))


def jupiter(land: Terrain) -> Field:
    x, y, z = np.moveaxis(land.points, -1, 0)
    east, north = (np.arctan2(x, z) + 0.42) / 0.21, (np.arcsin(np.clip(y, -1, 1)) + 0.35) / 0.115
    spot = np.hypot(east, north)
    # The bands are pushed aside by the spot, and stirred most at their edges.
    latitude = np.degrees(np.arcsin(np.clip(y, -1, 1))) - 8 * north * np.exp(-((spot / 1.3) ** 2))
    stir = ndimage.gaussian_filter(land.fractal(13, 5, 0.62), (0.3, 2))
    latitude += stir * (1.1 + 1.3 * np.sin(latitude * 0.33) ** 2)
    cream, rust, tan, slate = (0.95, 0.91, 0.82), (0.63, 0.44, 0.33), (0.8, 0.66, 0.48), (0.52, 0.48, 0.45)
    bands = {-75: slate, -50: tan, -42: cream, -35: tan, -31: rust, -27: cream, -22: cream, -18: rust, -10: rust}
    bands |= {-6: cream, 0: (0.93, 0.8, 0.6), 6: cream, 9: rust, 17: rust, 21: cream, 25: cream, 28: rust, 32: cream}
    bands |= {38: tan, 43: (0.86, 0.8, 0.7), 50: (0.68, 0.56, 0.44), 75: slate}
    colour = np.stack([np.interp(latitude, list(bands), channel) for channel in zip(*bands.values())], axis=-1)
    colour *= np.interp(latitude, np.linspace(-90, 90, 170), land.random.normal(1, 0.04, 170))[..., None]
    wisps = ndimage.gaussian_filter(land.fractal(40, 3, 0.9), (0.2, 9))
    rows, columns = np.indices(wisps.shape)
    wisps = ndimage.map_coordinates(wisps, [rows + 9 * stir, columns + 12 * land.noise(20)], order=1)
    colour = mix(colour, cream, 0.45 * step(0.05, 0.8, wisps)) * (1 + 0.12 * np.minimum(wisps, 0))[..., None]
    colour = mix(colour, cream, step(1.3, 1.1, spot + 0.08 * stir))
    swirl = 0.5 + 0.35 * np.sin(11 * spot + np.arctan2(north, east) + stir)
    colour = mix(colour, mix((0.7, 0.33, 0.21), (0.83, 0.5, 0.33), swirl), step(1, 0.86, spot + 0.05 * stir))
    for longitude in (-0.7, -0.1, 0.25, 0.62):
        oval = np.hypot((np.arctan2(x, z) - longitude) / 0.06, (y + 0.56) / 0.025)
        colour = mix(colour, (0.98, 0.96, 0.92), step(1.1, 0.6, oval))
    return colour * grain(land, 0.015)


def asteroid(land: Terrain) -> Field:
    """Brightness, and the slope along x and y of what is too fine for the mesh."""
    land.height += 0.12 * land.fractal(2.1, 2, 0.5) + 0.03 * land.ridges(5, 2) - 0.03
    named = [((-0.35, 0.3, 0.9), 0.3), ((0.55, -0.4, 0.7), 0.2), ((0.4, 0.6, 0.65), 0.15), ((-0.4, -0.6, 0.7), 0.13)]
    pale = land.craters(land.sizes(120, 0.045, 0.22), named)
    rocks = land.rocks(land.sizes(520, 0.006, 0.024))
    land.height += 0.004 * land.fractal(20, 4, 0.48)
    fine = land.height - ndimage.gaussian_filter(land.height, land.side / 28)
    brightness = 0.56 + 0.06 * land.fractal(4, 6, 0.7) + 0.08 * pale + 0.02 * rocks + 3.2 * np.clip(fine, -0.04, 0.015)
    return np.stack([brightness] + [0.5 - 0.42 * land.slope(fine, axis) for axis in np.eye(3)[:2]], axis=-1)


def pluto(land: Terrain) -> Field:
    centre = unit((0.04, 0.7, 0.72))
    north = unit(np.cross(centre, (1, 0, 0)))
    coast = land.fractal(9, 5, 0.6)
    x, y = (land.points[..., 0] - centre[0]) / 0.37, land.points @ north / 0.37
    outside = np.hypot(x, 1.12 * y + 0.25 - 0.72 * np.sqrt(abs(x) + 0.004)) - 1 + 0.06 * coast
    outside += 3 * step(0.5, 0, land.points @ centre)
    # The eastern lobe is only frost, and fades into the uplands.
    blur = 0.04 + 0.08 * step(-0.1, 0.7, x)
    heart = step(1, -1, (outside + 0.9 * (blur - 0.04) * land.fractal(22, 4, 0.7)) / blur)
    dark = step(0.56, 0.3, land.points[..., 1] + 0.14 * land.fractal(4, 6, 0.62) - 0.3 * step(0.7, 0, outside))
    dark *= step(-0.5, -0.2, land.points[..., 1] + 0.1 * coast)
    land.height += 0.012 * land.fractal(5, 3) + 0.004 * land.ridges(20, 3)
    pale = land.craters(land.sizes(520, 0.01, 0.12))
    peaks = land.ridges(17, 3) ** 2 * step(0.55, 0.1, outside) * step(0.5, -0.3, x)
    land.height += 0.017 * peaks
    # The heart is a plain of ice that wells up in cells.
    seeds = np.array([land.somewhere() for _ in range(650)])
    gaps = np.diff(KDTree(seeds).query(land.points[heart > 0], 2)[0])[:, 0]
    troughs = np.zeros_like(heart)
    troughs[heart > 0] = step(0.012, 0, gaps)
    troughs *= step(0.7, -0.1, x)
    plain = -0.008 - 0.0011 * troughs + 0.0005 * coast
    land.height += (plain - land.height) * heart * (1 - 0.25 * step(0, 0.6, x))
    colour = mix((0.66, 0.5, 0.37), (0.78, 0.69, 0.56), 0.4 + 0.6 * land.fractal(6, 6, 0.66))
    colour = mix(colour, (0.33, 0.17, 0.12), 0.92 * dark)
    colour = mix(colour, (0.86, 0.84, 0.82), 0.25 * pale + 0.6 * step(0.5, 0.9, peaks)) * grain(land, 0.04)
    ice = mix((0.98, 0.91, 0.79), (0.95, 0.92, 0.87), step(-0.2, 0.6, x + 0.3 * coast)) * (1 - 0.11 * troughs)[..., None]
    return land.lit(mix(colour, ice * grain(land, 0.02), heart))


def charon(land: Terrain) -> Field:
    x, y, _ = np.moveaxis(land.points, -1, 0)
    wander = land.fractal(5, 5, 0.55)
    land.height += 0.014 * land.fractal(4, 3) + 0.004 * land.ridges(14, 3)
    for level, width in ((-0.2, 0.06), (-0.36, 0.03)):
        land.height -= 0.5 * width * step(width, 0.3 * width, abs(y - level - 0.3 * x + 0.05 * wander))
    pale = land.craters(land.sizes(330, 0.018, 0.16))
    colour = mix((0.56, 0.55, 0.54), (0.72, 0.7, 0.67), 0.5 + 0.6 * land.fractal(4, 5, 0.6) + 0.6 * pale)
    cap = land.distance((-0.1, 0.76, 0.64)) + 0.09 * wander
    colour = mix(mix(colour, (0.64, 0.4, 0.28), step(0.72, 0.4, cap)), (0.42, 0.18, 0.12), step(0.5, 0.25, cap))
    return land.lit(colour * grain(land, 0.04))


# Each world's painter, the side of its map, the map's tilt, and the radius in cubes that missions give it.
WORLDS: list[tuple[Callable[[Terrain], Field], int, float, float]] = [
    (moon, 1664, 68, 12),
    (mars, 1920, 68, 16),
    (europa, 1600, 68, 12),
    (jupiter, 896, 0, 400),
    (asteroid, 768, 0, 5),
    (pluto, 1216, 50, 8),
    (charon, 704, 0, 4.5),
]


def picture(values: Field) -> Image.Image:
    return Image.fromarray(np.clip(values * 255 + 0.5, 0, 255).astype(np.uint8))


if __name__ == "__main__":
    for seed, (paint, side, tilt, radius) in enumerate(WORLDS):
        name = paint.__name__
        if name in sys.argv[1:] or len(sys.argv) == 1:
            land = Terrain(side, tilt, seed)
            colour = paint(land)
            # The map's corners are on no part of the sphere, and cost nothing if they are plain.
            colour[np.hypot(*(np.indices((side, side)) - side / 2)) > side / 2 + 8] = colour.mean(axis=(0, 1))
            subsampling = "4:4:4" if paint is asteroid else "4:2:0"
            picture(colour).save(OUT / f"{name}.jpg", quality=80, optimize=True, subsampling=subsampling)
            picture(land.relief(radius)).save(OUT / f"{name}_relief.png", optimize=True)
