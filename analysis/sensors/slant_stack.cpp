#include "analysis/sensors/slant_stack.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/sensors/traces.h"

namespace tactus::sensors {
namespace {

/// A signal repeats when it correlates this well with itself a period later.
constexpr double repeatingCorrelation = 0.6;
/// Fewer periods than this are just some pulses.
constexpr double fewestPeriods = 2.5;

Spectrum<float> unitSpectrum(std::vector<float> values, std::size_t size) {
    const double energy = energyOf(values);
    const auto scale = static_cast<float>(energy > 0 ? 1 / std::sqrt(energy) : 0);
    for (float& value : values) {
        value *= scale;
    }
    return fft(std::move(values), size);
}

/// Neighbours, which are most alike, and ever fewer of the distant pairs, which time best.
std::vector<std::pair<std::size_t, std::size_t>> pairsToCompare(const std::vector<double>& places) {
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t sensor) { return places[sensor]; });
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t apart = 1; apart < order.size(); apart += (apart + 1) / 2) {
        for (std::size_t i = apart; i < order.size(); ++i) {
            pairs.emplace_back(order[i - apart], order[i]);
        }
    }
    return pairs;
}

bool lastsThroughout(const Gather& gather, double period) {
    const auto length = static_cast<std::size_t>(std::ceil(period));
    const auto lasts = [&](const std::vector<float>& values) {
        const std::span all(values);
        const double usual = energyOf(all) * period / static_cast<double>(all.size());
        return std::min(energyOf(all.first(length)), energyOf(all.last(length))) > usual / 4;
    };
    return 2 * std::ranges::count_if(gather, lasts) > std::ssize(gather);
}

}  // namespace

std::vector<Peak> SlantStack::peaks(Range allowed) const {
    std::vector<Peak> peaks;
    for (std::size_t i = 1; i + 1 < coherence.size(); ++i) {
        if (coherence[i] > std::max(0.0F, coherence[i - 1]) && coherence[i] >= coherence[i + 1]) {
            const Peak peak = parabolicPeak(coherence, i);
            if (allowed.contains(std::abs(moveoutAt(peak.position)))) {
                peaks.push_back({.position = moveoutAt(peak.position), .height = peak.height});
            }
        }
    }
    if (!peaks.empty()) {
        const double least = std::ranges::max(peaks, {}, &Peak::height).height / 2;
        std::erase_if(peaks, [least](const Peak& peak) { return peak.height < least; });
    }
    std::ranges::stable_sort(peaks, std::greater(), &Peak::height);
    return peaks;
}

SlantStack slantStack(const Gather& gather, const std::vector<double>& places, double reach,
                      std::optional<double> period, const Progress& progress) {
    const std::size_t length = gather.front().size();
    const std::size_t size = fastFftSize(2 * length);
    std::vector<Spectrum<float>> spectra;
    for (const std::vector<float>& values : gather) {
        progress.check();
        spectra.push_back(unitSpectrum(values, size));
    }
    const auto steps = static_cast<std::size_t>(std::ceil(reach / SlantStack::step));
    SlantStack stack{.firstMoveout = -SlantStack::step * static_cast<double>(steps),
                     .coherence = std::vector<float>((2 * steps) + 1)};
    std::vector<float> ofAnySign(stack.coherence.size());
    const auto pairs = pairsToCompare(places);
    for (const auto& [a, b] : pairs) {
        progress.check();
        std::vector<float> correlation = inverseFft(crossSpectrum(spectra[a], spectra[b]), size);
        std::ranges::rotate(correlation, correlation.begin() + (size / 2));
        const double zeroLag = static_cast<double>(size) / 2;
        for (std::size_t i = 0; i < stack.coherence.size(); ++i) {
            double lag = stack.moveoutAt(static_cast<double>(i)) * (places[b] - places[a]);
            double overlap = 1;
            if (period) {
                lag = std::remainder(lag, *period);
                overlap -= std::abs(lag) / static_cast<double>(length);
            }
            const float share = valueAt(correlation, zeroLag + lag) /
                                static_cast<float>(overlap * static_cast<double>(pairs.size()));
            stack.coherence[i] += share;
            ofAnySign[i] += std::abs(share);
        }
    }
    const std::size_t best = std::ranges::max_element(ofAnySign) - ofAnySign.begin();
    stack.bestOfAnySign = stack.moveoutAt(parabolicPeak(ofAnySign, best).position);
    return stack;
}

std::optional<double> periodOf(const Gather& gather) {
    const std::size_t length = gather.front().size();
    const std::size_t size = fastFftSize(2 * length);
    Spectrum<float> power((size / 2) + 1);
    for (std::vector<float> values : gather) {
        const float mean = std::reduce(values.begin(), values.end()) / static_cast<float>(length);
        std::ranges::for_each(values, [mean](float& value) { value -= mean; });
        const Spectrum<float> spectrum = unitSpectrum(std::move(values), size);
        for (std::size_t bin = 0; bin < power.size(); ++bin) {
            power[bin] += std::norm(spectrum[bin]) / static_cast<float>(gather.size());
        }
    }
    std::vector<float> likeness = inverseFft(std::move(power), size);
    likeness.resize(static_cast<std::size_t>(static_cast<double>(length) / fewestPeriods));
    for (std::size_t lag = 0; lag < likeness.size(); ++lag) {
        likeness[lag] /= 1 - (static_cast<float>(lag) / static_cast<float>(length));
    }
    const auto unlike = std::ranges::find_if(likeness, [](float value) { return value < 0; });
    const auto best = std::max_element(unlike, likeness.end());
    if (best == likeness.end() || *best < repeatingCorrelation) {
        return std::nullopt;
    }
    // The best lag may be any multiple of the period, and gives it the more exactly for that.
    auto first = std::find_if(unlike, best, [&](float value) { return value > 0.85F * *best; });
    first = std::is_sorted_until(first, best + 1) - 1;
    const double rough = parabolicPeak(likeness, first - likeness.begin()).position;
    const double multiple = parabolicPeak(likeness, best - likeness.begin()).position;
    const double period = multiple / std::round(multiple / rough);
    return lastsThroughout(gather, period) ? std::optional(period) : std::nullopt;
}

double energyOf(std::span<const float> values) {
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                 [](double value) { return value * value; });
}

}  // namespace tactus::sensors
