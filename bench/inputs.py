"""Seeded inputs of any size for the benchmarks. They are kept in build/bench between runs."""
import base64
import functools
import json
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import soundfile

BUILD = Path(__file__).resolve().parent.parent / "build"
TACTUS = BUILD / "tactus"
FOLDER = BUILD / "bench" / "inputs"
Maker = Callable[[int], Path]


def kept(extension: str) -> Callable[[Callable[[Path, int], None]], Maker]:
    def decorate(write: Callable[[Path, int], None]) -> Maker:
        @functools.wraps(write)
        def make(size: int) -> Path:
            file = FOLDER / f"{write.__name__}-{size}.{extension}"
            if not file.exists():
                FOLDER.mkdir(parents=True, exist_ok=True)
                unfinished = file.with_stem("unfinished")
                write(unfinished, size)
                unfinished.rename(file)
            return file

        return make

    return decorate


def save_table(file: Path, columns: dict[str, np.ndarray]) -> None:
    rows = np.column_stack(list(columns.values()))
    line = ",".join(["%.6f"] * rows.shape[1]) + "\n"
    with file.open("w") as text:
        text.write(",".join(columns) + "\n")
        for block in np.array_split(rows, 1 + len(rows) // 50_000):
            text.write(line * len(block) % tuple(block.ravel()))


def save_juggling(file: Path, samples: int, rate: int) -> None:
    """Flights of 0.6 to 1.4 s."""
    random = np.random.default_rng(1)
    t = np.arange(samples) / rate
    contacts = np.cumsum(random.uniform(0.6, 1.4, 2 * samples // rate + 3)) - 1.5
    flight = np.searchsorted(contacts, t)
    height = 9.81 / 2 * (t - contacts[flight - 1]) * (contacts[flight] - t)
    x, y = np.array([np.cos(t / 20), height]) + random.normal(0, 5e-4, (2, samples))
    save_table(file, {"t": t, "x": x, "y": y})


@kept("csv")
def juggled_ball(file: Path, samples: int) -> None:
    save_juggling(file, samples, 200)


@kept("csv")
def fast_camera(file: Path, samples: int) -> None:
    save_juggling(file, samples, 5000)


@kept("json")
def records(file: Path, samples: int) -> None:
    pd.read_csv(juggled_ball(samples)).to_json(file, orient="records")


@kept("xlsx")
def workbook(file: Path, samples: int) -> None:
    pd.read_csv(juggled_ball(samples)).to_excel(file, index=False)


@kept("csv")
def distances(file: Path, samples: int) -> None:
    random = np.random.default_rng(2)
    t = np.arange(samples) / 100
    tracks = {name: 0.04 + 0.3 * np.cos(t / pace).clip(0) + random.normal(0, 2e-3, samples)
              for name, pace in [("leftHand@pole", 1.1), ("rightHand@pole", 1.7), ("leftLeg@pole", 2.9)]}
    save_table(file, {"t": t} | tracks)


@kept("csv")
def sensor_line(file: Path, samples: int) -> None:
    """A pulse every 5,000 samples crosses eight sensors."""
    random = np.random.default_rng(3)
    t = np.arange(samples) / 1000
    readings = {f"{x:.1f}": np.exp(-(((t - 1 - x / 1.5) % 5 - 0.2) / 0.02) ** 2) + random.normal(0, 0.02, samples)
                for x in np.arange(8) / 10}
    save_table(file, {"t": t} | readings)


def record(file: Path, seconds: int, start: int) -> None:
    """Noise whose loudness changes each quarter second, with each recorder's own hiss."""
    rate = 48_000
    with soundfile.SoundFile(file, "w", rate, 1, "PCM_16") as sound:
        for second in range(start, start + seconds):
            shared, own = np.random.default_rng([4, second]), np.random.default_rng([start, second])
            loudness = shared.uniform(0.01, 0.15, 4).repeat(rate // 4)
            sound.write(loudness * shared.standard_normal(rate, "f4") + 0.03 * own.standard_normal(rate, "f4"))


@kept("wav")
def first_recorder(file: Path, seconds: int) -> None:
    record(file, seconds, 0)


@kept("wav")
def second_recorder(file: Path, seconds: int) -> None:
    record(file, seconds, 7)


@kept("flac")
def compressed_recorder(file: Path, seconds: int) -> None:
    record(file, seconds, 7)


def example(name: str) -> Path:
    if not (FOLDER / name).exists():
        subprocess.run([TACTUS, "examples", "--write", FOLDER], check=True, capture_output=True)
    return FOLDER / name


@kept("csv")
def routine(file: Path, seconds: int) -> None:
    """The example's pole routine, forwards and backwards for as long as it takes."""
    take = pd.read_csv(example("synthetic-pole-routine.csv"))
    frames = np.arange(60 * seconds)
    rows = np.abs((frames + len(take) - 1) % (2 * len(take) - 2) - (len(take) - 1))
    save_table(file, {"t": frames / 60} | {name: take[name].to_numpy()[rows] for name in take.columns[1:]})


def converted_routine(file: Path, seconds: int) -> None:
    subprocess.run([TACTUS, "retarget", routine(seconds), "-o", file], check=True, capture_output=True)


@kept("bvh")
def skeleton(file: Path, seconds: int) -> None:
    converted_routine(file, seconds)


@kept("trc")
def markers(file: Path, seconds: int) -> None:
    converted_routine(file, seconds)


@kept("c3d")
def lab_markers(file: Path, seconds: int) -> None:
    """Fifty markers that wander at 100 Hz, described by the header alone."""
    points = np.random.default_rng(5).normal(0, 1, (100 * seconds, 50, 4)).cumsum(axis=0) * [1, 1, 1, 0]
    header = struct.pack("<BBHHHHHfHHf", 2, 0x50, 50, 0, 1, len(points), 0, -1, 3, 0, 100)
    parameters = bytes([1, 0x50, 1, 84])
    file.write_bytes(header.ljust(512, b"\0") + parameters.ljust(512, b"\0") + points.astype("<f4").tobytes())


@kept("gltf")
def chain(file: Path, seconds: int) -> None:
    """Thirty joints in a row, which all bend alike at 60 Hz."""
    t = np.arange(60 * seconds, dtype="<f4") / 60
    turns = np.column_stack([0 * t, 0 * t, np.sin(0.1 * np.sin(t)), np.cos(0.1 * np.sin(t))]).astype("<f4")
    data = t.tobytes() + turns.tobytes()
    file.write_text(json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [0, 0.1, 0]} | ({"children": [i + 1]} if i < 29 else {}) for i in range(30)],
        "buffers": [{"byteLength": len(data),
                     "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [{"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": len(t), "type": kind}
                      for offset, kind in [(0, "SCALAR"), (t.nbytes, "VEC4")]],
        "animations": [{"samplers": [{"input": 0, "output": 1}],
                        "channels": [{"sampler": 0, "target": {"node": i, "path": "rotation"}} for i in range(30)]}],
    }))


@kept("json")
def ball_pit(file: Path, seconds: int) -> None:
    floor = {"name": "floor", "box": [400, 1], "position": [0, -0.5], "friction": 0.5}
    balls = [{"name": f"ball{i}", "circle": 0.1, "mass": 1, "position": [0.3 * i, 1 + 0.1 * i],
              "restitution": 0.97, "friction": 0.2} for i in range(20)]
    file.write_text(json.dumps({"duration": seconds, "fps": 120, "bodies": [floor, *balls]}))


def dropped_ball() -> Path:
    return example("synthetic-bounces.csv")


def project(analysis: str, source: Path) -> Path:
    """Opens a file with an analysis that is not its usual one."""
    file = FOLDER / f"{analysis}-{source.stem}.tactus"
    item = {"analysis": analysis, "files": [{"path": source.name, "sha256": ""}], "settings": {},
            "setting_files": {}, "view": {"selection": "", "pages": [0, 0, 0, 0]}}
    file.write_text(json.dumps({"schema": "tactus.project/1", "items": [item], "current": 0, "panel_sizes": {}}))
    return file
