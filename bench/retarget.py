#!/usr/bin/env python3
"""Times `tactus retarget` on takes of growing length, and the reading of a long BVH file.

    bench/retarget.py [PATH/TO/tactus]
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

RATE_HZ = 60
SCALE = "arms=0.903,legs=0.93"


@dataclass
class Run:
    wall_s: float
    cpu_s: float
    peak_mb: float
    document: dict


def timed(tactus: str, *arguments: object) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen([tactus, *map(str, arguments), "--json"], stdout=subprocess.PIPE)
    assert process.stdout
    document = json.load(process.stdout)
    usage = os.wait4(process.pid, 0)[2]
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, document)


def write_repeated(bvh: Path, target: Path, frames: int, rate_hz: float) -> Path:
    """Plays the motion forwards and backwards in turn, so that it never jumps."""
    hierarchy, motion = bvh.read_text().split("MOTION\n")
    rows = motion.splitlines(keepends=True)[2:]
    cycle = rows + rows[-2:0:-1]
    with target.open("w") as file:
        file.write(f"{hierarchy}MOTION\nFrames: {frames}\nFrame Time: {1 / rate_hz:.9f}\n")
        file.writelines(cycle[frame % len(cycle)] for frame in range(frames))
    return target


def main() -> None:
    tactus = sys.argv[1] if len(sys.argv) > 1 else "build/tactus"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        routine = folder / "routine.bvh"
        for arguments in (["examples", "--write", name],
                          ["retarget", f"{name}/synthetic-shorter-dancer.trc", "-o", str(routine)]):
            subprocess.run([tactus, *arguments], check=True, stdout=subprocess.DEVNULL)

        print("take, s   wall, s   CPU, s   peak, MB   worst contact, mm   with copied rotations")
        for seconds in (30, 120, 300):
            take = write_repeated(routine, folder / "take.bvh", seconds * RATE_HZ, RATE_HZ)
            run = timed(tactus, "retarget", take, "--scale", SCALE)
            ours, copied = (1e3 * run.document[key]["contactM"] for key in ("errors", "copiedRotations"))
            print(f"{seconds:7} {run.wall_s:9.2f} {run.cpu_s:8.2f} {run.peak_mb:10.0f} {ours:19.2f} {copied:23.1f}")

        hour = write_repeated(routine, folder / "hour.bvh", 3600 * 120, 120)
        run = timed(tactus, "info", hour)
        print(f"Reading an hour of BVH at 120 Hz ({hour.stat().st_size / 1e6:.0f} MB): "
              f"{run.wall_s:.2f} s, CPU {run.cpu_s:.2f} s, peak {run.peak_mb:.0f} MB")


if __name__ == "__main__":
    main()
