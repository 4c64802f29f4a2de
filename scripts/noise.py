"""Noise that repeats at the edges of its picture, for the scripts that paint clouds, the sea and the sky."""
import numpy as np
from scipy import ndimage, spatial

Field = np.ndarray


def fractal(random: np.random.Generator, shape: tuple[int, ...], sizes: tuple[float, float], slope: float) -> Field:
    """Noise of unit deviation, with features between two `sizes` in texels. A greater `slope` is smoother."""
    axes = np.meshgrid(*(np.fft.fftfreq(side) for side in shape[:-1]), np.fft.rfftfreq(shape[-1]), indexing="ij")
    frequency = np.maximum(np.sqrt(sum(axis**2 for axis in axes)), 1e-6)
    band = np.exp(-((frequency * sizes[0]) ** 2)) * (1 - np.exp(-((frequency * sizes[1]) ** 4)))
    spectrum = np.fft.rfftn(random.normal(size=shape)) * band / frequency**slope
    field = np.fft.irfftn(spectrum, shape, range(len(shape)))
    return (field / field.std()).astype(np.float32)


def billows(random: np.random.Generator, side: int, size: float) -> Field:
    """Domes about `size` texels across and up to 1 high, packed together."""
    centres = spatial.KDTree(random.uniform(0, side, (int((side / size) ** 2), 2)), boxsize=side)
    distance, _ = centres.query(np.indices((side, side)).reshape(2, -1).T)
    return 1 - (distance.reshape(side, side) / size) ** 2


def warped(field: Field, down: Field | float, right: Field | float) -> Field:
    """The field, with each texel taken from this far away."""
    rows, columns = np.indices(field.shape)
    return ndimage.map_coordinates(field, [rows + down, columns + right], order=1, mode="grid-wrap")


def blurred(field: Field, texels: float) -> Field:
    return ndimage.gaussian_filter(field, texels, mode="wrap")


def to_bytes(field: Field) -> Field:
    return (np.clip(field, 0, 1) * 255 + 0.5).astype(np.uint8)
