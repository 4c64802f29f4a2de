#!/usr/bin/env python3
"""Writes the tiles of cloud and waves, and the pictures of cumulus, into assets/earth. Needs numpy, scipy and Pillow.

The light is baked in, from the left.
"""
from pathlib import Path

import numpy as np
from noise import Field, billows, blurred, fractal, to_bytes, warped
from PIL import Image
from scipy import ndimage
from terrain import mix, step

OUT = Path(__file__).resolve().parent.parent / "assets" / "earth"
SIDE = 1024
TILE = (SIDE, SIDE)
# One cumulus is this many voxels high, wide and deep.
VOLUME = (192, 384, 112)
CUMULUS_KINDS = 4


def save_tile(name: str, field: Field) -> None:
    Image.fromarray(to_bytes(field)).save(OUT / f"{name}.jpg", quality=86)


def cloud_tiles() -> None:
    """How readily cloud forms at each place, and how its top is lit."""
    random = np.random.default_rng(11)
    swirl = [fractal(random, TILE, (110, 400), 2) * 22 for _ in range(2)]
    banks = warped(fractal(random, TILE, (22, 330), 1.55), *swirl)
    puffs = sum(weight * billows(random, SIDE, size) for size, weight in ((34, 0.9), (16, 0.6), (7.5, 0.33), (4, 0.13)))
    puffs -= puffs.mean()
    save_tile("clouds", 0.5 + 0.13 * (banks + 1.2 * puffs))
    top = blurred(puffs + 0.7 * banks, 0.6)
    slope = np.roll(top, (1, -1), (0, 1)) - np.roll(top, (-1, 1), (0, 1))
    save_tile("cloud_tops", 0.62 + 0.62 * slope + 0.5 * (top - blurred(top, 5)))


def wave_tile() -> None:
    """How far the water tilts toward the light. Crests run across the picture, and the highest break."""
    random = np.random.default_rng(5)
    down, right = np.meshgrid(np.fft.fftfreq(SIDE), np.fft.fftfreq(SIDE), indexing="ij")
    frequency = np.maximum(np.hypot(down, right), 1e-6)
    along_wind = ((0.88 * down - 0.47 * right) / frequency) ** 4
    spectrum = along_wind * np.exp(-((frequency * 30) ** -2) - (frequency * 4) ** 2) / frequency**1.7
    height = np.fft.ifft2(np.fft.fft2(random.normal(size=TILE)) * spectrum).real
    height /= height.std()
    # Water gathers toward each crest, which sharpens it.
    height = warped(height, *(-3.0 * slope for slope in np.gradient(height)))
    tilt = np.roll(height, 1, 0) - np.roll(height, -1, 0)
    gusts = 1 + 0.25 * fractal(random, TILE, (60, 300), 1.5)
    save_tile("waves", 0.47 + gusts * (0.1 * tilt / tilt.std() + 0.045 * height))


def heap(random: np.random.Generator, tallest: float) -> Field:
    """How far each voxel is inside a heap of balls, each of which has smaller ones budding from its top."""
    inside = np.full(VOLUME, -9, np.float32)

    def bud(centre: Field, radius: float, generations: int) -> None:
        box = tuple(slice(max(int(at - radius - 6), 0), max(int(at + radius + 6), 0)) for at in centre)
        places = np.ogrid[tuple(slice(part.start, min(part.stop, side)) for part, side in zip(box, VOLUME))]
        depth = radius - np.sqrt(sum((place - at) ** 2 for place, at in zip(places, centre)))
        inside[box] = np.maximum(inside[box], depth)
        for _ in range(11 if generations else 0):
            way = random.normal(size=3) - (0.6, 0, 0.4)
            bud(centre + way / np.linalg.norm(way) * radius * 0.85, radius * random.uniform(0.3, 0.5), generations - 1)

    summit = random.uniform(150, 230)
    for across in np.linspace(52, 332, 11):
        rise = np.exp(-(((across - summit) / 75) ** 2)) * random.uniform(0.6, 1)
        for up in np.arange(0, 1 + rise * tallest, 24):
            centre = np.array((150 - up, across + random.normal(0, 7), random.uniform(45, 75) + up * 0.1))
            bud(centre, (14 + 21 * rise) * (1 - up / 330), 2)
    return inside


def cumulus(random: np.random.Generator, tallest: float) -> Image.Image:
    """Follows light through a heap, and then the eye. The picture's colours are premultiplied."""
    rows = np.arange(VOLUME[0], dtype=np.float32)[:, None, None]
    wisps = step(125, 175, rows)
    inside = heap(random, tallest) + fractal(random, VOLUME, (4, 30), 1.7) * (1.0 + 2.5 * wisps)
    density = step(-1, 2.5, inside) * 0.42 * step(178, 135, rows) ** 2
    # Light comes down from the left and a little from the front, and spreads as it goes.
    toward_sun = np.zeros_like(density)
    for row in range(1, VOLUME[0]):
        above = np.roll(toward_sun[row - 1] + density[row - 1], (1, int(row % 3 == 0)), (0, 1))
        toward_sun[row] = ndimage.uniform_filter(above, 3) if row % 4 == 0 else above
    light = 0.62 * np.exp(-0.3 * toward_sun) + 0.38 * np.exp(-0.04 * toward_sun)
    light += 0.5 * (0.25 - ndimage.uniform_filter(density, 13))
    seen = np.exp(density - np.cumsum(density, axis=2)) * (1 - np.exp(-density))
    cover = seen.sum(axis=2)
    lit = (seen * light).sum(axis=2) / np.maximum(cover, 1e-5)
    colour = mix(mix((0.42, 0.54, 0.76), (0.78, 0.83, 0.93), lit * 2), (1, 0.98, 0.94), lit * 2.2 - 1.15)
    bands = [*np.moveaxis(colour * cover[..., None], -1, 0), cover]
    return Image.merge("RGBA", [Image.fromarray(to_bytes(band)).resize((512, 256), Image.BICUBIC) for band in bands])


def cumulus_sheet() -> None:
    random, sheet = np.random.default_rng(8), Image.new("RGBA", (512, 256 * CUMULUS_KINDS))
    for kind, tallest in enumerate(np.linspace(30, 115, CUMULUS_KINDS)):
        sheet.paste(cumulus(random, tallest), (0, 256 * kind))
    sheet.save(OUT / "cumulus.png", optimize=True)


if __name__ == "__main__":
    cloud_tiles()
    wave_tile()
    cumulus_sheet()
