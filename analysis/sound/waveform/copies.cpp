#include "analysis/sound/waveform/copies.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/sound/waveform/delay_meter.h"

namespace tactus::sound {
namespace {

constexpr std::size_t quietFrames = 25;
constexpr double quietSeconds = static_cast<double>(quietFrames) / frameRate;
constexpr std::size_t quietWindowsCompared = 5;
/// Lossy coding leaves a copy's noise this coherent; microphones a hand apart stay well below.
constexpr double copyCoherence = 0.7;
/// Where the sound never pauses, only all but equal samples prove a copy.
constexpr double copyCoherenceWithoutPause = 0.98;
/// A pause has less than this share of the loudest frame's power.
constexpr float pauseShare = 0.02F;
/// Below the rounding noise of 16-bit samples there is nothing to compare.
constexpr float digitalSilence = 1e-11F;

struct QuietWindow {
    double time;
    bool isPause;
    float power;
};

/// The windows of a recording that hold any sound, quietest first.
std::vector<QuietWindow> quietWindowsOf(const Recording& recording) {
    std::vector<QuietWindow> windows;
    const float loudest = recording.powers.empty() ? 0 : std::ranges::max(recording.powers);
    for (std::size_t first = 0; first + quietFrames <= recording.frames(); first += quietFrames) {
        const auto [least, most] =
            std::ranges::minmax(std::span(recording.powers).subspan(first, quietFrames));
        if (least > digitalSilence) {
            windows.push_back({(static_cast<double>(first) / frameRate) + (quietSeconds / 2),
                               most < pauseShare * loudest, most});
        }
    }
    std::ranges::stable_sort(windows, {}, &QuietWindow::power);
    return windows;
}

NoiseLikeness likenessOf(RecordingPair pair, const Recordings& recordings, const Clocks& clocks,
                         const std::vector<QuietWindow>& windows) {
    const auto [a, b] = pair;
    const Anchor upright{.pace = clocks[b].pace / clocks[a].pace};
    const Anchor inverted{.pace = upright.pace, .polarity = -1};
    const DelayMeter same(recordings[a], recordings[b], upright, quietSeconds);
    const DelayMeter opposite(recordings[a], recordings[b], inverted, quietSeconds);
    std::vector<double> coherences;
    bool inPauses = true;
    for (const QuietWindow& window : windows) {
        const double lag = clocks[b].inRecording(clocks[a].onTimeline(window.time)) - window.time;
        if (!same.measurableAt(lag).contains(window.time)) {
            continue;
        }
        coherences.push_back(
            std::max(same.measure(window.time, lag).value_or(DelayPoint{}).coherence,
                     opposite.measure(window.time, lag).value_or(DelayPoint{}).coherence));
        inPauses = inPauses && window.isPause;
        if (coherences.size() == quietWindowsCompared) {
            break;
        }
    }
    return {pair, median(coherences), inPauses ? copyCoherence : copyCoherenceWithoutPause};
}

}  // namespace

std::vector<NoiseLikeness> compareBackgrounds(const Recordings& recordings, const Clocks& clocks,
                                              const Progress& progress) {
    std::vector<std::vector<NoiseLikeness>> rows(recordings.size());
    parallelFor(recordings.size(), progress, [&](std::size_t a) {
        const std::vector<QuietWindow> windows = quietWindowsOf(recordings[a]);
        for (std::size_t b = a + 1; b < recordings.size(); ++b) {
            if (clocks[a].root == clocks[b].root) {
                rows[a].push_back(likenessOf({a, b}, recordings, clocks, windows));
                progress.check();
            }
        }
    });
    std::vector<NoiseLikeness> all;
    for (const auto& row : rows) {
        std::ranges::copy_if(row, std::back_inserter(all),
                             [](const NoiseLikeness& one) { return !std::isnan(one.coherence); });
    }
    return all;
}

}  // namespace tactus::sound
