"""Saves the textures that are built into the program. With a palette, they add half as much to the browser's download."""

from pathlib import Path

import numpy as np
from PIL import Image

MOST_COLOURS = 256


def grey(level: int) -> tuple[int, int, int]:
    return (level, level, level)


def save_with_palette(image: Image.Image, path: Path) -> None:
    """Loses nothing if the image has few enough colours. Pillow's own `quantize` does, where there is alpha."""
    pixels = np.asarray(image).reshape(image.width * image.height, -1).astype(int)
    colours, places, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    palette, nearest, errors = [], np.zeros(len(colours), np.uint8), np.full(len(colours), 1e9)
    while len(palette) < MOST_COLOURS and errors.any():
        # The colour that is worst served comes next. A common one counts for more, so that flat paint stays exact.
        chosen = colours[np.argmax(errors * np.sqrt(counts))]
        distances = ((colours - chosen) ** 2).sum(axis=1)
        nearest[distances < errors] = len(palette)
        errors = np.minimum(errors, distances)
        palette.append(chosen)
    indexed = Image.fromarray(nearest[places].reshape(image.height, image.width))
    indexed.putpalette(np.array(palette, np.uint8).tobytes(), image.mode)
    indexed.save(path, optimize=True)
