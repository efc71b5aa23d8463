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


def update(catalogues: list[Path]) -> None:
    subprocess.run(
        ["/usr/lib/qt6/bin/lupdate", "-silent", "-no-obsolete", "-locations", "none",
         "-tr-function-alias", "Q_DECLARE_TR_FUNCTIONS+=TACTUS_TR_CONTEXT", "-I", ROOT,
         "analysis", "io", "widgets", "app", "-ts", *catalogues],
        cwd=ROOT, check=True,
    )


def finished_translations(catalogue: Path) -> dict[tuple[str, str], str]:
    return {
        (context.findtext("name"), message.findtext("source")):
            "" if message.find("translation").get("type") else message.findtext("translation")
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def faults_of(catalogue: Path, updated: Path) -> list[str]:
    wanted = finished_translations(updated)
    faults = [f"unused: {source}" for _, source in finished_translations(catalogue).keys() - wanted.keys()]
    for (_, source), translation in wanted.items():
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
