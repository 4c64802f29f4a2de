#!/usr/bin/env python3
"""Writes assets/earth/clouds.jpg: fractal noise on the sphere, swirled and banded like weather. Needs numpy and Pillow."""
from pathlib import Path

import numpy as np
from PIL import Image

WIDTH, HEIGHT, LATTICE = 2048, 1024, 64
VALUES = np.random.default_rng(11).uniform(-1, 1, (LATTICE,) * 3).astype(np.float32)


def noise(points):
    corner = np.floor(points)
    share = points - corner
    share, corner = share * share * (3 - 2 * share), corner.astype(np.int32)
    total = 0
    for step in np.ndindex(2, 2, 2):
        weight = np.prod([share[axis] if step[axis] else 1 - share[axis] for axis in range(3)], axis=0)
        total = total + weight * VALUES[tuple((corner[axis] + step[axis]) % LATTICE for axis in range(3))]
    return total


def fractal(points, octaves, gain):
    return sum(gain**octave * noise(points * 2.07**octave + 13.7 * octave) for octave in range(octaves))


latitude, longitude = np.meshgrid(
    np.linspace(np.pi / 2, -np.pi / 2, HEIGHT), np.linspace(-np.pi, np.pi, WIDTH, endpoint=False), indexing="ij"
)
# Stretched along y, so that clouds lie east to west.
ring = np.cos(latitude)
sphere = np.array([ring * np.sin(longitude), 1.5 * np.sin(latitude), ring * np.cos(longitude)], np.float32)
swirl = np.array([fractal(sphere * 3.2 + 9 * axis, 2, 0.5) for axis in range(3)])
# Cloudy at the equator and in the storm tracks, clear over the deserts between.
bands = 0.16 * np.cos(latitude * 6.4)
density = fractal((sphere + 0.13 * swirl) * 5.5, 7, 0.64) + bands
cover = np.clip((density - 0.14) / 0.85, 0, 1)
picture = Image.fromarray((255 * cover * (2 - cover)).astype(np.uint8))
picture.save(Path(__file__).resolve().parent.parent / "assets" / "earth" / "clouds.jpg", quality=82)
