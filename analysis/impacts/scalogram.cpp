#include "analysis/impacts/scalogram.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

using Cells = std::vector<double>;
using Taps = std::array<double, 5>;
constexpr Taps splineTaps{1.0 / 16, 4.0 / 16, 6.0 / 16, 4.0 / 16, 1.0 / 16};
constexpr Taps fourthDifference{1, -4, 6, -4, 1};

/// A path on an even clock. One missing cell stands for each long gap.
struct EvenPath {
    Cells t;
    std::vector<Cells> axes;

    void add(double when, const Vector3& position) {
        t.push_back(when);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis].push_back(position[static_cast<Eigen::Index>(axis)]);
        }
    }
};

/// Cubics bridge short gaps: straight lines would put a kink at each end.
Vector3 cubicThrough(const Track& track, std::span<const std::size_t> rows, double when) {
    Vector3 position = Vector3::Zero();
    for (const std::size_t row : rows) {
        double above = 1;
        double below = 1;
        for (const std::size_t other : rows) {
            above *= other == row ? 1 : when - track.t[other];
            below *= other == row ? 1 : track.t[row] - track.t[other];
        }
        position += above / below * positionAt(track, row);
    }
    return position;
}

void addRun(EvenPath& path, const Track& track, std::span<const std::size_t> rows, double step,
            const Progress& progress) {
    constexpr std::size_t cubicRows = 4;
    if (rows.size() < cubicRows) {
        return;
    }
    const double start = track.t[rows.front()];
    const auto cells = static_cast<std::size_t>((track.t[rows.back()] - start) / step) + 1;
    std::size_t first = 0;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const double when = start + (static_cast<double>(cell) * step);
        while (first + cubicRows < rows.size() && track.t[rows[first + 2]] < when) {
            ++first;
        }
        path.add(when, cubicThrough(track, rows.subspan(first, cubicRows), when));
        progress.check();
    }
    path.add(path.t.back() + step, Vector3::Constant(missing));
}

EvenPath evenPathOf(const Track& track, std::span<const std::size_t> rows, double step,
                    const Progress& progress) {
    constexpr double longGapSteps = 8;
    EvenPath path{.axes = std::vector<Cells>(track.dimensions())};
    std::size_t first = 0;
    for (std::size_t end = 1; end <= rows.size(); ++end) {
        if (end == rows.size() ||
            track.t[rows[end]] - track.t[rows[end - 1]] > longGapSteps * step) {
            addRun(path, track, rows.subspan(first, end - first), step, progress);
            first = end;
        }
    }
    return path;
}

/// Missing where the taps reach past an end.
double tapped(const Cells& values, std::size_t cell, const Taps& taps, std::size_t spacing) {
    if (cell < 2 * spacing || cell + (2 * spacing) >= values.size()) {
        return missing;
    }
    double sum = 0;
    for (std::size_t tap = 0; tap < taps.size(); ++tap) {
        sum += taps[tap] * values[cell + (tap * spacing) - (2 * spacing)];
    }
    return sum;
}

/// Takes a path through the scales, each smoothed from the one before.
class Cascade {
public:
    explicit Cascade(std::vector<Cells> axes) : axes_(std::move(axes)) {}

    [[nodiscard]] double width() const { return std::sqrt(variance_); }

    /// The modulus at the next scale.
    Cells next(const Progress& progress) {
        const std::size_t cells = axes_.front().size();
        for (Cells& axis : axes_) {
            axis = valuesOfRows(cells, progress.part(0, 0), [&](std::size_t cell) {
                return tapped(axis, cell, splineTaps, spacing_);
            });
        }
        variance_ += std::pow(spacing_, 2);
        spacing_ = static_cast<std::size_t>(std::lround(width()));
        const double gain = std::pow(width() / static_cast<double>(spacing_), 4);
        return valuesOfRows(cells, progress, [&](std::size_t cell) {
            double squares = 0;
            for (const Cells& axis : axes_) {
                squares += std::pow(tapped(axis, cell, fourthDifference, spacing_), 2);
            }
            return gain * std::sqrt(squares);
        });
    }

private:
    std::vector<Cells> axes_;
    std::size_t spacing_ = 1;
    double variance_ = 0;
};

/// What each scale makes of a unit kink and of white noise of unit variance.
struct ScaleGains {
    std::vector<double> kink;
    std::vector<double> noise;
};

ScaleGains gainsOf(std::size_t scaleCount) {
    const auto middle = static_cast<std::size_t>(16 * std::pow(2.0, 0.5 * scaleCount));
    Cells ramp(2 * middle);
    Cells blip(2 * middle);
    std::generate(ramp.begin() + std::ssize(ramp) / 2, ramp.end(),
                  [y = 0.0]() mutable { return y++; });
    blip[middle] = 1;
    Cascade ofRamp({ramp});
    Cascade ofBlip({blip});
    ScaleGains gains;
    for (std::size_t scale = 0; scale < scaleCount; ++scale) {
        gains.kink.push_back(ofRamp.next(Progress())[middle]);
        double power = 0;
        for (const double modulus : ofBlip.next(Progress())) {
            power += std::isnan(modulus) ? 0 : modulus * modulus;
        }
        gains.noise.push_back(std::sqrt(power));
    }
    return gains;
}

/// Seven scales reach eight samples. Fast recordings get more, to reach 35 ms.
std::size_t scaleCountFor(double step) {
    constexpr double longestContact = 0.035;  // seconds
    return static_cast<std::size_t>(
        std::clamp(std::ceil(2 * std::log2(longestContact / step)), 7.0, 14.0));
}

/// Correlated noise raises the coarse scales above `whiteNoise`. So do crowded contacts, which is
/// why the rise is capped.
double noiseAtScale(const Cells& modulus, double whiteNoise) {
    constexpr double share = 0.25;
    constexpr double rayleighQuantile = 0.7585;  // at that share
    constexpr double largestRise = 5;
    constexpr std::size_t enoughCells = 8192;
    std::vector<double> sample;
    for (std::size_t cell = 0; cell < modulus.size(); cell += 1 + (modulus.size() / enoughCells)) {
        sample.push_back(modulus[cell]);
    }
    const double measured = quantile(std::move(sample), share) / rayleighQuantile;
    return std::min(std::fmax(measured, whiteNoise), largestRise * whiteNoise);
}

std::vector<ModulusMaximum> maximaOf(const Cells& modulus, double width, double noise) {
    constexpr double faintestSigmas = 3;
    constexpr double sideLobeWidths = 2.5;
    const auto reach = static_cast<std::size_t>(std::lround(sideLobeWidths * width));
    std::vector<ModulusMaximum> maxima;
    for (std::size_t cell = 1; cell + 1 < modulus.size(); ++cell) {
        const double here = modulus[cell];
        if (here > faintestSigmas * noise && here >= modulus[cell - 1] &&
            here > modulus[cell + 1] &&
            std::none_of(modulus.data() + cell - std::min(cell, reach),
                         modulus.data() + std::min(cell + reach + 1, modulus.size()),
                         [here](double other) { return other > here; })) {
            maxima.push_back({.cell = cell, .modulus = here, .sigmas = here / noise});
        }
    }
    return maxima;
}

std::uint8_t shadeOf(double sigmas) {
    constexpr double decades = 2;
    constexpr double darkest = 255;
    return sigmas > 1
               ? static_cast<std::uint8_t>(darkest * std::min(std::log10(sigmas) / decades, 1.0))
               : 0;
}

}  // namespace

Scalogram scalogramOf(const Track& track, double jitter, const Progress& progress) {
    const auto spiky = valuesOfRows(track.size(), progress.part(0, 0.2), [&](std::size_t row) {
        return static_cast<char>(track.isSeen(row) && isSpike(track, row, jitter));
    });
    std::vector<std::size_t> good;
    for (std::size_t row = 0; row < track.size(); ++row) {
        if (track.isSeen(row) && spiky[row] == 0) {
            good.push_back(row);
        }
    }
    const double step = typicalStep(track.t);
    EvenPath path = evenPathOf(track, good, step, progress);
    Scalogram result{.t = std::move(path.t),
                     .spikes = static_cast<std::size_t>(std::ranges::count(spiky, 1))};

    const std::size_t count = scaleCountFor(step);
    const ScaleGains gains = gainsOf(count);
    Cascade cascade(std::move(path.axes));
    for (std::size_t scale = 0; scale < count; ++scale) {
        const Progress part = progress.part(0.3, 1).part(static_cast<double>(scale) / count,
                                                         static_cast<double>(scale + 1) / count);
        const Cells modulus = cascade.next(part);
        const double noise = noiseAtScale(modulus, jitter * gains.noise[scale]);
        result.scales.push_back(
            {.width = cascade.width(),
             .kinkGain = gains.kink[scale],
             .maxima = maximaOf(modulus, cascade.width(), noise),
             .shades = valuesOfRows(modulus.size(), part, [&](std::size_t cell) {
                 return shadeOf(modulus[cell] / noise);
             })});
    }
    return result;
}

}  // namespace tactus::impacts
