#include "analysis/sound/waveform/rough_lags.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/correlation.h"
#include "analysis/sound/clock.h"
#include "analysis/sound/waveform/levelling.h"

namespace tactus::sound {
namespace {

constexpr auto probeFrames = static_cast<std::size_t>(probeSeconds * frameRate);
constexpr std::size_t largestSearchBlock = 8192;
/// Added to the energy under the probe, as a share of its own, so that silence scores nothing.
constexpr double silenceGuard = 0.05;
constexpr std::size_t mostEnvelopeLags = 5;
constexpr std::size_t mostWaveformLags = 2;
constexpr float nearlyAsGood = 0.7F;
/// Lags closer than this are one candidate, because its check searches that far.
constexpr double distinctLagSeconds = 0.04;
constexpr double longestWaveformSearchSeconds = 30;

/// `scores[k]` belongs to the lag `firstLag` + k / `rate`.
std::vector<RoughLag> highestScores(std::vector<float> scores, double firstLag, double rate,
                                    std::size_t most) {
    const double rms =
        std::sqrt(std::transform_reduce(scores.begin(), scores.end(), scores.begin(), 0.0) /
                  static_cast<double>(scores.size()));
    const auto reach = static_cast<std::ptrdiff_t>(distinctLagSeconds * rate);
    const float least = nearlyAsGood * std::ranges::max(scores);
    std::vector<RoughLag> lags;
    while (lags.size() < most) {
        const std::ptrdiff_t best = std::ranges::max_element(scores) - scores.begin();
        if (scores[best] <= least) {
            break;
        }
        lags.push_back({firstLag + (static_cast<double>(best) / rate), scores[best] / rms});
        std::fill(scores.begin() + std::max<std::ptrdiff_t>(0, best - reach),
                  scores.begin() + std::min(std::ssize(scores), best + reach + 1), 0.0F);
    }
    return lags;
}

std::vector<float> envelopePart(const std::vector<std::int8_t>& envelope, std::ptrdiff_t first,
                                std::size_t count) {
    std::vector<float> part(count);
    const std::ptrdiff_t end = std::min(std::ssize(envelope), first + std::ssize(part));
    for (std::ptrdiff_t frame = std::max<std::ptrdiff_t>(0, first); frame < end; ++frame) {
        part[frame - first] = envelope[frame];
    }
    return part;
}

std::ptrdiff_t frameAt(double time) {
    return std::lround(time * frameRate);
}

std::vector<float> envelopeProducts(const Recording& a, const Recording& b, Range stretch,
                                    double lag) {
    std::vector<float> products(std::max<std::ptrdiff_t>(0, frameAt(stretch.length())));
    for (std::size_t band = 0; band < envelopeBands; ++band) {
        const auto inA = envelopePart(a.envelopes[band], frameAt(stretch.from), products.size());
        const auto inB =
            envelopePart(b.envelopes[band], frameAt(stretch.from + lag), products.size());
        for (std::size_t i = 0; i < products.size(); ++i) {
            products[i] += inA[i] * inB[i];
        }
    }
    return products;
}

}  // namespace

// Positions count from one probe before the recording, so that a probe may hang over its start.
EnvelopeSearch::EnvelopeSearch(const Recording& b)
    : size_(std::min(largestSearchBlock, fastFftSize(b.frames() + (2 * probeFrames)))),
      energy_(b.frames() + (2 * probeFrames) + 1) {
    for (std::size_t first = 0; first < b.frames() + probeFrames; first += size_ - probeFrames) {
        BandSpectra& block = blocks_.emplace_back();
        for (std::size_t band = 0; band < envelopeBands; ++band) {
            block[band] = fft(envelopePart(b.envelopes[band],
                                           static_cast<std::ptrdiff_t>(first - probeFrames), size_),
                              size_);
        }
    }
    for (const auto& envelope : b.envelopes) {
        for (std::size_t frame = 0; frame < envelope.size(); ++frame) {
            energy_[probeFrames + frame + 1] += envelope[frame] * envelope[frame];
        }
    }
    std::partial_sum(energy_.begin(), energy_.end(), energy_.begin());
}

std::vector<RoughLag> EnvelopeSearch::find(const Recording& a, Range stretch) const {
    const std::size_t count = std::min<std::size_t>(probeFrames, frameAt(stretch.length()));
    BandSpectra probe;
    double probeEnergy = 0;
    for (std::size_t band = 0; band < envelopeBands; ++band) {
        std::vector<float> part = envelopePart(a.envelopes[band], frameAt(stretch.from), count);
        probeEnergy += std::transform_reduce(part.begin(), part.end(), part.begin(), 0.0);
        probe[band] = fft(std::move(part), size_);
    }
    if (probeEnergy == 0) {
        return {};
    }
    std::vector<float> scores;
    for (const BandSpectra& block : blocks_) {
        Spectrum<float> sum(block[0].size());
        for (std::size_t band = 0; band < envelopeBands; ++band) {
            std::ranges::transform(sum, crossSpectrum(probe[band], block[band]), sum.begin(),
                                   std::plus{});
        }
        const std::vector<float> correlation = inverseFft(std::move(sum), size_);
        scores.insert(scores.end(), correlation.begin(), correlation.end() - probeFrames);
    }
    scores.resize(energy_.size() - probeFrames - 1);
    for (std::size_t k = 0; k < scores.size(); ++k) {
        scores[k] /= std::sqrt(
            static_cast<float>(energy_[k + count] - energy_[k] + (silenceGuard * probeEnergy)));
    }
    const double firstLag =
        -probeSeconds - (static_cast<double>(frameAt(stretch.from)) / frameRate);
    return highestScores(std::move(scores), firstLag, frameRate, mostEnvelopeLags);
}

std::vector<RoughLag> waveformLags(const Recording& a, const Recording& b) {
    if (a.levelled.empty() || b.levelled.empty() ||
        a.duration() + b.duration() > 2 * longestWaveformSearchSeconds) {
        return {};
    }
    std::vector<float> scores = crossCorrelation(a.levelled, b.levelled);
    for (float& score : scores) {
        score = std::abs(score);
    }
    const double rate = a.coarse.rate();
    std::vector<RoughLag> lags =
        highestScores(std::move(scores), (1 - static_cast<double>(a.levelled.size())) / rate, rate,
                      mostWaveformLags);
    for (RoughLag& lag : lags) {
        lag.prominence = 0;
    }
    return lags;
}

Range bestAgreement(const Recording& a, const Recording& b, Range stretch, double lag,
                    double seconds) {
    const Range shared = intersection(stretch, {-lag, b.duration() - lag});
    if (shared.length() <= seconds) {
        return shared;
    }
    const std::vector<float> products = envelopeProducts(a, b, shared, lag);
    const std::size_t count = products.size();
    std::vector<double> sums{0};
    std::inclusive_scan(products.begin(), products.end(), std::back_inserter(sums), std::plus{},
                        0.0);
    const std::size_t span = frameAt(seconds);
    std::size_t best = 0;
    for (std::size_t first = 0; first + span <= count; ++first) {
        best = sums[first + span] - sums[first] > sums[best + span] - sums[best] ? first : best;
    }
    const double from = shared.from + (static_cast<double>(best) / frameRate);
    return {from, from + seconds};
}

double envelopeSignificance(const Recording& a, const Recording& b, Range stretch, double lag) {
    constexpr std::size_t syllableFrames = 25;
    return selfNormalisedSum(envelopeProducts(a, b, stretch, lag), syllableFrames);
}

}  // namespace tactus::sound
