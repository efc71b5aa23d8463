"""What a user would write with pandas and SciPy instead: peers.py NAME FILE...

Each does the least that gives an answer, which is less than Tactus reports.
"""
import sys

import numpy as np


def read(file: str) -> np.ndarray:
    import pandas as pd

    reader = {"csv": pd.read_csv, "json": pd.read_json, "xlsx": pd.read_excel}[file.rpartition(".")[2]]
    return reader(file).to_numpy()


def count_peaks(acceleration: np.ndarray) -> int:
    from scipy.signal import find_peaks

    size = np.hypot(*acceleration.T)
    level = np.median(size)
    return len(find_peaks(size, height=level + 8 * 1.4826 * np.median(abs(size - level)), distance=3)[0])


def differences(file: str) -> int:
    return count_peaks(np.gradient(np.gradient(read(file)[:, 1:], axis=0), axis=0))


def smoothed(file: str) -> int:
    from scipy.signal import savgol_filter

    return count_peaks(savgol_filter(read(file)[:, 1:], 9, 2, deriv=2, axis=0))


def hysteresis(file: str) -> int:
    import pandas as pd

    tracks = pd.read_csv(file, index_col=0)
    touching = (tracks < 0.09).astype(float).where((tracks < 0.09) | (tracks > 0.14)).ffill()
    return int((touching.diff() > 0).sum().sum())


def correlation(first: str, second: str) -> float:
    import soundfile
    from scipy.signal import fftconvolve

    one, rate = soundfile.read(first, dtype="float32")
    other = soundfile.read(second, dtype="float32")[0]
    return (np.argmax(fftconvolve(other, one[::-1])) + 1 - len(one)) / rate


PEERS = {peer.__name__: peer for peer in (read, differences, smoothed, hysteresis, correlation)}

if __name__ == "__main__":
    print(PEERS[sys.argv[1]](*sys.argv[2:]))
