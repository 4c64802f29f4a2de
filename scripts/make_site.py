"""Lays out the static site: make_site.py BINDINGS SITE, where BINDINGS is what wasm-bindgen wrote.

All but the page is in a folder named by a hash of its contents, so no cache can ever mix two releases.
"""

import gzip
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path
from string import Template

import zopfli.gzip

ASSETS = Path(__file__).resolve().parent.parent / "assets"
WEB = ASSETS / "web"
# What the source names in `large_asset!`.
LARGE_ASSETS = ["earth/*", "worlds/*", "sky/*", "stars.csv"]
# What it names in `asset!`.
PACKED_ASSETS = ["languages/*.po", "languages/*.otf", "fonts/Typed.otf", "menu/*.jpg"]
# The line of words.js that the translations go in.
EMPTY_TABLES = "const TABLES = {};"
PO_TEXT = r'"(?:\\.|[^"\\])*"'
PO_TEXTS = rf"((?:\s*{PO_TEXT})+)"
# An entry with a context and no plural, after the comments that go with it.
PO_ENTRY = re.compile(rf"^((?:#.*\n)*)msgctxt{PO_TEXTS}\s*msgid{PO_TEXTS}\s*msgstr{PO_TEXTS}", re.MULTILINE)


def page_table(catalogue: str) -> dict[str, str]:
    """The finished translations of the page's own sentences, by their English."""
    table = {}
    for comments, *fields in PO_ENTRY.findall(catalogue):
        context, english, translation = (
            "".join(json.loads(text, strict=False) for text in re.findall(PO_TEXT, field)) for field in fields
        )
        if context == "page" and translation and not re.search(r"^#,.*\bfuzzy\b", comments, re.MULTILINE):
            table[english] = translation
    return table


def with_page_tables(script: str) -> str:
    if EMPTY_TABLES not in script:
        sys.exit(f"words.js lacks the line {EMPTY_TABLES}")
    catalogues = sorted(ASSETS.glob("languages/*.po"))
    tables = {path.stem: page_table(path.read_text(encoding="utf-8")) for path in catalogues}
    return script.replace(EMPTY_TABLES, f"const TABLES = {json.dumps(tables, ensure_ascii=False)};")


def release_files(bindings: Path) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in (WEB / "release").iterdir()}
    files["words.js"] = with_page_tables(files["words.js"].decode()).encode()
    files["game.js"] = (bindings / "game.js").read_bytes()
    # Zopfli's gzip is 4% smaller than zlib's. With the ending .gz, some hosts would have the browser unpack it first.
    files["game.bin"] = zopfli.gzip.compress((bindings / "game_bg.wasm").read_bytes(), numiterations=1)
    for pattern in LARGE_ASSETS:
        files |= {path.relative_to(ASSETS).as_posix(): path.read_bytes() for path in ASSETS.glob(pattern)}
    for path in (path for pattern in PACKED_ASSETS for path in ASSETS.glob(pattern)):
        files[f"{path.relative_to(ASSETS).as_posix()}.bin"] = gzip.compress(path.read_bytes(), mtime=0)
    return files


def site_files(bindings: Path) -> dict[str, bytes]:
    inner = release_files(bindings)
    beside = [ASSETS / "icon.png", ASSETS / "icon.svg", ASSETS / "fonts/OFL.txt", WEB / "manifest.webmanifest"]
    files = {path.name: path.read_bytes() for path in beside}
    page = (WEB / "index.html").read_text(encoding="utf-8")
    release = hashlib.sha256(repr((sorted(inner.items()), files, page)).encode()).hexdigest()[:12]
    files |= {f"{release}/{name}": contents for name, contents in inner.items()}

    # downloads.js adds a font to the offline copy only if it is used.
    kept = sorted(name for name in files if not name.endswith(".otf.bin"))
    values = {"release": release, "files": " ".join(kept), "game_bytes": len(inner["game.bin"])}
    for name in ["index.html", "offline.js"]:
        files[name] = Template((WEB / name).read_text(encoding="utf-8")).safe_substitute(values).encode()
    return files


def main() -> None:
    bindings, site = map(Path, sys.argv[1:])
    files = site_files(bindings)
    shutil.rmtree(site, ignore_errors=True)
    for name, contents in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(contents)


if __name__ == "__main__":
    main()
