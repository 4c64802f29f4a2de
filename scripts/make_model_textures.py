"""Paints the textures of the models that make_models.py writes.

Cargo is grey, so that the game can tint it. Alpha is low where an anchored module lights up.
"""
import math

import numpy as np
from palette import grey, save_with_palette
from PIL import Image, ImageDraw, ImageFilter

# Everything is drawn on squares this large, and then reduced, which smooths its edges.
SIZE = 512
LIT = 1
YELLOW, IRON = (255, 196, 30), (58, 60, 68)


class Sheet:
    """A square of paint, and the lamps on it."""

    def __init__(self, ground):
        self.paint, self.lamps = Image.new("RGB", (SIZE, SIZE), ground), Image.new("L", (SIZE, SIZE), 255)
        self.pen, self.lamp_pen = ImageDraw.Draw(self.paint), ImageDraw.Draw(self.lamps)

    def panel(self, box, level, radius=14, seam=96):
        self.pen.rounded_rectangle(box, radius, grey(level), grey(seam), 5)

    def disc(self, x, y, radius, colour):
        self.pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def lamp(self, box):
        left, top, right, bottom = box
        self.pen.rounded_rectangle((left - 7, top - 7, right + 7, bottom + 7), 10, grey(62))
        self.lamp_pen.rounded_rectangle(box, 6, LIT)

    def rivets(self, y, count, level=130):
        for k in range(count):
            self.disc((k + 0.5) * SIZE / count, y, 5, grey(level))

    def stripes(self, top, bottom, colours, pitch=86):
        self.pen.rectangle((0, top, SIZE, bottom), colours[0])
        slant, half = bottom - top, pitch / 2
        for x in range(-2 * pitch, SIZE + pitch, pitch):
            self.pen.polygon([(x, bottom), (x + slant, top), (x + slant + half, top), (x + half, bottom)], colours[1])

    def image(self, side=256):
        bands = [*self.paint.split(), self.lamps]
        return Image.merge("RGBA", [band.filter(ImageFilter.GaussianBlur(0.8)).resize((side, side), Image.LANCZOS) for band in bands])


def end_plate():
    """The top and bottom of a module, with its docking ring. Struts take their colour from its middle and its rim."""
    sheet = Sheet(grey(250))
    sheet.panel((44, 44, 467, 467), 226, 26, 120)
    for x in (84, 428):
        for y in (84, 428):
            sheet.disc(x, y, 20, grey(90))
            sheet.disc(x, y, 10, grey(210))
    for radius, shade in ((150, 110), (142, 252), (112, 140), (104, 190)):
        sheet.disc(256, 256, radius, grey(shade))
    for k in range(12):
        sheet.disc(256 + 127 * math.cos(k * math.pi / 6), 256 + 127 * math.sin(k * math.pi / 6), 6, grey(110))
    sheet.disc(256, 256, 70, grey(92))
    return sheet


def crate():
    sheet = Sheet(grey(255))
    sheet.pen.rounded_rectangle((34, 34, 477, 477), 30, grey(120))
    for x in (44, 292):
        sheet.pen.rounded_rectangle((x, 44, x + 175, 300), 20, grey(238))
        sheet.pen.rounded_rectangle((x, 310, x + 175, 467), 20, grey(214))
        for y in (345, 380, 415):
            sheet.pen.rounded_rectangle((x + 34, y, x + 141, y + 14), 7, grey(128))
        sheet.lamp((x + 44, 94, x + 131, 122))
    sheet.pen.rectangle((228, 0, 283, 511), grey(84))
    sheet.lamp_pen.rectangle((243, 0, 268, 511), LIT)
    return sheet


def tank():
    """A quarter of the way round."""
    sheet = Sheet(grey(255))
    for top in (62, 398):
        sheet.pen.rectangle((0, top, SIZE, top + 52), grey(104))
        sheet.rivets(top + 26, 6, 235)
    sheet.pen.rectangle((0, 0, 4, SIZE), grey(170))
    sheet.lamp((238, 160, 274, 352))
    for y in range(166, 352, 36):
        sheet.pen.rectangle((296, y, 336, y + 7), grey(104))
    return sheet


def cabin():
    sheet = Sheet(grey(250))
    sheet.pen.rounded_rectangle((22, 62, 489, 258), 30, grey(58))
    sheet.panel((22, 290, 190, 500), 226, 30)
    sheet.disc(106, 380, 34, grey(110))
    sheet.disc(106, 380, 22, grey(240))
    sheet.lamp((232, 304, 480, 326))
    for y in (372, 412, 452):
        sheet.pen.rounded_rectangle((226, y, 486, y + 16), 8, grey(140))
    sheet.rivets(28, 8)
    return sheet


def machinery():
    """The core that shows through a truss, and between a radiator's fins."""
    sheet = Sheet(grey(84))
    for x in (40, 110, 360, 430):
        sheet.pen.rectangle((x, 0, x + 40, SIZE), grey(150))
        sheet.pen.rectangle((x + 8, 0, x + 18, SIZE), grey(205))
    for y in (110, 380):
        sheet.pen.rectangle((0, y, SIZE, y + 22), grey(56))
    sheet.lamp((222, -20, 290, SIZE + 20))
    return sheet


def heavy():
    sheet = Sheet(IRON)
    for top in (0, 416):
        sheet.stripes(top, top + 96, (YELLOW, grey(24)))
    # A weight, as on a pair of scales.
    sheet.disc(256, 172, 48, grey(250))
    sheet.disc(256, 172, 24, IRON)
    sheet.pen.polygon([(176, 206), (336, 206), (382, 380), (130, 380)], grey(250))
    for x in (36, 456):
        sheet.lamp((x, 150, x + 20, 362))
    return sheet


def heavy_end():
    """Its striped rim shows from above, where the player sees most of a tall tower."""
    sheet = Sheet(YELLOW)
    for top in range(0, SIZE, 86):
        sheet.stripes(top, top + 86, (YELLOW, grey(24)))
    sheet.panel((84, 84, 427, 427), 84, 10, 24)
    sheet.pen.ellipse((150, 150, 362, 362), None, grey(190), 22)
    return sheet


def narrow():
    sheet = Sheet(grey(255))
    for y in (40, 180, 320):
        sheet.pen.polygon([(0, y + 90), (256, y), (SIZE, y + 90), (SIZE, y + 155), (256, y + 65), (0, y + 155)], grey(52))
    sheet.lamp((70, 484, 442, 500))
    return sheet


def module(side, end):
    """The side is the left half, and the end the right."""
    image = Image.new("RGBA", (512, 256))
    image.paste(side.image(), (0, 0))
    image.paste(end.image(), (256, 0))
    return image


def foil(random, side=128):
    """Creased into facets, each of which catches its own share of the light, and taped along its edges."""
    places = np.stack(np.meshgrid(*[np.arange(2 * side) / (2 * side)] * 2), -1)
    light = 0.8
    for count, depth in ((26, 0.15), (240, 0.1)):
        offsets = (places[:, :, None] - random.random((count, 2)) + 0.5) % 1 - 0.5
        slopes = random.normal(size=(count, 2))
        facet = np.linalg.norm(offsets * random.uniform(0.5, 1.5, (count, 2)), axis=-1).argmin(-1)
        within = np.take_along_axis(offsets, facet[..., None, None], 2)[:, :, 0]
        light = light + depth * (random.uniform(-1, 1, count)[facet] + (within * slopes[facet]).sum(-1) * count**0.5 * 0.6)
    light = np.where(np.abs(places - 0.5).max(-1) > 0.47, 0.62, light).clip(0.35, 1.1)[..., None]
    colour = (255 * light ** np.array((0.7, 1.15, 2.2)) * (1, 0.84, 0.44)).clip(0, 255)
    return Image.fromarray(colour.astype(np.uint8)).resize((side, side), Image.LANCZOS)


def cells(random):
    sheet = Sheet((186, 192, 206))
    for i, j in np.ndindex(4, 6):
        shade, x, y = int(random.integers(0, 20)) + 3 * (i + j), 16 + i * 121, 16 + j * 81
        sheet.pen.rounded_rectangle((x, y, x + 115, y + 75), 10, (14 + shade, 42 + shade, 132 + shade))
        for wire in (38, 76):
            sheet.pen.line((x + wire, y, x + wire, y + 75), (70 + shade, 104 + shade, 186 + shade), 3)
    return sheet.image().convert("RGB")


def hull(random):
    sheet = Sheet((150, 156, 168))
    for i, j in np.ndindex(4, 2):
        shade, x, y = int(random.integers(222, 252)), i * 128, j * 256
        sheet.pen.rectangle((x + 2, y + 2, x + 125, y + 253), (shade, shade, min(shade + 5, 255)))
        if (i + 2 * j) % 3 == 0:
            sheet.panel((x + 26, y + 60, x + 102, y + 150), 206, 10, 140)
        elif (i + j) % 2:
            for slot in range(4):
                sheet.pen.rectangle((x + 34, y + 150 + 16 * slot, x + 94, y + 156 + 16 * slot), grey(120))
    for y in (16, 240, 272, 496):
        sheet.rivets(y, 16, 176)
    return sheet.image().convert("RGB")


def reflector():
    """A dish from the front, with its petals."""
    sheet = Sheet(grey(246))
    for k in range(12):
        sheet.pen.pieslice((0, 0, SIZE, SIZE), 30 * k, 30 * k + 30, grey(250 - 14 * (k % 2)), grey(176), 3)
    sheet.pen.ellipse((110, 110, 402, 402), None, grey(176), 4)
    sheet.pen.ellipse((0, 0, SIZE, SIZE), None, (250, 122, 33), 26)
    sheet.disc(256, 256, 46, grey(84))
    return sheet.image(128).convert("RGB")


def save_all(folder):
    random = np.random.default_rng(3)
    images = {
        "cells": cells(random),
        "foil": foil(random),
        "hull": hull(random),
        "reflector": reflector(),
        "module": crate().image(),
        "tank": module(tank(), end_plate()),
        "cabin": module(cabin(), end_plate()),
        "machinery": module(machinery(), end_plate()),
        "heavy": module(heavy(), heavy_end()),
        "narrow": module(narrow(), end_plate()),
    }
    for name, image in images.items():
        save_with_palette(image, folder / f"{name}.png")
