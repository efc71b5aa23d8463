#include "analysis/sensors/traces.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "analysis/core/statistics.h"

namespace tactus::sensors {
namespace {

using FloatsView = Eigen::Map<const Eigen::ArrayXf>;

/// The binomial filter 1 4 6 4 1 reaches this far. Its zero of fourth order keeps twice
/// differentiated noise from folding back when every other value is dropped.
constexpr std::size_t binomialReach = 2;
/// Fewer values do not show how large their noise is.
constexpr std::size_t fewestValues = 48;
/// A pulse that stands this many standard deviations clear of the noise needs no more smoothing.
constexpr double ampleContrast = 8;
/// Noise alone stays below this contrast.
constexpr double leastContrast = 0.5;
/// The curvature of a smooth pulse grows fourfold with each halving of the rate, and by less than
/// this once the pulse's standard deviation is under 2.4 values.
constexpr double oversampledGrowth = 1.8;
/// Readings with no noise at all are given this share of their peak.
constexpr double leastNoiseShare = 1e-4;

FloatsView viewOf(std::span<const float> values) {
    return {values.data(), std::ssize(values)};
}

/// The median over blocks of their root mean square: a pulse spoils only a few of them.
double noiseOf(std::span<const float> values) {
    constexpr std::size_t mostBlocks = 512;
    const std::size_t length = std::clamp<std::size_t>(values.size() / 8, 2, 32);
    std::vector<double> powers;
    for (std::size_t first = 0; first + length <= values.size();
         first += std::max(length, values.size() / mostBlocks)) {
        powers.push_back(viewOf(values.subspan(first, length)).square().mean());
    }
    return std::sqrt(median(std::move(powers)));
}

void measure(Trace& trace) {
    trace.peak = viewOf(trace.values).abs().maxCoeff();
    trace.noise = std::max({noiseOf(trace.values), leastNoiseShare * trace.peak,
                            double{std::numeric_limits<float>::min()}});
}

/// Keeps only what the filter sees in full, so the ends hold no transient.
template <std::size_t thinning>
std::vector<float> smoothed(const std::vector<float>& values) {
    std::vector<float> result(((values.size() + thinning - 1) / thinning) - (2 * binomialReach));
    for (std::size_t i = 0; i < result.size(); ++i) {
        const auto at = [&](std::size_t tap) { return values[thinning * (i + tap)]; };
        result[i] = (at(0) + at(4) + (4 * (at(1) + at(3))) + (6 * at(2))) / 16;
    }
    return result;
}

/// A converter whose noise is below its last digit rests on one value and now and then flickers,
/// which would pass for a pulse in perfect quiet. Noise of that digit's size is put back.
Series dithered(const Sensor& sensor) {
    const Series& readings = sensor.readings;
    std::size_t repeats = 0;
    std::size_t flickers = 0;
    double digit = std::numeric_limits<double>::infinity();
    for (std::size_t i = 2; i < readings.size(); ++i) {
        if (readings[i] == readings[i - 1]) {
            ++repeats;
        } else if (readings[i] == readings[i - 2]) {
            ++flickers;
            digit = std::min(digit, std::abs(readings[i] - readings[i - 1]));
        }
    }
    if (flickers < 2 || 2 * repeats < readings.size()) {
        return readings;
    }
    std::minstd_rand random(sensor.column + 1);
    std::uniform_real_distribution<double> dither(-digit / 2, digit / 2);
    std::vector<double> result(readings.begin(), readings.end());
    std::ranges::for_each(result, [&](double& reading) { reading += dither(random); });
    return result;
}

Trace finestTrace(const Sensor& sensor) {
    // Smaller values would turn subnormal when squared, which is slow.
    constexpr double negligible = 1e-12;
    const std::vector<double> drive = driveOf(dithered(sensor), sensor.response);
    Eigen::Map<const Eigen::ArrayXd> all(drive.data(), std::ssize(drive));
    const double offset = drive.front();
    const double unit =
        std::max((all - offset).abs().maxCoeff(), std::numeric_limits<double>::min());
    std::vector<float> values(drive.size());
    std::ranges::transform(drive, values.begin(), [offset, scale = 1 / unit](double value) {
        const double scaled = (value - offset) * scale;
        return std::abs(scaled) > negligible ? static_cast<float>(scaled) : 0.0F;
    });
    return {.values = smoothed<1>(values), .unit = unit};
}

Traces coarser(const Traces& fine) {
    Traces coarse{.first = fine.sampleAt(2 * binomialReach), .stride = 2 * fine.stride};
    for (const Trace& trace : fine.sensors) {
        coarse.sensors.push_back({.values = smoothed<2>(trace.values), .unit = trace.unit});
    }
    return coarse;
}

/// The noise and the peak of curvatureAt() along each trace.
std::vector<Trace> curvaturesOf(const Traces& traces, const Progress& progress) {
    std::vector<Trace> curvatures;
    Trace curvature{.values = std::vector<float>(traces.size() - 4)};
    for (const Trace& trace : traces.sensors) {
        progress.check();
        for (std::size_t i = 0; i < curvature.values.size(); ++i) {
            curvature.values[i] = trace.values[i] - (2 * trace.values[i + 2]) + trace.values[i + 4];
        }
        measure(curvature);
        curvatures.push_back({.noise = curvature.noise, .peak = curvature.peak});
    }
    return curvatures;
}

/// How many standard deviations the typical sensor's peak rises above what noise would reach.
double contrastOf(const std::vector<Trace>& curvatures, std::size_t length) {
    std::vector<double> heights(curvatures.size());
    std::ranges::transform(curvatures, heights.begin(),
                           [](const Trace& trace) { return trace.peak / trace.noise; });
    return median(std::move(heights)) - largestOfNoise(static_cast<double>(length));
}

bool isOversampled(const std::vector<Trace>& fine, const std::vector<Trace>& coarse) {
    std::size_t growing = 0;
    for (std::size_t i = 0; i < fine.size(); ++i) {
        growing += coarse[i].peak > oversampledGrowth * fine[i].peak ? 1 : 0;
    }
    return 2 * growing > fine.size();
}

/// A mean and not a median, which would swallow the edges of a pulse that is long and flat.
void removeRunningMean(std::vector<float>& values) {
    // Some sixteen pulse widths, so that a pulse lifts it by less than a tenth of its height.
    constexpr std::size_t reach = 32;
    constexpr std::size_t leastReach = 8;
    std::vector<double> sums(values.size() + 1);
    std::inclusive_scan(values.begin(), values.end(), sums.begin() + 1, std::plus(), 0.0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        // Near an end the window shrinks on both sides, so that a drift leaves nothing behind.
        const std::size_t half = std::clamp(std::min(i, values.size() - 1 - i), leastReach, reach);
        const std::size_t first = i - std::min(i, half);
        const std::size_t end = std::min(i + half + 1, values.size());
        values[i] -=
            static_cast<float>((sums[end] - sums[first]) / static_cast<double>(end - first));
    }
}

}  // namespace

std::vector<Traces> tracesToSearch(const std::vector<Sensor>& sensors, const Progress& progress) {
    Traces traces{.first = responseMemory + binomialReach,
                  .sensors = std::vector<Trace>(sensors.size())};
    for (std::size_t i = 0; i < sensors.size(); ++i) {
        progress.check();
        traces.sensors[i] = finestTrace(sensors[i]);
    }
    std::vector<Trace> curvatures = curvaturesOf(traces, progress);
    std::vector<Traces> scales;
    std::vector<double> contrasts;
    for (bool isLast = false; !isLast && (contrasts.empty() || contrasts.back() < ampleContrast);) {
        isLast = traces.size() < 2 * (fewestValues + (2 * binomialReach));
        Traces next = isLast ? Traces() : coarser(traces);
        std::vector<Trace> nextCurvatures = isLast ? curvatures : curvaturesOf(next, progress);
        if (!isOversampled(curvatures, nextCurvatures)) {
            contrasts.push_back(contrastOf(curvatures, traces.size()));
            for (std::size_t i = 0; i < curvatures.size(); ++i) {
                traces.sensors[i].curvatureNoise = curvatures[i].noise;
            }
            scales.push_back(std::move(traces));
        }
        traces = std::move(next);
        curvatures = std::move(nextCurvatures);
    }
    const auto best = std::ranges::max_element(contrasts);
    if (*best >= leastContrast) {
        std::swap(scales.front(), scales[best - contrasts.begin()]);
        scales.resize(1);
    }
    return scales;
}

void levelTraces(Traces& traces, const Progress& progress) {
    for (Trace& trace : traces.sensors) {
        progress.check();
        removeRunningMean(trace.values);
        measure(trace);
    }
}

float valueAt(std::span<const float> values, double index) {
    const bool isInside = index >= 0 && index < static_cast<double>(values.size()) - 1;
    if (!isInside) {
        return 0;
    }
    const auto before = static_cast<std::size_t>(index);
    const auto share = static_cast<float>(index - static_cast<double>(before));
    return values[before] + (share * (values[before + 1] - values[before]));
}

float curvatureAt(std::span<const float> values, double index) {
    if (index < 2 || index + 3 >= static_cast<double>(values.size())) {
        return 0;
    }
    return valueAt(values, index - 2) - (2 * valueAt(values, index)) + valueAt(values, index + 2);
}

double largestOfNoise(double count) {
    return std::sqrt(2 * std::log(count));
}

}  // namespace tactus::sensors
