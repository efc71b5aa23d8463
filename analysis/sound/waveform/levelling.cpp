#include "analysis/sound/waveform/levelling.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/core/fft.h"

namespace tactus::sound {
namespace {

constexpr double levellingFrameSeconds = 0.032;
/// The loudest parts come out this many times as powerful as the background.
constexpr float loudToBackground = 20;
constexpr double lowestLevelledHz = 100;
/// In digital silence the median is zero, so this share of the mean stands in for it.
constexpr float leastBackgroundShare = 1e-4F;
/// Far below the rounding noise of 16-bit samples.
constexpr float leastBackgroundPower = 1e-12F;
/// The median is taken over about this many frames.
constexpr std::size_t backgroundFrames = 100;

float binPower(std::complex<float> bin) {
    return (bin.real() * bin.real()) + (bin.imag() * bin.imag());
}

/// The power around a bin. A single bin would put its own noise into its gain.
float smoothedPower(const Spectrum<float>& spectrum, std::size_t bin) {
    return (binPower(spectrum[bin - 1]) + binPower(spectrum[bin]) + binPower(spectrum[bin + 1])) /
           3;
}

float backgroundPower(const std::vector<Spectrum<float>>& frames, std::size_t bin) {
    std::vector<float> powers;
    float sum = 0;
    for (std::size_t i = 0; i < frames.size(); i += 1 + (frames.size() / backgroundFrames)) {
        sum += powers.emplace_back(smoothedPower(frames[i], bin));
    }
    const auto middle = powers.begin() + (std::ssize(powers) / 2);
    std::ranges::nth_element(powers, middle);
    return std::max({*middle, leastBackgroundShare * sum / static_cast<float>(powers.size()),
                     leastBackgroundPower});
}

std::vector<float> levelSamples(const Resampler& audio, std::int64_t first, std::size_t count) {
    const std::size_t size = fastFftSize(audio.samplesIn(levellingFrameSeconds));
    const std::size_t hop = size / 2;
    const std::size_t frameCount = (count / hop) + 2;
    const std::vector<float> samples =
        audio.read((static_cast<double>(first) - static_cast<double>(hop)) / audio.rate(),
                   (frameCount + 1) * hop);
    // Applied twice, a sine window adds up to one.
    std::vector<float> window(size);
    for (std::size_t i = 0; i < size; ++i) {
        window[i] = static_cast<float>(std::sin(std::numbers::pi * (static_cast<double>(i) + 0.5) /
                                                static_cast<double>(size)));
    }
    std::vector<Spectrum<float>> frames;
    for (std::size_t frame = 0; frame < frameCount; ++frame) {
        std::vector<float> windowed(size);
        std::transform(window.begin(), window.end(), samples.data() + (frame * hop),
                       windowed.begin(), std::multiplies{});
        frames.push_back(fft(std::move(windowed), size));
    }

    const double binHz = static_cast<double>(audio.rate()) / static_cast<double>(size);
    const auto lowest = static_cast<std::size_t>(lowestLevelledHz / binHz);
    const auto highest = static_cast<std::size_t>(audio.topFrequency() / binHz);
    std::vector<float> background(highest);
    for (std::size_t bin = lowest; bin < highest; ++bin) {
        background[bin] = backgroundPower(frames, bin);
    }
    std::vector<float> sum(samples.size());
    for (std::size_t frame = 0; frame < frameCount; ++frame) {
        Spectrum<float> scaled(hop + 1);
        for (std::size_t bin = lowest; bin < highest; ++bin) {
            const float power = smoothedPower(frames[frame], bin);
            scaled[bin] =
                frames[frame][bin] * (1 / std::sqrt(background[bin] + (power / loudToBackground)));
        }
        const std::vector<float> piece = inverseFft(std::move(scaled), size);
        for (std::size_t i = 0; i < size; ++i) {
            sum[(frame * hop) + i] += window[i] * piece[i];
        }
    }
    return {sum.data() + hop, sum.data() + hop + count};
}

}  // namespace

std::vector<float> levelledExcerpt(const Recording& recording, std::int64_t first,
                                   std::size_t count) {
    if (recording.levelled.empty()) {
        return levelSamples(recording.coarse, first, count);
    }
    std::vector<float> excerpt(count);
    copyPadded(recording.levelled, first, excerpt);
    return excerpt;
}

std::vector<float> alignedProducts(const std::vector<float>& a, const std::vector<float>& b,
                                   double first, double pace) {
    std::vector<float> products(a.size());
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double position = first + (static_cast<double>(i) * pace);
        const auto index = static_cast<std::int64_t>(position);
        if (index < 1 || index + 2 >= std::ssize(b)) {
            continue;
        }
        // A Catmull-Rom spline through the four nearest samples.
        const auto x = static_cast<float>(position - static_cast<double>(index));
        const float* p = b.data() + index - 1;
        const float cubic = (3 * (p[1] - p[2])) + p[3] - p[0];
        const float square = (2 * p[0]) - (5 * p[1]) + (4 * p[2]) - p[3];
        products[i] = a[i] * (p[1] + (x * (p[2] - p[0] + (x * (square + (x * cubic)))) / 2));
    }
    return products;
}

double selfNormalisedSum(const std::vector<float>& products, std::size_t block) {
    double sum = 0;
    double squares = 0;
    for (std::size_t first = 0; first + block <= products.size(); first += block) {
        const double part = std::reduce(products.data() + first, products.data() + first + block);
        sum += part;
        squares += part * part;
    }
    return squares > 0 ? sum / std::sqrt(squares) : 0;
}

}  // namespace tactus::sound
