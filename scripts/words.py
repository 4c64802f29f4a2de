"""Gathers what the player reads into assets/languages/template.pot.

words.py update          writes the template. `msgmerge --update CODE.po template.pot` then brings a language up to it
words.py check [PATH]... fails if the template is stale, or if prose in the source, or in these paths, bypasses it

Prose that is never shown to a player has the comment `// Not translated: WHY` before its statement or item, or
`//! Not translated: WHY` at the top of its file.
"""

import json
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "assets/languages/template.pot"
# Tests, and the commands, which speak English.
UNREAD = {"tests", "truth_tests", "testing", "manual", "cli"}
# Where the English, its context and its plural stand among the arguments of each marker.
MARKERS: dict[str, tuple[int, int | None, int | None]] = {
    "tr": (0, None, None),
    "msg": (0, None, None),
    "tr_as": (1, 0, None),
    "msg_as": (1, 0, None),
    "trn": (1, None, 2),
}
# What these are given is for programmers.
NOT_SHOWN = re.compile(
    r"expect|(debug_)?assert\w*|panic|unreachable|unique|id_salt|request_discard|include_\w+|concat|"
    r"(option_)?env|cfg\w*|allow|serde|wasm_bindgen|shader"
)
TOKEN = re.compile(
    r"""//[^\n]*|b?r(\#*)".*?"\1|b?"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|\w+!?|[(){}\[\],;]""", re.DOTALL
)
PROSE = re.compile(r"[A-Za-z]{2,}[,:.]? +[A-Za-z0-9{]|[ }] [a-z]{3}|\} [a-z]{3}|^[A-Z][a-z]{2,}[.!?:]?$|^[A-Z]{4,}$")
# The keys of a mission's and a lesson's file that hold prose.
PROSE_KEYS = {"title", "line", "summary", "text", "hint", "why", "options"}


@dataclass(frozen=True)
class Message:
    english: str
    context: str = ""
    plural: str = ""


@dataclass
class Bracket:
    """An open bracket, the name before it, and the text that each argument in it starts with."""

    name: str
    arguments: list[str | None]


def unescaped(literal: str) -> str:
    if not literal.startswith('"'):
        return literal.lstrip("br").strip("#")[1:-1]
    text = re.sub(r"\\\n\s*", "", literal[1:-1])
    text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), text)
    return re.sub(r"\\(.)", lambda sign: {"n": "\n", "t": "\t"}.get(sign[1], sign[1]), text)


def read_source(path: Path) -> Iterator[Message | str]:
    """Each marked message, and a complaint for each piece of prose that is not marked."""
    source = re.split(r"#\[cfg\((?:all\()?test.*\]\nmod tests \{", path.read_text(encoding="utf-8"))[0]
    brackets, previous = [Bracket("", [None])], ""
    excused_depth = -1 if "//! Not translated:" in source else None
    for match in TOKEN.finditer(source):
        token, inner = match[0], brackets[-1]
        if token.startswith("//"):
            if token.startswith("// Not translated:") and excused_depth is None:
                excused_depth = len(brackets)
            continue
        if token in "([{":
            brackets.append(Bracket(previous.rstrip("!") if token != "{" else "", [None]))
        elif token in ")]}":
            brackets.pop()
            places = MARKERS.get(inner.name, (0, None, None))
            english, context, plural = ((inner.arguments + [None] * 2)[at] if at is not None else "" for at in places)
            if inner.name in MARKERS and english:
                yield Message(english, context or "", plural or "")
        elif token == ",":
            inner.arguments.append(None)
        elif token.rstrip("#").endswith('"') and not token.startswith("'"):
            text = inner.arguments[-1] = unescaped(token)
            is_marked = len(inner.arguments) - 1 in MARKERS.get(inner.name, ())
            is_hidden = excused_depth is not None or any(NOT_SHOWN.fullmatch(each.name) for each in brackets)
            if not is_marked and not is_hidden and PROSE.search(re.sub(r"\{[^}]*\}", "{}", text)):
                line = source.count("\n", 0, match.start()) + 1
                yield f"{path.relative_to(ROOT)}:{line}: {text[:70]!r} bypasses the catalogue"
        if excused_depth is not None and token in ";,}" and len(brackets) <= excused_depth:
            excused_depth = None
        previous = token


def prose_in(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from prose_in(inner, inner_key)
    elif isinstance(value, list):
        for inner in value:
            yield from prose_in(inner, key)
    elif isinstance(value, str) and key in PROSE_KEYS:
        yield " ".join(value.split())


def gathered() -> Iterator[tuple[Path, Message | str]]:
    for path in sorted((ROOT / "src").rglob("*.rs")):
        if UNREAD.isdisjoint(path.relative_to(ROOT).with_suffix("").parts):
            yield from ((path, found) for found in read_source(path))
    for folder, context in [("missions", "mission"), ("lessons", "lesson")]:
        for path in sorted((ROOT / "assets" / folder).glob("*.toml")):
            texts = prose_in(tomllib.loads(path.read_text(encoding="utf-8")))
            yield from ((path, Message(text, context)) for text in texts)
    credits = ROOT / "assets/CREDITS.md"
    for line in filter(None, credits.read_text(encoding="utf-8").splitlines()[1:]):
        yield credits, Message(re.sub(r" \(`.*?`\)", "", line.removeprefix("- ")), "credits")
    for path in sorted((ROOT / "assets/web/release").glob("*.js")):
        texts = re.findall(r'\btr\(\s*("(?:\\.|[^"\\])*")', path.read_text(encoding="utf-8"))
        yield from ((path, Message(json.loads(text), "page")) for text in texts)


def entry(message: Message, path: Path) -> str:
    def line(keyword: str, text: str) -> str:
        return f"{keyword} {json.dumps(text, ensure_ascii=False)}\n"

    context = line("msgctxt", message.context) if message.context else ""
    plural = line("msgid_plural", message.plural) + line("msgstr[0]", "") + line("msgstr[1]", "")
    rest = plural if message.plural else line("msgstr", "")
    return f"\n#: {path.relative_to(ROOT).as_posix()}\n{context}{line('msgid', message.english)}{rest}"


def main() -> None:
    command, *paths = sys.argv[1:] or [""]
    places: dict[Message, Path] = {}
    complaints = []
    for path, found in gathered():
        if isinstance(found, Message):
            places.setdefault(found, path)
        elif not paths or any(path.is_relative_to(Path(each).resolve()) for each in paths):
            complaints.append(found)
    keys = [(message.context, message.english) for message in places]
    complaints += [f"{english!r} has two plurals, or is also used with none" for (_, english) in repeated(keys)]
    template = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    template += "".join(entry(message, path) for message, path in places.items())
    if command == "update":
        TEMPLATE.write_text(template, encoding="utf-8", newline="\n")
    elif command != "check":
        sys.exit(__doc__)
    elif not paths and TEMPLATE.read_text(encoding="utf-8") != template:
        complaints.append("The template is stale: run scripts/words.py update")
    sys.exit("\n".join(complaints) or None)


def repeated(keys: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [key for key, count in Counter(keys).items() if count > 1]


if __name__ == "__main__":
    main()
