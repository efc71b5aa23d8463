#include "analysis/sound/impulses/bands.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>

#include "analysis/core/statistics.h"

namespace tactus::sound {
namespace {

// Envelopes are sampled in steps of a fraction of the ringing time.
constexpr int stepsPerRinging = 8;
constexpr int kernelSteps = 4 * stepsPerRinging;
constexpr int noiseSteps = 30 * stepsPerRinging;
constexpr int lateSteps = 20 * stepsPerRinging;
/// The band must be this many times the noise's amplitude, or its phase means nothing.
constexpr double leastBandSnr = 4;
constexpr double lateLimitRingings = 2;
/// A band has arrived at the first share of its level, and is absent below the second. An echo
/// within the ringing time seldom takes that much away.
constexpr double arrivedLevel = 0.55;
constexpr double absentLevel = 0.4;

/// The complex amplitude of a band around an arrival, which is step 0.
class BandEnvelope {
public:
    BandEnvelope(const Resampler& audio, double arrival, double centre, double step)
        : baseband_(noiseSteps + lateSteps + (2 * kernelSteps) + 1) {
        const double start = -(noiseSteps + kernelSteps + 0.5) * step;
        const double samplesPerStep = step * audio.rate();
        const std::vector<float> samples = audio.read(
            arrival + start,
            static_cast<std::size_t>(static_cast<double>(baseband_.size()) * samplesPerStep));
        const double radians = -2 * std::numbers::pi * centre;
        const std::complex<double> turn = std::polar(1.0, radians / audio.rate());
        std::complex<double> carrier = std::polar(1.0, radians * start);
        for (std::size_t i = 0; i < samples.size(); ++i, carrier *= turn) {
            baseband_[static_cast<std::size_t>(static_cast<double>(i) / samplesPerStep)] +=
                carrier * static_cast<double>(samples[i]);
        }
        for (int k = -kernelSteps; k <= kernelSteps; ++k) {
            kernel_.push_back(std::exp(-0.5 * k * k / (stepsPerRinging * stepsPerRinging)));
        }
    }

    [[nodiscard]] std::complex<double> at(int step) const {
        return std::inner_product(kernel_.begin(), kernel_.end(),
                                  baseband_.begin() + noiseSteps + step, std::complex<double>());
    }

    [[nodiscard]] double noise() const {
        double squares = 0;
        double count = 0;
        for (int step = -noiseSteps; step < -kernelSteps; step += stepsPerRinging, ++count) {
            squares += std::norm(at(step));
        }
        return std::sqrt(squares / count);
    }

    /// The first step at which the amplitude reaches `level`, or `missing`.
    [[nodiscard]] double firstReaching(double level) const {
        for (int step = -kernelSteps; step <= lateSteps; ++step) {
            if (std::abs(at(step)) >= level) {
                return step;
            }
        }
        return missing;
    }

private:
    std::vector<std::complex<double>> baseband_;
    std::vector<double> kernel_;
};

BandMeasurement measureBand(const Recordings& recordings, const SharedSound& sound, double centre,
                            double width) {
    const double ringing = ringingSeconds(width);
    const double step = ringing / stepsPerRinging;
    BandMeasurement band{centre, lateLimitRingings * ringing,
                         std::vector<BandMeasurement::Arrival>(recordings.size())};
    std::vector<std::pair<std::size_t, BandEnvelope>> envelopes;
    std::vector<double> levels(recordings.size(), missing);
    for (const std::size_t i : sound.delays.members()) {
        if (centre + width < recordings[i].fine.topFrequency()) {
            envelopes.emplace_back(
                i, BandEnvelope(recordings[i].fine, sound.delays.arrivals()[i], centre, step));
            levels[i] = std::abs(envelopes.back().second.at(0)) / sound.hearings[i].gain;
        }
    }
    for (const auto& [i, envelope] : envelopes) {
        std::vector<double> others = levels;
        others[i] = missing;
        const double due = median(others) * sound.hearings[i].gain;
        if (due > leastBandSnr * envelope.noise()) {
            band.arrivals[i] = {
                .phase = std::arg(envelope.at(0) * static_cast<double>(sound.hearings[i].polarity)),
                .lateBy = step * envelope.firstReaching(arrivedLevel * due),
                .level = std::abs(envelope.at(0)) / due};
        }
    }
    std::vector<double> times;
    std::ranges::transform(band.arrivals, std::back_inserter(times),
                           &BandMeasurement::Arrival::lateBy);
    const double usual = std::min(0.0, median(times));
    for (BandMeasurement::Arrival& arrival : band.arrivals) {
        arrival.lateBy -= usual;
    }
    return band;
}

}  // namespace

double BandMeasurement::refinement(std::size_t i, std::size_t j) const {
    constexpr double turn = 2 * std::numbers::pi;
    return std::remainder(arrivals[i].phase - arrivals[j].phase, turn) / (turn * centre);
}

double BandMeasurement::agreement() const {
    double squares = 0;
    double count = 0;
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (!std::isnan(refinement(i, j))) {
                squares += std::pow(refinement(i, j), 2);
                ++count;
            }
        }
    }
    return count > 0 ? std::sqrt(squares / count) : missing;
}

bool BandMeasurement::isDisplaced(std::size_t i) const {
    return arrivals[i].lateBy > lateLimit && arrivals[i].level < absentLevel;
}

std::vector<BandMeasurement> measureBands(const Recordings& recordings, const SharedSound& sound,
                                          const BandSettings& settings) {
    std::vector<BandMeasurement> bands;
    bands.reserve(settings.centres.size());
    for (const double centre : settings.centres) {
        bands.push_back(measureBand(recordings, sound, centre, settings.width));
    }
    return bands;
}

double ringingSeconds(double bandWidth) {
    return std::sqrt(std::numbers::ln2) / (std::numbers::pi * bandWidth);
}

}  // namespace tactus::sound
