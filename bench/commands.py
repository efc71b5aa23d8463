"""Each analysis, reader and export on the command line, on one input and on ten times as much."""
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import inputs

OUT = inputs.FOLDER / "out"
PEERS = Path(__file__).with_name("peers.py")


@dataclass
class Case:
    words: str
    makers: list[inputs.Maker]
    small: int
    peer: str = ""


BALL, SOUND = [inputs.juggled_ball], [inputs.first_recorder, inputs.second_recorder]
CASES = [
    Case("impacts --json", BALL, 300_000, "smoothed"),
    Case("impacts --json", BALL, 500, "smoothed"),
    Case("impacts --detector v2 --json", BALL, 300_000, "differences"),
    Case("impacts --detector v1 --json", BALL, 300_000),
    Case("impacts --detector wavelet --json", BALL, 300_000),
    Case("spans --method schmitt --json", [inputs.distances], 200_000, "hysteresis"),
    Case("spans --json", [inputs.routine], 360),
    Case("sync --json", SOUND, 45, "correlation"),
    Case("sync --json", [inputs.first_recorder, inputs.compressed_recorder], 45, "correlation"),
    Case("array --json", [inputs.sensor_line], 50_000),
    Case("simulate --json", [inputs.ball_pit], 6),
    Case("retarget --scale arms=0.9 --json", [inputs.routine], 12),
    Case("info --json", BALL, 300_000, "read"),
    Case("info --json", [inputs.records], 100_000, "read"),
    Case("info --json", [inputs.workbook], 10_000, "read"),
    Case("info --json", [inputs.lab_markers], 60),
    Case("info --json", [inputs.chain], 60),
    Case("info --json", [inputs.skeleton], 12),
    Case("info --json", [inputs.markers], 12),
    *[Case(f"impacts -o {OUT}.{kind}", BALL, 30_000) for kind in ("csv", "html", "pdf")],
    Case(f"spans --style {OUT}.json", [inputs.routine], 36),
    Case(f"sync --export-aligned {OUT}", SOUND, 12),
]


def cost(*command: object) -> tuple[float, float]:
    """The least seconds of three runs, and the peak megabytes."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], check=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        runs.append((time.perf_counter() - start, int(done.stderr.split()[-1]) / 1000))
    return min(runs)


def row_of(case: Case) -> str:
    command, *options = case.words.split()
    small, large = ([make(size) for make in case.makers] for size in (case.small, 10 * case.small))
    before, ours = (cost(inputs.TACTUS, command, *files, *options) for files in (small, large))
    cells = [case.words.replace(f"{inputs.FOLDER}/", ""), large[-1].name, f"{ours[0]:.2f}", f"{ours[1]:.0f}",
             f"{ours[0] / before[0]:.1f}, {ours[1] / before[1]:.1f}", ""]
    if case.peer:
        theirs = cost(sys.executable, PEERS, case.peer, *large)
        cells[-1] = f"{theirs[0] / ours[0]:.1f} ({theirs[0]:.2f} s, {theirs[1]:.0f} MB)"
    return "| " + " | ".join(cells) + " |"


def main() -> None:
    print("| Command | Input | s | MB | Time, memory over a tenth of it | Times faster than the script |")
    print("|---|---|---|---|---|---|")
    for case in CASES:
        print(row_of(case), flush=True)
    seconds, megabytes = cost(inputs.TACTUS, "replay", inputs.dropped_ball(), "--json")
    print(f"| replay --json | one clip | {seconds:.2f} | {megabytes:.0f} | | |")


if __name__ == "__main__":
    main()
