"""Brings the .ts files up to date with the sources, or checks that they are complete."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import yaml

ROOT = Path(__file__).resolve().parent.parent
CODE_FOLDERS = [ROOT / name for name in ("app", "models", "ui")]
# The members of files in resources/ that the code reads through resourceText().
TEXT_KEYS = {"title", "label", "help", "lesson", "choiceLabels"}
PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
MNEMONIC = re.compile(r"(?<!&)&(?=\w)")
FILE_PATTERN = re.compile(r"\(\*[^)]*\)")
# It holds only the plural forms.
ENGLISH = "podwright_en.ts"
PLURAL_ENDING = re.compile(r"(?<=\w)\((e?s)\)")
UNFINISHED = re.compile(
    r"(?P<head><source>(?P<source>[^<]*)</source>\s*(?:<\w*comment>[^<]*</\w*comment>\s*)*)"
    r'<translation type="unfinished">.*?</translation>',
    re.DOTALL,
)
# Fewer words may well be the same in another language: "Pod", "Helm release".
SHORTEST_SENTENCE = 6


def texts_in(node: object, is_text: bool = False) -> Iterator[str]:
    if isinstance(node, dict):
        for key, member in node.items():
            yield from texts_in(member, key in TEXT_KEYS)
    elif isinstance(node, list):
        for item in node:
            yield from texts_in(item, is_text)
    elif is_text and isinstance(node, str):
        yield node


def resource_texts() -> Iterator[str]:
    for path in sorted((ROOT / "resources").glob("*/*.yaml")):
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        if path.name == "rules.yaml":
            for group, rules in data.items():
                yield group
                yield from rules.values()
        elif not path.name.startswith("defaults-"):
            yield from texts_in(data)


def fill_english_plurals(catalogue: Path) -> None:
    """Gives each new "%n item(s)" its two forms. Forms that are there stay, so an irregular one can be edited."""

    def filled(message: re.Match[str]) -> str:
        forms = (PLURAL_ENDING.sub(ending, message["source"]) for ending in ("", r"\1"))
        lines = "".join(f"            <numerusform>{form}</numerusform>\n" for form in forms)
        return f"{message['head']}<translation>\n{lines}        </translation>"

    catalogue.write_text(UNFINISHED.sub(filled, catalogue.read_text(encoding="utf-8")), encoding="utf-8")


def update(lupdate: str, catalogues: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        marked = Path(folder, "resources.cpp")
        literals = (json.dumps(text, ensure_ascii=False) for text in resource_texts())
        marked.write_text("".join(f'QT_TRANSLATE_NOOP("Resources", {each});\n' for each in literals), encoding="utf-8")
        sources = sorted(path for code in CODE_FOLDERS for path in code.rglob("*") if path.suffix in (".cpp", ".h"))
        options = ["-silent", "-locations", "none", "-no-obsolete", "-source-language", "en"]
        includes = [f"-I{code}" for code in CODE_FOLDERS]
        command = [lupdate, *options, *includes, *map(str, sources), str(marked)]
        if translated := [each for each in catalogues if each.name != ENGLISH]:
            subprocess.run([*command, "-ts", *translated], check=True)
        if english := [each for each in catalogues if each.name == ENGLISH]:
            subprocess.run([*command, "-pluralonly", "-ts", *english], check=True)


def fault_of(source: str, translation: str, is_english: bool) -> str | None:
    if not translation.strip():
        return "is not translated"
    if set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(translation)):
        return "has other placeholders"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(translation)):
        return "has lost or gained a mnemonic (&)"
    if FILE_PATTERN.findall(source) != FILE_PATTERN.findall(translation):
        return "has other file patterns"
    if is_english:
        return "still has (s)" if PLURAL_ENDING.search(translation) else None
    if source == translation and len(re.findall(r"(?<!\S)[a-z]+(?!\S)", source)) >= SHORTEST_SENTENCE:
        return "is still English"
    return None


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            for translation in message.iter("translation"):
                forms = translation.findall("numerusform") or [translation]
                faults = (fault_of(source, form.text or "", catalogue.name == ENGLISH) for form in forms)
                fault = next(filter(None, faults), None)
                if fault or translation.get("type") == "unfinished":
                    yield f"{catalogue.name}: {context.findtext('name')}: {source!r} {fault or 'is marked unfinished'}"


def check(lupdate: str, catalogues: list[Path]) -> list[str]:
    """Works on updated copies, so that a text which the files lack counts as untranslated."""
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(each, folder)) for each in catalogues]
        update(lupdate, copies)
        return [fault for copy in copies for fault in faults_in(copy)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("catalogues", nargs="*", type=Path, default=sorted((ROOT / "translations").glob("*.ts")))
    parser.add_argument("--lupdate", default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate")
    arguments = parser.parse_args()
    if arguments.action == "update":
        update(arguments.lupdate, arguments.catalogues)
        for catalogue in arguments.catalogues:
            if catalogue.name == ENGLISH:
                fill_english_plurals(catalogue)
        return 0
    faults = check(arguments.lupdate, arguments.catalogues)
    print(*faults, f"Faults: {len(faults)}", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
