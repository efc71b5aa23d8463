#include "analysis/sound/waveform/delay_meter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/correlation.h"
#include "analysis/core/filters.h"
#include "analysis/sound/clock.h"

namespace tactus::sound {
namespace {

constexpr double lowestTrackedHz = 150;
constexpr double weightBandHz = 250;
/// Every band keeps this share of the best band's weight, since the sound may change.
constexpr float leastBandWeight = 0.1F;
constexpr std::size_t windowUpsampling = 2;

/// A peak counts from this many times the noise: fewer suffice close to the expected lag.
constexpr double sharpnessAnywhere = 5.5;
constexpr double sharpnessAsExpected = 3.5;
constexpr double asExpectedSeconds = 0.15e-3;
/// The expected peak is kept while it has this share of the highest, which may be an echo.
constexpr double expectedPeakShare = 0.6;
/// The expected lag moves once two windows in a row agree this well.
constexpr double agreeingSeconds = 1e-3;
constexpr int missesBeforeGivingUp = 8;

}  // namespace

DelayMeter::DelayMeter(const Recording& a, const Recording& b, const Anchor& anchor,
                       double windowSeconds)
    : a_(a),
      b_(b),
      anchor_(anchor),
      size_(fastFftSize(a.coarse.samplesIn(windowSeconds))),
      window_(a.coarse.samplesIn(windowSeconds), 1.0F),
      weights_((size_ / 2) + 1) {
    // Abrupt ends would be the same click in both windows.
    taperEnds(window_, window_.size() / 8);
    const double binHz = a.coarse.rate() / static_cast<double>(size_);
    const double topHz = std::min(a.coarse.topFrequency(), b.coarse.topFrequency());
    std::fill(weights_.begin() + std::lround(lowestTrackedHz / binHz),
              weights_.begin() + std::lround(topHz / binHz), 1.0F);
}

Spectrum<float> DelayMeter::phasors(double time, double lag) const {
    const double half = static_cast<double>(window_.size()) / a_.coarse.rate() / 2;
    const auto spectrumOf = [&](const Recording& recording, double middle, double pace) {
        std::vector<float> samples =
            recording.coarse.read(middle - (half * pace), window_.size(), pace);
        std::ranges::transform(samples, window_, samples.begin(), std::multiplies{});
        return fft(std::move(samples), size_);
    };
    Spectrum<float> cross =
        crossSpectrum(spectrumOf(a_, time, 1), spectrumOf(b_, time + lag, anchor_.pace));
    const auto polarity = static_cast<float>(anchor_.polarity);
    for (std::size_t bin = 0; bin < cross.size(); ++bin) {
        const float power = (cross[bin].real() * cross[bin].real()) +
                            (cross[bin].imag() * cross[bin].imag()) +
                            std::numeric_limits<float>::min();
        cross[bin] *= polarity * weights_[bin] / std::sqrt(power);
    }
    return cross;
}

void DelayMeter::favourCoherentBands() {
    const double seconds = static_cast<double>(window_.size()) / a_.coarse.rate();
    const std::size_t binsPerBand = std::lround(weightBandHz * seconds);
    Spectrum<float> sums((weights_.size() / binsPerBand) + 1);
    for (int i = 0; i < static_cast<int>(anchor_.stretch.length() / seconds); ++i) {
        const double time = anchor_.stretch.from + ((i + 0.5) * seconds);
        const Spectrum<float> cross =
            phasors(time, anchor_.lag + ((anchor_.pace - 1) * (time - middleOf(anchor_.stretch))));
        for (std::size_t bin = 0; bin < cross.size(); ++bin) {
            sums[bin / binsPerBand] += cross[bin];
        }
    }
    const float best = std::ranges::max(sums, {}, [](auto sum) { return sum.real(); }).real();
    for (std::size_t bin = 0; bin < weights_.size() && best > 0; ++bin) {
        weights_[bin] *= std::max(leastBandWeight, sums[bin / binsPerBand].real() / best);
    }
}

std::optional<DelayPoint> DelayMeter::measure(double time, double expectedLag) const {
    const double lagRate = static_cast<double>(windowUpsampling) * a_.coarse.rate();
    const std::ptrdiff_t reach = std::min<std::ptrdiff_t>(
        std::lround(windowReach * lagRate), windowUpsampling * std::ssize(window_) / 3);
    const std::vector<float> circular =
        inverseFft(phasors(time, expectedLag), windowUpsampling * size_);
    std::vector<float> curve(circular.end() - reach, circular.end());
    curve.insert(curve.end(), circular.begin(), circular.begin() + reach + 1);
    const double noise =
        std::sqrt(std::transform_reduce(curve.begin(), curve.end(), curve.begin(), 0.0F) /
                  static_cast<double>(curve.size()));

    const std::ptrdiff_t near = std::lround(asExpectedSeconds * lagRate) + 1;
    const auto expected =
        std::max_element(curve.begin() + reach - near, curve.begin() + reach + near + 1);
    const auto highest = std::ranges::max_element(curve);
    const bool asExpected = *expected > sharpnessAsExpected * noise &&
                            *expected >= expectedPeakShare * *highest &&
                            *expected >= std::max(expected[-1], expected[1]);
    if (!asExpected && *highest <= sharpnessAnywhere * noise) {
        return std::nullopt;
    }
    const auto top = static_cast<std::size_t>((asExpected ? expected : highest) - curve.begin());
    const Peak peak = parabolicPeak(curve, top);
    const double perfect =
        2 * std::reduce(weights_.begin(), weights_.end()) / static_cast<double>(circular.size());
    return DelayPoint{.time = time,
                      .lag = expectedLag + ((peak.position - static_cast<double>(reach)) / lagRate),
                      .sigma = peakWidth(curve, top) * noise / peak.height / lagRate,
                      .coherence = peak.height / perfect};
}

Range DelayMeter::measurableAt(double lag) const {
    const double half = static_cast<double>(window_.size()) / a_.coarse.rate() / 2;
    return intersection({half, a_.duration() - half}, {half - lag, b_.duration() - half - lag});
}

std::vector<DelayPoint> DelayMeter::follow(double spacing,
                                           const std::function<bool(double)>& isExplained,
                                           const Progress& progress) const {
    const auto carried = [&](const DelayPoint& point, double time) {
        return point.lag + ((anchor_.pace - 1) * (time - point.time));
    };
    const DelayPoint start{.time = middleOf(anchor_.stretch), .lag = anchor_.lag};
    std::vector<DelayPoint> points;
    for (const int direction : {-1, 1}) {
        DelayPoint trusted = start;
        DelayPoint latest = start;
        int misses = 0;
        for (auto i = std::lround(start.time / spacing) - (direction < 0 ? 1 : 0);
             misses < missesBeforeGivingUp; i += direction) {
            progress.check();
            const double time = (static_cast<double>(i) + 0.5) * spacing;
            const double expected = carried(trusted, time);
            if (!measurableAt(expected).contains(time)) {
                break;
            }
            const std::optional<DelayPoint> point = measure(time, expected);
            if (!point) {
                misses = isExplained(time) ? misses + 1 : 0;
                continue;
            }
            if (std::abs(point->lag - carried(latest, time)) < agreeingSeconds) {
                trusted = *point;
                misses = 0;
            }
            latest = points.emplace_back(*point);
        }
    }
    std::ranges::sort(points, {}, &DelayPoint::time);
    return points;
}

}  // namespace tactus::sound
