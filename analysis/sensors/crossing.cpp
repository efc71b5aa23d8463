#include "analysis/sensors/crossing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/statistics.h"
#include "analysis/sensors/activity.h"

namespace tactus::sensors {
namespace {

/// A pulse ends where it stays below this share of its peak.
constexpr double edgeShare = 0.2;
/// How many values a sensor's pulse may lie off the line: about half a cycle.
constexpr int strayValues = 6;
/// Half a cycle off, a swinging pulse looks reversed. Reversal must fit this much better, unless
/// it also puts the pulse on the line.
constexpr double reversalPenalty = 1.1;
/// Below this many standard deviations a match may be noise, so the pick stays on the line.
constexpr double trustedSigmas = 3.5;
/// Standard deviations above the best that noise is expected to give on any line.
constexpr double chanceMargin = 0.7;

/// From -1 for a pulse that only falls to 1 for one that only rises.
double lopsidedness(const std::vector<float>& values) {
    double signedSum = 0;
    double sum = std::numeric_limits<double>::min();
    for (const double value : values) {
        signedSum += value * value * value;
        sum += std::abs(value * value * value);
    }
    return signedSum / sum;
}

Range extentAround(const std::vector<float>& beam, std::size_t peak, double noise, double reach) {
    const double edge = std::max(edgeShare * std::abs(beam[peak]), trustedSigmas * noise);
    const auto top = static_cast<double>(peak);
    const auto end = [&](double direction) {
        double last = 1;
        for (double away = 1; away <= std::min(reach, last + swingValues); ++away) {
            if (std::abs(valueAt(beam, top + (direction * away))) > edge) {
                last = away;
            }
        }
        return top + (direction * (last + 1));
    };
    return {end(-1), end(1)};
}

/// From the start of a pulse to the top of its first swing.
Range frontOf(const std::vector<float>& beam, Range extent) {
    double top = extent.from + 1;
    const float first = valueAt(beam, top);
    while (top < extent.to && (valueAt(beam, top + 1) - valueAt(beam, top)) * first > 0) {
        ++top;
    }
    return {extent.from, top};
}

double sharpestIn(const std::vector<float>& beam, Range extent) {
    double sharpest = extent.from;
    for (double index = extent.from; index <= extent.to; ++index) {
        if (std::abs(curvatureAt(beam, index)) > std::abs(curvatureAt(beam, sharpest))) {
            sharpest = index;
        }
    }
    return sharpest;
}

struct Match {
    double lag = 0;
    double gain = 0;
    double likeness = 0;
};

Match matchAt(std::span<const float> values, double first, const std::vector<float>& pulse,
              double lag) {
    double product = 0;
    double energy = 0;
    for (std::size_t i = 0; i < pulse.size(); ++i) {
        const double value = valueAt(values, first + lag + static_cast<double>(i));
        product += value * pulse[i];
        energy += value * value;
    }
    if (product == 0) {
        return {.lag = lag};
    }
    const double pulseEnergy = energyOf(pulse);
    return {lag, product / pulseEnergy, std::abs(product) / std::sqrt(energy * pulseEnergy)};
}

Match bestMatch(std::span<const float> values, double first, const std::vector<float>& pulse,
                bool mayReverse) {
    std::vector<double> gains;
    for (int lag = -strayValues; lag <= strayValues; ++lag) {
        gains.push_back(matchAt(values, first, pulse, lag).gain);
    }
    const auto [lowest, highest] = std::ranges::minmax_element(gains);
    const auto onLine = gains.begin() + strayValues;
    const double penalty =
        2 * std::abs(lowest - onLine) < std::abs(highest - onLine) ? 1 : reversalPenalty;
    const auto best = mayReverse && -*lowest > penalty * *highest ? lowest : highest;
    return matchAt(values, first, pulse,
                   parabolicPeak(gains, best - gains.begin()).position - strayValues);
}

/// A sensor that often spikes makes a spike unremarkable. There a curvature counts only for what
/// its rank in the trace would be in Gaussian noise.
double sigmasByRank(std::span<const float> values, double curvatureNoise, double sigmas) {
    constexpr std::size_t fewestSpikes = 8;  // fewer may be some pulses and their echoes
    const auto length = static_cast<double>(values.size());
    const double spike = largestOfNoise(length);
    std::size_t spikes = 0;
    double lastSpike = -HUGE_VAL;
    double asHigh = 1;
    for (std::size_t i = 2; i + 2 < values.size(); ++i) {
        const double height =
            std::abs(values[i - 2] - (2 * values[i]) + values[i + 2]) / curvatureNoise;
        asHigh += height > std::abs(sigmas) ? 1 : 0;
        if (height > spike) {
            spikes += static_cast<double>(i) > lastSpike + swingValues ? 1 : 0;
            lastSpike = static_cast<double>(i);
        }
    }
    // The pick was free to move this far, so it is the best of several.
    const double chances = length / asHigh / strayValues;
    constexpr double gaussianUpTo = 2.5;  // spikes hardly change how often noise reaches this
    const double most = std::max(largestOfNoise(std::max(chances, 1.0)), gaussianUpTo);
    return spikes < fewestSpikes ? sigmas : std::clamp(sigmas, -most, most);
}

/// No sensor counts for more than its share of those needed, so a few glitches prove nothing.
double surplusOf(const std::vector<double>& sigmas, std::size_t length) {
    const double lines = std::pow(static_cast<double>(length), 2);
    const double root = std::sqrt(static_cast<double>(sigmas.size()));
    // The noise itself is known only roughly from a short trace.
    const double doubt = 1 + (4 / root / std::sqrt(static_cast<double>(length)));
    const double chance = (largestOfNoise(lines) + chanceMargin) * doubt;
    const double most = chance * root / (static_cast<double>(sensorsNeeded(sigmas.size())) - 0.5);
    double sum = 0;
    for (const double sigma : sigmas) {
        sum += std::clamp(sigma, -most, most);
    }
    return (sum / root) - chance;
}

}  // namespace

Range Crossing::span() const {
    const auto [first, last] = std::ranges::minmax(picks, {}, &Pick::centre);
    return {first.centre - halfLength, last.centre + halfLength};
}

double Crossing::likeness() const {
    std::vector<double> all(picks.size());
    std::ranges::transform(picks, all.begin(), &Pick::likeness);
    std::ranges::sort(all, std::greater());
    all.resize(sensorsNeeded(picks.size()));
    return all.back();
}

Crossing Crossing::frontAlone() const {
    Crossing result{.moveout = moveout, .halfLength = front.length() / 2, .picks = picks};
    for (Pick& pick : result.picks) {
        pick.clear.to = pick.centre + front.to;
        pick.centre += std::midpoint(front.from, front.to);
    }
    return result;
}

Passage::Passage(const Traces& traces, std::vector<double> places, Range range)
    : traces_(traces), places_(std::move(places)), first_(range.from) {
    constexpr double oneSided = 0.7;
    std::vector<double> sides;
    for (const Trace& trace : traces.sensors) {
        gather_.emplace_back(trace.values.begin() + std::lround(range.from),
                             trace.values.begin() + std::lround(range.to) + 1);
        sides.push_back(lopsidedness(gather_.back()));
    }
    const auto count =
        std::ranges::count_if(sides, [](double side) { return std::abs(side) > oneSided; });
    for (std::size_t i = 0; i < gather_.size(); ++i) {
        signs_.push_back(3 * count >= 2 * std::ssize(sides) && sides[i] < 0 ? -1 : 1);
        std::ranges::for_each(gather_[i], [sign = signs_[i]](float& value) { value *= sign; });
    }
}

Gather Passage::quietened() const {
    Gather result = gather_;
    for (std::size_t i = 0; i < result.size(); ++i) {
        const double knee = std::pow(2 * traces_.sensors[i].noise, 2);
        for (float& value : result[i]) {
            const double power = double{value} * value;
            value *= static_cast<float>(power / (power + knee));
        }
    }
    return result;
}

Passage::Beam Passage::beamAlong(double moveout, double reach) const {
    Beam beam{.moveout = moveout, .values = std::vector<float>(gather_.front().size())};
    double variance = 0;
    for (std::size_t i = 0; i < gather_.size(); ++i) {
        const double noise = traces_.sensors[i].noise;
        const auto weight =
            static_cast<float>(1 / std::sqrt(energyOf(gather_[i]) + (noise * noise)));
        beam.weights.push_back(weight);
        variance += std::pow(weight * noise, 2);
        const double shift = moveout * (places_[i] - 0.5);
        for (std::size_t k = 0; k < beam.values.size(); ++k) {
            beam.values[k] += weight * valueAt(gather_[i], static_cast<double>(k) + shift);
        }
    }
    const auto magnitude = [](float value) { return std::abs(value); };
    beam.peak = std::ranges::max_element(beam.values, {}, magnitude) - beam.values.begin();
    beam.extent = extentAround(beam.values, beam.peak, std::sqrt(variance), reach);
    return beam;
}

Crossing Passage::strongestAlong(double moveout, double reach) const {
    const Beam beam = beamAlong(moveout, reach);
    Crossing crossing = pickAlong(beam, true);
    // A wave whose phase slips along the array is not a row of reversed sensors.
    std::size_t reversed = 0;
    for (std::size_t i = 0; i < gather_.size(); ++i) {
        const Pick& pick = crossing.picks[i];
        const bool isSeen = std::abs(pick.amplitude) > trustedSigmas * traces_.sensors[i].noise;
        reversed += isSeen && pick.amplitude * signs_[i] * beam.values[beam.peak] < 0 ? 1 : 0;
    }
    return reversed > 1 && 5 * reversed > gather_.size() ? pickAlong(beam, false) : crossing;
}

Crossing Passage::pickAlong(const Beam& beam, bool mayReverse) const {
    const Range extent = beam.extent;
    const double centre = std::midpoint(extent.from, extent.to);
    const Range front = frontOf(beam.values, extent);
    Crossing crossing{.moveout = beam.moveout,
                      .halfLength = extent.length() / 2,
                      .peakOffset = parabolicPeak(beam.values, beam.peak).position - centre,
                      .front = {front.from - centre, front.to - centre}};
    const double sharpest = sharpestIn(beam.values, extent);
    const double bend = std::copysign(1, curvatureAt(beam.values, sharpest));
    std::vector<double> sigmas;
    std::vector<double> heights;
    for (std::size_t i = 0; i < gather_.size(); ++i) {
        const Trace& trace = traces_.sensors[i];
        const double shift = beam.moveout * (places_[i] - 0.5);
        std::vector<float> others(std::lround(extent.length()) + 1);
        for (std::size_t k = 0; k < others.size(); ++k) {
            const double index = extent.from + static_cast<double>(k);
            others[k] = valueAt(beam.values, index) -
                        (beam.weights[i] * valueAt(gather_[i], index + shift));
        }
        const auto sigmasAt = [&](double lag) {
            return bend * curvatureAt(gather_[i], sharpest + shift + lag) / trace.curvatureNoise;
        };
        Match match = bestMatch(gather_[i], extent.from + shift, others, mayReverse);
        sigmas.push_back(std::copysign(1, match.gain) * sigmasAt(match.lag));
        if (sigmas.back() < trustedSigmas) {
            match = matchAt(gather_[i], extent.from + shift, others, 0);
            sigmas.back() = sigmasAt(0);
        }
        sigmas.back() = sigmasByRank(gather_[i], trace.curvatureNoise, sigmas.back());
        const double amplitude = match.gain * others[beam.peak - std::lround(extent.from)];
        const double peak = std::max(trace.peak, trace.noise);
        heights.push_back(std::abs(amplitude) / peak);
        crossing.energy += std::pow(match.gain / peak, 2) * energyOf(others);
        crossing.picks.push_back({.centre = first_ + centre + shift + match.lag,
                                  .amplitude = signs_[i] * amplitude,
                                  .likeness = match.likeness});
    }
    crossing.surplus = surplusOf(sigmas, beam.values.size());
    crossing.height = median(std::move(heights));
    return crossing;
}

void Passage::remove(const Crossing& crossing) {
    const double reach = crossing.halfLength + (swingValues / 2);
    for (std::size_t i = 0; i < gather_.size(); ++i) {
        const auto at = [&](double index) {
            return gather_[i].begin() + std::clamp<std::ptrdiff_t>(std::lround(index - first_), 0,
                                                                   std::ssize(gather_[i]));
        };
        const double centre = crossing.picks[i].centre;
        std::fill(at(centre - reach), at(centre + reach + 1), 0);
    }
}

}  // namespace tactus::sensors
