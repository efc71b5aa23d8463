#include "analysis/sound/rhythm/rises.h"

#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

/// In frames. A sound counts once for each of these pasts that it tops, so that a first arrival
/// outweighs a louder echo.
constexpr std::array<Eigen::Index, 3> memories{8, 32, 128};
/// A level that still holds this many frames later is a background that begins, as where a file or
/// a noise gate opens. They are primes, so that no beat meets them all.
constexpr std::array<Eigen::Index, 3> laterFrames{37, 83, 151};
/// A rise is stored in a byte, as this times its root.
constexpr float riseScale = 40;

/// Interpolates between the columns that `at` gives, which are 0 outside the recording.
BandFrames sampled(const Recording& recording, double first, Eigen::Index count, double pace,
                   const auto& at) {
    const auto padded = [&](Eigen::Index frame) -> Bands {
        return frame >= 0 && frame < recording.frames() ? at(frame) : Bands::Zero();
    };
    BandFrames values(bandCount, count);
    for (Eigen::Index i = 0; i < count; ++i) {
        const double position = first + (static_cast<double>(i) * pace);
        const auto frame = static_cast<Eigen::Index>(position) - (position < 0 ? 1 : 0);
        values.col(i) = padded(frame);
        if (const auto share = static_cast<float>(position - static_cast<double>(frame));
            share > 0) {
            values.col(i) += share * (padded(frame + 1) - values.col(i));
        }
    }
    return values;
}

}  // namespace

BandFrames heightsOf(const Recording& recording, double first, Eigen::Index count, double pace) {
    return sampled(recording, first, count, pace, [&](Eigen::Index frame) -> Bands {
        return Bands::NullaryExpr([&](Eigen::Index band) {
            return recording.heights(band, recording.levels(band, frame));
        });
    });
}

BandFrames runningMaximum(BandFrames heights, Eigen::Index memory) {
    for (Eigen::Index covered = 1; covered < memory; covered *= 2) {
        const Eigen::Index count = heights.cols() - std::min(covered, memory - covered);
        heights = heights.leftCols(count).max(heights.rightCols(count)).eval();
    }
    return heights;
}

void measureRises(Recording& recording, Eigen::Index first, Eigen::Index count) {
    const Eigen::Index width = count + 2;
    // Neighbouring frames overlap, so each past ends a frame earlier.
    const Eigen::Index lead = memories.back() + 1;
    BandFrames heights = heightsOf(recording, static_cast<double>(first - 1 - lead),
                                   lead + width + laterFrames.back() + memories[0]);
    // A file may begin in the middle of a sound. It does not if that dies away faster than any room
    // would let it: by 30 dB in a sixth of a second.
    if (first == 0) {
        const auto highestFrom = [&](Eigen::Index frame) -> Bands {
            return heights.middleCols(lead + frame, 3).rowwise().maxCoeff();
        };
        heights.leftCols(lead).colwise() =
            Bands(highestFrom(0).min(highestFrom(2 * memories[0]) + std::log(1e3F)));
    }
    // Nor is it known what came before padding ends. Take it to be like what follows.
    if (const Eigen::Index start = lead + 1 + recording.padding - first;
        recording.padding > 0 && start > 0 && start < lead + width) {
        heights.leftCols(start).colwise() =
            Bands(heights.middleCols(start + laterFrames[1], laterFrames[2] - laterFrames[1])
                      .rowwise()
                      .maxCoeff()
                      .min(heights.middleCols(start, memories[0]).rowwise().maxCoeff()));
    }
    const BandFrames briefly = runningMaximum(heights, memories[0] / 2);
    BandFrames lasting = heights.middleCols(lead, width);
    for (const Eigen::Index later : laterFrames) {
        lasting = lasting.min(briefly.middleCols(lead + later, width));
    }
    BandFrames rises = BandFrames::Zero(bandCount, width);
    for (const Eigen::Index memory : memories) {
        const BandFrames past =
            runningMaximum(heights.middleCols(lead - 1 - memory, width + memory - 1), memory);
        rises += (heights.middleCols(lead, width) - past.max(lasting)).max(0);
    }
    // Unsmoothed, a match would depend on where the frames happen to fall.
    const BandFrames smooth =
        (rises.leftCols(count) + (2 * rises.middleCols(1, count)) + rises.rightCols(count)) / 4;
    recording.rises.middleCols(first, count) =
        ((riseScale * smooth.sqrt()) + 0.5F).min(255).cast<std::uint8_t>();
}

BandFrames risesOf(const Recording& recording, double first, Eigen::Index count, double pace) {
    const BandFrames rises =
        sampled(recording, first - (pace * windowFrames / 2), count + windowFrames, pace,
                [&](Eigen::Index frame) -> Bands {
                    return (recording.rises.col(frame).cast<float>() * (1 / riseScale)).square();
                });
    BandFrames centred(bandCount, count);
    Bands sum = rises.leftCols(windowFrames).rowwise().sum();
    for (Eigen::Index i = 0; i < count; ++i) {
        centred.col(i) = rises.col(i + (windowFrames / 2)) - (sum * (1.0F / windowFrames));
        sum += rises.col(i + windowFrames) - rises.col(i);
    }
    return centred;
}

BandFrames risesOfWindow(const Recording& recording, double middle, double pace) {
    return risesOf(recording, (middle * frameRate) - (pace * windowFrames / 2), windowFrames, pace);
}

}  // namespace tactus::sound
