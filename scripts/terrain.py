"""What scripts/make_worlds.py shapes its worlds with: the map of a sphere, noise, craters and baked light.

Lengths and heights are in the world's radii. `in_map` and `RELIEF_SPAN` match src/assets/globes.rs.
"""
from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

RELIEF_SPAN, RELIEF_SIDE = 0.5, 192
# Relief is lit from lower down than the game's Sun, which would leave it flat.
RAKING_LIGHT = np.array((-0.86, 0.36, 0.36), np.float32)

Field = np.ndarray
Window = tuple[slice, slice]


def unit(vector: Sequence[float] | Field) -> Field:
    return np.asarray(vector, np.float32) / np.linalg.norm(vector, axis=-1, keepdims=True).astype(np.float32)


def step(start: float, end: float, value: Field) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mix(under: Sequence[float] | Field, over: Sequence[float] | Field, share: Field) -> Field:
    """Blends colours, or pictures."""
    first = np.asarray(under, np.float32)
    return first + (np.asarray(over, np.float32) - first) * np.clip(share, 0, 1)[..., None]


def resized(field: Field, side: int) -> Field:
    return np.array(Image.fromarray(field.astype(np.float32)).resize((side, side), Image.Resampling.BICUBIC))


class Terrain:
    """A world's heights, on a map whose centre is `tilt` degrees from +z toward +y."""

    def __init__(self, side: int, tilt: float, seed: int) -> None:
        cos, sin = np.cos(np.radians(tilt)), np.sin(np.radians(tilt))
        self.axes = np.array([(1, 0, 0), (0, cos, -sin), (0, sin, cos)], np.float32)
        self.side, self.random = side, np.random.default_rng(seed)
        self.points = self.grid(side)
        self.height = np.zeros((side, side), np.float32)

    def grid(self, side: int) -> Field:
        """The direction at each texel."""
        along = (np.arange(side, dtype=np.float32) + 0.5) * 2 / side - 1
        x, y = np.meshgrid(along, -along)
        out = np.maximum(np.hypot(x, y), 1e-6)
        inside = np.minimum(out, 1)
        angle = 2 * np.arcsin(np.minimum(inside / np.sqrt(4 - 3 * inside**2), 1))
        return np.stack([x / out * np.sin(angle), y / out * np.sin(angle), np.cos(angle)], axis=-1) @ self.axes

    def in_map(self, points: Field) -> Field:
        """The row and column of each direction."""
        x, y, z = np.moveaxis(points @ self.axes.T, -1, 0)
        half_chord = np.sqrt(np.maximum(1 - z, 0) / 2)
        scale = half_chord / np.sqrt(1 + 3 * half_chord**2) / np.maximum(np.hypot(x, y), 1e-6)
        return np.array([0.5 - y * scale, 0.5 + x * scale]) * self.side - 0.5

    def noise(self, frequency: float) -> Field:
        """Smooth noise, mostly within 1 of zero."""
        if frequency > 24:
            # Fine grain is laid straight on the map, which is much quicker.
            white = self.random.normal(0, 1.9, (min(int(4 * frequency), self.side),) * 2)
            return resized(ndimage.gaussian_filter(white, 1), self.side)
        places = np.moveaxis(self.grid(int(64 + 10 * frequency)), -1, 0) * frequency + 32
        lattice = self.random.normal(0, 1.4, (64,) * 3)
        return resized(ndimage.map_coordinates(lattice, places, order=3, prefilter=False), self.side)

    def fractal(self, frequency: float, octaves: int, gain: float = 0.5) -> Field:
        return np.sum([gain**octave * self.noise(frequency * 2.1**octave) for octave in range(octaves)], axis=0)

    def ridges(self, frequency: float, octaves: int) -> Field:
        """Sharp crests, from about 0 to 1."""
        layers = [0.48**n * np.maximum(1 - 1.5 * abs(self.noise(frequency * 2.1**n)), 0) for n in range(octaves)]
        return np.sum(layers, axis=0) / 1.6

    def distance(self, centre: Sequence[float] | Field) -> Field:
        return np.sqrt(np.maximum(2 - 2 * self.points @ unit(centre), 0))

    def somewhere(self) -> Field:
        """A random direction, most likely where the map is most detailed."""
        while True:
            place = self.random.uniform(-1, 1, 2)
            if np.hypot(*place) < 0.95:
                return self.points[tuple(((place + 1) / 2 * self.side).astype(int))]

    def near(self, centre: Field, reach: float) -> tuple[Window, Field]:
        """The part of the map within `reach` of `centre`, and how far from it each texel there is."""
        row, column = self.in_map(centre).astype(int)
        half = int(reach * self.side * 0.56) + 2
        window = (slice(max(row - half, 0), row + half + 1), slice(max(column - half, 0), column + half + 1))
        return window, np.linalg.norm(self.points[window] - centre, axis=-1)

    def sizes(self, count: int, least: float, most: float) -> Field:
        """Many small sizes and a few large ones, the largest first."""
        return np.sort(self.random.uniform(most**-1.6, least**-1.6, count)) ** (-1 / 1.6)

    def craters(self, radii: Field, named: Sequence[tuple[Sequence[float], float]] = ()) -> Field:
        """Digs craters at random, then the `named` ones. Returns how much fresh, pale rock they have thrown out."""
        pale, ragged = np.zeros_like(self.height), self.fractal(30, 3)
        pits = [(self.somewhere(), radius, self.random.uniform(0.25, 1)) for radius in radii]
        for centre, radius, freshness in pits + [(unit(at), radius, 1.0) for at, radius in named]:
            window, distance = self.near(centre, 2.4 * radius)
            out = distance / radius * (1 + 0.045 * ragged[window])
            depth = freshness * radius * 0.3 / (1 + 5 * radius)
            bowl = np.maximum(out**2.6 - 0.72, -0.72 + 0.3 * min(radius / 0.1, 1))
            profile = np.where(out < 1, bowl, 0.28 * np.clip((2.2 - out) / 1.2, 0, 1) ** 3.5)
            if radius > 0.06:
                profile += 0.4 * np.exp(-((out / 0.15) ** 2)) * (1 + ragged[window])
            if radius > 0.03 and out.min() < 0.5:
                # A large crater wipes out most of what was there.
                old = self.height[window]
                old += (old[out < 1].mean() - old) * 0.7 * step(1.1, 0.8, out)
            self.height[window] += depth * profile
            pale[window] += freshness**4 * step(2.2, 0.9, out) * step(0.3, 1, out) * (0.8 + 0.5 * ragged[window])
        return np.minimum(pale, 1.2)

    def rocks(self, radii: Field) -> Field:
        """Strews rocks. Returns where they are."""
        cover, lumpy = np.zeros_like(self.height), self.noise(self.side / 11)
        for radius in radii:
            window, distance = self.near(self.somewhere(), 1.5 * radius)
            dome = np.sqrt(np.maximum(1 - (distance / radius * (1 + 0.22 * lumpy[window])) ** 2, 0))
            self.height[window] += 0.9 * radius * dome
            cover[window] = np.maximum(cover[window], np.minimum(3 * dome, 1))
        return cover

    def texels_toward(self, direction: Field) -> Field:
        """How far the map's row and column move for each unit travelled over the ground toward `direction`."""
        points = self.grid(256)
        moved = (self.in_map(unit(points + 0.02 * direction)) - self.in_map(unit(points - 0.02 * direction))) / 0.04
        return np.array([resized(np.clip(axis, -self.side, self.side), self.side) for axis in moved])

    def slope(self, height: Field, direction: Field) -> Field:
        return (np.array(np.gradient(height)) * self.texels_toward(direction)).sum(axis=0)

    def lit(self, colour: Field) -> Field:
        """`colour`, in sRGB from 0 to 1, with the light and the cast shadows of the relief."""
        light = np.clip(1 - 1.9 * self.slope(self.height, RAKING_LIGHT), 0.2, 1.9)
        toward, here = self.texels_toward(RAKING_LIGHT), np.indices(self.height.shape, np.float32)
        horizon = np.zeros_like(self.height)
        for reach in (0.003, 0.006, 0.01, 0.016, 0.025, 0.037, 0.052, 0.072):
            row, column = np.clip(here + toward * reach + 0.5, 0, self.side - 1).astype(np.int32)
            horizon = np.maximum(horizon, (self.height[row, column] - self.height) / reach)
        shadow = ndimage.gaussian_filter(step(0.24, 0.38, horizon), 0.8)
        return colour * mix(np.sqrt(light)[..., None], (0.31, 0.32, 0.37), 0.85 * shadow)

    def relief(self, radius: float) -> Field:
        """The heights that the mesh follows, from 0 to 1. `radius` is the world's, in cubes."""
        points = self.grid(RELIEF_SIDE)
        height = ndimage.gaussian_filter(resized(self.height, RELIEF_SIDE), 0.9)
        # The ground stays low near the plane that pieces move in, dips by 0.7 cubes at most, and is level on the far
        # side, where the mesh closes.
        ceiling = 0.25 / radius + 0.2 * step(1.9, 4.5, abs(points[..., 2]) * radius)
        height = np.where(height > 0, ceiling * np.tanh(height / ceiling), height)
        height = np.where(height < 0, -0.7 / radius * np.tanh(-height * radius / 0.7), height)
        return 128 / 255 + height * step(-0.8, -0.4, points @ self.axes[2]) / RELIEF_SPAN
