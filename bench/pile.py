#!/usr/bin/env python3
"""Times a pile of 500 boxes in Tactus and in Matter.js, and one replay.

Both engines get the same scene, step and iterations, and neither lets bodies sleep. Times are
processor seconds, the median of three runs. That of Tactus is the whole command, with its
contact list; that of Matter.js is the stepping alone. Needs node and npm.
"""
import argparse
import json
import os
import random
import resource
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
MATTER = "matter-js@0.20.0"
BOXES = 500
COLUMNS = 20
SIDE_M = 0.5
HALF_WIDTH_M = 7.0
DURATION_S = 10
RUNS = 3


@dataclass
class Run:
    seconds: float
    positions: list[list[float]]

    def __str__(self) -> str:
        heights = [y for x, y in self.positions if abs(x) < HALF_WIDTH_M and y > 0]
        return (f"{self.seconds:6.2f} s, {DURATION_S / self.seconds:5.1f} x real time, "
                f"{len(heights)} boxes in the bin at a mean height of "
                f"{statistics.fmean(heights):.2f} m")


def pile(steps_per_second: int) -> dict[str, Any]:
    """Tilted boxes fall from a loose grid into a bin."""
    jitter = random.Random(1)
    walls = [{"box": [20, 2], "position": [0, -1]},
             {"box": [2, 60], "position": [-HALF_WIDTH_M - 1, 30]},
             {"box": [2, 60], "position": [HALF_WIDTH_M + 1, 30]}]
    boxes = [{"box": [SIDE_M, SIDE_M], "mass": 1, "angle": jitter.uniform(-0.2, 0.2),
              "position": [0.68 * (i % COLUMNS - (COLUMNS - 1) / 2) + jitter.uniform(-0.03, 0.03),
                           0.5 + 0.7 * (i // COLUMNS)]} for i in range(BOXES)]
    return {"gravity": [0, -9.81], "duration": DURATION_S, "fps": 60,
            "time_step": 1 / steps_per_second, "velocity_iterations": 8,
            "bodies": [body | {"friction": 0.5} for body in walls + boxes]}


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ask(tactus: Path, *words: str | Path) -> tuple[float, dict[str, Any]]:
    start = children_seconds()
    printed = subprocess.check_output([tactus, *words, "--json"])
    return children_seconds() - start, json.loads(printed)


def run_tactus(tactus: Path, scene: Path) -> Run:
    seconds, result = ask(tactus, "simulate", scene)
    return Run(seconds, [body["last_position"] for body in result["bodies"]])


def run_matter(folder: Path, scene: Path) -> Run:
    printed = subprocess.check_output(["node", BENCH / "pile_matter.js", scene],
                                      env=os.environ | {"NODE_PATH": str(folder / "node_modules")})
    return Run(**json.loads(printed))


def middle(runs: list[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def compare_piles(tactus: Path, folder: Path) -> None:
    subprocess.run(["npm", "install", "--silent", "--no-save", "--ignore-scripts", "--prefix",
                    folder, MATTER], check=True)
    scene = folder / "pile.json"
    for steps_per_second in (60, 240):
        scene.write_text(json.dumps(pile(steps_per_second)))
        ours = middle([run_tactus(tactus, scene) for _ in range(RUNS)])
        theirs = middle([run_matter(folder, scene) for _ in range(RUNS)])
        print(f"{BOXES} boxes for {DURATION_S} s, {steps_per_second} steps a second, 8 iterations")
        print(f"  Tactus    {ours}\n  Matter.js {theirs}")
        print(f"  Tactus is {theirs.seconds / ours.seconds:.1f} times as fast", flush=True)


def time_replay(tactus: Path, folder: Path) -> None:
    scene, tracks = folder / "drop.json", folder / "drop.csv"
    scene.write_text(json.dumps({"duration": 6, "fps": 240, "bodies": [
        {"box": [60, 1], "position": [0, -0.5], "friction": 1},
        {"name": "ball", "circle": 0.04, "mass": 0.06, "position": [0, 1.5], "velocity": [4, 0],
         "restitution": 0.8, "friction": 0.05, "drag": 0.02}]}))
    subprocess.run([tactus, "simulate", scene, "--noise", "0.001", "-o", tracks], check=True,
                   stdout=subprocess.DEVNULL)
    runs = [ask(tactus, "replay", tracks, "--shape", "disc") for _ in range(RUNS)]
    print(f"Replay of 6 s at 240 frames a second: {statistics.median(s for s, _ in runs):.2f} s, "
          f"a {runs[0][1]['status']} fit")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tactus", type=Path, default=BENCH.parent / "build" / "tactus")
    tactus = parser.parse_args().tactus.resolve()
    with tempfile.TemporaryDirectory() as folder:
        compare_piles(tactus, Path(folder))
        time_replay(tactus, Path(folder))


if __name__ == "__main__":
    main()
