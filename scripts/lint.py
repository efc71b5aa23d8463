#!/usr/bin/python3
"""Run clang-tidy on every compiled source, or on those under the given folders.

Nearly all of clang-tidy's time goes into Qt's and Eigen's headers, so the sources of one folder
are checked as one translation unit. Their file-local names must therefore differ.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
GCC_ONLY = ("-fvect-cost-model", "-Werror", "-Wno-restrict", "-Winvalid-pch")


def sources_by_folder() -> dict[Path, list[dict[str, str]]]:
    folders = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if not source.is_relative_to(BUILD):
            # Fuzz targets share their entry point's name, and version.cpp has a definition.
            stands_alone = source.parent.name == "fuzz" or source.name == "version.cpp"
            folders[source if stands_alone else source.parent].append(entry)
    return folders


def is_clean(entries: list[dict[str, str]]) -> bool:
    first, *others = entries
    words = shlex.split(re.sub(r"-include \S*cmake_pch\S*", "", first["command"]))
    flags = [word for word in words[1 : words.index("-o")] if not word.startswith(GCC_ONLY)]
    flags += [word for entry in others for word in ("-include", entry["file"])]
    done = subprocess.run(
        ["clang-tidy-19", "--quiet", first["file"], "--", *flags],
        capture_output=True, text=True, check=False,
    )
    folder = Path(first["file"]).parent.relative_to(ROOT)
    print(f"{done.stdout}clang-tidy {folder}: {'failed' if done.returncode else 'ok'}", flush=True)
    return done.returncode == 0


def main() -> int:
    wanted = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    chosen = [
        entries for folder, entries in sources_by_folder().items()
        if any(folder.is_relative_to(parent) for parent in wanted)
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(is_clean, chosen))) else 1


if __name__ == "__main__":
    sys.exit(main())
