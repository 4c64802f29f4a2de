#!/usr/bin/env python3
"""Writes the Milky Way and the Moon into assets/sky. Needs numpy, scipy and Pillow.

Usage: make_sky.py CLEMENTINE.jpg, the map of the Moon in Debian's marble-qt-data.
"""
import sys
from pathlib import Path

import numpy as np
from noise import blurred, fractal, to_bytes, warped
from PIL import Image
from scipy import ndimage
from terrain import mix, step, unit

OUT = Path(__file__).resolve().parent.parent / "assets" / "sky"
# The band goes right round the sky, with the galaxy's centre in its middle.
BAND = (512, 4096)
MOON_SIDE = 256


def milky_way() -> None:
    random = np.random.default_rng(4)
    across, along = np.meshgrid(np.linspace(-0.85, 0.85, BAND[0]), np.linspace(-1, 1, BAND[1]), indexing="ij")
    swirl = [fractal(random, BAND, (20, 200), 1.8) * 2.2 for _ in range(2)]
    clumps, dust, gas = (warped(fractal(random, BAND, (2.5, size), 1.3), *swirl) for size in (260, 170, 330))
    core = np.exp(-((along / 0.13) ** 2))
    glow = np.exp(-((across / (0.36 + 0.2 * core)) ** 2)) * (0.55 + 0.5 * core) * np.exp(0.15 * clumps)
    lane = np.exp(-(((across + 0.06 * fractal(random, BAND, (150, 600), 2)) / 0.17) ** 2))
    clear = np.exp(-1.5 * step(-0.1, 2.2, 0.62 * dust + 1.35 * lane))
    colour = mix((0.13, 0.17, 0.42), (0.36, 0.3, 0.5), glow * 1.3)
    colour = mix(colour, (0.6, 0.47, 0.46), glow * (0.25 + core) - 0.2)
    light = colour * (glow**0.8)[..., None] * clear[..., None] ** np.array((0.85, 1, 1))
    light += (step(0.4, 2.6, gas) * glow**0.6)[..., None] * (0.16, 0.02, 0.09)
    light += (step(0.4, 2.6, -gas) * glow**0.6)[..., None] * (0, 0.08, 0.13)
    grains = blurred((random.random(BAND) < 0.03 * glow * clear) * random.random(BAND) ** 3, 0.45)
    light = (0.7 * light + 0.5 * grains[..., None]) * step(0.85, 0.45, abs(across))[..., None]
    Image.fromarray(to_bytes(light)).save(OUT / "milky_way.jpg", quality=90)


def moon(mosaic: Path) -> None:
    """The near side, gibbous and lit from the left. Its colours are premultiplied."""
    ground = blurred(np.array(Image.open(mosaic).convert("L"), np.float32) / 255, 1.3)
    x, y = np.meshgrid(np.linspace(-1.06, 1.06, MOON_SIDE), np.linspace(1.06, -1.06, MOON_SIDE))
    z = np.sqrt(np.maximum(1 - x * x - y * y, 0))
    row = (0.5 - np.arcsin(np.clip(y, -1, 1)) / np.pi) * ground.shape[0]
    column = (0.5 + np.arctan2(x, z) / (2 * np.pi)) * ground.shape[1]
    albedo = ndimage.map_coordinates(ground, [row, column], order=1, mode="nearest")
    albedo = 0.3 + 0.5 * albedo / albedo.mean()
    elevation = np.stack([x, y, z], axis=-1) @ unit((-0.8, 0.25, 0.5)) + 1.1 * np.gradient(albedo, axis=1)
    day = step(-0.05, 0.45, elevation) ** 0.7
    disc = step(1, 0.985, np.hypot(x, y))
    colour = albedo[..., None] * mix((0.05, 0.06, 0.1), (1, 0.98, 0.94), day) * disc[..., None]
    # The dark side lets most of a daylit sky through.
    Image.fromarray(to_bytes(np.dstack([colour, disc * (0.45 + 0.55 * day)]))).save(OUT / "moon.png", optimize=True)


if __name__ == "__main__":
    milky_way()
    moon(Path(sys.argv[1]))
