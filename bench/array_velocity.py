#!/usr/bin/env python3
"""Times `tactus array` against a NumPy loop, times --follow, and prints the tables of docs/array.md.

Times are processor seconds, the best of several runs. Both programs are timed twice: from CSV files
to the answer, and on the drives alone. For Tactus the second is the whole command less one that
reads the same files and analyses only their first rows. Needs NumPy.
"""
import argparse
import json
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

SUBSTRATES = ["spaced_8", "spaced_16", "dielectric_8", "qubit_8"]
VELOCITIES = [sign * speed for sign in (1, -1) for speed in (0.5, 1, 2, 4, 8)]
NOISES = [0, 0.01, 0.02, 0.05, 0.1, 0.2]
SEEDS = range(1, 21)
METHODS = ["tctn", "fit"]
RUNS = 5
CLOCK_NOISE_S = 0.01  # a smaller difference of two runs means nothing


class Tactus:
    def __init__(self, executable: Path) -> None:
        self.executable = executable

    def run(self, *words: object, rows: Path = Path("/dev/null")) -> tuple[float, list[Any]]:
        """The processor time, and the JSON lines printed."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        with rows.open() as stdin:
            done = subprocess.run([self.executable, "array", *map(str, words), "--json"],
                                  stdin=stdin, stdout=subprocess.PIPE, text=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return seconds, [json.loads(line) for line in done.stdout.splitlines()]

    def best_of_runs(self, *words: object, **keywords: Path) -> tuple[float, list[Any]]:
        return min((self.run(*words, **keywords) for _ in range(RUNS)), key=lambda run: run[0])

    def made(self, substrate: str, velocity: float, *options: object) -> Any:
        return self.run("--make", substrate, f"--velocity={velocity}", *options)[1][0]


def percent_off(found: float | None, velocity: float) -> float:
    return 100.0 if found is None else 100 * abs(found / velocity - 1)


def numpy_detector(table: np.ndarray, tau: float) -> float:
    """The coincidence detector on spaced_8, stepped one row at a time."""
    readings, step = table[:, 1:], table[1, 0] - table[0, 0]
    positions = np.linspace(0, 1, readings.shape[1])
    delays = np.rint(np.geomspace(positions[1] / 8, 1 / 0.5, 30) / step).astype(int)
    kept = np.exp(-step / tau)
    activities = np.maximum((readings[1:] - kept * readings[:-1]) / (1 - kept) - 0.3, 0)
    history = np.zeros((delays[-1] + 1, len(positions)))
    charges = np.zeros((len(delays), len(positions), len(positions)))
    for now, activity in enumerate(activities):
        history[now % len(history)] = activity
        charges += history[(now - delays) % len(history), :, None] * activity
    charges *= 1 - np.eye(len(positions))
    k, i, j = np.unravel_index(np.argsort(charges, axis=None)[-3:], charges.shape)
    return float(np.average((positions[j] - positions[i]) / (delays[k] * step),
                            weights=charges[k, i, j]))


def time_drives(tactus: Tactus, folder: Path) -> None:
    files = [folder / f"drive{index}.csv" for index in range(len(VELOCITIES))]
    for file, velocity in zip(files, VELOCITIES):
        tactus.made("spaced_8", velocity, "--steps", 20000, "--noise", 0.01, "-o", file)
    start = time.process_time()
    tables = [np.loadtxt(file, delimiter=",", skiprows=1) for file in files]
    loading = time.process_time() - start
    loops = []
    for _ in range(RUNS):
        start = time.process_time()
        found = [numpy_detector(table, tau=0.1) for table in tables]
        loops.append(time.process_time() - start)
    loop = min(loops)
    print("Ten drives of 20,000 steps on 8 sensors: the drives alone; with start-up and reading")
    print(f"  NumPy loop  {loop:.3f} s; {loop + loading:.3f} s; "
          f"mean error {np.mean(list(map(percent_off, found, VELOCITIES))):.2f} %")
    for method in METHODS:
        words = [*files, "--built-in", "spaced_8", "--method", method]
        whole, answers = tactus.best_of_runs(*words)
        alone = max(whole - tactus.best_of_runs(*words, "--to", 0.1)[0], CLOCK_NOISE_S)
        errors = [percent_off(answer["velocity"], v) for answer, v in zip(answers, VELOCITIES)]
        print(f"  Tactus {method:4} {alone:.3f} s, {loop / alone:.0f} times faster; "
              f"{whole:.3f} s, {(loop + loading) / whole:.1f} times faster; "
              f"mean error {np.mean(errors):.2f} %")


def time_following(tactus: Tactus, folder: Path) -> None:
    rate, seconds, speed, gap = 48000, 10, 343, 0.5
    t, positions = np.arange(rate * seconds) / rate, 0.05 * np.arange(16)
    since = (t[:, None] - positions / speed) % gap - gap / 2
    sound = np.sin(2e4 * since) * np.exp(-0.5 * (since / 2e-4) ** 2)
    sound += np.random.default_rng(1).normal(0, 0.01, sound.shape)
    rows = folder / "microphones.csv"
    np.savetxt(rows, np.c_[t, sound], fmt=["%.8f"] + ["%.5f"] * len(positions), delimiter=",",
               header=",".join(["t", *(f"{x:.2f}" for x in positions)]), comments="")
    print(f"--follow: {seconds} s of 16 sensors at 48 kHz, with {seconds / gap:.0f} pulses")
    for method in METHODS:
        taken, pulses = tactus.best_of_runs("--follow", "--method", method, rows=rows)
        worst = max(percent_off(pulse["velocity"], speed) for pulse in pulses)
        print(f"  {method:4} {taken:.2f} s, {seconds / taken:.1f} times real time, "
              f"{len(pulses)} pulses, worst error {worst:.2f} %")


def print_tables(tactus: Tactus) -> None:
    print("\nSubstrate | tctn mean, largest error % | fit mean, largest error %")
    for name in SUBSTRATES:
        errors = [[percent_off(tactus.made(name, v, "--method", method)["velocity"], v)
                   for v in VELOCITIES] for method in METHODS]
        print(name, *(f"{np.mean(each):.4f}, {max(each):.4f}" for each in errors), sep=" | ")

    print(f"\nDrive noise | tctn | fit: mean error % over {len(SEEDS)} seeds, spaced_8 at v = 2")
    for noise in NOISES:
        errors = [[percent_off(tactus.made("spaced_8", 2, "--method", method, "--noise", noise,
                                           "--seed", seed)["velocity"], 2) for seed in SEEDS]
                  for method in METHODS]
        print(noise, *(f"{np.mean(each):.3f}" for each in errors), sep=" | ")

    print("\nSubstrate, v | off | on, tctn | on, fit")
    for name in SUBSTRATES[2:]:
        for velocity in (1, 2):
            off = tactus.made(name, velocity, "--method", "tctn", "--differentiate", "off")
            on = [tactus.made(name, velocity, "--method", method)["velocity"] for method in METHODS]
            print(f"{name}, {velocity}", off["status"], *(f"{each:.4f}" for each in on), sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tactus", type=Path,
                        default=Path(__file__).resolve().parents[1] / "build" / "tactus")
    parser.add_argument("--tables", action="store_true", help="print the tables of accuracy instead")
    options = parser.parse_args()
    tactus = Tactus(options.tactus)
    if options.tables:
        print_tables(tactus)
        return
    with tempfile.TemporaryDirectory() as folder:
        time_drives(tactus, Path(folder))
        time_following(tactus, Path(folder))


if __name__ == "__main__":
    main()
