#include "analysis/sound/links/copies.h"

#include <algorithm>
#include <cmath>

#include "analysis/sound/waveform/meter.h"

namespace tactus::sound {
namespace {

/// Codecs keep the waveform in this band, and microphones a hand apart differ in it.
constexpr Weighting comparedBand{{500, 3300}, 1};
constexpr Eigen::Index quietFrames = 12;
/// Over this many seconds, clocks that differ by 10 ppm part by a cycle of that band.
constexpr double longestComparedSeconds = 30;
/// Opus at 24 kbit/s leaves 0.6, and real pairs of microphones reach 0.15.
constexpr double copyCoherence = 0.4;
/// Where the sound never pauses, only all but equal samples prove a copy.
constexpr double copyCoherenceWithoutPause = 0.95;
/// A microphone's own noise takes more coherence from the quiet than from the loud. A codec leaves
/// them at least this share of each other.
constexpr double evenCoherenceShare = 0.7;
/// Two microphones differ by their echoes, which then hold this share of the correlation or more.
/// Real pairs have 0.45 and up, and copies up to 0.1.
constexpr double twoMicrophonesEchoShare = 0.25;

struct LevelledPoint {
    DelayPoint point;
    float power;
};

/// The longest stretch of the timeline that both hold unedited, cut to a size.
Range comparedStretchOf(RecordingPair pair, const Recordings& recordings, const Clocks& clocks) {
    Range both;
    for (const std::size_t i : {pair.first, pair.second}) {
        both = intersection(both, clocks[i].spanOf(recordings[i].duration()));
    }
    Range longest{0, 0};
    for (const Clock::Stretch& inA : clocks[pair.first].stretches()) {
        for (const Clock::Stretch& inB : clocks[pair.second].stretches()) {
            const Range common = intersection(both, intersection(inA.timeline, inB.timeline));
            longest = common.length() > longest.length() ? common : longest;
        }
    }
    const double middle = middleOf(longest);
    return intersection(
        longest, {middle - (longestComparedSeconds / 2), middle + (longestComparedSeconds / 2)});
}

/// Short windows in which both hold any sound, quietest first.
std::vector<LevelledPoint> windowsOf(const Pairing& pair, Range inA, double lag) {
    const auto holdsSound = [](const Recording& recording, Eigen::Index first) {
        return first >= 0 && first + quietFrames < recording.frames() &&
               !recording.isSilent(first) && !recording.isSilent(first + quietFrames);
    };
    const auto bands =
        std::ranges::lower_bound(bandEdgesHz, comparedBand.hertz.from) - bandEdgesHz.begin();
    std::vector<LevelledPoint> windows;
    for (auto first = std::lround(inA.from * frameRate);
         first + quietFrames < std::lround(inA.to * frameRate); first += quietFrames) {
        const double time = (static_cast<double>(first) + (quietFrames / 2.0)) / frameRate;
        const DelayPoint point{time, lag + ((pair.pace - 1) * (time - middleOf(inA)))};
        if (holdsSound(pair.a, first) &&
            holdsSound(pair.b, first + std::lround(point.lag * frameRate))) {
            LevelledPoint& window = windows.emplace_back(LevelledPoint{point, 0});
            for (Eigen::Index frame = first; frame <= first + quietFrames; ++frame) {
                window.power += pair.a.powersAt(frame).segment(bands, bandCount / 2 - 1).sum();
            }
        }
    }
    std::ranges::stable_sort(windows, {}, &LevelledPoint::power);
    return windows;
}

NoiseLikeness likenessOf(RecordingPair indices, const Recordings& recordings, const Clocks& clocks,
                         const Progress& progress) {
    const auto [a, b] = indices;
    // A copy runs on its original's clock, unless its speed was changed.
    const double pace = clocks[b].pace / clocks[a].pace;
    const Pairing pair{recordings[a], recordings[b],
                       std::abs(pace - 1) > largestClockError / 4 ? pace : 1};
    const Range stretch = comparedStretchOf(indices, recordings, clocks);
    const double middle = middleOf(stretch);
    const std::vector<LevelledPoint> windows =
        windowsOf(pair, {clocks[a].inRecording(stretch.from), clocks[a].inRecording(stretch.to)},
                  clocks[b].inRecording(middle) - clocks[a].inRecording(middle));
    const std::size_t count = std::min(stackedWindows / 2, windows.size() / 4);
    if (count < 2) {
        return {indices, missing};
    }
    const double seconds = static_cast<double>(quietFrames) / frameRate;
    const auto pointsFrom = [&](std::size_t first, double shift) {
        std::vector<DelayPoint> points;
        for (const LevelledPoint& window : std::span(windows).subspan(first, count)) {
            points.push_back({window.point.time, window.point.lag + shift});
        }
        return points;
    };
    const std::size_t loudest = windows.size() - count;
    const DirectPeak loud = directPeakOf(curveOf(
        stackAt(pair, pointsFrom(loudest, 0), seconds, progress, comparedBand), pair.rate()));
    const bool pauses = 4 * windows[count - 1].power < windows.back().power;
    NoiseLikeness likeness{
        indices,
        std::min(loud.coherence / evenCoherenceShare,
                 std::abs(stackAt(pair, pointsFrom(0, loud.shift), seconds, progress, comparedBand)
                              .coherence())),
        pauses ? std::max(copyCoherence, evenCoherenceShare * loud.coherence)
               : copyCoherenceWithoutPause};
    if (likeness.isCopy() && echoesAt(pair, pointsFrom(loudest, loud.shift), 0, progress).share >
                                 twoMicrophonesEchoShare) {
        likeness.limit = copyCoherenceWithoutPause;
    }
    return likeness;
}

}  // namespace

std::vector<NoiseLikeness> compareBackgrounds(const Recordings& recordings, const Clocks& clocks,
                                              const Progress& progress) {
    std::vector<NoiseLikeness> all;
    for (std::size_t a = 0; a < recordings.size(); ++a) {
        for (std::size_t b = a + 1; b < recordings.size(); ++b) {
            if (clocks[a].root == clocks[b].root) {
                all.push_back({{a, b}});
            }
        }
    }
    parallelFor(all.size(), progress, [&](std::size_t i) {
        all[i] = likenessOf(all[i].pair, recordings, clocks, progress);
    });
    std::erase_if(all, [](const NoiseLikeness& one) { return std::isnan(one.coherence); });
    return all;
}

}  // namespace tactus::sound
