#include "analysis/sound/impulses/snippet.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/core/correlation.h"
#include "analysis/core/filters.h"
#include "analysis/sound/waveform/meter.h"

namespace tactus::sound {
namespace {

constexpr double snippetSeconds = 0.004;
constexpr double snippetLeadSeconds = 0.0015;
constexpr std::size_t noiseSnippets = 8;
/// Clipping and lossy coding add noise about this far below the strongest frequency.
constexpr float distortionShare = 3e-4F;
/// Echoes and microphones turn each phase by about this variance, in rad², whatever the noise.
constexpr float phaseFloor = 0.003F;
/// How closely the peak of a pair can be read, whatever the noise: the microphones' own phase.
constexpr double microphonePhaseSeconds = 0.4e-6;
/// Likeness rests on this much clear sound. Unrelated impulses exceed a likeness r with a chance
/// that falls as 1 − r² to a power of one for each kilohertz of it.
constexpr double comparedBreadthHz = 3500;
/// The odds are even at the first likeness. None counts for more than the second, since one
/// source may make the same sound twice.
constexpr Range tellingLikeness{0.7, 0.985};

float powerOf(std::complex<float> bin) {
    return (bin.real() * bin.real()) + (bin.imag() * bin.imag());
}

std::vector<float> movingMean(const std::vector<float>& values, std::size_t reach) {
    std::vector<float> means;
    means.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t from = i - std::min(i, reach);
        const std::size_t to = std::min(values.size(), i + reach + 1);
        means.push_back(std::reduce(values.data() + from, values.data() + to) /
                        static_cast<float>(to - from));
    }
    return means;
}

double binHzOf(const Snippet& snippet) {
    return snippet.rate / 2 / static_cast<double>(snippet.power.size() - 1);
}

/// Two independent bins to either side.
std::size_t smoothingBinsOf(const Snippet& snippet) {
    return std::lround(2 / snippet.seconds / binHzOf(snippet));
}

Peak strongestPeak(const CorrelationCurve& curve) {
    const auto top =
        std::ranges::max_element(curve.values, {}, [](double value) { return std::abs(value); });
    const Peak peak = parabolicPeak(curve.values, top - curve.values.begin());
    return {curve.firstLag + (peak.position * curve.step), peak.height};
}

/// Each bin's phase difference, weighted by its inverse variance where both snippets are trusted.
Phasors weightedPhases(const Snippet& a, const Snippet& b, const Likeness& likeness) {
    const double radians = 2 * std::numbers::pi * binHzOf(a) * likeness.shift;
    Phasors phasors{crossSpectrum(a.whitened, b.whitened)};
    std::vector<float> misses;
    for (std::size_t bin = 0; bin < phasors.bins.size(); ++bin) {
        phasors.bins[bin] /= std::sqrt(powerOf(phasors.bins[bin]) + 1e-30F);
        const auto due = std::polar(1.0F, static_cast<float>(-radians * static_cast<double>(bin)));
        misses.push_back(
            powerOf(phasors.bins[bin] - (static_cast<float>(likeness.polarity) * due)));
    }
    // Echoes, clipping and a codec's made-up noise all show as phases that miss.
    misses = movingMean(misses, 2 * smoothingBinsOf(a));
    for (std::size_t bin = 0; bin < misses.size(); ++bin) {
        const float noise = ((a.noise[bin] / powerOf(a.whitened[bin])) +
                             (b.noise[bin] / powerOf(b.whitened[bin]))) /
                            2;
        const float trust = a.trust[bin] * b.trust[bin];
        const float weight =
            trust > 0 ? trust / (std::max(noise, misses[bin] * misses[bin]) + phaseFloor) : 0;
        phasors.bins[bin] *= weight;
        phasors.weight += weight;
    }
    return phasors;
}

CorrelationCurve curveBetween(const Snippet& a, const Snippet& b, const Phasors& phasors) {
    Phasors padded = phasors;
    padded.bins.resize((2 * phasors.bins.size()) - 1);
    CorrelationCurve curve = curveOf(padded, 2 * a.rate, snippetSeconds / 2);
    curve.firstLag += b.time - a.time;
    return curve;
}

}  // namespace

double Snippet::breadth() const {
    return std::reduce(trust.begin(), trust.end()) * binHzOf(*this);
}

Snippet cutSnippet(const Recording& recording, double onset) {
    const Resampler& audio = recording.fine;
    // Below 12 kHz the snippet grows, so that it holds enough samples.
    const double stretch = std::max(1.0, 12e3 / audio.rate());
    const std::size_t length = audio.samplesIn(stretch * snippetSeconds);
    const std::size_t size = fastFftSize(2 * length);
    // One snippet's length is left out between the noise and the sound.
    const std::size_t before = (noiseSnippets + 1) * length;
    const std::vector<float> samples =
        preEmphasised(audio.read(onset - (stretch * snippetLeadSeconds) -
                                     (static_cast<double>(before) / audio.rate()),
                                 before + length),
                      audio.rate());
    const auto spectrumAt = [&](std::size_t first) {
        std::vector<float> part(samples.data() + first, samples.data() + first + length);
        taperEnds(part, length / 4);
        return fft(std::move(part), size);
    };

    Snippet snippet{.time = onset,
                    .seconds = stretch * snippetSeconds,
                    .rate = static_cast<double>(audio.rate()),
                    .whitened = spectrumAt(before)};
    std::ranges::transform(snippet.whitened, std::back_inserter(snippet.power), powerOf);
    snippet.noise.resize(snippet.power.size());
    for (std::size_t i = 0; i < noiseSnippets; ++i) {
        std::ranges::transform(
            snippet.noise, spectrumAt(i * length), snippet.noise.begin(),
            [](float sum, auto bin) { return sum + (powerOf(bin) / noiseSnippets); });
    }
    const double binHz = snippet.rate / static_cast<double>(size);
    const std::size_t reach = smoothingBinsOf(snippet);
    snippet.power = movingMean(snippet.power, reach);
    snippet.noise = movingMean(snippet.noise, reach);
    const float distortion =
        (distortionShare * std::ranges::max(snippet.power)) + std::numeric_limits<float>::min();
    double clearance = 0;
    for (std::size_t bin = 0; bin < snippet.power.size(); ++bin) {
        const float power = std::max(snippet.power[bin], distortion);
        const float noise = (snippet.noise[bin] + distortion) / power;
        // Noise alone reaches three times its mean in a smoothed bin.
        const float clear = std::max(0.0F, 1 - (3 * noise));
        const bool intact = bin > 0 && static_cast<double>(bin) * binHz < audio.topFrequency();
        snippet.whitened[bin] /= std::sqrt(power);
        snippet.power[bin] = power;
        snippet.noise[bin] = noise;
        snippet.trust.push_back(intact ? clear * clear : 0);
        clearance = std::max(clearance, 1.0 / noise);
    }
    snippet.snrDb = 10 * std::log10(clearance);
    return snippet;
}

Likeness likenessOf(const Snippet& a, const Snippet& b) {
    Spectrum<float> cross = crossSpectrum(a.whitened, b.whitened);
    std::array<float, 2> energy{};
    std::array<float, 2> noise{};
    double breadth = 0;
    for (std::size_t bin = 0; bin < cross.size(); ++bin) {
        const float trust = breadth < comparedBreadthHz ? a.trust[bin] * b.trust[bin] : 0;
        cross[bin] *= trust;
        breadth += trust * binHzOf(a);
        energy[0] += trust * powerOf(a.whitened[bin]);
        energy[1] += trust * powerOf(b.whitened[bin]);
        noise[0] += trust * a.noise[bin];
        noise[1] += trust * b.noise[bin];
    }
    if (energy[0] <= noise[0] || energy[1] <= noise[1]) {
        return {};
    }
    const Peak peak = strongestPeak(
        curveOf({std::move(cross), std::sqrt(energy[0] * energy[1])}, a.rate, snippetSeconds / 2));
    const auto misfit = [](double likeness) {
        return 1 - std::pow(std::min(likeness, tellingLikeness.to), 2);
    };
    return {.shift = peak.position,
            .value = std::min(1.0, std::abs(peak.height)),
            .ceiling = std::sqrt((1 - (noise[0] / energy[0])) * (1 - (noise[1] / energy[1]))),
            .polarity = peak.height < 0 ? -1 : 1,
            .logOdds = breadth / 1e3 *
                       std::log(misfit(tellingLikeness.from) / misfit(std::abs(peak.height)))};
}

double gainOver(const Snippet& a, const Snippet& b) {
    double sum = 0;
    double total = 0;
    for (std::size_t bin = 0; bin < a.power.size(); ++bin) {
        const double trust = a.trust[bin] * b.trust[bin];
        sum += trust * std::log(b.power[bin] / a.power[bin]);
        total += trust;
    }
    return std::exp(sum / total / 2);
}

CorrelationCurve correlateSnippets(const Snippet& a, const Snippet& b) {
    return curveBetween(a, b, weightedPhases(a, b, likenessOf(a, b)));
}

PairDelay delayBetween(const Snippet& a, const Snippet& b) {
    const Likeness likeness = likenessOf(a, b);
    const Phasors phasors = weightedPhases(a, b, likeness);
    const double binRadians = 2 * std::numbers::pi * binHzOf(a);
    double information = 0;
    for (std::size_t bin = 0; bin < phasors.bins.size(); ++bin) {
        information +=
            std::abs(phasors.bins[bin]) * std::pow(binRadians * static_cast<double>(bin), 2);
    }
    if (information == 0) {
        return {b.time - a.time, onsetSigma, 0};
    }
    // Padding and the taper make about three bins out of each independent one.
    return {.dt = strongestPeak(curveBetween(a, b, phasors)).position,
            .sigma = likeness.isConvincing()
                         ? std::hypot(std::sqrt(3 / information), microphonePhaseSeconds)
                         : onsetSigma,
            .coherence = likeness.value};
}

double findSoundIn(const Recording& other, Range range, const Recording& recording, double onset) {
    const Resampler& audio = recording.fine;
    const double templateSeconds = 2 * snippetSeconds;
    const auto emphasised = [](const Resampler& from, double start, double seconds) {
        return preEmphasised(from.read(start - snippetLeadSeconds, from.samplesIn(seconds)),
                             from.rate());
    };
    const std::vector<float> sound = emphasised(audio, onset, templateSeconds);
    const std::vector<float> correlation = crossCorrelation(
        sound, emphasised(other.fine, range.from, range.length() + templateSeconds));
    const auto first = correlation.begin() + (std::ssize(sound) - 1);
    const auto best = std::ranges::max_element(first, correlation.end(), {},
                                               [](float value) { return std::abs(value); });
    return range.from + (static_cast<double>(best - first) / audio.rate());
}

}  // namespace tactus::sound
