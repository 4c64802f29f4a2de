#!/usr/bin/env python3
"""Writes the textures of the campaign's pieces into assets/finishes. Needs numpy and Pillow.

Each shows one cell, and repeats. Its border is the colour of the piece's frame, and its alpha is low at lamps.
"""
import math
from pathlib import Path

import numpy as np
from palette import grey, save_with_palette
from PIL import Image, ImageDraw, ImageFilter

OUT = Path(__file__).resolve().parent.parent / "assets" / "finishes"
# Textures are drawn at `SIDE` and kept at `KEPT`.
SIDE, KEPT = 512, 128
BORDER = 36

Colour = tuple[int, int, int]


def mottled(colour: Colour, seed: int, strengths: dict[int, float]) -> Image.Image:
    """A colour with noise. `strengths` says how much there is of each grain, by its count across the cell."""
    random = np.random.default_rng(seed)
    grains = (Image.fromarray(random.normal(0, s, (n, n)).astype(np.float32)) for n, s in strengths.items())
    noise = np.sum([np.array(grain.resize((SIDE, SIDE), Image.Resampling.BICUBIC)) for grain in grains], axis=0)
    return Image.fromarray(np.clip(noise[..., None] + colour, 0, 255).astype(np.uint8))


def framed(image: Image.Image, frame: Colour, groove: Colour) -> Image.Image:
    """Adds the border, with a groove inside it and a seam where it meets the next cell's."""
    pen = ImageDraw.Draw(image)
    for width, colour in ((BORDER + 12, groove), (BORDER, frame), (10, groove)):
        pen.rectangle((0, 0, SIDE - 1, SIDE - 1), outline=colour, width=width)
    return image


def rivet(pen: ImageDraw.ImageDraw, x: int, y: int, dark: Colour, light: Colour) -> None:
    pen.ellipse((x - 17, y - 15, x + 21, y + 23), dark)
    pen.ellipse((x - 13, y - 13, x + 10, y + 10), light)


def steel() -> Image.Image:
    image = mottled(grey(178), 1, {4: 4, 64: 2})
    pen = ImageDraw.Draw(image)
    for drop, width, level in ((14, 76, 112), (0, 60, 228)):
        pen.line((0, drop, SIDE, SIDE + drop), grey(level), width)
        pen.line((SIDE, drop, 0, SIDE + drop), grey(level), width)
    for x, y in ((0, 0), (0, SIDE), (SIDE, 0), (SIDE, SIDE), (256, 256)):
        reach = 92 if x == 256 else 250
        pen.regular_polygon((x, y, reach), 4, 45, grey(222), grey(120), 7)
    for x, y in ((92, 92), (92, 420), (420, 92), (420, 420), (256, 256)):
        rivet(pen, x, y, grey(96), grey(255))
    return framed(image, grey(244), grey(76))


def ice() -> Image.Image:
    random = np.random.default_rng(5)
    places = np.moveaxis(np.indices((SIDE, SIDE)), 0, -1)
    seeds = random.uniform(0, SIDE, (11, 2))
    distances = np.linalg.norm(places[:, :, None] - seeds, axis=-1)
    facet, ranked = distances.argmin(axis=-1), np.sort(distances, axis=-1)
    slant = ((places - seeds[facet]) * random.normal(0, 0.0016, (11, 2))[facet]).sum(axis=-1)
    crack = np.clip(1.3 - (ranked[..., 1] - ranked[..., 0]) / 9, 0, 1)
    frost = np.clip((abs(places - SIDE / 2).max(axis=-1) - 150) / 90, 0, 1) ** 2
    speckle = np.array(mottled(grey(128), 6, {48: 40}))[..., 0] / 128
    pale = np.clip(random.uniform(0.05, 0.5, 11)[facet] + slant + 0.6 * crack + 0.5 * frost * speckle, 0, 1)
    image = Image.fromarray((np.array((112, 186, 236)) + pale[..., None] * (128, 66, 19)).astype(np.uint8))
    return framed(image, (220, 242, 255), (96, 160, 214))


def ballast() -> Image.Image:
    image = mottled((92, 91, 90), 2, {6: 6, 40: 5, 128: 8})
    stripes = Image.new("RGB", (SIDE, 170), grey(24))
    for x in range(-256, SIDE, 171):
        ImageDraw.Draw(stripes).polygon([(x, 170), (x + 86, 170), (x + 256, 0), (x + 170, 0)], (252, 200, 24))
    image.paste(stripes, (0, 171))
    for x, y in ((116, 108), (396, 108), (116, 400), (396, 400)):
        rivet(ImageDraw.Draw(image), x, y, grey(128), grey(36))
    return framed(image, (108, 107, 108), grey(40))


def glass() -> Image.Image:
    shade = np.add.outer(np.arange(SIDE), np.arange(SIDE))[..., None] / (2 * SIDE)
    image = Image.fromarray((np.array((110, 226, 216)) - shade * (64, 96, 74)).astype(np.uint8))
    pen = ImageDraw.Draw(image)
    for reach, width, colour in ((330, 62, (224, 255, 250)), (430, 18, (170, 236, 232)), (790, 22, (96, 190, 194))):
        pen.line((reach + 60, -60, -60, reach + 60), colour, width)
    return framed(image, (206, 238, 232), (20, 78, 88))


def cracked() -> Image.Image:
    random, image = np.random.default_rng(4), glass()
    angles = np.arange(7) * math.tau / 7 + random.uniform(-0.25, 0.25, 7)

    def point(angle: float, out: float) -> tuple[float, float]:
        bent = angle + random.uniform(-0.2, 0.2)
        return (285 + out * math.cos(bent), 270 + out * math.sin(bent))

    rays = [[point(angle, out) for out in (0, 95, 190, 380)] for angle in angles]
    webs = [[rays[k - 1][1 + k % 2], rays[k][1 + k % 2]] for k in (0, 2, 3, 5)]
    pen = ImageDraw.Draw(image)
    for colour, width in (((6, 30, 40), 44), (grey(255), 22)):
        for line in rays + webs:
            pen.line(line, colour, width, "curve")
    return framed(image, (206, 238, 232), (20, 78, 88))


def clamp() -> Image.Image:
    image, lamps = mottled((240, 116, 26), 3, {5: 4}), Image.new("L", (SIDE, SIDE), 255)
    for _ in range(2):
        pen = ImageDraw.Draw(image)
        pen.rectangle((0, 0, SIDE, 158), (40, 42, 52))
        for x in range(48, 460, 104):
            pen.polygon([(x, 48), (x + 104, 48), (x + 104, 72), (x + 52, 146), (x, 72)], (214, 220, 230))
        image = image.rotate(180)
    pen = ImageDraw.Draw(image)
    for x in (128, 256, 384):
        for radius, colour in ((52, (40, 42, 52)), (38, (44, 120, 160))):
            pen.circle((x, 256), radius, colour)
        ImageDraw.Draw(lamps).circle((x, 256), 42, 1)
    framed(image, (250, 128, 30), (104, 44, 12)).putalpha(lamps)
    return image


if __name__ == "__main__":
    for draw in (steel, ice, ballast, glass, cracked, clamp):
        # Bands are scaled one by one, or the colour under a lamp would be lost with its alpha.
        drawn = draw()
        bands = [band.filter(ImageFilter.GaussianBlur(1)).reduce(SIDE // KEPT) for band in drawn.split()]
        save_with_palette(Image.merge(drawn.mode, bands), OUT / f"{draw.__name__}.png")
