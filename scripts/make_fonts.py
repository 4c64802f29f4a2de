"""Cuts Noto Sans CJK down to the Korean and Chinese letters that the game needs. Needs fontTools and fonts-noto-cjk.

Each catalogue that has letters which Inter lacks gets a font of just those, beside it. fonts/Typed.otf has the letters
of everyday writing, for what users type.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
# The faces draw some of the same letters differently.
FACES = {"ko": "KR", "ja": "JP", "zh-TW": "TC"}


def standard(encoding: str, rows: range) -> set[str]:
    """The letters in these rows of a national standard."""
    pairs = (bytes([0xA0 + row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return {letter for pair in pairs for letter in pair.decode(encoding, "ignore")}


def cut(letters: set[str], face: str, path: Path) -> None:
    faces = TTCollection(NOTO, lazy=True, recalcTimestamp=False).fonts
    font = next(font for font in faces if font["name"].getDebugName(1) == f"Noto Sans CJK {face}")
    unused = ["vhea", "vmtx", "VORG", "BASE", "GPOS", "GSUB"]
    options = subset.Options(layout_features=[], hinting=False, drop_tables=unused)
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(letters))
    cutter.subset(font)
    font.save(path)


def main() -> None:
    in_inter = set(map(chr, TTFont(ASSETS / "fonts/Inter-Medium.otf").getBestCmap())) | {"\n"}
    for catalogue in ASSETS.glob("languages/*.po"):
        if letters := set(catalogue.read_text(encoding="utf-8")) - in_inter:
            cut(letters, FACES.get(catalogue.stem, "SC"), catalogue.with_suffix(".otf"))
    korean = standard("euc_kr", range(4, 5)) | set(map(chr, range(ord("가"), ord("힣") + 1)))
    chinese = standard("gb2312", range(1, 4)) | standard("gb2312", range(16, 88))
    cut((korean | chinese) - in_inter, "SC", ASSETS / "fonts/Typed.otf")


if __name__ == "__main__":
    main()
