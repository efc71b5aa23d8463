"""The real window at 1920 x 1080 under Xvfb, on small and large inputs, in milliseconds."""
import json
import os
import subprocess
import tempfile

import inputs

FIGURES = {"open": "Open", "stall": "Longest stall", "zoom": "Zoom", "pan": "Pan", "drag": "Threshold",
           "slowest": "Its slowest step", "cancel": "Cancel"}


def main() -> None:
    cases = [
        [inputs.juggled_ball(5_000)],
        [inputs.fast_camera(10_000_000)],
        [inputs.juggled_ball(10_000_000)],
        [inputs.distances(2_000_000)],
        [inputs.routine(3600)],
        [inputs.first_recorder(3600), inputs.second_recorder(3600)],
        [inputs.sensor_line(500_000)],
        [inputs.ball_pit(60)],
        [inputs.project("retarget", inputs.routine(120))],
        [inputs.project("replay", inputs.dropped_ball())],
    ]
    print("| Input | " + " | ".join(FIGURES.values()) + " |\n" + "|---" * (len(FIGURES) + 1) + "|")
    for files in cases:
        with tempfile.TemporaryDirectory() as home:
            printed = subprocess.check_output(
                ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", inputs.BUILD / "bench" / "bench_window", *files],
                env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "XDG_RUNTIME_DIR": home},
            )
        measured = json.loads(printed)
        cells = ["–" if measured[name] is None else f"{measured[name]:.0f}" for name in FIGURES]
        print(f"| {files[0].name} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
