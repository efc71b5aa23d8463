#!/usr/bin/python3
"""Bring translations/*.ts up to date with the sources. With --check, change nothing, and fail on
a string that is untranslated, no longer used, or translated with other placeholders."""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "translations").glob("*.ts"))


def lupdate(*words: str | Path) -> None:
    subprocess.run(["/usr/lib/qt6/bin/lupdate", "-silent", "-locations", "none", *words],
                   cwd=ROOT, check=True, stderr=subprocess.DEVNULL)


def update(catalogues: list[Path]) -> None:
    """All strings go under one context, since lupdate can only guess that of the Qt-free tr()."""
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch) / "found.ts"
        lupdate("analysis", "io", "widgets", "app", "-ts", found)
        tree = ElementTree.parse(found)
        for name in tree.iter("name"):
            name.text = "tactus"
        tree.write(found, encoding="utf-8")
        lupdate("-no-obsolete", found, "-ts", *catalogues)


def finished_translations(catalogue: Path) -> dict[str, str]:
    return {
        message.findtext("source"):
            "" if message.find("translation").get("type") else message.findtext("translation")
        for message in ElementTree.parse(catalogue).iter("message")
    }


def faults_of(catalogue: Path, updated: Path) -> list[str]:
    wanted = finished_translations(updated)
    faults = [f"unused: {source}" for source in finished_translations(catalogue).keys() - wanted.keys()]
    for source, translation in wanted.items():
        if not translation:
            faults.append(f"untranslated: {source}")
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", translation)):
            faults.append(f"other placeholders: {source}")
    return [f"{catalogue.name}: {fault}" for fault in faults]


def check() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        copies = [Path(shutil.copy(catalogue, scratch)) for catalogue in CATALOGUES]
        update(copies)
        faults = [fault for pair in zip(CATALOGUES, copies) for fault in faults_of(*pair)]
    print("\n".join(faults) or "Every string is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(check() if sys.argv[1:] == ["--check"] else update(CATALOGUES))
