#include "analysis/sound/impulses/snippet.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/core/correlation.h"
#include "analysis/core/filters.h"

namespace tactus::sound {
namespace {

constexpr double snippetLeadSeconds = 0.0015;
constexpr double snippetSeconds = 0.004;
constexpr double snippetRampSeconds = 0.001;
/// At low sample rates the stretches above grow, so that they hold this many samples.
constexpr double fewestSnippetSamples = 48;
constexpr std::size_t noiseSnippets = 8;
constexpr double smoothingHz = 500;
/// Clipping and lossy coding add noise about this far below the strongest frequency.
constexpr float distortionShare = 3e-4F;
/// Noise alone reaches this multiple of its mean in a smoothed bin.
constexpr float noiseExcursion = 3;
/// Echoes and microphones turn each phase by about this variance, in rad², whatever the noise.
constexpr float phaseFloor = 0.003F;
constexpr std::size_t snippetUpsampling = 4;
constexpr double pairReachSeconds = 0.0015;
/// How closely the peak of a pair can be read, whatever the noise: the microphones' own phase.
constexpr double microphonePhaseSeconds = 0.4e-6;
constexpr double templateSeconds = 0.01;
/// Above this frequency AAC may replace a click by noise of the same power, which begins one to
/// four milliseconds early. It is measured up to this many seconds before the onset.
constexpr double substitutedFromHz = 3500;
constexpr double preEchoGuardSeconds = 0.0001;
/// That noise fades in, so it is about this much stronger during the click than before it.
constexpr float preEchoGrowth = 2;
/// A pre-echo of this many times the expected power casts doubt on all higher frequencies too,
/// where so short a measurement may miss it by chance.
constexpr float plainPreEcho = 10;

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

/// The correlation for shifts of up to `reach` seconds either way.
CorrelationCurve curveOf(Spectrum<float> cross, double rate, std::size_t upsampling, double reach,
                         double perfect) {
    const std::size_t size = upsampling * 2 * (cross.size() - 1);
    const std::vector<float> circular = inverseFft(std::move(cross), size);
    const double step = 1 / (rate * static_cast<double>(upsampling));
    const std::size_t lags = std::min<std::size_t>(size / 4, std::lround(reach / step) + 1);
    const double scale = perfect > 0 ? static_cast<double>(size) / (2 * perfect) : 0;
    CorrelationCurve curve{-static_cast<double>(lags) * step, step};
    curve.values.reserve((2 * lags) + 1);
    for (std::size_t k = size - lags; k <= size + lags; ++k) {
        curve.values.push_back(scale * circular[k < size ? k : k - size]);
    }
    return curve;
}

Peak strongestPeak(const CorrelationCurve& curve) {
    const auto top =
        std::ranges::max_element(curve.values, {}, [](double value) { return std::abs(value); });
    const Peak peak = parabolicPeak(curve.values, top - curve.values.begin());
    return {curve.firstLag + (peak.position * curve.step), peak.height};
}

/// Raises the noise to that of `justBefore`, half a snippet of samples, where that is a pre-echo.
void allowForPreEcho(Snippet& snippet, std::vector<float> justBefore, std::size_t smoothingBins) {
    taperEnds(justBefore, justBefore.size() / 4);
    std::vector<float> power;
    std::ranges::transform(fft(std::move(justBefore), 2 * (snippet.power.size() - 1)),
                           std::back_inserter(power), [](auto bin) { return 2 * powerOf(bin); });
    power = movingMean(power, 2 * smoothingBins);
    const auto first =
        std::min(power.size(), static_cast<std::size_t>(substitutedFromHz / binHzOf(snippet)));
    const auto lowSum = [&](const std::vector<float>& bins) {
        return std::reduce(bins.data(), bins.data() + first);
    };
    // A sound that swells is early at the low frequencies too.
    const float swellShare =
        std::max(0.0F, (lowSum(power) - lowSum(snippet.noise)) / lowSum(snippet.power));
    float substitutedShare = 0;
    for (std::size_t bin = first; bin < power.size(); ++bin) {
        const float expected = snippet.noise[bin] + (swellShare * snippet.power[bin]);
        if (power[bin] > plainPreEcho * expected) {
            substitutedShare = std::max(substitutedShare, power[bin] / snippet.power[bin]);
        }
        if (power[bin] > noiseExcursion * expected) {
            snippet.noise[bin] = preEchoGrowth * power[bin];
        }
        snippet.noise[bin] = std::max(snippet.noise[bin], substitutedShare * snippet.power[bin]);
    }
}

/// The inverse variance of the phase difference in a bin, where both snippets are trusted.
float phaseWeight(const Snippet& a, const Snippet& b, std::size_t bin) {
    const float trust = a.trust[bin] * b.trust[bin];
    if (trust == 0) {
        return 0;
    }
    const float variance =
        ((a.noise[bin] / powerOf(a.whitened[bin])) + (b.noise[bin] / powerOf(b.whitened[bin]))) / 2;
    return trust / (variance + phaseFloor);
}

}  // namespace

double Snippet::breadth() const {
    return std::reduce(trust.begin(), trust.end()) * binHzOf(*this);
}

Snippet cutSnippet(const Recording& recording, double onset) {
    const Resampler& audio = recording.fine;
    const double stretch = std::max(1.0, fewestSnippetSamples / (snippetSeconds * audio.rate()));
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
        taperEnds(part, audio.samplesIn(stretch * snippetRampSeconds));
        return fft(std::move(part), size);
    };

    Snippet snippet{
        .time = onset, .rate = static_cast<double>(audio.rate()), .whitened = spectrumAt(before)};
    std::ranges::transform(snippet.whitened, std::back_inserter(snippet.power), powerOf);
    snippet.noise.resize(snippet.power.size());
    for (std::size_t i = 0; i < noiseSnippets; ++i) {
        std::ranges::transform(
            snippet.noise, spectrumAt(i * length), snippet.noise.begin(),
            [](float sum, auto bin) { return sum + (powerOf(bin) / noiseSnippets); });
    }
    const double binHz = snippet.rate / static_cast<double>(size);
    const std::size_t reach = std::lround(smoothingHz / stretch / binHz);
    snippet.power = movingMean(snippet.power, reach);
    snippet.noise = movingMean(snippet.noise, reach);
    const float* guard = samples.data() + before +
                         audio.samplesIn(stretch * (snippetLeadSeconds - preEchoGuardSeconds));
    allowForPreEcho(snippet, {guard - (length / 2), guard}, reach);
    const float distortion =
        (distortionShare * std::ranges::max(snippet.power)) + std::numeric_limits<float>::min();
    double clearance = 0;
    for (std::size_t bin = 0; bin < snippet.power.size(); ++bin) {
        const float power = std::max(snippet.power[bin], distortion);
        const float noise = (snippet.noise[bin] + distortion) / power;
        const float clear = std::max(0.0F, 1 - (noiseExcursion * noise));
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

Likeness likenessOf(const Snippet& a, const Snippet& b, double reach) {
    Spectrum<float> cross = crossSpectrum(a.whitened, b.whitened);
    std::array<float, 2> energy{};
    std::array<float, 2> noise{};
    float trusted = 0;
    for (std::size_t bin = 0; bin < cross.size(); ++bin) {
        const float trust = a.trust[bin] * b.trust[bin];
        cross[bin] *= trust;
        trusted += trust;
        energy[0] += trust * powerOf(a.whitened[bin]);
        energy[1] += trust * powerOf(b.whitened[bin]);
        noise[0] += trust * a.noise[bin];
        noise[1] += trust * b.noise[bin];
    }
    if (energy[0] <= noise[0] || energy[1] <= noise[1]) {
        return {};
    }
    const Peak peak = strongestPeak(
        curveOf(std::move(cross), a.rate, 2, reach, std::sqrt(energy[0] * energy[1])));
    return {.shift = peak.position,
            .value = std::min(1.0, std::abs(peak.height)),
            .ceiling = std::sqrt((1 - (noise[0] / energy[0])) * (1 - (noise[1] / energy[1]))),
            .polarity = peak.height < 0 ? -1 : 1,
            .breadth = trusted * binHzOf(a)};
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
    Spectrum<float> cross = crossSpectrum(a.whitened, b.whitened);
    double total = 0;
    for (std::size_t bin = 0; bin < cross.size(); ++bin) {
        const float weight = phaseWeight(a, b, bin);
        cross[bin] *= weight > 0 ? weight / std::sqrt(powerOf(cross[bin])) : 0;
        total += weight;
    }
    CorrelationCurve curve =
        curveOf(std::move(cross), a.rate, snippetUpsampling, pairReachSeconds, total);
    curve.firstLag += b.time - a.time;
    return curve;
}

PairDelay delayBetween(const Snippet& a, const Snippet& b) {
    const double binRadians = 2 * std::numbers::pi * binHzOf(a);
    double information = 0;
    for (std::size_t bin = 0; bin < a.power.size(); ++bin) {
        information += phaseWeight(a, b, bin) * std::pow(binRadians * static_cast<double>(bin), 2);
    }
    if (information == 0) {
        return {};
    }
    // Padding and the taper make about three bins out of each independent one.
    constexpr double binsPerIndependentBin = 3;
    const Peak peak = strongestPeak(correlateSnippets(a, b));
    return {
        .dt = peak.position,
        .sigma = std::hypot(std::sqrt(binsPerIndependentBin / information), microphonePhaseSeconds),
        .coherence = likenessOf(a, b, pairReachSeconds).value};
}

double findSoundIn(const Recording& other, Range range, const Recording& recording, double onset) {
    const Resampler& audio = recording.coarse;
    const auto emphasised = [](const Resampler& from, double start, double seconds) {
        return preEmphasised(from.read(start - snippetLeadSeconds, from.samplesIn(seconds)),
                             from.rate());
    };
    const std::vector<float> sound = emphasised(audio, onset, templateSeconds);
    const std::vector<float> correlation = crossCorrelation(
        sound, emphasised(other.coarse, range.from, range.length() + templateSeconds));
    const auto first = correlation.begin() + (std::ssize(sound) - 1);
    const auto best = std::ranges::max_element(first, correlation.end(), {},
                                               [](float value) { return std::abs(value); });
    return range.from + (static_cast<double>(best - first) / audio.rate());
}

}  // namespace tactus::sound
